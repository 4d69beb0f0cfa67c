import * as v from 'valibot'
import { isOpen, statusOfTask } from '../../../ledger/task.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { cancelTask } from '../../../tasks/cancel.ts'
import type { TaskParts } from '../../../tasks/parts.ts'
import type { Tracker } from '../../../tasks/tracker.ts'
import { cancelCard } from '../../../wording/leader-approvals.ts'
import { approvalFor } from '../approval.ts'
import { requireTask } from '../lookup.ts'

type Parts = Pick<
  TaskParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'ownership' | 'tasks' | 'checkouts'
>

export function cancelTaskTool(parts: Parts, tracker: Tracker): Tool {
  return defineTool({
    name: 'cancel_task',
    description: "Cancel one of your tasks. The worker's other work goes on, and no report follows.",
    input: v.strictObject({ task_id: identifier() }),
    async review({ task_id }, caller) {
      const task = requireTask(parts, caller, task_id)
      return isOpen(task)
        ? approvalFor(parts, caller, 'cancel_task', cancelCard({ ...task, status: statusOfTask(task) }))
        : undefined
    },
    async run({ task_id }, caller) {
      const { id } = requireTask(parts, caller, task_id)
      const cancelled = await cancelTask(parts, tracker, id, 'leader')
      const task = requireTask(parts, caller, id)
      const dependents = cancelled ? parts.tasks.cancelledWith(id) : []
      return {
        cancelled,
        task_id: id,
        session_id: parts.lines.current(task.worker),
        status: statusOfTask(task),
        cancelled_with_it: dependents.length > 0 ? dependents : undefined,
      }
    },
  })
}
