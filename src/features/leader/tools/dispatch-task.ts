import { existsSync } from 'node:fs'
import * as v from 'valibot'
import { nameOf as pathName, parseArea } from '../../../disk/area.ts'
import { nameOfStart } from '../../../disk/git/repository.ts'
import type { ModelChoice } from '../../../host/port.ts'
import { isOpen, type Order, reasonOfTask, statusOfTask } from '../../../ledger/task.ts'
import type { Reviewer } from '../../../ledger/reviewer.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier, pathList, text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import type { Facts } from '../../../sessions/log/facts.ts'
import { isWider, permissionName } from '../../../sessions/permissions.ts'
import type { Origin } from '../../../checkouts/origin.ts'
import { askedOf } from '../../../work/logs/asked.ts'
import { nameOfPicture } from '../../../work/model/pictures.ts'
import { isInPlan, placeAt, type Records } from '../../../work/model/places.ts'
import { uncommittedIn } from '../workspaces/uncommitted.ts'
import { currentMask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { dispatchCard } from '../../../wording/leader-approvals.ts'
import { toModel } from '../../../wording/say.ts'
import { approvalFor, type Defaults, needsApproval, Shown } from '../approval.ts'
import { originOfTask } from '../isolation.ts'
import { requireExisting, requireRoom, requireSession, requireTask, workerPreset, workspaceOf } from '../lookup.ts'
import { awaitsModel, chooseModel, modelName, workerModel } from '../models.ts'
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
import { requireAwaitable, taskToAmend, workerPermission } from '../../../work/model/request.ts'
import { modelOfSetting, type TaskRequest } from '../../../work/service.ts'

type Parts = Pick<
  LeaderParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'roles' | 'lines' | 'directory' | 'post' | 'work'
>

const Input = v.strictObject({
  title: text(120, 'At most 120 characters'),
  brief: text(BRIEF_CHARS),
  kind: taskKind(),
  session_id: v.optional(identifier('An existing session to do it')),
  workspace_id: v.optional(identifier('Or a workspace, for a new session')),
  mode: v.optional(
    v.pipe(
      v.picklist(['queue', 'steer']),
      v.description('steer: at the next step, as a change to its open task if it has one'),
    ),
    'queue',
  ),
  provider: v.optional(identifier()),
  model: v.optional(identifier('From list_models; usually left out')),
  reasoning_effort: v.optional(identifier()),
  paths: v.optional(pathList('Files, folders or globs to claim for it')),
  after: earlierTasks('Ids of tasks that must be complete, and merged, first'),
  check: checkCommand('A shell command that must exit 0 when the worker ends'),
  isolation: v.optional(
    v.pipe(v.picklist(['shared', 'worktree']), v.description('worktree: a checkout of its own, until merge_task')),
    'shared',
  ),
  base: v.optional(identifier('As in dispatch_plan')),
  commit_message: commitMessage('For a worktree'),
  setup: setupCommand("Makes a worktree ready. Default: the survey's. Empty for none"),
  teardown: setupCommand('Runs before a worktree goes'),
  review: reviewSwitch('A reviewer reads the worktree first'),
  token_budget: tokenBudget('It pauses after this many tokens'),
})
type Input = v.InferOutput<typeof Input>

interface Target {
  /** An existing worker. */
  readonly facts?: Facts
  readonly line?: string
  readonly create?: Order['create']
  readonly cwd: string
  readonly workspace: string
  readonly busy: boolean
}

async function targetOf(parts: Parts, input: Input, caller: Caller): Promise<Target> {
  const { host, ledger, lines, roles } = parts
  if (input.workspace_id && !input.session_id) {
    const { title, path } = requireExisting(parts, input.workspace_id)
    return { create: { cwd: path, preset: await workerPreset(parts) }, cwd: path, workspace: title, busy: false }
  }
  if (!input.session_id || input.workspace_id) {
    throw new Refusal('Give exactly one of session_id (an existing session) and workspace_id (a new session there).')
  }
  const id = lines.forward(input.session_id)
  const facts = await requireSession(parts, id)
  const line = lines.of(id)
  if (line === caller.line)
    throw new Refusal('That is your own session. Choose a worker, or give workspace_id for a new one.')
  if (roles.isLeader(facts))
    throw new Refusal('That session is another Leader, and a Leader takes no tasks. Choose a worker.')
  if (host.isArchived(id))
    throw new Refusal('That session is archived. Choose another, or give workspace_id for a new one.')
  const busy = host.live(id)?.isRunning() || ledger.data.tasks.some(task => task.worker === line && isOpen(task))
  const { cwd = '' } = facts.header
  // A worktree that is gone is made again.
  if (!existsSync(cwd) && !placeAt(ledger.data, cwd))
    throw new Refusal(`That session's folder, ${cwd}, no longer exists. Give workspace_id for a new session.`)
  return { facts, line, cwd, workspace: workspaceOf(parts, facts)?.title ?? cwd, busy }
}

/** The request's terms beyond its brief. All is checked here, before anything is made. */
function termsOf(
  parts: Parts,
  input: Input,
  caller: Caller,
  target: Target,
): Pick<TaskRequest, 'kind' | 'after' | 'check' | 'budget' | 'work'> & Pick<Order, 'paths'> {
  if (input.paths && !parts.settings().peers) {
    throw new Refusal('paths needs the peers feature, which is off, so nothing could be claimed. Leave paths out.')
  }
  refuseCheckedResearch('The task', input)
  const paths = input.paths?.map(path => parseArea(path, target.cwd))
  const after = [...new Set(input.after?.map(id => requireTask(parts, caller, id).id))]
  requireAwaitable(parts.ledger.data, after)
  return {
    // Nobody else works in a worktree, and its task claims nothing in the main checkout.
    paths: input.isolation === 'worktree' ? undefined : paths,
    kind: input.kind === 'change' ? undefined : input.kind,
    after,
    check: input.check === undefined ? undefined : { command: input.check, runs: 0 },
    budget: (input.token_budget ?? parts.settings().tokenBudget) || undefined,
    work: placeAt(parts.ledger.data, target.cwd)?.work.id,
  }
}

/** Gives the plan, not merged yet, to which one of these tasks belongs. */
function planAwaitedBy(data: Records, after: readonly string[]): string | undefined {
  return data.tasks.find(task => after.includes(task.id) && isInPlan(data, task))?.plan?.id
}

type Card = Defaults & { readonly origin: Origin | undefined; readonly reviewer: Reviewer | undefined }

/** With `shown`, the task gets the branch, the set-up, the model and the permission that its card showed, whatever has changed since. */
async function prepare(
  parts: Parts,
  input: Input,
  caller: Caller,
  shown?: Card,
): Promise<{ request: TaskRequest; target: Target; chosen: ModelChoice | undefined; card: Card }> {
  const { host, ledger } = parts
  requireRoom(parts, caller, 1)
  const mask = await currentMask(host)
  const target = await targetOf(parts, input, caller)
  const usual = shown?.model ?? (target.create && !input.model ? await workerModel(parts) : host.defaultModel())
  const present = target.facts?.model ?? usual
  const chosen = await chooseModel(host, input, present)
  if (chosen && target.busy) {
    throw new Refusal(
      "A busy session's model cannot be changed. Leave out provider, model and reasoning_effort, or wait until it is idle.",
    )
  }
  const { paths, ...terms } = termsOf(parts, input, caller, target)
  const origin = shown?.origin ?? (await originOfTask(parts, caller.facts, input, target.cwd))
  const reviewer = shown?.reviewer ?? (input.review ? await reviewerFor(parts, caller, terms.budget ?? 0) : undefined)
  // A session with a model of its own keeps that until the person picks another there. Any other follows DSH's default.
  const isSettled = target.facts?.model !== undefined && !awaitsModel(ledger.data.tasks, target.line)
  const model = chosen ?? (isSettled ? undefined : present)
  const permission = shown?.permission ?? { ...caller.facts.permission }
  const retryModel = shown ? shown.retryModel : terms.check && (await modelOfSetting(parts, 'retryModel'))
  const { picturesIn } = await askedOf(parts, { leader: caller.line, createdAt: host.clock.now() })
  const create = target.create && { ...target.create, permission }
  const order = { brief: mask(input.brief), mode: input.mode, model, create, paths }
  return {
    request: {
      title: oneLine(mask(input.title), 120),
      order,
      commitMessage: input.commit_message && mask(input.commit_message),
      worker: target.line,
      start: origin && { ...origin, reviewer },
      retryModel,
      pictures: picturesIn(input.brief),
      ...terms,
    },
    target,
    chosen,
    card: { model: present, retryModel, permission, origin, reviewer },
  }
}

export function dispatchTaskTool(parts: Parts): Tool {
  const { host, ledger, lines, post, work } = parts
  const shown = new Shown<Card>()
  return defineTool({
    name: 'dispatch_task',
    description: 'Give one task to a worker session. Its report comes by itself.',
    input: Input,

    async review(input, caller) {
      const { request, target, card: terms } = await prepare(parts, input, caller)
      const { model: present, origin } = terms
      const { facts, line, workspace, busy } = target
      if (!facts) workerPermission(host.permissionPresets(), caller.facts)
      if (!needsApproval(parts, caller, 'dispatch_task')) return undefined
      const steer = input.mode === 'steer'
      const nameOf = ({ permission }: Facts): string => permissionName(permission, host.permissionPresets())
      const mask = await currentMask(host)
      const card = dispatchCard({
        title: request.title,
        brief: request.order.brief,
        workspace,
        session: facts && mask(facts.title ?? facts.header.id),
        busy,
        steer,
        amends: steer && line ? taskToAmend(ledger.data.tasks, caller.line, line)?.id : undefined,
        paths: request.order.paths?.map(area => pathName(area, target.cwd)),
        after: request.after.length > 0 ? request.after : undefined,
        check: request.check?.command,
        branch: origin && nameOfStart(origin),
        commitMessage: request.commitMessage,
        setup: origin?.setup?.command,
        teardown: origin?.teardown,
        budget: request.budget,
        kind: request.kind,
        reviewer: terms.reviewer && modelName(terms.reviewer.model),
        included: origin?.included,
        leftBehind: origin?.leftBehind,
        uncommitted: origin && (await uncommittedIn(host, caller, origin.repository)),
        pictures: request.pictures?.map(nameOfPicture),
        besidePlan: planAwaitedBy(ledger.data, request.after),
        model: modelName(request.order.model ?? present),
        retryModel: terms.retryModel && modelName(terms.retryModel),
        permission: facts ? nameOf(facts) : workerPermission(host.permissionPresets(), caller.facts),
        widerThan: facts && isWider(facts.permission, caller.facts.permission) ? nameOf(caller.facts) : undefined,
      })
      return approvalFor(parts, caller, 'dispatch_task', card, shown.offer(caller, input, terms))
    },

    async run(input, caller) {
      const { request, target, chosen, card } = await prepare(parts, input, caller, shown.take(caller, input))
      const { model: present, origin } = card
      const remembering = origin && work.remember(origin, input)
      const [{ id, amended }] = await Promise.all([work.dispatchTask(caller, request), remembering])
      const task = requireTask(parts, caller, id)
      const brief = post.find(task.briefs.at(-1) ?? '')
      const hold = brief && target.facts && post.holdOn(brief, target.facts)
      const masked = request.order.brief === input.brief ? undefined : 'Secrets in the brief were replaced by [masked].'
      const followsShared = origin && task.after.some(each => !requireTask(parts, caller, each).work)
      const unseen = followsShared && 'Its worktree will lack what the earlier tasks leave uncommitted.'
      const beside = planAwaitedBy(ledger.data, task.after)
      const apart =
        beside && `It does not join plan ${beside}, and starts only once that is merged. add_tasks adds to a plan.`
      return {
        task_id: id,
        session_id: lines.current(task.worker),
        status: statusOfTask(task),
        created_session: target.create !== undefined,
        amended: amended || undefined,
        workspace: target.workspace,
        setup: origin?.setup?.command,
        model: chosen && modelName(chosen),
        previous_model: chosen && target.facts && modelName(present),
        note: [
          toModel(hold ?? reasonOfTask(task)),
          masked,
          unseen,
          apart,
          'The report will come by itself: do not poll.',
        ]
          .filter(Boolean)
          .join(' '),
      }
    },
  })
}
