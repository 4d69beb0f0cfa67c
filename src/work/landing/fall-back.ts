/** A reviewer's finding must not cost work that had passed. A task whose worker does not get through it gets that work back. */
import type { Task } from '../../ledger/task.ts'
import { afterFallingBack } from '../model/reviewing.ts'
import { pieceOf } from '../model/transitions.ts'
import type { Using } from '../parts.ts'
import { type JudgeParts, judgeWork } from './judge.ts'

/** Each step can be repeated, and the task's own record changes last. */
export async function fallBack(
  parts: JudgeParts & Using<'worktrees' | 'advance'>,
  task: Task,
  signal: AbortSignal,
): Promise<void> {
  const [{ plans, worktrees }, { work: id = '', fallback }] = [parts, task]
  if (fallback) await worktrees.with(id, worktree => worktree.revertTo(fallback))
  const { plan, work } = plans.place(id)
  const place = { repository: await worktrees.repositoryOf(plan), signal }
  for (const piece of pieceOf(work)) await judgeWork(parts, place, task, piece)
  await plans.tell(plan.id, { kind: 'reviewed', change: reviewer => afterFallingBack(reviewer, task.id) })
  await parts.advance(task.id, () => ({ kind: 'fell-back' }))
}
