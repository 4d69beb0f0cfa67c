/** The rules for a plan that goes out as a pull request. */
import { mergedAs, type Plan, tipOf, type Work } from '../../ledger/plan.ts'
import type { Edition, Publication } from '../../ledger/publication.ts'
import type { DeliveryKind, PublicationView } from '../../protocol/publishing.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import { refusalFor } from '../../wording/say.ts'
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

export function isClosed(plan: Plan): boolean {
  return standingPublication(plan)?.unopened?.code === 'publish-request-closed'
}

function isCurrent(plan: Plan): boolean {
  return plan.publication?.pushed?.offered === offeredCommit(plan)
}

/** Says whether the remote has the plan's work as it is now, in no pull request that is known to be closed. */
export function isPublished(plan: Plan): boolean {
  return isCurrent(plan) && !isClosed(plan)
}

/** Work that is proposed on a forge reaches its target there. */
export function refuseMergeOfPublished(plan: Plan): void {
  const { branch, target = '' } = standingPublication(plan) ?? {}
  if (branch && !isClosed(plan))
    throw refusalFor({ code: 'merge-published', params: { task: plan.id, branch, target } })
}

/** Gives the works that a new pull request would bring, without those that an earlier one has brought as they are. */
export function outgoingWorks(plan: Plan): Work[] {
  const hasArrived = ({ arrivals, checkout }: Work): boolean =>
    arrivals !== undefined && arrivals.at(-1)?.saved === checkout?.saved
  return piecesOf(plan).flatMap(({ work, base, saved }) => (base === saved || hasArrived(work) ? [] : work))
}

/** Gives the ids of the plans whose published commits are still needed. */
export function unmergedPublications({ plans }: Records): string[] {
  return plans.filter(plan => plan.publication && !mergedAs(plan)).map(({ id }) => id)
}

export function deliveryOf(plan: Plan): DeliveryKind {
  return standingPublication(plan) ? 'pull_request' : (plan.deliver ?? 'merge')
}

/** Gives what the hooks have said against the work as it is now. */
export function objectionsTo(plan: Plan): Doubt[] {
  const objection = plan.publication?.objection
  return objection?.offered === offeredCommit(plan) ? [...objection.doubts] : []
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
  /** The revision takes back the work that had this message. */
  readonly reverts?: string
  /** The revision changes a work that the branch has, and so may hold the resolution of a conflict. */
  readonly amends?: boolean
}

const subjectOf = (message: string): string => message.split('\n')[0] ?? ''

export function revisionsSince({ works }: Edition, plan: Plan): Revision[] {
  const present = piecesOf(plan)
  const isGone = ({ id }: Work): boolean => !present.some(({ work }) => work.id === id)
  const removals = works.toReversed().flatMap(({ id, base, saved }) => {
    const work = plan.works.find(each => each.id === id)
    if (!work || !isGone(work)) return []
    const reverts = messageOf(work)
    return { base: saved, saved: base, message: wordingsOfRevert(reverts)[0], reverts }
  })
  const changes = present.map(({ work, base, saved }) => {
    const [earlier, now] = [works.find(({ id }) => id === work.id), work.checkout?.saved]
    return {
      base,
      saved,
      ...(earlier && now && { base: earlier.saved, saved: now, amends: true }),
      message: messageOf(work),
    }
  })
  return [...removals, ...changes].filter(({ base, saved }) => base !== saved)
}

/** Gives `words` the conventional type of a task's message, such as `feat`, if that has one. */
function typedLike(message: string, words: string): string[] {
  const [prefix] = /^\w+(?:\([^)\n]*\))?(?=!?: )/.exec(message) ?? []
  return prefix ? [`${prefix}: ${words}`] : []
}

/** Gives the messages that a reversal can have. The first, which the person is shown, is in the style of the reverted one. */
export function wordingsOfRevert(reverted: string): [string, ...string[]] {
  const subject = subjectOf(reverted)
  const [type, scope = '', words = subject] = /^\w+(\(.*?\))?!?: (.*)/.exec(subject) ?? []
  const [plain, conventional] = [`Revert "${subject}"`, `revert${scope}: ${words}`]
  return type ? [conventional, plain, ...typedLike(reverted, `revert ${words}`)] : [plain, conventional]
}

/** Gives the messages that a commit can have which takes the target in. The first is in the style of the tasks'. */
export function wordingsOfMerge(plan: Plan, { target, branch }: Standing): [string, ...string[]] {
  const typed = piecesOf(plan).flatMap(({ work }) => typedLike(messageOf(work), `merge ${target}`))
  const [plain, conventional] = [`Merge branch '${target}' into ${branch}`, `chore: merge ${target}`]
  return typed.length > 0 ? [conventional, plain, ...typed.slice(0, 1)] : [plain, conventional]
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
  const standing = { isCurrent: isCurrent(plan), isClosed: isClosed(plan), isMerged: commit !== undefined }
  return { remote, branch, link, isOpened, unopened, ...standing }
}
