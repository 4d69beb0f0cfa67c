/** Reads what a briefed task's worker has done, from its logs, its session and the mail. */
import type { Reminder } from '../../host/port.ts'
import type { Task } from '../../ledger/task.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import { lostBackground, lostRetry } from '../../sessions/lines/state.ts'
import { type Facts, openTurn } from '../../sessions/log/facts.ts'
import { delegates } from '../../sessions/log/side-effects.ts'
import { currentMask, type Mask } from '../../util/mask.ts'
import { logsOf } from '../logs/logs.ts'
import type { Observation } from '../model/observations.ts'
import { brakeOn } from '../logs/budget.ts'
import { spentBy } from '../logs/spent.ts'
import { progressOf, type WorkerState } from '../logs/progress.ts'
import { pendingReminders } from '../logs/reminders.ts'
import { callsOf, lastTurnOf, type TaskTurn, turnsOf } from '../logs/turns.ts'
import type { Using } from '../parts.ts'

type Parts = Using<
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'post' | 'holders' | 'tasks' | 'outages'
>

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

export async function gather(parts: Parts, task: Task): Promise<Gathered> {
  const sessionId = parts.lines.current(task.worker)
  const [logs, mask] = await Promise.all([logsOf(parts, task), currentMask(parts.host)])
  const { turns } = turnsOf(task, logs)
  const remindersSet = countReminders(turns)
  parts.tasks.noteUsage(task.id, await spentBy(parts, task, turns))
  // A reminder that fires is queued before it leaves this list, so the list is read before the session's state.
  return { sessionId, logs, mask, remindersSet, reminders: await pendingReminders(parts, task, turns) }
}

/** A session that runs a tool is not silent. One that has only set a subagent to work is as silent as that is. */
function silenceOf({ host, reader, settings }: Parts, sessionId: string): WorkerState['silence'] {
  const sessions = host.liveSessions().filter(session => session.rootId === sessionId && session.isRunning())
  const logs = sessions.map(session => reader.of(session))
  const runsTool = logs.some(facts =>
    openTurn(facts)?.calls.some(call => call.status === 'running' && !delegates(call.name)),
  )
  if (sessions.length === 0 || runsTool) return undefined
  const since = Math.max(...logs.map(facts => facts.updatedAt))
  const heardAt = Math.max(since, ...sessions.map(each => each.streamedAt))
  return { since, from: heardAt + host.clock.asleepSince(heardAt) + settings().quietMinutes * 60_000 }
}

function observeBrief({ ledger, post, tasks }: Parts, task: Task, id: string, facts: Facts): Observation {
  const brief = post.find(id)
  if (!brief) return { kind: 'brief-lost', why: ledger.data.receipts.find(receipt => receipt.id === id)?.discarded }
  const hold = post.holdOn(brief, facts)
  return {
    kind: 'brief-waits',
    hold,
    spent: hold?.code === 'held-budget' ? brakeOn(ledger.data, tasks, task) : undefined,
  }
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
  const { state, held } = task
  const brief = (state.kind === 'queued' && state.brief) || (task.briefs[0] ?? '')
  if (!lastTurn || (state.kind === 'queued' && !logs.some(each => each.mail.has(brief))))
    return observeBrief(parts, task, brief, facts)

  const coming = post
    .waitingFor(task.worker)
    .filter(mail => !facts.mail.has(mail.id) && post.holdOn(mail, facts)?.code !== 'held-refused')
  const began = own.turns[0]?.from.time ?? 0
  const awaited = ledger.data.waits.find(wait => wait.line === task.worker && wait.at >= began)
  const amendments = coming.filter(mail => task.briefs.includes(mail.id))
  const provider = facts.model?.provider ?? ''
  const silence = silenceOf(parts, sessionId)
  // DSH's own retries of a stalled request log nothing that counts, so they stay within the one silence.
  const isStillSilent =
    state.kind === 'running' && state.why?.code === 'silent' && state.why.params.since === silence?.since
  const worker: WorkerState = {
    startingTurn: session?.isRunning() === true && !openTurn(facts)?.inputs.length,
    awaitsPackage: lastTurn.session !== sessionId,
    background: session?.background() ?? [],
    hasCheckout: task.work !== undefined,
    asleepSinceTurn: host.clock.asleepSince(own.turns.at(-1)?.turn.end?.time ?? Infinity),
    goalArmed: session?.goal()?.armed === true,
    lostBackground: lostBackground(lines.record(task.worker), facts),
    lostRetry: lostRetry(lines.record(task.worker), facts) && state.kind !== 'blocked',
    amendmentOnItsWay: amendments.length > 0,
    isAmendedAfterStop: amendments.some(mail => post.holdOn(mail, facts)?.code !== 'held-stopped'),
    heldFor: held?.session === lastTurn.session && held.turn >= lastTurn.turn ? held.why : undefined,
    brake: brakeOn(ledger.data, parts.tasks, task),
    provider,
    hasGivenUp: parts.outages.hasGivenUp(provider),
    silence: silence && isStillSilent ? { ...silence, from: 0 } : silence,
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
