import type { Feature } from '../core.ts'
import { isSubagent } from '../sessions/roles.ts'
import { addToBoard } from './board.ts'
import { Merger } from './git/merge.ts'
import { PERSONA } from './persona.ts'
import { restrictLeaders } from './restriction.ts'
import { Tracker } from './tasks/tracker.ts'
import { cancelTaskTool } from './tools/cancel-task.ts'
import { createWorkspaceTool } from './tools/create-workspace.ts'
import { dispatchTaskTool } from './tools/dispatch-task.ts'
import { listModelsTool } from './tools/list-models.ts'
import { listSessionsTool } from './tools/list-sessions.ts'
import { listWorkspacesTool } from './tools/list-workspaces.ts'
import { mergeTaskTool } from './tools/merge-task.ts'
import { readSessionTool } from './tools/read-session.ts'
import { taskStatusTool } from './tools/task-status.ts'

export const leader: Feature = core => {
  const { host, ledger, roles, toolbox, problems } = core
  restrictLeaders(core)
  const tracker = new Tracker(core)
  const merger = new Merger(core)
  if (!ledger.fault) {
    tracker.start()
    merger.start()
  }

  function installPreset(): void {
    const description = 'Asks what you want, delegates it to worker sessions and relays their reports.'
    problems.attempt('Writing the Leader preset', () =>
      host.installPreset({ id: roles.leaderPreset, name: 'Leader', description, persona: PERSONA }),
    )
  }
  // A session whose preset is gone cannot be opened, so the preset stays whether or not the feature is on.
  if (!host.remembersPresets && !host.lacks.includes('presets')) installPreset()

  return () => {
    if (!ledger.fault) installPreset()
    const tools = [
      listWorkspacesTool(core),
      listSessionsTool(core),
      readSessionTool(core),
      listModelsTool(core),
      taskStatusTool(core, tracker),
      createWorkspaceTool(core),
      dispatchTaskTool(core, tracker),
      cancelTaskTool(core, tracker),
      mergeTaskTool(core, merger),
    ]
    return [
      toolbox.offer({ tools, to: facts => roles.isLeader(facts) && !isSubagent(facts), overrides: true }),
      ...addToBoard(core, tracker),
    ]
  }
}
