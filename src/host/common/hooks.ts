import type { Problems } from '../../util/problems.ts'
import type { Decision, Host, HostHooks } from '../port.ts'
import type { Dialect } from './dialect.ts'
import type { AgentSession } from './live-session.ts'
import { isOurs, messageOfOurs } from './messages.ts'
import type { Context, Message } from './services.ts'

/** The port's hooks, on DSH's waterfalls. A throw in one of those would end the turn, so none escapes. */
export function intercept(
  ctx: Context,
  dialect: Dialect,
  sessions: ReadonlyMap<string, AgentSession>,
  problems: Problems,
): Host['hook'] {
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
      if (ours.kind === 'allow' || theirs.kind === 'deny' || theirs.kind === 'cancel') return theirs
      return theirs.kind === 'ask' && theirs.reason ? { kind: 'ask', reason: `${theirs.reason} ${ours.reason}` } : ours
    },
    first,
  )

  ctx.on(
    'agent/pre-step',
    async ({ agent, messages: taken, step, signal }, next) => {
      const session = sessions.get(agent.id)
      if (!session) return next()
      session.turnSignal = signal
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
        return dropped.size > 0 ? { ...decision, messages: [] } : decision
      const notice = await hooks
        .stepNotice?.(session)
        .catch((error: unknown) => problems.failed('Preparing a step', error))
      const messages = decision.messages.filter(({ id }) => !dropped.has(id))
      return { ...decision, messages: notice ? [...messages, messageOfOurs(notice, dialect.sender)] : messages }
    },
    first,
  )

  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    if (!isOurs(message)) return
    problems.attempt('Choosing a model', () => {
      const choice = hooks.modelFor?.(message.id)
      if (choice) dialect.useModel(agent, choice)
    })
  })

  ctx.on(
    'system-prompt/assemble',
    async (_assembly, { agent }, next) => {
      const assembly = await next()
      const session = agent && sessions.get(agent.id)
      const shows = session && problems.attempt('Hiding tools', () => hooks.toolFilter?.(session))
      if (!shows) return assembly
      return {
        ...assembly,
        tools: assembly.tools.filter(tool => shows(tool.name)),
        // A tool's advice stands in a section named after it.
        sections: assembly.sections.filter(({ name }) => !name.startsWith('tool:') || shows(name.slice(5))),
      }
    },
    first,
  )

  return (name, hook) => {
    hooks[name] = hook
  }
}
