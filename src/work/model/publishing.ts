/** The rules for a plan that goes out as a pull request. */
import type { Plan, Work } from '../../ledger/plan.ts'
import type { Edition, Publication } from '../../ledger/publication.ts'
import type { DeliveryKind, PublicationView } from '../../protocol/publishing.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import type { Piece } from './events.ts'
import { offeredCommit, piecesOf } from './transitions.ts'

/** Gives the publication to which further work is appended. */
export function standingPublication({ publication }: Plan): (Publication & { pushed: Edition }) | undefined {
  const { pushed, mergedAs } = publication ?? {}
  return publication && pushed && !mergedAs ? { ...publication, pushed } : undefined
}

/** Says whether the remote has the plan's work as it is now. */
export function isPublished(plan: Plan): boolean {
  return plan.publication?.pushed?.offered === offeredCommit(plan)
}

export function deliveryOf(plan: Plan): DeliveryKind {
  return standingPublication(plan) ? 'pull_request' : (plan.deliver ?? 'merge')
}

/** Gives what the pre-push hook has said against the work as it is now. */
export function objectionsTo(plan: Plan): Doubt[] {
  const objection = plan.publication?.objection
  return objection?.offered === offeredCommit(plan) ? [objection.doubt] : []
}

export function worksOfEdition(plan: Plan): Edition['works'] {
  return piecesOf(plan).flatMap(({ work: { id, checkout } }) =>
    checkout ? { id, base: checkout.base, saved: checkout.saved } : [],
  )
}

/** A revision is what one work has changed since an edition. */
export interface Revision extends Piece {
  /** The work has left the plan, and the revision takes it out. */
  readonly isRemoval: boolean
}

export function revisionsSince({ works }: Edition, plan: Plan): Revision[] {
  const present = piecesOf(plan)
  const isGone = ({ id }: Work): boolean => !present.some(({ work }) => work.id === id)
  const removals = works.toReversed().flatMap(({ id, base, saved }) => {
    const work = plan.works.find(each => each.id === id)
    return work && isGone(work) ? { work, base: saved, saved: base, isRemoval: true } : []
  })
  const changes = present.flatMap(piece => {
    const [earlier, saved] = [works.find(({ id }) => id === piece.work.id), piece.work.checkout?.saved]
    return { ...piece, ...(earlier && saved && { base: earlier.saved, saved }), isRemoval: false }
  })
  return [...removals, ...changes].filter(({ base, saved }) => base !== saved)
}

export function viewOfPublication(plan: Plan): PublicationView | undefined {
  if (!plan.publication?.pushed) return undefined
  const { remote, branch, link, isOpened = false, unopened, mergedAs } = plan.publication
  return { remote, branch, link, isOpened, unopened, isCurrent: isPublished(plan), isMerged: mergedAs !== undefined }
}
