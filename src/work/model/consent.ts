import { isDeepStrictEqual } from 'node:util'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { type MergeOutcome, refused } from '../delivery/mover.ts'

/** The person's word on a merge. A card covers only the commit and the doubts that it showed. */
export type Consent =
  | { readonly kind: 'command'; readonly takeIn: readonly string[] }
  | { readonly kind: 'card'; readonly commit: string; readonly doubts: readonly Doubt[] }
  | { readonly kind: 'none' }

export interface MergeTerms {
  readonly consent: Consent
  /** This command is run on the merged result in place of the usual check. It takes away no doubt. */
  readonly check?: string | undefined
  readonly signal?: AbortSignal | undefined
}

/** Refuses a merge whose doubts the person has not been shown. `id` is that of the task or the plan. */
export function refuseDoubts(id: string, doubts: readonly Doubt[], consent: Consent): MergeOutcome | undefined {
  if (doubts.length === 0 || consent.kind === 'command') return undefined
  if (consent.kind === 'none') return refused({ code: 'merge-doubtful', params: { task: id, doubts } })
  return isDeepStrictEqual(doubts, consent.doubts) ? undefined : refused({ code: 'merge-changed-since-card' })
}
