import type { MailParts } from '../../mail/parts.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import { haltOf } from '../../sessions/lines/state.ts'
import { currentMask } from '../../util/mask.ts'
import { refusalFor } from '../../wording/say.ts'
import { AFTER_CONTINUE, cutOffIn, guidanceFor } from './guidance.ts'

type Parts = Pick<MailParts, 'host' | 'ledger' | 'lines' | 'directory' | 'post'>

/** Starts one turn in an interrupted session, loaded or not. A second call while the first is under way joins it. */
export async function continueSession(parts: Parts, sessionId: string): Promise<{ resumedTurn: number }> {
  const { host, directory, ledger, lines, post } = parts
  const mask = await currentMask(host)
  const facts = await directory.requireTopLevel(sessionId)
  if (host.isArchived(sessionId)) throw refusalFor({ code: 'session-archived' })
  const line = lines.of(sessionId)
  const record = lines.record(line)
  if (lines.current(line) !== sessionId || record?.moving) {
    throw refusalFor({ code: 'handed-off' })
  }

  const resumedTurn = facts.turns.findLast(turn => turn.end)?.number ?? 0
  if (post.waitingFor(line).some(mail => kindOf(mail.id) === 'continue' && !facts.mail.has(mail.id)))
    return { resumedTurn }
  if (haltOf(record, facts)?.kind !== 'interrupted' || host.live(sessionId)?.isRunning()) {
    throw refusalFor({ code: 'not-interrupted' })
  }
  await ledger.update(write => {
    post.send(write, 'continue', {
      to: line,
      mode: 'first',
      loads: true,
      forSession: true,
      summary: { code: 'notice-continuing' },
      text: guidanceFor(AFTER_CONTINUE, cutOffIn(record, facts, mask)),
    })
  })
  return { resumedTurn }
}
