import type { Core } from '../../core.ts'
import { isOpen } from '../../ledger/schema.ts'
import { currentMask } from '../../secrets/mask.ts'
import { closeTask } from './close.ts'
import { cancellationMail, reportMail } from './letters.ts'
import { logsOf, reportOn } from './report.ts'
import { findTask, senderOf } from './start.ts'
import type { Tracker } from './tracker.ts'
import { backgroundOf, turnsOf } from './turns.ts'

/**
 * Stops one task and nothing else of its worker: its brief if that is still queued, its own turn, and
 * the jobs and subagents that it started. Returns whether it was still open.
 */
export async function cancelTask(
  core: Core,
  tracker: Tracker,
  id: string,
  by: 'Its Leader' | 'The person',
): Promise<boolean> {
  const { host, ledger, lines, post, activity } = core
  const worker = findTask(ledger.data, id)?.worker
  if (worker === undefined) return false

  return tracker.withWorker(worker, async () => {
    const task = findTask(ledger.data, id)
    if (!task || !isOpen(task)) return false
    tracker.verifier.stop(id)
    const logs = task.plan ? [] : await logsOf(core, task)
    const mask = await currentMask(host)
    // A Leader that cancels has the result of its call. Otherwise it hears in the same write, and so exactly once.
    const report = by === 'The person' && (await reportOn(core, task, mask))
    const { turns } = await ledger.update(data => {
      const own = turnsOf(task, logs)
      const current = findTask(data, id) ?? task
      post.recall(data, [current.told ?? ''])
      const alsoCancelled = closeTask(core, data, current, {
        status: 'cancelled',
        note: `${by} cancelled it.`,
        last: own.turns.at(-1),
      })
      if (report) {
        const mail = reportMail(current, senderOf(lines.current(worker), logs.at(-1), mask), report, alsoCancelled)
        current.told = mail.id
        post.add(data, mail)
      }
      return own
    })

    // While the disk was written, the task's turn may have ended or its background work begun another.
    const latest = turnsOf({ ...task, end: undefined }, logs)
    const last = latest.turns.at(-1)
    const session = host.live(lines.current(worker))
    if (session && last) {
      const stopping = session.stopBackground(backgroundOf(latest.turns, session.background()))
      if (latest.hasGoal) session.disarmGoal()
      if (!last.turn.end && !last.shared) session.queue.stopTurn(`Task ${id} was cancelled`)
      await stopping
    }
    if (turns.length > 0) await ledger.update(data => post.add(data, cancellationMail(task, by)))
    activity.touch(task.leader)
    return true
  })
}
