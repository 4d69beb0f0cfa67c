import type { LiveSession } from '../../host/port.ts'
import type { RuntimeParts } from '../../runtime/parts.ts'
import { LEADER_PRESET_LABELS } from '../../wording/commands.ts'
import { PERSONA } from './persona.ts'

type Parts = Pick<
  RuntimeParts,
  'host' | 'problems' | 'settings' | 'onSettings' | 'reader' | 'roles' | 'gate' | 'toolbox'
>

/**
 * A Leader has the plugin's own tools, `ask_user_question` and `allowTools`. Its preset brings no other tool, those
 * of other plugins are hidden, and the gate denies whatever is still called. All of this goes on while the feature
 * is off, since a session whose preset is gone cannot be opened.
 */
export function restrictLeaders({ host, reader, roles, toolbox, settings, onSettings, gate, problems }: Parts): void {
  const allowed = (): string[] => ['ask_user_question', ...settings().allowTools]
  const isLeader = (session: LiveSession): boolean => roles.isLeader(reader.of(session))
  const hideTools = (session: LiveSession): void => void (isLeader(session) && session.restrictTools(allowed()))

  async function applySettings(): Promise<void> {
    if (host.lacks.presets.length === 0) {
      const preset = { id: roles.leaderPreset, ...LEADER_PRESET_LABELS, persona: PERSONA }
      await host.installPreset({ ...preset, tools: settings().allowTools })
    }
    host.liveSessions().forEach(hideTools)
  }
  const apply = (): void => problems.detach('Adding the Leader preset', applySettings())
  apply()
  onSettings(apply)
  host.on('loaded', hideTools)
  // A turn gathers its tools just after this event. By then the preset is final, and an allowed tool may have come.
  host.on('status', session => session.isRunning() && hideTools(session))

  gate.add(({ tool, caller: { session } }) => {
    if (!isLeader(session) || toolbox.has(session.id, tool) || allowed().includes(tool)) return undefined
    const instead = settings().leader ? 'Give the work to a worker with dispatch_task.' : 'The leader feature is off.'
    return { kind: 'deny', reason: `A Leader may not use ${tool}. ${instead}` }
  })
}
