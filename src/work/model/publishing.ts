/** The rules for a plan that goes out as a pull request. */
import { mergedAs, type Plan, tipOf, type Work } from '../../ledger/plan.ts'
import type { Edition, Publication } from '../../ledger/publication.ts'
import type { DeliveryKind, PublicationView } from '../../protocol/publishing.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import type { Piece } from './events.ts'
import { messageOf } from './messages.ts'
import type { Records } from './places.ts'
import { offeredCommit, piecesOf } from './transitions.ts'

/** Further work is appended to a publication that has been pushed, and is not merged. */
export type Standing = Publication & { readonly pushed: Edition }

export function standingPublication({ publication }: Plan): Standing | undefined {
  const { pushed } = publication ?? {}
  return publication && pushed && !publication.mergedAs ? { ...publication, pushed } : undefined
}

/** Says whether the remote has the plan's work as it is now. */
export function isPublished(plan: Plan): boolean {
  return plan.publication?.pushed?.offered === offeredCommit(plan)
}

/** Gives the ids of the plans whose published commits are still needed. */
export function unmergedPublications({ plans }: Records): string[] {
  return plans.filter(plan => plan.publication && !mergedAs(plan)).map(({ id }) => id)
}

export function deliveryOf(plan: Plan): DeliveryKind {
  return standingPublication(plan) ? 'pull_request' : (plan.deliver ?? 'merge')
}

/** Gives what the pre-push hook has said against the work as it is now. */
export function objectionsTo(plan: Plan): Doubt[] {
  const objection = plan.publication?.objection
  return objection?.offered === offeredCommit(plan) ? [objection.doubt] : []
}

/** `plan` lies on its base, and the remote's branch gets its work as `head`. */
export function editionOf(plan: Plan, head: string): Edition {
  const works = piecesOf(plan).flatMap(({ work: { id, checkout } }) =>
    checkout ? { id, base: checkout.base, saved: checkout.saved } : [],
  )
  return { head, offered: offeredCommit(plan), base: plan.base, tip: tipOf(plan), works }
}

/** Gives the change to a publication whose push has arrived. */
export function pushedTo(pushed: Edition): Partial<Publication> {
  return { pushed, pushing: undefined, theirs: undefined, takenIn: undefined, objection: undefined }
}

/** Gives the commit since which the plan's changes are unpublished. Others' commits stay if the work that took them in goes. */
export function unpublishedFrom({ pushed, takenIn }: Standing, plan: Plan): string {
  return takenIn && piecesOf(plan).some(({ work }) => work.id === takenIn.work) ? takenIn.head : pushed.tip
}

/** A revision is what one work has changed since an edition. For a work that has left the plan, it is the reversal. */
export interface Revision extends Pick<Piece, 'base' | 'saved'> {
  readonly message: string
}

const subjectOf = (message: string): string => message.split('\n')[0] ?? ''

export function revisionsSince({ works }: Edition, plan: Plan): Revision[] {
  const present = piecesOf(plan)
  const isGone = ({ id }: Work): boolean => !present.some(({ work }) => work.id === id)
  const removals = works.toReversed().flatMap(({ id, base, saved }) => {
    const work = plan.works.find(each => each.id === id)
    return work && isGone(work) ? { base: saved, saved: base, message: `Revert "${subjectOf(messageOf(work))}"` } : []
  })
  const changes = present.map(({ work, base, saved }) => {
    const [earlier, now] = [works.find(({ id }) => id === work.id), work.checkout?.saved]
    return { base, saved, ...(earlier && now && { base: earlier.saved, saved: now }), message: messageOf(work) }
  })
  return [...removals, ...changes].filter(({ base, saved }) => base !== saved)
}

/** One commit for several revisions has the first one's message, and the subjects of the others. */
export function messageOfUpdate({ title }: Plan, [first, ...others]: readonly Revision[]): string {
  const more = others.map(({ message }) => `- ${subjectOf(message)}`).join('\n')
  return [first?.message ?? title, more].filter(Boolean).join('\n\n')
}

/** Publishing shares its steps with a merge, whose refusals would tell the reader to merge. */
export function asPublishRefusal(plan: Plan): (why: MergeReason) => MergeReason {
  const branch = plan.publication?.target ?? plan.target
  return why => {
    switch (why.code) {
      case 'merge-impossible':
        return { code: 'publish-impossible', params: why.params }
      case 'merge-changed-since-card':
        return { code: 'publish-changed' }
      case 'merge-worktree-in-use':
        return { code: 'publish-in-use' }
      case 'merge-doubtful':
        return { code: 'publish-doubtful', params: why.params }
      case 'plan-conflict':
      case 'merge-conflict-sent-back':
        return { code: 'publish-conflict', params: { branch } }
      default:
        return why
    }
  }
}

export function viewOfPublication(plan: Plan): PublicationView | undefined {
  if (!plan.publication?.pushed) return undefined
  const { remote, branch, link, isOpened = false, unopened, mergedAs: commit } = plan.publication
  return { remote, branch, link, isOpened, unopened, isCurrent: isPublished(plan), isMerged: commit !== undefined }
}
