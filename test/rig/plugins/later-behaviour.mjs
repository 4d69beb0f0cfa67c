// A plugin that gives this host the behaviour that DSH's upgrade guides describe for later releases. It tests our
// reading of those guides. It is no test of those releases.
import { alter } from './members.mjs'

export const inject = ['agents', 'sessionController', 'subagents', 'tools', 'sandboxPolicy', 'workspaceRegistry']

const first = { prepend: true }
const gone = () => undefined

/** A session's model is `agent.model`, and the list of models has a service of its own. */
function models(ctx) {
  const { agents } = ctx.sessionController
  ctx.on(
    'agent/created',
    ({ agent }) => {
      agent.model ??= {
        current: () => agents.selectionFor(agent).current,
        select: choice => agents.selectForNextRequest(agent, choice),
      }
    },
    first,
  )
  if (!ctx.get('modelController'))
    ctx.provide('modelController', { catalog: () => ctx.sessionController.modelCatalog() })
  alter(ctx.sessionController, 'agents', gone)
  alter(ctx.sessionController, 'modelCatalog', gone)
}

/** A prompt's assembly has no tools, and asking for a tool outside a session throws. */
function tools(ctx) {
  ctx.on(
    'system-prompt/assemble',
    async (assembly, _context, next) => {
      const { tools: declared } = assembly
      delete assembly.tools
      return { ...(await next()), tools: declared }
    },
    first,
  )
  alter(ctx.tools, 'schemas', gone)
  alter(ctx.tools, 'get', () => () => {
    throw new Error('TOOL_REGISTRY_UNAVAILABLE')
  })
}

/** Children cannot be unloaded by id, and their tree has a method of its own. */
function subagents(ctx) {
  const rootOf = agent => {
    const { origin, parentSession } = agent.session.header
    return origin === 'subagent' ? rootOf(ctx.agents.get(parentSession)) : agent
  }
  alter(ctx.subagents, 'drainChildren', gone)
  alter(ctx.subagents, 'lineageOf', real => real ?? (agent => ({ root: rootOf(agent) })))
}

/** The loop queues again what a cancelled turn had taken and not logged, and a closing agent refuses a send. */
function queues(ctx) {
  const unlogged = new Map()
  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    unlogged.set(agent.id, [...(unlogged.get(agent.id) ?? []), message])
  })
  ctx.on('session/event', ({ id }, { type, data }) => {
    if (type === 'step/start' || (type === 'turn/end' && data.reason.kind !== 'aborted')) unlogged.delete(id)
  })
  ctx.on(
    'agent/status',
    ({ agent }) => {
      if (agent.status !== 'idle') return
      for (const message of (unlogged.get(agent.id) ?? []).reverse()) agent.inbox.prepend('next-turn', message)
      unlogged.delete(agent.id)
    },
    first,
  )
  ctx.on('agent/created', ({ agent }) => {
    const { send, cancel } = agent
    let closing = false
    agent.cancel = (cause, options) => {
      closing ||= cause.kind === 'disposed'
      cancel.call(agent, cause, options)
    }
    agent.send = (...args) => {
      if (closing) throw new Error('The agent is closing.')
      send.apply(agent, args)
    }
  })
}

/** An archiving has an event of its own, and the sandbox's policy has more roots. */
function places(ctx) {
  ctx.on('domain/changed', ({ domain }) => void (domain === 'workspace' && ctx.emit('workspace/session-archived')))
  alter(ctx.sandboxPolicy, 'resolve', real => request => ({
    additionalWritableRoots: [],
    ...real.call(ctx.sandboxPolicy, request),
  }))
}

/** A workspace has no `path`. Its folder is the main directory of its default environment. */
function environments(ctx) {
  const registry = ctx.workspaceRegistry
  const pathless = workspace =>
    workspace && {
      id: workspace.id,
      title: workspace.title,
      sessionIds: workspace.sessionIds,
      attachSession: id => workspace.attachSession(id),
      defaultEnvironmentId: `environment-${workspace.id}`,
    }
  const mainDirectory = id => registry.list().find(workspace => id === `environment-${workspace.id}`).path
  alter(registry, 'environments', real => real ?? { mainDirectory })
  alter(registry, 'list', real => () => real.call(registry).map(pathless))
  for (const name of ['create', 'resolveByPath'])
    alter(
      registry,
      name,
      real =>
        async (...args) =>
          pathless(await real.apply(registry, args)),
    )
}

/** A session whose id starts with `side-` is a side conversation, which this host has no way to make. */
function sideSessions(ctx) {
  const mark = ({ agent }) => {
    if (agent.id.startsWith('side-')) alter(agent.session, 'header', header => ({ ...header, origin: 'side' }))
  }
  ctx.on('agent/created', mark, first)
}

export function apply(ctx) {
  for (const change of [models, tools, subagents, queues, places, environments, sideSessions]) change(ctx)
}
