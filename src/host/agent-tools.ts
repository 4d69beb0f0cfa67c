/** This file gives tools to one agent, and hides other tools from it. */
import { inertJson } from '../util/text.ts'
import type { Access } from './access.ts'
import type { Dispose, HostTool } from './port.ts'
import type { Agent } from './services.ts'

export function addTool({ members }: Access, agent: Agent, tool: HostTool): Dispose {
  const { name, description, parameters, execute } = tool
  return members.require('tools.register', agent.ctx).register({
    name,
    description,
    parameters,
    output: {
      schema: { type: 'object', additionalProperties: true },
      render: (_args: unknown, value: unknown) => [{ type: 'text', text: inertJson(value) }],
    },
    // DSH refuses a value with `undefined` in it, and the trip through JSON removes those.
    execute: async (args: unknown, exec: { signal: AbortSignal }): Promise<unknown> =>
      JSON.parse(JSON.stringify(await execute(args, exec.signal))),
  })
}

interface Restriction {
  readonly allow: readonly string[]
  readonly lift: Dispose
}

/** A restriction outlasts the plugin on purpose, so the plugin's next start has to find it again. */
const restrictions = ((globalThis as Record<symbol, unknown>)[Symbol.for('dsh-coordination-suite/restrictions')] ??=
  new WeakMap()) as WeakMap<Agent, Restriction>

export function restrictTools({ members }: Access, agent: Agent, wanted: readonly string[]): void {
  const tools = members.find('tools.restrict', agent.ctx)
  const present = restrictions.get(agent)
  if (!tools) return
  const isInherited = (name: string): boolean => {
    try {
      tools.restrict({ allow: [name] })()
      return true
    } catch {
      // DSH refuses a name that the agent does not inherit. That tool may come later, or be one of the agent's own.
      return false
    }
  }
  const allow = wanted.filter(name => present?.allow.includes(name) || isInherited(name))
  if (allow.join() === present?.allow.join()) return

  present?.lift()
  const undo = [
    tools.restrict({ allow: allow.filter(isInherited) }),
    // Until a session's first turn the person can choose another preset, also while the plugin is off.
    agent.ctx.on('agent-preset/selected', id => id === agent.id && lift()),
  ]
  function lift(): void {
    restrictions.delete(agent)
    for (const dispose of undo) dispose()
  }
  restrictions.set(agent, { allow, lift })
}
