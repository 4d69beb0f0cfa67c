/** This file chooses the diff that a review shows: the whole work, one task's part of it, or what is new since the last reading. */
import { tipOf } from '../../ledger/plan.ts'
import type { Reading, Span } from '../../ledger/reading.ts'
import { NEW_PART, type Subject, WHOLE_PART } from '../../protocol/views.ts'
import { refusalFor } from '../../wording/say.ts'
import type { RuntimeParts } from '../parts.ts'
import { betweenCommits } from './commits.ts'
import { inSharedCheckout } from './shared.ts'
import { since } from './since.ts'
import type { CommittedWork, DiffSource, Reviewable } from './source.ts'

export type ShownParts = Pick<RuntimeParts, 'host' | 'lines' | 'directory' | 'changes' | 'board' | 'readings'>

export interface Shown extends Reviewable {
  /** The work is off its plan's branch, so `committed` is the work as the person last read it. */
  readonly isAsLastRead: boolean
  readonly reading: Reading
}

const nothing = async (): Promise<undefined> => undefined

const NO_DIFF: DiffSource = { files: async () => [], patch: nothing, text: nothing, stampOf: nothing }

async function ofLine({ host, lines, directory, changes }: ShownParts, sessionId: string): Promise<Reviewable> {
  const { header } = await directory.requireTopLevel(sessionId)
  const line = lines.of(sessionId)
  const session = host.live(lines.current(line))
  const isUnderWay = session !== undefined && (session.isRunning() || session.hasSubagents())
  const source = changes.isOn ? 'shared' : 'unrecorded'
  return {
    facts: { version: line, source, doubts: [], leftOut: [], leftOutMore: 0, canMerge: false, canAmend: false },
    shared: { work: { lines: [line] }, folder: directory.folderOf(header) ?? '/', isUnderWay },
  }
}

/** Work that was discarded, or has gone back to its workers, is off the plan's branch, and would otherwise show as no change at all. */
export async function shownOf(parts: ShownParts, subject: Subject): Promise<Shown> {
  const found = await (subject.kind === 'line' ? ofLine(parts, subject.id) : parts.board.workOf(subject.id))
  const [{ committed, facts }, reading] = [found, parts.readings.of(subject)]
  const { latest } = reading
  const isOff = committed?.state === 'moving' || (committed?.state === 'over' && committed.landed.length === 0)
  if (!isOff || !latest) return { ...found, reading, isAsLastRead: false }
  // Git may have pruned the commits of a reading that is weeks old.
  const isAsLastRead = (await committed.git.ask('cat-file', '-e', tipOf(latest))) !== undefined
  if (!isAsLastRead) return { ...found, reading, isAsLastRead }
  return { facts: { ...facts, commit: tipOf(latest) }, committed: { ...committed, ...latest }, reading, isAsLastRead }
}

/** Gives the version against which something is new. It stays the same while the person looks at one commit. */
export function baselineOf({ latest, earlier }: Reading, present: Span): Span | undefined {
  return latest && tipOf(latest) !== tipOf(present) ? latest : earlier
}

export function newsIn({ committed, reading }: Shown): DiffSource | undefined {
  const baseline = committed?.state === 'at-rest' ? baselineOf(reading, committed) : undefined
  return committed && baseline && since(committed.git, baseline, committed)
}

/** Gives each task that has changed something, as a span of its one commit. */
export function tasksIn({ base, landed }: CommittedWork): Map<string, Span> {
  const spans = landed.map(
    (own, index) => [own.task, { base: landed[index - 1]?.commit ?? base, landed: [own] }] as const,
  )
  return new Map(spans.filter(([, span]) => span.base !== tipOf(span)))
}

export function diffOfPart(parts: ShownParts, shown: Shown, part = WHOLE_PART): DiffSource {
  const { committed, shared } = shown
  if (!committed) return shared ? inSharedCheckout(parts, shared) : NO_DIFF
  const span = part === WHOLE_PART ? committed : tasksIn(committed).get(part)
  const diff = part === NEW_PART ? newsIn(shown) : span && betweenCommits(committed.git, span.base, tipOf(span))
  if (!diff) throw refusalFor({ code: 'changed-since-shown' })
  return diff
}
