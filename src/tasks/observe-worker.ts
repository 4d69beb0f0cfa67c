/** Reads what a briefed task's worker has done, from its logs, its session and the mail. */
import type { ClaimParts } from '../claims/parts.ts'
import type { Reminder } from '../host/port.ts'
import type { Task } from '../ledger/task.ts'
import { kindOf } from '../protocol/mail-ids.ts'
import { lostBackground } from '../sessions/lines/state.ts'
import { type Facts, openTurn } from '../sessions/log/facts.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { currentMask, type Mask } from '../util/mask.ts'
import { logsOf } from './logs.ts'
import type { Observation } from './observations.ts'
import { progressOf, type WorkerState } from './progress.ts'
import { pendingReminders } from './reminders.ts'
import { callsOf, lastTurnOf, type TaskTurn, turnsOf } from './turns.ts'

type Parts = Pick<ClaimParts, 'host' | 'ledger' | 'reader' | 'lines' | 'post' | 'holders'>

/** These facts have to be awaited. All others are read at the moment of the decision, so that they are not stale. */
interface Gathered {
  readonly sessionId: string
  readonly logs: readonly Facts[]
  readonly reminders: readonly Reminder[]
  /** How many reminders the task had set when `reminders` was read. */
  readonly remindersSet: number
  readonly mask: Mask
}

function countReminders(turns: readonly TaskTurn[]): number {
  return turns.flatMap(callsOf).filter(call => call.reminder).length
}

export async function gather(parts: Pick<SessionParts, 'host' | 'reader' | 'lines'>, task: Task): Promise<Gathered> {
  const sessionId = parts.lines.current(task.worker)
  const [logs, mask] = await Promise.all([logsOf(parts, task), currentMask(parts.host)])
  const { turns } = turnsOf(task, logs)
  const remindersSet = countReminders(turns)
  // A reminder that fires is queued before it leaves this list, so the list is read before the session's state.
  return { sessionId, logs, mask, remindersSet, reminders: await pendingReminders(parts, task, turns) }
}

function observeBrief({ ledger, post }: Parts, task: Task, facts: Facts): Observation {
  const [id = ''] = task.briefs
  const brief = post.find(id)
  if (brief) return { kind: 'brief-waits', hold: post.holdOn(brief, facts) }
  return { kind: 'brief-lost', why: ledger.data.receipts.find(receipt => receipt.id === id)?.discarded }
}

export function observeWorker(parts: Parts, task: Task, gathered: Gathered): Observation | undefined {
  const { host, ledger, reader, lines, post, holders } = parts
  const { sessionId, logs, reminders, remindersSet, mask } = gathered
  // A handoff stops the old session's turn, which is not the task's ending.
  if (lines.record(task.worker)?.moving || sessionId !== lines.current(task.worker)) return undefined
  const own = turnsOf(task, logs)
  // A reminder that was set meanwhile is an event, and so brings another look.
  if (countReminders(own.turns) > remindersSet) return undefined
  const lastTurn = lastTurnOf(own.turns)
  const facts = logs.find(each => each.header.id === sessionId)
  const session = host.live(sessionId)
  // The facts of a stored session stand still. If it has been loaded since they were read, that brings another look.
  if (session && facts !== reader.of(session)) return undefined
  if (!facts) return { kind: 'worker-gone', lastTurn }
  if (!lastTurn) return observeBrief(parts, task, facts)

  const coming = post
    .waitingFor(task.worker)
    .filter(mail => !facts.mail.has(mail.id) && post.holdOn(mail, facts)?.code !== 'held-refused')
  const began = own.turns[0]?.from.time ?? 0
  const awaited = ledger.data.waits.find(wait => wait.line === task.worker && wait.at >= began)
  const worker: WorkerState = {
    startingTurn: session?.isRunning() === true && !openTurn(facts)?.inputs.length,
    awaitsPackage: lastTurn.session !== sessionId,
    background: session?.background() ?? [],
    goalArmed: session?.goal()?.armed === true,
    lostBackground: lostBackground(lines.record(task.worker), facts),
    amendmentOnItsWay: coming.some(mail => task.briefs.includes(mail.id)),
    awaitedFile: awaited?.path ?? (coming.some(mail => kindOf(mail.id) === 'claim') ? '' : undefined),
    remindedAt: reminders.find(reminder => !reminder.repeats)?.dueAt,
  }
  return {
    kind: 'worker-seen',
    progress: progressOf(own, worker, host.clock.now(), mask),
    lastTurn,
    answered: own.turns.at(-1)?.turn.end?.kind === 'completed',
    newestTurn: { session: sessionId, turn: facts.turns.at(-1)?.number ?? 0 },
    archived: host.isArchived(sessionId),
    stopped: holders.halt(task.worker) === 'stopped',
  }
}
