/** Ends tasks on purpose: a cancel stops the work, and a discard also takes it away. */
import { isOpen, type Task } from '../../ledger/task.ts'
import { endedByCancelOf } from '../model/dependents.ts'
import { briefedLogsOf } from '../logs/logs.ts'
import { stopWork } from './stop-work.ts'
import { lastTurnOf, turnsOf } from '../logs/turns.ts'
import { mayBeCancelled } from '../model/request.ts'
import type { Using } from '../parts.ts'

type Parts = Parameters<typeof stopWork>[0] & Using<'tracker'>

export type Canceller = 'leader' | 'person'

function cancelOne(parts: Parts, { id, worker }: Task, by: Canceller): Promise<boolean> {
  return parts.tracker.withWorker(worker, async () => {
    const task = parts.tasks.find(id)
    if (!task || !mayBeCancelled(parts.ledger.data, task)) return false
    const logs = await briefedLogsOf(parts, task)
    await parts.advance(id, current => ({ kind: 'cancelled', by, lastTurn: lastTurnOf(turnsOf(current, logs).turns) }))
    await stopWork(parts, id)
    return true
  })
}

/**
 * Ends one task and its dependents, and nothing else of their workers, and waits until their work has stopped. Returns
 * the ids of the tasks that it ended, with this one first.
 */
export async function cancelTask(parts: Parts, task: Task, by: Canceller): Promise<string[]> {
  const dependents = endedByCancelOf(parts.ledger.data, task)
  if (!(await cancelOne(parts, task, by))) return []
  // The report on the first task names the others, so they have none.
  for (const dependent of dependents) await cancelOne(parts, dependent, 'leader')
  return [task, ...dependents].map(({ id }) => id)
}

/** Cancels tasks that may wait for each other, such as those of a plan. Returns the ids of those that it ended. */
export async function cancelAll(parts: Parts, tasks: readonly Task[]): Promise<string[]> {
  const open = tasks.filter(task => mayBeCancelled(parts.ledger.data, task))
  // Those that have not started go first, because the end of another would free a slot for them.
  const pendingFirst = open.toSorted((a, b) => Number(b.state.kind === 'pending') - Number(a.state.kind === 'pending'))
  for (const task of pendingFirst) await cancelOne(parts, task, 'leader')
  return open.map(({ id }) => id)
}

/** The caller tells the Leader. A checkout is removed as soon as no session is at work in it. */
export async function discardAll(parts: Parts, tasks: readonly Task[]): Promise<void> {
  const discard = (): Promise<unknown> =>
    Promise.all(tasks.map(({ id }) => parts.advance(id, () => ({ kind: 'discarded' }))))
  // Finished work goes first, because a plan that had only landed tasks left would report them as its result.
  await discard()
  await cancelAll(parts, tasks.filter(isOpen))
  await discard()
  for (const work of new Set(tasks.flatMap(task => task.work ?? []))) await parts.worktrees.retire(work)
}
