/** This file lists the sessions whose last turn broke off in this process, and that only the person will start again. */
import * as v from 'valibot'
import type { FailedTurnView } from '../../protocol/views.ts'
import { failureIn, haltOf } from '../../sessions/lines/state.ts'
import { isTopLevel } from '../../sessions/roles.ts'
import { currentMask } from '../../util/mask.ts'
import type { RuntimeParts } from '../parts.ts'
import { Id } from './board.ts'

type Parts = Pick<RuntimeParts, 'host' | 'reader' | 'lines' | 'board'>

export function showFailedTurns({ host, reader, lines, board }: Parts): void {
  const dismissed = new Map<string, number>()
  board.feed.show('failedTurns', async () => {
    const mask = await currentMask(host)
    return host.liveSessions().flatMap((session): FailedTurnView[] => {
      const { id: sessionId } = session
      const facts = reader.of(session)
      const { number: turn = 0, end, inherited } = facts.turns.at(-1) ?? {}
      if (end?.kind !== 'error' && end?.kind !== 'max-tokens') return []
      const isNew = !inherited && end.time > performance.timeOrigin && dismissed.get(sessionId) !== turn
      const isOwn = isTopLevel(facts) && lines.forward(sessionId) === sessionId && !host.isArchived(sessionId)
      // An interruption has a row of its own, which names the error of a Continue.
      const isCovered = haltOf(lines.recordFor(sessionId), facts)?.kind === 'interrupted' || board.isSeenTo(facts)
      return isNew && isOwn && !isCovered && !session.isRunning()
        ? [{ sessionId, turn, error: failureIn(facts, mask) }]
        : []
    })
  })
  board.action('dismiss-failed-turn', v.strictObject({ sessionId: Id, turn: v.number() }), ({ sessionId, turn }) => {
    if (host.live(sessionId)) dismissed.set(sessionId, turn)
    board.feed.changed()
  })
}
