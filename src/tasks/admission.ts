/** Decides when a pending task may start. */
import type { Ownership } from '../claims/parts.ts'
import { unmetNeeds } from '../host/needs.ts'
import type { LedgerData } from '../ledger/schema.ts'
import type { Task } from '../ledger/task.ts'
import { isOpen, isUnderWay, orderOf } from '../ledger/task.ts'
import type { TaskReason } from '../protocol/reasons/tasks.ts'
import { haltOf } from '../sessions/lines/state.ts'
import type { Facts } from '../sessions/log/facts.ts'
import { advance } from './advance.ts'
import { ownerOf } from './checkouts/owner.ts'
import type { TaskParts } from './parts.ts'

type Parts = Pick<
  TaskParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'ownership' | 'tasks'
>

/** Says what `task` still waits for of `earlier`. Two tasks in one worktree see each other's work without a merge. */
function awaitedOf(data: LedgerData, earlier: Task, task: Task): 'merged' | 'complete' | undefined {
  const owner = ownerOf(data, earlier)
  if (!owner || owner.id === task.inWorktreeOf) return isOpen(earlier) ? 'complete' : undefined
  return isOpen(earlier) || !owner.worktree.merged ? 'merged' : undefined
}

function obstacleTo(
  { host, ledger, lines, settings }: Parts,
  { claims, queue }: Ownership,
  task: Task,
  leader: Facts,
): TaskReason | undefined {
  const all = ledger.data.tasks
  for (const earlier of all.filter(each => task.after.includes(each.id))) {
    const until = awaitedOf(ledger.data, earlier, task)
    if (until) return { code: 'awaits-task', params: { task: earlier.id, until } }
  }

  const sameWorker = all.filter(each => each.worker === task.worker && isOpen(each))
  const ahead = sameWorker.find(isUnderWay) ?? sameWorker.find(each => each.leader === task.leader)
  if (ahead && ahead.id !== task.id)
    return { code: 'worker-busy', params: ahead.leader === task.leader ? { task: ahead.id } : {} }
  if (host.isArchived(leader.header.id)) return { code: 'leader-archived' }
  if (haltOf(lines.record(task.leader), leader)) return { code: 'leader-halted' }
  const { maxWorkers } = settings()
  if (all.filter(each => each.leader === task.leader && isUnderWay(each)).length >= maxWorkers)
    return { code: 'no-free-slot', params: { maxWorkers } }

  const paths = orderOf(task)?.paths
  const members = paths ? unmetNeeds('peers', host) : []
  if (members.length > 0) return { code: 'claims-unavailable', params: { members } }
  queue.advance()
  const [held] = claims.against(task.worker, paths ?? [])
  return held && { code: 'paths-held', params: { path: held.path } }
}

/** Gives a pending task its slot and its paths, both at once, or else records what it waits for. */
export async function admit(parts: Parts, id: string, leader: Facts): Promise<void> {
  await advance(parts, id, (task, ownership) =>
    task.state.kind === 'pending' ? { kind: 'obstacle', why: obstacleTo(parts, ownership, task, leader) } : undefined,
  )
}
