/**
 * A folder is a git work tree, or a workspace outside git, with its record. This class decides when to look at it: a
 * call waits for a look only if that look could save something, and all other looks happen while the model thinks.
 */
import { join } from 'node:path'
import { entryAt } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import type { Problems } from '../util/problems.ts'
import type { Call, Change } from './change.ts'
import { Finder } from './seeing/finder.ts'
import { Glimpses } from './seeing/glimpses.ts'
import { Looks } from './seeing/looks.ts'
import { isUnder, meet, pathIn, WHOLE } from './seeing/paths.ts'
import { Recorder } from './seeing/recorder.ts'
import type { Repository } from './seeing/repository.ts'
import type { Narrowing } from './seeing/survey.ts'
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
/** A command that runs for long is looked in on after half the time that it has run, within these bounds. */
const LOOK_IN_MS = [1000, 30_000] as const

export class Folder {
  readonly root: string
  readonly recorder: Recorder
  /** A call last concerned the folder at this time. */
  usedAt = 0
  readonly #timeline = new Timeline()
  readonly #turns = new Turns()
  readonly #glimpses = new Glimpses(path => (this.#isIgnored(path) ? undefined : this.read(path)))
  readonly #finder: Finder
  readonly #excluded: ReadonlySet<string>
  readonly #looks: Looks
  /** Each call named these ignored files, which were there as it began. */
  readonly #ignoredNamed = new WeakMap<Call, string[]>()
  #commandBeganAt = 0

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
      onWalked: () => this.#looks.after(AFTER_CALL_MS),
    }
    this.#finder = new Finder(host, this.root, mayWatch ? listener : undefined)
    this.#looks = new Looks({
      clock: host.clock,
      problems: around.problems,
      store,
      timeline: this.#timeline,
      finder: this.#finder,
      recorder: this.recorder,
      isIgnored: path => this.#isIgnored(path),
      cut: () => this.#cut(false),
      onLook: changes => around.onLook(this, changes),
    })
    // These calls were running when DSH last stopped, so what the first look finds may be theirs.
    if (store.calls.length > 0) this.#timeline.cut(host.clock.now(), [''], new Map(), store.calls)
  }

  get repository(): Repository | undefined {
    return this.#finder.survey?.repository
  }

  /** This is the hash function of the folder's versions. */
  get format(): string {
    return this.#finder.format
  }

  get isRepository(): boolean {
    return this.#finder.isRepository
  }

  get narrowing(): Narrowing | undefined {
    return this.#finder.survey?.narrowing
  }

  /** Git ignores these paths, as far as it has been asked. */
  get ignored(): ReadonlySet<string> {
    return this.#finder.survey?.ignored ?? new Set()
  }

  /** Says whether the work tree may be at another commit than at the last look. */
  get mayHaveNewCommit(): boolean {
    return this.#finder.mayHaveNewCommit
  }

  get hasGitFailed(): boolean {
    return this.#looks.gitFailedAt !== undefined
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
    this.#looks.beThorough()
    this.#looks.after(AFTER_CALL_MS)
  }

  /**
   * Resolves when every version that the call can reach has its copy. `isPlain` says that the call's text shows all that
   * it writes.
   */
  async begin(call: Call, isPlain: boolean): Promise<void> {
    const reach = isPlain ? new Set(call.names) : WHOLE
    await this.#turns.take(call, reach)
    this.#timeline.coming.set(call, reach)
    await this.#lookBefore(call, reach).finally(() => this.#turns.began(call))
    this.#timeline.coming.delete(call)
    call.beganAt = Date.now()
    this.#ignoredNamed.set(
      call,
      call.names.filter(path => this.#isIgnored(path) && entryAt(join(this.root, path))?.isFile()),
    )
    this.#timeline.running.set(call, reach)
    if (call.kind === 'command') this.#commandBeganAt = this.around.host.clock.now()
    this.store.save(undefined, this.#timeline.unrecorded())
  }

  /** Waits for a look only if the call may have touched somebody else's work. */
  async end(call: Call): Promise<void> {
    call.endedAt = Date.now()
    await this.#finder.watch?.catchUp()
    if (this.#ignoredNamed.get(call)?.some(path => !entryAt(join(this.root, path)))) call.removedIgnored = true
    const earlier = [...this.#timeline.periods]
    const period = this.#cut(call.kind === 'command')
    const reach = this.#timeline.running.get(call) ?? WHOLE
    this.#timeline.running.delete(call)
    this.#turns.end(call)
    const isThreat = ([{ line, kind }, theirs]: [Call, ReadonlySet<string>]): boolean =>
      line !== call.line && kind === 'command' && meet(theirs, reach) && meet(theirs, period.paths)
    if ([...this.#timeline.running, ...this.#timeline.coming].some(isThreat)) this.#glimpse(period, call.names)
    const own = [...earlier.filter(({ calls }) => calls.includes(call)), period]
    if (this.#mayHaveHarmed(call, own)) await this.#looks.inTime()
    // A glimpse is in memory alone, where a kill would lose it.
    else if (period.glimpses.size > 0) this.#looks.after(0)
    else this.#looks.after(this.#finder.watch || !this.repository ? AFTER_CALL_MS : 0, true)
  }

  /** Brings the record up to date. A thorough look asks git about everything. */
  async refresh(isThorough = false): Promise<void> {
    await this.#finder.watch?.catchUp()
    if (isThorough) this.#looks.beThorough()
    this.#cut(true)
    await this.#looks.inTime()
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
    if (this.#timeline.isPending(paths)) await this.#looks.inTime()
  }

  /** Runs `work` on an up-to-date record, with no look in between. */
  async exclusive<T>(work: () => Promise<T>): Promise<T> {
    await this.refresh(true)
    const result = await this.#looks.exclusive(work).finally(() => this.store.save())
    await this.refresh(true)
    return result
  }

  /** Drops what has expired. Outside git nothing is ever committed, so a file is followed only while it changes. */
  tidy(): Promise<void> {
    return this.#looks.exclusive(async () => {
      const { history, oldest } = this.store
      const hasExpired = (path: string): boolean => (history.of(path).at(-1)?.at ?? Infinity) < oldest
      const expired = this.isRepository ? [] : history.paths().filter(hasExpired)
      for (const path of expired) this.recorder.forget(path)
      this.store.tidy(expired.length > 0)
    })
  }

  /** Frees the system's watches. The next call takes them again. */
  rest(): void {
    void this.#looks.exclusive(async () => this.#finder.reset())
  }

  close(): void {
    this.#looks.close()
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
    // A command passes over what is out of its reach only if that is the work of a call that named it, and not the person's.
    const isWide = isCommand && (reach === WHOLE || this.#timeline.hasUnnamed)
    if (isWide || this.#timeline.isPending(call.names)) {
      await this.#looks.inTime()
      await this.#finder.watch?.catchUp()
      const period = this.#cut(false)
      if (!isCommand || period.paths.size === 0) return
      // Somebody has written during the look: the person, or a call that may go on writing for long.
      if (period.calls.length === 0) await this.#looks.inTime().then(() => this.#cut(false))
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
    return this.#excludes(path) || isUnder(path, this.ignored)
  }

  #onTouched(path: string): void {
    const { running } = this.#timeline
    const calls = [...running.keys()]
    if (!calls.some(({ kind }) => kind === 'command')) return
    const isContested = calls.some(({ line }) => line !== calls[0]?.line)
    if (running.values().some(reach => reach === WHOLE)) this.#glimpses.note(path, isContested)
    const [least, most] = LOOK_IN_MS
    this.#looks.after(Math.min(most, Math.max(least, (this.around.host.clock.now() - this.#commandBeganAt) / 2)))
  }
}
