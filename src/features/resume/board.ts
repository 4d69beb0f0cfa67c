/** This file gives the page the interrupted sessions, for the Continue strip and the board. */
import * as v from 'valibot'
import type { Dispose } from '../../host/port.ts'
import type { Line } from '../../ledger/schema.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import type { InterruptionView } from '../../protocol/views.ts'
import { Id, SessionRequest } from '../../runtime/board/board.ts'
import type { RuntimeParts } from '../../runtime/parts.ts'
import { failureIn, haltOf } from '../../sessions/lines/state.ts'
import { currentMask, type Mask } from '../../util/mask.ts'
import { clipMiddle } from '../../util/text.ts'
import { refusalFor } from '../../wording/say.ts'
import { continueSession } from './continue.ts'
import { cutOffIn } from './guidance.ts'

type Parts = Pick<RuntimeParts, 'host' | 'ledger' | 'reader' | 'lines' | 'lineStore' | 'directory' | 'post' | 'board'>

const PROMPT_CHARS = 1000

async function viewOf({ host, reader, lines, post }: Parts, line: Line, mask: Mask): Promise<InterruptionView[]> {
  const sessionId = lines.current(line.id)
  const mail = post.waitingFor(line.id)
  const continuing = mail.some(({ id }) => kindOf(id) === 'continue')
  if (line.moving || host.isArchived(sessionId) || host.live(sessionId)?.isRunning()) return []
  const queued = host.live(sessionId)?.queue.prompts()
  const prompts = (queued ?? []).map(({ id, text }) => ({ id, text: clipMiddle(text, PROMPT_CHARS) }))
  if (line.interrupted?.dismissed) return [{ sessionId, cut: undefined, waiting: undefined, prompts, continuing }]

  // One log that cannot be read must not hide the other sessions. `Activity` reports the error.
  const facts = await reader.read(sessionId).catch(() => undefined)
  if (!facts || haltOf(line, facts)?.kind !== 'interrupted') return []
  const waiting = queued && queued.length + mail.length - Number(continuing)
  const [cut, failure] = [cutOffIn(line, facts, mask), failureIn(facts, mask)]
  return [{ sessionId, turns: facts.turns.length, cut, failure, waiting, prompts, continuing }]
}

export function addToBoard(parts: Parts): Dispose[] {
  const { host, ledger, lines, lineStore, directory, board } = parts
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
    // A prompt that was queued at a crash runs when its session goes on. The person can see it, and drop it first.
    board.action('drop-prompt', v.strictObject({ sessionId: Id, promptId: Id }), async ({ sessionId, promptId }) => {
      const session = host.live(sessionId)
      if (!session?.queue.prompts().some(({ id }) => id === promptId)) throw refusalFor({ code: 'changed-since-shown' })
      await directory.requireTopLevel(sessionId)
      // A prompt that has begun meanwhile has left the queue, and is passed over.
      session.queue.withdraw(promptId)
      await session.flush()
      board.feed.changed()
    }),
    board.action('dismiss-interruption', SessionRequest, ({ sessionId }) =>
      ledger.update(write => lineStore.dismissInterruption(write, lines.of(sessionId))),
    ),
  ]
}
