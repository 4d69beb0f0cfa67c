import type { Problems } from '../../util/problems.ts'
import type { Decision, Host, HostHooks, ModelChoice } from '../port.ts'
import type { AgentSession } from './live-session.ts'
import { isOurs, messageOfOurs } from './messages.ts'
import type { Agent, Context, Message } from './services.ts'

/**
 * When a turn is cancelled before the model has begun to answer, Node's `fetch` adds a `stack` to the cause.
 * DSH then cannot log the turn's end, and the turn reads as running, and after a restart as interrupted.
 */
function freezeCause(this: AbortSignal): void {
  if (!(this.reason instanceof Error)) Object.freeze(this.reason)
}

/** The port's hooks, on DSH 0.1's waterfalls. A throw in one of those would end the turn, so none escapes. */
export function intercept(ctx: Context, sessions: ReadonlyMap<string, AgentSession>, problems: Problems): Host['hook'] {
  const hooks: Partial<HostHooks> = {}
  const first = { prepend: true } as const

  // A guard runs after any approval, and no later listener can undo its denial.
  const confirmations = new WeakMap<object, Decision['confirm']>()
  ctx.tools.guard(exec => problems.attempt('The gate', () => confirmations.get(exec)?.()))
  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const { name, arguments: args, agent } = exec
      const session = agent && sessions.get(agent.id)
      if (!session || !hooks.toolCall) return next()
      const ours = await hooks.toolCall({ name, args, session }).catch((error: unknown): Decision => {
        problems.failed('The gate', error)
        return { kind: 'allow' }
      })
      if (ours.kind === 'deny') return ours
      confirmations.set(exec, ours.confirm)
      const theirs = await next()
      if (ours.kind === 'allow' || theirs.kind === 'deny') return theirs
      return theirs.kind === 'ask' && theirs.reason ? { kind: 'ask', reason: `${theirs.reason} ${ours.reason}` } : ours
    },
    first,
  )

  ctx.on(
    'agent/pre-step',
    async ({ agent, messages: taken, step, signal }, next) => {
      signal.addEventListener('abort', freezeCause)
      const session = sessions.get(agent.id)
      if (!session) return next()
      await hooks.beforeStep?.(session).catch((error: unknown) => problems.failed('Preparing a step', error))
      const decision = await next()
      if (decision.kind === 'reject') return decision
      const unwanted = (message: Message): boolean =>
        isOurs(message)
          ? problems.attempt('Checking mail', () => hooks.admitsMail?.(session, message.id)) === false
          : message.source.kind === 'subagent-settled' && session.silenced.delete(message.source.senderSessionId ?? '')
      const dropped = new Set(taken.filter(unwanted).map(message => message.id))
      // The host adds context of its own to a step. That alone is no reason to call the model.
      if (dropped.size === taken.length && (dropped.size > 0 || step === 1))
        return dropped.size > 0 ? { kind: 'enter', messages: [] } : decision
      const notice = await hooks
        .stepNotice?.(session)
        .catch((error: unknown) => problems.failed('Preparing a step', error))
      const messages = decision.messages.filter(({ id }) => !dropped.has(id))
      return { kind: 'enter', messages: notice ? [...messages, messageOfOurs(notice)] : messages }
    },
    first,
  )

  // `sessions.selectModel` would also rewrite the person's default, so the request is overridden instead.
  // `displaced` is what the host proposed at first; once it proposes anything else, the choice is its own again.
  const overrides = new WeakMap<Agent, { choice: ModelChoice; displaced?: string }>()
  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    const choice = isOurs(message) && problems.attempt('Choosing a model', () => hooks.modelFor?.(message.id))
    if (choice) overrides.set(agent, { choice })
  })
  ctx.on('agent/status', ({ agent }) => agent.status === 'idle' && overrides.delete(agent))
  ctx.on(
    'agent/request',
    async ({ agent }, next) => {
      const proposed = await next()
      const override = overrides.get(agent)
      if (!override) return proposed
      const { reasoningEffort, ...rest } = proposed
      const proposal = JSON.stringify([proposed.provider, proposed.model, reasoningEffort])
      if ((override.displaced ??= proposal) !== proposal) {
        overrides.delete(agent)
        return proposed
      }
      const { provider, model, reasoningEffort: effort } = override.choice
      return { ...rest, provider, model, ...(effort === undefined ? {} : { reasoningEffort: effort }) }
    },
    first,
  )

  ctx.on(
    'system-prompt/assemble',
    async (_assembly, { agent }, next) => {
      const assembly = await next()
      const session = agent && sessions.get(agent.id)
      if (!session) return assembly
      const shows = (name: string): boolean =>
        problems.attempt('Hiding a tool', () => hooks.showsTool?.(session, name)) !== false
      const choice = overrides.get(agent)?.choice
      return {
        ...assembly,
        tools: assembly.tools.filter(tool => shows(tool.name)),
        // A tool's advice stands in a section named after it.
        sections: assembly.sections.filter(({ name }) => !name.startsWith('tool:') || shows(name.slice(5))),
        variables: { ...assembly.variables, ...(choice && { provider: choice.provider, model: choice.model }) },
      }
    },
    first,
  )

  return (name, hook) => {
    hooks[name] = hook
  }
}
