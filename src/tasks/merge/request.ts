import type { LedgerData } from '../../ledger/schema.ts'
import { isOpen, isUnderWay, statusOfTask, type Task } from '../../ledger/task.ts'
import { refusalFor } from '../../wording/say.ts'
import { type Owner, ownerOf, tasksIn } from '../checkouts/owner.ts'

/** Refuses a task that cannot be merged now. A later task in a worktree that has no check is held to that of the first. */
export function mergeable(data: LedgerData, task: Task): { task: Task; owner: Owner } {
  const owner = ownerOf(data, task)
  if (!owner) throw refusalFor({ code: 'no-worktree', params: { task: task.id } })
  const open = isOpen(task) ? task : tasksIn(data, owner.id).find(isUnderWay)
  if (open) throw refusalFor({ code: 'task-still-open', params: { task: open.id, status: statusOfTask(open) } })
  if (task.briefs.length === 0) throw refusalFor({ code: 'task-never-started', params: { task: task.id } })
  return { task: { ...task, check: task.check ?? owner.check }, owner }
}
