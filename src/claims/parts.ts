import type { MailParts } from '../mail/parts.ts'
import type { Claims } from './claims.ts'
import type { Holders } from './holders.ts'
import type { ClaimQueue } from './queue.ts'

export interface ClaimParts extends MailParts {
  readonly claims: Claims
  readonly queue: ClaimQueue
  readonly holders: Holders
  /** Await it before asking about claims: it settles once those from before a restart are back. */
  readonly claimsRestored: Promise<void>
}
