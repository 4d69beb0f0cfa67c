/** Stopping what a cancelled task has going. The ledger marks that as due, so a crash only repeats it. */
import type { Reminder } from '../host/port.ts'
import type { Task } from '../ledger/schema.ts'
import type { MailParts } from '../mail/parts.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { currentMask } from '../util/mask.ts'
import { waitUntil } from '../util/wait.ts'
import { cancellationMail, reportMail } from './letters.ts'
import { logsOf, reportOn } from './report.ts'
import { findTask, senderOf } from './start.ts'
import { backgroundOf, callsOf, remindersOf, type TaskTurn, turnsOf } from './turns.ts'

type Parts = Pick<MailParts, 'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'post'>

/** The reminders that a task set and that are still to fire. */
export async function pendingReminders(
  { host, lines }: Pick<SessionParts, 'host' | 'lines'>,
  task: Task,
  turns: readonly TaskTurn[],
): Promise<Reminder[]> {
  if (!turns.some(own => callsOf(own).some(call => call.reminder))) return []
  const all = await host.reminders.all()
  return remindersOf(
    turns,
    all.filter(({ sessionId }) => lines.of(sessionId) === task.worker),
  )
}

export async function removeReminders(
  parts: Pick<SessionParts, 'host' | 'lines'>,
  task: Task,
  turns: readonly TaskTurn[],
): Promise<void> {
  for (const reminder of await pendingReminders(parts, task, turns)) await parts.host.reminders.remove(reminder)
}

/** Stops the task's own turn, goal, jobs, subagents and reminders. The report is written after that, so it is true. */
export async function stopWork(parts: Parts, id: string): Promise<void> {
  const { host, ledger, lines, post, activity } = parts
  const task = findTask(ledger.data, id)
  if (!task?.stopping) return
  const { byPerson, alsoCancelled } = task.stopping
  const logs = task.briefs.length > 0 ? await logsOf(parts, task) : []
  // While the cancel was written, the task's turn may have ended or its background work begun another.
  const { turns, hasGoal } = turnsOf({ ...task, end: undefined }, logs)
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

  const mask = await currentMask(host)
  // A Leader that cancels has the result of its call, and gets no report.
  const report = byPerson && (await reportOn(parts, task, mask))
  await ledger.update(data => {
    const current = findTask(data, id) ?? task
    current.stopping = undefined
    if (task.end) post.add(data, cancellationMail(task, byPerson))
    if (!report) return
    const mail = reportMail(current, senderOf(lines.current(task.worker), logs.at(-1), mask), report, alsoCancelled)
    current.told = mail.id
    post.add(data, mail)
  })
  activity.touch(task.leader)
}
