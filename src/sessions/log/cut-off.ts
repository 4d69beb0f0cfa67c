/**
 * This file says which calls of a turn a restart cut off, and at what point. A crash and an ordinary stop log that
 * differently.
 */
import { wasKilled } from './endings.ts'
import { type Call, isQuestion, type Turn } from './facts.ts'

export const OUTCOME_UNKNOWN = 'TOOL_OUTCOME_UNKNOWN'
export const ABORTED = 'ABORTED'

/** The plugin stops a session with this reason when it hands off, and DSH logs that with the turn's end. */
export const HANDED_OFF = 'Handed off to a fresh session'

/** The guard on repeats begins its refusal with these words, by which the fold knows that the agent was warned. */
export const REPEAT_REFUSED = 'Not run: a restart'

const NOT_STARTED = ['TOOL_NOT_STARTED', 'ABORTED_BEFORE_DISPATCH']
const UNFINISHED = [OUTCOME_UNKNOWN, ABORTED, 'ASK_ABORTED']

export type CutOffAt = 'approval' | 'start' | 'question' | 'run'

function neverStarted({ errorCode = '' }: Call): boolean {
  return NOT_STARTED.includes(errorCode)
}

/** Says at what point a finished call was cut off. The answer counts only if the call's turn was interrupted. */
export function cutOffAt(call: Call): CutOffAt | undefined {
  if (call.approval !== undefined || call.decision === 'cancelled') return 'approval'
  if (neverStarted(call)) return 'start'
  if (UNFINISHED.includes(call.errorCode ?? '')) return isQuestion(call) ? 'question' : 'run'
  // A shutdown can signal a command before it signals DSH, which then logs an ordinary result.
  const ended = call.command?.ended
  return ended && (ended.code === 'interrupted' || wasKilled(ended)) ? 'run' : undefined
}

/**
 * Lists the calls of an interrupted turn that were cut off at this point, except commands that have run again since.
 */
export function callsCutOffAt({ calls }: Turn, point: CutOffAt): Call[] {
  const ranAgain = ({ command }: Call, index: number): boolean =>
    command !== undefined &&
    calls.slice(index + 1).some(later => later.command?.line === command.line && later.status === 'completed')
  return calls.filter((call, index) => cutOffAt(call) === point && !ranAgain(call, index))
}
