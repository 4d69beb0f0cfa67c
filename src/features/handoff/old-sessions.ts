/**
 * This file looks after sessions that have handed off. It also runs while the feature is off, because their ids still
 * forward.
 */
import type { LiveSession } from '../../host/port.ts'
import { named, SIGNATURE } from '../../protocol/envelope.ts'
import type { RuntimeParts } from '../../runtime/parts.ts'
import type { SessionParts } from '../../sessions/parts.ts'

/**
 * Queues a notice of the handoff for the old session's next turn. A stop of DSH drops the queue, so each load queues it
 * again.
 */
export function sayWhereItWent(
  { host, lines, reader }: Pick<SessionParts, 'host' | 'reader' | 'lines'>,
  session: LiveSession,
): void {
  const current = lines.forward(session.id)
  const id = `moved-${session.id}-${lines.of(session.id)}`
  if (current === session.id || session.queue.mail().includes(id) || reader.of(session).mail.has(id)) return
  const successor = host.live(current)
  const title = successor && reader.of(successor).title
  const text =
    `The work of this session was handed off, and goes on in session ${title ? `${named(title)} ` : ''}(${current}), with its tasks, ` +
    'claims and mail. Do not carry it on here. Whatever the person writes here now starts a new line of work. ' +
    SIGNATURE
  session.queue.hand(
    { id, text, summary: { code: 'notice-handed-off', params: { successor: title ?? current } } },
    'inject',
  )
}

/** Moves each reminder of a session that has handed off to where its work is now. A crash only delays that. */
export async function forwardReminders({ host, lines }: Pick<SessionParts, 'host' | 'lines'>): Promise<void> {
  for (const reminder of await host.reminders.all()) {
    const current = lines.forward(reminder.sessionId)
    if (current !== reminder.sessionId) await host.reminders.move(reminder, current)
  }
}

export function retireOldSessions(
  parts: Pick<RuntimeParts, 'host' | 'problems' | 'ledger' | 'reader' | 'lines' | 'lineStore' | 'gate'>,
): void {
  const { host, reader, ledger, lines, lineStore, gate, problems } = parts
  host.on('loaded', session => sayWhereItWent(parts, session))

  gate.add(({ caller }) => {
    const current = lines.current(caller.line)
    if (current === caller.session.rootId) return undefined
    return { kind: 'deny', reason: `This session has handed its work off to ${current}. Do nothing more here.` }
  })

  reader.onChange(({ header: { id }, personAt }) => {
    const handoff = lines.recordFor(id)?.handoffs?.find(each => each.from === id)
    if (!handoff || personAt <= handoff.at) return
    const newLine = ledger.update(write => lineStore.startLine(write, id))
    problems.detach('Starting a new line of work', newLine)
  })
}
