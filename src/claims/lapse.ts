/** When a claim is over without anyone releasing it. */
import type { Claim } from '../ledger/schema.ts'

export interface Holder {
  readonly archived: boolean
  /** When it last did anything. */
  readonly activeAt: number
  /** The task that it is on. */
  readonly task: string | undefined
  /** When its turn last ended with nothing left going. `Infinity` while it is at rest, `0` while that cannot be said. */
  readonly restedAt: number
  /** Whether it has yet to finish the turn that this mail starts. */
  awaits(mailId: string): boolean
}

export function expiryOf(claim: Claim, holder: Holder, minutes: number): number {
  return Math.max(claim.at, holder.activeAt) + minutes * 60_000
}

export function hasLapsed(claim: Claim, holder: Holder, minutes: number, now: number): boolean {
  if (holder.archived || now >= expiryOf(claim, holder, minutes)) return true
  switch (claim.kind) {
    case 'explicit':
    case 'task':
      return claim.for !== undefined && holder.task !== claim.for
    case 'reserved':
      return !holder.awaits(claim.for ?? '')
    case 'auto':
      return holder.task === undefined && holder.restedAt > claim.at
  }
}
