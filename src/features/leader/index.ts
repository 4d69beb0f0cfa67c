import { isAvailable } from '../../host/needs.ts'
import type { Feature } from '../../runtime/parts.ts'
import { Merger } from '../../tasks/git/merge.ts'
import { Tracker } from '../../tasks/tracker.ts'
import { addToBoard } from './board.ts'
import { restrictLeaders } from './restriction.ts'
import { cancelTaskTool } from './tools/cancel-task.ts'
import { createWorkspaceTool } from './tools/create-workspace.ts'
import { dispatchTaskTool } from './tools/dispatch-task.ts'
import { listModelsTool } from './tools/list-models.ts'
import { listSessionsTool } from './tools/list-sessions.ts'
import { listWorkspacesTool } from './tools/list-workspaces.ts'
import { mergeTaskTool } from './tools/merge-task.ts'
import { readSessionTool } from './tools/read-session.ts'
import { taskStatusTool } from './tools/task-status.ts'
import { Purposes } from './workspaces/purposes.ts'

export const leader: Feature = parts => {
  const { host, ledger, roles, toolbox } = parts
  restrictLeaders(parts)
  const tracker = new Tracker(parts)
  const purposes = new Purposes(ledger)
  const merger = new Merger(parts)
  // On a host that lacks something, a task could not be judged rightly. It stays in the ledger as it is.
  if (!ledger.fault && isAvailable('leader', host)) {
    tracker.start()
    merger.start()
  }

  return () => {
    const tools = [
      listWorkspacesTool(parts),
      listSessionsTool(parts),
      readSessionTool(parts),
      listModelsTool(parts),
      taskStatusTool(parts, tracker),
      createWorkspaceTool(parts, purposes),
      dispatchTaskTool(parts, tracker),
      cancelTaskTool(parts, tracker),
      mergeTaskTool(parts, merger),
    ]
    return [
      toolbox.offer({ tools, to: facts => roles.isLeader(facts), overrides: true }),
      ...addToBoard(parts, tracker),
    ]
  }
}
