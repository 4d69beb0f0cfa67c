import type { LiveSession, OutgoingMessage } from '../../host/port.ts'
import type { MailParts } from '../../mail/parts.ts'
import { kindOf, newMailId } from '../../protocol/mail-ids.ts'
import { haltOf } from '../../sessions/lines/state.ts'
import { isTopLevel } from '../../sessions/roles.ts'
import { currentMask } from '../../util/mask.ts'
import { BEFORE_CONTINUE, cutOffIn, guidanceFor } from './guidance.ts'

/**
 * DSH itself wakes an interrupted session when a reminder is due. The agent then hears of the restart first, once.
 * The interruption stays, because only the person continues the work.
 */
export async function restartNotice(
  { host, reader, lines, post }: Pick<MailParts, 'host' | 'reader' | 'lines' | 'post'>,
  session: LiveSession,
): Promise<OutgoingMessage | undefined> {
  const facts = reader.of(session)
  const line = lines.recordFor(session.id)
  if (haltOf(line, facts)?.kind !== 'interrupted' || !isTopLevel(facts) || lines.forward(session.id) !== session.id)
    return undefined
  // The Continue notice and a handoff's package already tell of the restart.
  if (post.waitingFor(lines.of(session.id)).some(mail => mail.mode === 'first' && session.queue.hasTaken(mail.id)))
    return undefined
  const since = facts.halt?.at ?? line?.interrupted?.at ?? 0
  if (facts.mail.values().some(({ id, time }) => kindOf(id) === 'restart' && time > since)) return undefined
  const text = guidanceFor(BEFORE_CONTINUE, cutOffIn(line, facts, await currentMask(host)))
  return { id: newMailId('restart'), summary: { code: 'notice-restart' }, text }
}
