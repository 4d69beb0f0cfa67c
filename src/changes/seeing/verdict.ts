/** This file enters a sighting into the history, and says whose work it took away. */
import { type Change, ownersOf, PERSON, spansOf } from '../change.ts'
import type { History, Step } from '../store/history.ts'
import { idOf, type Version } from '../version.ts'
import { type Survival, survivalOf } from './survival.ts'
import type { Sighting } from './timeline.ts'

/** Gives the text of a version of the file, or nothing if that is binary, too large or not to be had. */
export type TextOf = (version: Version) => string | undefined

/** So many of an owner's latest stretches of work in a file are looked for. */
const SPANS_COMPARED = 5

/** Where it is not known which of several lines made a change, each of them may have harmed another. */
function othersAmong(owners: readonly string[], by: readonly string[]): string[] {
  return by.length === 1 ? owners.filter(owner => owner !== by[0]) : [...owners]
}

function spansBy(open: readonly Change[], owner: string): ReturnType<typeof spansOf> {
  return spansOf(open.filter(({ by }) => by.includes(owner))).slice(-SPANS_COMPARED)
}

/** Lists the versions whose texts `enter` may ask for, as it takes a file from `before` through these sightings. */
export function versionsToCompare(history: History, sightings: readonly Sighting[], before: Version): Version[] {
  const steps = sightings.filter(
    ({ reading }, index) => reading.version !== (sightings[index - 1]?.reading ?? { version: before }).version,
  )
  const [first] = steps
  if (!first) return []
  const { path, reading } = first
  if (steps.length === 1 && (reading.version === null || history.openAfterReturn(path, reading.version))) return []
  const open = history.open(path)
  const owners = new Set([...ownersOf(open), ...steps.flatMap(({ by }) => by)])
  if (owners.size < 2 || (open.length === 0 && steps.length === 1)) return []
  const spans = [...owners].flatMap(owner => spansBy(open, owner))
  return [before, ...steps.map(step => step.reading.version), ...spans.flatMap(span => [span.before, span.after])]
}

function survivalFor(open: readonly Change[], owner: string, { before, after }: Step, textOf: TextOf): Survival {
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
  }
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
