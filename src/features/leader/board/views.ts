/** This file says how each task and plan stands on the board. All of it is read from the ledger. */
import type { Changes } from '../../../ledger/checkout.ts'
import { isPlan, mergedAs, type Plan, resultOf, tipOf } from '../../../ledger/plan.ts'
import type { LedgerData } from '../../../ledger/schema.ts'
import {
  awaitsDecision,
  finishOf,
  hasStarted,
  isCompleted,
  isGivenUp,
  isOpen,
  orderOf,
  reasonFor,
  reasonOfTask,
  statusOfTask,
  type Task,
} from '../../../ledger/task.ts'
import type { DeliveryKind } from '../../../protocol/publishing.ts'
import { fewOf } from '../../../protocol/reasons/table.ts'
import type { MergeView, PlanView, ReviewerView, TaskView } from '../../../protocol/views.ts'
import { versionOf } from '../../../runtime/board/board.ts'
import { endedByCancelOf } from '../../../work/model/dependents.ts'
import { checksFor, lastingRefusal, latestCheck } from '../../../work/model/merging.ts'
import {
  arrivedAs,
  isDiscarded,
  isInPlan,
  knownDoubts,
  placeOf,
  reviewedBy,
  roundsOf,
  savedWorkOf,
  targetOf,
} from '../../../work/model/places.ts'
import { messageOf } from '../../../work/model/messages.ts'
import { proofOfTask } from '../../../work/model/proving.ts'
import { deliveryOf, isPublished, viewOfPublication } from '../../../work/model/publishing.ts'
import { doubtsOfReviewer, isStanding, reviewerOfTask } from '../../../work/model/reviewing.ts'
import { modelName } from '../models.ts'
import { mayBeCancelled } from '../../../work/model/request.ts'
import {
  awaitsReviewer,
  doubtsOf,
  hindranceIn,
  isBeingProved,
  isResearch,
  oldFailureIn,
  pauseForBudget,
  statusOfPlan,
  tasksOf,
  verdictOfPlan,
} from '../../../work/model/standing.ts'
import { verdictOf } from '../../../work/reports/evidence.ts'
import type { LeaderParts } from '../parts.ts'
import type { MergeReason } from '../../../protocol/reasons/merges.ts'

export type ViewParts = Pick<LeaderParts, 'ledger' | 'lines' | 'work'> & {
  /** The person's delivery of each of these tasks and plans is under way. */
  readonly merging: ReadonlyMap<string, DeliveryKind>
}

export function versionOfWork(data: LedgerData, subject: Task | Plan): string {
  const checks = checksFor(data, subject)
  if (isPlan(subject)) {
    const commits = [subject.base, tipOf(subject), mergedAs(subject), subject.target, subject.works.map(messageOf)]
    return versionOf(statusOfPlan(data, subject), commits, checks, doubtsOf(subject), subject.reviewer?.covered)
  }
  const place = placeOf(data, subject)
  const { work } = place ?? {}
  const ofWork = place &&
    work && [
      work.checkout?.saved,
      arrivedAs(place),
      place.plan.target,
      messageOf(work),
      isDiscarded(work),
      knownDoubts(work),
      reviewerOfTask(data, subject)?.covered,
    ]
  return versionOf(statusOfTask(subject), subject.briefs.length, subject.waitedAfter?.length, checks, ofWork)
}

function diffstatOf(changes: Changes | undefined): MergeView['diffstat'] {
  return changes && { files: changes.files, added: changes.addedLines, removed: changes.removedLines }
}

function unmergedState(isGone: boolean, isMerging: boolean, refused: MergeReason | undefined): MergeView['state'] {
  return isGone ? 'discarded' : isMerging ? 'merging' : refused ? 'refused' : 'unmerged'
}

function publishingOf(
  plan: Plan,
  underWay: DeliveryKind | undefined,
): Pick<MergeView, 'deliver' | 'publication' | 'isPublishing'> {
  return {
    deliver: deliveryOf(plan),
    publication: viewOfPublication(plan),
    isPublishing: underWay === 'pull_request' || undefined,
  }
}

