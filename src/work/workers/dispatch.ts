/** Records a new task, or amends the one that a worker has. */
import { randomUUID } from 'node:crypto'
import { isGivenUp, isOpen, isUnderWay, type Order, type Task } from '../../ledger/task.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { Caller } from '../../sessions/calls.ts'
import { messageOf } from '../../util/errors.ts'
import { type AdmissionParts, admit } from './admission.ts'
import { advance } from './advance.ts'
import { newId } from '../model/ids.ts'
import { startTask } from './start.ts'
import type { Tracker } from './tracker.ts'

export interface TaskRequest extends Pick<Task, 'title' | 'after' | 'check' | 'budget' | 'worktree' | 'inWorktreeOf'> {
  readonly order: Order
  /** The worker is left out where a new session is to do the task. */
  readonly worker: string | undefined
}

/** The task that a brief in `steer` mode would change. */
export function taskToAmend(all: readonly Task[], leader: string, worker: string): Task | undefined {
  const open = all.filter(task => task.worker === worker && isOpen(task))
  const task = open.find(isUnderWay) ?? open.find(each => each.leader === leader)
  if (task && task.leader !== leader) {
    throw new Refusal(
      'That session is on a task of another Leader, which you cannot steer. Use mode "queue" or another session.',
    )
  }
  return task
}

/** Refuses to wait for a task that nobody is going to complete. A failed task can still be put right. */
export function checkAwaitable(task: Task): void {
  if (isGivenUp(task) && !task.worktree?.merged) {
    throw new Refusal(
      `after names ${task.id}, which ended as cancelled. Leave it out, or take that up again with amend_task first.`,
    )
  }
}

export function newTask(
  { host, lines }: Pick<AdmissionParts, 'host' | 'lines'>,
  names: Pick<Task, 'id' | 'leader' | 'worker'>,
  { order, ...terms }: Omit<TaskRequest, 'worker'>,
): Task {
  return {
    ...terms,
    ...names,
    firstSession: lines.current(names.worker),
    createdAt: host.clock.now(),
    state: { kind: 'pending', order },
    briefs: [],
    interruptedAfter: [],
  }
}

async function add(parts: AdmissionParts, caller: Caller, terms: TaskRequest, worker: string): Promise<string> {
  const { tasks } = parts
  tasks.all.filter(task => terms.after.includes(task.id)).forEach(checkAwaitable)
  const id = newId('T', new Set(tasks.all.map(each => each.id)))
  const recording = tasks.add(newTask(parts, { id, leader: caller.line, worker }, terms))
  await Promise.all([recording, admit(parts, id, caller.facts)])
  // A set-up can take minutes, so the tracker makes a checkout after the call has returned.
  if (terms.worktree ?? terms.inWorktreeOf) return id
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

export function dispatch(
  parts: AdmissionParts,
  tracker: Tracker,
  caller: Caller,
  request: TaskRequest,
): Promise<{ id: string; amended: boolean }> {
  const { order, after, check } = request
  // The id of a new session is recorded before the session is made, so that a crash leaves no orphan.
  const worker = request.worker ?? `session-${randomUUID()}`
  return tracker.withWorker(worker, async () => {
    const open = order.mode === 'steer' ? taskToAmend(parts.tasks.all, caller.line, worker) : undefined
    if (!open) return { id: await add(parts, caller, request, worker), amended: false }
    if (after.length > 0 || check || order.paths) {
      throw new Refusal(`A change to ${open.id} cannot set paths, after or check. Leave them out, or use amend_task.`)
    }
    await advance(parts, open.id, () => ({ kind: 'amended', text: order.brief }))
    return { id: open.id, amended: true }
  })
}
