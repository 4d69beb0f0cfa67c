import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { rename, unlink, writeFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Adapter } from 'lowdb'
import * as v from 'valibot'
import { Refusal } from '../protocol/refusal.ts'
import { emptyLedger, LEDGER_VERSION, LedgerData } from './schema.ts'

const OWNER_MAY_WRITE = 0o200
const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }))

const Busy = v.object({ code: v.picklist(['EPERM', 'EBUSY', 'EACCES']) })

/** On Windows a virus scanner or an indexer can hold the file for a moment, and a rename then fails. */
async function renameWithRetry(from: string, to: string, pauseMs = 10): Promise<void> {
  try {
    await rename(from, to)
  } catch (error) {
    if (!v.is(Busy, error) || pauseMs > 400) throw error
    await sleep(pauseMs)
    await renameWithRetry(from, to, pauseMs * 2)
  }
}

/** lowdb's adapter for the ledger: private, atomic, synced to disk, and checked on load. */
export class LedgerFile implements Adapter<LedgerData> {
  /** What the disk holds, for going back to when a write fails. */
  #written = JSON.stringify(emptyLedger())
  #stale = false

  /** Throws when the file is damaged or newer, and leaves it as it is. */
  constructor(readonly path: string) {
    if (existsSync(path)) this.#written = JSON.stringify(this.#parse(new TextDecoder().decode(readFileSync(path))))
  }

  written(): LedgerData {
    return JSON.parse(this.#written) as LedgerData
  }

  async read(): Promise<LedgerData> {
    return this.written()
  }

  /** The next write goes to the disk, even with the same data. */
  markStale(): void {
    this.#stale = true
  }

  async write(data: LedgerData): Promise<void> {
    const text = JSON.stringify(data)
    if (text === this.#written && !this.#stale) return
    this.#stale = false
    // A rename would replace a file that the person made read-only, and one that is a link.
    const stats = statSync(this.path, { throwIfNoEntry: false })
    if (stats && !(stats.mode & OWNER_MAY_WRITE)) throw new Error('it is read-only')
    const target = stats ? realpathSync(this.path) : this.path
    // One process owns the ledger, so one temporary name does, and kills cannot leave a pile of them.
    const temporary = `${target}.writing`
    try {
      await writeFile(temporary, text, { mode: 0o600, flush: true })
      await renameWithRetry(temporary, target)
    } catch (error) {
      await unlink(temporary).catch(() => {})
      throw error
    }
    this.#written = text
  }

  #parse(text: string): LedgerData {
    const versioned = v.safeParse(Versioned, text)
    if (versioned.success && versioned.output.version > LEDGER_VERSION) {
      throw new Refusal(
        `The ledger ${this.path} has format ${versioned.output.version}, from a newer release of this plugin. ` +
          'It was left as it is. Update the plugin and restart DSH.',
        'ledger-newer',
      )
    }
    const result = versioned.success ? v.safeParse(LedgerData, versioned.output) : versioned
    if (result.success) return result.output
    // The issue's own message could quote mail, so only its place is given.
    const place = v.getDotPath(result.issues[0])
    throw new Refusal(
      `The ledger ${this.path} is damaged (${place ? `at ${place}` : 'it is not a JSON object'}). ` +
        'It was left as it is. Repair it or move it away, then restart DSH.',
      'ledger-damaged',
    )
  }
}
