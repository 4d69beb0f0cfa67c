/** Every Leader's tasks, for the board. A report is read from the logs only when the person opens its task. */
import * as v from 'valibot'
import type { Dispose } from '../../host/port.ts'
import { awaitsDecision, finishOf, isOpen, orderOf, reasonOfTask, statusOfTask, type Task } from '../../ledger/task.ts'
import type { MergeView, TaskView } from '../../protocol/views.ts'
import { Id } from '../../runtime/board/board.ts'
import { advance } from '../../tasks/advance.ts'
import { cancelTask } from '../../tasks/cancel.ts'
import { savedWorktreeOf } from '../../tasks/checkouts/owner.ts'
import { verdictOf } from '../../tasks/evidence.ts'
import { refusalFor } from '../../wording/say.ts'
import type { LeaderParts } from './parts.ts'
import { detailsOf } from './tools/task-status.ts'

type Parts = Pick<
  LeaderParts,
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
  | 'problems'
  | 'lineStore'
  | 'tracker'
  | 'changes'
>

const AboutTask = v.strictObject({ taskId: Id })

function mergeOf({ worktree, briefs }: Task): MergeView | undefined {
  if (!worktree || briefs.length === 0) return undefined
  const { target, merged, refused, stays } = worktree
  const state = merged ? 'merged' : refused ? 'refused' : 'unmerged'
  return { state, target, commit: merged, reason: merged ? stays : refused }
}

/** A worker's approvals, its questions and its interruption are on the board by themselves. */
function standsStill(task: Task): boolean {
  return awaitsDecision(task) || reasonOfTask(task)?.code === 'silent'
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
    needsPerson: state.kind === 'ended' ? state.status === 'failed' && !state.dismissed : standsStill(task),
    after,
    verdict: verdictOf(check, savedWorktreeOf(ledger.data, task)),
    merge: mergeOf(task),
  }
}

export function addToBoard(parts: Parts): Dispose[] {
  const { host, tasks, board, tracker } = parts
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
    board.action(
      'cancel-task',
      AboutTask,
      async ({ taskId }) => (await cancelTask(parts, tracker, taskOf(taskId), 'person')).length > 0,
    ),
    board.action('dismiss-task', AboutTask, async ({ taskId }) => {
      await advance(parts, taskOf(taskId).id, () => ({ kind: 'dismissed' }))
    }),
  ]
}
