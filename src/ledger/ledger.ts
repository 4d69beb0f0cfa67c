import { join } from 'node:path'
import { Low } from 'lowdb'
import { NAMESPACE } from '../protocol/names.ts'
import { codeOf, Refusal, type RefusalCode } from '../protocol/refusal.ts'
import { messageOf } from '../util/errors.ts'
import { LedgerFile } from './file.ts'
import { lock } from './lock.ts'
import { prune } from './prune.ts'
import { emptyLedger, type LedgerData } from './schema.ts'

interface Store {
  readonly file: LedgerFile
  readonly db: Low<LedgerData>
}

/** The one ledger. A change shows in `data` at once; its promise settles when the disk has it. */
export class Ledger {
  /** Why nothing can be recorded, and so why the plugin does nothing in this process. */
  readonly fault: string | undefined
  readonly faultCode: RefusalCode | undefined
  /** Moves whenever `data` changes. */
  revision = 0
  /** When a write last failed. */
  failedAt = 0

  readonly #store: Store | undefined
  readonly #listeners: (() => void)[] = []
  readonly #nothing = emptyLedger()
  readonly #unlocks: (() => void)[] = []
  /** Changes that no write has begun with yet. */
  #batch: PromiseWithResolvers<void> | undefined
  /** Changes that are being written. */
  #current: Promise<void> | undefined
  #writing: Promise<void> | undefined
  #closed = false

  /** Never throws. `path` is empty for the default place. With `hostFault`, the file is not touched at all. */
  constructor(home: string, path: string, hostFault?: string) {
    if (hostFault) {
      this.fault = `Coordination is off, because ${hostFault}.`
      return
    }
    const usual = join(home, NAMESPACE, 'ledger.json')
    try {
      // One lock keeps a second host off this home, the other a second home off this ledger.
      for (const each of new Set([usual, path || usual])) this.#unlocks.push(lock(`${each}.lock`))
      const file = new LedgerFile(path || usual)
      this.#store = { file, db: new Low(file, file.written()) }
    } catch (error) {
      const cause = error instanceof Refusal ? '' : `The ledger ${path || usual} cannot be opened: `
      this.fault = `Coordination is off in this DSH process. ${cause}${messageOf(error)}`
      this.faultCode = codeOf(error)
    }
  }

  /** Change it only through `update`, and keep no record across an `await`: a failed write replaces them all. */
  get data(): LedgerData {
    return this.#store?.db.data ?? this.#nothing
  }

  /** Whether it has no record at all, so that nothing is left behind by opening another. */
  get isNew(): boolean {
    return !this.fault && Object.values(this.data).every(records => !Array.isArray(records) || records.length === 0)
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener)
  }

  /**
   * Applies `change` now, and writes it together with every other change of the moment. `change` may
   * refuse by throwing before it alters anything. If the write fails, all that is not on disk is undone.
   */
  async update<T>(change: (data: LedgerData) => T): Promise<T> {
    const store = this.#store
    if (!store || this.#closed) throw new Refusal(this.fault ?? 'DSH is shutting down. Nothing was changed.')
    // Made first, so that `flushed` inside `change` waits for this very change.
    const batch = (this.#batch ??= Promise.withResolvers())
    batch.promise.catch(() => {})
    this.#writing ??= this.#writeBatches(store)
    this.revision++
    const result = change(store.db.data)
    this.#changed()
    await batch.promise
    return result
  }

  /** Writes the ledger even if nothing has changed, to learn whether that works. */
  rewrite(): Promise<void> {
    return this.update(() => this.#store?.file.markStale())
  }

  /** Whether every change so far reached the disk. */
  flushed(): Promise<boolean> {
    return (this.#batch?.promise ?? this.#current ?? Promise.resolve()).then(
      () => true,
      () => false,
    )
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.#writing
    for (const unlock of this.#unlocks.splice(0)) unlock()
  }

  async #writeBatches({ file, db }: Store): Promise<void> {
    await Promise.resolve()
    for (let batch = this.#takeBatch(); batch; batch = this.#takeBatch()) {
      this.#current = batch.promise
      try {
        prune(db.data)
        this.revision++
        await db.write()
        batch.resolve()
      } catch (error) {
        const refusal = new Refusal(
          `The ledger ${file.path} cannot be written (${messageOf(error)}). Nothing was changed.`,
          'ledger-unwritable',
        )
        this.failedAt = Date.now()
        db.data = file.written()
        this.#changed()
        batch.reject(refusal)
        this.#takeBatch()?.reject(refusal)
      }
    }
    this.#current = this.#writing = undefined
  }

  #changed(): void {
    this.revision++
    for (const listener of this.#listeners) listener()
  }

  #takeBatch(): PromiseWithResolvers<void> | undefined {
    const batch = this.#batch
    this.#batch = undefined
    return batch
  }
}
