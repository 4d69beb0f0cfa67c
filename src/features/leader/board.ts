/** Every Leader's tasks, for the board. A report is read from the logs only when the person opens its task. */
import * as v from 'valibot'
import type { Dispose } from '../../host/port.ts'
import { finishOf, isOpen, orderOf, reasonOfTask, statusOfTask, type Task } from '../../ledger/task.ts'
import type { MergeView, TaskView } from '../../protocol/views.ts'
import { Id } from '../../runtime/board/board.ts'
import type { RuntimeParts } from '../../runtime/parts.ts'
import { advance } from '../../tasks/advance.ts'
import { cancelTask } from '../../tasks/cancel.ts'
import { savedWorktreeOf } from '../../tasks/checkouts/owner.ts'
import { verdictOf } from '../../tasks/evidence.ts'
import type { Tracker } from '../../tasks/tracker.ts'
import { refusalFor } from '../../wording/say.ts'
import { detailsOf } from './tools/task-status.ts'

type Parts = Pick<
  RuntimeParts,
  | 'host'
  | 'settings'
  | 'ledger'
  | 'reader'
  | 'lines'
  | 'directory'
  | 'activity'
  | 'post'
  | 'ownership'
  | 'tasks'
  | 'checkouts'
  | 'board'
>

const AboutTask = v.strictObject({ taskId: Id })

function mergeOf({ worktree, briefs }: Task): MergeView | undefined {
  if (!worktree || briefs.length === 0) return undefined
  const { target, merged, refused, stays } = worktree
  const state = merged ? 'merged' : refused ? 'refused' : 'unmerged'
  return { state, target, commit: merged, reason: merged ? stays : refused }
}

function viewOf({ ledger, lines }: Parts, task: Task): TaskView {
  const { id, title, state, after, check } = task
  const order = orderOf(task)
  return {
    id,
    title,
    status: statusOfTask(task),
    note: reasonOfTask(task),
    leader: lines.current(task.leader),
    worker: task.briefs.length > 0 || (order && !order.create) ? lines.current(task.worker) : undefined,
    at: finishOf(task)?.at ?? task.createdAt,
    open: isOpen(task),
    needsPerson: state.kind === 'ended' && state.status === 'failed' && !state.dismissed,
    after,
    verdict: verdictOf(check, savedWorktreeOf(ledger.data, task)),
    merge: mergeOf(task),
  }
}

export function addToBoard(parts: Parts, tracker: Tracker): Dispose[] {
  const { host, tasks, board } = parts
  const taskOf = (id: string): Task => {
    const task = tasks.find(id)
    if (!task) throw refusalFor({ code: 'no-task' })
    return task
  }
  return [
    board.feed.show('tasks', () =>
      tasks.all.map(task => viewOf(parts, task)).filter(task => task.open || !host.isArchived(task.leader)),
    ),
    board.action('task', AboutTask, ({ taskId }) => detailsOf(parts, taskOf(taskId))),
    board.action('cancel-task', AboutTask, ({ taskId }) => cancelTask(parts, tracker, taskOf(taskId).id, 'person')),
    board.action('dismiss-task', AboutTask, async ({ taskId }) => {
      await advance(parts, taskOf(taskId).id, () => ({ kind: 'dismissed' }))
    }),
  ]
}
