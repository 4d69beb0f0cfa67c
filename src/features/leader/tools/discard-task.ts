import * as v from 'valibot'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import { discardAll } from '../../../tasks/cancel.ts'
import { isOwner, keptRefOf, type Owner, ownerOf, worktreePath } from '../../../tasks/checkouts/owner.ts'
import { discardCard } from '../../../wording/plan-approvals.ts'
import { toModel } from '../../../wording/say.ts'
import { approvalFor } from '../approval.ts'
import { type Discard, discardOf } from '../discards.ts'
import { findPlan, requireTask } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'

type Parts = Parameters<typeof discardAll>[0] & Pick<LeaderParts, 'plans' | 'tracker'>

function prepare(parts: Parts, caller: Caller, id: string): Discard & { id: string; title: string } {
  const subject = findPlan(parts, caller, id) ?? requireTask(parts, caller, id)
  if ('state' in subject && subject.briefs.length > 0 && !ownerOf(parts.ledger.data, subject))
    throw new Refusal(
      `${subject.id} worked in the shared checkout, so it has no worktree to discard. cancel_task stops it.`,
    )
  return { id: subject.id, title: subject.title, ...discardOf(parts, subject) }
}

function undoneOf(owner: Owner): object {
  const { changes, checkout, removed, isKept, stays } = owner.worktree
  return {
    task_id: owner.id,
    files: changes?.files,
    commit: checkout?.saved,
    kept_as: isKept ? keptRefOf(owner) : undefined,
    worktree: removed ? 'removed' : `${worktreePath(owner)} stays: ${toModel(stays)}`,
  }
}

export function discardTaskTool(parts: Parts): Tool {
  const { settings, tasks, tracker } = parts
  return defineTool({
    name: 'discard_task',
    description: 'Take back the unmerged work of a task or a plan, and end what depends on it.',
    input: v.strictObject({ task_id: identifier() }),

    async review({ task_id }, caller) {
      const { discarded, cancelled, ...subject } = prepare(parts, caller, task_id)
      const work = discarded.map(({ id, title, worktree }) => ({ id, title, files: worktree?.changes?.files }))
      const card = discardCard(subject, { work, cancelled, keepDays: settings().keepDays })
      return discarded.length > 0 ? approvalFor(parts, caller, 'discard_task', card) : undefined
    },

    async run({ task_id }, caller) {
      const { id, discarded, cancelled } = prepare(parts, caller, task_id)
      if (discarded.length === 0) return { discarded: false, task_id: id, reason: 'It was discarded already.' }
      await discardAll(parts, tracker, discarded)
      const owners = discarded.flatMap(task => tasks.find(task.id) ?? []).filter(isOwner)
      return {
        discarded: true,
        task_id: id,
        undone: owners.filter(owner => owner.briefs.length > 0).map(undoneOf),
        cancelled_with_it: cancelled.length > 0 ? cancelled.map(task => task.id) : undefined,
        note: `For ${settings().keepDays} days, amend_task brings a task back.`,
      }
    },
  })
}
