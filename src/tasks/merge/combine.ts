/** Puts a task's change on top of its target, in a spare checkout. */
import { branchesOf, messageFor, type Saved } from '../checkouts/checkouts.ts'
import { branchOf } from '../checkouts/owner.ts'
import type { Pool } from '../checkouts/pool.ts'
import type { Bay } from '../checkouts/bay.ts'
import { commitTree } from '../checkouts/snapshot.ts'

export interface Combined {
  /** The commit is in the repository, and its one parent is the target's tip. It has conflict markers if any arose. */
  readonly commit: string
  readonly conflicts: readonly string[]
}

/** Picking the one commit takes exactly the task's change, also where the target was rewritten meanwhile. */
export async function combine(pool: Pool, bay: Bay, { owner, checkout }: Saved, tip: string): Promise<Combined> {
  const { git } = bay
  const parents = await bay.repository.git.run('rev-parse', `${checkout.saved}^@`)
  if (parents === tip && checkout.base === tip) {
    await pool.reset(bay, checkout.saved, branchesOf(owner, tip))
    return { commit: checkout.saved, conflicts: [] }
  }
  await pool.reset(bay, tip, branchesOf(owner, tip))
  // A branch of release 0.1 can have several commits.
  const change = await commitTree(git, `${checkout.saved}^{tree}`, checkout.base, `task ${owner.id}`)
  let conflicts: string[] = []
  try {
    await git.run('cherry-pick', '--no-commit', change)
  } catch (error) {
    conflicts = await git.list('diff', '--name-only', '-z', '--diff-filter=U')
    if (conflicts.length === 0) throw error
    await git.run('add', '--update')
  }
  const commit = await commitTree(git, await git.run('write-tree'), tip, messageFor(owner))
  await bay.pointBranch(branchOf(owner), commit)
  await bay.rememberIndex(commit)
  await bay.repository.fetchHead(bay.gitDir)
  return { commit, conflicts }
}

/** The files of the last conflict that still have markers in the saved work. */
export async function unresolvedIn({ owner, checkout, bay }: Saved): Promise<string[]> {
  const files = new Set(owner.worktree.conflict?.files)
  if (files.size === 0) return []
  const marker = `^>{7,} [0-9a-f]+ \\(task ${owner.id}\\)|^<{7,} HEAD`
  const found = await bay.repository.git.find('grep', '-lzE', '-e', marker, checkout.saved, '--')
  return found.map(entry => entry.slice(checkout.saved.length + 1)).filter(path => files.has(path))
}
