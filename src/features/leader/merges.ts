/** The tool, the command and the page share these when they merge. */
import { mergedAs, type Plan } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import { type MergeOutcome, type MergeTerms, planToMerge } from '../../work/model/merging.ts'
import { type OldFailure, oldFailuresAmong } from '../../work/model/old-failure.ts'
import { doubtsOf } from '../../work/model/standing.ts'
import { mergedMail } from '../../work/reports/letters.ts'
import { tellLeader } from './board/notices.ts'
import type { LeaderParts } from './parts.ts'

/** The Leader hears of a merge that the person has made. */
export async function mergeForPerson(
  parts: Pick<LeaderParts, 'host' | 'ledger' | 'post' | 'work'>,
  subject: Task | Plan,
  terms: MergeTerms,
): Promise<MergeOutcome & { target: string; oldFailures: OldFailure[] }> {
  const before = planToMerge(parts.ledger.data, subject)
  const outcome = await parts.work.merge(subject, terms)
  if (outcome.merged && outcome.commit !== mergedAs(before))
    await tellLeader(parts, mergedMail(subject, before.target, outcome.commit))
  const after = parts.ledger.data.plans.find(({ id }) => id === before.id) ?? before
  return { ...outcome, target: before.target, oldFailures: oldFailuresAmong(doubtsOf(after)) }
}
