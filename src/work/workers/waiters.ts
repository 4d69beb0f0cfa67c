/** Finds who waits for a provider, from the ledger and the logs. */
import { reasonOfTask, type Task } from '../../ledger/task.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import { haltOf } from '../../sessions/lines/state.ts'
import type { Facts, TurnEnd } from '../../sessions/log/facts.ts'
import { failureOf } from '../logs/failures.ts'
import type { Using } from '../parts.ts'

type Parts = Using<'host' | 'reader' | 'lines' | 'roles' | 'tasks'>

/** A waiter is a worker or a Leader whose last turn the provider failed. */
export interface Waiter {
  readonly line: string
  readonly task: Task | undefined
  readonly end: TurnEnd
}

export function providerAwaitedBy(task: Task): string | undefined {
  const why = task.state.kind === 'paused' ? reasonOfTask(task) : undefined
  return why && 'params' in why && 'provider' in why.params ? why.params.provider : undefined
}

/** Says whether the turns that failed at the end of a Leader's log include one on a report. */
export function failedOnReport({ turns }: Facts): boolean {
  const failed = turns.slice(turns.findLastIndex(turn => !failureOf(turn.end)) + 1)
  return failed.some(({ inputs }) => inputs.some(({ id }) => ['report', 'notice', 'retry'].includes(kindOf(id))))
}

/** The waiter whose turn failed first comes first. */
export async function waitersFor(parts: Parts, provider: string): Promise<Waiter[]> {
  const { host, reader, lines, roles, tasks } = parts
  const paused = tasks.all.filter(task => providerAwaitedBy(task) === provider)
  const leaders = host.liveSessions().filter(session => {
    const facts = reader.of(session)
    const isRecent = (facts.turns.at(-1)?.end?.time ?? 0) > performance.timeOrigin
    const isCurrent = lines.forward(session.id) === session.id && !host.isArchived(session.id)
    return isRecent && isCurrent && facts.model?.provider === provider && roles.isLeader(facts) && failedOnReport(facts)
  })
  const candidates = [
    ...paused.map(task => ({ line: task.worker, task })),
    ...leaders.map(({ id }) => ({ line: lines.of(id), task: undefined })),
  ]
  const waiters = candidates.map(async ({ line, task }) => {
    const facts = await reader.read(lines.current(line))
    const end = facts?.turns.findLast(turn => failureOf(turn.end))?.end
    const halt = facts && haltOf(lines.record(line), facts)
    const isHeld = halt && !(halt.afterContinue && halt.at > performance.timeOrigin)
    return end && !isHeld ? [{ line, task, end }] : []
  })
  return (await Promise.all(waiters)).flat().sort((a, b) => a.end.time - b.end.time)
}
