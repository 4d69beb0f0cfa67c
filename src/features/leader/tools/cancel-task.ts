import * as v from 'valibot'
import type { ClaimParts } from '../../../claims/parts.ts'
import { isOpen } from '../../../ledger/schema.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { cancelTask } from '../../../tasks/cancel.ts'
import type { Tracker } from '../../../tasks/tracker.ts'
import { approvalFor, cancelCard } from '../approval.ts'
import { ownTasks, requireTask } from '../lookup.ts'

type Parts = Pick<
  ClaimParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'post' | 'claims'
>

export function cancelTaskTool(parts: Parts, tracker: Tracker): Tool {
  return defineTool({
    name: 'cancel_task',
    description: "Cancel one of your tasks. The worker's other work goes on, and no report follows.",
    input: v.strictObject({ task_id: identifier() }),
    async review({ task_id }, caller) {
      const task = requireTask(parts, caller, task_id)
      return isOpen(task)
        ? approvalFor(parts, caller, 'cancel_task', cancelCard(task.id, task.title, task.status))
        : undefined
    },
    async run({ task_id }, caller) {
      const open = ownTasks(parts, caller)
        .filter(isOpen)
        .map(task => task.id)
      const cancelled = await cancelTask(parts, tracker, requireTask(parts, caller, task_id).id, 'Its Leader')
      const { id, worker, status } = requireTask(parts, caller, task_id)
      const dependents = ownTasks(parts, caller).filter(
        task => task.after && task.status === 'cancelled' && task.id !== id && open.includes(task.id),
      )
      const cancelled_with_it = dependents.length > 0 ? dependents.map(task => task.id) : undefined
      return { cancelled, task_id: id, session_id: parts.lines.current(worker), status, cancelled_with_it }
    },
  })
}
