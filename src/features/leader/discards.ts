/** Says what a discard of a task or a plan takes with it. The Leader's tool and the page both use this. */
import { previewUndo, undo, type UndoableWork, type UndoFile, type Undone } from '../../changes/undo/undo.ts'
import { isPlan, type Plan, planOf } from '../../ledger/plan.ts'
import { isShared, reasonOfTask, type Task } from '../../ledger/task.ts'
import { discardedWith } from '../../work/workers/cancel.ts'
import { isMerged, ownerOf } from '../../work/model/owner.ts'
import { workIn } from '../../work/logs/shared-work.ts'
import { dependentsOf } from '../../work/model/dependents.ts'
import { turnsNow, withDelegated } from '../../work/logs/logs.ts'
import { tasksOf } from '../../work/model/standing.ts'
import { callsOf } from '../../work/logs/turns.ts'
import { refusalFor } from '../../wording/say.ts'
import type { LeaderParts } from './parts.ts'

export interface Discard {
  /** The work of these tasks goes. The list is empty where all of it is discarded already. */
  readonly discarded: readonly Task[]
  /** These tasks have not started, and wait for one of those. */
  readonly cancelled: readonly Task[]
}

/** Refuses work that is in the person's branch, or on its way there. */
export function discardOf(parts: Pick<LeaderParts, 'ledger'>, subject: Task | Plan): Discard {
  const { data } = parts.ledger
  const isWhole = isPlan(subject)
  const plan = isWhole ? subject : planOf(data, subject)
  const owner = isWhole ? undefined : ownerOf(data, subject)
  const isInTarget = isWhole ? subject.merged : owner && (isMerged(owner) || owner.worktree.merging)
  if (isInTarget || plan?.merging) throw refusalFor({ code: 'discard-merged', params: { task: subject.id } })
  const all = isWhole ? tasksOf(data, subject) : discardedWith(parts, subject)
  const discarded = all.filter(task => reasonOfTask(task)?.code !== 'discarded')
  const waiting = new Set(discarded.flatMap(task => dependentsOf(data.tasks, task)))
  return { discarded, cancelled: [...waiting].filter(task => !all.includes(task)) }
}

type UndoParts = Pick<LeaderParts, 'host' | 'ledger' | 'reader' | 'lines' | 'directory' | 'changes'>

/** Says whether the task's work is in a shared checkout, where only an undo can take it away. */
export function needsUndo(task: Task): boolean {
  return isShared(task) && task.briefs.length > 0
}

/** Gives a task's work with the files that its log names, so that an undo can say which of those it does not reach. */
export async function undoableOf(parts: UndoParts, task: Task): Promise<UndoableWork> {
  const turns = await turnsNow(parts, task)
  const files = (await withDelegated(parts, turns)).flatMap(callsOf).flatMap(({ changed }) => changed)
  const cwd = turns[0] && parts.directory.folderOf(turns[0].facts.header)
  return { ...workIn(task, turns), task: task.id, ...(cwd && { log: { files, cwd } }) }
}

export async function previewUndoOf(parts: UndoParts, task: Task): Promise<UndoFile[]> {
  return previewUndo(parts, await undoableOf(parts, task))
}

/** Call this once the task has stopped. The undo has the task's id, by which an amendment takes it back. */
export async function undoShared(parts: UndoParts, task: Task, files?: readonly string[]): Promise<Undone> {
  return undo(parts, await undoableOf(parts, task), files, task.id)
}
