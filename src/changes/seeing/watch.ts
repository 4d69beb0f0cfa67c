/**
 * A watch says which paths of a work tree may have changed, so that git need not look at all of them. It is only a
 * short cut: a folder that it cannot vouch for is reported as a whole, and the top folder is the path `''`.
 */
import { type FSWatcher, statfsSync, watch } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { entryAt } from '../../disk/spelling.ts'
import { isUnder } from './paths.ts'

/** The system limits the watches of all the person's programs together. */
const MAX_FOLDERS = 10_000
const MAX_TOUCHED = 2000
/** Linux drops events once 16,384 are waiting, and Node does not say so. So a burst of this many is not trusted. */
const MAX_BURST = 8000

/** These are ext4, XFS, Btrfs, tmpfs, overlayfs, ZFS, F2FS and bcachefs. A network disk reports no remote change. */
const LOCAL_DISKS = [0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010, 0xca451a4e]

/** All watches of a process share one queue of events. */
const watches = new Set<Watch>()
let burst = 0

function countEvent(): void {
  if (burst++ === 0) setImmediate(() => (burst = 0))
  if (burst === MAX_BURST) for (const each of watches) each.reset()
}

/** Only Linux queues an event before the write returns. Other systems report it at some later time. */
export function canWatch(root: string): boolean {
  try {
    return process.platform === 'linux' && LOCAL_DISKS.includes(statfsSync(root).type)
  } catch {
    return false
  }
}

export interface WatchListener {
  onTouched(path: string): void
  /** A folder has come under watch. */
  onWalked(): void
}

export class Watch {
  readonly #watchers = new Map<string, FSWatcher>()
  readonly #touched = new Set<string>()
  /** These folders have just come under watch. What changed in them during the walk raised no event. */
  readonly #walked = new Set<string>()
  /** Each of these folders is not watched yet. Its value is replaced when the folder is, which ends a walk of it. */
  readonly #unwatched = new Map<string, { isWalked: boolean }>([['', { isWalked: false }]])
  #hasGivenUp = false

  constructor(
    private readonly root: string,
    private readonly listener: WatchListener,
  ) {}

  /** Resolves once every write that has returned by now is known. */
  async catchUp(): Promise<void> {
    // Node reads the events between two such turns.
    if (this.#watchers.size > 0) await nextTurn().then(() => nextTurn())
  }

  /** Gives the paths that were touched since the last call, and the folders in which anything may have been. */
  take(): { touched: string[]; unwatched: string[] } {
    for (const path of this.#touched) if (path) this.review(path)
    const touched = [...this.#touched, ...this.#walked]
    this.#touched.clear()
    this.#walked.clear()
    return { touched, unwatched: [...this.#unwatched.keys()] }
  }

  /** Call this for a path that may have become a folder to watch, or may have been replaced. */
  review(path: string): void {
    if (this.#watchers.has(path) || this.#unwatched.has(path)) this.#drop(path)
    if (entryAt(join(this.root, path))?.isDirectory()) this.#unwatched.set(path, { isWalked: false })
  }

  /** Starts to watch those of `folders` that are not watched yet. Git must have listed what is ignored in them. */
  async extend(folders: readonly string[], ignored: ReadonlySet<string>): Promise<void> {
    for (const folder of folders) {
      const state = this.#unwatched.get(folder)
      if (!state || state.isWalked || this.#hasGivenUp) continue
      state.isWalked = true
      const isWanted = (): boolean => this.#unwatched.get(folder) === state
      if (!isUnder(folder, ignored)) {
        await this.#walk(folder, ignored, isWanted).catch(() => this.#giveUp())
        if (isWanted()) this.#walked.add(folder)
        if (isWanted()) this.listener.onWalked()
      }
      if (isWanted()) this.#unwatched.delete(folder)
    }
  }

  /** Lets go of every folder. The next `extend` starts again. */
  reset(): void {
    this.#drop('')
    this.#touched.clear()
    this.#unwatched.set('', { isWalked: false })
    watches.delete(this)
  }

  #giveUp(): void {
    this.#hasGivenUp = true
    this.reset()
  }

  #drop(folder: string): void {
    const isInside = (path: string): boolean => folder === '' || path === folder || path.startsWith(`${folder}/`)
    for (const path of this.#unwatched.keys()) if (isInside(path)) this.#unwatched.delete(path)
    for (const [path, watcher] of this.#watchers) {
      if (!isInside(path)) continue
      watcher.close()
      this.#watchers.delete(path)
    }
  }

  async #walk(folder: string, ignored: ReadonlySet<string>, isWanted: () => boolean): Promise<void> {
    if (!isWanted() || !this.#add(folder)) return
    const entries = await readdir(join(this.root, folder), { withFileTypes: true }).catch(() => [])
    // A repository inside this one has a record of its own.
    if (folder && entries.some(({ name }) => name === '.git')) return
    for (const entry of entries.filter(each => each.isDirectory() && each.name !== '.git')) {
      const path = posix.join(folder, entry.name)
      if (!ignored.has(path)) await this.#walk(path, ignored, isWanted)
    }
  }

  /** Returns false for a folder that is gone or closed to the user, and throws where the system has no watch left. */
  #add(folder: string): boolean {
    if (this.#watchers.has(folder)) return true
    if (this.#watchers.size >= MAX_FOLDERS) throw new Error('too many folders')
    try {
      const watcher = watch(join(this.root, folder), { persistent: false }, (_, name) => this.#note(folder, name))
      watcher.on('error', () => this.#giveUp())
      this.#watchers.set(folder, watcher)
      watches.add(this)
      return true
    } catch (error) {
      if (/^(ENOENT|ENOTDIR|EACCES)$/.test((error as NodeJS.ErrnoException).code ?? '')) return false
      throw error
    }
  }

  #note(folder: string, name: string | null): void {
    countEvent()
    if (name === '.git' && !folder) return
    const path = name === null || name === '.git' ? folder : posix.join(folder, name)
    this.#touched.add(path)
    if (this.#touched.size > MAX_TOUCHED) this.reset()
    this.listener.onTouched(path)
  }
}
