import { existsSync } from 'node:fs'
import * as v from 'valibot'
import { nameOf as pathName, parseArea } from '../../../disk/area.ts'
import type { ModelChoice } from '../../../host/port.ts'
import { isOpen, type Order, reasonOfTask, statusOfTask } from '../../../ledger/task.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier, pathList, text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import type { Facts } from '../../../sessions/log/facts.ts'
import { isWider, permissionName } from '../../../sessions/permissions.ts'
import type { ApprovedSetups } from '../../../tasks/checkouts/approved-setups.ts'
import type { Origin } from '../../../tasks/checkouts/origin.ts'
import { checkAwaitable, dispatch, type TaskRequest, taskToAmend } from '../../../tasks/dispatch.ts'
import { ownerAt, ownerOf } from '../../../tasks/checkouts/owner.ts'
import type { TaskParts } from '../../../tasks/parts.ts'
import { workerPermission } from '../../../tasks/start.ts'
import type { Tracker } from '../../../tasks/tracker.ts'
import { currentMask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { dispatchCard } from '../../../wording/leader-approvals.ts'
import { toModel } from '../../../wording/say.ts'
import { approvalFor } from '../approval.ts'
import { originOfTask } from '../isolation.ts'
import { ownTasks, requireSession, requireTask, requireWorkspace, workspaceOf } from '../lookup.ts'
import { chooseModel, modelName } from '../models.ts'

type Parts = Pick<
  TaskParts,
  | 'host'
  | 'settings'
  | 'ledger'
  | 'reader'
  | 'roles'
  | 'lines'
  | 'directory'
  | 'activity'
  | 'post'
  | 'ownership'
  | 'tasks'
>

const OPEN_TASKS_LIMIT = 100

const Input = v.strictObject({
  title: text(120, 'At most 120 characters'),
  brief: text(60_000, 'Goal, scope, deliverable and acceptance. A new session knows nothing else'),
  session_id: v.optional(identifier('An existing session to do it')),
  workspace_id: v.optional(identifier('Or a workspace, by id or title, in which to start a new session')),
  mode: v.optional(
    v.pipe(
      v.picklist(['queue', 'steer']),
      v.description(
        'queue: after what the session is doing. steer: at its next step, as a change to its open task if it has one',
      ),
    ),
    'queue',
  ),
  provider: v.optional(identifier()),
  model: v.optional(identifier("From list_models. Leave it out for the session's own or the default")),
  reasoning_effort: v.optional(identifier()),
  paths: v.optional(
    pathList('Files, folders or globs that it will change, claimed for it. It waits while another session holds them'),
  ),
  after: v.optional(
    v.pipe(
      v.array(identifier()),
      v.maxLength(20, 'has more than 20 tasks'),
      v.description('Ids of tasks that must be complete, and merged, first. It gets their reports'),
    ),
  ),
  check: v.optional(
    text(2000, 'A shell command that the plugin runs when the worker ends. The task completes only on exit 0'),
  ),
  isolation: v.optional(
    v.pipe(
      v.picklist(['shared', 'worktree']),
      v.description(
        'worktree: a new session in its own git worktree, from the last commit. Bring it back with merge_task',
      ),
    ),
    'shared',
  ),
  setup: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(2000, 'is over 2000 characters long'),
      v.trim(),
      v.description("Makes a worktree ready. Default: the last one given, else the lockfile's install. Empty for none"),
    ),
  ),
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

async function workerPreset({ host, roles, settings }: Parts): Promise<string> {
  const chosen = settings().workerPreset
  if (!chosen) return roles.isLeaderPreset(host.defaultPreset()) ? 'standard' : host.defaultPreset()
  const usable = (await host.presetIds()).filter(id => !roles.isLeaderPreset(id))
  if (usable.includes(chosen)) return chosen
  throw new Refusal(
    `The setting workerPreset is "${chosen}", which a worker cannot have. The person must set it to one of: ${usable.join(', ')}.`,
  )
}

async function targetOf(parts: Parts, input: Input, caller: Caller): Promise<Target> {
  const { host, ledger, lines, roles } = parts
  if (input.workspace_id && !input.session_id) {
    const { title, path } = requireWorkspace(parts, input.workspace_id)
    if (!existsSync(path) && !ownerAt(ledger.data, path))
      throw new Refusal(`The folder of workspace "${title}", ${path}, no longer exists.`)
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
  if (!existsSync(cwd) && !ownerAt(ledger.data, cwd))
    throw new Refusal(`That session's folder, ${cwd}, no longer exists. Give workspace_id for a new session.`)
  return { facts, line, cwd, workspace: workspaceOf(parts, facts)?.title ?? cwd, busy }
}

/** The request's terms beyond its brief. All is checked here, before anything is made. */
function termsOf(
  parts: Parts,
  input: Input,
  caller: Caller,
  target: Target,
): Pick<TaskRequest, 'after' | 'check' | 'inWorktreeOf'> & Pick<Order, 'paths'> {
  if (input.paths && !parts.settings().peers) {
    throw new Refusal('paths needs the peers feature, which is off, so nothing could be claimed. Leave paths out.')
  }
  const paths = input.paths?.map(path => parseArea(path, target.cwd))
  const awaited = (input.after ?? []).map(id => requireTask(parts, caller, id))
  awaited.forEach(checkAwaitable)
  return {
    // Nobody else works in a worktree, and its task claims nothing in the main checkout.
    paths: input.isolation === 'worktree' ? undefined : paths,
    after: [...new Set(awaited.map(task => task.id))],
    check: input.check === undefined ? undefined : { command: input.check, runs: 0 },
    inWorktreeOf: ownerAt(parts.ledger.data, target.cwd)?.id,
  }
}

/** With `shown`, the task gets the branch and the set-up that its card showed, whatever has changed since. */
async function prepare(
  parts: Parts,
  setups: ApprovedSetups,
  input: Input,
  caller: Caller,
  shown?: Origin,
): Promise<{ request: TaskRequest; target: Target; present: ModelChoice; origin: Origin | undefined }> {
  const { host } = parts
  if (ownTasks(parts, caller).filter(isOpen).length >= OPEN_TASKS_LIMIT) {
    throw new Refusal(`You have ${OPEN_TASKS_LIMIT} open tasks, which is the limit. Wait for reports, or cancel some.`)
  }
  const mask = await currentMask(host)
  const target = await targetOf(parts, input, caller)
  const present = target.facts?.model ?? host.defaultModel()
  const model = await chooseModel(host, input, present)
  if (model && target.busy) {
    throw new Refusal(
      "A busy session's model cannot be changed. Leave out provider, model and reasoning_effort, or wait until it is idle.",
    )
  }
  const { paths, ...terms } = termsOf(parts, input, caller, target)
  const origin = shown ?? (await originOfTask(parts, setups, input, target.cwd))
  const worktree = origin?.worktree
  const order = { brief: mask(input.brief), mode: input.mode, model, create: target.create, paths }
  return {
    request: { title: oneLine(mask(input.title), 120), order, worker: target.line, worktree, ...terms },
    target,
    present,
    origin,
  }
}

export function dispatchTaskTool(parts: Parts, tracker: Tracker, setups: ApprovedSetups): Tool {
  const { host, ledger, lines, post } = parts
  /** The origin that the card showed, for each call that the person has just approved. */
  const approved = new Map<string, Origin | undefined>()
  const keyOf = (input: Input, { line }: Caller): string => JSON.stringify([line, input])
  return defineTool({
    name: 'dispatch_task',
    description: 'Give a task to a worker session. Its report comes to you by itself when the worker has finished.',
    input: Input,

    async review(input, caller) {
      const { request, target, present, origin } = await prepare(parts, setups, input, caller)
      const { facts, line, workspace, busy } = target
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
        branch: request.worktree?.target,
        setup: request.worktree?.setup?.command,
        included: origin?.included,
        model: modelName(request.order.model ?? present),
        permission: facts ? nameOf(facts) : workerPermission(parts, caller.facts),
        widerThan: facts && isWider(facts.permission, caller.facts.permission) ? nameOf(caller.facts) : undefined,
      })
      approved.delete(keyOf(input, caller))
      const remember = (): undefined => void approved.set(keyOf(input, caller), origin)
      return approvalFor(parts, caller, 'dispatch_task', card, remember)
    },

    async run(input, caller) {
      const shown = approved.get(keyOf(input, caller))
      approved.delete(keyOf(input, caller))
      const { request, target, present, origin } = await prepare(parts, setups, input, caller, shown)
      const setup = request.worktree?.setup
      const remembering = origin && input.setup !== undefined && setups.record(origin, setup)
      const [{ id, amended }] = await Promise.all([dispatch(parts, tracker, caller, request), remembering])
      const task = requireTask(parts, caller, id)
      const brief = post.find(task.briefs.at(-1) ?? '')
      const hold = brief && target.facts && post.holdOn(brief, target.facts)
      const masked = request.order.brief === input.brief ? undefined : 'Secrets in the brief were replaced by [masked].'
      const followsShared =
        task.worktree && task.after.some(each => !ownerOf(ledger.data, requireTask(parts, caller, each)))
      const unseen = followsShared && 'Its worktree will lack what the earlier tasks leave uncommitted.'
      return {
        task_id: id,
        session_id: lines.current(task.worker),
        status: statusOfTask(task),
        created_session: target.create !== undefined,
        amended: amended || undefined,
        workspace: target.workspace,
        setup: setup?.command,
        model: request.order.model && modelName(request.order.model),
        previous_model: request.order.model && target.facts && modelName(present),
        note: [toModel(hold ?? reasonOfTask(task)), masked, unseen, 'The report will come by itself: do not poll.']
          .filter(Boolean)
          .join(' '),
      }
    },
  })
}
