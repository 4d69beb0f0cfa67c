import { Listeners } from '../util/listeners.ts'
import { type Access, listen } from './access.ts'
import { watchArchive } from './archive.ts'
import { AgentSession } from './live-session.ts'
import { LOG_EVENTS } from './members.ts'
import { isMail, isPrompt, textIn } from './messages.ts'
import type { Host, HostEvents } from './port.ts'
import type { Agent } from './services.ts'

export interface Observed extends Pick<Host, 'on' | 'isArchived' | 'logIsUnreadable'> {
  readonly sessions: ReadonlyMap<string, AgentSession>
}

/** Follows the host's agents and turns its events into the port's. */
export function observe(access: Access): Observed {
  const { ctx, members, problems } = access
  const sessions = new Map<string, AgentSession>()
  const listeners = new Listeners<HostEvents>()
  let stopped = false
  ctx.effect(() => () => void (stopped = true))

  function emit<E extends keyof HostEvents>(event: E, ...args: Parameters<HostEvents[E]>): void {
    if (stopped) return
    for (const listener of listeners.of(event)) {
      problems.attempt('Following a session', () => Reflect.apply(listener, undefined, args))
    }
  }
  const archive = watchArchive(access, id => emit('changed', id))

  /**
   * Finds the top-level session of a subagent. The origin decides, because a fork has a parent too. In later releases a
   * subagent's parent may not be loaded.
   */
  function rootOf(agent: Agent): AgentSession | undefined {
    const { origin, parentSession = '' } = agent.session.header
    if (origin !== 'subagent') return undefined
    const id = members.find('subagents.lineageOf')?.lineageOf(agent)?.root?.id ?? sessions.get(parentSession)?.rootId
    return sessions.get(id ?? '')
  }

  function adopt(agent: Agent): void {
    // The plugin starts again without the member that is missing, and adopts the session then.
    if (!members.admit(agent)) return
    const root = rootOf(agent)
    const session = new AgentSession(access, agent, root, () => emit('changed', agent.id))
    sessions.set(agent.id, session)
    root?.subagents.add(session)
    emit('loaded', session)
  }

  const loaded = members.find('agents.list')?.list() ?? []
  if (Array.isArray(loaded)) loaded.forEach(adopt)
  else members.giveUp('agents.list')
  listen(access, 'agent/created', ({ agent }) => adopt(agent))
  listen(access, 'agent/disposed', ({ agent }) => {
    const session = sessions.get(agent.id)
    if (!session) return
    sessions.delete(agent.id)
    session.subagents.remove(agent.id)
    emit('unloaded', session)
  })
  listen(access, 'agent/status', ({ agent }) => {
    const session = sessions.get(agent.id)
    if (!session) return
    if (!session.isRunning()) session.subagents.startGrace(agent.id)
    emit('status', session)
    if (!session.isRunning()) session.queue.becameIdle()
  })
  listen(access, 'agent/assistant-stream', ({ agent }) => {
    const session = sessions.get(agent.id)
    if (session) session.streamedAt = access.clock.now()
  })
  listen(access, 'agent/inbox/claimed', ({ agent, message }) => {
    const queue = sessions.get(agent.id)?.queue
    queue?.taken.add(message.id)
    if (isPrompt(message)) queue?.unloggedPrompts.set(message.id, message)
  })
  listen(access, 'session/event', ({ id }, event) => {
    const session = sessions.get(id)
    if (event.type === 'turn/end') session?.queue.taken.clear()
    if (event.type === 'step/start') session?.queue.unloggedPrompts.clear()
    session?.noteEvent(event)
    emit('logged', id, event)
    if (session?.jobs.follow(event)) emit('changed', session.rootId)
  })
  listen(access, 'goal/changed', ({ agent }) => emit('changed', agent.id))
  listen(access, 'schedule/changed', () => emit('reminders'))
  members.find('jobs.events.subscribe')?.events.subscribe({ owners: 'all' }, ({ type, job }) => {
    const session = sessions.get(job?.owner ?? '')
    if (job && session?.jobs.noteChange(type, job.id)) emit('changed', session.rootId)
  })

  // A discarded message was not always removed by the person. Edit and Steer discard a message and insert it again at
  // once, and a shutdown or an archiving can discard the whole queue. So a message counts as removed only if it is
  // still gone a moment later, and its session stays loaded.
  listen(access, 'agent/inbox/inserted', ({ agent, message }) => {
    const session = sessions.get(agent.id)
    const before = session?.queue.leaving.get(message.id)
    session?.queue.leaving.delete(message.id)
    if (before !== undefined && before !== textIn(message)) emit('edited', message.id, textIn(message))
    session?.subagents.noteQueued(agent.id, message)
  })
  listen(access, 'agent/inbox/discarded', ({ agent, message }) => {
    const queue = sessions.get(agent.id)?.queue
    if (!queue || !isMail(message) || queue.editing) return
    queue.leaving.set(message.id, textIn(message))
    const judge = (closing: boolean): void => {
      if (closing || !queue.leaving.delete(message.id)) return
      archive.refresh()
      if (!archive.has(agent.id)) emit('removed', message.id)
    }
    // The promise rejects if the session's scope is already gone, which also means that it is closing.
    const closing = queue.isBeingUnloaded().catch(() => true)
    problems.detach('Following a queue', closing.then(judge))
  })

  return {
    sessions,
    on: (event, listener) => listeners.add(event, listener),
    isArchived: archive.has,
    logIsUnreadable() {
      stopped = true
      members.giveUp(LOG_EVENTS)
    },
  }
}
