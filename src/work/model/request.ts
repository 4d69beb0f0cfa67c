import type { Plan } from '../../ledger/plan.ts'
import type { LedgerData } from '../../ledger/schema.ts'
import { isInPlan, isOpen, isUnderWay, statusOfTask, type Task } from '../../ledger/task.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { refusalFor } from '../../wording/say.ts'
import { type Owner, ownerOf, tasksIn } from './owner.ts'
import { isAbandoned, unfinishedOf } from './standing.ts'

/** Refuses a task that cannot be merged now. A later task in a worktree that has no check is held to that of the first. */
export function mergeable(data: LedgerData, task: Task): { task: Task; owner: Owner } {
  const owner = ownerOf(data, task)
  if (!owner) throw refusalFor({ code: 'no-worktree', params: { task: task.id } })
  if (owner.plan && isInPlan(owner))
    throw refusalFor({ code: 'task-in-plan', params: { task: task.id, plan: owner.plan.id } })
  if (owner.worktree.discardedAt) throw refusalFor({ code: 'task-discarded', params: { task: task.id } })
  const open = isOpen(task) ? task : tasksIn(data, owner.id).find(isUnderWay)
  if (open) throw refusalFor({ code: 'task-still-open', params: { task: open.id, status: statusOfTask(open) } })
  if (task.briefs.length === 0) throw refusalFor({ code: 'task-never-started', params: { task: task.id } })
  return { task: { ...task, check: task.check ?? owner.check }, owner }
}

/** Refuses a plan that has a task which is neither finished nor given up. */
export function requireFinished(data: LedgerData, plan: Plan): void {
  if (isAbandoned(data, plan)) throw refusalFor({ code: 'task-discarded', params: { task: plan.id } })
  const open = plan.merged ? [] : unfinishedOf(data, plan).filter(task => statusOfTask(task) !== 'completed')
  if (open.length > 0) throw refusalFor({ code: 'plan-unfinished', params: { tasks: fewOf(open.map(({ id }) => id)) } })
}
