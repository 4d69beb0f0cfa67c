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
  /** Gives the time for which the machine has slept since then, in which the line could do nothing. */
  asleepSince(time: number): number
  /** These background jobs of the line are running. */
  readonly jobs?: readonly string[]
}

/**
 * An automatic claim outlasts its turn while it is `for` a job that is running, whose command names the file. A job
 * that was only seen to write the file may be a server that runs for days, so that claim is `for` this instead, and
 * lasts a short while after each write.
 */
export const JUST_WRITTEN = 'just-written'
const JUST_WRITTEN_MS = 10_000

function endOf(since: number, ms: number, holder: Holder): number {
  return since + ms + holder.asleepSince(since)
}

export function isHeldByJob({ kind, for: purpose, at }: Claim, holder: Holder, now: number): boolean {
  const { jobs = [] } = holder
  if (kind !== 'auto' || purpose === undefined) return false
  return purpose === JUST_WRITTEN ? jobs.length > 0 && now < endOf(at, JUST_WRITTEN_MS, holder) : jobs.includes(purpose)
}

/** A line that writes a file again keeps the time at which it first did, and the job that names the file. */
export function renewal(known: Claim, claim: Claim): Claim {
  const job = [claim.for, known.for].find(purpose => purpose !== undefined && purpose !== JUST_WRITTEN)
  return { ...claim, for: job ?? claim.for, at: Math.max(known.at, claim.at), since: known.since ?? known.at }
}

/** Gives the time at which the claim next has to be looked at. */
export function dueTimeOf(claim: Claim, holder: Holder, minutes: number, now: number): number {
  const isBrief = claim.for === JUST_WRITTEN && isHeldByJob(claim, holder, now)
  return Math.min(expiryOf(claim, holder, minutes), isBrief ? endOf(claim.at, JUST_WRITTEN_MS, holder) : Infinity)
}

function expiryOf(claim: Claim, holder: Holder, minutes: number): number {
  return endOf(Math.max(claim.at, holder.activeAt), minutes * 60_000, holder)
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
      return holder.task === undefined && holder.restedAt > claim.at && !isHeldByJob(claim, holder, now)
  }
}
