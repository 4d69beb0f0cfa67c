import * as v from 'valibot'
import { statusOfTask, type Task } from '../../../ledger/task.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { endedByCancelOf } from '../../../work/model/dependents.ts'
import { statusOfPlan, tasksAndReviewersOf } from '../../../work/model/standing.ts'
import { cancelCard, cancelPlanCard } from '../../../wording/plan-approvals.ts'
import { approvalFor } from '../approval.ts'
import { requireSubject } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'
import { isPlan } from '../../../ledger/plan.ts'
import { mayBeCancelled } from '../../../work/model/request.ts'

const FALLS_BACK =
  'Only its answer to the reviewer was stopped. It keeps its earlier work, which discard_task takes away.'

function whyNot(task: Task): string {
  if (statusOfTask(task) === 'cancelled') return 'It was cancelled already.'
  return 'It had finished already, so there was nothing to stop. discard_task takes back work that is not merged.'
}

export function cancelTaskTool(parts: Pick<LeaderParts, 'host' | 'settings' | 'ledger' | 'lines' | 'work'>): Tool {
  const { ledger, lines, work } = parts
  return defineTool({
    name: 'cancel_task',
    description:
      'Cancel a task with those that depend on it, or the rest of a plan. Changed files stay, and no report follows.',
    input: v.strictObject({ task_id: identifier() }),

    async review({ task_id }, caller) {
      const [{ data }, subject] = [ledger, requireSubject(parts, caller, task_id)]
      const open = (isPlan(subject) ? tasksAndReviewersOf(data, subject) : [subject]).filter(task =>
        mayBeCancelled(data, task),
      )
      const card = isPlan(subject)
        ? cancelPlanCard(subject, open)
        : cancelCard({ ...subject, status: statusOfTask(subject) }, endedByCancelOf(data, subject))
      return open.length > 0 ? approvalFor(parts, caller, 'cancel_task', card) : undefined
    },

    async run({ task_id }, caller) {
      const asked = requireSubject(parts, caller, task_id)
      const ended = await work.cancel(asked, 'leader')
      const now = requireSubject(parts, caller, task_id)
      const result = { cancelled: ended.length > 0, task_id: now.id }
      if (isPlan(now)) {
        const status = statusOfPlan(ledger.data, now)
        if (ended.length === 0) return { ...result, status, reason: 'None of its tasks was left to stop.' }
        const note =
          status === 'cancelled' ? undefined : 'What had landed stays on its branch, and a report on that follows.'
        return { ...result, status, cancelled_with_it: ended, note }
      }
      return {
        ...result,
        session_id: lines.current(now.worker),
        status: statusOfTask(now),
        reason: ended.length > 0 ? undefined : whyNot(now),
        note: !isPlan(asked) && asked.fallback ? FALLS_BACK : undefined,
        cancelled_with_it: ended.length > 1 ? ended.slice(1) : undefined,
      }
    },
  })
}
