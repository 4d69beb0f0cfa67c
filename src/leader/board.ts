/** Every Leader's tasks, for the board. A report is read from the logs only when the person opens its task. */
import * as v from 'valibot'
import { Id } from '../board/board.ts'
import type { MergeView, TaskView } from '../board/views.ts'
import type { Core } from '../core.ts'
import type { Dispose } from '../host/port.ts'
import { isOpen, type Task } from '../ledger/schema.ts'
import { Refusal } from '../util/errors.ts'
import { cancelTask } from './tasks/cancel.ts'
import { findTask } from './tasks/start.ts'
import type { Tracker } from './tasks/tracker.ts'
import { detailsOf } from './tools/task-status.ts'

const TaskRequest = v.strictObject({ taskId: Id })

function mergeOf({ worktree, briefs }: Task): MergeView | undefined {
  if (!worktree || briefs.length === 0) return undefined
  const { target, merged, refused, kept } = worktree
  const state = merged ? 'merged' : refused ? 'refused' : 'unmerged'
  return { state, target, commit: merged, reason: merged ? kept : refused }
}

function viewOf({ lines }: Core, task: Task): TaskView {
  const { id, title, status, note, after = [], check } = task
  return {
    id,
    title,
    status,
    note,
    leader: lines.current(task.leader),
    worker: task.briefs.length > 0 || (task.plan && !task.plan.create) ? lines.current(task.worker) : undefined,
    at: task.finishedAt ?? task.createdAt,
    open: isOpen(task),
    needsPerson: status === 'failed' && !task.dismissed,
    after,
    verdict: check?.last && (check.last.passed ? 'passed' : 'failed'),
    merge: mergeOf(task),
  }
}

export function addToBoard(core: Core, tracker: Tracker): Dispose[] {
  const { host, ledger, board } = core
  const taskOf = (id: string): Task => {
    const task = findTask(ledger.data, id)
    if (!task) throw new Refusal('There is no such task.', 'no-task')
    return task
  }
  return [
    board.feed.show('tasks', () =>
      ledger.data.tasks.map(task => viewOf(core, task)).filter(task => task.open || !host.isArchived(task.leader)),
    ),
    board.action('task', TaskRequest, ({ taskId }) => detailsOf(core, taskOf(taskId))),
    board.action('cancel-task', TaskRequest, ({ taskId }) =>
      cancelTask(core, tracker, taskOf(taskId).id, 'The person'),
    ),
    board.action('dismiss-task', TaskRequest, ({ taskId }) =>
      ledger.update(() => {
        const task = taskOf(taskId)
        if (!isOpen(task)) task.dismissed = true
      }),
    ),
  ]
}
