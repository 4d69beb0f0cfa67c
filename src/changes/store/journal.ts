/**
 * The journal is the file that holds one folder's record, one JSON object a line. A step appends to it, where the
 * ledger would be written whole. A later line about a change replaces the earlier one.
 */
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { renameWithRetrySync } from '../../util/rename.ts'
import * as v from 'valibot'
import { entryAt } from '../../disk/spelling.ts'
import { Pace } from '../../util/pace.ts'
import { RETRY_MS } from '../../util/reconciler.ts'
import { Call, Change } from '../change.ts'
import { Passing } from './passing.ts'

const Entry = v.union([
  Change,
  Passing,
  v.object({ root: v.string() }),
  /** The work tree was at this commit when it was last looked at. */
  v.object({ head: v.string() }),
  /** These calls had begun, and what they changed was not recorded yet. */
  v.object({ calls: v.array(Call) }),
])
export type Entry = v.InferOutput<typeof Entry>

const Line = v.pipe(v.string(), v.parseJson(), Entry)

/** The file is written anew once it has grown by a quarter and this many bytes. */
const SLACK_BYTES = 64_000

const textOf = (entries: readonly Entry[]): string => entries.map(entry => `${JSON.stringify(entry)}\n`).join('')

/** A line that a kill cut short, or that is damaged, is passed over. */
export async function readJournal(file: string): Promise<Entry[]> {
  if (!entryAt(file)) return []
  const pace = new Pace()
  const entries: Entry[] = []
  for (const text of (await readFile(file, 'utf8')).split('\n')) {
    const line = v.safeParse(Line, text)
    if (line.success) entries.push(line.output)
    if (pace.isDue) await pace.rest()
  }
  return entries
}

export class Journal {
  bytes = 0
  /** The last write failed with this error. */
  fault: unknown
  /** The first write is a whole one, so that nothing is appended to half a line. */
  #rewriteAt = 0
  #retryAt = 0

  /** `whole` gives all entries that are still needed. */
  constructor(
    private readonly file: string,
    private readonly whole: () => Entry[],
  ) {}

  /** This never throws. After a failure, the next write comes a little later and is a whole one, so nothing is missing from then on. */
  append(entries: readonly Entry[]): void {
    if (entries.length === 0 || performance.now() < this.#retryAt) return
    if (this.bytes >= this.#rewriteAt) return this.rewrite()
    const text = textOf(entries)
    try {
      appendFileSync(this.file, text, { mode: 0o600 })
      this.bytes += Buffer.byteLength(text)
    } catch {
      this.rewrite()
    }
  }

  rewrite(): void {
    const [text, temporary] = [textOf(this.whole()), `${this.file}.writing`]
    try {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 })
      writeFileSync(temporary, text, { mode: 0o600 })
      renameWithRetrySync(temporary, this.file)
      this.bytes = Buffer.byteLength(text)
      this.#rewriteAt = this.bytes * 1.25 + SLACK_BYTES
      this.#retryAt = 0
      this.fault = undefined
    } catch (error) {
      this.#rewriteAt = 0
      this.#retryAt = performance.now() + RETRY_MS
      this.fault = error
      discard(temporary)
    }
  }
}

/** Removes a file where that is possible. */
export function discard(file: string): void {
  try {
    rmSync(file, { force: true })
  } catch {
    // The folder cannot be written, which the write that failed before has already shown.
  }
}
