import { join } from 'node:path'
import { Low } from 'lowdb'
import type { Clock } from '../host/port.ts'
import { NAMESPACE } from '../protocol/names.ts'
import type { Reason } from '../protocol/reasons/index.ts'
import { reasonOf } from '../protocol/refusal.ts'
import { messageOf } from '../util/errors.ts'
import { refusalFor } from '../wording/say.ts'
import { LedgerFile } from './file.ts'
import { lock } from './lock.ts'
import { emptyLedger, type LedgerData } from './schema.ts'

interface Store {
  readonly file: LedgerFile
  readonly db: Low<LedgerData>
}

type Section = Exclude<keyof LedgerData, 'version'>

/** The owner of a section may change its list, and the top-level fields of its records. */
export type WritableData = {
  -readonly [Name in keyof Omit<LedgerData, 'version'>]: Writable<NonNullable<LedgerData[Name]>[number]>[]
}
type Writable<Record> = { -readonly [Field in keyof Record]: Record[Field] }

const DATA = Symbol('data')

/** Only `Ledger.update` gives out a `Write`. All that owners change with one `Write` reaches the disk together. */
export interface Write {
  readonly [DATA]: WritableData
}

export type Owned<Name extends Section> = (write: Write) => Pick<WritableData, Name>

/**
 * The plugin has one ledger. Every module may read `data`, and each section of it has one owner that writes it. A
 * change shows in `data` at once, and its promise settles when the disk has it.
 */
export class Ledger {
  /** A fault says why nothing can be recorded. The plugin then does nothing in this process. */
  readonly fault: Reason | undefined
  /** The revision grows whenever `data` changes. */
  revision = 0
  /** A write last failed at this time. */
  failedAt = 0

  readonly #store: Store | undefined
  readonly #listeners: (() => void)[] = []
  readonly #owned = new Set<Section>()
  readonly #pruners: ((sections: WritableData) => void)[] = []
  readonly #nothing = emptyLedger()
  readonly #unlocks: (() => void)[] = []
  /** This promise settles for the changes that wait for the next write. */
  #batch: PromiseWithResolvers<void> | undefined
  /** This promise settles for the changes that are being written. */
  #current: Promise<void> | undefined
  #writing: Promise<void> | undefined
  #closed = false

  /** A failure sets `fault`, and is not thrown. `path` is empty for the default place. If DSH is `lacking` members, the file is not touched at all. */
  constructor(
    home: string,
    path: string,
    lacking: readonly string[] = [],
    private readonly clock: Clock = Date,
  ) {
    if (lacking.length > 0) {
      this.fault = { code: 'host-unusable', params: { members: lacking } }
      return
    }
    const usual = join(home, NAMESPACE, 'ledger.json')
    try {
      // The first lock keeps a second DSH off this home. The second keeps another home's DSH off this ledger.
      for (const each of new Set([usual, path || usual])) this.#unlocks.push(lock(`${each}.lock`))
      const file = new LedgerFile(path || usual)
      this.#store = { file, db: new Low(file, file.written()) }
    } catch (error) {
      this.fault = reasonOf(error) ?? {
        code: 'ledger-unopenable',
        params: { path: path || usual, detail: messageOf(error) },
      }
    }
  }

  /** Keep no record across an `await`, because a failed write replaces all of them. */
  get data(): LedgerData {
    return this.#store?.db.data ?? this.#nothing
  }

  /** A new ledger has no record at all, so opening another in its place would leave nothing behind. */
  get isNew(): boolean {
    return !this.fault && Object.values(this.data).every(records => !Array.isArray(records) || records.length === 0)
  }

  /**
   * Makes the caller the only writer of these sections. Every write replaces the whole file, so `prune` runs before
   * each, and drops the finished records that the owner no longer needs.
   */
  own<Name extends Section>(names: readonly Name[], prune?: (sections: Pick<WritableData, Name>) => void): Owned<Name> {
    for (const name of names) {
      if (this.#owned.has(name)) throw new Error(`The ledger's ${name} already have an owner.`)
      this.#owned.add(name)
    }
    if (prune) this.#pruners.push(prune)
    return write => write[DATA]
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener)
  }

  /**
   * Applies `change` now, and writes it together with every other change of the moment. `change` may
   * refuse by throwing before it alters anything. If the write fails, all that is not on disk is undone.
   */
  async update<T>(change: (write: Write) => T): Promise<T> {
    const store = this.#store
    if (!store || this.#closed) throw refusalFor(this.fault ?? { code: 'shutting-down' })
    // The batch is made first, so that `flushed` inside `change` waits for this very change.
    const batch = (this.#batch ??= Promise.withResolvers())
    batch.promise.catch(() => {})
    this.#writing ??= this.#writeBatches(store)
    this.revision++
    const result = change({ [DATA]: writable(store.db.data) })
    this.#changed()
    await batch.promise
    return result
  }

  /** Writes the ledger even if nothing has changed, to learn whether that works. */
  rewrite(): Promise<void> {
    return this.update(() => this.#store?.file.forceNextWrite())
  }

  /** Waits for the changes so far, and says whether they all reached the disk. */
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
        for (const prune of this.#pruners) prune(writable(db.data))
        this.revision++
        await db.write()
        batch.resolve()
      } catch (error) {
        const refusal = refusalFor({ code: 'ledger-unwritable', params: { path: file.path, detail: messageOf(error) } })
        this.failedAt = this.clock.now()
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

function writable(data: LedgerData): WritableData {
  return data as unknown as WritableData
}
