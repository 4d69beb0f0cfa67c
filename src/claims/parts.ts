import type { ChangeParts } from '../changes/parts.ts'
import type { Claims } from './claims.ts'
import type { Holders } from './holders.ts'
import type { ClaimQueue } from './queue.ts'

export interface Ownership {
  readonly claims: Claims
  readonly queue: ClaimQueue
}

export interface ClaimParts extends ChangeParts {
  readonly holders: Holders
  /** The promise settles once the claims from before a restart are back, so nobody can ask too early. */
  readonly ownership: Promise<Ownership>
}
