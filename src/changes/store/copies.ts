/** The copies of one folder's uncommitted versions. Each is a plain file that is named by its content's id. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { lstat, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { renameWithRetrySync } from '../../util/rename.ts'
import { objectId } from '../version.ts'
import { discard } from './journal.ts'

/** A file takes whole blocks of a disk, so that is how it counts. */
const BLOCK_BYTES = 4096

export function roomFor(bytes: number): number {
  return Math.max(1, Math.ceil(bytes / BLOCK_BYTES)) * BLOCK_BYTES
}

export class Copies {
  bytes = 0
  readonly #sizes = new Map<string, number>()

  constructor(private readonly folder: string) {}

  async load(): Promise<void> {
    for (const name of await readdir(this.folder).catch(() => [])) {
      const stats = await lstat(this.pathOf(name)).catch(() => undefined)
      if (stats) this.#count(name, stats.size)
    }
  }

  /** Each copy takes this many bytes of the disk. */
  get sizes(): ReadonlyMap<string, number> {
    return this.#sizes
  }

  has(id: string): boolean {
    return this.#sizes.has(id)
  }

  /** Unlike `has`, this notices that the person has deleted the store. */
  isOnDisk(id: string): boolean {
    if (this.has(id) && !existsSync(this.pathOf(id))) this.remove(id)
    return this.has(id)
  }

  pathOf(id: string): string {
    return join(this.folder, id)
  }

  /** The copy is whole or absent at every moment. A failure throws. */
  add(id: string, content: Buffer): void {
    const temporary = this.pathOf('writing')
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 })
      writeFileSync(temporary, content, { mode: 0o600 })
      renameWithRetrySync(temporary, this.pathOf(id))
    } catch (error) {
      discard(temporary)
      throw error
    }
    this.#count(id, content.length)
  }

  /** A copy that no longer has the content of its name counts as missing. */
  async read(id: string): Promise<Buffer | undefined> {
    const content = this.has(id) ? await readFile(this.pathOf(id)).catch(() => undefined) : undefined
    return content && objectId(content, id.length === 40 ? 'sha1' : 'sha256') === id ? content : undefined
  }

  remove(id: string): void {
    discard(this.pathOf(id))
    this.bytes -= this.#sizes.get(id) ?? 0
    this.#sizes.delete(id)
  }

  #count(id: string, bytes: number): void {
    this.bytes += roomFor(bytes) - (this.#sizes.get(id) ?? 0)
    this.#sizes.set(id, roomFor(bytes))
  }
}
