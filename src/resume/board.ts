/** Interrupted sessions, for the Continue strip and the board. */
import { SessionRequest } from '../board/board.ts'
import type { InterruptionView } from '../board/views.ts'
import type { Core } from '../core.ts'
import type { Dispose } from '../host/port.ts'
import type { Line } from '../ledger/schema.ts'
import { haltOf } from '../lines/state.ts'
import { kindOf } from '../mail/ids.ts'
import { currentMask, type Mask } from '../secrets/mask.ts'
import { continueSession } from './continue.ts'
import { cutOffIn } from './guidance.ts'

async function viewOf({ host, reader, lines, post }: Core, line: Line, mask: Mask): Promise<InterruptionView[]> {
  const sessionId = lines.current(line.id)
  const mail = post.waitingFor(line.id)
  const continuing = mail.some(({ id }) => kindOf(id) === 'continue')
  if (line.moving || host.isArchived(sessionId) || host.live(sessionId)?.isRunning()) return []
  if (line.interrupted?.dismissed) return [{ sessionId, cut: undefined, waiting: undefined, continuing }]

  // One log that cannot be read must not hide the others. Recording the line reports it.
  const facts = await reader.read(sessionId).catch(() => undefined)
  if (!facts || haltOf(line, facts)?.kind !== 'interrupted') return []
  const prompts = host.live(sessionId)?.queue.prompts()
  const waiting = prompts === undefined ? undefined : prompts + mail.length - Number(continuing)
  return [{ sessionId, cut: cutOffIn(line, facts, mask), waiting, continuing }]
}

export function addToBoard(core: Core): Dispose[] {
  const { host, ledger, lines, board } = core
  return [
    board.feed.show('interruptions', async () => {
      const mask = await currentMask(host)
      const interrupted = ledger.data.lines.filter(line => line.interrupted)
      return (await Promise.all(interrupted.map(line => viewOf(core, line, mask)))).flat()
    }),
    board.action('continue', SessionRequest, ({ sessionId }) => continueSession(core, sessionId)),
    board.action('dismiss-interruption', SessionRequest, ({ sessionId }) =>
      ledger.update(data => {
        const interrupted = data.lines.find(line => line.id === lines.of(sessionId))?.interrupted
        if (interrupted) interrupted.dismissed = true
      }),
    ),
  ]
}
