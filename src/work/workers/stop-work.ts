import { waitUntil } from '../../util/wait.ts'
import { briefedLogsOf } from '../logs/logs.ts'
import { removeReminders } from '../logs/reminders.ts'
import { backgroundOf, turnsOf } from '../logs/turns.ts'
import type { Using } from '../parts.ts'

type Parts = Using<'host' | 'ledger' | 'reader' | 'lines' | 'lineStore' | 'tasks' | 'worktrees' | 'advance'>

/** Stops the turn, goal, jobs, subagents and reminders of a task in the state `stopping`. A crash only repeats this. */
export async function stopWork(parts: Parts, id: string): Promise<void> {
  const { host, lines, tasks } = parts
  const task = tasks.find(id)
  if (task?.state.kind !== 'stopping') return
  // While the cancel was written, the task's turn may have ended and its background work begun another.
  const { turns, hasGoal } = turnsOf({ ...task, state: { kind: 'running' } }, await briefedLogsOf(parts, task))
  const last = turns.at(-1)
  const session = host.live(lines.current(task.worker))
  if (session && last) {
    const stopping = session.stopBackground(backgroundOf(turns, session.background()))
    const ownsOpenTurn = (): boolean => !last.turn.end && !last.shared
    if (hasGoal) session.disarmGoal()
    if (ownsOpenTurn()) session.queue.stopTurn(`Task ${id} was cancelled`)
    await Promise.all([stopping, waitUntil(() => !ownsOpenTurn())])
  }
  await removeReminders(parts, task, turns)
  // What a restart cut off was this task, so there is nothing left for Continue to carry on.
  const isLatest = last && last.turn === last.facts.turns.findLast(turn => turn.inputs.length > 0)
  if (isLatest && !last.shared && lines.record(task.worker)?.interrupted)
    await parts.ledger.update(write => parts.lineStore.dismissInterruption(write, task.worker))
  // The report is to show what git sees. Work that cannot be saved now stays in its checkout, and a merge says why.
  if (last && task.work && !task.reviews) await parts.worktrees.save(task.work).catch(() => {})
  await parts.advance(id, () => ({ kind: 'work-stopped' }))
}