function mergeOfTask({ ledger, merging }: ViewParts, task: Task): MergeView | undefined {
  const place = placeOf(ledger.data, task)
  if (!place || !hasStarted(task) || task.reviews || task.kind === 'research') return undefined
  const { plan, work } = place
  const [commit, refused] = isOpen(task) ? [] : [arrivedAs(place), plan.isLone ? lastingRefusal(plan) : undefined]
  const arrived = commit && (plan.isLone ? 'merged' : 'landed')
  const unarrived = unmergedState(isDiscarded(work), merging.has(task.id), refused)
  const [reason, diffstat] = [commit ? work.stays : refused, diffstatOf(work.checkout?.changes)]
  return {
    state: arrived || unarrived,
    target: targetOf(place.plan),
    commit,
    reason,
    diffstat,
    ...(plan.isLone && publishingOf(plan, merging.get(task.id))),
  }
}

/** The work of a failed task has been merged after all, or a later task has done what it could not. */
function wasPutRight(data: LedgerData, task: Task): boolean {
  if (isInPlan(data, task)) return false
  const repairs = (later: Task): boolean =>
    (later.leader === task.leader && later.title === task.title) ||
    (task.work !== undefined && later.work === task.work) ||
    (later.worker === task.worker && later.check !== undefined && later.check.command === task.check?.command)
  return (
    placeOf(data, task)?.plan.state.kind === 'delivered' ||
    data.tasks.some(later => later.createdAt > task.createdAt && isCompleted(later) && repairs(later))
  )
}

/** A work waits for review under the newest of its rounds. */
function awaitsReview(data: LedgerData, task: Task): boolean {
  const { plan, work } = placeOf(data, task) ?? {}
  if (!plan?.isLone || mergedAs(plan) || isPublished(plan) || !work?.checkout?.changes?.files || isDiscarded(work))
    return false
  return roundsOf(data, work).findLast(each => statusOfTask(each) !== 'cancelled') === task
}

/** Lists the plan and the tasks that cannot go on until the person has dealt with this task, which has ended. */
function heldUpBy(data: LedgerData, task: Task): string[] {
  if (task.state.kind !== 'ended' || isGivenUp(task)) return []
  const place = placeOf(data, task)
  if (place && !place.plan.isLone) return isCompleted(task) ? [] : [place.plan.id]
  const waits = ({ state, after, work }: Task): boolean => {
    if (state.kind !== 'pending' || !after.includes(task.id)) return false
    return place && work !== task.work ? !arrivedAs(place) : !isCompleted(task)
  }
  return data.tasks.filter(waits).map(({ id }) => id)
}

/** A worker's approvals, its questions and its interruption are on the board by themselves, as is a plan's budget. */
function needsPerson(data: LedgerData, task: Task): boolean {
  const { state } = task
  const why = reasonOfTask(task)
  if (state.kind === 'ended') {
    if (state.dismissed || state.isUnreported || task.reviews || state.status === 'cancelled') return false
    return state.status === 'failed' ? !wasPutRight(data, task) : awaitsReview(data, task)
  }
  if (why?.code === 'budget-spent') return why.params.of === task.id
  if (why?.code === 'plan-paused') return false
  if (why?.code === 'hindered' || why?.code === 'awaits-old-failure') return !isInPlan(data, task)
  return awaitsDecision(task) || why?.code === 'silent'
}

function viewOfReviewer(data: LedgerData, plan: Plan | undefined): ReviewerView | undefined {
  if (!plan?.reviewer) return undefined
  const { model, isSkipped, reading, missing, summary, findings } = plan.reviewer
  const lacking = isSkipped ? 'skipped' : summary === undefined ? 'missing' : 'outdated'
  const ended = missing ? lacking : summary === undefined ? undefined : 'done'
  const state = awaitsReviewer(data, plan) ? (reading ? 'reading' : 'due') : ended
  const count = (severity: string): number =>
    findings.filter(each => each.severity === severity && isStanding(each)).length
  return state && { state, model: modelName(model), blocking: count('blocking'), notes: count('note') }
}

