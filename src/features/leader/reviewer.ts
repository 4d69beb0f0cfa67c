/** Turns a dispatch's `review` into the terms of its reviewer. */
import type { Reviewer } from '../../ledger/reviewer.ts'
import type { Caller } from '../../sessions/calls.ts'
import { newReviewer } from '../../work/model/reviewing.ts'
import { modelOfSetting } from '../../work/service.ts'
import { workerPreset } from './lookup.ts'
import type { LeaderParts } from './parts.ts'

/** The reviewer runs on the Leader's model, unless the person has set another. A budget of 0 is none. */
export async function reviewerFor(
  parts: Pick<LeaderParts, 'host' | 'settings' | 'roles'>,
  { session, facts }: Caller,
  budget: number,
): Promise<Reviewer> {
  const [chosen, preset] = await Promise.all([modelOfSetting(parts, 'reviewerModel'), workerPreset(parts)])
  const model = chosen ?? session.model()
  return newReviewer({ model, preset, permission: { ...facts.permission }, budget: budget || undefined })
}
