import * as v from 'valibot'
import { statusOfTask, type Task } from '../../../ledger/task.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { cancelAll, cancelTask, mayBeCancelled } from '../../../work/workers/cancel.ts'
import { dependentsOf } from '../../../work/model/dependents.ts'
import { statusOfPlan, tasksOf } from '../../../work/model/standing.ts'
import { cancelCard, cancelPlanCard } from '../../../wording/plan-approvals.ts'
import { approvalFor } from '../approval.ts'
import { findPlan, requireTask } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'

type Parts = Parameters<typeof cancelTask>[0] & Pick<LeaderParts, 'plans' | 'tracker'>

function whyNot(task: Task): string {
  if (statusOfTask(task) === 'cancelled') return 'It was cancelled already.'
  return 'It had finished already, so there was nothing to stop. discard_task takes back work that is not merged.'
}

export function cancelTaskTool(parts: Parts): Tool {
  const { ledger, lines, tasks, plans, tracker } = parts
  return defineTool({
    name: 'cancel_task',
    description:
      'Cancel a task with those that depend on it, or the rest of a plan. Changed files stay, and no report follows.',
    input: v.strictObject({ task_id: identifier() }),

    async review({ task_id }, caller) {
      const plan = findPlan(parts, caller, task_id)
      if (plan) {
        const open = tasksOf(ledger.data, plan).filter(mayBeCancelled)
        return open.length > 0 ? approvalFor(parts, caller, 'cancel_task', cancelPlanCard(plan, open)) : undefined
      }
      const task = requireTask(parts, caller, task_id)
      const card = cancelCard({ ...task, status: statusOfTask(task) }, dependentsOf(tasks.all, task))
      return mayBeCancelled(task) ? approvalFor(parts, caller, 'cancel_task', card) : undefined
    },

    async run({ task_id }, caller) {
      const plan = findPlan(parts, caller, task_id)
      if (plan) {
        const ended = await cancelAll(parts, tracker, tasksOf(ledger.data, plan))
        const status = statusOfPlan(ledger.data, plans.get(plan.id))
        if (ended.length === 0)
          return { cancelled: false, task_id: plan.id, status, reason: 'None of its tasks was left to stop.' }
        const note =
          status === 'cancelled' ? undefined : 'What had landed stays on its branch, and a report on that follows.'
        return { cancelled: true, task_id: plan.id, status, cancelled_with_it: ended, note }
      }
      const [cancelled, ...dependents] = await cancelTask(parts, tracker, requireTask(parts, caller, task_id), 'leader')
      const task = requireTask(parts, caller, task_id)
      return {
        cancelled: cancelled !== undefined,
        task_id: task.id,
        session_id: lines.current(task.worker),
        status: statusOfTask(task),
        reason: cancelled ? undefined : whyNot(task),
        cancelled_with_it: dependents.length > 0 ? dependents : undefined,
      }
    },
  })
}
