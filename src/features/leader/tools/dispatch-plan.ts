import * as v from 'valibot'
import { branchFor } from '../../../ledger/task.ts'
import { DELIVERIES } from '../../../protocol/publishing.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier, text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import type { Origin } from '../../../checkouts/origin.ts'
import { placeAt } from '../../../work/model/places.ts'
import { nameOfStart, readingAs, Repository } from '../../../disk/git/repository.ts'
import { cycleIn } from '../../../work/model/dependents.ts'
import { tasksOf } from '../../../work/model/standing.ts'
import { currentMask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { planCard } from '../../../wording/plan-approvals.ts'
import { approvalFor, type Defaults, Shown } from '../approval.ts'
import { requireExisting, requireRoom, workerPreset } from '../lookup.ts'
import { chooseModel, modelName } from '../models.ts'
import type { LeaderParts } from '../parts.ts'
import { reviewerFor } from '../reviewer.ts'
import {
  BRIEF_CHARS,
  checkCommand,
  commitMessage,
  earlierTasks,
  refuseCheckedResearch,
  reviewSwitch,
  setupCommand,
  taskKind,
  tokenBudget,
} from '../terms.ts'
import { workerPermission } from '../../../work/model/request.ts'
import { modelOfSetting, type PlanRequest } from '../../../work/service.ts'

const MOST_TASKS = 30
const ALL_BRIEFS_CHARS = 200_000

const PlanTask = v.strictObject({
  key: v.pipe(text(40), v.trim(), v.regex(/^\P{Cc}*$/u, 'has a line break or a control character')),
  title: text(120),
  brief: text(BRIEF_CHARS),
  kind: taskKind('change (default) needs a test that fails without it. research has no check and no commit'),
  after: earlierTasks('Keys of the tasks whose work it starts from'),
  check: checkCommand(),
  commit_message: commitMessage("In the repository's style. Default: the worker's"),
  provider: v.optional(identifier()),
  model: v.optional(identifier()),
  reasoning_effort: v.optional(identifier()),
})

const Input = v.strictObject({
  title: text(120),
  workspace_id: identifier(),
  tasks: v.pipe(
    v.array(PlanTask),
    v.minLength(1, 'is empty'),
    v.maxLength(MOST_TASKS, issue => `has ${issue.received} tasks; the limit is ${MOST_TASKS}`),
  ),
  check: checkCommand('For the whole, and for each task that has none'),
  base: v.optional(identifier('A local or remote branch to start from. Default: the one checked out')),
  deliver: v.optional(v.pipe(v.picklist(DELIVERIES), v.description('Only if the person says so. It is remembered'))),
  setup: setupCommand('As in dispatch_task'),
  teardown: setupCommand('As in dispatch_task'),
  token_budget: tokenBudget('For all tasks together'),
  review: reviewSwitch('Only if the person asks for a reviewer, or for none'),
})
type Input = v.InferOutput<typeof Input>

function requireOrder({ tasks }: Input): void {
  const keys = tasks.map(({ key }) => key)
  const repeated = keys.find((key, index) => keys.indexOf(key) !== index)
  if (repeated) throw new Refusal(`Two tasks have the key "${repeated}". Give each task its own.`)
  for (const { key, after = [], ...task } of tasks) {
    refuseCheckedResearch(`"${key}"`, task)
    const unknown = after.find(each => !keys.includes(each))
    if (unknown)
      throw new Refusal(`after of "${key}" names "${unknown}", which is no key. The keys are: ${keys.join(', ')}.`)
  }
  const cycle = cycleIn(new Map(tasks.map(({ key, after = [] }) => [key, after])))
  if (cycle) throw new Refusal(`after has a cycle, so these could never start: ${cycle.join(' after ')}.`)
  const length = tasks.reduce((sum, { brief }) => sum + brief.length, 0)
  if (length > ALL_BRIEFS_CHARS)
    throw new Refusal(`The briefs have ${length} characters together; the limit is ${ALL_BRIEFS_CHARS}.`)
}

type Card = Defaults & Pick<PlanRequest, 'reviewer'> & { readonly origin: Origin }

/** With `shown`, the plan gets the branch, the set-up, the model and the permission that its card showed, whatever has changed since. */
async function prepare(
  parts: Pick<LeaderParts, 'host' | 'settings' | 'ledger' | 'roles' | 'work'>,
  input: Input,
  caller: Caller,
  shown?: Card,
): Promise<Card & { request: Omit<PlanRequest, 'base'>; workspace: string }> {
  const { host, ledger, settings, work } = parts
  requireOrder(input)
  requireRoom(parts, caller, input.tasks.length)
  const { path, title: workspace } = requireExisting(parts, input.workspace_id)
  const around = placeAt(ledger.data, path)
  if (around) throw new Refusal(`That workspace is the worktree of ${around.work.id}. Give the repository's.`)
  const origin =
    shown?.origin ?? (await work.originOf(caller.facts, path, 'Use dispatch_task to work in the folder itself.', input))
  const [mask, preset] = await Promise.all([currentMask(host), workerPreset(parts)])
  const { model = host.defaultModel(), permission = { ...caller.facts.permission } } = shown ?? {}
  const hasCheck = [input, ...input.tasks].some(({ check }) => check !== undefined)
  const retryModel = shown || !hasCheck ? shown?.retryModel : await modelOfSetting(parts, 'retryModel')
  const tasks = input.tasks.map(
    async ({ key, title, brief, kind, after, check = input.check, commit_message, ...wish }) => ({
      key,
      kind: kind === 'change' ? undefined : kind,
      title: oneLine(mask(title), 120),
      commitMessage: commit_message && mask(commit_message),
      order: {
        brief: mask(brief),
        mode: 'queue' as const,
        model: (await chooseModel(host, wish, model)) ?? model,
        create: { cwd: path, preset, permission },
      },
      after: [...new Set(after)],
      check: check === undefined || kind === 'research' ? undefined : { command: check, runs: 0 },
      budget: settings().tokenBudget || undefined,
      retryModel,
    }),
  )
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
  }
  const request = {
    ...terms,
    title: oneLine(mask(input.title), 120),
    leader: caller.line,
    tasks: await Promise.all(tasks),
  }
  return { request, origin, workspace, model, retryModel, permission, reviewer }
}

