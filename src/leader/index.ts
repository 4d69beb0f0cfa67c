import type { Feature } from '../core.ts'
import { whyUnavailable } from '../needs.ts'
import { addToBoard } from './board.ts'
import { Merger } from './git/merge.ts'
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
  const { host, ledger, roles, toolbox } = core
  restrictLeaders(core)
  const tracker = new Tracker(core)
  const merger = new Merger(core)
  // On a host that lacks something, a task could not be judged rightly. It stays in the ledger as it is.
  if (!ledger.fault && !whyUnavailable('leader', host)) {
    tracker.start()
    merger.start()
  }

  return () => {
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
    return [toolbox.offer({ tools, to: facts => roles.isLeader(facts), overrides: true }), ...addToBoard(core, tracker)]
  }
}
