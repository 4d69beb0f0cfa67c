import * as v from 'valibot'
import { isOpen, isUnderWay, statusOfTask, type Task } from '../../../ledger/task.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import type { SessionParts } from '../../../sessions/parts.ts'
import type { MergeOutcome, Merger } from '../../../tasks/git/merge.ts'
import { type Owner, ownerOf, tasksIn, worktreePath } from '../../../tasks/git/owner.ts'
import { mergeCard } from '../../../wording/leader-approvals.ts'
import { toModel } from '../../../wording/say.ts'
import { approvalFor } from '../approval.ts'
import { requireTask } from '../lookup.ts'

type Parts = Pick<SessionParts, 'host' | 'settings' | 'ledger'>

const FILES_SHOWN = 50

/** A later task in a worktree that has no check of its own is held to that of the first. */
function mergeable(parts: Parts, caller: Caller, id: string): { task: Task; owner: Owner } {
  const task = requireTask(parts, caller, id)
  const owner = ownerOf(parts.ledger.data, task)
  if (!owner) throw new Refusal(`${task.id} has no worktree: its changes are in the workspace already.`)
  const open = isOpen(task) ? task : tasksIn(parts.ledger.data, owner.id).find(isUnderWay)
  if (open)
    throw new Refusal(`${open.id} is still ${statusOfTask(open)} in that worktree. Merge once its report has come.`)
  if (task.briefs.length === 0) throw new Refusal(`${task.id} never started, so there is nothing to merge.`)
  return { task: { ...task, check: task.check ?? owner.check }, owner }
}

function resultOf(outcome: MergeOutcome, owner: Owner): object {
  const check = outcome.check && { ...outcome.check, ended: toModel(outcome.check.ended) }
  if (outcome.merged) {
    const { commit, stays } = outcome
    const worktree = stays ? `${worktreePath(owner.id, owner.worktree)} stays: ${toModel(stays)}` : 'removed'
    return { merged: true, commit, worktree, check }
  }
  const { why, files } = outcome
  const more = files && files.length > FILES_SHOWN ? ` (${files.length - FILES_SHOWN} more files are not listed.)` : ''
  const reason = `${toModel(why)}${more} The target branch was not touched.`
  return { merged: false, reason, files: files?.slice(0, FILES_SHOWN), check }
}

export function mergeTaskTool(parts: Parts, merger: Merger): Tool {
  return defineTool({
    name: 'merge_task',
    description:
      "Merge a finished worktree task into its target branch. The task's check must pass on the merged result.",
    input: v.strictObject({ task_id: identifier() }),
    async review({ task_id }, caller) {
      const { task, owner } = mergeable(parts, caller, task_id)
      const { repository, target } = owner.worktree
      const card = mergeCard({ ...task, status: statusOfTask(task), check: task.check?.command, repository, target })
      return approvalFor(parts, caller, 'merge_task', card)
    },
    async run({ task_id }, caller, signal) {
      const { task, owner } = mergeable(parts, caller, task_id)
      return { ...resultOf(await merger.merge(task, owner, signal), owner), task_id: task.id }
    },
  })
}
