/** A dispatch that was cut off has left no id in the log. This file finds out what came of it. */
import type { Plan } from '../../../ledger/plan.ts'
import type { Task } from '../../../ledger/task.ts'
import type { Actions } from '../../../protocol/views.ts'
import { cutOffAt } from '../../../sessions/log/cut-off.ts'
import { currentMask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import type { LeaderParts } from '../parts.ts'
import { namedPlans } from '../../../work/model/places.ts'

/** The call's work has its title, and was recorded after the call began and before its line did anything else. */
export async function whatCameOf(
  { host, ledger, reader, lines }: Pick<LeaderParts, 'host' | 'ledger' | 'reader' | 'lines'>,
  asked: Parameters<Actions['dispatched']>[0],
): Promise<ReturnType<Actions['dispatched']>> {
  const [facts, mask] = await Promise.all([reader.read(asked.sessionId), currentMask(host)])
  const call = facts?.turns.find(({ number }) => number === asked.turn)?.calls.findLast(({ id }) => id === asked.callId)
  if (!call) return {}
  const line = lines.of(asked.sessionId)
  const afterwards = [
    facts?.turns.find(({ number }) => number > asked.turn)?.startedAt ?? Infinity,
    ...(lines.record(line)?.handoffs ?? []).map(({ at }) => at),
  ]
  const until = Math.min(...afterwards.filter(time => time > call.time))
  const [plans, { tasks }] = [namedPlans(ledger.data), ledger.data]
  const title = oneLine(mask(asked.title), 120)
  const candidates: readonly (Plan | Task)[] = call.name === 'dispatch_plan' ? plans : tasks.filter(task => !task.plan)
  const work = candidates.find(
    each => each.leader === line && each.title === title && each.createdAt >= call.time && each.createdAt < until,
  )
  if (work) return { id: work.id }
  return ['approval', 'start'].includes(cutOffAt(call) ?? '') ? { neverRan: true } : {}
}
