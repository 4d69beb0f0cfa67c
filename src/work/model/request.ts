/** The tests that a dispatch, a cancel or a discard must pass. A tool makes them before its card, and again as it runs. */
import { isPlan, isSealed, type Plan } from '../../ledger/plan.ts'
import { hasStarted, isGivenUp, isOpen, isUnderWay, reasonOfTask, type Task } from '../../ledger/task.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { inheritedPreset, narrowerOf } from '../../sessions/permissions.ts'
import { refusalFor } from '../../wording/say.ts'
import { mayBeGivenUp } from './after-end.ts'
import { cycleIn, dependentsOf } from './dependents.ts'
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
  // Dropping a task would not take out of the target what a merged pull request has brought.
  const hasArrived = !plan?.isLone && place?.work.arrivals !== undefined
  if (hasArrived || (plan && isSealed(plan))) throw refusalFor({ code: 'discard-merged', params: { task: subject.id } })
  const builtOn = (task: Task): Task[] =>
    dependentsOf(data, task).filter(each => isInPlan(data, each) && hasStarted(each))
  const all = isPlan(subject)
    ? tasksOf(data, subject)
    : [...new Set([subject, ...(place ? presentRoundsOf(data, place.work) : []), ...builtOn(subject)])]
  const discarded = all.filter(task => reasonOfTask(task)?.code !== 'discarded')
  const waiting = new Set(discarded.flatMap(task => dependentsOf(data, task)))
  return { discarded, cancelled: [...waiting].filter(task => !all.includes(task)) }
}

export const MOST_OPEN_TASKS = 30

/** Throws unless these tasks can join the plan, or make a new one. `after` has keys, or the ids of the plan's tasks. */
export function requireJoinable(
  data: Records,
  plan: Plan | undefined,
  tasks: readonly { readonly key: string; readonly after?: readonly string[] | undefined }[],
): void {
  if (plan && isSealed(plan)) throw refusalFor({ code: 'add-to-merged', params: { plan: plan.id } })
  const earlier = plan ? tasksOf(data, plan) : []
  const open = earlier.filter(isOpen).length
  if (open + tasks.length > MOST_OPEN_TASKS)
    throw refusalFor({ code: 'plan-full', params: { open, limit: MOST_OPEN_TASKS } })
  const keys = [...earlier.map(task => task.plan?.key), ...tasks.map(({ key }) => key)]
  const repeated = keys.find((key, index) => keys.indexOf(key) !== index)
  const holder = earlier.find(task => task.plan?.key === repeated)
  if (holder)
    throw new Refusal(
      `${holder.id} has the key "${repeated}" already. Give another, or change that task with amend_task.`,
    )
  if (repeated) throw new Refusal(`Two tasks have the key "${repeated}". Give each task its own.`)
  for (const { key, after = [] } of tasks) {
    const unknown = after.find(each => !keys.includes(each) && !earlier.some(({ id }) => id === each))
    if (unknown)
      throw new Refusal(`after of "${key}" names "${unknown}", which is no key. The keys are: ${keys.join(', ')}.`)
    const awaited = earlier.filter(task => after.includes(task.id) || after.includes(task.plan?.key ?? ''))
    requireAwaitable(
      data,
      awaited.map(({ id }) => id),
    )
  }
  const cycle = cycleIn(new Map(tasks.map(({ key, after = [] }) => [key, after])))
  if (cycle) throw new Refusal(`after has a cycle, so these could never start: ${cycle.join(' after ')}.`)
}
