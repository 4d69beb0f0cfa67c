/** Says which requests a task pays for. */
import type { Task, Usage } from '../../ledger/task.ts'
import type { Answered } from '../../sessions/log/facts.ts'
import type { Using } from '../parts.ts'
import { briefedLogsOf, withDelegated } from './logs.ts'
import { type TaskTurn, turnsOf } from './turns.ts'
import { usageOfRequests } from './usage.ts'

type Parts = Using<'ledger' | 'reader' | 'lines' | 'directory'>

async function requestsIn(parts: Parts, turns: readonly TaskTurn[]): Promise<Answered[]> {
  const all = await withDelegated(parts, turns)
  return all.flatMap(({ turn, from }) => turn.answered.filter(({ seq }) => seq > from.seq))
}

/** The session of a plan's worker or of a reviewer exists for that task alone. */
function paysForSession({ plan, reviews }: Task): boolean {
  return plan !== undefined || reviews !== undefined
}

/** A task pays for its own `turns`. One that pays for its session adds all else there that is no other task's. */
export async function spentBy(parts: Parts, task: Task, turns: readonly TaskTurn[]): Promise<Usage> {
  if (!paysForSession(task)) return usageOfRequests(await requestsIn(parts, turns))
  const logs = await briefedLogsOf(parts, task)
  const others = parts.ledger.data.tasks.filter(({ id, worker }) => worker === task.worker && id !== task.id)
  const foreign = new Set(others.flatMap(other => turnsOf(other, logs).turns.map(({ turn }) => turn)))
  const all = logs.flatMap(facts =>
    facts.turns
      .filter(turn => !turn.inherited && !foreign.has(turn))
      .map(turn => ({ facts, turn, from: { seq: -1, time: turn.startedAt }, shared: false })),
  )
  return usageOfRequests([...(await requestsIn(parts, all)), ...logs.flatMap(facts => facts.betweenTurns)])
}
