/** Sessions set reminders with DSH's `schedule_create`, and DSH keeps them outside the sessions' logs. */
import * as v from 'valibot'
import type { Access } from './access.ts'
import type { Reminder, Reminders } from './port.ts'

const Entry = v.object({
  id: v.string(),
  sessionId: v.string(),
  status: v.string(),
  kind: v.string(),
  title: v.string(),
  prompt: v.string(),
  scheduledAt: v.string(),
  everySeconds: v.optional(v.number()),
  time: v.optional(v.string()),
  timeZone: v.optional(v.string()),
  weekdays: v.optional(v.array(v.number())),
  expression: v.optional(v.string()),
})

/**
 * Gives the part of a request to DSH that makes a reminder repeat as this one does. It is empty for an unknown kind.
 */
function ruleOf(entry: v.InferInput<typeof Entry>): Reminder['repeats'] {
  const { kind, everySeconds, time, timeZone: time_zone, weekdays, expression } = entry
  if (kind === 'at' || kind === 'after') return undefined
  const rules: Record<string, object> = {
    every: { every_seconds: everySeconds },
    daily: { daily: { time, time_zone } },
    weekly: { weekly: { time, time_zone, weekdays } },
    cron: { cron: { expression, time_zone } },
  }
  return rules[kind] ?? {}
}

/** DSH takes no time that has passed, so a reminder that is due is set again for this much later. */
const SOON_MS = 1000

export function remindersOf({ clock, members }: Access): Reminders {
  async function all(): Promise<Reminder[]> {
    const member = 'schedule.catalog'
    const entries = members.checked(member, v.array(Entry), (await members.find(member)?.catalog()) ?? [])
    return entries
      .filter(entry => entry.status === 'active')
      .map(entry => {
        const { id, sessionId, title, prompt, scheduledAt } = entry
        return { id, sessionId, title, prompt, dueAt: Date.parse(scheduledAt), repeats: ruleOf(entry) }
      })
  }

  async function remove({ sessionId, id }: Reminder): Promise<void> {
    await members.require('schedule.delete').delete({ sessionId, id })
  }

  async function move(reminder: Reminder, sessionId: string): Promise<void> {
    const { title, prompt, dueAt, repeats } = reminder
    const at = Math.max(dueAt, clock.now() + SOON_MS)
    const isCopy = (other: Reminder): boolean =>
      JSON.stringify([other.sessionId, other.title, other.prompt, other.repeats]) ===
        JSON.stringify([sessionId, title, prompt, repeats]) &&
      (repeats !== undefined || (other.dueAt >= dueAt && other.dueAt <= at))
    // A crash between the two steps leaves a copy, which is not made again.
    if (!(await all()).some(isCopy)) {
      const when = repeats ?? { at: new Date(at).toISOString() }
      await members.require('schedule.create').create(sessionId, { title, prompt, ...when })
    }
    await remove(reminder)
  }

  return { all, remove, move }
}
