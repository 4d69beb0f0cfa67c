/**
 * Keeps one spare checkout of each repository, with its dependencies. A new task takes the spare for good, and another
 * is made while its worker works. A merge only borrows it.
 */
import { constants } from 'node:fs'
import { cp, rename } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { statusOfFiles } from '../disk/git/changes.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Setup } from '../ledger/worktree.ts'
import type { SessionParts } from '../sessions/parts.ts'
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

export class Pool {
  readonly #inUse = new Set<string>()
  /** The spare that is being made and that nobody waits for yet, by the repository's path. */
  readonly #coming = new Map<string, { readonly bay: Promise<Bay>; readonly wanted: AbortController }>()

  constructor(
    private readonly parts: Pick<SessionParts, 'host' | 'problems' | 'ledger'>,
    private readonly trash: Trash,
  ) {}

  /** Gives `work` a bay to itself. Unless the ledger has by then given the bay to a task, it is a spare afterwards. */
  async use<T>(repository: Repository, work: (bay: Bay) => Promise<T>): Promise<T> {
    const bay = await this.#acquire(repository)
    try {
      return await work(bay)
    } finally {
      const surplus = this.#spares(poolFolder(this.parts.host, repository.path))
      this.#inUse.delete(bay.dir)
      if (this.#isSpare(bay.dir)) await this.#discard(surplus)
    }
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
    if (this.#coming.has(path) || this.#spares(poolFolder(this.parts.host, path)).length > 0) return
    const bay = this.#reserve(repository)
    const wanted = new AbortController()
    const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal: wanted.signal }).catch(() => {})
    const making = async (): Promise<void> => {
      await pause(HEAD_START_MS)
      await this.reset(bay, branches.targetTip, branches)
      const aged = pause(INDEX_TRUST_MS)
      if (await makeReady(bay, setup, runner, this.trash)) await this.#keepSeed(bay)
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
    for (const pool of childrenOf(folderFor(this.parts.host, 'checkouts'))) {
      await this.#discard(this.#spares(pool).filter(bay => childrenOf(bay).every(isOld)))
      if (isOld(join(pool, SEED))) await this.trash.take(join(pool, SEED))
    }
  }

  async #acquire(repository: Repository): Promise<Bay> {
    const [spare] = this.#spares(poolFolder(this.parts.host, repository.path))
    const coming = spare ? undefined : this.#coming.get(repository.path)
    if (!coming) return this.#reserve(repository, spare)
    this.#coming.delete(repository.path)
    coming.wanted.abort()
    return coming.bay
  }

  #reserve(repository: Repository, spare?: string): Bay {
    const { host } = this.parts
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
    return !this.parts.ledger.data.tasks.some(task => task.worktree?.checkout?.bay === dir) && !notesIn(dir).task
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
