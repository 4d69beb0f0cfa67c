/** Decides when a pending task may start. */
import type { Ownership } from '../../claims/parts.ts'
import { unmetNeeds } from '../../host/needs.ts'
import type { LedgerData } from '../../ledger/schema.ts'
import {
  hasWords,
  awaitsDecision,
  awaitsOldFailure,
  isCompleted,
  isOpen,
  isUnderWay,
  orderOf,
  reasonOfTask,
  type Task,
} from '../../ledger/task.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import { haltOf } from '../../sessions/lines/state.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { brakeOn } from '../logs/budget.ts'
import { arrivedAs, isInPlan, placeOf } from '../model/places.ts'
import { hindranceIn } from '../model/standing.ts'
import type { Using } from '../parts.ts'

export type AdmissionParts = Using<'host' | 'settings' | 'ledger' | 'lines' | 'tasks' | 'outages' | 'advance'>

/** Says what `task` still waits for of `earlier`. Two rounds of one work see each other's changes without a merge. */
function awaitedOf(data: LedgerData, earlier: Task, task: Task): 'complete' | 'merged' | 'landed' | undefined {
  const place = placeOf(data, earlier)
  if (!place || earlier.work === task.work) return isCompleted(earlier) ? undefined : 'complete'
  const until = isInPlan(data, earlier) && earlier.plan?.id === task.plan?.id ? 'landed' : 'merged'
  const hasArrived = !isOpen(earlier) && arrivedAs(place) && (until === 'landed' || place.plan.isLone)
  return hasArrived ? undefined : until
}

function awaitedTasks(data: LedgerData, task: Task): TaskReason | undefined {
  const awaited = data.tasks
    .filter(each => task.after.includes(each.id))
    .map(earlier => ({ earlier, until: awaitedOf(data, earlier, task) }))
    .filter(({ until }) => until)
  const broken = awaited.find(({ earlier }) => !isOpen(earlier) && !isCompleted(earlier))
  if (broken) return { code: 'awaits-repair', params: { task: broken.earlier.id } }
  const until = awaited.find(each => each.until !== 'complete')?.until ?? awaited[0]?.until
  return until && { code: 'awaits-task', params: { task: awaited.map(({ earlier }) => earlier.id).join(', '), until } }
}

function awaitsRepair(task: Task): boolean {
  return reasonOfTask(task)?.code === 'awaits-repair'
}

function obstacleTo(
  { host, ledger, lines, settings, tasks, outages }: AdmissionParts,
  { claims, queue }: Ownership,
  task: Task,
  leader: Facts,
): TaskReason | undefined {
  const all = ledger.data.tasks
  const awaited = awaitedTasks(ledger.data, task)
  if (awaited) return awaited
  // A set-up or a check that cannot run for one task of a plan would not run for the next either.
  const isNew = !placeOf(ledger.data, task)?.work.checkout
  if (isNew && task.plan && hindranceIn(ledger.data, task.plan)) return { code: 'plan-hindered' }

  const sameWorker = all.filter(each => each.worker === task.worker && isOpen(each))
  // A task that waits for a failed one may wait for ever, so it does not hold up its worker's later tasks.
  const ahead =
    sameWorker.find(isUnderWay) ??
    sameWorker.find(each => each.leader === task.leader && (each === task || !awaitsRepair(each)))
  if (ahead?.leader === task.leader && awaitsDecision(ahead))
    return { code: 'worker-awaits-decision', params: { task: ahead.id } }
  if (ahead && ahead.id !== task.id)
    return { code: 'worker-busy', params: ahead.leader === task.leader ? { task: ahead.id } : {} }
  if (host.isArchived(leader.header.id)) return { code: 'leader-archived' }
  if (haltOf(lines.record(task.leader), leader)) return { code: 'leader-halted' }
  const order = orderOf(task)
  const { provider } = order?.model ?? host.live(lines.current(task.worker))?.model() ?? host.defaultModel()
  // A task that is only to be checked again makes no request.
  const brake = hasWords(order) ? brakeOn(ledger.data, tasks, task) : undefined
  if (brake) return brake
  if (hasWords(order) && outages.isDown(provider)) return { code: 'provider-down', params: { name: provider } }
  const { maxWorkers } = settings()
  const holdsSlot = (each: Task): boolean => isUnderWay(each) && !awaitsDecision(each) && !awaitsOldFailure(each)
  if (all.filter(each => each.leader === task.leader && holdsSlot(each)).length >= maxWorkers)
    return { code: 'no-free-slot', params: { maxWorkers } }

  const paths = order?.paths
  const members = paths ? unmetNeeds('peers', host) : []
  if (members.length > 0) return { code: 'claims-unavailable', params: { members } }
  queue.advance()
  const [held] = claims.against(task.worker, paths ?? [])
  return held && { code: 'paths-held', params: { path: held.path } }
}

/** Gives a pending task its slot and its paths, both at once, or else records what it waits for. */
export async function admit(parts: AdmissionParts, id: string, leader: Facts): Promise<void> {
  await parts.advance(id, (task, ownership) =>
    task.state.kind === 'pending' ? { kind: 'obstacle', why: obstacleTo(parts, ownership, task, leader) } : undefined,
  )
}
