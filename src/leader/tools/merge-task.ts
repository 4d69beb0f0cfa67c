import * as v from 'valibot'
import type { Core } from '../../core.ts'
import type { Caller } from '../../gate/gate.ts'
import { isOpen, type Task, type Worktree } from '../../ledger/schema.ts'
import { identifier } from '../../tools/input.ts'
import { defineTool, type Tool } from '../../tools/tool.ts'
import { Refusal } from '../../util/errors.ts'
import { approvalFor, mergeCard } from '../approval.ts'
import type { Merger } from '../git/merge.ts'
import { requireTask } from '../lookup.ts'

function mergeable(core: Core, caller: Caller, id: string): { task: Task; worktree: Worktree } {
  const task = requireTask(core, caller, id)
  if (!task.worktree) throw new Refusal(`${task.id} has no worktree: its changes are in the workspace already.`)
  const open = core.ledger.data.tasks.find(each => each.worker === task.worker && isOpen(each))
  if (open) throw new Refusal(`${open.id} is still ${open.status} in that worktree. Merge once its report has come.`)
  if (task.briefs.length === 0) throw new Refusal(`${task.id} never started, so there is nothing to merge.`)
  return { task, worktree: task.worktree }
}

export function mergeTaskTool(core: Core, merger: Merger): Tool {
  return defineTool({
    name: 'merge_task',
    description:
      "Merge a finished worktree task into its target branch. The task's check must pass on the merged result.",
    input: v.strictObject({ task_id: identifier() }),
    async review({ task_id }, caller) {
      const { task, worktree } = mergeable(core, caller, task_id)
      return approvalFor(core, caller, 'merge_task', mergeCard(task, worktree))
    },
    async run({ task_id }, caller, signal) {
      const { task, worktree } = mergeable(core, caller, task_id)
      return { ...(await merger.merge(task, worktree, signal)), task_id: task.id }
    },
  })
}
