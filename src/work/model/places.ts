/** Finds the work that a task is a round of, and the plan that holds that work. */
import { isPlan, mergedAs, type Plan, type Work } from '../../ledger/plan.ts'
import type { LedgerData } from '../../ledger/schema.ts'
import { branchFor, finishOf, type Task } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { isWithin } from '../../util/paths.ts'
import { isOutworded } from './messages.ts'
import { doubtsFromProof, standingProof } from './proving.ts'

export type Records = Pick<LedgerData, 'tasks' | 'plans'>

export interface Place {
  readonly plan: Plan
  readonly work: Work
}

/** The list of plans is replaced whenever one of them changes, so an index of it cannot go stale. */
const indexes = new WeakMap<readonly Plan[], ReadonlyMap<string | undefined, Place>>()

function indexOf({ plans }: Records): ReadonlyMap<string | undefined, Place> {
  const index =
    indexes.get(plans) ?? new Map(plans.flatMap(plan => plan.works.map(work => [work.id, { plan, work }] as const)))
  indexes.set(plans, index)
  return index
}

export function allPlaces(data: Records): Place[] {
  return [...indexOf(data).values()]
}

function mergeOf({ merges }: Work, task = ''): NonNullable<Work['merges']>[number] | undefined {
  return merges?.find(({ tasks }) => tasks.includes(task))
}

/** A round that was merged before a further one began is given the place as that merge left it. */
export function placeOf(data: Records, task: Pick<Task, 'work'> & { id?: string }): Place | undefined {
  const place = indexOf(data).get(task.work)
  const { commit, changes, review, proof } = (place && mergeOf(place.work, task.id)) ?? {}
  const checkout = place?.work.checkout
  if (!place || !checkout || !commit) return place
  const [{ id, title, merges, dates }, saved] = [place.work, review?.commit ?? commit]
  const left = { bay: checkout.bay, path: checkout.path, files: 'removed', base: saved, saved, changes } as const
  const work: Work = { id, title, merges, dates, review, proof, state: { kind: 'landed' }, checkout: left }
  const state = { kind: 'delivered', at: place.plan.createdAt, verdict: { passed: [], doubts: [] } } as const
  return {
    work,
    plan: {
      ...place.plan,
      state,
      refused: undefined,
      reviewer: undefined,
      works: [work],
      landed: [{ task: id, commit }],
    },
  }
}

/** Gives the work whose checkout holds this folder. */
export function placeAt(data: Records, folder = '/'): Place | undefined {
  // This runs at every tool call, so a cheap test of the text comes first.
  return allPlaces(data).find(
    ({ work: { checkout } }) => checkout && folder.startsWith(checkout.path) && isWithin(checkout.path, folder),
  )
}

/** Gives the plans that a Leader has dispatched as such. */
export function namedPlans({ plans }: Records): Plan[] {
  return plans.filter(({ isLone }) => !isLone)
}

/** Gives the plan that the task was dispatched in, also once that is delivered. */
export function planOf({ plans }: Records, { plan }: Task): Plan | undefined {
  return plan && plans.find(({ id }) => id === plan.id)
}

/** Gives the plan that the task is the reviewer of. */
export function reviewedBy({ plans }: Records, task: Task | undefined): Plan | undefined {
  return task?.reviews ? plans.find(({ id }) => id === task.reviews) : undefined
}

/** Gives the reviewer whose checkout holds this folder. */
export function reviewerAt(data: Records, folder: string | undefined): Task | undefined {
  const work = placeAt(data, folder)?.work
  return work && data.tasks.find(({ id, reviews }) => reviews && id === work.id)
}

/** Says whether the task belongs to a plan that is not delivered yet, so that its work goes to the plan's branch. */
export function isInPlan(data: Records, task: Task): boolean {
  return task.plan !== undefined && placeOf(data, task)?.plan.id === task.plan.id
}

export function roundsOf({ tasks }: Records, { id }: Work): Task[] {
  return tasks.filter(task => task.work === id)
}

/** The id of a round that was merged before a further one began still names the checkout, and so merges the later work. */
export function subjectToMerge(data: Records, subject: Task | Plan): Task | Plan {
  if (isPlan(subject)) return subject
  const { work } = indexOf(data).get(subject.work) ?? {}
  return (work && mergeOf(work, subject.id) && presentRoundsOf(data, work)[0]) ?? subject
}

/** The rounds whose changes are in the work's present commit. */
export function presentRoundsOf(data: Records, work: Work): Task[] {
  return roundsOf(data, work).filter(({ id }) => !mergeOf(work, id))
}

/** The branch that a work starts from, and that it goes to next. */
export function targetOf(plan: Plan): string {
  return plan.isLone ? plan.target : branchFor(plan.id)
}

/** The commit at which that branch got the work, if it has. */
export function arrivedAs({ plan, work }: Place): string | undefined {
  return plan.isLone ? mergedAs(plan) : plan.landed.find(({ task }) => task === work.id)?.commit
}

export function isDiscarded({ state }: Work): boolean {
  return state.kind === 'discarded'
}

/** A task's work, once its checkout has been saved for it. Until then, only the worker's log shows any. */
export function savedWorkOf(data: Records, task: Task): Work | undefined {
  return finishOf(task)?.lastTurn ? placeOf(data, task)?.work : undefined
}

/** The doubt about work which a damaged checkout may have lost, and those about the commit, from its stages and its proof. */
export function doubtsAbout(work: Work): Doubt[] {
  const { loss, changes } = work.checkout ?? {}
  const found = [changes?.doubts, work.review?.doubts, doubtsFromProof(standingProof(work))]
  return [
    ...(loss?.params.hadUnsavedWork ? [loss] : []),
    ...found.flatMap(each => each ?? []).filter(doubt => !isOutworded(doubt, [work])),
  ]
}

/** The review counts only while the commit that it judged is the saved one. */
export function standingReview({ checkout, review }: Work): Work['review'] {
  return review?.commit === checkout?.saved ? review : undefined
}

export function knownDoubts(work: Work): Doubt[] {
  return doubtsAbout({ ...work, review: standingReview(work) })
}