export function dispatchPlanTool(parts: Pick<LeaderParts, 'host' | 'settings' | 'ledger' | 'roles' | 'work'>): Tool {
  const { host, ledger, settings, work } = parts
  const shown = new Shown<Card>()
  return defineTool({
    name: 'dispatch_plan',
    description:
      "Run 1 to 30 tasks in one git repository, with one approval. Each gets a new session and a checkout, and lands on the plan's branch by itself. One report comes at the end.",
    input: Input,

    async review(input, caller) {
      const { request, workspace, ...terms } = await prepare(parts, input, caller)
      const { origin, model } = terms
      const models = request.tasks.map(({ order }) => modelName(order.model ?? model))
      // The card names the default only if a task runs on it, and then each task that has another model.
      const usual = models.find(name => name === modelName(model)) ?? models[0] ?? ''
      const card = planCard({
        ...request,
        workspace,
        target: nameOfStart(request),
        setup: request.setup?.command,
        url: origin.url,
        included: origin.included,
        leftBehind: origin.leftBehind,
        permission: workerPermission(host.permissionPresets(), caller.facts),
        model: usual,
        retryModel: terms.retryModel && modelName(terms.retryModel),
        reviewer: request.reviewer && modelName(request.reviewer.model),
        maxWorkers: settings().maxWorkers,
        taskBudget: settings().tokenBudget || undefined,
        tasks: request.tasks.map(({ order, check, ...task }, index) => ({
          ...task,
          brief: order.brief,
          check: check?.command,
          model: models[index] === usual ? undefined : models[index],
        })),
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
      const isMasked = request.tasks.some(({ order }, index) => order.brief !== input.tasks[index]?.brief)
      return {
        plan_id: id,
        branch: branchFor(id),
        tasks: tasksOf(ledger.data, { id }).map(task => ({ key: task.plan?.key, task_id: task.id })),
        setup: request.setup?.command,
        note: `${isMasked ? 'Secrets in the briefs were replaced by [masked]. ' : ''}You will hear when a decision is needed, and at the end: do not poll.`,
      }
    },
  })
}
