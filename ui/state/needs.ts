/** This file says what needs the person now. The board, its badge, the tab's title and the notifications all go by it. */
import * as v from 'valibot'
import type {
  ApprovalView,
  InterruptionView,
  LossView,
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
  | { readonly kind: 'loss'; readonly view: readonly LossView[] }
  | { readonly kind: 'decision' | 'paused' | 'silent' | 'failure'; readonly view: TaskView }
  | { readonly kind: 'review' | 'budget' | 'stuck'; readonly view: TaskView | PlanView }
)

const MergeArguments = v.object({ task_id: v.string() })

/** Gives the id of the task or the plan that an approval would merge. */
export function mergedBy({ tool, args }: ApprovalView): string | undefined {
  return tool === 'merge_task' && v.is(MergeArguments, args) ? args.task_id.trim() : undefined
}

export function asksToMerge(approval: ApprovalView, id: string): boolean {
  return mergedBy(approval)?.toLowerCase() === id.toLowerCase()
}

export function endingKeyOf({ id, at }: TaskView | PlanView): string {
  return `${id} ended ${at}`
}

function needOfTask(view: TaskView): Need {
  const { id, status, note, since } = view
  if (!view.open) return { key: endingKeyOf(view), kind: status === 'failed' ? 'failure' : 'review', view }
  const key = `${id} ${JSON.stringify(note)} ${since}`
  if (note?.code === 'budget-spent') return { key, kind: 'budget', view }
  return { key, kind: status === 'blocked' ? 'decision' : status === 'paused' ? 'paused' : 'silent', view }
}

function needOfPlan(view: PlanView): Need {
  const { id, note } = view
  if (!view.open) return { key: endingKeyOf(view), kind: 'review', view }
  return { key: `${id} ${JSON.stringify(note)}`, kind: note?.code === 'budget-spent' ? 'budget' : 'stuck', view }
}

/** What stands still comes before what is finished. The files that one command overwrote are one need. */
export function needsOf(sections: Partial<Sections>): Need[] {
  const { approvals = [], questions = [], interruptions = [], tasks = [], plans = [], changes } = sections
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
  // A Leader's request to merge stands for the review of the same work.
  const reviewFor = (approval: ApprovalView): Need | undefined =>
    ofWork.find(need => need.kind === 'review' && asksToMerge(approval, need.view.id))
  const covered = new Set(approvals.map(reviewFor))
  const losses = Map.groupBy(changes?.losses ?? [], ({ root, by, owners, at }) =>
    JSON.stringify([root, by, owners, at]),
  )
  return [
    ...approvals.map((view): Need => ({ key: reviewFor(view)?.key ?? view.id, kind: 'approval', view })),
    ...questions.map((view): Need => ({ key: `${view.sessionId} ${view.id}`, kind: 'question', view })),
    ...interruptions
      .filter(({ cut }) => cut)
      .map((view): Need => ({ key: `${view.sessionId} interrupted ${view.turns}`, kind: 'interrupted', view })),
    ...Array.from(losses, ([key, view]): Need => ({ key, kind: 'loss', view })),
    ...ofWork.filter(need => need.kind !== 'review'),
    ...ofWork.filter(need => need.kind === 'review' && !covered.has(need)),
  ]
}
