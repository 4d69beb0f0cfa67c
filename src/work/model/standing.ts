/** Says where a plan stands. All of it is read from the ledger. */
import { type Plan, tipOf } from '../../ledger/plan.ts'
import type { LedgerData } from '../../ledger/schema.ts'
import { checkDue, isGivenUp, isOpen, statusOfTask, type Task } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import type { CheckVerdict, TaskStatus } from '../../protocol/views.ts'
import { isOwner, type Owner } from './owner.ts'
import { knownDoubts } from '../../checks/doubts.ts'

export function tasksOf({ tasks }: LedgerData, { id }: Pick<Plan, 'id'>): Owner[] {
  return tasks.filter(isOwner).filter(task => task.plan?.id === id)
}

export function hasLanded(task: Task): boolean {
  return statusOfTask(task) === 'completed' && task.worktree?.merged !== undefined
}

/** The start of `landed` that still holds. A task that was amended or discarded is no longer on the branch, nor is any after it. */
export function stillLanded(data: LedgerData, plan: Plan): Plan['landed'] {
  const tasks = new Map(tasksOf(data, plan).map(task => [task.id, task]))
  const first = plan.landed.findIndex(({ task, commit }) => tasks.get(task)?.worktree.merged !== commit)
  return first < 0 ? plan.landed : plan.landed.slice(0, first)
}

/** The finished tasks that can land now, in the order of the plan. */
export function waitingToLand(data: LedgerData, plan: Plan): Owner[] {
  const tasks = tasksOf(data, plan)
  const canLand = (task: Owner): boolean => tasks.every(each => !task.after.includes(each.id) || hasLanded(each))
  return tasks.filter(task => statusOfTask(task) === 'completed' && !hasLanded(task) && canLand(task))
}

/**
 * Where many tasks add to one file, each resolution would be out of date as soon as another had landed. So a task waits
 * while a worker resolves a conflict in one of its files, and resolved work goes first.
 */
export function nextBatch(data: LedgerData, plan: Plan): Owner[] {
  const resolving = tasksOf(data, plan).filter(({ state }) => state.kind === 'running')
  const contested = new Set(resolving.flatMap(({ worktree }) => worktree.conflict?.files ?? []))
  const isOnTip = ({ worktree }: Owner): number =>
    Number(worktree.conflict !== undefined && worktree.checkout?.base === tipOf(plan))
  return waitingToLand(data, plan)
    .filter(({ worktree }) => !worktree.changes?.names.some(name => contested.has(name)))
    .sort((a, b) => isOnTip(b) - isOnTip(a))
}

/** The tasks that have neither landed nor been given up. */
export function unfinishedOf(data: LedgerData, plan: Plan): Owner[] {
  return tasksOf(data, plan).filter(task => task.state.kind === 'stopping' || !(hasLanded(task) || isGivenUp(task)))
}

export function isAbandoned(data: LedgerData, plan: Plan): boolean {
  return !plan.merged && tasksOf(data, plan).every(isGivenUp)
}

/** The plan's branch has all the work that it is going to get. */
export function isSettled(data: LedgerData, plan: Plan): boolean {
  return unfinishedOf(data, plan).length === 0 && stillLanded(data, plan) === plan.landed
}

export function checksOf(tasks: readonly Task[]): string[] {
  return [...new Set(tasks.flatMap(task => checkDue(task) ?? []))]
}

/** A plan without a check of its own is held to those of all its tasks. */
export function checksOfWhole(data: LedgerData, plan: Plan): string[] {
  return plan.check === undefined ? checksOf(tasksOf(data, plan).filter(hasLanded)) : [plan.check]
}

/** The plan's last checks, if they were of the work that its branch has now. */
export function checkedOf(plan: Plan): Plan['checked'] {
  return plan.checked?.commit === tipOf(plan) ? plan.checked : undefined
}

export function doubtsOf(data: LedgerData, plan: Plan): Doubt[] {
  const ofTasks = tasksOf(data, plan)
    .filter(hasLanded)
    .flatMap(({ id, title, worktree, check }) =>
      knownDoubts(worktree, check?.command).map(
        doubt => ({ code: 'task-in-doubt', params: { task: id, title, doubt } }) as Doubt,
      ),
    )
  return [...ofTasks, ...(plan.ended?.doubts ?? [])]
}

export function verdictOfPlan(data: LedgerData, plan: Plan): CheckVerdict | undefined {
  const { failed, passed = [] } = checkedOf(plan) ?? {}
  if (!plan.ended) return undefined
  if (failed) return 'failed'
  if (doubtsOf(data, plan).length > 0) return 'doubtful'
  const checks = checksOfWhole(data, plan)
  return checks.length > 0 && checks.every(check => passed.includes(check)) ? 'passed' : undefined
}

/** An open plan has the status of the task that matters most to the person. */
export function statusOfPlan(data: LedgerData, plan: Plan): TaskStatus {
  if (plan.merged) return 'completed'
  if (isAbandoned(data, plan)) return 'cancelled'
  if (plan.ended && isSettled(data, plan)) return checkedOf(plan)?.failed ? 'failed' : 'completed'
  const unfinished = unfinishedOf(data, plan)
  const isBroken = (task: Task): boolean => !isOpen(task) && !isGivenUp(task) && statusOfTask(task) !== 'completed'
  if (plan.stuck || unfinished.some(isBroken)) return 'blocked'
  const statuses = unfinished.map(statusOfTask)
  return (['blocked', 'interrupted', 'paused'] as const).find(status => statuses.includes(status)) ?? 'running'
}
