/**
 * Keeps spare checkouts of each repository, with their dependencies: one for a worker and one for checks, or one for
 * both where there is no install. A new task takes its spare for good, and another is made while its worker works. A
 * check or a merge only borrows one.
 */
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { statusOfFiles } from '../disk/git/changes.ts'
import { Repository } from '../disk/git/repository.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import type { Problems } from '../util/problems.ts'
import { randomHex } from '../util/text.ts'
import { waitAtMost } from '../util/wait.ts'
import { Bay, type Branches, notesIn, type Role } from './bay.ts'
import { childrenOf, folderFor, makePrivate, poolFolder } from './folders.ts'
import { clean, furnish, makeReady, type Purpose } from './ready.ts'
import { isStockIntact, retireStocks, STOCKS, Stocks } from './stock.ts'
import { tearDown } from './teardown.ts'
import type { Trash } from './trash.ts'

/** The name of a bay's folder has this many random bytes. A stock relies on all such names having one length. */
const NAME_BYTES = 4
const BAY_NAME = /^[0-9a-f]{8}$/

/** New workers get this long for their first steps before a spare competes with them, and longer where it has an install. */
const HEAD_START_MS = 300
const HEAD_START_OF_INSTALL_MS = 4000

/** Git reads again every file that was written in the same second as the index, until it has written a later index. */
const INDEX_TRUST_MS = 1000

/** An older install may have been broken by a change of the machine, such as a new Python. */
const FRESH_INSTALL_MS = 3_600_000

/** This spare is being made, and nobody waits for it yet. */
interface Coming {
  readonly repository: string
  readonly role: Role | undefined
  readonly bay: Promise<Bay>
  readonly wanted: AbortController
  isSettingUp: boolean
}

const isBay = (dir: string): boolean => BAY_NAME.test(basename(dir))
const serves = (own: Role | undefined, wanted: Role | undefined): boolean => !own || !wanted || own === wanted

/** A spare is borrowed only once it is first asked for, since a pass that is remembered needs no checkout. */
export interface Spare {
  /** Gives the spare with `commit` in it and nothing else, but for its dependencies. */
  at(commit: string, branches: Branches): Promise<Bay>
  /** Says that the spare is as `at` would leave it for this commit. */
  holds(commit: string): void
}

export class Pool {
  readonly stocks: Stocks
  readonly #inUse = new Set<string>()
  readonly #coming = new Set<Coming>()
  /** A check of each of these repositories has written into a shared dependency, so their checks get copies. */
  readonly #editedByChecks = new Set<string>()
  /** The set-ups that are running in the checkouts of workers. */
  readonly #awaited = new Set<Promise<unknown>>()
  /** Each bay that is lent has the line of those who wait for one of its repository. */
  readonly #lent = new Map<Bay, ((bay: Bay) => void)[]>()
  /** How long the last set-up took, by the repository's path. One that must run again for each tree counts as none. */
  readonly #setupMs = new Map<string, number>()

  constructor(
    private readonly parts: { readonly host: Host; readonly problems: Problems },
    readonly trash: Trash,
    private readonly isGivenAway: (bay: string) => boolean,
  ) {
    this.stocks = new Stocks(trash)
  }

