import { existsSync, readFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import type { Adapter } from 'lowdb'
import * as v from 'valibot'
import writeFileAtomic from 'write-file-atomic'
import { Refusal } from '../util/errors.ts'
import { emptyLedger, LEDGER_VERSION, LedgerData } from './schema.ts'

const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }))

/** lowdb's adapter for the ledger: private, atomic, synced to disk, and checked on load. */
export class LedgerFile implements Adapter<LedgerData> {
  /** What the disk holds, for going back to when a write fails. */
  #written = JSON.stringify(emptyLedger())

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

  async write(data: LedgerData): Promise<void> {
    const text = JSON.stringify(data)
    if (text === this.#written) return
    // The library's own write is a single system call, which a nearly full disk cuts short without an error.
    await writeFileAtomic(this.path, '', { mode: 0o600, tmpfileCreated: temporary => writeFile(temporary, text) })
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
