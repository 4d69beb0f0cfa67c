import type { Problems } from '../../util/problems.ts'
import type { Host, HostEvents } from '../port.ts'
import type { Dialect } from './dialect.ts'
import { AgentSession } from './live-session.ts'
import { isOurs, isPrompt } from './messages.ts'
import type { Agent, Context } from './services.ts'

export interface Observed extends Pick<Host, 'on' | 'isArchived'> {
  readonly sessions: ReadonlyMap<string, AgentSession>
}

/** Follows the host's agents and turns its events into the port's. No listener can throw into the host. */
export function observe(ctx: Context, dialect: Dialect, problems: Problems): Observed {
  const sessions = new Map<string, AgentSession>()
  const listeners = new Map<keyof HostEvents, HostEvents[keyof HostEvents][]>()
  let stopped = false
  ctx.effect(() => () => {
    stopped = true
  })

  function emit<E extends keyof HostEvents>(event: E, ...args: Parameters<HostEvents[E]>): void {
    if (stopped) return
    for (const listener of listeners.get(event) ?? []) {
      problems.attempt('Following a session', () => Reflect.apply(listener, undefined, args))
    }
  }

  function parentOf({ header }: AgentSession): AgentSession | undefined {
    return header.origin === 'subagent' ? sessions.get(header.parentSession ?? '') : undefined
  }

  function adopt(agent: Agent): AgentSession {
    const session = new AgentSession(ctx, dialect, agent)
    sessions.set(agent.id, session)
    parentOf(session)?.subagents.add(session)
    return session
  }

  ctx.agents.list().forEach(adopt)
  ctx.on('agent/created', ({ agent }) => emit('loaded', adopt(agent)))
  ctx.on('agent/disposed', ({ agent }) => {
    const session = sessions.get(agent.id)
    if (!session) return
    sessions.delete(agent.id)
    parentOf(session)?.subagents.delete(session)
    emit('unloaded', session)
  })
  ctx.on('agent/status', ({ agent }) => {
    const session = sessions.get(agent.id)
    if (!session) return
    emit('status', session)
    if (!session.isRunning()) problems.attempt('Restoring a queue', () => session.becameIdle())
  })
  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    const session = sessions.get(agent.id)
    session?.taken.add(message.id)
    if (isPrompt(message)) session?.unloggedPrompts.set(message.id, message)
  })
  ctx.on('session/event', ({ id }, event) => {
    if (event.type === 'assistant/chunk') return
    if (event.type === 'turn/end') sessions.get(id)?.taken.clear()
    if (event.type === 'step/start') sessions.get(id)?.unloggedPrompts.clear()
    emit('logged', id, event)
  })
  ctx.on('goal/changed', ({ agent }) => emit('changed', agent.id))
  dialect.onJobsChanged(owner => emit('changed', owner))

  // The person's Edit and Steer discard a message and insert it again at once, and a shutdown
  // discards the whole queue. Only what is still gone a moment later, in a session that stays, was removed.
  ctx.on('agent/inbox/inserted', ({ agent, message }) => sessions.get(agent.id)?.leaving.delete(message.id))
  ctx.on('agent/inbox/discarded', ({ agent, message }) => {
    const session = sessions.get(agent.id)
    if (!session || !isOurs(message) || session.editingQueue) return
    session.leaving.add(message.id)
    const judge = (closing: boolean): void => {
      if (!closing && session.leaving.delete(message.id)) emit('removed', message.id)
    }
    // It rejects where the session's scope is already gone.
    void session
      .turnsOutToClose()
      .catch(() => true)
      .then(judge)
  })

  let archiveList = ctx.workspaceRegistry.archivedSessionIds
  let archived = new Set(archiveList)
  function refreshArchive(): void {
    const list = ctx.workspaceRegistry.archivedSessionIds
    if (list === archiveList) return
    const before = archived
    archiveList = list
    archived = new Set(list)
    for (const id of [...before, ...list]) if (before.has(id) !== archived.has(id)) emit('changed', id)
  }
  ctx.on('domain/changed', ({ domain }) => {
    // The registry's getter is still stale inside this event.
    if (domain === 'workspace') setImmediate(() => stopped || problems.attempt('Reading the archive', refreshArchive))
  })

  return {
    sessions,
    on: (event, listener) => void listeners.set(event, [...(listeners.get(event) ?? []), listener]),
    isArchived: id => archived.has(id),
  }
}
