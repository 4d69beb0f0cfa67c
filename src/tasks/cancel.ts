import { isOpen } from '../ledger/task.ts'
import { advance } from './advance.ts'
import { briefedLogsOf } from './logs.ts'
import type { TaskParts } from './parts.ts'
import { stopWork } from './stop-work.ts'
import type { Tracker } from './tracker.ts'
import { lastTurnOf, turnsOf } from './turns.ts'

type Parts = Pick<
  TaskParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'ownership' | 'tasks' | 'checkouts'
>

/** Ends one task and nothing else of its worker, and waits until its work has stopped. Returns whether it was open. */
export async function cancelTask(
  parts: Parts,
  tracker: Tracker,
  id: string,
  by: 'leader' | 'person',
): Promise<boolean> {
  const { tasks } = parts
  const worker = tasks.find(id)?.worker
  if (worker === undefined) return false

  return tracker.withWorker(worker, async () => {
    const task = tasks.find(id)
    if (!task || !isOpen(task)) return false
    const logs = await briefedLogsOf(parts, task)
    await advance(parts, id, current => ({ kind: 'cancelled', by, lastTurn: lastTurnOf(turnsOf(current, logs).turns) }))
    await stopWork(parts, id)
    return true
  })
}
