/** Checks an amendment of a task or a plan, and applies it. */
import { undo } from '../../changes/undo/undo.ts'
import { isPlan, isSealed, type Plan } from '../../ledger/plan.ts'
import {
  awaitsOldFailure,
  checkDue,
  failedItsCheck,
  finishOf,
  isCompleted,
  isOpen,
  statusOfTask,
  type Task,
} from '../../ledger/task.ts'
import type { BothRuns } from '../../protocol/reasons/old-failure.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { refusalFor } from '../../wording/say.ts'
import { cycleIn } from '../model/dependents.ts'
import type { Amendment } from '../model/observations.ts'
import { undecidedIn } from '../model/old-failure.ts'
import { isDiscarded, isInPlan, placeOf, presentRoundsOf, type Records } from '../model/places.ts'
import { refuseReviewer, requireAwaitable } from '../model/request.ts'
import { reviewersOf } from '../model/reviewing.ts'
import { oldFailureIn, tasksAndReviewersOf, tasksOf } from '../model/standing.ts'
import type { Using } from '../parts.ts'
import { notPutBack } from '../reports/letters.ts'
import { type AdmissionParts, admit } from './admission.ts'

type Parts = AdmissionParts & Using<'reader' | 'activity' | 'changes' | 'plans' | 'tracker'>

/** Only a plan has a `costBudget`. The last two are those of a plan, or of a lone worktree task. An empty set-up is none. */
export type Terms = Omit<Amendment, 'kind' | 'meetsOldFailure'> & {
  readonly costBudget?: number | undefined
  readonly setup?: string | undefined
  readonly landsAnyway?: boolean | undefined
}

/** Gives the old failure on which a decision about this task or plan would be. */
export function undecidedFor(data: Records, subject: Task | Plan): BothRuns | undefined {
  const plan = isPlan(subject) ? subject : placeOf(data, subject)?.plan
  return plan && undecidedIn(plan, tasksOf(data, plan))
}

function requireOrderable(data: Records, task: Task, after: readonly string[]): void {
  if (isOpen(task) ? task.state.kind !== 'pending' : isCompleted(task))
    throw new Refusal(
      `${task.id} is ${statusOfTask(task)} already, so after can no longer hold it back. Leave after out.`,
    )
  const isStranger = (id: string): boolean => data.tasks.find(each => each.id === id)?.plan?.id !== task.plan?.id
  const stranger = isInPlan(data, task) && after.find(isStranger)
  if (stranger) throw new Refusal(`${task.id} can wait only for tasks of its plan, and ${stranger} is not one.`)
  const cycle = cycleIn(new Map(data.tasks.map(each => [each.id, each === task ? after : each.after])))
  if (cycle) throw new Refusal(`after would make a cycle: ${cycle.join(' after ')}.`)
}

/** Throws the cause for which the task or the plan cannot take the amendment. */
export function requireAmendable(parts: Using<'host' | 'ledger' | 'lines'>, subject: Task | Plan, terms: Terms): void {
  const { data } = parts.ledger
  const params = { task: subject.id }
  if (terms.landsAnyway && !undecidedFor(data, subject)) throw refusalFor({ code: 'no-old-failure' })
  if (isPlan(subject)) {
    if (isSealed(subject)) throw refusalFor({ code: 'amend-merged', params })
    if (terms.text === undefined && !terms.after && !terms.model) return
    throw new Refusal(
      'A plan takes only check, setup, token_budget, cost_budget and land_anyway. Give message, after or model to one of its tasks.',
    )
  }
  if (terms.costBudget !== undefined) throw new Refusal("Only a plan has a cost_budget. Give the plan's id.")
  // A reviewer takes a hint or a budget while it reads, and nothing else.
  if (!isOpen(subject) || terms.after || terms.check !== undefined) refuseReviewer(subject)
  if (subject.kind === 'research' && terms.check !== undefined)
    throw new Refusal(`${subject.id} is research, which has no check. Leave check out.`)
  if (terms.after) requireOrderable(data, subject, terms.after)
  if (isOpen(subject)) return requireAwaitable(data, terms.after ?? [])

  const { plan, work } = placeOf(data, subject) ?? {}
  const rounds = work ? presentRoundsOf(data, work).map(({ id }) => id) : []
  const isFurtherRound = rounds.includes(subject.id) && subject.id !== subject.work
  const isMerged = plan?.state.kind === 'delivered' && (!isFurtherRound || isCompleted(subject))
  if (isMerged || plan?.state.kind === 'delivering') throw refusalFor({ code: 'amend-merged', params })
  const discarded = work && isDiscarded(work) ? work : undefined
  const [first = subject.id] = rounds
  if (discarded && first !== subject.id) throw refusalFor({ code: 'amend-owner-first', params: { task: first } })
  const hasBegun = finishOf(subject)?.lastTurn !== undefined
  const hasExpired = discarded?.checkout?.files === 'removed' && !discarded.checkout.isKept
  if (hasBegun ? hasExpired : !('unsent' in subject.state && subject.state.unsent))
    throw refusalFor({ code: 'amend-not-kept', params })
  if (hasBegun && !discarded?.isShelved && parts.host.isArchived(parts.lines.current(subject.worker)))
    throw refusalFor({ code: 'amend-archived', params })
  requireAwaitable(data, terms.after ?? subject.after)
}

