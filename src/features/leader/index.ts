import { canRun, type Feature } from '../../runtime/parts.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { reviewerAt } from '../../work/model/places.ts'
import { WorkService } from '../../work/service.ts'
import { addToBoard } from './board/index.ts'
import { mergeCommand } from './merge-command.ts'
import type { LeaderParts } from './parts.ts'
import { publishCommand } from './publish-command.ts'
import { restrictLeaders } from './restriction.ts'
import { addTasksTool } from './tools/add-tasks.ts'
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
import { publishTaskTool } from './tools/publish-task.ts'
import { readSessionTool } from './tools/read-session.ts'
import { readWorkspaceTool } from './tools/read-workspace.ts'
import { submitReviewTool } from './tools/submit-review.ts'
import { surveyWorkspaceTool } from './tools/survey-workspace.ts'
import { taskStatusTool } from './tools/task-status.ts'
import { Purposes } from './workspaces/purposes.ts'

export const leader: Feature = runtime => {
  const { ledger, roles, gate, toolbox, commands } = runtime
  restrictLeaders(runtime)
  const work = new WorkService(runtime)
  const parts: LeaderParts = { ...runtime, work }
  const purposes = new Purposes(ledger)
  commands.add(mergeCommand(parts))
  commands.add(publishCommand(parts))
  gate.add(work.confinement)
  gate.add(work.reviewersTools)
  // On a host that lacks something, a task could not be judged rightly. It stays in the ledger as it is.
  if (canRun('leader', parts)) {
    work.start()
    gate.add(work.awaitSetup())
    // An open plan goes on while the feature is off, and so does its reviewer.
    const isReviewer = ({ header }: Facts): boolean => reviewerAt(ledger.data, header.cwd) !== undefined
    toolbox.offer({ tools: [submitReviewTool(parts)], to: isReviewer, overrides: true })
  }

  return () => {
    const tools = [
      listWorkspacesTool(parts),
      surveyWorkspaceTool(parts),
      readWorkspaceTool(parts),
      listSessionsTool(parts),
      readSessionTool(parts),
      listModelsTool(parts),
      taskStatusTool(parts),
      createWorkspaceTool(parts, purposes),
      dispatchPlanTool(parts),
      addTasksTool(parts),
      dispatchTaskTool(parts),
      amendTaskTool(parts),
      cancelTaskTool(parts),
      discardTaskTool(parts),
      mergeTaskTool(parts),
      publishTaskTool(parts),
    ]
    return [toolbox.offer({ tools, to: facts => roles.isLeader(facts), overrides: true }), ...addToBoard(parts)]
  }
}
