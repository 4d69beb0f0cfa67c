/** Every Leader's tasks, for the board. A report is read from the logs only when the person opens its task. */
import * as v from 'valibot'
import type { Dispose } from '../../host/port.ts'
import { isOpen, type Task } from '../../ledger/schema.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { MergeView, TaskView } from '../../protocol/views.ts'
import { Id } from '../../runtime/board/board.ts'
import type { RuntimeParts } from '../../runtime/parts.ts'
import { cancelTask } from '../../tasks/cancel.ts'
import { findTask } from '../../tasks/start.ts'
import type { Tracker } from '../../tasks/tracker.ts'
import { detailsOf } from './tools/task-status.ts'

type Parts = Pick<
  RuntimeParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'post' | 'claims' | 'board'
>

const TaskRequest = v.strictObject({ taskId: Id })

function mergeOf({ worktree, briefs }: Task): MergeView | undefined {
  if (!worktree || briefs.length === 0) return undefined
  const { target, merged, refused, kept } = worktree
  const state = merged ? 'merged' : refused ? 'refused' : 'unmerged'
  return { state, target, commit: merged, reason: merged ? kept : refused }
}

function viewOf({ lines }: Parts, task: Task): TaskView {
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

export function addToBoard(parts: Parts, tracker: Tracker): Dispose[] {
  const { host, ledger, board } = parts
  const taskOf = (id: string): Task => {
    const task = findTask(ledger.data, id)
    if (!task) throw new Refusal('There is no such task.', 'no-task')
    return task
  }
  return [
    board.feed.show('tasks', () =>
      ledger.data.tasks.map(task => viewOf(parts, task)).filter(task => task.open || !host.isArchived(task.leader)),
    ),
    board.action('task', TaskRequest, ({ taskId }) => detailsOf(parts, taskOf(taskId))),
    board.action('cancel-task', TaskRequest, ({ taskId }) =>
      cancelTask(parts, tracker, taskOf(taskId).id, 'The person'),
    ),
    board.action('dismiss-task', TaskRequest, ({ taskId }) =>
      ledger.update(() => {
        const task = taskOf(taskId)
        if (!isOpen(task)) task.dismissed = true
      }),
    ),
  ]
}
