/** This file says how each task and plan stands on the board. All of it is read from the ledger. */
import { isPlan, type Plan, tipOf } from '../../../ledger/plan.ts'
import type { LedgerData } from '../../../ledger/schema.ts'
import {
  awaitsDecision,
  finishOf,
  isGivenUp,
  isInPlan,
  isOpen,
  orderOf,
  reasonOfTask,
  standingCheck,
  statusOfTask,
  type Task,
} from '../../../ledger/task.ts'
import type { Changes } from '../../../ledger/worktree.ts'
import type { MergeReason } from '../../../protocol/reasons/merges.ts'
import type { MergeView, PlanView, TaskView } from '../../../protocol/views.ts'
import { versionOf } from '../../../runtime/board/board.ts'
import { mayBeCancelled } from '../../../work/workers/cancel.ts'
import { isMerged, ownerOf, savedWorktreeOf, tasksIn } from '../../../work/model/owner.ts'
import { knownDoubts } from '../../../checks/doubts.ts'
import { dependentsOf } from '../../../work/model/dependents.ts'
import { verdictOf } from '../../../work/reports/evidence.ts'
import { doubtsOf, statusOfPlan, tasksOf, verdictOfPlan } from '../../../work/model/standing.ts'
import type { LeaderParts } from '../parts.ts'

export type ViewParts = Pick<LeaderParts, 'ledger' | 'lines' | 'tasks'> & {
  /** The person's merge of each of these tasks and plans is under way. */
  readonly merging: ReadonlySet<string>
}

export function versionOfWork(data: LedgerData, work: Task | Plan): string {
  if (isPlan(work))
    return versionOf(statusOfPlan(data, work), work.base, tipOf(work), work.merged, work.check, doubtsOf(data, work))
  const owner = ownerOf(data, work)
  const { checkout, merged, discardedAt } = owner?.worktree ?? {}
  const check = (work.check ?? owner?.check)?.command
  const doubts = owner && knownDoubts(owner.worktree, check)
  const exchanges = [work.briefs.length, work.waitedAfter?.length]
  return versionOf(statusOfTask(work), exchanges, checkout?.saved, merged, discardedAt, check, doubts)
}

/** Gives the check of the task's merge, unless the task has ended again since that. */
export function mergeCheckOf(task: Task): Task['mergeCheck'] {
  return task.mergeCheck && task.mergeCheck.at >= (finishOf(task)?.at ?? Infinity) ? task.mergeCheck : undefined
}

function diffstatOf(changes: Changes | undefined): MergeView['diffstat'] {
  return changes && { files: changes.files, added: changes.addedLines, removed: changes.removedLines }
}

/** A refusal of an outdated card says nothing about the work as it is now. */
function lasting(refused: MergeReason | undefined): MergeReason | undefined {
  return refused?.code === 'merge-changed-since-card' ? undefined : refused
}

function mergeOfTask({ ledger, merging }: ViewParts, task: Task): MergeView | undefined {
  const owner = ownerOf(ledger.data, task)
  if (!owner || task.briefs.length === 0) return undefined
  const { target, stays, discardedAt, changes } = owner.worktree
  const [merged, refused] = isOpen(task) ? [] : [owner.worktree.merged, lasting(owner.worktree.refused)]
  const arrived = merged && (isInPlan(owner) ? 'landed' : 'merged')
  const unarrived = discardedAt ? 'discarded' : merging.has(task.id) ? 'merging' : refused ? 'refused' : 'unmerged'
  const reason = merged ? stays : refused
  return { state: arrived || unarrived, target, commit: merged, reason, diffstat: diffstatOf(changes) }
}

/** The work of a failed task has been merged after all, or a later task has done what it could not. */
function wasPutRight(data: LedgerData, task: Task): boolean {
  const owner = ownerOf(data, task)
  if (isInPlan(task)) return false
  const repairs = (later: Task): boolean =>
    (later.leader === task.leader && later.title === task.title) ||
    (owner !== undefined && later.inWorktreeOf === owner.id) ||
    (later.worker === task.worker && later.check !== undefined && later.check.command === task.check?.command)
  return (
    (owner !== undefined && isMerged(owner)) ||
    data.tasks.some(later => later.createdAt > task.createdAt && statusOfTask(later) === 'completed' && repairs(later))
  )
}

