/** The reminders that a task's turns set. */
import type { Reminder } from '../../host/port.ts'
import type { Task } from '../../ledger/task.ts'
import { callsOf, remindersOf, type TaskTurn } from './turns.ts'
import type { Using } from '../parts.ts'

type Parts = Using<'host' | 'lines'>

/** The result has the reminders that are still to fire. */
export async function pendingReminders(
  { host, lines }: Parts,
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

export async function removeReminders(parts: Parts, task: Task, turns: readonly TaskTurn[]): Promise<void> {
  for (const reminder of await pendingReminders(parts, task, turns)) await parts.host.reminders.remove(reminder)
}
