/** This file says what needs the person now. The board, its badge, the tab's title and the notifications all go by it. */
import * as v from 'valibot'
import type { TaskReason } from '../../src/protocol/reasons/tasks.ts'
import type {
  ApprovalView,
  FailedTurnView,
  InterruptionView,
  LossGroup,
  PlanView,
  QuestionView,
  Sections,
  TaskView,
} from '../../src/protocol/views.ts'

/** The key stays the same while a need lasts, and is never that of an earlier need. */
export type Need = { readonly key: string } & (
  | { readonly kind: 'approval'; readonly view: ApprovalView }
  | { readonly kind: 'question'; readonly view: QuestionView }
  | { readonly kind: 'interrupted'; readonly view: InterruptionView }
  | { readonly kind: 'failedTurn'; readonly view: FailedTurnView }
  | { readonly kind: 'held'; readonly view: readonly TaskView[]; readonly sessionId: string }
  | { readonly kind: 'loss'; readonly view: LossGroup }
  | { readonly kind: 'decision' | 'paused' | 'silent' | 'failure'; readonly view: TaskView }
  | { readonly kind: 'review' | 'budget' | 'stuck' | 'oldFailure'; readonly view: TaskView | PlanView }
)

const MergeArguments = v.object({ task_id: v.string() })

/** Gives the id of the task or the plan that an approval would merge or publish. */
export function mergedBy({ tool, args }: ApprovalView): string | undefined {
  return (tool === 'merge_task' || tool === 'publish_task') && v.is(MergeArguments, args)
    ? args.task_id.trim()
    : undefined
}

export function asksToMerge(approval: ApprovalView, id: string): boolean {
  return mergedBy(approval)?.toLowerCase() === id.toLowerCase()
}

export function endingKeyOf({ id, at }: TaskView | PlanView): string {
  return `${id} ended ${at}`
}

function needOfTask(view: TaskView): Need {
  const { id, status, note, since } = view
  if (!view.open) return { key: endingKeyOf(view), kind: status === 'completed' ? 'review' : 'failure', view }
  const key = `${id} ${JSON.stringify(note)} ${since}`
  if (note?.code === 'budget-spent') return { key, kind: 'budget', view }
  if (note?.code === 'awaits-old-failure') return { key, kind: 'oldFailure', view }
  if (note?.code === 'hindered') return { key, kind: 'stuck', view }
  return { key, kind: status === 'blocked' ? 'decision' : status === 'paused' ? 'paused' : 'silent', view }
}

function needOfPlan(view: PlanView): Need {
  const { id, note } = view
  if (!view.open) return { key: endingKeyOf(view), kind: 'review', view }
  // The note has the outputs of the first task that waits, and the need stays the same when that is another.
  if (note?.code === 'awaits-old-failure')
    return { key: `${id} ${note.params.command} ${note.params.baseOutput}`, kind: 'oldFailure', view }
  return { key: `${id} ${JSON.stringify(note)}`, kind: note?.code === 'budget-spent' ? 'budget' : 'stuck', view }
}

/** For these reasons a task waits until the person acts in the session of its Leader, or in that of its worker. */
const HELD_BY: Readonly<Partial<Record<TaskReason['code'], 'leader' | 'worker'>>> = {
  'leader-halted': 'leader',
  'leader-archived': 'leader',
  'claims-unavailable': 'leader',
  'cut-off-by-restart': 'worker',
  'held-interrupted': 'worker',
  'held-stopped': 'worker',
  'held-refused': 'worker',
  'held-archived': 'worker',
  'held-elsewhere': 'worker',
}

/** The tasks that one session holds up are one need, unless that session has a row already or has just gone on. */
function heldTasksOf({ tasks = [], interruptions = [], lines = [] }: Partial<Sections>): Need[] {
  const holderOf = (task: TaskView): string | undefined => {
    const role = task.open && task.note && HELD_BY[task.note.code]
    return role ? task[role] : undefined
  }
  const isCovered = (id: string): boolean =>
    interruptions.some(({ sessionId, cut, continuing }) => sessionId === id && (cut ?? continuing)) ||
    lines.some(({ sessionId, status }) => sessionId === id && (status === 'running' || status === 'waiting'))
  return [...Map.groupBy(tasks, holderOf)].flatMap(([sessionId, view]): Need[] =>
    sessionId && !isCovered(sessionId)
      ? [{ key: `${sessionId} holds ${view[0]?.id} ${view[0]?.since}`, kind: 'held', view, sessionId }]
      : [],
  )
}

/** What stands still comes before what is finished. The files that one command overwrote are one need. */
export function needsOf(sections: Partial<Sections>): Need[] {
  const {
    approvals = [],
    questions = [],
    interruptions = [],
    failedTurns = [],
    tasks = [],
    plans = [],
    changes,
  } = sections
  const ofWork = [
    ...plans
      .filter(plan => plan.needsPerson)
      .map(needOfPlan)
      .reverse(),
    ...tasks
      .filter(task => task.needsPerson)
      .map(needOfTask)
      .reverse(),
  ]
  // A Leader's request to merge or to publish stands for the review of the same work.
  const reviewFor = (approval: ApprovalView): Need | undefined =>
    ofWork.find(need => need.kind === 'review' && asksToMerge(approval, need.view.id))
  const covered = new Set(approvals.map(reviewFor))
  return [
    ...approvals.map((view): Need => ({ key: reviewFor(view)?.key ?? view.id, kind: 'approval', view })),
    ...questions.map((view): Need => ({ key: `${view.sessionId} ${view.id}`, kind: 'question', view })),
    ...interruptions
      .filter(({ cut }) => cut)
      .map((view): Need => ({ key: `${view.sessionId} interrupted ${view.turns}`, kind: 'interrupted', view })),
    ...failedTurns.map((view): Need => ({ key: `${view.sessionId} failed ${view.turn}`, kind: 'failedTurn', view })),
    ...heldTasksOf(sections),
    ...(changes?.losses ?? []).map((view): Need => ({ key: view.key, kind: 'loss', view })),
    ...ofWork.filter(need => need.kind !== 'review'),
    ...ofWork.filter(need => need.kind === 'review' && !covered.has(need)),
  ]
}
