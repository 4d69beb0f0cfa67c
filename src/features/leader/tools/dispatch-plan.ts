import * as v from 'valibot'
import type { ModelChoice } from '../../../host/port.ts'
import { branchFor } from '../../../ledger/task.ts'
import { DELIVERIES } from '../../../protocol/publishing.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier, text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import type { Origin } from '../../../checkouts/origin.ts'
import { placeAt } from '../../../work/model/places.ts'
import { nameOfStart, readingAs, Repository } from '../../../disk/git/repository.ts'
import { askedOf } from '../../../work/logs/asked.ts'
import { tasksOf } from '../../../work/model/standing.ts'
import { currentMask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { planCard } from '../../../wording/plan-approvals.ts'
import { approvalFor, type Defaults, needsApproval, Shown } from '../approval.ts'
import { requireExisting } from '../lookup.ts'
import { chooseModel, workerModel } from '../models.ts'
import {
  AskedTasks,
  factsOfTasks,
  MODEL_WISH,
  noteOnDispatch,
  type PlanParts,
  requestsFor,
  requireFit,
  requirePriced,
} from '../plan-tasks.ts'
import { reviewerFor } from '../reviewer.ts'
import { checkCommand, costBudget, reviewSwitch, setupCommand, tokenBudget } from '../terms.ts'
import { uncommittedIn } from '../workspaces/uncommitted.ts'
import { workerPermission } from '../../../work/model/request.ts'
import { modelOfSetting, type PlanRequest } from '../../../work/service.ts'

const CONTEXT_CHARS = 20_000

const Input = v.strictObject({
  title: text(120),
  workspace_id: identifier(),
  context: v.optional(text(CONTEXT_CHARS, 'What every worker needs to know')),
  tasks: AskedTasks,
  check: checkCommand('For the whole, and for each task that has none'),
  base: v.optional(identifier('A local or remote branch to start from. Default: the one checked out')),
  deliver: v.optional(v.pipe(v.picklist(DELIVERIES), v.description('Only if the person says so. It is remembered'))),
  setup: setupCommand('As in dispatch_task'),
  teardown: setupCommand('As in dispatch_task'),
  token_budget: tokenBudget('For all tasks together'),
  cost_budget: costBudget('In US dollars'),
  ...MODEL_WISH,
  review: reviewSwitch('Only if the person asks for a reviewer, or for none'),
})
type Input = v.InferOutput<typeof Input>

/** A plan that names its model in full does not depend on the setting `workerModel`. */
async function modelOfPlan(parts: PlanParts, wish: Input): Promise<ModelChoice> {
  const usual = wish.model ? parts.host.defaultModel() : await workerModel(parts)
  return (await chooseModel(parts.host, wish, usual)) ?? usual
}

type Card = Defaults & Pick<PlanRequest, 'reviewer'> & { readonly origin: Origin }

/** With `shown`, the plan gets the branch, the set-up, the model and the permission that its card showed, whatever has changed since. */
async function prepare(
  parts: PlanParts,
  input: Input,
  caller: Caller,
  shown?: Card,
): Promise<Card & { request: Omit<PlanRequest, 'base'>; workspace: string }> {
  const { host, ledger, settings, work } = parts
  requireFit(parts, caller, input.tasks)
  const { path, title: workspace } = requireExisting(parts, input.workspace_id)
  const around = placeAt(ledger.data, path)
  if (around) throw new Refusal(`That workspace is the worktree of ${around.work.id}. Give the repository's.`)
  const origin =
    shown?.origin ?? (await work.originOf(caller.facts, path, 'Use dispatch_task to work in the folder itself.', input))
  const [mask, { words, picturesIn }] = await Promise.all([
    currentMask(host),
    askedOf(parts, { leader: caller.line, createdAt: host.clock.now() }),
  ])
  const model = shown?.model ?? (await modelOfPlan(parts, input))
  const permission = shown?.permission ?? { ...caller.facts.permission }
  const hasCheck = [input, ...input.tasks].some(({ check }) => check !== undefined)
  const retryModel = shown || !hasCheck ? shown?.retryModel : await modelOfSetting(parts, 'retryModel')
  const shared = { context: input.context && mask(input.context), asked: words || undefined }
  const common = { model, retryModel, permission, shared, picturesIn, cwd: path, check: input.check }
  const tasks = await requestsFor(parts, input.tasks, common)
  const isReviewed = (input.review ?? settings().reviewPlans) && input.tasks.some(({ kind }) => kind !== 'research')
  const reviewer = shown
    ? shown.reviewer
    : isReviewed
      ? await reviewerFor(parts, caller, settings().tokenBudget)
      : undefined
  const { repository, target, baseRemote, setup, teardown } = origin
  const terms = {
    reviewer,
    repository,
    target,
    baseRemote,
    setup,
    teardown,
    folder: origin.folder,
    deliver: origin.deliver,
    check: input.check,
    budget: input.token_budget || undefined,
    costBudget: input.cost_budget || undefined,
    shared,
    workers: { model, permission },
  }
  const request = {
    ...terms,
    title: oneLine(mask(input.title), 120),
    leader: caller.line,
    tasks,
  }
  if (request.costBudget) await requirePriced(parts, request, caller.session.model())
  return { request, origin, workspace, model, retryModel, permission, reviewer }
}

export function dispatchPlanTool(parts: PlanParts): Tool {
  const { host, ledger, work } = parts
  const shown = new Shown<Card>()
  return defineTool({
    name: 'dispatch_plan',
    description:
      "Run 1 to 30 tasks in one git repository, with one approval. Each gets a new session and a checkout, and lands on the plan's branch by itself. One report comes at the end.",
    input: Input,

    async review(input, caller) {
      const { request, workspace, ...terms } = await prepare(parts, input, caller)
      const { origin } = terms
      if (!needsApproval(parts, caller, 'dispatch_plan')) return undefined
      const card = planCard({
        ...request,
        workspace,
        target: nameOfStart(request),
        setup: request.setup?.command,
        url: origin.url,
        included: origin.included,
        leftBehind: origin.leftBehind,
        uncommitted: await uncommittedIn(host, caller, origin.repository),
        ...factsOfTasks(parts, caller, request, terms),
      })
      return approvalFor(parts, caller, 'dispatch_plan', card, shown.offer(caller, input, terms))
    },

    async run(input, caller) {
      const card = shown.take(caller, input)
      const { request, origin } = await prepare(parts, input, caller, card)
      workerPermission(host.permissionPresets(), caller.facts)
      const repository = await Repository.at(host, request.repository, readingAs(caller.facts.permission.sandbox))
      const base = await repository.requireStart(request)
      const remembering = work.remember(origin, input, card?.origin.url)
      const [id] = await Promise.all([work.dispatchPlan({ ...request, base }), remembering])
      return {
        plan_id: id,
        branch: branchFor(id),
        tasks: tasksOf(ledger.data, { id }).map(task => ({ key: task.plan?.key, task_id: task.id })),
        setup: request.setup?.command,
        note: noteOnDispatch(input.tasks, request.tasks),
      }
    },
  })
}
