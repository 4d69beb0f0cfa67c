/** The recorder compares a folder with its history: it copies each new version, and records who made it. */
import type { Clock } from '../../host/port.ts'
import { Pace } from '../../util/pace.ts'
import { type Change, PERSON, type Span } from '../change.ts'
import { type TextOf, Texts } from '../contents.ts'
import type { Store } from '../store/store.ts'
import { idOf, isUnread, type Reading, readVersion, stampAt, type Version } from '../version.ts'
import { noteCommit, versionsForCommit } from './commits.ts'
import type { View } from './finder.ts'
import { isUnder } from './paths.ts'
import { inBatches, type Repository } from './repository.ts'
import type { Period, Sighting, Timeline } from './timeline.ts'
import { enter, versionsToCompare } from './verdict.ts'

/** A followed file differs from the commit. Outside git, it is one that a file tool has written. */
export interface Followed {
  readonly version: Version
  readonly stamp: string | undefined
  /** The commit has this version. It is `undefined` until git has been asked, and outside git. */
  readonly base: Version | undefined
  /** The index has this version. */
  readonly staged: Version
  /** Git called the file unchanged just before it was written, so git has to be asked again. */
  readonly recheck?: { readonly isRebased: boolean } | undefined
}

/** A look is one comparison. Without a listing, only the files that are followed or named are compared. */
export interface Look extends View {
  readonly periods: readonly Period[]
  readonly repository: Repository | undefined
  /** This is the hash function of the versions. */
  readonly format: string
  /** This look also makes the copies that are missing. */
  readonly isThorough: boolean
  /** Says whether a file is none of the record's business. */
  readonly excludes: (path: string) => boolean
  /** Brings the timeline up to this moment. */
  readonly cut: () => void
}

/** This is what a look has found out about one file, and has yet to record. */
interface Finding {
  readonly path: string
  readonly before: Version
  readonly sightings: readonly Sighting[]
  /** The texts of these versions show whose edits have lasted. */
  readonly compared: readonly Version[]
  readonly now: Followed
  readonly isClean: boolean
  /** The commit's version of the file is not the one that it was. */
  readonly isRebased: boolean
  readonly move: Span | undefined
  /** Git has begun to ignore the file, so it is followed no further. */
  readonly isIgnored: boolean
}

/** The commit's version of each file has gone from one to the other since the last look. */
type Moves = ReadonlyMap<string, Span>

/** A commit or a switch that changes more files than this is not recorded file by file. */
const MAX_COMMITTED = 200
const COMPARED_AT_ONCE = 25

export class Recorder {
  readonly files = new Map<string, Followed>()
  /** The last look left out files because there were too many, or because their names are not text. */
  readonly leftOut = { tooMany: 0, unnamed: 0 }
  readonly #texts: Texts

  constructor(
    private readonly store: Store,
    private readonly timeline: Timeline,
    private readonly clock: Clock,
  ) {
    this.#texts = new Texts(store)
    for (const path of store.history.paths()) {
      const known = this.#lastKnown(path)
      if (known) this.files.set(path, known)
    }
    store.present = () => Array.from(this.files.values(), ({ version }) => version)
  }

