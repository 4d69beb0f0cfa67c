/** Puts the changes of works on top of a commit. */
import type { Bay, Branches } from '../../checkouts/bay.ts'
import { commitTree } from '../../checkouts/snapshot.ts'
import { bringIn } from '../../disk/git/transfer.ts'
import type { Piece } from '../model/events.ts'
import { messageOf } from '../model/places.ts'
import type { Sitting } from './judge.ts'

export interface Combined {
  /** This commit is in the repository. */
  readonly commit: string
  /** Each piece that fits has one commit. One that adds nothing has the commit before it. */
  readonly taken: readonly (Piece & { readonly commit: string })[]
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

/**
 * The person may have merged or picked a commit of the task by hand, which its message shows. What is left to merge is
 * then only what the task has changed since. This gives the commit to count from, and leaves the bay at `present`.
 */
async function baseFor(bay: Bay, { work, base }: Piece, tip: string, present: string): Promise<string> {
  const { git } = bay
  const ofTask = `--grep=^${messageOf(work).split('\n').at(-1)}$`
  const earlier = base !== tip && (await git.run('rev-list', '-1', '--no-merges', ofTask, `${base}..${tip}`))
  if (!earlier) return base
  await git.run('read-tree', '--reset', '-u', base)
  const conflicts = await pick(bay, { work, base: `${earlier}^`, saved: earlier })
  const tree = await git.run('write-tree')
  await git.run('read-tree', '--reset', '-u', present)
  return conflicts.length > 0 ? base : commitTree(git, tree, base, 'What the target has of the task')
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
  const taken: Combined['taken'][number][] = []
  let commit = tip
  const parents = await Promise.all(pieces.map(({ saved }) => repository.git.about('rev-parse', `${saved}^@`)))
  for (const [index, piece] of pieces.entries()) {
    if (piece.base !== commit || (piece.saved !== commit && parents[index] !== commit)) break
    taken.push({ ...piece, commit: (commit = piece.saved) })
  }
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
    if ((tree = after) !== before) commit = await commitTree(git, tree, commit, messageOf(piece.work))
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
