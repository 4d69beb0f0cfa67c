/** The message that a successor starts on. */
import { nameOf } from '../claims/area.ts'
import type { Core } from '../core.ts'
import type { LiveSession } from '../host/port.ts'
import { isOpen, isUnderWay, type Move } from '../ledger/schema.ts'
import { historyOf } from '../lines/history.ts'
import type { Facts } from '../log/facts.ts'
import { named, seal } from '../mail/envelope.ts'
import { currentMask, type Mask } from '../secrets/mask.ts'
import { oneLine } from '../util/text.ts'
import { type Cargo, cargoOf } from './cargo.ts'
import { carry } from './carry.ts'
import { summaryOf } from './summary.ts'

const GUIDANCE =
  "You carry on that session's work, in a fresh context. The quoted summary is only a summary: check it against the files. " +
  "The person's own words, oldest first, are those between person-said tags, and their limits still bind you. " +
  'Call read_handoff for whatever is left out or shortened.'

export function backgroundLabels(session: LiveSession | undefined, mask: Mask): string[] {
  return (session?.background() ?? []).slice(0, 20).map(({ kind, label }) => `${kind}: ${oneLine(mask(label), 200)}`)
}

export function cargoFor(
  { ledger, lines }: Core,
  line: string,
  logs: readonly Facts[],
  mask: Mask,
  next?: string,
): Cargo {
  const tasks = ledger.data.tasks.filter(task => task.worker === line)
  return cargoOf(logs, lines.record(line), tasks, mask, next)
}

export async function packageOf(
  core: Core,
  facts: Facts,
  move: Pick<Move, 'note' | 'next' | 'stopped'>,
): Promise<string> {
  const { host, ledger, lines, settings } = core
  const { id } = facts.header
  const line = lines.of(id)
  const mask = await currentMask(host)
  const logs = await historyOf(core, line)
  const { handoffMaxChars, handoffCarryChars } = settings()
  const carried = carry(cargoFor(core, line, logs, mask, move.next), handoffCarryChars)
  const goal = host.live(id)?.goal()
  const dispatched = ledger.data.tasks.filter(task => task.leader === line && isOpen(task))
  const held = ledger.data.claims.filter(claim => claim.line === line)
  const data = {
    left_out: carried.leftOut,
    stopped_by_the_handoff: move.stopped,
    unfinished_goal: goal ? oneLine(mask(goal), 1000) : '',
    claims_that_are_now_yours: held.slice(0, 20).map(claim => mask(nameOf(claim, facts.header.cwd))),
    check_of_your_task: mask(
      ledger.data.tasks.find(task => task.worker === line && isUnderWay(task))?.check?.command ?? '',
    ),
    tasks_that_report_to_you: dispatched.map(task => ({ id: task.id, title: task.title, status: task.status })),
  }
  return seal({
    kind: 'handoff',
    from: id,
    headline: `Handoff from session ${named(facts.title && mask(facts.title))}`,
    guidance: GUIDANCE,
    body: move.note
      ? `Summary, written by the previous agent:\n${move.note}`
      : `Summary, built from the log:\n${summaryOf(facts, move.next, handoffMaxChars, mask)}`,
    annex: carried.text,
    data: Object.fromEntries(Object.entries(data).filter(([, value]) => Object.keys(value).length > 0)),
  })
}

export async function previewOf(core: Core, facts: Facts, next: string): Promise<string> {
  const stopped = backgroundLabels(core.host.live(facts.header.id), await currentMask(core.host))
  return packageOf(core, facts, { next, stopped })
}
