/** A look compares a folder with its record. This class runs one at a time, and lets all who need one share the next. */
import { basename, join } from 'node:path'
import { statOf } from '../../disk/spelling.ts'
import type { Clock } from '../../host/port.ts'
import { isShutdown } from '../../util/errors.ts'
import type { Problems } from '../../util/problems.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { waitAtMost } from '../../util/wait.ts'
import { type Change, ownersOf, PERSON } from '../change.ts'
import type { Store } from '../store/store.ts'
import type { Finder, View } from './finder.ts'
import type { Recorder } from './recorder.ts'
import { MAX_WAIT_MS } from './survey.ts'
import type { Timeline } from './timeline.ts'

interface Parts {
  readonly clock: Clock
  readonly problems: Problems
  readonly store: Store
  readonly timeline: Timeline
  readonly finder: Finder
  readonly recorder: Recorder
  /** Says whether a file is none of the record's business. */
  readonly isIgnored: (path: string) => boolean
  /** Brings the timeline up to this moment. */
  readonly cut: () => void
  readonly onLook: (changes: readonly Change[]) => void
}

/** Calls that follow each other closely share one look, which waits at most this long for the last of them. */
const MAX_POSTPONED_MS = 1000
/** This often, a look trusts no watch and makes the copies that are missing. */
const THOROUGH_MS = 60_000
const RETRY_GIT_MS = 10_000
const MAX_PERIODS = 200

export class Looks {
  /** Git failed at this time, and has not answered since. */
  gitFailedAt: number | undefined
  readonly #turnstile = new Turnstile()
  /** This look has not begun yet, so whoever needs one can share it. */
  #nextLook: Promise<void> | undefined
  #timer: { readonly at: number; readonly since: number; readonly handle: NodeJS.Timeout } | undefined
  #thoroughAt = 0
  #wantsThorough = false
  #isClosed = false

  constructor(private readonly parts: Parts) {}

  /** Makes the next look ask git about everything. */
  beThorough(): void {
    this.#wantsThorough = true
  }

  /** Runs `work` between two looks. */
  exclusive<T>(work: () => Promise<T>): Promise<T> {
    return this.#turnstile.run('', work)
  }

  close(): void {
    this.#isClosed = true
    clearTimeout(this.#timer?.handle)
  }

  /** With `postpones`, a look that is due sooner waits for this one. */
  after(ms: number, postpones = false): void {
    const [at, since] = [performance.now() + ms, this.#timer?.since ?? performance.now()]
    const isDueSooner = this.#timer && this.#timer.at <= at
    if (this.#isClosed || (isDueSooner && !(postpones && at < since + MAX_POSTPONED_MS))) return
    clearTimeout(this.#timer?.handle)
    const look = (): void => {
      this.#timer = undefined
      this.#wantsThorough ||= this.parts.clock.now() > this.#thoroughAt + THOROUGH_MS
      this.parts.cut()
      void this.#look()
    }
    this.#timer = { at, since, handle: setTimeout(look, ms).unref() }
  }

  /** Waits for a look, but not for ever. */
  inTime(): Promise<void> {
    return waitAtMost(MAX_WAIT_MS, this.#look())
  }

  /** This never rejects. */
  #look(): Promise<void> {
    return (this.#nextLook ??= this.#turnstile.run('', async () => {
      this.#nextLook = undefined
      await this.parts.problems.attemptAsync('Recording changed files', () => this.#compare())
    }))
  }

  async #compare(): Promise<void> {
    const { store, recorder, timeline, finder } = this.parts
    const now = this.parts.clock.now()
    const periods = [...timeline.periods]
    const isThorough = this.#wantsThorough
    if (this.#isClosed || (periods.length === 0 && !isThorough && !finder.isStale))
      return store.save(undefined, timeline.unrecorded())
    const paths = new Set([...periods.flatMap(period => [...period.paths]), ...(isThorough ? [''] : [])])
    const view = await this.#find(paths, isThorough)
    if (!view) return timeline.drop(periods.slice(0, -MAX_PERIODS))
    if (isThorough || view.listing?.scope.has('')) this.#thoroughAt = now
    if (isThorough) this.#wantsThorough = false

    const nowIgnored = view.listing?.ignored.length ? [...recorder.files.keys()].filter(this.parts.isIgnored) : []
    const changes = await recorder.record({
      ...view,
      periods,
      repository: finder.survey?.repository,
      format: finder.format,
      isThorough,
      excludes: this.parts.isIgnored,
      cut: () => void (timeline.running.size > 0 && finder.watch && this.parts.cut()),
    })
    // The person may ignore a file because it holds a secret. Its copies go then, unless one is of another's work.
    const authors = ownersOf(changes.filter(({ path }) => basename(path) === '.gitignore'))
    const unwanted = (authors.join() === PERSON ? nowIgnored : []).filter(
      path => ownersOf(store.history.of(path)).length === 1,
    )
    for (const path of unwanted) recorder.forget(path)
    timeline.drop(periods)
    store.save(view.listing?.head, timeline.unrecorded())
    store.settle(isThorough)
    if (unwanted.length > 0) store.tidy(true)
    if (!this.#isClosed) this.parts.onLook(changes)
  }

  /** Gives nothing while git fails. Nothing is copied then, because only git knows which files are ignored. */
  async #find(paths: ReadonlySet<string>, isThorough: boolean): Promise<View | undefined> {
    const { clock, store, recorder, timeline, finder } = this.parts
    if (this.gitFailedAt !== undefined && clock.now() < this.gitFailedAt + RETRY_GIT_MS && finder.isRepository)
      return undefined
    const named = (): string[] =>
      [...timeline.unrecorded(), ...timeline.coming.keys()]
        .flatMap(({ names }) => names)
        .filter(path => !statOf(join(store.root, path))?.isDirectory())
    try {
      const view = await finder.find(paths, recorder.files, named, store.head, isThorough)
      this.gitFailedAt = undefined
      return view
    } catch (error) {
      if (isShutdown(error)) throw error
      this.gitFailedAt = clock.now()
      finder.reset()
      this.parts.onLook([])
      return undefined
    }
  }
}
