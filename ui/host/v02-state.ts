/** Reads the state of DSH 0.2's page. */
import type { ApprovalKey } from './port.ts'

export interface SessionList {
  readonly byId: Readonly<Record<string, { readonly retainedBy?: { readonly mainView?: number } }>>
}

/** An approval, a question or a plan that waits for the person. The page offers one a session. */
export interface Interaction {
  readonly kind: string
  readonly callId?: string | undefined
  readonly reason?: string | undefined
  readonly answerable: boolean
  answer(outcome: 'allowed-once' | 'rejected'): Promise<void>
}

/** The list marks no session as current. It counts who holds each, and the main view holds one. */
export function shownIn({ byId }: SessionList): string | undefined {
  return Object.keys(byId).find(id => (byId[id]?.retainedBy?.mainView ?? 0) > 0)
}

/** Only by its call, so that Allow never answers a request other than the one that the board shows. */
export function findApproval(
  pending: ReadonlyMap<string, Interaction> | undefined,
  { sessionId, callId }: ApprovalKey,
): Interaction | undefined {
  const offered = pending?.get(sessionId)
  return offered?.kind === 'approval' && callId !== undefined && offered.callId === callId ? offered : undefined
}
