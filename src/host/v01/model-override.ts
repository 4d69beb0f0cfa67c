import type { Dialect } from '../common/dialect.ts'
import type { Agent } from '../common/services.ts'
import type { ModelChoice } from '../port.ts'
import type { Context01 } from './services.ts'

/** `sessions.selectModel` would also rewrite the person's default, so the request is overridden instead. */
export function overrideModels(ctx: Context01): Dialect['useModel'] {
  // `displaced` is what the host proposed at first; once it proposes anything else, the choice is its own again.
  const overrides = new WeakMap<Agent, { choice: ModelChoice; displaced?: string }>()
  const first = { prepend: true } as const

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
      const choice = agent && overrides.get(agent)?.choice
      if (!choice) return assembly
      return { ...assembly, variables: { ...assembly.variables, provider: choice.provider, model: choice.model } }
    },
    first,
  )

  return (agent, choice) => void overrides.set(agent, { choice })
}
