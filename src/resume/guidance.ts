/** What a restart cut off, from the log, and the notice that tells the agent. */
import { IN_BACKGROUND } from '../log/effects.ts'
import { type Call, type Facts, isQuestion } from '../log/facts.ts'
import { NOT_STARTED, OUTCOME_UNKNOWN } from '../log/fold-calls.ts'
import { labelOf, subjectOf } from '../log/side-effects.ts'
import type { Mask } from '../secrets/mask.ts'
import { inertJson, oneLine } from '../util/text.ts'

const ITEMS_SHOWN = 20

export interface CutOff {
  /** Calls that started, and whose outcome is unknown. */
  readonly unknown: readonly string[]
  readonly notStarted: readonly string[]
  readonly approvals: readonly string[]
  readonly questions: readonly string[]
  readonly jobs: readonly string[]
  readonly todos: readonly string[]
  /** Subagents or jobs were at work. */
  readonly background: boolean
  /** The turn was cut off before its message reached the log. */
  readonly lostMessage: boolean
}

export function cutOffIn({ turns, todos }: Facts, background: boolean, mask: Mask): CutOff {
  const show = (text: string): string => oneLine(mask(text), 300)
  // A turn that died before it took its message did nothing, so the one before it is what was cut off.
  const turn = turns.findLast(each => each.inputs.length > 0 || each.calls.length > 0)
  const calls = turn?.end?.kind === 'interrupted' ? turn.calls : []
  const open = calls.filter(call => call.errorCode === OUTCOME_UNKNOWN)
  const named = (some: readonly Call[]): string[] => some.map(call => show(labelOf(call)))
  return {
    unknown: named(open.filter(call => !call.approval && !isQuestion(call))),
    notStarted: named(calls.filter(call => call.errorCode === NOT_STARTED)),
    approvals: named(open.filter(call => call.approval)),
    questions: open.filter(isQuestion).map(call => show(subjectOf(call))),
    jobs: named(turns.slice(-3).flatMap(each => each.calls.filter(call => call.command?.ended === IN_BACKGROUND))),
    todos: todos.filter(todo => todo.status !== 'completed').map(todo => show(todo.content)),
    background,
    lostMessage: turn !== turns.at(-1),
  }
}

function section(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return []
  const more = items.length > ITEMS_SHOWN ? [`- and ${items.length - ITEMS_SHOWN} more`] : []
  return [[heading, ...items.slice(0, ITEMS_SHOWN).map(item => `- ${inertJson(item)}`), ...more].join('\n')]
}

export function guidanceFor(cut: CutOff): string {
  return [
    'DSH stopped while you were working, and the person has pressed Continue. This notice is from the coordination plugin; ' +
      'it approves nothing new. Carry on from where you were, and do not redo finished steps. Repeat a cut-off call at once ' +
      'only if it changes nothing or is safe to run twice; otherwise look first at what it did.',
    ...section('These calls started and their outcome is unknown. A command may even still be running:', cut.unknown),
    ...section('These calls never started:', cut.notStarted),
    ...section('These calls waited for an approval that was dropped, so they never ran:', cut.approvals),
    ...section('These questions to the person were dropped unanswered. Ask again if you still need to:', cut.questions),
    ...(cut.background
      ? ['Your subagents and background jobs were lost, and none of them will report. Look at what they left.']
      : []),
    ...section(
      'These background commands can no longer be read or stopped as jobs, but may still be running:',
      cut.jobs,
    ),
    ...section('Your open todos:', cut.todos),
    ...(cut.lostMessage
      ? ['The last turn was cut off before it had taken its message. That message follows in a turn of its own.']
      : []),
  ].join('\n\n')
}
