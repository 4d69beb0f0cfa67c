/**
 * This file lists what running turns need of the person. DSH's page knows that only of the sessions that it has opened.
 */
import type { ApprovalView, QuestionView } from '../../protocol/views.ts'
import { isQuestion, openTurn, type Turn } from '../../sessions/log/facts.ts'
import { questionsIn } from '../../sessions/log/side-effects.ts'
import type { SessionParts } from '../../sessions/parts.ts'

function openTurns({ host, reader }: Pick<SessionParts, 'host' | 'reader'>): { sessionId: string; turn: Turn }[] {
  return host.liveSessions().flatMap(session => {
    const turn = session.isRunning() && !host.isArchived(session.id) && openTurn(reader.of(session))
    return turn ? [{ sessionId: session.id, turn }] : []
  })
}

/** The oldest approval comes first, so that a new one never appears under the person's pointer. */
export function approvalsOf(parts: Pick<SessionParts, 'host' | 'reader'>): ApprovalView[] {
  const asked = openTurns(parts).flatMap(({ sessionId, turn }) =>
    [...turn.approvals].map(([id, { tool }]) => {
      const call = turn.calls.findLast(each => each.approval === id)
      return { at: call?.time ?? turn.startedAt, view: { id, callId: call?.id, sessionId, tool, args: call?.args } }
    }),
  )
  return asked.sort((a, b) => a.at - b.at).map(({ view }) => view)
}

export function questionsOf(parts: Pick<SessionParts, 'host' | 'reader'>): QuestionView[] {
  return openTurns(parts).flatMap(({ sessionId, turn }) =>
    turn.calls
      .filter(call => call.status === 'running' && isQuestion(call))
      .map(({ id, args }) => ({
        id,
        sessionId,
        questions: questionsIn(args) ?? [],
      })),
  )
}
