/** Reads the logs that hold a task's turns. */
import { finishOf, hasStarted, isOpen, type Task } from '../../ledger/task.ts'
import { historyOf } from '../../sessions/lines/history.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { delegates } from '../../sessions/log/side-effects.ts'
import { callsOf, isDuring, type TaskTurn, turnsOf } from './turns.ts'
import type { Using } from '../parts.ts'

type Parts = Using<'reader' | 'lines'>

/** The worker's logs that can hold turns of the task, oldest first. */
export function logsOf(parts: Parts, task: Task): Promise<Facts[]> {
  return historyOf(parts, task.worker, task.firstSession)
}

/** A task that has sent no brief has no turn, and its worker may not exist yet, so nothing is read for it. */
export async function briefedLogsOf(parts: Parts, task: Task): Promise<Facts[]> {
  return hasStarted(task) ? logsOf(parts, task) : []
}

/** The turns of an open task so far, or all those of a finished one. */
export async function turnsNow(parts: Parts, task: Task): Promise<readonly TaskTurn[]> {
  const neverBegan = !isOpen(task) && !finishOf(task)?.lastTurn
  return neverBegan ? [] : turnsOf(task, await briefedLogsOf(parts, task)).turns
}

/** Adds the turns of the subagents and teammates that these turns started or wrote to, and of theirs. */
export async function withDelegated(
  parts: Using<'reader' | 'directory'>,
  turns: readonly TaskTurn[],
): Promise<readonly TaskTurn[]> {
  if (!turns.some(own => callsOf(own).some(call => delegates(call.name)))) return turns
  const since = turns[0]?.from.time ?? Infinity
  const parents = new Set(turns.map(own => own.facts.header.id))
  const children = await Promise.all([...parents].map(parent => parts.directory.subagentsOf(parent, since)))
  const all = [...turns]
  for (const child of children.flat()) {
    const facts = await parts.reader.read(child)
    if (!facts) continue
    const theirs = facts.turns
      .filter(turn => !turn.inherited && (isDuring(turns, facts.header.createdAt) || isDuring(turns, turn.startedAt)))
      .map(turn => ({ facts, turn, from: { seq: -1, time: turn.startedAt }, shared: false }))
    all.push(...(await withDelegated(parts, theirs)))
  }
  return all
}
