/** These pure rules say when a claim lapses, which means that it ends without anyone releasing it. */
import type { Claim } from '../ledger/schema.ts'

export interface Holder {
  readonly archived: boolean
  /** The line last did anything at this time. */
  readonly activeAt: number
  /** This is the id of the task that the line is working on. */
  readonly task: string | undefined
  /**
   * The line's last turn ended at this time and left no work going. The value is `Infinity` while the line is at rest,
   * and 0 if no such time is known.
   */
  readonly restedAt: number
  /** Says whether the line has yet to finish the turn that this mail starts. */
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
