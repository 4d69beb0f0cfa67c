import { canRun, type Feature } from '../../runtime/parts.ts'
import { ApprovedSetups } from '../../tasks/checkouts/approved-setups.ts'
import { profileFor, stayInCheckout } from '../../tasks/checkouts/confinement.ts'
import { startUpkeep } from '../../tasks/checkouts/upkeep.ts'
import { Merger } from '../../tasks/merge/merger.ts'
import { Tracker } from '../../tasks/tracker.ts'
import { addToBoard } from './board.ts'
import { mergeCommand } from './merge-command.ts'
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
  const { host, ledger, roles, gate, toolbox, commands } = parts
  restrictLeaders(parts)
  const tracker = new Tracker(parts)
  const purposes = new Purposes(ledger)
  const setups = new ApprovedSetups(ledger)
  const merger = new Merger(parts)
  commands.add(mergeCommand(parts, merger))
  gate.add(stayInCheckout(parts))
  host.hook('shellProfile', session => profileFor(parts, session))
  // On a host that lacks something, a task could not be judged rightly. It stays in the ledger as it is.
  if (canRun('leader', parts)) {
    tracker.start()
    merger.start()
    startUpkeep(parts)
  }

  return () => {
    const tools = [
      listWorkspacesTool(parts),
      listSessionsTool(parts),
      readSessionTool(parts),
      listModelsTool(parts),
      taskStatusTool(parts, tracker),
      createWorkspaceTool(parts, purposes),
      dispatchTaskTool(parts, tracker, setups),
      cancelTaskTool(parts, tracker),
      mergeTaskTool(parts, merger),
    ]
    return [
      toolbox.offer({ tools, to: facts => roles.isLeader(facts), overrides: true }),
      ...addToBoard(parts, tracker),
    ]
  }
}
