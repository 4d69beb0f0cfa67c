/** Recording a new task, or amending the one that a worker has. */
import { randomBytes, randomUUID } from 'node:crypto'
import type { ClaimParts } from '../claims/parts.ts'
import { isOpen, isUnderWay, type LedgerData, type Task } from '../ledger/schema.ts'
import { Refusal } from '../protocol/refusal.ts'
import type { Caller } from '../sessions/calls.ts'
import { messageOf } from '../util/errors.ts'
import { currentMask } from '../util/mask.ts'
import { TaskTree } from './git/worktree.ts'
import { amendmentMail } from './letters.ts'
import { admit, findTask, sendBrief, senderOf } from './start.ts'
import type { Tracker } from './tracker.ts'

type Parts = Pick<
  ClaimParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'post' | 'claims' | 'queue' | 'claimsRestored'
>

export interface Order extends Pick<Task, 'after' | 'check' | 'worktree' | 'inWorktreeOf'> {
  readonly title: string
  readonly plan: NonNullable<Task['plan']>
  /** `undefined` for a new session. */
  readonly worker: string | undefined
}

/** The task that a brief in `steer` mode would change. */
export function taskToAmend(data: LedgerData, leader: string, worker: string): Task | undefined {
  const open = data.tasks.filter(task => task.worker === worker && isOpen(task))
  const task = open.find(isUnderWay) ?? open.find(each => each.leader === leader)
  if (task && task.leader !== leader) {
    throw new Refusal(
      'That session is on a task of another Leader, which you cannot steer. Use mode "queue" or another session.',
    )
  }
  return task
}

function newTaskId(data: LedgerData): string {
  const id = `T-${randomBytes(3).toString('hex')}`
  return findTask(data, id) ? newTaskId(data) : id
}

async function amend({ host, ledger, post }: Parts, caller: Caller, id: string, brief: string): Promise<void> {
  const leader = senderOf(caller.session.id, caller.facts, await currentMask(host))
  await ledger.update(data => {
    const task = findTask(data, id)
    if (task?.plan) {
      task.plan.brief += `\n\n${brief}`
    } else if (task) {
      const mail = amendmentMail(task, brief, leader)
      task.briefs.push(mail.id)
      post.add(data, mail)
    }
  })
}

/** Refuses to wait for a task that will never be complete. */
export function checkAwaitable({ id, status, worktree }: Task): void {
  if ((status === 'failed' || status === 'cancelled') && !worktree?.merged) {
    throw new Refusal(`after names ${id}, which ended as ${status}. Leave it out, or dispatch that work again first.`)
  }
}

async function add(parts: Parts, caller: Caller, order: Order, worker: string): Promise<string> {
  const { host, ledger, lines, claims } = parts
  const id = newTaskId(ledger.data)
  const recording = ledger.update(data => {
    data.tasks.filter(task => order.after?.includes(task.id)).forEach(checkAwaitable)
    const firstSession = lines.current(worker)
    data.tasks.push({
      ...order,
      id,
      leader: caller.line,
      worker,
      status: 'waiting',
      createdAt: Date.now(),
      briefs: [],
      firstSession,
      cuts: [],
    })
  })
  await Promise.all([recording, admit(parts, id, caller.facts)])
  const task = findTask(ledger.data, id)
  try {
    if (task?.status === 'queued') await sendBrief(parts, task, caller.facts)
  } catch (error) {
    await ledger.update(data => (data.tasks = data.tasks.filter(each => each.id !== id)))
    claims.standing(claim => claim.for === id)
    if (order.worktree) await new TaskTree(host, id, order.worktree).remove().catch(() => {})
    throw new Refusal(`The worker could not be started, and no task was recorded: ${messageOf(error)}`)
  }
  return id
}

export function dispatch(
  parts: Parts,
  tracker: Tracker,
  caller: Caller,
  order: Order,
): Promise<{ id: string; amended: boolean }> {
  // The id of a new session is recorded before the session is made, so that a crash leaves no orphan.
  const worker = order.worker ?? `session-${randomUUID()}`
  return tracker.withWorker(worker, async () => {
    const open = order.plan.mode === 'steer' ? taskToAmend(parts.ledger.data, caller.line, worker) : undefined
    if (!open) return { id: await add(parts, caller, order, worker), amended: false }
    if (order.after || order.check || order.plan.paths) {
      throw new Refusal(
        `A change to ${open.id} cannot set paths, after or check. Leave them out, or cancel it and dispatch anew.`,
      )
    }
    await amend(parts, caller, open.id, order.plan.brief)
    return { id: open.id, amended: true }
  })
}
