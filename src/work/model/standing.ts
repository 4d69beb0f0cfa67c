/** Says where a plan stands, and what its queue has to do next. All of it is read from the ledger. */
import type { Changes } from '../../ledger/checkout.ts'
import { isPlan, isSealed, type Plan, resultOf, tipOf, type Work } from '../../ledger/plan.ts'
import {
  awaitsOldFailure,
  checkDue,
  hasStarted,
  isCompleted,
  isGivenUp,
  isOpen,
  reasonOfTask,
  statusOfTask,
  type Task,
} from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import type { CheckVerdict, TaskStatus } from '../../protocol/views.ts'
import { isOutworded } from './messages.ts'
import { isOverruled } from './old-failure.ts'
import { isDiscarded, knownDoubts, placeOf, type Records, reviewedBy } from './places.ts'
import { awaitsProof } from './proving.ts'
import { coverageOf, doubtsOfReviewer, isLoneAtRest, reviewersOf, type ReviewStep, reviewStep } from './reviewing.ts'

export function tasksOf({ tasks }: Pick<Records, 'tasks'>, { id, isLone }: Pick<Plan, 'id' | 'isLone'>): Task[] {
  return tasks.filter(task => (isLone ? task.work : task.plan?.id) === id)
}

export function tasksAndReviewersOf(data: Pick<Records, 'tasks'>, plan: Pick<Plan, 'id' | 'isLone'>): Task[] {
  return [...tasksOf(data, plan), ...reviewersOf(data, plan)]
}

export function hasLanded({ landed }: Plan, { id }: Task | Work): boolean {
  return landed.some(({ task }) => task === id)
}

export function landedTasks(data: Records, plan: Plan): Task[] {
  return tasksOf(data, plan).filter(task => hasLanded(plan, task))
}

/** Says whether a plan's task builds on one whose work is not on the plan's branch now. */
export function awaitsLanding(data: Records, task: Task): boolean {
  const plan = placeOf(data, task)?.plan
  return (
    !!plan && !plan.isLone && tasksOf(data, plan).some(each => task.after.includes(each.id) && !hasLanded(plan, each))
  )
}

/** The finished works that can land now, in the order of the plan. */
export function waitingToLand(data: Records, plan: Plan): Work[] {
  const tasks = tasksOf(data, plan)
  const canLand = (task: Task): boolean => tasks.every(each => !task.after.includes(each.id) || hasLanded(plan, each))
  const waiting = tasks.filter(task => isCompleted(task) && !hasLanded(plan, task) && canLand(task))
  return plan.works.filter(({ id }) => waiting.some(task => task.work === id))
}

/** Says whether a task of this plan has completed, and its proof has not ended. */
export function isBeingProved(plan: Plan, task: Task): boolean {
  const isOpenPlan = !plan.isLone && plan.state.kind === 'open'
  return isOpenPlan && plan.works.some(work => work.id === task.work && awaitsProof(task, work))
}

export function beingProved(data: Records, plan: Plan): Task[] {
  if (plan.isLone || plan.state.kind !== 'open') return []
  return tasksOf(data, plan).filter(task => isBeingProved(plan, task))
}

/**
 * Work lands after its proof, which can send it back, unless another task waits to start from it.
 *
 * Where many tasks add to one file, each resolution would be out of date as soon as another had landed. So a task waits
 * while a worker resolves a conflict in one of its files, and resolved work goes first.
 */
function nextBatch(data: Records, plan: Plan): Work[] {
  const running = new Set(
    tasksOf(data, plan).flatMap(task => (task.state.kind === 'running' && !awaitsOldFailure(task) ? task.work : [])),
  )
  const contested = new Set(
    plan.works.flatMap(({ id, checkout }) => (running.has(id) && checkout?.conflict?.files) || []),
  )
  const isOnTip = ({ checkout }: Work): number =>
    Number(checkout?.conflict !== undefined && checkout.base === tipOf(plan))
  const awaited = tasksOf(data, plan).flatMap(({ state, after }) => (state.kind === 'pending' ? after : []))
  const unproved = beingProved(data, plan).flatMap(({ id }) => (awaited.includes(id) ? [] : id))
  return waitingToLand(data, plan)
    .filter(({ id }) => !unproved.includes(id))
    .filter(({ checkout }) => !checkout?.changes?.names.some(name => contested.has(name)))
    .sort((a, b) => isOnTip(b) - isOnTip(a))
}

