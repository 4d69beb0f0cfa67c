/** Says what publishing a plan would do. The person's consent is a digest of that. */
import type { Plan } from '../../../ledger/plan.ts'
import type { PublishPreview } from '../../../protocol/publishing.ts'
import { digestOf } from '../../../util/digest.ts'
import { messageOf } from '../../model/messages.ts'
import {
  objectionsTo,
  outgoingWorks,
  revisionsSince,
  type Standing,
  standingPublication,
  wordingsOfMerge,
} from '../../model/publishing.ts'
import { doubtsOf } from '../../model/standing.ts'
import { offeredCommit } from '../../model/transitions.ts'
import type { Sight } from './look.ts'
import type { Route } from './route.ts'

export interface Offer extends Omit<PublishPreview, 'title' | 'body'> {
  /** No pull request is known to be open, so one would be opened. */
  readonly opens: boolean
}

/** Gives the messages of the commits that `append` makes. */
function updateOf(plan: Plan, standing: Standing, sight: Sight | undefined): string[] {
  const revisions = revisionsSince(standing.pushed, plan)
  if (!sight?.lacksBase) return revisions.map(({ message }) => message)
  const own = revisions.filter(({ amends }) => !amends)
  return [...own.map(({ message }) => message), wordingsOfMerge(plan, standing)[0]]
}

/** Without a sight of the remote, the branch is taken to be as the plan left it. */
export function offerOf(plan: Plan, { remote, remotes, address, branch, target }: Route, sight?: Sight): Offer {
  const standing = sight && !sight.head ? undefined : standingPublication(plan)
  const commits = standing ? updateOf(plan, standing, sight) : outgoingWorks(plan).map(messageOf)
  const { theirs = [], head } = sight ?? {}
  const doubts = [...doubtsOf(plan), ...objectionsTo(plan)]
  const facts = { remote, url: address.url, branch, target, commits, theirs, doubts }
  const offer = { ...facts, isUpdate: standing !== undefined, opens: !standing?.isOpened }
  return {
    ...offer,
    remotes,
    shown: digestOf(JSON.stringify([offer, offeredCommit(plan), theirs.length > 0 && head]), 24),
  }
}
