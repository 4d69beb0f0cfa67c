/** These checks say whether a handoff may begin. */
import type { Settings } from '../../config.ts'
import type { Line, Mail } from '../../ledger/schema.ts'
import type { MailParts } from '../../mail/parts.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { personLastWroteAt } from '../../sessions/lines/state.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { isReviewer } from '../../sessions/roles.ts'
import { digestOf } from '../../util/digest.ts'
import { refusalFor } from '../../wording/say.ts'
import { NEXT_LABEL } from './summary.ts'

const HOUR_MS = 3_600_000

export async function requireWork(
  { host, ledger, directory, lines }: Pick<SessionParts, 'host' | 'ledger' | 'lines' | 'directory'>,
  sessionId: string,
): Promise<Facts> {
  const facts = await directory.requireTopLevel(sessionId)
  const current = lines.forward(sessionId)
  if (current !== sessionId) throw refusalFor({ code: 'already-handed-off', params: { successor: current } })
  if (host.isArchived(sessionId)) throw refusalFor({ code: 'session-archived' })
  if (isReviewer({ ledger }, sessionId)) throw refusalFor({ code: 'handoff-of-reviewer' })
  if (!facts.turns.some(turn => turn.inputs.length > 0)) throw refusalFor({ code: 'handoff-of-nothing' })
  return facts
}

/**
 * Refuses a handoff from a successor that has not read its own package, which the next package would then lack. That
 * can happen after a restart, when a prompt arrives first.
 */
export function requirePackageRead(
  { host, reader, lines, post }: Pick<MailParts, 'host' | 'reader' | 'lines' | 'post'>,
  sessionId: string,
): void {
  const session = host.live(sessionId)
  const isOnItsWay = ({ id }: Mail): boolean =>
    kindOf(id) === 'handoff' && !(session && reader.of(session).mail.has(id))
  if (post.waitingFor(lines.of(sessionId)).some(isOnItsWay)) throw refusalFor({ code: 'handoff-unread' })
}

export function checkNext({ settings }: Pick<SessionParts, 'settings'>, next: string): void {
  const limit = settings().handoffMaxChars - NEXT_LABEL.length
  if (next.length > limit) throw refusalFor({ code: 'next-too-long', params: { length: next.length, limit } })
}

/** Two handoffs count as the same if they have the same note and the person has not written between them. */
export function handoffFingerprint(line: Line | undefined, facts: Facts, note: string): string {
  return digestOf(`${personLastWroteAt(line, facts)} ${note}`, 16)
}

/**
 * Names the limit that keeps the agent from handing off again. The person's own handoffs neither count nor are limited.
 */
export function limitReached(line: Line | undefined, settings: Settings, now: number): string | undefined {
  const own = line?.handoffs?.filter(handoff => handoff.fingerprint) ?? []
  const within = (ms: number): number => own.filter(handoff => handoff.at > now - ms).length
  if (within(HOUR_MS) >= settings.handoffsPerHour) return `${settings.handoffsPerHour} an hour (handoffsPerHour)`
  if (within(24 * HOUR_MS) >= settings.handoffsPerDay) return `${settings.handoffsPerDay} a day (handoffsPerDay)`
  return undefined
}

export function checkAgentRequest(
  { host, lines, settings }: Pick<SessionParts, 'host' | 'settings' | 'lines'>,
  facts: Facts,
  note: string,
): void {
  const { handoffMaxChars } = settings()
  if (note.length > handoffMaxChars) {
    throw new Refusal(
      `The note is ${note.length} characters long; the limit is ${handoffMaxChars}. Shorten it and keep the next step. ` +
        "The person's requests, the todos and the changed files are carried for you.",
    )
  }
  const line = lines.recordFor(facts.header.id)
  const fingerprint = handoffFingerprint(line, facts, note)
  if (line?.handoffs?.some(handoff => handoff.fingerprint === fingerprint)) {
    throw new Refusal(
      'This same handoff has been made already, and you are its successor. Carry on with the work here.',
    )
  }
  const limit = limitReached(line, settings(), host.clock.now())
  if (limit)
    throw new Refusal(
      `Not handed off: this work has reached its limit of ${limit}. Carry on here; the person can still use /handoff.`,
    )
}
