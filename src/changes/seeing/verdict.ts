/** This file enters a sighting into the history, and says whose work it took away. */
import { type Change, ownersOf, PERSON, type Span, spansOf, versionsIn } from '../change.ts'
import type { TextOf } from '../contents.ts'
import type { History, Step } from '../store/history.ts'
import { CLOCK_TICK_MS, idOf, type Version } from '../version.ts'
import { type Survival, survivalOf } from './survival.ts'
import type { Sighting } from './timeline.ts'

/** So many of an owner's latest stretches of work in a file are looked for. */
const SPANS_COMPARED = 5
/** So many of a file's latest listed losses are looked for in each new version. */
const LOSSES_COMPARED = 5
/** A file's times come from a clock that can be this far behind. */
const CLOCK_LAG_MS = 20

/** Where it is not known which of several lines made a change, each of them may have harmed another. */
function othersAmong(owners: readonly string[], by: readonly string[]): string[] {
  return by.length === 1 ? owners.filter(owner => owner !== by[0]) : [...owners]
}

function spansBy(open: readonly Change[], owner: string): Span[] {
  return spansOf(open.filter(({ by }) => by.includes(owner))).slice(-SPANS_COMPARED)
}

function listedIn(history: History, path: string): Change[] {
  return history
    .of(path)
    .filter(({ loss }) => loss === 'listed')
    .slice(-LOSSES_COMPARED)
}

/** Lists the versions whose texts `enter` may ask for, as it takes a file from `before` through these sightings. */
export function versionsToCompare(history: History, sightings: readonly Sighting[], before: Version): Version[] {
  const steps = sightings.filter(
    ({ reading }, index) => reading.version !== (sightings[index - 1]?.reading ?? { version: before }).version,
  )
  const [first] = steps
  if (!first) return []
  const { path, reading } = first
  if (steps.length === 1 && reading.version === null) return []
  const seen = [before, ...steps.map(step => step.reading.version)]
  const lost = listedIn(history, path).flatMap(loss => [
    loss,
    ...(loss.lost ?? []).flatMap(owner => spansBy(history.lostTo(loss), owner)),
  ])
  const open = history.open(path)
  const owners = new Set([...ownersOf(open), ...steps.flatMap(({ by }) => by)])
  const isHarmless = steps.length === 1 && (open.length === 0 || history.openAfterReturn(path, reading.version))
  if ((owners.size < 2 || isHarmless) && lost.length === 0) return []
  const spans = [...lost, ...[...owners].flatMap(owner => spansBy(open, owner))]
  return [...seen, ...versionsIn(spans)]
}

function survivalFor(open: readonly Change[], owner: string, { before, after }: Span, textOf: TextOf): Survival {
  if (before === null || after === null) return 'none'
  if (idOf(before) === idOf(after)) return 'all'
  const [previous, next] = [textOf(before), textOf(after)]
  const edits = spansBy(open, owner).map(span => ({ before: textOf(span.before), after: textOf(span.after) }))
  const isRead = (edit: (typeof edits)[number]): edit is { before: string; after: string } =>
    edit.before !== undefined && edit.after !== undefined
  // What cannot be compared is not known to have lasted.
  return previous === undefined || next === undefined || !edits.every(isRead)
    ? 'some'
    : survivalOf(edits, previous, next)
}

/**
 * A session is asked to change the person's files all the time, and an `edit` replaces a passage that its caller has
 * read. So those count as a loss only when they leave nothing, and a file tool never loses the person's work.
 */
function isHarm(owner: string, survival: Survival, { kind }: Sighting): boolean {
  if (owner === PERSON) return survival === 'none' && kind !== 'edit' && kind !== 'write'
  return survival === 'none' || (survival === 'some' && kind !== 'edit')
}

function consequences(
  open: readonly Change[],
  sighting: Sighting,
  survivals: ReadonlyMap<string, Survival>,
): Pick<Change, 'lost' | 'kept' | 'loss' | 'untold'> {
  const isByPerson = sighting.by.includes(PERSON)
  const harmed = [...survivals].filter(([owner, survival]) => isHarm(owner, survival, sighting)).map(([owner]) => owner)
  const lost = [...survivals].flatMap(([owner, survival]) =>
    survival === 'none' || harmed.includes(owner) ? owner : [],
  )
  const knows = (owner: string): boolean =>
    open.some(
      ({ by, kept, lost: earlier }) => by.join() === sighting.by.join() && [kept, earlier].flat().includes(owner),
    )
  const kept = [...survivals.keys()].filter(
    owner => !isByPerson && owner !== PERSON && !lost.includes(owner) && !knows(owner),
  )
  const isListed = !isByPerson && harmed.length > 0
  return {
    ...(lost.length > 0 && { lost, loss: isListed ? 'listed' : 'quiet' }),
    ...(kept.length > 0 && { kept }),
    ...((isListed || kept.length > 0) && { untold: true }),
  }
}

/** A loss leaves the list once all its work is in the file again, whoever put it there. */
function closeMadeGood(history: History, { path, after }: Step, textOf: TextOf): void {
  for (const loss of listedIn(history, path)) {
    const lost = history.lostTo(loss)
    const isBack = (owner: string): boolean =>
      spansBy(lost, owner).length > 0 && survivalFor(lost, owner, { before: loss.before, after }, textOf) === 'all'
    if (loss.lost?.every(isBack)) history.amend(loss, { loss: 'restored' })
  }
}

function wasMoved({ reading: { version, times }, beganAt, removedIgnored }: Sighting, before: Version): boolean {
  if (!version || !times || beganAt === undefined || (before !== null && idOf(before) === idOf(version))) return false
  if (removedIgnored && before === null) return true
  // Some disks, such as exFAT, keep whole seconds.
  const lagMs = times.born % 1000 === 0 ? CLOCK_TICK_MS : CLOCK_LAG_MS
  // A file that was changed in place is old too, and was written during the call.
  return Math.max(times.born, before === null ? 0 : times.written) < beganAt - lagMs
}

/** Records that a file went from `before` to the version of the sighting. */
export function enter(history: History, sighting: Sighting, before: Version, textOf: TextOf): Change {
  const { path, at, by, named, reading } = sighting
  const step: Step = {
    at,
    path,
    by,
    named,
    before,
    after: reading.version,
    ...(reading.isPrivate && { private: true }),
    ...(wasMoved(sighting, before) && { moved: true }),
  }
  closeMadeGood(history, step, textOf)
  const open = history.open(path)
  const returned = history.openAfterReturn(path, step.after)
  if (returned) {
    const staying = new Set(returned)
    const victims = othersAmong(ownersOf(open.filter(change => !staying.has(change))), by)
    const survivals = new Map(victims.map(owner => [owner, 'none' as const]))
    return history.revert({ ...step, ...consequences(open, sighting, survivals) }, returned)
  }
  const survivals = new Map(
    othersAmong(ownersOf(open), by).map(owner => [owner, survivalFor(open, owner, step, textOf)]),
  )
  const ended = open.filter(change => change.by.every(owner => survivals.get(owner) === 'none'))
  return history.add({ ...step, ...consequences(open, sighting, survivals) }, ended)
}
