/**
 * A folder is a git work tree, or a workspace outside git, with its record. This class decides when to look at it: a
 * call waits for a look only if that look could save something, and all other looks happen while the model thinks.
 */
import { join } from 'node:path'
import { statOf } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import { isShutdown } from '../util/errors.ts'
import type { Problems } from '../util/problems.ts'
import { Turnstile } from '../util/turnstile.ts'
import { waitAtMost } from '../util/wait.ts'
import type { Call, Change } from './change.ts'
import { Finder, type View } from './seeing/finder.ts'
import { Glimpses } from './seeing/glimpses.ts'
import { isUnder, meet, pathIn, WHOLE } from './seeing/paths.ts'
import { Recorder } from './seeing/recorder.ts'
import type { Repository } from './seeing/repository.ts'
import { MAX_WAIT_MS, type Narrowing } from './seeing/survey.ts'
import { type Period, Timeline } from './seeing/timeline.ts'
import { Turns } from './seeing/turns.ts'
import type { Store } from './store/store.ts'
import { type Reading, readVersion, stampAt } from './version.ts'

export interface Surroundings {
  readonly host: Host
  readonly problems: Problems
  /** This is DSH's home, with links resolved. Nothing in it is recorded. */
  readonly home: string
  /** Without this, git is asked about the whole work tree at each look, as it is on other systems than Linux. */
  readonly mayWatch: boolean
  onLook(folder: Folder, changes: readonly Change[]): void
}

/** By this time the step's model request is on its way, and no model has answered yet. */
const AFTER_CALL_MS = 100
/** Calls that follow each other closely share one look, which waits at most this long for the last of them. */
const MAX_POSTPONED_MS = 1000
/** A command that runs for long is looked in on after half the time that it has run, within these bounds. */
const LOOK_IN_MS = [1000, 30_000] as const
/** This often, a look trusts no watch and makes the copies that are missing. */
const THOROUGH_MS = 60_000
const RETRY_GIT_MS = 10_000
const MAX_PERIODS = 200

export class Folder {
  readonly root: string
  readonly recorder: Recorder
  /** Git failed at this time, and has not answered since. */
  gitFailedAt: number | undefined
  /** A call last concerned the folder at this time. */
  usedAt = 0
  readonly #timeline = new Timeline()
  readonly #turns = new Turns()
  readonly #glimpses = new Glimpses(path => (this.#isIgnored(path) ? undefined : this.read(path)))
  readonly #finder: Finder
  readonly #excluded: ReadonlySet<string>
  readonly #turnstile = new Turnstile()
  /** These calls are about to begin, each with the paths that it can write. */
  readonly #coming = new Map<Call, ReadonlySet<string>>()
  /** This look has not begun yet, so whoever needs one can share it. */
  #nextLook: Promise<void> | undefined
  #timer: { readonly at: number; readonly since: number; readonly handle: NodeJS.Timeout } | undefined
  #thoroughAt = 0
  #wantsThorough = false
  #commandBeganAt = 0
  #isClosed = false

