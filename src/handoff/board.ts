/** Handoffs that are due or done, for the strip and the links between sessions. */
import * as v from 'valibot'
import { SessionRequest } from '../board/board.ts'
import type { HandoffView, Sections } from '../board/views.ts'
import type { Core } from '../core.ts'
import type { Dispose } from '../host/port.ts'
import type { Mover } from './mover.ts'
import { decline, offerFor } from './trigger.ts'

const NextRequest = v.strictObject({ ...SessionRequest.entries, next: v.optional(v.pipe(v.string(), v.trim()), '') })

function offersOf(core: Core): Sections['offers'] {
  const offers = core.host.liveSessions().flatMap(({ id }) => {
    const use = offerFor(core, id)
    return use ? [[id, use] as const] : []
  })
  return Object.fromEntries(offers)
}

function handoffsOf({ ledger, lines }: Core): HandoffView[] {
  return ledger.data.lines.flatMap(({ id, handoffs = [] }) =>
    handoffs.map(({ from, to }) => ({ from, to, current: lines.of(from) === id ? lines.current(id) : undefined })),
  )
}

export function addToBoard(
  core: Core,
  mover: Mover,
  preview: (sessionId: string, next: string) => Promise<string>,
): Dispose[] {
  const { board } = core
  return [
    board.feed.show('offers', () => offersOf(core)),
    board.feed.show('handoffs', () => handoffsOf(core)),
    board.action('handoff', NextRequest, ({ sessionId, next }) => mover.forPerson(sessionId, next)),
    board.action('handoff-preview', NextRequest, ({ sessionId, next }) => preview(sessionId, next)),
    board.action('handoff-decline', SessionRequest, ({ sessionId }) => decline(core, sessionId)),
  ]
}
