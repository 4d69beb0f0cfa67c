import * as v from 'valibot'
import { isInPlan, isOpen, reasonOfTask, statusOfTask, type Task } from '../../../ledger/task.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier, text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import { isWider, permissionName } from '../../../sessions/permissions.ts'
import { requireRaise } from '../../../work/logs/budget.ts'
import { statusOfPlan } from '../../../work/model/standing.ts'
import { currentMask } from '../../../util/mask.ts'
import { amendCard } from '../../../wording/plan-approvals.ts'
import { toModel } from '../../../wording/say.ts'
import { amendPlan, amendTask, requireAmendable, requirePlanAmendable, type Terms } from '../amendments.ts'
import { approvalFor } from '../approval.ts'
import { findPlan, ownTasks, requireTask } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'
import { changeSetup } from '../plan-setup.ts'
import { BRIEF_CHARS, checkCommand, earlierTasks, setupCommand, tokenBudget } from '../terms.ts'

type Parts = Parameters<typeof amendTask>[0] & Pick<LeaderParts, 'setups'>

const Input = v.strictObject({
  task_id: identifier(),
  message: v.optional(text(BRIEF_CHARS, 'The answer, or what to do differently')),
  check: checkCommand(),
  after: earlierTasks('Replaces the tasks that it waits for'),
  token_budget: tokenBudget('The new total; 0 is none'),
  setup: setupCommand('For a plan only'),
})
type Input = v.InferOutput<typeof Input>

async function termsOf(parts: Parts, input: Input, caller: Caller, task?: Task): Promise<Terms> {
  const { message, check, after, setup, token_budget: budget } = input
  if (task && setup !== undefined)
    throw new Refusal("Only a plan's setup can be changed. Give its id, or leave setup out.")
  if ([message, check, after, setup, budget].every(each => each === undefined))
    throw new Refusal('Give at least one of message, check, after and token_budget.')
  const byKey = (name: string): Task | undefined =>
    ownTasks(parts, caller).find(({ plan }) => plan && plan.id === task?.plan?.id && plan.key === name)
  const ids = after?.map(name => (byKey(name) ?? requireTask(parts, caller, name)).id)
  const mask = await currentMask(parts.host)
  return { text: message && mask(message), check, after: ids && [...new Set(ids)], budget }
}

export function amendTaskTool(parts: Parts): Tool {
  const { host, ledger, reader, lines, plans } = parts
  return defineTool({
    name: 'amend_task',
    description:
      "Answer, revise or retry a task that is not merged, under the same id. With a plan's id, set its check, setup or budget.",
    input: Input,

    async review(input, caller) {
      const plan = findPlan(parts, caller, input.task_id)
      if (plan) {
        const terms = await termsOf(parts, input, caller)
        requirePlanAmendable(plan, terms)
        requireRaise(parts.tasks, plan.id, terms.budget)
        return approvalFor(
          parts,
          caller,
          'amend_task',
          amendCard({ ...plan, status: statusOfPlan(ledger.data, plan) }, { ...terms, setup: input.setup }),
        )
      }
      const task = requireTask(parts, caller, input.task_id)
      const terms = await termsOf(parts, input, caller, task)
      requireAmendable(parts, task, terms)
      requireRaise(parts.tasks, task.id, terms.budget)
      const worker = task.briefs.length > 0 ? await reader.read(lines.current(task.worker)) : undefined
      const wider = worker && isWider(worker.permission, caller.facts.permission)
      const card = amendCard({ ...task, status: statusOfTask(task) }, terms, {
        reopens: !isOpen(task),
        widerPermission: wider ? permissionName(worker.permission, host.permissionPresets()) : undefined,
      })
      return approvalFor(parts, caller, 'amend_task', card)
    },

    async run(input, caller) {
      const plan = findPlan(parts, caller, input.task_id)
      if (plan) {
        await amendPlan(parts, plan, await termsOf(parts, input, caller))
        if (input.setup !== undefined) await changeSetup(parts, plan.id, input.setup)
        await Promise.all(
          ownTasks(parts, caller)
            .filter(task => task.plan?.id === plan.id)
            .map(task => parts.tracker.refresh(task.worker)),
        )
        return { task_id: plan.id, status: statusOfPlan(ledger.data, plans.get(plan.id)) }
      }
      const asked = requireTask(parts, caller, input.task_id)
      const terms = await termsOf(parts, input, caller, asked)
      const missing = await amendTask(parts, asked, terms)
      const task = requireTask(parts, caller, asked.id)
      const masked = terms.text !== input.message && 'Secrets in the message were replaced by [masked].'
      const follows =
        isOpen(task) && `${isInPlan(task) ? "The plan's" : 'Its'} report will come by itself: do not poll.`
      const note = [toModel(reasonOfTask(task)), masked, missing, follows].filter(Boolean).join(' ')
      return { task_id: task.id, status: statusOfTask(task), note: note || undefined }
    },
  })
}
