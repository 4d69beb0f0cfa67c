/** A worktree belongs to the task that it was made for. Later tasks may work in it, and share its branch and its merge. */
import { join } from 'node:path'
import { WORKTREES } from '../../disk/area.ts'
import type { LedgerData } from '../../ledger/schema.ts'
import { branchFor, finishOf, isInPlan, type Task } from '../../ledger/task.ts'
import type { Worktree } from '../../ledger/worktree.ts'
import { isWithin } from '../../util/paths.ts'
import { toModel } from '../../wording/say.ts'

export type Owner = Task & { readonly worktree: Worktree }

export function isOwner(task: Task): task is Owner {
  return task.worktree !== undefined
}

export function branchOf({ id }: Owner): string {
  return branchFor(id)
}

/** This ref keeps the commit of a checkout that is removed and not merged. No list of branches shows it. */
export function keptRefOf({ id }: Owner): string {
  return `refs/dsh/${id}`
}

/** Says whether the person's branch has the worktree's work. A plan's branch is not the person's. */
export function isMerged(owner: Owner): boolean {
  return owner.worktree.merged !== undefined && !isInPlan(owner)
}

/** Later work in the same checkout is a change on top of what has been merged. */
export function asMerged({ worktree: { checkout } }: Owner, merged: string): Partial<Worktree> {
  const cleared = { merging: undefined, refused: undefined, conflict: undefined }
  return { ...cleared, merged, checkout: checkout && { ...checkout, base: checkout.saved } }
}

/** Without a recorded checkout, this is where release 0.1 put the worktree. */
export function worktreePath({ id, worktree }: Owner): string {
  return worktree.checkout?.path ?? join(worktree.repository, WORKTREES, id)
}

/** The task whose worktree this one works in, which may be itself. */
export function ownerOf({ tasks }: LedgerData, task: Task): Owner | undefined {
  if (isOwner(task)) return task
  return task.inWorktreeOf ? tasks.filter(isOwner).find(each => each.id === task.inWorktreeOf) : undefined
}

export function ownerAt({ tasks }: LedgerData, folder: string | undefined): Owner | undefined {
  // This runs at every tool call, so a cheap test of the text comes first.
  const mayHold = ({ id, worktree: { checkout } }: Owner): boolean =>
    (checkout ? folder?.startsWith(checkout.path) : folder?.includes(id)) === true
  return tasks.filter(isOwner).find(task => mayHold(task) && isWithin(worktreePath(task), folder ?? '/'))
}

export function tasksIn({ tasks }: LedgerData, ownerId: string): Task[] {
  return tasks.filter(task => task.id === ownerId || task.inWorktreeOf === ownerId)
}

/** The record of a task's worktree, once that has the task's work. Until then, only the worker's log shows any. */
export function savedWorktreeOf(data: LedgerData, task: Task): Worktree | undefined {
  return finishOf(task)?.lastTurn ? ownerOf(data, task)?.worktree : undefined
}

export function worktreeState(data: LedgerData, task: Task): string | undefined {
  const owner = ownerOf(data, task)
  if (!owner || owner.briefs.length === 0) return undefined
  const { target, merged, stays, discardedAt, isKept } = owner.worktree
  const path = worktreePath(owner)
  if (discardedAt) return isKept ? `discarded; its commit is kept as ${keptRefOf(owner)}` : 'discarded'
  if (isInPlan(owner)) return merged ? `landed on ${target}` : `${path}, to land on ${target} by itself`
  if (!merged) return `${path}, not merged into ${target} until you call merge_task`
  return `merged into ${target} as ${merged}${stays ? `; ${path} stays: ${toModel(stays)}` : ''}`
}