/** A worktree waits for review under the newest of its tasks. */
function awaitsReview(data: LedgerData, task: Task): boolean {
  const owner = ownerOf(data, task)
  if (!owner || isInPlan(owner)) return false
  const { merged, discardedAt, changes } = owner.worktree
  const newest = (): Task | undefined => tasksIn(data, owner.id).findLast(each => statusOfTask(each) !== 'cancelled')
  return !merged && !discardedAt && Boolean(changes?.files) && newest() === task
}

/** Lists the plan and the tasks that cannot go on until the person has dealt with this task, which has ended. */
function heldUpBy(data: LedgerData, task: Task): string[] {
  if (task.state.kind !== 'ended' || isGivenUp(task)) return []
  const isCompleted = task.state.status === 'completed'
  if (isInPlan(task)) return isCompleted || !task.plan ? [] : [task.plan.id]
  const owner = ownerOf(data, task)
  const waits = ({ state, after, inWorktreeOf }: Task): boolean => {
    if (state.kind !== 'pending' || !after.includes(task.id)) return false
    return owner && owner.id !== inWorktreeOf ? !owner.worktree.merged : !isCompleted
  }
  return data.tasks.filter(waits).map(({ id }) => id)
}

/** A worker's approvals, its questions and its interruption are on the board by themselves, as is a plan's budget. */
function needsPerson(data: LedgerData, task: Task): boolean {
  const { state } = task
  const why = reasonOfTask(task)
  if (state.kind === 'ended') {
    if (state.dismissed || state.status === 'cancelled') return false
    return state.status === 'failed' ? !wasPutRight(data, task) : awaitsReview(data, task)
  }
  if (why?.code === 'budget-spent') return why.params.of === task.id
  return awaitsDecision(task) || why?.code === 'silent'
}

export function viewOfTask(parts: ViewParts, task: Task): TaskView {
  const { ledger, lines, tasks } = parts
  const { id, title, state, after, budget } = task
  const order = orderOf(task)
  const [since = task.createdAt, phase] = tasks.phasesOf(task).at(-1) ?? []
  const holdsUp = heldUpBy(ledger.data, task)
  const ofMerge = mergeCheckOf(task)
  const check = ofMerge ? { command: ofMerge.command, runs: 1, last: ofMerge.run } : standingCheck(task)
  return {
    id,
    version: versionOfWork(ledger.data, task),
    title,
    status: statusOfTask(task),
    note: reasonOfTask(task),
    leader: lines.current(task.leader),
    worker: task.briefs.length > 0 || (order && !order.create) ? lines.current(task.worker) : undefined,
    plan: task.plan?.id,
    key: task.plan?.key,
    at: finishOf(task)?.at ?? task.createdAt,
    open: isOpen(task),
    needsPerson: holdsUp.length > 0 || needsPerson(ledger.data, task),
    after,
    holdsUp,
    endsToo:
      isOpen(task) || holdsUp.length > 0
        ? dependentsOf(tasks.all, task)
            .filter(mayBeCancelled)
            .map(each => each.id)
        : [],
    isChecking: state.kind === 'running' && task.check !== undefined && phase === 'checking',
    since,
    verdict: verdictOf(check, savedWorktreeOf(ledger.data, task)),
    merge: mergeOfTask(parts, task),
    budget,
  }
}

export function viewOfPlan({ ledger, lines, merging }: ViewParts, plan: Plan): PlanView {
  const { data } = ledger
  const { id, title, createdAt, target, merged, ended, budget } = plan
  const own = tasksOf(data, plan)
  const status = statusOfPlan(data, plan)
  const open = status !== 'completed' && status !== 'failed' && status !== 'cancelled'
  const spent = own.map(reasonOfTask).find(why => why?.code === 'budget-spent' && why.params.of === id)
  const note = open ? (plan.stuck ?? spent) : undefined
  const refused = merged || open ? undefined : lasting(plan.refused)
  const unmerged = status === 'cancelled' ? 'discarded' : merging.has(id) ? 'merging' : refused ? 'refused' : 'unmerged'
  const state = merged ? 'merged' : unmerged
  return {
    id,
    version: versionOfWork(data, plan),
    title,
    status,
    note,
    leader: lines.current(plan.leader),
    createdAt,
    at: open ? createdAt : (ended?.at ?? Math.max(createdAt, ...own.map(task => finishOf(task)?.at ?? 0))),
    open,
    needsPerson: open ? note !== undefined : state !== 'merged' && state !== 'discarded',
    verdict: open ? undefined : verdictOfPlan(data, plan),
    merge: { state, target, commit: merged, reason: refused, diffstat: diffstatOf(open ? undefined : ended?.changes) },
    budget,
  }
}