  constructor(
    readonly store: Store,
    private readonly around: Surroundings,
  ) {
    const { host, mayWatch } = around
    this.root = store.root
    this.#excluded = new Set([pathIn(this.root, around.home) ?? []].flat())
    this.recorder = new Recorder(store, this.#timeline, host.clock)
    const listener = {
      onTouched: (path: string) => this.#onTouched(path),
      onWalked: () => this.#lookAfter(AFTER_CALL_MS),
    }
    this.#finder = new Finder(host, this.root, mayWatch ? listener : undefined)
    // These calls were running when DSH last stopped, so what the first look finds may be theirs.
    if (store.calls.length > 0) this.#timeline.cut(host.clock.now(), [''], new Map(), store.calls)
  }

  get repository(): Repository | undefined {
    return this.#finder.survey?.repository
  }

  /** This is the hash function of the folder's versions. */
  get format(): string {
    return this.repository?.format ?? 'sha1'
  }

  get isRepository(): boolean {
    return this.#finder.isRepository
  }

  get narrowing(): Narrowing | undefined {
    return this.#finder.survey?.narrowing
  }

  get isBusy(): boolean {
    return this.#timeline.running.size > 0
  }

  /** Says whether uncommitted work is known or may have just been made, or a watch makes it cheap to find out. */
  get mayHoldWork(): boolean {
    return this.recorder.files.size > 0 || this.#timeline.unrecorded().length > 0 || this.#finder.watch !== undefined
  }

  /** Gives what a file holds at this moment. */
  read(path: string): Reading {
    return readVersion(this.root, path, this.format)
  }

  /** Says whether one of these lines has changed a file here, or may have. */
  concerns(lines: readonly string[]): boolean {
    const { history } = this.store
    const isTheirs = ({ by }: Change): boolean => by.some(line => lines.includes(line))
    return (
      this.#timeline.unrecorded().some(({ line }) => lines.includes(line)) ||
      history.paths().some(path => history.of(path).some(isTheirs))
    )
  }

  /** Takes the first look soon, so that the first call need not wait for it. */
  prepare(): void {
    if (this.#finder.survey || !this.isRepository) return
    this.#wantsThorough = true
    this.#lookAfter(AFTER_CALL_MS)
  }

  /**
   * Resolves when every version that the call can reach has its copy. `isPlain` says that the call's text shows all that
   * it writes.
   */
  async begin(call: Call, isPlain: boolean): Promise<void> {
    const reach = isPlain ? new Set(call.names) : WHOLE
    await this.#turns.take(call, reach)
    this.#coming.set(call, reach)
    await this.#lookBefore(call, reach).finally(() => this.#turns.began(call))
    this.#coming.delete(call)
    this.#timeline.running.set(call, reach)
    if (call.kind === 'command') this.#commandBeganAt = this.around.host.clock.now()
    this.store.save(undefined, this.#timeline.unrecorded())
  }

  /** Waits for a look only if the call may have touched somebody else's work. */
  async end(call: Call): Promise<void> {
    await this.#finder.watch?.catchUp()
    const earlier = [...this.#timeline.periods]
    const period = this.#cut(call.kind === 'command')
    const reach = this.#timeline.running.get(call) ?? WHOLE
    this.#timeline.running.delete(call)
    this.#turns.end(call)
    const isThreat = ([{ line, kind }, theirs]: [Call, ReadonlySet<string>]): boolean =>
      line !== call.line && kind === 'command' && meet(theirs, reach) && meet(theirs, period.paths)
    if ([...this.#timeline.running, ...this.#coming].some(isThreat)) this.#glimpse(period, call.names)
    const own = [...earlier.filter(({ calls }) => calls.includes(call)), period]
    if (this.#mayHaveHarmed(call, own)) await this.#lookInTime()
    // A glimpse is in memory alone, where a kill would lose it.
    else if (period.glimpses.size > 0) this.#lookAfter(0)
    else this.#lookAfter(this.#finder.watch || !this.repository ? AFTER_CALL_MS : 0, true)
  }

  /** Brings the record up to date. A thorough look asks git about everything. */
  async refresh(isThorough = false): Promise<void> {
    await this.#finder.watch?.catchUp()
    this.#wantsThorough ||= isThorough
    this.#cut(true)
    await this.#lookInTime()
  }

  /** Says whether another line has a command here whose changes may not all be recorded yet. */
  hasCommandsBeside(line: string): boolean {
    return this.#timeline.unrecorded().some(call => call.line !== line && call.kind === 'command')
  }

  /** Resolves when it is recorded what has happened to these paths, and to anything in them. */
  async catchUpWith(paths: readonly string[]): Promise<void> {
    if (paths.length === 0) return
    await this.#finder.watch?.catchUp()
    this.#cut(false)
    if (this.#timeline.isPending(paths)) await this.#lookInTime()
  }

  /** Runs `work` on an up-to-date record, with no look in between. */
  async exclusive<T>(work: () => Promise<T>): Promise<T> {
    await this.refresh(true)
    const result = await this.#turnstile.run('', work).finally(() => this.store.save())
    await this.refresh(true)
    return result
  }

  /** Drops what has expired. Outside git nothing is ever committed, so a file is followed only while it changes. */
  tidy(): Promise<void> {
    return this.#turnstile.run('', async () => {
      const { history, oldest } = this.store
      const hasExpired = (path: string): boolean => (history.of(path).at(-1)?.at ?? Infinity) < oldest
      const expired = this.isRepository ? [] : history.paths().filter(hasExpired)
      for (const path of expired) this.recorder.forget(path)
      this.store.tidy(expired.length > 0)
    })
  }

  /** Frees the system's watches. The next call takes them again. */
  rest(): void {
    void this.#turnstile.run('', async () => this.#finder.reset())
  }

  close(): void {
    this.#isClosed = true
    clearTimeout(this.#timer?.handle)
    this.#glimpses.take()
    this.store.close()
    this.#finder.reset()
    this.rest()
  }

  async #lookBefore(call: Call, reach: ReadonlySet<string>): Promise<void> {
    const isCommand = call.kind === 'command'
    await this.#finder.watch?.catchUp()
    // A survey that is narrowed has passed over files, which it must now take in if the call names them.
    const passedOver = this.narrowing ? call.names.filter(path => !this.recorder.files.has(path)) : []
    this.#cut(isCommand, isCommand ? [] : call.names, passedOver)
    if (isCommand || this.#timeline.isPending(call.names)) {
      await this.#lookInTime()
      await this.#finder.watch?.catchUp()
      const period = this.#cut(false)
      if (!isCommand || period.paths.size === 0) return
      // Somebody has written during the look: the person, or a call that may go on writing for long.
      if (period.calls.length === 0) await this.#lookInTime().then(() => this.#cut(false))
      else if (meet(reach, period.paths)) this.#glimpse(period, [])
    }
  }

  /**
   * Ends a period. `wide` says that it matters what happened in the folders that are not watched. Of those folders,
   * otherwise only the paths count that running file tools name, and `about`. The paths `anyway` always count.
   */
  #cut(wide: boolean, about: readonly string[] = [], anyway: readonly string[] = []): Period {
    const { touched, unwatched } = this.#finder.watch?.take() ?? { touched: [], unwatched: [''] }
    const running = [...this.#timeline.running.keys()]
    const named = [...running.flatMap(({ kind, names }) => (kind === 'command' ? [] : names)), ...about]
    const blind = new Set(unwatched)
    const isWide = wide || running.some(({ kind }) => kind === 'command')
    const paths = [...touched, ...anyway, ...named.filter(path => isUnder(path, blind)), ...(isWide ? unwatched : [])]
    return this.#timeline.cut(
      this.around.host.clock.now(),
      paths.filter(path => !this.#excludes(path)),
      this.#glimpses.take(),
    )
  }

  /** Reads at once what a period has written, since a look would come too late. The files in `names` go first. */
  #glimpse({ paths, glimpses }: Period, names: readonly string[]): void {
    const files = new Set([...names.filter(path => isUnder(path, paths)), ...paths])
    for (const [path, reading] of this.#glimpses.of([...files])) glimpses.set(path, reading)
  }

  #mayHaveHarmed({ line, kind, names }: Call, periods: readonly Period[]): boolean {
    const { files } = this.recorder
    const touched = new Set(kind === 'command' ? periods.flatMap(({ paths }) => [...paths]) : names)
    const isForeign = ({ by }: Change): boolean => by.some(owner => owner !== line)
    const isAtStake = (path: string): boolean =>
      isUnder(path, touched) &&
      files.get(path)?.stamp !== stampAt(this.root, path) &&
      this.store.history.open(path).some(isForeign)
    const glimpsedByOthers = this.#timeline.periods
      .filter(period => period !== periods.at(-1))
      .flatMap(({ glimpses }) => [...glimpses.keys()])
    return (
      (kind === 'command' ? [...files.keys()] : names).some(isAtStake) ||
      glimpsedByOthers.some(path => isUnder(path, touched))
    )
  }

  #excludes(path: string): boolean {
    return isUnder(path, this.#excluded)
  }

  #isIgnored(path: string): boolean {
    return this.#excludes(path) || isUnder(path, this.#finder.survey?.ignored ?? new Set())
  }

  #onTouched(path: string): void {
    const { running } = this.#timeline
    const calls = [...running.keys()]
    if (!calls.some(({ kind }) => kind === 'command')) return
    const isContested = calls.some(({ line }) => line !== calls[0]?.line)
    if (running.values().some(reach => reach === WHOLE)) this.#glimpses.note(path, isContested)
    const [least, most] = LOOK_IN_MS
    this.#lookAfter(Math.min(most, Math.max(least, (this.around.host.clock.now() - this.#commandBeganAt) / 2)))
  }

  #lookAfter(ms: number, postpones = false): void {
    const [at, since] = [performance.now() + ms, this.#timer?.since ?? performance.now()]
    const isDueSooner = this.#timer && this.#timer.at <= at
    if (this.#isClosed || (isDueSooner && !(postpones && at < since + MAX_POSTPONED_MS))) return
    clearTimeout(this.#timer?.handle)
    const look = (): void => {
      this.#timer = undefined
      this.#wantsThorough ||= this.around.host.clock.now() > this.#thoroughAt + THOROUGH_MS
      this.#cut(false)
      void this.#look()
    }
    this.#timer = { at, since, handle: setTimeout(look, ms).unref() }
  }

  /** Waits for a look, but not for ever. */
  #lookInTime(): Promise<void> {
    return waitAtMost(MAX_WAIT_MS, this.#look())
  }

  /** This never rejects. */
  #look(): Promise<void> {
    return (this.#nextLook ??= this.#turnstile.run('', async () => {
      this.#nextLook = undefined
      await this.around.problems.attemptAsync('Recording changed files', () => this.#compare())
    }))
  }

  async #compare(): Promise<void> {
    const { store, recorder } = this
    const now = this.around.host.clock.now()
    const periods = [...this.#timeline.periods]
    const isThorough = this.#wantsThorough
    if (this.#isClosed || (periods.length === 0 && !isThorough && !this.#finder.isStale))
      return store.save(undefined, this.#timeline.unrecorded())
    const paths = new Set([...periods.flatMap(period => [...period.paths]), ...(isThorough ? [''] : [])])
    const view = await this.#find(paths, isThorough)
    if (!view) return this.#timeline.drop(periods.slice(0, -MAX_PERIODS))
    if (isThorough || view.listing?.scope.has('')) this.#thoroughAt = now
    if (isThorough) this.#wantsThorough = false

    const ignored = this.#finder.survey?.ignored ?? new Set()
    const nowIgnored = view.listing?.ignored.length ? store.paths().filter(path => isUnder(path, ignored)) : []
    for (const path of nowIgnored) recorder.forget(path)
    const changes = await recorder.record({
      ...view,
      periods,
      repository: this.repository,
      format: this.format,
      isThorough,
      excludes: path => this.#isIgnored(path),
      cut: () => void (this.isBusy && this.#finder.watch && this.#cut(false)),
    })
    this.#timeline.drop(periods)
    store.save(view.listing?.head, this.#timeline.unrecorded())
    store.settle(isThorough)
    if (nowIgnored.length > 0) store.tidy(true)
    if (!this.#isClosed) this.around.onLook(this, changes)
  }

  /** Gives nothing while git fails. Nothing is copied then, because only git knows which files are ignored. */
  async #find(paths: ReadonlySet<string>, isThorough: boolean): Promise<View | undefined> {
    const { clock } = this.around.host
    if (this.gitFailedAt !== undefined && clock.now() < this.gitFailedAt + RETRY_GIT_MS && this.isRepository)
      return undefined
    const named = (): string[] =>
      [...this.#timeline.unrecorded(), ...this.#coming.keys()]
        .flatMap(({ names }) => names)
        .filter(path => !statOf(join(this.root, path))?.isDirectory())
    try {
      const view = await this.#finder.find(paths, this.recorder.files, named, this.store.head, isThorough)
      this.gitFailedAt = undefined
      return view
    } catch (error) {
      if (isShutdown(error)) throw error
      this.gitFailedAt = clock.now()
      this.#finder.reset()
      this.around.onLook(this, [])
      return undefined
    }
  }
}
