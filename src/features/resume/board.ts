/** This file gives the page the interrupted sessions, for the Continue strip and the board. */
import type { Dispose } from '../../host/port.ts'
import type { Line } from '../../ledger/schema.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import type { InterruptionView } from '../../protocol/views.ts'
import { SessionRequest } from '../../runtime/board/board.ts'
import type { RuntimeParts } from '../../runtime/parts.ts'
import { haltOf } from '../../sessions/lines/state.ts'
import { currentMask, type Mask } from '../../util/mask.ts'
import { continueSession } from './continue.ts'
import { cutOffIn } from './guidance.ts'

type Parts = Pick<RuntimeParts, 'host' | 'ledger' | 'reader' | 'lines' | 'lineStore' | 'directory' | 'post' | 'board'>

async function viewOf({ host, reader, lines, post }: Parts, line: Line, mask: Mask): Promise<InterruptionView[]> {
  const sessionId = lines.current(line.id)
  const mail = post.waitingFor(line.id)
  const continuing = mail.some(({ id }) => kindOf(id) === 'continue')
  if (line.moving || host.isArchived(sessionId) || host.live(sessionId)?.isRunning()) return []
  if (line.interrupted?.dismissed) return [{ sessionId, cut: undefined, waiting: undefined, continuing }]

  // One log that cannot be read must not hide the other sessions. `Activity` reports the error.
  const facts = await reader.read(sessionId).catch(() => undefined)
  if (!facts || haltOf(line, facts)?.kind !== 'interrupted') return []
  const prompts = host.live(sessionId)?.queue.prompts()
  const waiting = prompts === undefined ? undefined : prompts + mail.length - Number(continuing)
  return [{ sessionId, cut: cutOffIn(line, facts, mask), waiting, continuing }]
}

export function addToBoard(parts: Parts): Dispose[] {
  const { host, ledger, lines, lineStore, board } = parts
  return [
    board.feed.show('interruptions', async () => {
      const mask = await currentMask(host)
      // Continue all goes by this order. A Leader comes last, so that it does not hear that its workers are interrupted.
      const interrupted = ledger.data.lines
        .filter(line => line.interrupted)
        .sort((a, b) => Number(a.leader ?? false) - Number(b.leader ?? false))
      return (await Promise.all(interrupted.map(line => viewOf(parts, line, mask)))).flat()
    }),
    board.action('continue', SessionRequest, ({ sessionId }) => continueSession(parts, sessionId)),
    board.action('dismiss-interruption', SessionRequest, ({ sessionId }) =>
      ledger.update(write => lineStore.dismissInterruption(write, lines.of(sessionId))),
    ),
  ]
}
