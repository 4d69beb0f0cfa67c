import * as v from 'valibot'
import { isOpen, isUnderWay, type Task } from '../../../ledger/schema.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import type { SessionParts } from '../../../sessions/parts.ts'
import type { Merger } from '../../../tasks/git/merge.ts'
import { type Owner, ownerOf, tasksIn } from '../../../tasks/git/owner.ts'
import { approvalFor, mergeCard } from '../approval.ts'
import { requireTask } from '../lookup.ts'

type Parts = Pick<SessionParts, 'host' | 'settings' | 'ledger'>

/** A later task in a worktree that has no check of its own is held to that of the first. */
function mergeable(parts: Parts, caller: Caller, id: string): { task: Task; owner: Owner } {
  const task = requireTask(parts, caller, id)
  const owner = ownerOf(parts.ledger.data, task)
  if (!owner) throw new Refusal(`${task.id} has no worktree: its changes are in the workspace already.`)
  const open = isOpen(task) ? task : tasksIn(parts.ledger.data, owner.id).find(isUnderWay)
  if (open) throw new Refusal(`${open.id} is still ${open.status} in that worktree. Merge once its report has come.`)
  if (task.briefs.length === 0) throw new Refusal(`${task.id} never started, so there is nothing to merge.`)
  return { task: { ...task, check: task.check ?? owner.check }, owner }
}

export function mergeTaskTool(parts: Parts, merger: Merger): Tool {
  return defineTool({
    name: 'merge_task',
    description:
      "Merge a finished worktree task into its target branch. The task's check must pass on the merged result.",
    input: v.strictObject({ task_id: identifier() }),
    async review({ task_id }, caller) {
      const { task, owner } = mergeable(parts, caller, task_id)
      return approvalFor(parts, caller, 'merge_task', mergeCard(task, owner.worktree))
    },
    async run({ task_id }, caller, signal) {
      const { task, owner } = mergeable(parts, caller, task_id)
      return { ...(await merger.merge(task, owner, signal)), task_id: task.id }
    },
  })
}
