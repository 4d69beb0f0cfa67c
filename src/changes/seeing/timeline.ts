/**
 * The timeline knows which calls were running while which paths were touched, and so who made a change. It is cut into
 * periods wherever a call begins or ends. A period is kept until what happened in it has been recorded.
 */
import { type Call, PERSON } from '../change.ts'
import type { Reading } from '../version.ts'
import { isBeginningOf } from './glimpses.ts'
import { isUnder, meet } from './paths.ts'

export interface Period {
  /** The period ended at this time. */
  readonly at: number
  /** These paths, and anything in them, may have changed. */
  readonly paths: Set<string>
  readonly calls: readonly Call[]
  /** These files were read as the period ended, because a command that was still running could destroy them. */
  readonly glimpses: Map<string, Reading>
  /** These versions were read while the period went on. Those of one file are oldest first. */
  readonly passing: Map<string, Reading[]>
  /** What these files went through in the period is already recorded. */
  readonly recorded: Set<string>
}

export interface Sighting {
  readonly path: string
  readonly reading: Reading
  readonly at: number
  readonly by: string[]
  readonly named: boolean
  /** This is the kind of the calls, where all that could have made the change are of one kind. */
  readonly kind: Call['kind'] | undefined
  /** The first of those calls began at this time. */
  readonly beganAt: number | undefined
  /** A call that named the file also removed an ignored one. */
  readonly removedIgnored: boolean
}

/** A command that can take long is taken to write the files that it names within this time, which includes starting its shell. */
const PROMPT_WRITE_MS = 1000

const nameSets = new WeakMap<Call, Set<string>>()

function names(call: Call, path: string): boolean {
  const named = nameSets.get(call) ?? new Set(call.names)
  nameSets.set(call, named)
  return isUnder(path, named)
}

/** A later write may be the person's. A time in the future comes from another clock, and shows nothing. */
function isInTime({ beganAt = Infinity, endedAt = Infinity, mayLast }: Call, { times }: Reading): boolean {
  const written = Math.floor(times?.written ?? 0)
  return written <= Math.min(endedAt, mayLast ? beganAt + PROMPT_WRITE_MS : Infinity) || written > Date.now()
}

/** A call that names the file goes before those that only ran at the same time. */
function suspectsIn({ calls }: Period, path: string): Call[] {
  const naming = calls.filter(call => names(call, path))
  return naming.length > 0 ? naming : calls.filter(({ kind }) => kind === 'command')
}

function sightingOf(path: string, reading: Reading, touching: readonly Period[], now: number): Sighting {
  const isNamedIn = (period: Period): boolean => period.calls.some(call => names(call, path))
  // Of a period in which only a folder around the file may have changed, it is not known that the file did.
  const telling = touching.some(isNamedIn)
    ? touching.filter(period => isNamedIn(period) || period.paths.has(path))
    : touching
  const calls = telling.flatMap(period => suspectsIn(period, path))
  const lines = [...new Set(calls.map(({ line }) => line))]
  const kinds = [...new Set(calls.map(({ kind }) => kind))]
  return {
    path,
    reading,
    at: (telling.findLast(period => suspectsIn(period, path).length > 0) ?? touching.at(-1))?.at ?? now,
    by: lines.length > 0 ? lines : [PERSON],
    named: calls.some(call => names(call, path) && isInTime(call, reading)),
    kind: kinds.length === 1 ? kinds[0] : undefined,
    beganAt: calls.length > 0 ? Math.min(...calls.map(({ beganAt = 0 }) => beganAt)) : undefined,
    removedIgnored: calls.some(call => call.removedIgnored && names(call, path)),
  }
}

export class Timeline {
  /** Each running call can write these paths, and anything in them. */
  readonly running = new Map<Call, ReadonlySet<string>>()
  /** These calls are about to begin, each with the paths that it can write. */
  readonly coming = new Map<Call, ReadonlySet<string>>()
  #periods: Period[] = []

  get periods(): readonly Period[] {
    return this.#periods
  }

  /** Lists the calls whose changes may not all be recorded yet. */
  unrecorded(): Call[] {
    return [...new Set([...this.#periods.flatMap(({ calls }) => calls), ...this.running.keys()])]
  }

  /** Ends a period in which `paths` may have changed. */
  cut(
    at: number,
    paths: readonly string[],
    passing: Period['passing'],
    calls: readonly Call[] = [...this.running.keys()],
  ): Period {
    const period: Period = { at, paths: new Set(paths), calls, glimpses: new Map(), passing, recorded: new Set() }
    if (paths.length > 0) this.#periods.push(period)
    return period
  }

  /** Says whether one of these paths, or anything in one, may have changed and is not recorded yet. */
  isPending(wanted: readonly string[]): boolean {
    return meet(new Set(wanted), new Set(this.#periods.flatMap(({ paths }) => [...paths])))
  }

  /** Says whether anything is not recorded yet that no call named, such as a file that the person has saved. */
  get hasUnnamed(): boolean {
    return this.#periods.some(({ paths, calls }) => paths.values().some(path => !calls.some(call => names(call, path))))
  }

  /** Gives the versions of a file that were gone again by the end of their period. Call this before `sightings`. */
  passing(path: string, present: Reading): Sighting[] {
    const periods = this.#periods.filter(({ passing, recorded }) => !recorded.has(path) && passing.has(path))
    if (periods.length === 0) return []
    const lasting = [...this.#periods.flatMap(({ glimpses }) => glimpses.get(path) ?? []), present]
    return periods.flatMap(period =>
      (period.passing.get(path) ?? [])
        .filter(reading => !lasting.some(each => isBeginningOf(reading, each)))
        .map(reading => sightingOf(path, reading, [period], period.at)),
    )
  }

  /**
   * Gives the versions that a file has had in the periods, in order, each with its author. The last is `present`, which
   * must have been read just now. The periods then no longer count for this file.
   */
  sightings(path: string, present: Reading, now: number): Sighting[] {
    const sightings: Sighting[] = []
    let since: Period[] = []
    for (const period of this.#periods.filter(({ paths, recorded }) => !recorded.has(path) && isUnder(path, paths))) {
      period.recorded.add(path)
      since.push(period)
      const glimpse = period.glimpses.get(path)
      if (!glimpse) continue
      sightings.push(sightingOf(path, glimpse, since, now))
      since = []
    }
    return [...sightings, sightingOf(path, present, since, now)]
  }

  drop(periods: readonly Period[]): void {
    this.#periods = this.#periods.filter(period => !periods.includes(period))
  }
}
