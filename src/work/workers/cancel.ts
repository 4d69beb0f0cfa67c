/** Ends tasks on purpose: a cancel stops the work, and a discard also takes it away. */
import { isInPlan, isOpen, type Task } from '../../ledger/task.ts'
import { advance, type AdvanceParts } from './advance.ts'
import { ownerOf, tasksIn } from '../model/owner.ts'
import { retire } from './upkeep.ts'
import { dependentsOf } from '../model/dependents.ts'
import { mayBeGivenUp } from '../model/after-end.ts'
import { briefedLogsOf } from '../logs/logs.ts'
import type { TaskParts } from '../parts.ts'
import { stopWork } from './stop-work.ts'
import type { Tracker } from './tracker.ts'
import { lastTurnOf, turnsOf } from '../logs/turns.ts'

type Parts = AdvanceParts & Pick<TaskParts, 'problems' | 'lineStore' | 'checkouts'>
type Canceller = 'leader' | 'person'

export function mayBeCancelled(task: Task): boolean {
  return isOpen(task) || mayBeGivenUp(task)
}

function cancelOne(parts: Parts, tracker: Tracker, { id, worker }: Task, by: Canceller): Promise<boolean> {
  return tracker.withWorker(worker, async () => {
    const task = parts.tasks.find(id)
    if (!task || !mayBeCancelled(task)) return false
    const logs = await briefedLogsOf(parts, task)
    await advance(parts, id, current => ({ kind: 'cancelled', by, lastTurn: lastTurnOf(turnsOf(current, logs).turns) }))
    await stopWork(parts, id)
    return true
  })
}

/**
 * Ends one task and its dependents, and nothing else of their workers, and waits until their work has stopped. Returns
 * the ids of the tasks that it ended, with this one first.
 */
export async function cancelTask(parts: Parts, tracker: Tracker, task: Task, by: Canceller): Promise<string[]> {
  const dependents = dependentsOf(parts.tasks.all, task)
  if (!(await cancelOne(parts, tracker, task, by))) return []
  // The report on the first task names the others, so they have none.
  for (const dependent of dependents) await cancelOne(parts, tracker, dependent, 'leader')
  return [task, ...dependents].map(({ id }) => id)
}

/** Cancels tasks that may wait for each other, such as those of a plan. Returns the ids of those that it ended. */
export async function cancelAll(parts: Parts, tracker: Tracker, tasks: readonly Task[]): Promise<string[]> {
  const open = tasks.filter(mayBeCancelled)
  // Those that have not started go first, because the end of another would free a slot for them.
  const pendingFirst = open.toSorted((a, b) => Number(b.state.kind === 'pending') - Number(a.state.kind === 'pending'))
  for (const task of pendingFirst) await cancelOne(parts, tracker, task, 'leader')
  return open.map(({ id }) => id)
}

/** The work of these tasks goes with a discard: all that share the task's checkout, and in a plan all that built on it. */
export function discardedWith({ ledger }: Pick<Parts, 'ledger'>, task: Task): Task[] {
  const owner = ownerOf(ledger.data, task)
  const builtOnIt = dependentsOf(ledger.data.tasks, task).filter(each => isInPlan(each) && each.briefs.length > 0)
  return [...new Set([task, ...(owner ? tasksIn(ledger.data, owner.id) : []), ...builtOnIt])]
}

/** The caller tells the Leader. A checkout is removed as soon as no session is at work in it. */
export async function discardAll(parts: Parts, tracker: Tracker, tasks: readonly Task[]): Promise<void> {
  const discard = (): Promise<unknown> =>
    Promise.all(tasks.map(({ id }) => advance(parts, id, () => ({ kind: 'discarded' }))))
  // Finished work goes first, because a plan that had only landed tasks left would report them as its result.
  await discard()
  await cancelAll(parts, tracker, tasks.filter(isOpen))
  await discard()
  for (const { id, worktree } of tasks) if (worktree) await retire(parts, id)
}
