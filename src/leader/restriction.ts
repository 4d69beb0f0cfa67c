import type { Core } from '../core.ts'
import type { LiveSession } from '../host/port.ts'

/**
 * A Leader has the plugin's own tools, `ask_user_question` and `allowTools`. It is a list of what is
 * allowed, so it also covers tools that appear later. Hiding a tool does not stop a call, so both are done.
 */
export function restrictLeaders({ host, reader, roles, toolbox, settings, gate }: Core): void {
  function filterFor(session: LiveSession): ((tool: string) => boolean) | undefined {
    if (!roles.isLeader(reader.of(session))) return undefined
    return tool => tool === 'ask_user_question' || toolbox.has(session.id, tool) || settings().allowTools.includes(tool)
  }

  host.hook('toolFilter', filterFor)
  gate.add(({ tool, caller }) => {
    if (filterFor(caller.session)?.(tool) !== false) return undefined
    const instead = settings().leader ? 'Give the work to a worker with dispatch_task.' : 'The leader feature is off.'
    return { kind: 'deny', reason: `A Leader may not use ${tool}. ${instead}` }
  })
}
