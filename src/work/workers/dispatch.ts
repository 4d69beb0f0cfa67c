/** Records a new task or a new plan, or amends the task that a worker has. The tracker takes it from there. */
import { randomUUID } from 'node:crypto'
import type { Write } from '../../ledger/ledger.ts'
import type { Plan, Work } from '../../ledger/plan.ts'
import type { Order, Task } from '../../ledger/task.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { Caller } from '../../sessions/calls.ts'
import { messageOf } from '../../util/errors.ts'
import { requireAwaitable, requireJoinable, taskToAmend } from '../model/request.ts'
import { tasksOf } from '../model/standing.ts'
import { lonePlan } from '../model/transitions.ts'
import type { Using } from '../parts.ts'
import { type AdmissionParts, admit } from './admission.ts'
import { startTask } from './start.ts'
import { randomHex } from '../../util/text.ts'

type Parts = AdmissionParts & Using<'reader' | 'activity' | 'ownership' | 'plans' | 'tracker'>

type Terms = Pick<Task, 'title' | 'kind' | 'after' | 'check' | 'budget' | 'retryModel' | 'pictures'> & {
  readonly order: Order
  readonly commitMessage?: string | undefined
}
type Start = Pick<Plan, 'repository' | 'target' | 'baseRemote' | 'base' | 'folder' | 'setup' | 'teardown' | 'reviewer'>

export interface TaskRequest extends Terms, Pick<Task, 'work'> {
  /** The worker is left out where a new session is to do the task. */
  readonly worker: string | undefined
  /** The task gets a worktree of its own, which starts from here. */
  readonly start: Start | undefined
}

export interface PlanRequest
  extends Start, Pick<Plan, 'title' | 'leader' | 'deliver' | 'check' | 'budget' | 'costBudget' | 'shared' | 'workers'> {
  readonly tasks: readonly PlanTask[]
}

/** The `after` of a plan's task has keys. */
export type PlanTask = Terms & { readonly key: string }

export interface Addition extends Pick<Plan, 'reviewer'> {
  readonly tasks: readonly PlanTask[]
  /** These words of the person's replace those that the plan shares. */
  readonly asked?: string | undefined
}

/** The id of a new session is recorded before the session is made, so that a crash leaves no orphan. */
const newSession = (): string => `session-${randomUUID()}`

/** Gives an id for a task or a plan that is not in `taken`, and adds it there. */
function newId(letter: 'T' | 'P', taken: Set<string>): string {
  const id = `${letter}-${randomHex(3)}`
  if (taken.has(id)) return newId(letter, taken)
  taken.add(id)
  return id
}

function takenIds({ ledger: { data } }: Parts): Set<string> {
  return new Set([...data.tasks, ...data.plans].map(({ id }) => id))
}

function newTask(
  { host, lines }: Parts,
  names: Pick<Task, 'id' | 'leader' | 'worker' | 'work' | 'plan' | 'reviews'>,
  terms: Terms,
): Task {
  const { order, title, after, check, budget, retryModel } = terms
  const [firstSession, createdAt] = [lines.current(names.worker), host.clock.now()]
  const state = { kind: 'pending', order } as const
  return {
    ...names,
    title,
    kind: terms.kind,
    pictures: terms.pictures,
    after,
    check,
    budget,
    retryModel,
    firstSession,
    createdAt,
    state,
    briefs: [],
    interruptedAfter: [],
  }
}

function newWork({ id, title }: Task, leader?: string): Work {
  return { id, title, state: { kind: 'working' }, ...(leader && { messages: { leader } }) }
}

