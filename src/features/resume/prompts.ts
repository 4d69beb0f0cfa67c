import type { LiveSession } from '../../host/port.ts'
import type { Stop } from '../../ledger/schema.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { isTopLevel } from '../../sessions/roles.ts'

type Parts = Pick<SessionParts, 'host' | 'problems' | 'settings' | 'ledger' | 'reader'>

/**
 * Keeps the person's queued prompts through a restart. An ordinary stop of DSH cancels them, and logs that as if the
 * person had removed them. The plugin is stopped first, so it records where each log stood, and can tell the two apart.
 */
export function keepPrompts({ host, reader, ledger, settings, problems }: Parts): void {
  const own = ledger.own(['stops'])
  const record = (stops: Stop[]): Promise<unknown> => ledger.update(write => (own(write).stops = stops))
  const stopOf = ({ id }: LiveSession): Stop | undefined => ledger.data.stops.find(stop => stop.session === id)

  async function forgetStop(session: LiveSession): Promise<void> {
    const stop = stopOf(session)
    if (!stop) return
    await session.flush()
    await record(ledger.data.stops.filter(each => each.session !== session.id || each.at !== stop.at))
  }

  // If a session is still loaded, only the plugin had stopped, and no prompt was lost.
  for (const session of host.liveSessions()) problems.detach('Restoring a queue', forgetStop(session))

  host.on('loaded', session => {
    if (settings().resume && isTopLevel(session)) session.queue.requeueLostPrompts(stopOf(session))
    problems.detach('Restoring a queue', forgetStop(session))
  })

  host.onStop(() => {
    const stops = host
      .liveSessions()
      .filter(session => isTopLevel(session) && session.queue.prompts().length > 0)
      .map((session): Stop => ({ session: session.id, seq: reader.of(session).throughSeq, at: host.clock.now() }))
    if (!settings().resume || stops.length === 0) return
    const others = ledger.data.stops.filter(stop => !stops.some(each => each.session === stop.session))
    problems.detach('Recording queued prompts', record([...others, ...stops]))
  })
}
