/** The steps from which the rules of a task's life are built. */
import { isDeepStrictEqual } from 'node:util'
import { orderOf, type Task, type TaskState } from '../../ledger/task.ts'
import type { MailKind } from '../../protocol/mail-ids.ts'
import type { Hindrance } from '../../protocol/reasons/tasks.ts'
import type { Effect, TaskLetter } from './observations.ts'

export interface Step {
  /** The very same object comes back where the observation changes nothing. */
  readonly task: Task
  readonly effects: readonly Effect[]
}

/** What the rules of a task need to know of its work. */
export interface Bearing {
  readonly isInPlan: boolean
  /** The branch that the work goes to next has it. */
  readonly hasArrived: boolean
  /** The task is a lone one, and a reviewer reads its work before it is reported. */
  readonly hasReviewer?: boolean
}

export interface Moment extends Bearing {
  readonly now: number
  readonly newMailId: (kind: MailKind) => string
}

export type Ended = Extract<TaskState, { kind: 'ended' }>
export type Outcome = Pick<Ended, 'status' | 'why' | 'lastTurn'>

export function stay(task: Task): Step {
  return { task, effects: [] }
}

export function enter(task: Task, state: TaskState, ...effects: Effect[]): Step {
  return isDeepStrictEqual(state, task.state) ? stay(task) : { task: { ...task, state }, effects }
}

/** Posts a letter to the worker, and records its id, by which the turn that takes it is known as the task's. */
export function brief({ nextModel, ...task }: Task, own: TaskLetter): Step {
  const letter = nextModel ? { ...own, model: nextModel } : own
  return { task: { ...task, briefs: [...task.briefs, letter.id] }, effects: [{ kind: 'post', letter }] }
}

/** A notice says why a task stands still. One that is still undelivered when the task moves on is withdrawn. */
function withdrawNotice({ notice }: Task): Effect[] {
  return notice ? [{ kind: 'recall', ids: [notice] }] : []
}

export function moveTo(task: Task, state: TaskState): Step {
  const step = enter(task, state)
  if (step.task === task || (state.kind === 'blocked' && task.state.kind === 'blocked')) return step
  return { task: { ...step.task, notice: undefined }, effects: withdrawNotice(task) }
}

/** Makes the step that posts a letter to a worker also the one in which its task is running again. */
export function running(sent: Step): Step {
  const moved = moveTo(sent.task, { kind: 'running' })
  return { task: moved.task, effects: [...moved.effects, ...sent.effects] }
}

/** Enters the state, and tells the Leader if that is a change. */
export function standStill(task: Task, state: TaskState, { newMailId }: Moment): Step {
  const step = enter(task, state)
  if (step.task === task) return step
  const id = newMailId('notice')
  return {
    task: { ...step.task, notice: id },
    effects: [...withdrawNotice(task), { kind: 'post', letter: { kind: 'notice', id } }],
  }
}

/** Holds a task up in the state that it has. `isKnown` says that the Leader has heard of such a thing in this plan. */
export function hindered(task: Task, hindrance: Hindrance, isKnown: boolean, { newMailId }: Moment): Step {
  if (task.hindrance) return stay(task)
  const notice = { kind: 'post', letter: { kind: 'hindrance', id: newMailId('notice') } } as const
  return { task: { ...task, hindrance }, effects: isKnown ? [] : [notice] }
}

/** Takes a task out of the open states, with its undelivered briefs and its claims. */
export function close(task: Task, state: Extract<TaskState, { at: number }>, ...effects: Effect[]): Step {
  const order = orderOf(task) ?? (task.state.kind === 'queued' ? task.state.unsent : undefined)
  const unsent = state.lastTurn ? undefined : order
  return {
    task: {
      ...task,
      state: unsent ? { ...state, unsent } : state,
      notice: undefined,
      held: undefined,
      hindrance: undefined,
      isToMend: undefined,
    },
    effects: [
      { kind: 'recall', ids: [...task.briefs, ...(task.notice ? [task.notice] : [])] },
      { kind: 'release', leavesQueues: state.lastTurn !== undefined },
      ...effects,
    ],
  }
}

/**
 * The ending and its report are one step, so a crash can neither lose the report nor double it. A plan's task that
 * completes has no report, since the plan's own sums it up, and neither has a reviewer or a task that is about to fall back.
 */
export function end(before: Task, outcome: Outcome, { now, newMailId, isInPlan, hasReviewer }: Moment): Step {
  const state = { kind: 'ended', ...outcome, at: now } as const
  const isOver = outcome.status === 'completed' || outcome.why?.code === 'leader-gone'
  const task = before.fallback && isOver ? { ...before, fallback: undefined } : before
  if (task.reviews || task.fallback || (outcome.status === 'completed' && isInPlan)) return close(task, state)
  if (outcome.status === 'completed' && hasReviewer) return close(task, { ...state, isUnreported: true })
  const id = newMailId('report')
  const closed = close(task, { ...state, report: { id } }, { kind: 'post', letter: { kind: 'report', id } })
  return outcome.status === 'cancelled'
    ? { ...closed, effects: [{ kind: 'remove-reminders' }, ...closed.effects] }
    : closed
}
