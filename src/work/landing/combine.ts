/** Puts the changes of works on top of a commit. */
import type { Bay, Branches } from '../../checkouts/bay.ts'
import { commitTree } from '../../checkouts/snapshot.ts'
import { commitsIn } from '../../disk/git/commits.ts'
import type { Repository } from '../../disk/git/repository.ts'
import { bringIn } from '../../disk/git/transfer.ts'
import type { Piece } from '../model/events.ts'
import { commitTermsOf, isCommitOf, messageOf } from '../model/messages.ts'
import type { Sitting } from './judge.ts'

const CLOCK_SKEW_SECONDS = 86_400

type Taken = Piece & { readonly commit: string }

export interface Combined {
  /** This commit is in the repository. */
  readonly commit: string
  /** Each piece that fits has one commit. One that adds nothing has the commit before it. */
  readonly taken: readonly Taken[]
  /** The first piece conflicts with the tip in these files, and `commit` is that piece with conflict markers. */
  readonly conflicts: readonly string[]
}

/** Picking one commit takes exactly the task's change, also where the target was rewritten meanwhile. */
async function pick({ git }: Bay, { work, base, saved }: Piece): Promise<string[]> {
  // The base need not be the parent of the saved commit.
  const isChild = (await git.about('rev-parse', `${saved}^@`)) === base
  const change = isChild ? saved : await commitTree(git, `${saved}^{tree}`, base, `task ${work.id}`)
  try {
    await git.run('cherry-pick', '--no-commit', change)
    return []
  } catch (error) {
    const conflicts = await git.list('diff', '--name-only', '-z', '--diff-filter=U')
    if (conflicts.length === 0) throw error
    await git.run('add', '--update')
    return conflicts
  }
}

/** Gives the change that merged pull requests have brought of the work, as far as `tip` has it and the base does not. */
async function arrivedOf({ git }: Bay, { work, base }: Piece, tip: string): Promise<Piece | undefined> {
  const { arrivals = [] } = work
  const lastIn = async (commit: string): Promise<(typeof arrivals)[number] | undefined> => {
    const found = await Promise.all(arrivals.map(({ mergedAs }) => git.contains(commit, mergedAs)))
    return arrivals[found.lastIndexOf(true)]
  }
  const [had, has] = await Promise.all([lastIn(base), lastIn(tip)])
  if (!has || has === had) return undefined
  return { work, base: had?.base === has.base ? had.saved : has.base, saved: has.saved }
}

/** The person may have merged or picked a commit of the task by hand, which its date and its message show. */
async function takenByHandOf({ git }: Bay, { work, base }: Piece, tip: string): Promise<Piece | undefined> {
  // Another target can have a long history that the base lacks, and no commit of the work is older than the work.
  const recent = work.dates?.slice(0, 1).map(date => `--max-age=${date - CLOCK_SKEW_SECONDS}`) ?? []
  const since = base === tip ? [] : await commitsIn(git, '--no-merges', ...recent, `${base}..${tip}`)
  const earlier = since.find(commit => isCommitOf(work, commit))?.id
  return earlier ? { work, base: `${earlier}^`, saved: earlier } : undefined
}

/**
 * Where the target has an earlier state of the task, only what the task has changed since is left to merge. This gives
 * the commit to count from, and leaves the bay at `present`.
 */
async function baseFor(bay: Bay, piece: Piece, tip: string, present: string): Promise<string> {
  const [{ git }, { base }] = [bay, piece]
  const earlier = (await arrivedOf(bay, piece, tip)) ?? (await takenByHandOf(bay, piece, tip))
  if (!earlier) return base
  await git.run('read-tree', '--reset', '-u', base)
  const conflicts = await pick(bay, earlier)
  const tree = await git.run('write-tree')
  await git.run('read-tree', '--reset', '-u', present)
  return conflicts.length > 0 ? base : commitTree(git, tree, base, 'What the target has of the task')
}

/** Gives the first pieces that follow each other on the tip. A commit is made again if its message or its parent has changed. */
async function alreadyOn({ git, committer }: Repository, pieces: readonly Piece[], tip: string): Promise<Taken[]> {
  const facts = await Promise.all(pieces.map(async ({ saved }) => (await commitsIn(git, '-1', saved))[0]))
  const taken: Taken[] = []
  for (const [index, piece] of pieces.entries()) {
    const [{ work, base, saved }, { saved: follows = tip, commit: parent = tip } = {}] = [piece, taken.at(-1)]
    if (base !== follows || (saved !== base && facts[index]?.parents !== base)) break
    const isAsItWas = parent === base && facts[index]?.message === messageOf(work)
    const remake = (): Promise<string> => commitTree(committer, `${saved}^{tree}`, parent, commitTermsOf(work))
    taken.push({ ...piece, commit: saved === base ? parent : isAsItWas ? saved : await remake() })
  }
  return taken
}

/**
 * Pieces that lie on the tip already need no checkout. A later piece that conflicts is passed over, since it is not yet
 * known whether those before it will stay.
 */
export async function combine(
  { repository, spare }: Sitting,
  pieces: readonly Piece[],
  tip: string,
  branches: Branches,
): Promise<Combined> {
  const taken = await alreadyOn(repository, pieces, tip)
  let commit = taken.at(-1)?.commit ?? tip
  if (taken.length === pieces.length) return { commit, taken, conflicts: [] }

  const bay = await spare.at(commit, branches)
  const { git } = bay
  let tree = await git.about('rev-parse', `${commit}^{tree}`)
  let conflicts: string[] = []
  for (const piece of pieces.slice(taken.length)) {
    const found = await pick(bay, { ...piece, base: await baseFor(bay, piece, tip, commit) })
    if (found.length > 0 && taken.length > 0) {
      await git.run('read-tree', '--reset', '-u', commit)
      continue
    }
    const [before, after] = [tree, await git.run('write-tree')]
    if ((tree = after) !== before) commit = await commitTree(git, tree, commit, commitTermsOf(piece.work))
    conflicts = found
    if (conflicts.length > 0) break
    taken.push({ ...piece, commit })
  }
  await bay.pointBranch(branches.own, commit)
  await bay.rememberIndex(commit)
  await bringIn(repository, bay.gitDir, commit, tip)
  spare.holds(commit)
  return { commit, taken, conflicts }
}

export function landedIn({ taken }: Combined): { task: string; commit: string }[] {
  return taken.map(({ work, commit }) => ({ task: work.id, commit }))
}