/** The tasks that have neither landed nor been given up. */
export function unfinishedOf(data: Records, plan: Plan): Task[] {
  return tasksOf(data, plan).filter(
    task => task.state.kind === 'stopping' || !(hasLanded(plan, task) || isGivenUp(task)),
  )
}

/** Says whether each task of a plan has landed with its proof, or was given up. */
export function hasAllWork(data: Records, plan: Plan): boolean {
  return unfinishedOf(data, plan).length + beingProved(data, plan).length === 0
}

/** Research has its reports as its result, so nobody has to review or merge a plan that has nothing else. */
export function isResearch(data: Records, plan: Plan): boolean {
  const hasCommit = plan.works.some(({ checkout }) => checkout && checkout.saved !== checkout.base)
  return !hasCommit && tasksOf(data, plan).every(({ kind }) => kind === 'research')
}

export function isAbandoned(data: Records, plan: Plan): boolean {
  return !isSealed(plan) && tasksOf(data, plan).every(isGivenUp)
}

type BudgetSpent = Extract<TaskReason, { code: 'budget-spent' }>

/** Gives the reason for which the plan's own budget holds a task up, if it does. */
export function pauseForBudget(data: Records, plan: Plan): BudgetSpent | undefined {
  return tasksAndReviewersOf(data, plan)
    .map(reasonOfTask)
    .filter(why => why?.code === 'budget-spent')
    .find(({ params }) => params.of === plan.id && params.budget === (params.isCost ? plan.costBudget : plan.budget))
}

/** Gives the first task of the plan whose set-up or check cannot run. */
export function hindranceIn(data: Records, plan: Pick<Plan, 'id' | 'isLone'>): Task | undefined {
  return tasksOf(data, plan).find(task => task.hindrance && !awaitsOldFailure(task))
}

/** Gives the first task of the plan whose check fails on its base too. */
export function oldFailureIn(data: Records, plan: Pick<Plan, 'id' | 'isLone'>): Task | undefined {
  return tasksOf(data, plan).find(awaitsOldFailure)
}

/** Says whether a task or a plan waits for somebody to have it tried again. */
export function isHindered(data: Records, subject: Task | Plan): boolean {
  return Boolean(
    isPlan(subject) ? (subject.stuck ?? hindranceIn(data, subject) ?? oldFailureIn(data, subject)) : subject.hindrance,
  )
}

/** Gives the next step of the plan's review. Without one, the review holds nothing up. */
export function reviewStepOf(data: Records, plan: Plan): ReviewStep | undefined {
  if (!plan.reviewer) return undefined
  if (plan.isLone ? plan.works.some(isDiscarded) : isAbandoned(data, plan)) return reviewStep(data, plan, 'gone')
  const isAtRest = plan.isLone ? isLoneAtRest(data, plan) : hasAllWork(data, plan)
  return reviewStep(data, plan, isAtRest ? 'at-rest' : 'moving')
}

/** Says whether the plan's reviewer is reading, or is still going to. */
export function awaitsReviewer(data: Records, plan: Plan): boolean {
  const { reviewer } = plan
  if (!reviewer || reviewer.isSkipped || isSealed(plan) || isAbandoned(data, plan)) return false
  return reviewer.covered !== coverageOf(data, plan) || reviewer.findings.some(({ fate }) => fate === 'sent')
}

/** The person can ask a reviewer about its review until the work is merged or given up, so its checkout stays until then. */
export function mayBeAsked(data: Records, task: Task): boolean {
  const plan = reviewedBy(data, task)
  return plan !== undefined && hasStarted(task) && plan.state.kind !== 'delivered' && !isAbandoned(data, plan)
}

export function unreportedOf(data: Records, plan: Plan): Task[] {
  return tasksOf(data, plan).filter(({ state }) => state.kind === 'ended' && state.isUnreported)
}

export type Due =
  | { readonly kind: 'move-branch' | 'remove-branch' | 'finish' | 'report' | Exclude<ReviewStep, 'await-reviewer'> }
  | { readonly kind: 'fall-back'; readonly task: Task }
  | { readonly kind: 'tell-of-budget'; readonly why: BudgetSpent }
  | { readonly kind: 'land'; readonly batch: readonly Work[] }

