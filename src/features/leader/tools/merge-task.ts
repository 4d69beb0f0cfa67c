import * as v from 'valibot'
import { isPlan, type Plan } from '../../../ledger/plan.ts'
import { statusOfTask, type Task } from '../../../ledger/task.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { dataForModel } from '../../../wording/data.ts'
import { mergeCard } from '../../../wording/leader-approvals.ts'
import { toModel } from '../../../wording/say.ts'
import type { Localized } from '../../../wording/voices.ts'
import { writtenMessageOf } from '../../../work/model/messages.ts'
import { checksFor, type Consent, consentTo, type MergeOutcome, planToMerge } from '../../../work/model/merging.ts'
import { placeOf, type Records, subjectToMerge } from '../../../work/model/places.ts'
import { doubtsOf, hasLanded, shownChanges } from '../../../work/model/standing.ts'
import { oldFailureGuidance } from '../../../work/reports/old-failure.ts'
import { refuseMergeOfPublished } from '../../../work/model/publishing.ts'
import { standingProof } from '../../../work/model/proving.ts'
import { resultOfReviewer } from '../../../work/reports/review-result.ts'
import { approvalFor, needsApproval, Shown } from '../approval.ts'
import { requireSubject } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'
import { checkCommand } from '../terms.ts'

const FILES_SHOWN = 50

function resultFor(data: Records, subject: Task | Plan, outcome: MergeOutcome): object {
  const { check } = outcome
  if (outcome.merged) {
    const { checkout, stays } = (isPlan(subject) ? undefined : placeOf(data, subject))?.work ?? {}
    const staying = checkout && `${checkout.path} stays: ${toModel(stays) ?? 'it has newer work'}`
    const leftOut = shownChanges(data, subject)?.leftOut
    return {
      merged: true,
      commit: outcome.commit,
      note: outcome.isEmpty
        ? 'The task has no change that the target lacks in its history, so no commit was made.'
        : undefined,
      worktree: checkout?.files === 'removed' ? 'removed' : staying,
      left_out: leftOut?.length ? leftOut : undefined,
      check,
    }
  }
  const { why, files } = outcome
  const more = files && files.length > FILES_SHOWN ? ` (${files.length - FILES_SHOWN} more files are not listed.)` : ''
  const advice = why.code === 'merge-check-failed' && check?.onBase ? ` ${oldFailureGuidance(subject.id)}` : ''
  const reason = `${toModel(why)}${more} The target branch was not touched.${advice}`
  return { merged: false, reason, files: files?.slice(0, FILES_SHOWN), check }
}

function cardFor(data: Records, subject: Task | Plan, plan: Plan, given: string | undefined): Localized {
  const checks = given === undefined ? checksFor(data, subject) : [given]
  const [{ id, title }, { repository, target, setup, works }] = [subject, plan]
  const facts = { id, title, repository, target, checks, setup: setup?.command, changes: shownChanges(data, subject) }
  const research = data.tasks.flatMap(task => (task.kind === 'research' ? task.id : []))
  const landed = works
    .filter(work => hasLanded(plan, work) && !research.includes(work.id))
    .map(work => ({
      ...work,
      message: writtenMessageOf(work),
      changes: work.checkout?.changes,
      proof: standingProof(work)?.label,
    }))
  const ofPlan = { landed, cancelled: works.filter(work => !hasLanded(plan, work)) }
  return mergeCard({
    ...facts,
    doubts: doubtsOf(plan),
    landsAnyway: plan.landsAnyway && given === undefined,
    review: resultOfReviewer(plan.reviewer),
    ...(isPlan(subject)
      ? ofPlan
      : {
          status: statusOfTask(subject),
          message: works.map(writtenMessageOf)[0],
          proof: works.map(standingProof)[0]?.label,
        }),
  })
}

export function mergeTaskTool(parts: Pick<LeaderParts, 'host' | 'settings' | 'ledger' | 'work'>): Tool {
  const { ledger, work } = parts
  const shown = new Shown<Consent>()
  return defineTool({
    name: 'merge_task',
    description:
      "Merge a finished plan or worktree task into the person's branch. Its check must pass on the merged result.",
    input: v.strictObject({ task_id: identifier(), check: checkCommand('To run in place of its own') }),

    async review(input, caller) {
      const asked = subjectToMerge(ledger.data, requireSubject(parts, caller, input.task_id))
      refuseMergeOfPublished(planToMerge(ledger.data, asked))
      shown.take(caller, input)
      if (!needsApproval(parts, caller, 'merge_task')) return undefined
      // The card must show what would be merged, which includes work that was done after the report.
      const outcome = await work.prepareMerge(asked)
      if (outcome?.merged) return undefined
      if (outcome) throw new Refusal(toModel(outcome.why))
      const subject = requireSubject(parts, caller, asked.id)
      const plan = planToMerge(ledger.data, subject)
      const card = cardFor(ledger.data, subject, plan, input.check)
      return approvalFor(parts, caller, 'merge_task', card, shown.offer(caller, input, consentTo(plan)))
    },

    async run(input, caller, signal) {
      const subject = subjectToMerge(ledger.data, requireSubject(parts, caller, input.task_id))
      const consent = shown.take(caller, input) ?? { kind: 'none' }
      const outcome = await work.merge(subject, { consent, check: input.check, signal })
      return dataForModel({
        ...resultFor(ledger.data, subject, outcome),
        task_id: subject.id,
      })
    },
  })
}
