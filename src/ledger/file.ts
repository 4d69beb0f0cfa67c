import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import type { Adapter } from 'lowdb'
import type { Refusal } from '../protocol/refusal.ts'
import { replaceFile } from '../util/replace-file.ts'
import { refusalFor } from '../wording/say.ts'
import { type Opened, openLedger } from './formats/open.ts'
import { emptyLedger, LEDGER_VERSION, type LedgerData } from './schema.ts'

const OWNER_MAY_WRITE = 0o200

function refusalOf(path: string, opened: Exclude<Opened, { kind: 'whole' }>): Refusal {
  return opened.kind === 'newer'
    ? refusalFor({ code: 'ledger-newer', params: { path, format: opened.storedVersion } })
    : refusalFor({ code: 'ledger-damaged', params: { path, place: opened.place || undefined } })
}

/**
 * This class is lowdb's adapter for the ledger. The file is private, replaced atomically, synced to disk and checked on
 * load. A file of an older format is upgraded in memory, and the first write backs it up before it replaces it.
 */
export class LedgerFile implements Adapter<LedgerData> {
  /** The disk holds this data, so the ledger goes back to it when a write fails. */
  #written = JSON.stringify(emptyLedger())
  #mustWrite = false
  #older: { readonly version: number; readonly bytes: Uint8Array } | undefined

  /** The constructor throws if the file is damaged or of a newer format, and leaves the file as it is. */
  constructor(readonly path: string) {
    if (!existsSync(path)) return
    const bytes = readFileSync(path)
    const opened = openLedger(new TextDecoder().decode(bytes))
    if (opened.kind !== 'whole') throw refusalOf(path, opened)
    this.#written = JSON.stringify(opened.data)
    if (opened.storedVersion < LEDGER_VERSION) this.#older = { version: opened.storedVersion, bytes }
  }

  written(): LedgerData {
    return JSON.parse(this.#written) as LedgerData
  }

  async read(): Promise<LedgerData> {
    return this.written()
  }

  /** Makes the next write go to the disk, even with the same data. */
  forceNextWrite(): void {
    this.#mustWrite = true
  }

  async write(data: LedgerData): Promise<void> {
    const text = JSON.stringify(data)
    if (text === this.#written && !this.#mustWrite && !this.#older) return
    this.#mustWrite = false
    // A rename would replace a read-only file or a link, so the first is refused and the second is followed.
    const stats = statSync(this.path, { throwIfNoEntry: false })
    if (stats && !(stats.mode & OWNER_MAY_WRITE)) throw new Error('it is read-only')
    const target = stats ? realpathSync(this.path) : this.path
    if (this.#older) await replaceFile(`${target}.format-${this.#older.version}`, this.#older.bytes)
    await replaceFile(target, text)
    this.#older = undefined
    this.#written = text
  }
}
