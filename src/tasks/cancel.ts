import type { ClaimParts } from '../claims/parts.ts'
import { isOpen } from '../ledger/schema.ts'
import { closeTask } from './close.ts'
import { logsOf } from './report.ts'
import { findTask } from './start.ts'
import { stopWork } from './stop-work.ts'
import type { Tracker } from './tracker.ts'
import { turnsOf } from './turns.ts'

type Parts = Pick<
  ClaimParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'post' | 'claims'
>

/** Ends one task and nothing else of its worker, and waits until its work has stopped. Returns whether it was open. */
export async function cancelTask(
  parts: Parts,
  tracker: Tracker,
  id: string,
  by: 'Its Leader' | 'The person',
): Promise<boolean> {
  const { ledger, post } = parts
  const worker = findTask(ledger.data, id)?.worker
  if (worker === undefined) return false

  return tracker.withWorker(worker, async () => {
    const task = findTask(ledger.data, id)
    if (!task || !isOpen(task)) return false
    tracker.verifier.stop(id)
    const logs = task.plan ? [] : await logsOf(parts, task)
    await ledger.update(data => {
      const current = findTask(data, id) ?? task
      post.recall(data, [current.told ?? ''])
      const last = turnsOf(task, logs).turns.at(-1)
      const alsoCancelled = closeTask(parts, data, current, { status: 'cancelled', note: `${by} cancelled it.`, last })
      current.stopping = { byPerson: by === 'The person', alsoCancelled }
    })
    await stopWork(parts, id)
    return true
  })
}