async function add(parts: Parts, caller: Caller, request: TaskRequest, worker: string): Promise<string> {
  const { ledger, tasks, plans } = parts
  requireAwaitable(ledger.data, request.after)
  const [id, { start, commitMessage: message }] = [newId('T', takenIds(parts)), request]
  const task = newTask(parts, { id, leader: caller.line, worker, work: start ? id : request.work }, request)
  const recording = ledger.update(write => {
    if (start)
      plans.add(
        write,
        lonePlan({ ...start, isLone: true, leader: task.leader, createdAt: task.createdAt }, newWork(task, message)),
      )
    tasks.add(write, [task])
    if (message && !start && task.work) {
      const event = { kind: 'worded', by: 'leader', message } as const
      plans.tellIn(write, plans.place(task.work).plan.id, { kind: 'about-work', work: task.work, event })
    }
  })
  await Promise.all([recording, admit(parts, id, caller.facts)])
  // A set-up can take minutes, so the tracker makes a checkout after the call has returned.
  if (task.work) return id
  try {
    await startTask(parts, id, caller.facts)
  } catch (error) {
    await tasks.remove(id)
    const { claims } = await parts.ownership
    claims.release(claims.all().filter(claim => claim.for === id))
    throw new Refusal(`The worker could not be started, and no task was recorded: ${messageOf(error)}`)
  }
  return id
}

export function dispatchTask(
  parts: Parts,
  caller: Caller,
  request: TaskRequest,
): Promise<{ id: string; amended: boolean }> {
  const { order, after, check, worker = newSession() } = request
  return parts.tracker.withWorker(worker, async () => {
    const open = order.mode === 'steer' ? taskToAmend(parts.tasks.all, caller.line, worker) : undefined
    if (!open) return { id: await add(parts, caller, request, worker), amended: false }
    if (after.length > 0 || check || order.paths || request.commitMessage) {
      throw new Refusal(
        `A change to ${open.id} cannot set paths, after, check or commit_message. Leave them out, or use amend_task.`,
      )
    }
    await parts.advance(open.id, () => ({ kind: 'amended', text: order.brief, pictures: request.pictures }))
    return { id: open.id, amended: true }
  })
}

/** Call this inside the write that begins the plan's reading. The reviewer's checkout is that of a lone plan of its own. */
export function addReviewer(parts: Parts, write: Write, plan: Plan, terms: Terms): void {
  const id = newId('T', takenIds(parts))
  const task = newTask(parts, { id, work: id, reviews: plan.id, leader: plan.leader, worker: newSession() }, terms)
  parts.plans.add(write, lonePlan({ ...plan, reviewer: undefined, createdAt: task.createdAt }, newWork(task)))
  parts.tasks.add(write, [task])
}

/** Gives the records of tasks that join a plan, and of their works. */
function membersOf(
  parts: Parts,
  { id, leader }: Pick<Plan, 'id' | 'leader'>,
  asked: readonly PlanTask[],
  taken: Set<string>,
): { made: Task[]; works: Work[] } {
  const ids = new Map([
    ...tasksOf(parts.ledger.data, { id }).map(task => [task.plan?.key, task.id] as const),
    ...asked.map(({ key }) => [key, newId('T', taken)] as const),
  ])
  const made = asked.map(({ key, after, ...request }) => {
    const own = ids.get(key) ?? ''
    const names = { id: own, work: own, plan: { id, key }, leader, worker: newSession() }
    return newTask(parts, names, { ...request, after: [...new Set(after.map(each => ids.get(each) ?? each))] })
  })
  return { made, works: made.map((task, index) => newWork(task, asked[index]?.commitMessage)) }
}

/** The plan and all its tasks are one write. */
export async function dispatchPlan(parts: Parts, { tasks: asked, ...terms }: PlanRequest): Promise<string> {
  const { host, ledger, activity, tasks, plans } = parts
  const taken = takenIds(parts)
  const id = newId('P', taken)
  const { made, works } = membersOf(parts, { ...terms, id }, asked, taken)
  await ledger.update(write => {
    plans.add(write, { ...terms, id, createdAt: host.clock.now(), state: { kind: 'open' }, works, landed: [] })
    tasks.add(write, made)
  })
  for (const { worker } of made) activity.touch(worker)
  return id
}

/** The tasks and the plan's opening again are one write. */
export async function addTasks(parts: Parts, id: string, { tasks: asked, ...terms }: Addition): Promise<string[]> {
  const { ledger, activity, tasks, plans } = parts
  const added = await ledger.update(write => {
    const plan = plans.get(id)
    requireJoinable(ledger.data, plan, asked)
    const { made, works } = membersOf(parts, plan, asked, takenIds(parts))
    plans.tellIn(write, id, { kind: 'works-added', works, ...terms })
    tasks.add(write, made)
    return made
  })
  for (const { worker } of added) activity.touch(worker)
  return added.map(task => task.id)
}
