import { canRun, type Feature } from '../../runtime/parts.ts'
import { ApprovedSetups } from '../../work/store/setups.ts'
import { profileFor, stayInCheckout } from '../../work/workers/confinement.ts'
import { startUpkeep } from '../../work/workers/upkeep.ts'
import { Merger } from '../../work/delivery/merger.ts'
import { Mover } from '../../work/delivery/mover.ts'
import { watchAnswers } from '../../work/workers/answers.ts'
import { startBrakes } from '../../work/workers/brakes.ts'
import { Outages } from '../../work/workers/outages.ts'
import { PlanMerger } from '../../work/delivery/plan-merger.ts'
import { MergeQueue } from '../../work/landing/queue.ts'
import { PlanStore } from '../../work/store/plans.ts'
import { Tracker } from '../../work/workers/tracker.ts'
import { addToBoard } from './board/index.ts'
import { mergeCommand } from './merge-command.ts'
import type { LeaderParts } from './parts.ts'
import { restrictLeaders } from './restriction.ts'
import { startShelving } from './shelving.ts'
import { amendTaskTool } from './tools/amend-task.ts'
import { cancelTaskTool } from './tools/cancel-task.ts'
import { createWorkspaceTool } from './tools/create-workspace.ts'
import { discardTaskTool } from './tools/discard-task.ts'
import { dispatchPlanTool } from './tools/dispatch-plan.ts'
import { dispatchTaskTool } from './tools/dispatch-task.ts'
import { listModelsTool } from './tools/list-models.ts'
import { listSessionsTool } from './tools/list-sessions.ts'
import { listWorkspacesTool } from './tools/list-workspaces.ts'
import { mergeTaskTool } from './tools/merge-task.ts'
import { readSessionTool } from './tools/read-session.ts'
import { surveyWorkspaceTool } from './tools/survey-workspace.ts'
import { taskStatusTool } from './tools/task-status.ts'
import { Purposes } from './workspaces/purposes.ts'

export const leader: Feature = runtime => {
  const { host, ledger, roles, gate, toolbox, commands } = runtime
  restrictLeaders(runtime)
  const shared = { ...runtime, plans: new PlanStore(ledger), outages: new Outages(runtime) }
  const [queue, mover] = [new MergeQueue(shared), new Mover(shared)]
  const parts: LeaderParts = {
    ...shared,
    setups: new ApprovedSetups(ledger),
    tracker: new Tracker(shared),
    merger: new Merger(shared, mover),
    planMerger: new PlanMerger(shared, queue, mover),
  }
  const purposes = new Purposes(ledger)
  commands.add(mergeCommand(parts))
  gate.add(stayInCheckout(parts))
  host.hook('shellProfile', session => profileFor(parts, session))
  // On a host that lacks something, a task could not be judged rightly. It stays in the ledger as it is.
  if (canRun('leader', parts)) {
    for (const each of [parts.tracker, parts.outages, parts.merger, parts.planMerger, queue]) each.start()
    startBrakes(parts)
    watchAnswers(parts)
    startUpkeep(parts)
    startShelving(parts)
  }

  return () => {
    const tools = [
      listWorkspacesTool(parts),
      surveyWorkspaceTool(parts),
      listSessionsTool(parts),
      readSessionTool(parts),
      listModelsTool(parts),
      taskStatusTool(parts),
      createWorkspaceTool(parts, purposes),
      dispatchPlanTool(parts),
      dispatchTaskTool(parts),
      amendTaskTool(parts),
      cancelTaskTool(parts),
      discardTaskTool(parts),
      mergeTaskTool(parts),
    ]
    return [toolbox.offer({ tools, to: facts => roles.isLeader(facts), overrides: true }), ...addToBoard(parts)]
  }
}
