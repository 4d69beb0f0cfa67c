/** The plugin commits for the workers of a worktree. */
import type { Task } from '../../ledger/task.ts'
import type { Cause } from '../../protocol/reasons/causes.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { historyOf } from '../../sessions/lines/history.ts'
import { currentMask } from '../../util/mask.ts'
import type { TaskParts } from '../parts.ts'
import { tasksIn } from './owner.ts'
import type { TaskTree } from './worktree.ts'

/** Returns why the commit failed, if it did. New work in a worktree that was merged makes it unmerged again. */
export async function commitWork(
  { host, tasks }: Pick<TaskParts, 'host' | 'tasks'>,
  tree: TaskTree,
  task: Task,
): Promise<Cause | undefined> {
  const committedAt = host.clock.now()
  try {
    await tree.commit(`${task.title}\n\nTask ${task.id}`)
    const isMerged = await tree.main.contains(tree.targetRef, tree.branchRef)
    await tasks.changeWorktree(tree.id, { committedAt, ...(!isMerged && { merged: undefined, stays: undefined }) })
    return undefined
  } catch (error) {
    return causeOf(error, await currentMask(host))
  }
}

/**
 * Whether a worker has used a tool since the last commit: it was cut short, or the person asked it for more.
 * The state of the files cannot tell, since a check leaves its own there.
 */
export async function hasWorkedSinceCommit(
  parts: Pick<TaskParts, 'ledger' | 'reader' | 'lines' | 'tasks'>,
  tree: TaskTree,
): Promise<boolean> {
  const { data } = parts.ledger
  const since = parts.tasks.find(tree.id)?.worktree?.committedAt ?? 0
  const logs = await Promise.all(tasksIn(data, tree.id).map(task => historyOf(parts, task.worker)))
  return logs.flat().some(facts => facts.turns.some(turn => turn.calls.some(call => call.time > since)))
}
