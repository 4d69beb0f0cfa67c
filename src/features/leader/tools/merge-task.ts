import * as v from 'valibot'
import { type Plan, tipOf } from '../../../ledger/plan.ts'
import { statusOfTask, type Task } from '../../../ledger/task.ts'
import type { Changes } from '../../../ledger/worktree.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { type Owner, worktreePath } from '../../../work/model/owner.ts'
import { sessionsIn } from '../../../work/workers/occupants.ts'
import { knownDoubts } from '../../../checks/doubts.ts'
import type { Consent } from '../../../work/model/consent.ts'
import type { MergeOutcome } from '../../../work/delivery/mover.ts'
import { mergeable, requireFinished } from '../../../work/model/request.ts'
import { checksOfWhole, doubtsOf, hasLanded, tasksOf } from '../../../work/model/standing.ts'
import { dataForModel } from '../../../wording/data.ts'
import { mergeCard, mergePlanCard } from '../../../wording/leader-approvals.ts'
import { refusalFor, toModel } from '../../../wording/say.ts'
import type { Localized } from '../../../wording/voices.ts'
import { approvalFor, needsApproval, Shown } from '../approval.ts'
import { findPlan, requireTask } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'
import { checkCommand } from '../terms.ts'

type Parts = Pick<LeaderParts, 'host' | 'settings' | 'ledger' | 'checkouts' | 'plans' | 'merger' | 'planMerger'>

interface Question {
  readonly card: Localized
  readonly consent: Consent
}

const FILES_SHOWN = 50

function resultOf(outcome: MergeOutcome, changes: Changes | undefined, owner?: Owner): object {
  const { check } = outcome
  if (outcome.merged) {
    const stays = owner && `${worktreePath(owner)} stays: ${toModel(owner.worktree.stays) ?? 'it has newer work'}`
    return {
      merged: true,
      commit: outcome.commit,
      note: outcome.isEmpty
        ? 'The task has no change that the target lacks in its history, so no commit was made.'
        : undefined,
      worktree: owner?.worktree.removed ? 'removed' : stays,
      left_out: changes?.leftOut.length ? changes.leftOut : undefined,
      check,
    }
  }
  const { why, files } = outcome
  const more = files && files.length > FILES_SHOWN ? ` (${files.length - FILES_SHOWN} more files are not listed.)` : ''
  const reason = `${toModel(why)}${more} The target branch was not touched.`
  return { merged: false, reason, files: files?.slice(0, FILES_SHOWN), check }
}

/** The card must show what would be merged, which includes work that was done after the report. */
async function askAboutTask(parts: Parts, task: Task, owner: Owner, check: string | undefined): Promise<Question> {
  if (sessionsIn(parts, owner).some(each => each.isRunning())) throw refusalFor({ code: 'merge-worktree-in-use' })
  const { worktree } = owner.worktree.removed ? owner : (await parts.checkouts.save(owner.id)).owner
  const doubts = knownDoubts(worktree, task.check?.command)
  const facts = { status: statusOfTask(task), check: check ?? task.check?.command, setup: worktree.setup?.command }
  return {
    card: mergeCard({ ...task, ...worktree, ...facts, doubts }),
    consent: { kind: 'card', commit: worktree.checkout?.saved ?? '', doubts },
  }
}

/** There is no question about a plan that is merged already. */
async function askAboutPlan(parts: Parts, { id }: Plan, check: string | undefined): Promise<Question | undefined> {
  const { ledger, plans, planMerger } = parts
  const outcome = await planMerger.prepare(id)
  if (outcome?.merged) return undefined
  if (outcome) throw new Refusal(toModel(outcome.why))
  const plan = plans.get(id)
  const doubts = doubtsOf(ledger.data, plan)
  const all = tasksOf(ledger.data, plan)
  const card = mergePlanCard({
    ...plan,
    checks: check === undefined ? checksOfWhole(ledger.data, plan) : [check],
    setup: plan.setup?.command,
    changes: plan.ended?.changes,
    doubts,
    landed: all.filter(hasLanded).map(task => ({ ...task, changes: task.worktree.changes })),
    cancelled: all.filter(task => !hasLanded(task)),
  })
  return { card, consent: { kind: 'card', commit: tipOf(plan), doubts } }
}

export function mergeTaskTool(parts: Parts): Tool {
  const { ledger, checkouts, plans, merger, planMerger } = parts
  const shown = new Shown<Consent>()
  return defineTool({
    name: 'merge_task',
    description:
      "Merge a finished plan or worktree task into the person's branch. Its check must pass on the merged result.",
    input: v.strictObject({ task_id: identifier(), check: checkCommand('To run in place of its own') }),

    async review(input, caller) {
      const plan = findPlan(parts, caller, input.task_id)
      const alone = plan ? undefined : mergeable(ledger.data, requireTask(parts, caller, input.task_id))
      if (plan) requireFinished(ledger.data, plan)
      shown.take(caller, input)
      if (!needsApproval(parts, caller, 'merge_task')) return undefined
      const question = alone
        ? await askAboutTask(parts, alone.task, alone.owner, input.check)
        : plan && (await askAboutPlan(parts, plan, input.check))
      return (
        question &&
        approvalFor(parts, caller, 'merge_task', question.card, shown.offer(caller, input, question.consent))
      )
    },

    async run(input, caller, signal) {
      const terms = { consent: shown.take(caller, input) ?? ({ kind: 'none' } as const), check: input.check, signal }
      const plan = findPlan(parts, caller, input.task_id)
      if (plan) {
        requireFinished(ledger.data, plan)
        const outcome = await planMerger.merge(plan.id, terms)
        return dataForModel({ ...resultOf(outcome, plans.find(plan.id)?.ended?.changes), task_id: plan.id })
      }
      const { task, owner } = mergeable(ledger.data, requireTask(parts, caller, input.task_id))
      const outcome = await merger.merge({ task, owner, ...terms })
      const after = checkouts.owner(owner.id)
      return dataForModel({ ...resultOf(outcome, after.worktree.changes, after), task_id: task.id })
    },
  })
}
