/** Checks an amendment of a task or a plan, and applies it. The Leader's tool and the page both use this. */
import { undo } from '../../changes/undo/undo.ts'
import { type Plan, planOf } from '../../ledger/plan.ts'
import { checkDue, failedItsCheck, isInPlan, isOpen, statusOfTask, type Task } from '../../ledger/task.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { admit } from '../../work/workers/admission.ts'
import { advance, type AdvanceParts } from '../../work/workers/advance.ts'
import { isMerged, ownerOf } from '../../work/model/owner.ts'
import { cycleIn } from '../../work/model/dependents.ts'
import { checkAwaitable } from '../../work/workers/dispatch.ts'
import { notPutBack } from '../../work/reports/letters.ts'
import type { Amendment } from '../../work/model/observations.ts'
import { refusalFor } from '../../wording/say.ts'
import type { LeaderParts } from './parts.ts'

type Parts = AdvanceParts & Pick<LeaderParts, 'plans' | 'outages' | 'tracker'>

export type Terms = Omit<Amendment, 'kind'>

function requireOrderable({ tasks }: Pick<Parts, 'tasks'>, task: Task, after: readonly string[]): void {
  if (isOpen(task) ? task.state.kind !== 'pending' : statusOfTask(task) === 'completed')
    throw new Refusal(
      `${task.id} is ${statusOfTask(task)} already, so after can no longer hold it back. Leave after out.`,
    )
  const stranger = isInPlan(task) && after.find(id => tasks.find(id)?.plan?.id !== task.plan?.id)
  if (stranger) throw new Refusal(`${task.id} can wait only for tasks of its plan, and ${stranger} is not one.`)
  const cycle = cycleIn(new Map(tasks.all.map(each => [each.id, each === task ? after : each.after])))
  if (cycle) throw new Refusal(`after would make a cycle: ${cycle.join(' after ')}.`)
}

/** Throws the cause for which the task cannot take the amendment. */
export function requireAmendable(
  parts: Pick<Parts, 'host' | 'ledger' | 'lines' | 'tasks'>,
  task: Task,
  terms: Terms,
): void {
  const { host, ledger, lines, tasks } = parts
  const { id, state } = task
  if (terms.after) requireOrderable(parts, task, terms.after)
  if (isOpen(task)) return tasks.all.filter(each => terms.after?.includes(each.id)).forEach(checkAwaitable)

  const owner = ownerOf(ledger.data, task)
  const { merging, discardedAt, removed, isKept } = owner?.worktree ?? {}
  const plan = planOf(ledger.data, task)
  const hasArrived = owner && isMerged(owner) && (owner.id === id || statusOfTask(task) === 'completed')
  if (hasArrived || merging || plan?.merging) throw refusalFor({ code: 'amend-merged', params: { task: id } })
  if (owner && owner.id !== id && discardedAt)
    throw refusalFor({ code: 'amend-owner-first', params: { task: owner.id } })
  const hasBegun = 'lastTurn' in state && state.lastTurn !== undefined
  const isLost = hasBegun ? discardedAt && removed && !isKept : !('unsent' in state && state.unsent)
  if (isLost) throw refusalFor({ code: 'amend-not-kept', params: { task: id } })
  if (hasBegun && host.isArchived(lines.current(task.worker)))
    throw refusalFor({ code: 'amend-archived', params: { task: id } })
  tasks.all.filter(each => (terms.after ?? task.after).includes(each.id)).forEach(checkAwaitable)
}

/** Returns what the worker was told of files that a discard had undone, and that could not be put back. */
export async function amendTask(parts: Parts, { id, worker, leader }: Task, terms: Terms): Promise<string | undefined> {
  const { reader, lines, tracker } = parts
  const told = await tracker.withWorker(worker, async () => {
    // A refused amendment must bring no files back, and the task can change while they are written.
    const known = parts.tasks.find(id)
    if (known) requireAmendable(parts, known, terms)
    // If a discard has undone the task's changes in a shared checkout, that undo has the task's id.
    const { left } = await undo(parts, { action: id })
    const missing = left.length > 0 ? notPutBack(left.map(({ file }) => file)) : undefined
    const text = missing ? [terms.text, missing].filter(Boolean).join('\n\n') : terms.text
    await advance(parts, id, task => {
      requireAmendable(parts, task, terms)
      return { kind: 'amended', ...terms, text }
    })
    const facts = await reader.read(lines.current(leader))
    if (facts) await admit(parts, id, facts)
    return missing
  })
  // The post looks again at mail that it held for the budget.
  parts.activity.touch(worker)
  await tracker.refresh(worker)
  return told
}

export function requirePlanAmendable(plan: Plan, { text, after }: Terms): void {
  if (plan.merged ?? plan.merging) throw refusalFor({ code: 'amend-merged', params: { task: plan.id } })
  if (text !== undefined || after)
    throw new Refusal('A plan takes only check, setup and token_budget. Give message or after to one of its tasks.')
}

/** A new check is for the whole, and for each task that has the plan's. A task that failed on the old one is checked again. */
export async function amendPlan(parts: Parts, plan: Plan, terms: Terms): Promise<void> {
  const { host, lines, plans, tasks, activity } = parts
  const { check, budget } = terms
  requirePlanAmendable(plans.get(plan.id), terms)
  await plans.change(plan.id, {
    ...(check !== undefined && { check, ended: undefined }),
    ...(budget !== undefined && { budget: budget || undefined }),
  })
  for (const { id } of tasks.all.filter(each => each.plan?.id === plan.id)) {
    const task = tasks.find(id)
    if (!task) continue
    if (check !== undefined && checkDue(task) === plan.check) {
      if (isOpen(task) || (failedItsCheck(task) && !host.isArchived(lines.current(task.worker))))
        await amendTask(parts, task, { check })
      else await advance(parts, id, () => ({ kind: 'plan-check-changed', check }))
    }
    activity.touch(task.worker)
  }
}
