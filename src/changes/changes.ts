/** This class holds the record of every folder in which sessions write, and keeps the stores within their time. */
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { remove } from '../disk/files.ts'
import { checkoutOf, entryAt, spellingOf } from '../disk/spelling.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { digestOf } from '../util/digest.ts'
import { Listeners } from '../util/listeners.ts'
import { isWithin } from '../util/paths.ts'
import { renameWithRetrySync } from '../util/rename.ts'
import type { Change } from './change.ts'
import { Folder, type Surroundings } from './folder.ts'
import { pathIn } from './seeing/paths.ts'
import { type Limits, Store } from './store/store.ts'

interface Events {
  /** A look has recorded these changes. It also fires with none, since what is covered may have changed. */
  look(folder: Folder, changes: readonly Change[]): void
}

/** A folder that no call has concerned for this long gives up its watches. */
const IDLE_MS = 1_800_000

export class Changes {
  readonly #folders = new Map<string, Folder>()
  readonly #listeners = new Listeners<Events>()
  readonly #around: Surroundings
  readonly #limits: Limits
  readonly #top: string
  readonly #loaded: Promise<void>
  #isStopped = false

  constructor(
    private readonly parts: Pick<SessionParts, 'host' | 'problems' | 'settings'> & {
      readonly ledger: { readonly fault?: unknown }
    },
    mayWatch = true,
  ) {
    const { host, problems, ledger, settings } = parts
    this.#limits = { clock: host.clock, settings }
    const home = spellingOf(host.home).path
    this.#top = join(home, 'coordination-suite', 'changes')
    this.#around = { host, problems, home, mayWatch, onLook: (folder, changes) => this.announce(folder, changes) }
    // Without the ledger's lock, the stores may be another process's.
    this.#loaded = ledger.fault
      ? Promise.resolve()
      : this.#load().catch((error: unknown) => problems.failed('Reading the record of changes', error))
  }

  /** While the record is off, nothing is observed, and it has no answers. */
  get isOn(): boolean {
    const { settings, ledger } = this.parts
    return settings().peers && settings().keepChanges && !ledger.fault && !this.#isStopped
  }

  onLook(listener: Events['look']): () => void {
    return this.#listeners.add('look', listener)
  }

  announce(folder: Folder, changes: readonly Change[]): void {
    for (const listener of this.#listeners.of('look'))
      this.parts.problems.attempt('Following changed files', () => listener(folder, changes))
  }

  /** Lists the folders that have a record. */
  async folders(): Promise<Folder[]> {
    await this.#loaded
    return this.isOn ? [...this.#folders.values()] : []
  }

  /**
   * Gives the top of the folder to whose record a path belongs: its git work tree, or else its workspace. A path that
   * has nothing to do with a workspace has none, and neither has one in a task's own checkout. `own` is the workspace
   * of the session that asks. Both paths have their links resolved.
   */
  rootOf(path: string, own: string | undefined): string | undefined {
    if (isWithin(this.#around.home, path)) return undefined
    const checkout = checkoutOf(path)
    const fits = (workspace: string): boolean =>
      checkout ? isWithin(workspace, checkout) || isWithin(checkout, workspace) : isWithin(workspace, path)
    if (own !== undefined && fits(own) && checkout) return checkout
    // Of several workspaces around a path outside git the outermost counts, so that all sessions agree.
    const workspaces = [...this.parts.host.workspaces().map(each => each.path), ...(own === undefined ? [] : [own])]
    const [outermost] = workspaces.filter(fits).sort((a, b) => a.length - b.length)
    return outermost && (checkout ?? outermost)
  }

  /** Gives the folder with this top, and starts its record if it has none. */
  async open(root: string): Promise<Folder> {
    await this.#loaded
    const folder = this.#folders.get(root) ?? this.#adopt(new Store(this.#storeFor(root), root, this.#limits))
    folder.usedAt = this.parts.host.clock.now()
    return folder
  }

  /** Resolves when it is recorded what the commands of other lines have done to these absolute paths. */
  async catchUpWith(line: string, paths: readonly string[]): Promise<void> {
    const folders = (await this.folders()).filter(folder => folder.hasCommandsBeside(line))
    await Promise.all(folders.map(folder => folder.catchUpWith(paths.flatMap(path => pathIn(folder.root, path) ?? []))))
  }

  /** Drops what has expired. A store in which nothing has happened for `keepDays` goes as a whole. */
  async tidy(): Promise<void> {
    for (const folder of [...this.#folders.values()].filter(each => !each.isBusy)) {
      const isIdle = this.parts.host.clock.now() - folder.usedAt > IDLE_MS
      if (isIdle || !this.isOn) folder.rest()
      if (isIdle && folder.store.hasExpired) await this.#delete(folder)
      else await folder.tidy()
    }
  }

  stop(): void {
    this.#isStopped = true
    for (const folder of this.#folders.values()) folder.close()
  }

  #storeFor(root: string): string {
    return join(this.#top, digestOf(root, 16))
  }

  #adopt(store: Store): Folder {
    const folder = new Folder(store, this.#around)
    this.#folders.set(store.root, folder)
    if (this.#isStopped) folder.close()
    return folder
  }

  async #load(): Promise<void> {
    for (const name of await readdir(this.#top).catch(() => [])) {
      const store = await Store.open(join(this.#top, name), this.#limits)
      if (store && store.folder === this.#storeFor(store.root)) this.#adopt(store)
      else if (!this.#isStopped) await remove(join(this.#top, name))
    }
    await this.tidy()
  }

  async #delete(folder: Folder): Promise<void> {
    if (this.#isStopped) return
    const { store } = folder
    folder.close()
    this.#folders.delete(folder.root)
    if (!entryAt(store.folder)) return
    // The folder may get a new store while the old one is still being deleted.
    renameWithRetrySync(store.folder, `${store.folder}.old`)
    await remove(`${store.folder}.old`)
  }
}
