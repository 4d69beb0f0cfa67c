/** This file builds the summary from the log, for a handoff that has no note from the agent. */
import type { Reason } from '../../protocol/reasons/index.ts'
import type { OpenItem, StandardStep } from '../../protocol/reasons/phrases.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import type { Mask } from '../../util/mask.ts'
import { clip, clipMiddle } from '../../util/text.ts'
import { toModel } from '../../wording/say.ts'

export const NEXT_LABEL = toModel({ code: 'summary-next', params: {} })

/** A part of the summary is left out if it has less room than this, since it would say nothing. */
const SMALLEST_PART = 60

/** This says where the work stands, over all the sessions that it has been in. */
interface Work extends Pick<Facts, 'turns' | 'todos' | 'unknownCalls' | 'halt' | 'checkpoint'> {
  readonly lostBackground: boolean
}

export interface LogSummary {
  readonly text: string
  /** The parts of the text begin with these phrases, which the page words in the person's language. */
  readonly phrases: readonly Reason[]
}

interface NextStep {
  readonly step?: StandardStep
  readonly words?: string
}

function nextStep({ todos, turns, halt, lostBackground }: Work, max: number, mask: Mask): NextStep {
  if (halt?.kind === 'stopped') return { step: 'wait' }
  const todo = todos.find(each => each.status === 'in_progress') ?? todos.find(each => each.status === 'pending')
  if (todo) return mask(todo.content).length <= max ? { words: mask(todo.content) } : { step: 'todo' }
  return { step: lostBackground || turns.at(-1)?.end?.kind !== 'completed' ? 'carry-on' : 'finish' }
}

function whatIsOpen({ todos, turns, unknownCalls, halt, lostBackground }: Work): Reason {
  const items: OpenItem[] = []
  if (halt?.kind === 'stopped') items.push('stopped')
  else if (turns.at(-1)?.end?.kind !== 'completed') items.push('cut-short')
  if (lostBackground) items.push('background')
  if (unknownCalls.size > 0) items.push('unknown-call')
  return { code: 'summary-open', params: { items, todos: todos.filter(todo => todo.status !== 'completed').length } }
}

/** The next step gets its room first and is never cut. The open items come second, and the last reply gets what is left. */
export function summaryOf(work: Work, next: string | undefined, max: number, mask: Mask): LogSummary {
  const { step, words = '' } = next ? { words: next } : nextStep(work, max - NEXT_LABEL.length, mask)
  const last: Reason = { code: 'summary-next', params: { step } }
  const phrases: Reason[] = [last]
  let text = toModel(last) + words

  function prepend(phrase: Reason, rest: string, shorten: typeof clip): void {
    const room = max - text.length - 1
    if (room < SMALLEST_PART) return
    phrases.unshift(phrase)
    text = `${shorten(toModel(phrase) + rest, room)}\n${text}`
  }

  prepend(whatIsOpen(work), '', clip)
  const reply = work.turns.findLast(turn => turn.replies.length > 0)?.replies.at(-1)?.text ?? work.checkpoint
  prepend({ code: reply === undefined ? 'summary-no-reply' : 'summary-state' }, mask(reply ?? '').trim(), clipMiddle)
  return { text, phrases }
}
