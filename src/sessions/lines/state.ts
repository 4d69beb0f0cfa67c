/** This file says where a line of work stands, from its ledger record and its session's log. */
import type { Background, LiveSession } from '../../host/port.ts'
import type { Line } from '../../ledger/schema.ts'
import type { LineStatus } from '../../protocol/views.ts'
import type { Mask } from '../../util/mask.ts'
import { oneLine } from '../../util/text.ts'
import { type Facts, openTurn, waitOf } from '../log/facts.ts'

/** A job keeps an idle line at work for only this long, because it may be a server that never ends. */
const JOB_GRACE_MS = 60_000

/** Gives the time at which the person last wrote on the line, in this session or an earlier one. */
export function personLastWroteAt(line: Line | undefined, facts: Facts): number {
  return Math.max(facts.personAt, line?.handoffs?.at(-1)?.personAt ?? 0)
}

/**
 * Says whether a restart cut off background work. Only the ledger knows, because the last turn still reads as
 * completed.
 */
export function lostBackground(line: Line | undefined, facts: Facts): boolean {
  const cut = line?.interrupted
  return cut !== undefined && cut.background && facts.personAt < cut.at
}

/** Says whether a restart came while the plugin was waiting to try a failed turn again. */
export function lostRetry(line: Line | undefined, facts: Facts): boolean {
  const cut = line?.interrupted
  return cut?.awaitsRetry === true && facts.personAt < cut.at && facts.turns.at(-1)?.end?.kind === 'error'
}

/** Says why the session must not be woken until the person acts. */
export function haltOf(line: Line | undefined, facts: Facts): Facts['halt'] {
  if (facts.halt) return facts.halt
  const cutOff =
    lostRetry(line, facts) || (lostBackground(line, facts) && facts.turns.at(-1)?.end?.kind === 'completed')
  return cutOff ? { kind: 'interrupted', at: facts.updatedAt } : undefined
}

/** Gives the error in which the session's last turn ended, if it did. */
export function failureIn({ turns }: Facts, mask: Mask): string | undefined {
  const end = turns.at(-1)?.end
  return end?.kind === 'error' ? oneLine(mask(end.detail || end.kind), 450) : undefined
}

/** `facts` may be left out for a session that is not loaded, so that listing it reads no log. */
export function statusOf(
  line: Line | undefined,
  session: LiveSession | undefined,
  facts: Facts | undefined,
): LineStatus {
  if (facts && session?.isRunning()) return waitOf(openTurn(facts)) ? 'waiting' : 'running'
  if (facts ? haltOf(line, facts)?.kind === 'interrupted' : line?.interrupted) return 'interrupted'
  if (!session) return 'offline'
  return session.hasSubagents() ? 'running' : 'idle'
}

/** Says for how much longer background work keeps a line at work, given when the last turn ended. */
export function backgroundWait(work: readonly Background[], idleSince: number, now: number): number {
  if (work.some(each => each.kind === 'subagent')) return Infinity
  return work.length > 0 ? Math.max(0, idleSince + JOB_GRACE_MS - now) : 0
}
