import * as v from 'valibot'
import type { Core } from '../../core.ts'
import type { Caller } from '../../gate/gate.ts'
import { isOpen, isUnderWay, type Task } from '../../ledger/schema.ts'
import { identifier } from '../../tools/input.ts'
import { defineTool, type Tool } from '../../tools/tool.ts'
import { Refusal } from '../../util/errors.ts'
import { approvalFor, mergeCard } from '../approval.ts'
import type { Merger } from '../git/merge.ts'
import { type Owner, ownerOf, tasksIn } from '../git/owner.ts'
import { requireTask } from '../lookup.ts'

/** A later task in a worktree that has no check of its own is held to that of the first. */
function mergeable(core: Core, caller: Caller, id: string): { task: Task; owner: Owner } {
  const task = requireTask(core, caller, id)
  const owner = ownerOf(core.ledger.data, task)
  if (!owner) throw new Refusal(`${task.id} has no worktree: its changes are in the workspace already.`)
  const open = isOpen(task) ? task : tasksIn(core.ledger.data, owner.id).find(isUnderWay)
  if (open) throw new Refusal(`${open.id} is still ${open.status} in that worktree. Merge once its report has come.`)
  if (task.briefs.length === 0) throw new Refusal(`${task.id} never started, so there is nothing to merge.`)
  return { task: { ...task, check: task.check ?? owner.check }, owner }
}

export function mergeTaskTool(core: Core, merger: Merger): Tool {
  return defineTool({
    name: 'merge_task',
    description:
      "Merge a finished worktree task into its target branch. The task's check must pass on the merged result.",
    input: v.strictObject({ task_id: identifier() }),
    async review({ task_id }, caller) {
      const { task, owner } = mergeable(core, caller, task_id)
      return approvalFor(core, caller, 'merge_task', mergeCard(task, owner.worktree))
    },
    async run({ task_id }, caller, signal) {
      const { task, owner } = mergeable(core, caller, task_id)
      return { ...(await merger.merge(task, owner, signal)), task_id: task.id }
    },
  })
}