  /** Returns the new changes. */
  async record(look: Look): Promise<Change[]> {
    const { repository, listing, scope } = look
    const { head } = this.store
    const moves: Moves =
      repository && listing && head && head !== listing.head
        ? await repository.differences(head, listing.head)
        : new Map()
    const bases = look.bases ?? (await this.#glimpsedBases(look))
    if (scope.has('')) Object.assign(this.leftOut, { tooMany: 0, unnamed: 0 })

    const [changes, contested, pace] = [[] as Change[], [] as Finding[], new Pace()]
    const calls = [...this.timeline.unrecorded(), ...this.timeline.coming.keys()]
    const named = new Set(calls.flatMap(({ names }) => names))
    look.cut()
    for (const path of this.#candidates(look, moves, bases)) {
      const finding = this.#examine(look, path, named.has(path), moves.get(path), bases)
      if (finding?.compared.length) contested.push(finding)
      else if (finding) changes.push(...this.#enter(finding, () => undefined))
      if (pace.isDue) await pace.rest().then(look.cut)
    }
    for (const batch of inBatches(contested, COMPARED_AT_ONCE)) {
      const wanted = batch.map(({ path, compared }) => ({ path, versions: compared }))
      const textOf = await this.#texts.of(repository, wanted)
      for (const finding of batch) {
        changes.push(...this.#enter(finding, textOf))
        if (pace.isDue) await pace.rest()
      }
    }
    return changes
  }

  /** Drops all that is known of a file. Its copies go with the store's next `tidy`. */
  forget(path: string): void {
    this.files.delete(path)
    this.store.history.forget(path)
    this.store.passing.keepOnly(version => version.path !== path)
  }

  #candidates(
    { periods, scope, repository, listing, excludes }: Look,
    moves: Moves,
    bases: ReadonlyMap<string, Version>,
  ): string[] {
    const isExact = [...scope].every(path => this.files.has(path))
    const followed = isExact ? [...scope] : [...this.files.keys()].filter(path => isUnder(path, scope))
    const calls = [...periods.flatMap(period => period.calls), ...this.timeline.running.keys()]
    // Outside git, a file is followed from the moment at which a file tool is about to write it.
    const written = repository ? [] : periods.flatMap(({ paths }) => [...paths]).filter(Boolean)
    const committed = moves.size <= MAX_COMMITTED && calls.length > 0 ? [...moves.keys()] : []
    const listed = [...(listing?.entries.keys() ?? []), ...committed.filter(path => isUnder(path, scope))]
    return [...new Set([...followed, ...[...written, ...bases.keys(), ...listed].filter(path => !excludes(path))])]
  }

  /** A file that was written and then reverted is in no listing, so git is asked whether it may be copied. */
  async #glimpsedBases({ periods, repository, listing }: Look): Promise<Map<string, Version>> {
    const glimpsed = new Set(periods.flatMap(({ glimpses, passing }) => [...glimpses.keys(), ...passing.keys()]))
    const unlisted = [...glimpsed].filter(path => !this.files.has(path) && !listing?.entries.has(path))
    if (!repository || !listing || unlisted.length === 0) return new Map()
    return repository.basesOf(listing.head, unlisted).catch(() => new Map())
  }

  /** This is synchronous, so that no period ends between the reading of the file and the search for its author. */
  #examine(
    look: Look,
    path: string,
    isNamed: boolean,
    move: Span | undefined,
    bases: ReadonlyMap<string, Version>,
  ): Finding | undefined {
    const { periods, repository, listing } = look
    const [known, entry] = [this.files.get(path) ?? this.#lastKnown(path), listing?.entries.get(path)]
    const isIgnored = look.excludes(path)
    if (path.includes('\uFFFD') && stampAt(this.store.root, path) === 'gone') return void this.leftOut.unnamed++
    if (!known && !isNamed && this.files.size >= this.store.capacity / 2) return void this.leftOut.tooMany++

    const found = this.#read(look, path, known)
    const isNewer = (period: Period): boolean => !periods.includes(period) && period.paths.has(path)
    const isUnlisted = listing !== undefined && !entry && !isIgnored && !this.timeline.periods.some(isNewer)
    const base = [entry?.base, move?.after, known?.base, bases.get(path), isUnlisted ? found.version : undefined].find(
      each => each !== undefined,
    )
    const isClean = isUnlisted || (found.version === base && !(isIgnored && base))
    const former = move ? move.before : repository ? (base ?? null) : found.version
    const before = known ? known.version : former
    // Line endings or a filter can make a file on disk differ from what git has of it, though git calls it unchanged.
    const present = isClean && found.version !== before ? { version: base ?? null, stamp: found.stamp } : found
    for (const passing of this.timeline.passing(path, found)) {
      if (!isIgnored && ![before, base].includes(passing.reading.version)) this.store.keepPassing(passing)
    }
    const sightings = this.timeline.sightings(path, present, this.clock.now())
    for (const { reading } of isIgnored ? [] : sightings) {
      const standing = base || isNamed ? 'work' : reading.version === known?.version ? 'late' : 'other'
      if (reading === present ? !isClean : reading.version !== base) this.store.keep(reading, standing)
    }
    const staged = entry ? entry.staged : listing || !known ? (base ?? null) : known.staged
    const hasNewBase =
      known?.base === undefined ? listing !== undefined && listing.head !== this.store.head : known.base !== base
    const isRebased = hasNewBase || known?.recheck?.isRebased === true
    const recheck = listing && !entry ? { isRebased } : undefined
    const now = { version: present.version, stamp: found.stamp, base, staged, recheck }
    const { history } = this.store
    const ofCommit = move ? versionsForCommit(history, path, move, isClean) : []
    const seen = ofCommit.length > 0 ? [before, ...sightings.map(({ reading }) => reading.version)] : []
    const compared = [...versionsToCompare(history, sightings, before), ...ofCommit, ...seen]
    if (compared.length > 0) for (const { reading } of sightings) this.#texts.note(reading)
    const withoutContent = sightings.map(each => ({ ...each, reading: { ...each.reading, content: undefined } }))
    return { path, before, sightings: withoutContent, compared, now, isClean, isRebased, move, isIgnored }
  }

  /** Gives what the history says of a file that has open changes. */
  #lastKnown(path: string): Followed | undefined {
    const { history } = this.store
    if (history.open(path).length === 0) return undefined
    return { version: history.of(path).at(-1)?.after ?? null, stamp: undefined, base: undefined, staged: null }
  }

  #read({ format, isThorough }: Look, path: string, known: Followed | undefined): Reading {
    const { root, copies } = this.store
    const lacksCopy = isThorough && known?.version && !isUnread(known.version) && !copies.isOnDisk(idOf(known.version))
    if (known?.stamp !== undefined && !lacksCopy && known.stamp === stampAt(root, path)) return known
    return readVersion(root, path, format)
  }

  #enter({ path, before, sightings, now, isClean, isRebased, move, isIgnored }: Finding, textOf: TextOf): Change[] {
    const { history } = this.store
    const changes: Change[] = []
    for (const sighting of sightings) {
      const last = changes.at(-1)
      const from = last ? last.after : before
      if (sighting.reading.version !== from) changes.push(enter(history, sighting, from, textOf))
    }
    if (isClean) history.close(path, isRebased ? 'committed' : 'gone')
    const isExact = isClean || (isRebased && now.base !== undefined && history.close(path, 'committed', now.base))
    if (move) noteCommit(history, path, move, now.version, isExact, textOf)
    if (isClean || isIgnored) {
      this.files.delete(path)
      return changes
    }
    // A file can become uncommitted without changing, as after `git reset --soft`. It then counts as the person's.
    if (now.base !== undefined && history.open(path).length === 0) {
      history.add({ at: this.clock.now(), path, by: [PERSON], named: false, before: now.base, after: now.version }, [])
    }
    this.files.set(path, now)
    return changes
  }
}
