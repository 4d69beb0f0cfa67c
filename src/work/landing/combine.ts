/** Puts the changes of tasks on top of a commit, in a spare checkout. */
import type { Bay, Branches } from '../../checkouts/bay.ts'
import { messageFor } from '../workers/worktrees.ts'
import type { Owner } from '../model/owner.ts'
import type { Pool } from '../../checkouts/pool.ts'
import type { Repository } from '../../disk/git/repository.ts'
import { commitTree } from '../../checkouts/snapshot.ts'

/** A task's change is the difference between the two commits. */
export interface Change {
  readonly owner: Owner
  readonly base: string
  readonly saved: string
}

export interface Combined {
  /** The checkout holds this commit, which is in the repository too. */
  readonly commit: string
  /** Each change that fits has one commit. One that adds nothing has the commit before it. */
  readonly taken: readonly { readonly change: Change; readonly commit: string }[]
  /** The first change conflicts with the tip in these files, and `commit` is that change with conflict markers. */
  readonly conflicts: readonly string[]
}

/** Picking one commit takes exactly the task's change, also where the target was rewritten meanwhile. */
async function pick({ git }: Bay, { owner, base, saved }: Change): Promise<string[]> {
  // The base need not be the parent of the saved commit.
  const change = await commitTree(git, `${saved}^{tree}`, base, `task ${owner.id}`)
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
async function baseFor(bay: Bay, change: Change, targetTip: string, present: string): Promise<string> {
  const { git } = bay
  const { owner, base } = change
  const ofTask = `--grep=^${messageFor(owner).split('\n').at(-1)}$`
  const earlier = await git.run('rev-list', '-1', '--no-merges', ofTask, `${base}..${targetTip}`)
  if (!earlier) return base
  await git.run('read-tree', '--reset', '-u', base)
  const conflicts = await pick(bay, { owner, base: `${earlier}^`, saved: earlier })
  const tree = await git.run('write-tree')
  await git.run('read-tree', '--reset', '-u', present)
  return conflicts.length > 0 ? base : commitTree(git, tree, base, 'What the target has of the task')
}

/** A later change that conflicts is passed over, since it is not yet known whether those before it will stay. */
export async function combine(pool: Pool, bay: Bay, changes: readonly Change[], branches: Branches): Promise<Combined> {
  const { git, repository } = bay
  const taken: Combined['taken'][number][] = []
  let commit = branches.targetTip
  for (const change of changes) {
    const { base, saved } = change
    const fits = base === commit && (saved === base || (await repository.git.run('rev-parse', `${saved}^@`)) === base)
    if (!fits) break
    taken.push({ change, commit: (commit = saved) })
  }
  await pool.reset(bay, commit, branches)
  if (taken.length === changes.length) return { commit, taken, conflicts: [] }

  let tree = await git.run('rev-parse', `${commit}^{tree}`)
  let conflicts: string[] = []
  for (const change of changes.slice(taken.length)) {
    const found = await pick(bay, { ...change, base: await baseFor(bay, change, branches.targetTip, commit) })
    if (found.length > 0 && taken.length > 0) {
      await git.run('read-tree', '--reset', '-u', commit)
      continue
    }
    const [before, after] = [tree, await git.run('write-tree')]
    if ((tree = after) !== before) commit = await commitTree(git, tree, commit, messageFor(change.owner))
    conflicts = found
    if (conflicts.length > 0) break
    taken.push({ change, commit })
  }
  await bay.pointBranch(branches.own, commit)
  await bay.rememberIndex(commit)
  await repository.fetchHead(bay.gitDir)
  return { commit, taken, conflicts }
}

/** The files of the last conflict that still have markers in the saved work. */
export async function unresolvedIn({ git }: Repository, { id, worktree }: Owner): Promise<string[]> {
  const files = new Set(worktree.conflict?.files)
  const saved = worktree.checkout?.saved
  if (files.size === 0 || !saved) return []
  const marker = `^>{7,} [0-9a-f]+ \\(task ${id}\\)|^<{7,} HEAD`
  const found = await git.find('grep', '-lzE', '-e', marker, saved, '--')
  return found.map(entry => entry.slice(saved.length + 1)).filter(path => files.has(path))
}
