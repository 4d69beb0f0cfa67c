/** This file gives the page the handoffs that are due or done, for the strip and for the links between sessions. */
import * as v from 'valibot'
import type { Dispose } from '../../host/port.ts'
import type { HandoffView, Sections } from '../../protocol/views.ts'
import { SessionRequest } from '../../runtime/board/board.ts'
import type { RuntimeParts } from '../../runtime/parts.ts'
import type { Mover } from './mover.ts'
import { decline, offerFor } from './trigger.ts'

const NextRequest = v.strictObject({ ...SessionRequest.entries, next: v.optional(v.pipe(v.string(), v.trim()), '') })

function offersOf(parts: RuntimeParts): Sections['offers'] {
  const offers = parts.host.liveSessions().flatMap(({ id }) => {
    const use = offerFor(parts, id)
    return use ? [[id, use] as const] : []
  })
  return Object.fromEntries(offers)
}

function handoffsOf({ ledger, lines }: RuntimeParts): HandoffView[] {
  return ledger.data.lines.flatMap(({ id, handoffs = [] }) =>
    handoffs.map(({ from, to }) => ({ from, to, current: lines.of(from) === id ? lines.current(id) : undefined })),
  )
}

export function addToBoard(
  parts: RuntimeParts,
  mover: Mover,
  preview: (sessionId: string, next: string) => Promise<string>,
): Dispose[] {
  const { board } = parts
  return [
    board.feed.show('offers', () => offersOf(parts)),
    board.feed.show('handoffs', () => handoffsOf(parts)),
    board.action('handoff', NextRequest, ({ sessionId, next }) => mover.forPerson(sessionId, next)),
    board.action('handoff-preview', NextRequest, ({ sessionId, next }) => preview(sessionId, next)),
    board.action('handoff-decline', SessionRequest, ({ sessionId }) => decline(parts, sessionId)),
  ]
}
