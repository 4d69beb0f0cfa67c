/** A worktree belongs to the task that it was made for. Later tasks may work in it, and share its branch and its merge. */
import { join } from 'node:path'
import { WORKTREES } from '../../disk/area.ts'
import type { LedgerData } from '../../ledger/schema.ts'
import type { Task } from '../../ledger/task.ts'
import { type Worktree } from '../../ledger/task.ts'
import { isWithin } from '../../util/paths.ts'
import { toModel } from '../../wording/say.ts'

export type Owner = Task & { readonly worktree: Worktree }

function isOwner(task: Task): task is Owner {
  return task.worktree !== undefined
}

export function worktreePath(id: string, { repository }: Worktree): string {
  return join(repository, WORKTREES, id)
}

/** The task whose worktree this one works in, which may be itself. */
export function ownerOf({ tasks }: LedgerData, task: Task): Owner | undefined {
  if (isOwner(task)) return task
  return task.inWorktreeOf ? tasks.filter(isOwner).find(each => each.id === task.inWorktreeOf) : undefined
}

export function ownerAt({ tasks }: LedgerData, folder: string): Owner | undefined {
  return tasks.filter(isOwner).find(task => isWithin(worktreePath(task.id, task.worktree), folder))
}

export function tasksIn({ tasks }: LedgerData, ownerId: string): Task[] {
  return tasks.filter(task => task.id === ownerId || task.inWorktreeOf === ownerId)
}

export function worktreeState(data: LedgerData, task: Task): string | undefined {
  const owner = ownerOf(data, task)
  if (!owner || owner.briefs.length === 0) return undefined
  const { target, merged, stays } = owner.worktree
  const path = worktreePath(owner.id, owner.worktree)
  if (!merged) return `${path}, not merged into ${target} until you call merge_task`
  return `merged into ${target} as ${merged}${stays ? `; ${path} stays: ${toModel(stays)}` : ''}`
}
