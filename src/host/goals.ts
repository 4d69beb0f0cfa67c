/** DSH pursues a session's goal round after round while the goal is armed. A restart disarms it. */
import * as v from 'valibot'
import type { Access } from './access.ts'
import type { Agent } from './services.ts'

const State = v.optional(
  v.object({
    id: v.string(),
    revision: v.number(),
    objective: v.string(),
    phase: v.string(),
    activation: v.picklist(['armed', 'disarmed']),
    maxGoalRounds: v.number(),
    roundsStarted: v.number(),
  }),
)

export function unfinishedGoal({ members }: Access, agent: Agent): v.InferInput<typeof State> {
  const state = members.checked('goals.get', State, members.find('goals.get')?.get(agent))
  return state?.phase === 'complete' ? undefined : state
}

export function armGoal(access: Access, agent: Agent): void {
  const state = unfinishedGoal(access, agent)
  if (state?.activation !== 'disarmed') return
  access.members.require('goals.resume').resume(agent, { id: state.id, revision: state.revision })
}