/** Returns what the worker was told of files that a discard had undone, and that could not be put back. */
export async function amendTask(parts: Parts, { id, worker, leader }: Task, terms: Terms): Promise<string | undefined> {
  const { reader, lines } = parts
  const told = await parts.tracker.withWorker(worker, async () => {
    // A refused amendment must bring no files back, and the task can change while they are written.
    const known = parts.tasks.find(id)
    if (known) requireAmendable(parts, known, terms)
    const work = known && placeOf(parts.ledger.data, known)?.work
    const isShelved = work?.isShelved && isDiscarded(work)
    if (isShelved && !(await parts.host.unarchive(lines.current(worker))))
      throw refusalFor({ code: 'amend-archived', params: { task: id } })
    // If a discard has undone the task's changes in a shared checkout, that undo has the task's id.
    const { left } = await undo(parts, { action: id })
    const missing = left.length > 0 ? notPutBack(left.map(({ file }) => file)) : undefined
    const text = missing ? [terms.text, missing].filter(Boolean).join('\n\n') : terms.text
    await parts.advance(id, task => {
      requireAmendable(parts, task, terms)
      const plan = placeOf(parts.ledger.data, task)?.plan
      return { kind: 'amended', ...terms, text, meetsOldFailure: plan && !!oldFailureIn(parts.ledger.data, plan) }
    })
    if (isShelved) await parts.plans.tellWork(work.id, { kind: 'noted', note: { isShelved: undefined } })
    const facts = await reader.read(lines.current(leader))
    if (facts) await admit(parts, id, facts)
    return missing
  })
  // The post looks again at mail that it held for the budget.
  parts.activity.touch(worker)
  await parts.tracker.refresh(worker)
  return told
}

/** A new check is for the whole, and for each task that has the plan's or one that fails on the base. A task that failed on the old one is tried again. */
export async function amendPlan(parts: Parts, plan: Plan, terms: Terms): Promise<void> {
  const { host, ledger, lines, plans, tasks, activity } = parts
  const { check, budget, costBudget } = terms
  requireAmendable(parts, plans.get(plan.id), terms)
  const changed = {
    ...(check !== undefined && { check }),
    ...(budget !== undefined && { budget: budget || undefined }),
    ...(costBudget !== undefined && { costBudget: costBudget || undefined }),
  }
  const replaced = [plan.check, ...tasksOf(ledger.data, plan).filter(awaitsOldFailure).map(checkDue)]
  await plans.tell(plan.id, { kind: 'amended', terms: changed })
  for (const { worker } of reviewersOf(ledger.data, plan)) activity.touch(worker)
  for (const { id } of tasksOf(ledger.data, plan)) {
    const task = tasks.find(id)
    if (!task) continue
    const own =
      check !== undefined && task.kind !== 'research' && replaced.includes(checkDue(task)) ? { check } : undefined
    const isCheckedNow = own && (isOpen(task) || (failedItsCheck(task) && !host.isArchived(lines.current(task.worker))))
    if (isCheckedNow) await amendTask(parts, task, own)
    else if (own) await parts.advance(id, () => ({ kind: 'plan-check-changed', ...own }))
    activity.touch(task.worker)
  }
}

/** Each session of a paused plan stops before its next request. Checks and landings need no model, and go on. */
export async function setPaused({ ledger, plans, activity }: Parts, plan: Plan, isPaused: boolean): Promise<void> {
  await plans.tell(plan.id, { kind: 'noted', note: { isPaused: isPaused || undefined } })
  for (const { worker } of tasksAndReviewersOf(ledger.data, plan)) activity.touch(worker)
}
