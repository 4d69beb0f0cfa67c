import { join } from 'node:path'
import * as v from 'valibot'
import { isPlan, type Plan } from '../../../ledger/plan.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import { planCard } from '../../../wording/plan-approvals.ts'
import { toModel } from '../../../wording/say.ts'
import { askedOf } from '../../../work/logs/asked.ts'
import { workerPermission } from '../../../work/model/request.ts'
import { tasksOf } from '../../../work/model/standing.ts'
import { type Addition, modelOfSetting } from '../../../work/service.ts'
import { approvalFor, type Defaults, needsApproval, Shown } from '../approval.ts'
import { requireSubject } from '../lookup.ts'
import { modelName, workerModel } from '../models.ts'
import {
  AskedTasks,
  factsOfTasks,
  noteOnDispatch,
  type PlanParts,
  requestsFor,
  requireFit,
  requirePriced,
} from '../plan-tasks.ts'
import { reviewerFor } from '../reviewer.ts'
import { uncommittedIn } from '../workspaces/uncommitted.ts'

const Input = v.strictObject({ plan_id: identifier(), tasks: AskedTasks })
type Input = v.InferOutput<typeof Input>

type Card = Defaults & Pick<Plan, 'reviewer'>

function planNamed(parts: PlanParts, caller: Caller, id: string): Plan {
  const subject = requireSubject(parts, caller, id)
  if (isPlan(subject)) return subject
  const instead = subject.plan ? `Its plan is ${subject.plan.id}.` : 'Give it more work with amend_task.'
  throw new Refusal(`${subject.id} is a task, and only a plan takes tasks. ${instead}`)
}

/** A plan of research alone has had nothing to review, so its first other task brings a reviewer. */
async function cardTermsOf(parts: PlanParts, caller: Caller, plan: Plan, { tasks }: Input): Promise<Card> {
  const { ledger, settings } = parts
  const isResearch = ({ kind }: { kind?: string | undefined }): boolean => kind === 'research'
  const gainsReviewer =
    settings().reviewPlans && tasksOf(ledger.data, plan).every(isResearch) && !tasks.every(isResearch)
  const hasCheck = [plan, ...tasks].some(({ check }) => check !== undefined)
  return {
    model: plan.workers?.model ?? (await workerModel(parts)),
    retryModel: hasCheck ? await modelOfSetting(parts, 'retryModel') : undefined,
    permission: { ...caller.facts.permission },
    reviewer: gainsReviewer ? await reviewerFor(parts, caller, settings().tokenBudget) : undefined,
  }
}

/** With `shown`, the tasks get the models and the permission that their card showed. */
async function prepare(
  parts: PlanParts,
  input: Input,
  caller: Caller,
  shown?: Card,
): Promise<{ plan: Plan; addition: Addition; terms: Card }> {
  const plan = planNamed(parts, caller, input.plan_id)
  requireFit(parts, caller, input.tasks, plan)
  workerPermission(parts.host.permissionPresets(), caller.facts)
  const terms = shown ?? (await cardTermsOf(parts, caller, plan, input))
  const now = { leader: caller.line, createdAt: parts.host.clock.now() }
  const { words, picturesIn } = await askedOf(parts, now, plan.shared?.asked)
  const common = {
    ...terms,
    check: plan.check,
    shared: plan.shared,
    picturesIn,
    cwd: join(plan.repository, plan.folder),
  }
  const addition = { tasks: await requestsFor(parts, input.tasks, common), asked: words, reviewer: terms.reviewer }
  if (plan.costBudget) await requirePriced(parts, addition)
  return { plan, addition, terms }
}

export function addTasksTool(parts: PlanParts): Tool {
  const { host, ledger, work } = parts
  const shown = new Shown<Card>()
  return defineTool({
    name: 'add_tasks',
    description: 'Add tasks to a plan that is not merged. after can name its earlier keys.',
    input: Input,

    async review(input, caller) {
      const { plan, addition, terms } = await prepare(parts, input, caller)
      if (!needsApproval(parts, caller, 'add_tasks')) return undefined
      const reviewer = plan.reviewer?.isSkipped ? undefined : (plan.reviewer ?? addition.reviewer)
      const card = planCard({
        ...plan,
        joins: { id: plan.id, tasks: tasksOf(ledger.data, plan).map(task => ({ ...task, key: task.plan?.key })) },
        workspace: plan.repository,
        deliver: undefined,
        setup: plan.setup?.command,
        included: [],
        uncommitted: await uncommittedIn(host, caller, plan.repository),
        shared: { ...plan.shared, asked: addition.asked },
        ...factsOfTasks(parts, caller, addition, terms),
        reviewer: reviewer && modelName(reviewer.model),
      })
      return approvalFor(parts, caller, 'add_tasks', card, shown.offer(caller, input, terms))
    },

    async run(input, caller) {
      const { plan, addition } = await prepare(parts, input, caller, shown.take(caller, input))
      const ids = await work.addTasks(plan, addition)
      const paused = plan.isPaused ? `${toModel({ code: 'plan-paused' })} ` : ''
      return {
        plan_id: plan.id,
        tasks: addition.tasks.map(({ key }, index) => ({ key, task_id: ids[index] })),
        note: paused + noteOnDispatch(input.tasks, addition.tasks),
      }
    },
  })
}
