/** Reads the logs that hold a task's turns. */
import type { Task } from '../ledger/task.ts'
import { finishOf, isOpen } from '../ledger/task.ts'
import { historyOf } from '../sessions/lines/history.ts'
import type { Facts } from '../sessions/log/facts.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { type TaskTurn, turnsOf } from './turns.ts'

type Parts = Pick<SessionParts, 'reader' | 'lines'>

/** The worker's logs that can hold turns of the task, oldest first. */
export function logsOf(parts: Parts, task: Task): Promise<Facts[]> {
  return historyOf(parts, task.worker, task.firstSession)
}

/** A task that has sent no brief has no turn, and its worker may not exist yet, so nothing is read for it. */
export async function briefedLogsOf(parts: Parts, task: Task): Promise<Facts[]> {
  return task.briefs.length > 0 ? logsOf(parts, task) : []
}

/** The turns of an open task so far, or all those of a finished one. */
export async function turnsNow(parts: Parts, task: Task): Promise<readonly TaskTurn[]> {
  const neverBegan = !isOpen(task) && !finishOf(task)?.lastTurn
  return neverBegan ? [] : turnsOf(task, await briefedLogsOf(parts, task)).turns
}
