/** Turns the tasks of `dispatch_plan` and `add_tasks` into requests, and into the facts of their card. */
import * as v from 'valibot'
import type { ModelChoice } from '../../host/port.ts'
import type { Plan } from '../../ledger/plan.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { identifier, text } from '../../runtime/tools/input.ts'
import type { Caller } from '../../sessions/calls.ts'
import { currentMask } from '../../util/mask.ts'
import { oneLine } from '../../util/text.ts'
import type { PlanFacts } from '../../wording/plan-approvals.ts'
import type { Asked } from '../../work/logs/asked.ts'
import { requirePrices } from '../../work/logs/prices.ts'
import { nameOfPicture } from '../../work/model/pictures.ts'
import { MOST_OPEN_TASKS, requireJoinable, workerPermission } from '../../work/model/request.ts'
import type { Addition, PlanTask } from '../../work/service.ts'
import type { Defaults } from './approval.ts'
import { requireRoom, workerPreset } from './lookup.ts'
import { chooseModel, modelName } from './models.ts'
import type { LeaderParts } from './parts.ts'
import { BRIEF_CHARS, checkCommand, commitMessage, earlierTasks, refuseCheckedResearch, taskKind } from './terms.ts'

export type PlanParts = Pick<LeaderParts, 'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'roles' | 'work'>

const ALL_BRIEFS_CHARS = 200_000

export const MODEL_WISH = {
  provider: v.optional(identifier()),
  model: v.optional(identifier()),
  reasoning_effort: v.optional(identifier()),
}

const AskedTask = v.strictObject({
  key: v.pipe(text(40), v.trim(), v.regex(/^\P{Cc}*$/u, 'has a line break or a control character')),
  title: text(120),
  brief: text(BRIEF_CHARS),
  kind: taskKind(),
  after: earlierTasks('Keys'),
  check: checkCommand(),
  commit_message: commitMessage(),
  ...MODEL_WISH,
})
type Given = v.InferOutput<typeof AskedTask>
type AskedTask = Partial<Given> & Pick<Given, 'key' | 'title' | 'brief'>

export const AskedTasks = v.pipe(
  v.array(AskedTask),
  v.minLength(1, 'is empty'),
  v.maxLength(MOST_OPEN_TASKS, issue => `has ${issue.received} tasks; the limit is ${MOST_OPEN_TASKS}`),
)

/** `plan` is the one that the tasks are to join, unless they make a new one. */
export function requireFit(parts: PlanParts, caller: Caller, tasks: readonly AskedTask[], plan?: Plan): void {
  for (const task of tasks) refuseCheckedResearch(`"${task.key}"`, task)
  requireJoinable(parts.ledger.data, plan, tasks)
  const length = tasks.reduce((sum, { brief }) => sum + brief.length, 0)
  if (length > ALL_BRIEFS_CHARS)
    throw new Refusal(`The briefs have ${length} characters together; the limit is ${ALL_BRIEFS_CHARS}.`)
  requireRoom(parts, caller, tasks.length)
}

export interface Common extends Defaults, Pick<Plan, 'check' | 'shared'> {
  /** This is the workers' folder in the person's checkout. */
  readonly cwd: string
  readonly picturesIn?: Asked['picturesIn']
}

export async function requestsFor(parts: PlanParts, tasks: readonly AskedTask[], common: Common): Promise<PlanTask[]> {
  const { host, settings } = parts
  const { model, retryModel, permission, cwd } = common
  const [mask, preset] = await Promise.all([currentMask(host), workerPreset(parts)])
  const requests = tasks.map(async ({ key, title, brief, kind, after = [], check = common.check, ...rest }) => ({
    key,
    kind: kind === 'change' ? undefined : kind,
    title: oneLine(mask(title), 120),
    commitMessage: rest.commit_message && mask(rest.commit_message),
    order: {
      brief: mask(brief),
      mode: 'queue' as const,
      model: (await chooseModel(host, rest, model)) ?? model,
      create: { cwd, preset, permission },
    },
    after: [...new Set(after)],
    check: check === undefined || kind === 'research' ? undefined : { command: check, runs: 0 },
    budget: settings().tokenBudget || undefined,
    retryModel,
    pictures: common.picturesIn?.(`${brief}\n${common.shared?.context ?? ''}`),
  }))
  return Promise.all(requests)
}

/** A budget in money covers the tasks, the reviewer and the Leader, whose model is `ofLeader`. */
export function requirePriced(
  { host }: PlanParts,
  { tasks, reviewer }: Addition,
  ofLeader?: ModelChoice,
): Promise<void> {
  const ofTasks = tasks.flatMap(({ order, retryModel }) => [order.model, retryModel])
  return requirePrices([...ofTasks, reviewer?.model, ofLeader], host.clock.now())
}

type TaskFacts = Pick<PlanFacts, 'tasks' | 'model' | 'retryModel' | 'permission' | 'maxWorkers' | 'taskBudget'>

export function factsOfTasks(
  { host, settings }: PlanParts,
  caller: Caller,
  { tasks, reviewer }: Addition,
  { model, retryModel }: Defaults,
): TaskFacts & { readonly reviewer: string | undefined } {
  const models = tasks.map(({ order }) => modelName(order.model ?? model))
  // The card names the default only if a task runs on it, and then each task that has another model.
  const usual = models.find(name => name === modelName(model)) ?? models[0] ?? ''
  return {
    permission: workerPermission(host.permissionPresets(), caller.facts),
    model: usual,
    retryModel: retryModel && modelName(retryModel),
    reviewer: reviewer && modelName(reviewer.model),
    maxWorkers: settings().maxWorkers,
    taskBudget: settings().tokenBudget || undefined,
    tasks: tasks.map(({ order, check, pictures, ...task }, index) => ({
      ...task,
      brief: order.brief,
      check: check?.command,
      model: models[index] === usual ? undefined : models[index],
      pictures: pictures?.map(nameOfPicture),
    })),
  }
}

export function noteOnDispatch(asked: readonly AskedTask[], requests: readonly PlanTask[]): string {
  const isMasked = requests.some(({ order }, index) => order.brief !== asked[index]?.brief)
  return `${isMasked ? 'Secrets in the briefs were replaced by [masked]. ' : ''}You will hear when a decision is needed, and at the end: do not poll.`
}
