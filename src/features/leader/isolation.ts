/** This file turns a dispatch's `isolation` and `setup` into the terms of a worktree. */
import type { LedgerData } from '../../ledger/schema.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { Origin } from '../../checkouts/origin.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { isDiscarded, placeAt, reviewerAt } from '../../work/model/places.ts'
import { refuseReviewer } from '../../work/model/request.ts'
import type { LeaderParts } from './parts.ts'

interface Asked {
  readonly isolation: 'shared' | 'worktree'
  readonly setup?: string | undefined
  readonly teardown?: string | undefined
  readonly base?: string | undefined
  readonly commit_message?: string | undefined
  readonly review?: boolean | undefined
  readonly session_id?: string | undefined
}

function requireFitting(
  data: LedgerData,
  { isolation, setup, teardown, review, base, commit_message, session_id }: Asked,
  folder: string,
): void {
  const { plan, work: around } = placeAt(data, folder) ?? {}
  const reviewer = reviewerAt(data, folder)
  if (reviewer) refuseReviewer(reviewer)
  if (around && !plan?.isLone)
    throw new Refusal(
      `That is the checkout of ${around.id}, which belongs to a plan. Give it more work with amend_task.`,
    )
  if (around && isDiscarded(around))
    throw new Refusal(`That is the checkout of ${around.id}, which was discarded. amend_task brings it back.`)
  if (isolation === 'shared') {
    const name = setup
      ? 'setup'
      : teardown
        ? 'teardown'
        : base
          ? 'base'
          : commit_message && !around
            ? 'commit_message'
            : review && 'review'
    if (name) throw new Refusal(`${name} is for a new worktree. Give isolation "worktree", or leave ${name} out.`)
    return
  }
  if (session_id) throw new Refusal('A worktree gets a new session: give workspace_id in place of session_id.')
  if (!around) return
  throw new Refusal(
    `That workspace is the worktree of ${around.id}. Leave isolation out to work in it, or give the repository's.`,
  )
}

/** Returns nothing for a task in a shared checkout. Otherwise the origin has the set-up that the task is to get. */
export async function originOfTask(
  { ledger, work }: Pick<LeaderParts, 'ledger' | 'work'>,
  leader: Facts,
  asked: Asked,
  folder: string,
): Promise<Origin | undefined> {
  requireFitting(ledger.data, asked, folder)
  if (asked.isolation === 'shared') return undefined
  return work.originOf(leader, folder, 'Leave isolation out to work in the folder itself.', asked)
}