export function viewOfTask(parts: ViewParts, task: Task): TaskView {
  const { ledger, lines, work } = parts
  const { id, title, state, after, budget } = task
  const order = orderOf(task)
  const [since = task.createdAt, phase] = work.tasks.phasesOf(task).at(-1) ?? []
  const holdsUp = task.reviews ? [] : heldUpBy(ledger.data, task)
  const [place, saved] = [placeOf(ledger.data, task), savedWorkOf(ledger.data, task)]
  const reviewer = reviewerOfTask(ledger.data, task)
  const { conflict, saved: commit } = place?.work.checkout ?? {}
  const isProving = place !== undefined && isBeingProved(place.plan, task)
  return {
    id,
    version: versionOfWork(ledger.data, task),
    title,
    status: statusOfTask(task),
    note: reasonOfTask(task),
    leader: lines.current(task.leader),
    worker: hasStarted(task) || (order && !order.create) ? lines.current(task.worker) : undefined,
    plan: task.plan?.id ?? (reviewedBy(ledger.data, task)?.isLone ? undefined : task.reviews),
    reviews: task.reviews,
    kind: task.kind ?? 'change',
    proof: proofOfTask(task, saved)?.label,
    reviewer: reviewer && viewOfReviewer(ledger.data, place?.plan),
    key: task.plan?.key,
    at: finishOf(task)?.at ?? task.createdAt,
    open: isOpen(task),
    needsPerson: holdsUp.length > 0 || needsPerson(ledger.data, task),
    after,
    holdsUp,
    endsToo:
      isOpen(task) || holdsUp.length > 0
        ? endedByCancelOf(ledger.data, task)
            .filter(each => mayBeCancelled(ledger.data, each))
            .map(each => each.id)
        : [],
    isChecking: isProving || (state.kind === 'running' && task.check !== undefined && phase === 'checking'),
    since,
    resolves: conflict?.files.length && isOpen(task) && commit === conflict.after ? fewOf(conflict.files) : undefined,
    verdict: verdictOf(latestCheck(ledger.data, task), saved, doubtsOfReviewer({ reviewer })),
    merge: mergeOfTask(parts, task),
    budget,
  }
}

export function viewOfPlan({ ledger, lines, merging }: ViewParts, plan: Plan): PlanView {
  const { data } = ledger
  const { id, title, createdAt, target, budget } = plan
  const [merged, ended] = [mergedAs(plan), resultOf(plan)]
  const own = tasksOf(data, plan)
  const status = statusOfPlan(data, plan)
  const open = status !== 'completed' && status !== 'failed' && status !== 'cancelled'
  const cause = (hindranceIn(data, plan) ?? oldFailureIn(data, plan))?.hindrance
  const hindered = cause && reasonFor(cause)
  const note = open ? (plan.stuck ?? hindered ?? pauseForBudget(data, plan)) : undefined
  const refused = merged || open ? undefined : lastingRefusal(plan)
  const state = merged ? 'merged' : unmergedState(status === 'cancelled', merging.has(id), refused)
  const [isToMerge, diffstat] = [!isResearch(data, plan), diffstatOf(open ? undefined : ended?.changes)]
  return {
    id,
    version: versionOfWork(data, plan),
    title,
    status,
    note,
    leader: lines.current(plan.leader),
    createdAt,
    costBudget: plan.costBudget,
    isPaused: open && plan.isPaused === true,
    at: open ? createdAt : (ended?.at ?? Math.max(createdAt, ...own.map(task => finishOf(task)?.at ?? 0))),
    open,
    needsPerson: open
      ? note !== undefined
      : isToMerge && !isPublished(plan) && state !== 'merged' && state !== 'discarded',
    verdict: open ? undefined : verdictOfPlan(plan),
    reviewer: viewOfReviewer(data, plan),
    merge: isToMerge
      ? {
          state,
          target,
          commit: merged && (plan.publication?.mergedAs ?? merged),
          reason: refused,
          diffstat,
          ...publishingOf(plan, merging.get(id)),
        }
      : undefined,
    budget,
  }
}
