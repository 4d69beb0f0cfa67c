/** This file builds the summary from the log, for a handoff that has no note from the agent. */
import type { Facts } from '../../sessions/log/facts.ts'
import type { Mask } from '../../util/mask.ts'
import { clip, clipMiddle } from '../../util/text.ts'

export const NEXT_LABEL = 'Next step: '

/** A part of the summary is left out if it has less room than this, since it would say nothing. */
const SMALLEST_PART = 60

/** This says where the work stands, over all the sessions that it has been in. */
interface Work extends Pick<Facts, 'turns' | 'todos' | 'unknownCalls' | 'halt' | 'checkpoint'> {
  readonly lostBackground: boolean
}

function nextStep({ todos, turns, halt, lostBackground }: Work, max: number, mask: Mask): string {
  if (halt?.kind === 'stopped') return 'Say briefly where things stand, and wait for the person.'
  const todo = todos.find(each => each.status === 'in_progress') ?? todos.find(each => each.status === 'pending')
  if (todo) return mask(todo.content).length <= max ? mask(todo.content) : 'Take up the first open todo.'
  if (lostBackground || turns.at(-1)?.end?.kind !== 'completed')
    return 'Carry on with the latest request or task, which was not finished.'
  return 'Finish any open task. Otherwise say briefly where things stand, and wait for the person.'
}

function whatIsOpen({ todos, turns, unknownCalls, halt, lostBackground }: Work): string {
  const open = todos.filter(todo => todo.status !== 'completed').length
  const parts = [
    halt?.kind === 'stopped'
      ? 'the person stopped the work'
      : turns.at(-1)?.end?.kind !== 'completed' && 'the last turn was cut short',
    lostBackground && 'a restart cut off background work, which will not report',
    unknownCalls.size > 0 && 'a restart cut off a call whose outcome is unknown, so check before repeating anything',
    open > 0 && `${open} todo(s)`,
  ]
  return parts.filter(Boolean).join('; ') || 'nothing that the log shows'
}

/**
 * The next step gets its room first and is never cut. The open items come second, and the last reply gets what is left.
 */
export function summaryOf(work: Work, next: string | undefined, max: number, mask: Mask): string {
  const parts = [NEXT_LABEL + (next ? mask(next) : nextStep(work, max - NEXT_LABEL.length, mask))]
  const room = (): number => max - parts.join('\n').length - 1
  if (room() >= SMALLEST_PART) parts.unshift(clip(`Open: ${whatIsOpen(work)}.`, room()))

  const reply = work.turns.findLast(turn => turn.replies.length > 0)?.replies.at(-1)?.text ?? work.checkpoint
  const state = reply === undefined ? 'State: no reply yet.' : `State, as the agent last put it: ${mask(reply).trim()}`
  if (room() >= SMALLEST_PART) parts.unshift(clipMiddle(state, room()))
  return parts.join('\n')
}