/** A lone task's branch is its checkout's to move, and its work lands only when somebody asks for the merge. */
export function dueIn(data: Records, plan: Plan): Due | undefined {
  const task = plan.reviewer && tasksOf(data, plan).find(({ state, fallback }) => fallback && state.kind === 'ended')
  if (task) return { kind: 'fall-back', task }
  const review = reviewStepOf(data, plan)
  if (review && review !== 'await-reviewer') return { kind: review }
  if (plan.isLone && plan.reviewer && !review && unreportedOf(data, plan).length > 0) return { kind: 'report' }
  if (plan.isLone || plan.state.kind === 'delivering') return undefined
  if (isSealed(plan) || isAbandoned(data, plan)) return plan.branchAt ? { kind: 'remove-branch' } : undefined
  if (plan.branchAt !== tipOf(plan)) return { kind: 'move-branch' }
  if (plan.state.kind === 'ready') return undefined
  const [why, batch] = [pauseForBudget(data, plan), nextBatch(data, plan)]
  if (why && plan.toldOfBudget !== why.params.budget) return { kind: 'tell-of-budget', why }
  if (batch.length > 0) return { kind: 'land', batch }
  return !review && hasAllWork(data, plan) ? { kind: 'finish' } : undefined
}

export function checksOf(tasks: readonly Task[]): string[] {
  return [...new Set(tasks.flatMap(task => checkDue(task) ?? []))]
}

/** A plan without a check of its own is held to those of all its tasks. */
export function checksOfWhole(data: Records, plan: Plan): string[] {
  return plan.check === undefined || isResearch(data, plan) ? checksOf(landedTasks(data, plan)) : [plan.check]
}

/** A drop that was never published does not keep a pull request from bringing the work. */
function droppedButMerged(plan: Plan): Doubt[] {
  const target = plan.publication?.target ?? plan.target
  return plan.works
    .filter(work => work.arrivals && plan.state.kind !== 'open' && !hasLanded(plan, work))
    .map(({ id, title }) => ({ code: 'dropped-but-merged', params: { task: id, title, target } }))
}

export function doubtsOf(plan: Plan): Doubt[] {
  if (plan.isLone) return [...plan.works.flatMap(knownDoubts), ...doubtsOfReviewer(plan)]
  const ofWork = (work: Work): Doubt[] =>
    knownDoubts(work)
      .filter(doubt => !isOverruled(doubt, resultOf(plan)?.verdict))
      .map(doubt => ({ code: 'task-in-doubt', params: { task: work.id, title: work.title, doubt } }) as Doubt)
  return [
    ...droppedButMerged(plan),
    ...plan.works.filter(work => hasLanded(plan, work)).flatMap(ofWork),
    ...(resultOf(plan)?.verdict.doubts ?? []).filter(doubt => !isOutworded(doubt, plan.works)),
    // The verdict of a delivered plan has taken in all its doubts.
    ...(plan.state.kind === 'delivered' ? [] : doubtsOfReviewer(plan)),
  ]
}

export function verdictOfPlan(plan: Plan): CheckVerdict | undefined {
  const verdict = resultOf(plan)?.verdict
  if (!verdict) return undefined
  if (verdict.failed) return 'failed'
  return doubtsOf(plan).length > 0 ? 'doubtful' : verdict.passed.length > 0 ? 'passed' : undefined
}

/** An open plan has the status of the task that matters most to the person. */
export function statusOfPlan(data: Records, plan: Plan): TaskStatus {
  if (plan.state.kind === 'delivered') return 'completed'
  if (isAbandoned(data, plan)) return 'cancelled'
  if (plan.state.kind !== 'open') return plan.state.verdict.failed ? 'failed' : 'completed'
  if (plan.isPaused) return 'paused'
  const unfinished = unfinishedOf(data, plan)
  if (plan.stuck || unfinished.some(task => !isOpen(task) && !isGivenUp(task) && !isCompleted(task))) return 'blocked'
  const statuses = [...unfinished, ...reviewersOf(data, plan)].map(statusOfTask)
  return (
    (['blocked', 'interrupted', 'paused'] as const).find(status => statuses.includes(status)) ??
    (pauseForBudget(data, plan) ? 'paused' : 'running')
  )
}

/** Gives the changes of a task or a plan as they are now. Files that were taken in since a plan ended are left out no more. */
export function shownChanges(data: Records, subject: Task | Plan): Changes | undefined {
  if (!isPlan(subject)) return placeOf(data, subject)?.work.checkout?.changes
  const stored = data.plans.find(({ id }) => id === subject.id) ?? subject
  const changes = (resultOf(stored) ?? resultOf(subject))?.changes
  const takenIn = tasksOf(data, subject).flatMap(task => placeOf(data, task)?.work.checkout?.takenIn ?? [])
  return changes && { ...changes, leftOut: changes.leftOut.filter(({ path }) => !takenIn.includes(path)) }
}