  /** Gives `work` a bay to itself. Unless that has by then been given away, it is a spare afterwards. */
  async take(repository: Repository, work: (bay: Bay) => Promise<void>): Promise<void> {
    const bay = (await this.#free(repository, 'work')) ?? this.#reserve(repository)
    await work(bay).finally(() => this.#release(bay))
  }

  async lend<T>(repository: Repository, work: (spare: Spare) => Promise<T>): Promise<T> {
    let [bay, held]: [Bay?, string?] = []
    const at = async (commit: string, branches: Branches): Promise<Bay> => {
      bay ??= await this.#borrow(repository)
      if (held !== commit) await this.reset(bay, commit, branches)
      held = undefined
      return bay
    }
    // No verdict waits for a teardown.
    const giveBack = async (lent: Bay): Promise<void> =>
      lent.notes.teardown
        ? this.parts.problems.detach(
            'A teardown',
            this.tearDown(lent).finally(() => this.#release(lent)),
          )
        : this.#release(lent)
    return work({ at, holds: commit => (held = commit) }).finally(() => bay && giveBack(bay))
  }

  /** Call this on a bay that was just reset. `included` is given where the bay is furnished already. */
  async makeReady(bay: Bay, purpose: Purpose, included?: readonly string[]): Promise<void> {
    const start = performance.now()
    const needsOwnFiles = purpose.role === 'check' && this.#editedByChecks.has(bay.repository.path)
    const making = makeReady(bay, included ?? (await furnish(bay)), { ...purpose, needsOwnFiles }, this)
    if (bay.notes.task) this.#awaited.add(making)
    if (!(await making.finally(() => this.#awaited.delete(making)))) return
    // The set-up of a worker's checkout stands in until one for checks has been timed.
    if (purpose.role === 'check' || !this.#setupMs.has(bay.repository.path))
      this.#setupMs.set(bay.repository.path, bay.notes.installed?.isNarrow ? performance.now() - start : 0)
  }

  /** Makes a bay that may have been used before hold `commit` and nothing else, but for its dependencies. */
  async reset(bay: Bay, commit: string, branches: Branches): Promise<void> {
    const isNew = !entryAt(bay.tree)
    await this.tearDown(bay)
    await bay.fill(commit, branches)
    if (!isNew) await clean(bay)
  }

  /**
   * Call this after a check. It says whether the run has to be repeated on other dependencies: because this check or
   * another has written into files that they share, or because it has failed on an install that may be out of date.
   */
  async voidsRun(bay: Bay, hasPassed: boolean, startedAt: number): Promise<boolean> {
    const { dir, notes, repository } = bay
    const { linkedTo, installKey, at = startedAt } = notes.installed ?? {}
    if (linkedTo && !(await isStockIntact(dir, linkedTo))) {
      this.#editedByChecks.add(repository.path)
      return true
    }
    if (hasPassed || at > startedAt - FRESH_INSTALL_MS) return false
    await Promise.all([bay.note({ installed: undefined }), installKey && retireStocks(dir, installKey)])
    return true
  }

  tearDown(bay: Bay): Promise<void> {
    return tearDown(bay, this.parts.problems)
  }

  /** Starts making a spare, unless the repository has one. Without a role, the spare is for both. */
  replenish(repository: Repository, branches: Branches, role: Role | undefined, terms: Omit<Purpose, 'role'>): void {
    if (this.#comingFor(repository, role) ?? this.#spareFor(repository, role)) return
    const bay = this.#reserve(repository)
    const wanted = new AbortController()
    const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal: wanted.signal }).catch(() => {})
    const making = async (): Promise<void> => {
      await pause(role ? HEAD_START_OF_INSTALL_MS : HEAD_START_MS)
      while (this.#awaited.size > 0 && !wanted.signal.aborted) await pause(HEAD_START_MS)
      if (wanted.signal.aborted) return
      await bay.note({ role })
      await this.reset(bay, branches.targetTip, branches)
      const aged = pause(INDEX_TRUST_MS)
      if (wanted.signal.aborted) return
      coming.isSettingUp = terms.setup !== undefined
      await this.makeReady(bay, { ...terms, role: role ?? 'work' }).finally(() => (coming.isSettingUp = false))
      await aged
      if (!wanted.signal.aborted) await statusOfFiles(bay.privateGit, '--untracked-files=no')
    }
    // Whoever takes a spare that failed runs the same steps, and reports their failure.
    const made = Promise.allSettled([making()]).then(() => bay)
    const coming: Coming = { repository: repository.path, role, bay: made, wanted, isSettingUp: false }
    this.#coming.add(coming)
    void made.then(() => {
      if (this.#coming.delete(coming)) this.#inUse.delete(bay.dir)
      this.parts.problems.detach('Removing unused dependencies', this.#prune(join(bay.dir, '..')))
    })
  }

  /** Removes the spares and the stocks that have not been used since `time`, and runs the teardowns that a crash left. */
  async expire(time: number): Promise<void> {
    const { host, problems } = this.parts
    const isOld = (path: string): boolean => (entryAt(path)?.mtimeMs ?? Infinity) < time
    for (const pool of childrenOf(folderFor(host, 'checkouts'))) {
      for (const dir of childrenOf(pool)) {
        const owed = this.#isSpare(dir) && notesIn(dir).teardown
        if (!owed) continue
        this.#inUse.add(dir)
        await problems.attemptAsync('A teardown', async () =>
          this.tearDown(new Bay(host, await Repository.at(host, owed.repository, 'read-only'), dir)),
        )
        this.#inUse.delete(dir)
      }
      await this.#discard(this.#spares(pool).filter(bay => childrenOf(bay).every(isOld)))
      await this.trash.take(
        ...childrenOf(pool).filter(path => basename(path) !== STOCKS && !isBay(path) && isOld(path)),
      )
      await this.#prune(pool, time)
    }
  }

  #prune(pool: string, time?: number): Promise<void> {
    return this.stocks.prune(pool, new Set(childrenOf(pool).map(bay => notesIn(bay).installed?.linkedTo)), time)
  }

  #spareFor({ path }: Repository, role: Role | undefined): string | undefined {
    const spares = this.#spares(poolFolder(this.parts.host, path))
    return spares.find(dir => notesIn(dir).role === role) ?? spares.find(dir => serves(notesIn(dir).role, role))
  }

  #comingFor({ path }: Repository, role: Role | undefined): Coming | undefined {
    return [...this.#coming].find(each => each.repository === path && serves(each.role, role))
  }

  /** A worker starts before its set-up, so it does not wait for that of a spare. */
  async #free(repository: Repository, role: Role): Promise<Bay | undefined> {
    const spare = this.#spareFor(repository, role)
    if (spare) return this.#reserve(repository, spare)
    const coming = this.#comingFor(repository, role)
    if (!coming || (role === 'work' && coming.isSettingUp)) return undefined
    this.#coming.delete(coming)
    coming.wanted.abort()
    return coming.bay
  }

  /** A new bay needs a set-up, so a borrower waits for one that is lent for as long as the set-up would take. */
  async #borrow(repository: Repository): Promise<Bay> {
    let bay = await this.#free(repository, 'check')
    const line = [...this.#lent].find(([lent]) => lent.repository.path === repository.path)?.[1] ?? []
    if (!bay && [...this.#lent.values()].includes(line)) {
      const { promise, resolve } = Promise.withResolvers<Bay>()
      line.push(resolve)
      bay = await waitAtMost(this.#setupMs.get(repository.path) ?? 0, promise)
      if (line.includes(resolve)) line.splice(line.indexOf(resolve), 1)
      else bay = await promise
    }
    bay ??= this.#reserve(repository)
    this.#lent.set(bay, line)
    return bay
  }

  async #release(bay: Bay): Promise<void> {
    const next = this.#lent.get(bay)?.shift()
    if (next) return next(bay)
    const surplus = this.#spares(join(bay.dir, '..')).filter(dir => notesIn(dir).role === bay.notes.role)
    this.#lent.delete(bay)
    this.#inUse.delete(bay.dir)
    if (this.#isSpare(bay.dir)) await this.#discard(surplus)
  }

  #reserve(repository: Repository, spare?: string): Bay {
    const { host } = this.parts
    const dir = spare ?? makePrivate(join(poolFolder(host, repository.path), randomHex(NAME_BYTES)))
    this.#inUse.add(dir)
    return new Bay(host, repository, dir)
  }

  async #discard(bays: readonly string[]): Promise<void> {
    for (const bay of bays) this.#inUse.add(bay)
    await this.trash.take(...bays)
    for (const bay of bays) this.#inUse.delete(bay)
  }

  /** The bay's own note counts too, so that work outlasts a ledger that is lost. */
  #isSpare(dir: string): boolean {
    if (!isBay(dir) || this.#inUse.has(dir) || !entryAt(dir)?.isDirectory()) return false
    return !this.isGivenAway(dir) && !notesIn(dir).task
  }

  #spares(pool: string): string[] {
    return childrenOf(pool).filter(dir => this.#isSpare(dir))
  }
}
