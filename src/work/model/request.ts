/** The tests that a dispatch, a cancel or a discard must pass. A tool makes them before its card, and again as it runs. */
import { isPlan, isSealed, type Plan } from '../../ledger/plan.ts'
import { hasStarted, isGivenUp, isOpen, isUnderWay, reasonOfTask, type Task } from '../../ledger/task.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { inheritedPreset, narrowerOf } from '../../sessions/permissions.ts'
import { refusalFor } from '../../wording/say.ts'
import { mayBeGivenUp } from './after-end.ts'
import { dependentsOf } from './dependents.ts'
import { arrivedAs, isInPlan, placeOf, presentRoundsOf, type Records } from './places.ts'
import { tasksOf } from './standing.ts'
import type { Bearing } from './steps.ts'

export function bearingOf(data: Records, task: Task): Bearing {
  if (task.reviews) return { isInPlan: true, hasArrived: true }
  const place = placeOf(data, task)
  const hasArrived = place !== undefined && arrivedAs(place) !== undefined
  return { isInPlan: isInPlan(data, task), hasArrived, hasReviewer: Boolean(place?.plan.isLone && place.plan.reviewer) }
}

export function refuseReviewer(subject: Task | Plan): void {
  if (isPlan(subject) || !subject.reviews) return
  throw refusalFor({ code: 'is-reviewer', params: { task: subject.id, plan: subject.reviews } })
}

/** The person can have widened the Leader's permission since they approved the task. */
export function workerPermission(
  presets: Parameters<typeof inheritedPreset>[1],
  leader: Facts,
  approved?: Facts['permission'],
): string {
  const preset = inheritedPreset(narrowerOf(leader.permission, approved), presets)
  if (!preset) throw refusalFor({ code: 'no-preset-for-worker' })
  return preset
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
export function requireAwaitable(data: Records, ids: readonly string[]): void {
  data.tasks.filter(task => ids.includes(task.id)).forEach(refuseReviewer)
  const lost = data.tasks.find(task => ids.includes(task.id) && isGivenUp(task) && !bearingOf(data, task).hasArrived)
  if (!lost) return
  throw new Refusal(
    `after names ${lost.id}, which ended as cancelled. Leave it out, or take that up again with amend_task first.`,
  )
}

export function mayBeCancelled(data: Records, task: Task): boolean {
  return isOpen(task) || mayBeGivenUp(task, bearingOf(data, task))
}

export interface Discard {
  /** The work of these tasks goes. The list is empty where all of it is discarded already. */
  readonly discarded: readonly Task[]
  /** These tasks have not started, and wait for one of those. */
  readonly cancelled: readonly Task[]
}

/** A task takes every round of its work with it, and in a plan all that built on it. Delivered work is refused. */
export function discardOf(data: Records, subject: Task | Plan): Discard {
  refuseReviewer(subject)
  const place = isPlan(subject) ? undefined : placeOf(data, subject)
  const plan = isPlan(subject) ? subject : place?.plan
  if (plan && isSealed(plan)) throw refusalFor({ code: 'discard-merged', params: { task: subject.id } })
  const builtOn = (task: Task): Task[] =>
    dependentsOf(data, task).filter(each => isInPlan(data, each) && hasStarted(each))
  const all = isPlan(subject)
    ? tasksOf(data, subject)
    : [...new Set([subject, ...(place ? presentRoundsOf(data, place.work) : []), ...builtOn(subject)])]
  const discarded = all.filter(task => reasonOfTask(task)?.code !== 'discarded')
  const waiting = new Set(discarded.flatMap(task => dependentsOf(data, task)))
  return { discarded, cancelled: [...waiting].filter(task => !all.includes(task)) }
}
