/** The package is the message with which a successor starts. */
import { nameOf } from '../../disk/area.ts'
import type { LiveSession } from '../../host/port.ts'
import type { Move } from '../../ledger/schema.ts'
import { isOpen, isUnderWay, statusOfTask } from '../../ledger/task.ts'
import { named, seal } from '../../protocol/envelope.ts'
import type { Reason } from '../../protocol/reasons/index.ts'
import { lostBackground } from '../../sessions/lines/state.ts'
import { type Facts, openTurn } from '../../sessions/log/facts.ts'
import { UNKNOWN_CALLS } from '../../sessions/log/fold-calls.ts'
import { callFingerprint, hasSideEffects, labelOf } from '../../sessions/log/side-effects.ts'
import { currentMask, type Mask } from '../../util/mask.ts'
import { oneLine } from '../../util/text.ts'
import { dataForMail } from '../../wording/data.ts'
import { cargoOf, type CargoParts, todosOf } from './cargo.ts'
import { carry } from './carry.ts'
import { leftBehindIn } from './left-behind.ts'
import { pastOf } from './past.ts'
import { summaryOf } from './summary.ts'

const GUIDANCE =
  "You carry on that session's work, in a fresh context. The quoted summary is only a summary: check it against the files. " +
  "The person's own words, oldest first, are those between person-said tags, and their limits still bind you. " +
  'Call read_handoff for whatever is left out or shortened.'

/** In a stored package, this line stands for the carried text. No other line can be like it, since all are marked. */
export const GAP = '<carried/>'

export function backgroundLabels(session: LiveSession | undefined, mask: Mask): string[] {
  return (session?.background() ?? []).slice(0, 20).map(({ kind, label }) => `${kind}: ${oneLine(mask(label), 200)}`)
}

/** A call that is still running is cut off by the handoff, or ignores the stop. */
function unknownCallsOf(facts: Facts): [fingerprint: string, label: string][] {
  const running = (openTurn(facts)?.calls ?? []).filter(
    ({ status, approval, name, args }) => status === 'running' && !approval && hasSideEffects(name, args),
  )
  return [
    ...new Map([
      ...facts.unknownCalls,
      ...running.map(call => [callFingerprint(call.name, call.args), labelOf(call)] as const),
    ]),
  ]
}

/** A package for the ledger has a gap in place of the carried text, and its next step is masked. */
export async function packageOf(
  parts: CargoParts,
  facts: Facts,
  move: Pick<Move, 'note' | 'next' | 'stopped'>,
  isForLedger = false,
): Promise<string> {
  const { host, ledger, lines, settings } = parts
  const { id } = facts.header
  const line = lines.of(id)
  const mask = await currentMask(host)
  const stages = [...(await pastOf(parts, facts.header)), { facts, next: move.next }]
  const logs = stages.flatMap(stage => stage.facts ?? [])
  const unreadable = stages.length - logs.length
  const { handoffMaxChars, handoffCarryChars } = settings()
  const cargo = await cargoOf(parts, line, stages, mask)
  const carried = carry(cargo, handoffCarryChars)
  const goal = host.live(id)?.goal()?.objective
  const reminders = (await host.reminders.all()).filter(reminder => reminder.sessionId === id)
  const dispatched = ledger.data.tasks.filter(task => task.leader === line && isOpen(task))
  const held = ledger.data.claims.filter(claim => claim.line === line)
  const work = {
    ...facts,
    turns: logs.flatMap(log => log.turns),
    todos: todosOf(logs),
    lostBackground: lostBackground(lines.record(line), facts),
  }
  const data = {
    left_out: { ...carried.leftOut, ...(unreadable > 0 && { unreadable_sessions: unreadable }) },
    [UNKNOWN_CALLS]: unknownCallsOf(facts)
      .slice(-20)
      .map(([key, call]) => ({ call: oneLine(mask(call), 300), id: key })),
    attachments: cargo.attachments.length > 0 ? `${cargo.attachments.length} of the person's follow this message` : '',
    stopped_by_the_handoff: move.stopped,
    left_behind: leftBehindIn(facts, mask),
    reminders_that_are_now_yours: reminders.slice(0, 20).map(({ title }) => oneLine(mask(title), 120)),
    the_old_shell_was_in: facts.shellCwd === facts.cwd ? '' : (facts.shellCwd ?? ''),
    unfinished_goal: goal ? oneLine(mask(goal), 1000) : '',
    claims_that_are_now_yours: held.slice(0, 20).map(claim => mask(nameOf(claim, facts.header.cwd))),
    check_of_your_task: mask(
      ledger.data.tasks.find(task => task.worker === line && isUnderWay(task))?.check?.command ?? '',
    ),
    tasks_that_report_to_you: dispatched.map(task => ({ id: task.id, title: task.title, status: statusOfTask(task) })),
  }
  const given = Object.entries(data).filter(([, value]) => Object.keys(value).length > 0)
  const summary = move.note
    ? { text: move.note, phrases: [] }
    : summaryOf(work, isForLedger ? move.next && mask(move.next) : move.next, handoffMaxChars, mask)
  // The heading and the phrases are in the body, and pass through the data only to get their place among the codes.
  const {
    heading,
    phrases: _phrases,
    ...worded
  } = dataForMail({
    heading: { code: move.note ? 'summary-by-agent' : 'summary-from-log' } satisfies Reason,
    phrases: summary.phrases,
    ...Object.fromEntries(given),
  })
  return seal({
    kind: 'handoff',
    from: id,
    headline: `Handoff from session ${named(facts.title && mask(facts.title))}`,
    guidance: GUIDANCE,
    body: `${heading}:\n${summary.text}`,
    annex: isForLedger ? GAP : carried.text,
    data: worded,
  })
}

export async function previewOf(parts: CargoParts, facts: Facts, next: string): Promise<string> {
  const stopped = backgroundLabels(parts.host.live(facts.header.id), await currentMask(parts.host))
  return packageOf(parts, facts, { next, stopped })
}
