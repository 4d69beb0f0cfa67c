/**
 * Keeps one spare checkout of each repository, with its dependencies. A new task takes the spare for good, and another
 * is made while its worker works. A check or a merge only borrows it.
 */
import { constants } from 'node:fs'
import { cp, rename } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { statusOfFiles } from '../disk/git/changes.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Setup } from '../ledger/checkout.ts'
import type { Host } from '../host/port.ts'
import { waitAtMost } from '../util/wait.ts'
import { randomHex } from '../util/text.ts'
import type { Runner } from './command.ts'
import { cacheFolder } from './caches.ts'
import { childrenOf, folderFor, makePrivate, poolFolder } from './folders.ts'
import { clean, makeReady } from './ready.ts'
import type { Repository } from '../disk/git/repository.ts'
import { type Branches, notesIn, Bay } from './bay.ts'
import type { Trash } from './trash.ts'

/** The package caches of the last spare, from which each new bay gets a copy. No worker has ever written to them. */
const SEED = 'seed'

/** The task that took the last spare gets this long to start its worker, before the next spare competes with it. */
const HEAD_START_MS = 300

/** Git reads again every file that was written in the same second as the index, until it has written a later index. */
const INDEX_TRUST_MS = 1000

function copyFolder(from: string, to: string): Promise<void> {
  return cp(from, to, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE })
}

/** A spare is borrowed only once it is first asked for, since a pass that is remembered needs no checkout. */
export interface Spare {
  /** Gives the spare with `commit` in it and nothing else, but for its dependencies. */
  at(commit: string, branches: Branches): Promise<Bay>
  /** Says that the spare is as `at` would leave it for this commit. */
  holds(commit: string): void
  /** Has the next user of the spare run the set-up again. */
  distrust(): Promise<void>
}

export class Pool {
  readonly #inUse = new Set<string>()
  /** The spare that is being made and that nobody waits for yet, by the repository's path. */
  readonly #coming = new Map<string, { readonly bay: Promise<Bay>; readonly wanted: AbortController }>()
  /** Each bay that is lent has the line of those who wait for one of its repository. */
  readonly #lent = new Map<Bay, ((bay: Bay) => void)[]>()
  /** How long the last set-up took, by the repository's path. One that must run again for each tree counts as none. */
  readonly #setupMs = new Map<string, number>()

  constructor(
    private readonly host: Host,
    readonly trash: Trash,
    private readonly isGivenAway: (bay: string) => boolean,
  ) {}

  /** Gives `work` a bay to itself. Unless that has by then been given away, it is a spare afterwards. */
  async take(repository: Repository, work: (bay: Bay) => Promise<void>): Promise<void> {
    const bay = (await this.#free(repository)) ?? this.#reserve(repository)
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
    const distrust = async (): Promise<void> => bay?.note({ installed: undefined })
    return work({ at, holds: commit => (held = commit), distrust }).finally(() => bay && this.#release(bay))
  }

  /** Call this on a bay that was just reset. Returns whether the set-up had to run. */
  async makeReady(bay: Bay, setup: Setup | undefined, runner: Runner): Promise<boolean> {
    const start = performance.now()
    const hasRun = await makeReady(bay, setup, runner, this.trash)
    if (hasRun) this.#setupMs.set(bay.repository.path, bay.notes.installed?.isNarrow ? performance.now() - start : 0)
    return hasRun
  }

  /** Makes a bay that may have been used before hold `commit` and nothing else, but for its dependencies. */
  async reset(bay: Bay, commit: string, branches: Branches): Promise<void> {
    const isNew = !entryAt(bay.tree)
    await bay.fill(commit, branches)
    const seed = join(bay.dir, '..', SEED)
    if (!isNew) await clean(bay)
    // A cache is only a help, and the seed may be replaced during the copy.
    else if (entryAt(seed)) await copyFolder(seed, cacheFolder(bay.tree)).catch(() => {})
  }

  /** Starts making a spare, unless the repository has one. */
  replenish(repository: Repository, branches: Branches, setup: Setup | undefined, runner: Runner): void {
    const { path } = repository
    if (this.#coming.has(path) || this.#spares(poolFolder(this.host, path)).length > 0) return
    const bay = this.#reserve(repository)
    const wanted = new AbortController()
    const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal: wanted.signal }).catch(() => {})
    const making = async (): Promise<void> => {
      await pause(HEAD_START_MS)
      await this.reset(bay, branches.targetTip, branches)
      const aged = pause(INDEX_TRUST_MS)
      if (await this.makeReady(bay, setup, runner)) await this.#keepSeed(bay)
      await aged
      if (!wanted.signal.aborted) await statusOfFiles(bay.privateGit, '--untracked-files=no')
    }
    // Whoever takes a spare that failed runs the same steps, and reports their failure.
    const coming = { bay: Promise.allSettled([making()]).then(() => bay), wanted }
    this.#coming.set(path, coming)
    void coming.bay.then(() => {
      if (this.#coming.get(path) !== coming) return
      this.#coming.delete(path)
      this.#inUse.delete(bay.dir)
    })
  }

  /** Removes the spares and the seeds that have not been used since `time`. */
  async expire(time: number): Promise<void> {
    const isOld = (path: string): boolean => (entryAt(path)?.mtimeMs ?? Infinity) < time
    for (const pool of childrenOf(folderFor(this.host, 'checkouts'))) {
      await this.#discard(this.#spares(pool).filter(bay => childrenOf(bay).every(isOld)))
      if (isOld(join(pool, SEED))) await this.trash.take(join(pool, SEED))
    }
  }

  async #free(repository: Repository): Promise<Bay | undefined> {
    const [spare] = this.#spares(poolFolder(this.host, repository.path))
    if (spare) return this.#reserve(repository, spare)
    const coming = this.#coming.get(repository.path)
    this.#coming.delete(repository.path)
    coming?.wanted.abort()
    return coming?.bay
  }

  /** A new bay needs a set-up, so a borrower waits for one that is lent for as long as the set-up would take. */
  async #borrow(repository: Repository): Promise<Bay> {
    let bay = await this.#free(repository)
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
    const surplus = this.#spares(poolFolder(this.host, bay.repository.path))
    this.#lent.delete(bay)
    this.#inUse.delete(bay.dir)
    if (this.#isSpare(bay.dir)) await this.#discard(surplus)
  }

  #reserve(repository: Repository, spare?: string): Bay {
    const { host } = this
    const dir = spare ?? makePrivate(join(poolFolder(host, repository.path), randomHex(4)))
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
    if (basename(dir) === SEED || this.#inUse.has(dir) || !entryAt(dir)?.isDirectory()) return false
    return !this.isGivenAway(dir) && !notesIn(dir).task
  }

  #spares(pool: string): string[] {
    return childrenOf(pool).filter(dir => this.#isSpare(dir))
  }

  /** The seed is replaced only when the inputs of the set-up have changed. */
  async #keepSeed(bay: Bay): Promise<void> {
    const [caches, seed] = [cacheFolder(bay.tree), join(bay.dir, '..', SEED)]
    const label = join(seed, `key-${bay.notes.installed?.key}`)
    if (childrenOf(caches).length === 0 || entryAt(label)) return
    const copy = join(bay.dir, 'seed-to-be')
    await copyFolder(caches, copy)
    await this.trash.take(seed)
    await rename(copy, seed)
    makePrivate(label)
  }
}
