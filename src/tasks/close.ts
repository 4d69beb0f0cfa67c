import type { ClaimParts } from '../claims/parts.ts'
import { isOpen, type LedgerData, type Task } from '../ledger/schema.ts'
import type { TaskTurn } from './turns.ts'

interface Ending {
  readonly status: Task['status']
  readonly note: string | undefined
  readonly last?: TaskTurn | undefined
}

/**
 * Ends a task inside a ledger update, with its undelivered briefs, its claims and its place in any queue.
 * Unless it completed, the tasks that wait for it are cancelled; their ids are returned.
 */
export function closeTask(
  parts: Pick<ClaimParts, 'post' | 'claims'>,
  data: LedgerData,
  task: Task,
  { status, note, last }: Ending,
): string[] {
  const { post, claims } = parts
  // The person has answered or it no longer matters, so a Leader that has not heard of the block need not.
  post.recall(data, [...task.briefs, ...(task.status === 'blocked' && task.told ? [task.told] : [])])
  if (last) data.waits = data.waits.filter(wait => wait.line !== task.worker)
  const end = last && { session: last.facts.header.id, turn: last.turn.number }
  Object.assign(task, { status, note, end, finishedAt: Date.now(), plan: undefined, told: undefined })
  // Looking at them is what ends those that have lapsed with the task.
  claims.standing(claim => claim.line === task.worker)
  if (status === 'completed') return []
  const ending = { status: 'cancelled', note: `It was to start after ${task.id}, which ended as ${status}.` } as const
  return data.tasks.flatMap(each =>
    isOpen(each) && each.after?.includes(task.id) ? [each.id, ...closeTask(parts, data, each, ending)] : [],
  )
}
