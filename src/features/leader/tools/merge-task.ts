import * as v from 'valibot'
import { statusOfTask } from '../../../ledger/task.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { type Owner, worktreePath } from '../../../tasks/checkouts/owner.ts'
import { sessionsIn } from '../../../tasks/checkouts/workers.ts'
import { knownDoubts } from '../../../tasks/checks/doubts.ts'
import type { Consent, MergeOutcome, Merger } from '../../../tasks/merge/merger.ts'
import { mergeable } from '../../../tasks/merge/request.ts'
import type { TaskParts } from '../../../tasks/parts.ts'
import { dataForModel } from '../../../wording/data.ts'
import { mergeCard } from '../../../wording/leader-approvals.ts'
import { refusalFor, toModel } from '../../../wording/say.ts'
import { approvalFor, needsApproval } from '../approval.ts'
import { requireTask } from '../lookup.ts'

type Parts = Pick<TaskParts, 'host' | 'settings' | 'ledger' | 'checkouts'>

const FILES_SHOWN = 50

function resultOf(outcome: MergeOutcome, owner: Owner): object {
  const { check } = outcome
  if (outcome.merged) {
    const { stays, removed, changes } = owner.worktree
    return {
      merged: true,
      commit: outcome.commit,
      note: outcome.isEmpty ? 'The task has no change that the target lacks, so no commit was made.' : undefined,
      worktree: removed ? 'removed' : `${worktreePath(owner)} stays: ${toModel(stays) ?? 'it has newer work'}`,
      left_out: changes?.leftOut.length ? changes.leftOut : undefined,
      check,
    }
  }
  const { why, files } = outcome
  const more = files && files.length > FILES_SHOWN ? ` (${files.length - FILES_SHOWN} more files are not listed.)` : ''
  const reason = `${toModel(why)}${more} The target branch was not touched.`
  return { merged: false, reason, files: files?.slice(0, FILES_SHOWN), check }
}

export function mergeTaskTool(parts: Parts, merger: Merger): Tool {
  const { ledger, checkouts } = parts
  /** What the card showed, for each call that the person has just approved, by the id of its task. */
  const approved = new Map<string, Consent>()
  return defineTool({
    name: 'merge_task',
    description:
      "Merge a finished worktree task into its target branch. The task's check must pass on the merged result.",
    input: v.strictObject({ task_id: identifier() }),
    async review({ task_id }, caller) {
      const { task, owner } = mergeable(ledger.data, requireTask(parts, caller, task_id))
      approved.delete(task.id)
      if (!needsApproval(parts, caller, 'merge_task')) return undefined
      if (sessionsIn(parts, owner).some(each => each.isRunning())) throw refusalFor({ code: 'merge-worktree-in-use' })
      // The card must show what would be merged, which includes work that was done after the report.
      const { worktree } = owner.worktree.removed ? owner : (await checkouts.save(owner.id)).owner
      const check = task.check?.command
      const doubts = knownDoubts(worktree, check)
      const card = mergeCard({
        ...task,
        ...worktree,
        status: statusOfTask(task),
        check,
        setup: worktree.setup?.command,
        doubts,
      })
      const consent = { kind: 'card', commit: worktree.checkout?.saved ?? '', doubts } as const
      return approvalFor(parts, caller, 'merge_task', card, () => void approved.set(task.id, consent))
    },
    async run({ task_id }, caller, signal) {
      const { task, owner } = mergeable(ledger.data, requireTask(parts, caller, task_id))
      const consent = approved.get(task.id) ?? { kind: 'none' }
      approved.delete(task.id)
      const outcome = await merger.merge({ task, owner, consent, signal })
      return dataForModel({ ...resultOf(outcome, checkouts.owner(owner.id)), task_id: task.id })
    },
  })
}
