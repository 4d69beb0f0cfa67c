/** The plugin commits for the workers of a worktree. */
import type { Core } from '../../core.ts'
import type { Task } from '../../ledger/schema.ts'
import { historyOf } from '../../lines/history.ts'
import { findTask } from '../tasks/start.ts'
import { tasksIn } from './owner.ts'
import type { TaskTree } from './worktree.ts'

/** New work in a worktree that was merged makes it unmerged again. */
export async function commitWork({ ledger }: Core, tree: TaskTree, task: Task): Promise<void> {
  const committedAt = Date.now()
  await tree.commit(`${task.title}\n\nTask ${task.id}`)
  const isMerged = await tree.main.contains(tree.targetRef, tree.branchRef)
  await ledger.update(data => {
    const worktree = findTask(data, tree.id)?.worktree ?? {}
    Object.assign(worktree, { committedAt }, !isMerged && { merged: undefined, kept: undefined })
  })
}

/**
 * Whether a worker has used a tool since the last commit: it was cut short, or the person asked it for more.
 * The state of the files cannot tell, since a check leaves its own there.
 */
export async function hasWorkedSinceCommit(core: Core, tree: TaskTree): Promise<boolean> {
  const { data } = core.ledger
  const since = findTask(data, tree.id)?.worktree?.committedAt ?? 0
  const logs = await Promise.all(tasksIn(data, tree.id).map(task => historyOf(core, task.worker)))
  return logs.flat().some(facts => facts.turns.some(turn => turn.calls.some(call => call.time > since)))
}
