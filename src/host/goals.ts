/** DSH pursues a session's goal round after round while the goal is armed. A restart disarms it. */
import * as v from 'valibot'
import type { Access } from './access.ts'
import type { Goal } from './port.ts'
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

function unfinished({ members }: Access, agent: Agent): v.InferInput<typeof State> {
  const state = members.checked('goals.get', State, members.find('goals.get')?.get(agent))
  return state?.phase === 'complete' ? undefined : state
}

export function goalOf(access: Access, agent: Agent): Goal | undefined {
  const state = unfinished(access, agent)
  if (!state) return undefined
  const { objective, activation, maxGoalRounds, roundsStarted } = state
  return { objective, armed: activation === 'armed', roundsLeft: maxGoalRounds - roundsStarted }
}

export function disarmGoal({ members }: Access, agent: Agent): void {
  members.find('goals.disarm')?.disarm(agent)
}

/** The goal is disarmed at once, because DSH arms a new goal and would start its first round. */
export function adoptGoal(access: Access, agent: Agent, { objective, roundsLeft }: Goal): void {
  if (unfinished(access, agent)) return
  access.members.require('goals.create').create(agent, { objective, maxGoalRounds: Math.max(1, roundsLeft) })
  disarmGoal(access, agent)
}

export function armGoal(access: Access, agent: Agent): void {
  const state = unfinished(access, agent)
  if (state?.activation !== 'disarmed') return
  access.members.require('goals.resume').resume(agent, { id: state.id, revision: state.revision })
}
