/** This file reads from the log what a restart cut off, and writes the notice that tells the agent. */
import type { Line } from '../../ledger/schema.ts'
import type { CutOffView } from '../../protocol/views.ts'
import { lostBackground } from '../../sessions/lines/state.ts'
import { callsCutOffAt, type CutOffAt } from '../../sessions/log/cut-off.ts'
import { type Facts, isFailedContinue, isReminderOnly, type Turn } from '../../sessions/log/facts.ts'
import { labelOf, subjectOf } from '../../sessions/log/side-effects.ts'
import type { Mask } from '../../util/mask.ts'
import { inertJson, withBreaksMarked } from '../../util/text.ts'

const ITEMS_SHOWN = 20

export interface CutOff extends CutOffView {
  readonly todos: readonly string[]
}

export function cutOffIn(line: Line | undefined, facts: Facts, mask: Mask): CutOff {
  const show = (text: string): string => withBreaksMarked(mask(text), 300)
  // A reminder can have started turns since the restart, and a Continue can have failed at once. Those are skipped.
  const didNothing = (each: Turn): boolean =>
    isReminderOnly(each) || (isFailedContinue(each) && each.calls.length === 0)
  const last = facts.turns.findLastIndex(each => each.end?.kind === 'interrupted' || (each.end && !didNothing(each)))
  // A turn that died before it took its message did nothing, so the one before it is what was cut off.
  const turn = facts.turns.slice(0, last + 1).findLast(each => each.inputs.length > 0 || each.calls.length > 0)
  const named = (point: CutOffAt, describe = labelOf): string[] =>
    turn?.end?.kind === 'interrupted' ? callsCutOffAt(turn, point).map(call => show(describe(call))) : []
  const background = lostBackground(line, facts)
  const subagents = (background && line?.interrupted?.subagents) || []
  const jobs = Array.from(facts.jobs.values(), job => show(job.label))
  return {
    unknown: named('run'),
    notStarted: named('start'),
    approvals: named('approval'),
    questions: named('question', subjectOf),
    jobs,
    subagents,
    todos: facts.todos.filter(todo => todo.status !== 'completed').map(todo => show(todo.content)),
    background: background && jobs.length + subagents.length === 0,
    lostMessage: turn !== facts.turns[last],
  }
}

function section(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return []
  const more = items.length > ITEMS_SHOWN ? [`- and ${items.length - ITEMS_SHOWN} more`] : []
  return [[heading, ...items.slice(0, ITEMS_SHOWN).map(item => `- ${inertJson(item)}`), ...more].join('\n')]
}

export const AFTER_CONTINUE =
  'DSH stopped while you were working, and the person has pressed Continue. This notice is from the coordination plugin; ' +
  'it approves nothing new. Carry on from where you were, and do not redo finished steps. Repeat a cut-off call at once ' +
  'only if it changes nothing or is safe to run twice; otherwise look first at what it did.'

export const BEFORE_CONTINUE =
  'DSH stopped while you were working, and the person has not continued that work yet. This notice is from the ' +
  'coordination plugin. Do only what the next message asks for, and take none of the following for finished.'

export function guidanceFor(opening: string, cut: CutOff): string {
  return [
    opening,
    ...section('These calls started and their outcome is unknown. A command may even still be running:', cut.unknown),
    ...section('These calls never started:', cut.notStarted),
    ...section('These calls waited for an approval that was dropped, so they never ran:', cut.approvals),
    ...section('These questions to the person were dropped unanswered. Ask again if you still need to:', cut.questions),
    ...section(
      'These subagents were cut off and will not report. Each keeps its conversation, and goes on when you write to it with send_message:',
      cut.subagents,
    ),
    ...section(
      'These background jobs were cut off and will not report. Look at what each left, and whether it still runs, before you start it again:',
      cut.jobs,
    ),
    ...(cut.background
      ? ['Work that you had running in the background was cut off and will not report. Look at what it left.']
      : []),
    ...section('Your open todos:', cut.todos),
    ...(cut.lostMessage
      ? ['The last turn was cut off before it had taken its message. That message follows in a turn of its own.']
      : []),
  ].join('\n\n')
}
