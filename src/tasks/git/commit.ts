/** The plugin commits for the workers of a worktree. */
import type { Task } from '../../ledger/schema.ts'
import { historyOf } from '../../sessions/lines/history.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { findTask } from '../start.ts'
import { tasksIn } from './owner.ts'
import type { TaskTree } from './worktree.ts'

type Parts = Pick<SessionParts, 'ledger' | 'reader' | 'lines'>

/** New work in a worktree that was merged makes it unmerged again. */
export async function commitWork({ ledger }: Pick<SessionParts, 'ledger'>, tree: TaskTree, task: Task): Promise<void> {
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
export async function hasWorkedSinceCommit(parts: Parts, tree: TaskTree): Promise<boolean> {
  const { data } = parts.ledger
  const since = findTask(data, tree.id)?.worktree?.committedAt ?? 0
  const logs = await Promise.all(tasksIn(data, tree.id).map(task => historyOf(parts, task.worker)))
  return logs.flat().some(facts => facts.turns.some(turn => turn.calls.some(call => call.time > since)))
}
