/** The tool, the command and the page share these when they merge. */
import type { Changes } from '../../ledger/checkout.ts'
import { isPlan, mergedAs, type Plan, resultOf } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import { type MergeOutcome, type MergeTerms, planToMerge } from '../../work/model/merging.ts'
import { placeOf, type Records } from '../../work/model/places.ts'
import { mergedMail } from '../../work/reports/letters.ts'
import { tellLeader } from './board/notices.ts'
import type { LeaderParts } from './parts.ts'

/** Gives the changes of a task or a plan as they are now. Files that were taken in since a plan ended are left out no more. */
export function shownChanges(
  data: Records,
  subject: Task | Plan,
  takenIn: readonly string[] = [],
): Changes | undefined {
  if (!isPlan(subject)) return placeOf(data, subject)?.work.checkout?.changes
  const changes = resultOf(data.plans.find(({ id }) => id === subject.id) ?? subject)?.changes
  return changes && { ...changes, leftOut: changes.leftOut.filter(({ path }) => !takenIn.includes(path)) }
}

/** The Leader hears of a merge that the person has made. */
export async function mergeForPerson(
  parts: Pick<LeaderParts, 'host' | 'ledger' | 'post' | 'work'>,
  subject: Task | Plan,
  terms: MergeTerms,
): Promise<MergeOutcome & { target: string }> {
  const before = planToMerge(parts.ledger.data, subject)
  const outcome = await parts.work.merge(subject, terms)
  if (outcome.merged && outcome.commit !== mergedAs(before))
    await tellLeader(parts, mergedMail(subject, before.target, outcome.commit))
  return { ...outcome, target: before.target }
}
