/** A store keeps one folder's history and copies in DSH's home, within the person's limits. */
import { join } from 'node:path'
import type { Settings } from '../../config.ts'
import { remove } from '../../disk/files.ts'
import type { Clock } from '../../host/port.ts'
import type { Call, Change } from '../change.ts'
import type { Sighting } from '../seeing/timeline.ts'
import { idOf, type Reading, type Version } from '../version.ts'
import { Copies, roomFor } from './copies.ts'
import { History } from './history.ts'
import { type Entry, Journal, readJournal } from './journal.ts'
import { PassingVersions } from './passing.ts'
import { BULK_BYTES, copiesToDrop } from './room.ts'

export interface Limits {
  readonly clock: Clock
  readonly settings: () => Pick<Settings, 'keepDays' | 'keepMegabytes'>
}

/** In this folder of a store, git merges and compares files. */
export const SCRATCH = 'scratch'

const JOURNAL = 'journal.jsonl'
const DAY_MS = 86_400_000
const MAX_CHANGES = 20_000
/** The journal may take this share of the store, and the copies the rest. */
const JOURNAL_SHARE = 0.2
/** This is a generous size for the line of one change. */
const CHANGE_BYTES = 500
/** For each change that fits in the journal, it also holds this many passing versions. */
const PASSING_SHARE = 0.1
/** Making room goes down to this share, so that not every step has to. */
const LOW_WATER = 0.9

/**
 * A version is `work` if its file is tracked or a call names it. It is `late` if it is not, and has already gone without
 * a copy once.
 */
export type Standing = 'work' | 'other' | 'late'

export class Store {
  readonly history: History
  readonly passing: PassingVersions
  readonly copies: Copies
  head: string | undefined
  calls: readonly Call[]
  readonly #journal: Journal
  /** The folder's uncommitted files have these versions now, so their copies stay. */
  present: () => Version[] = () => []
  /** These copies were made or needed since the last `save`, and no change may refer to them yet. */
  readonly #fresh = new Set<string>()
  /** Nothing more could go for a file of this size, so in the same look only a much smaller one need try again. */
  #noRoomFor = Infinity
  #copyFault: unknown
  #isClosed = false

  /** Nothing is written until there is something to save. */
  constructor(
    readonly folder: string,
    readonly root: string,
    private readonly limits: Limits,
    entries: readonly Entry[] = [],
  ) {
    this.history = new History(entries.filter((entry): entry is Change => 'id' in entry))
    this.passing = new PassingVersions(entries.filter(entry => 'passing' in entry))
    this.head = entries.findLast(entry => 'head' in entry)?.head
    this.calls = entries.findLast(entry => 'calls' in entry)?.calls ?? []
    this.copies = new Copies(join(folder, 'copies'))
    this.#journal = new Journal(join(folder, JOURNAL), () => [
      { root },
      ...(this.head ? [{ head: this.head }] : []),
      { calls: [...this.calls] },
      ...this.history.all(),
      ...this.passing.all,
    ])
  }

  /** Gives nothing if the folder holds no journal. */
  static async open(folder: string, limits: Limits): Promise<Store | undefined> {
    const entries = await readJournal(join(folder, JOURNAL))
    const root = entries.find(entry => 'root' in entry)?.root
    if (root === undefined) return undefined
    await remove(join(folder, SCRATCH))
    const store = new Store(folder, root, limits, entries)
    await store.copies.load()
    return store
  }

  get bytes(): number {
    return this.copies.bytes + this.#journal.bytes
  }

  /** The last copy or the last write of the journal failed with this error. */
  get fault(): unknown {
    return this.#copyFault ?? this.#journal.fault
  }

  /** So many changes fit in the journal. */
  get capacity(): number {
    return Math.min(MAX_CHANGES, Math.floor((this.#maxBytes * JOURNAL_SHARE) / CHANGE_BYTES))
  }

  hasCopy(version: Version): boolean {
    return version !== null && this.copies.has(idOf(version))
  }

  /** Copies what was read, if there is room. This never throws. */
  keep({ version, content }: Reading, standing: Standing): void {
    if (!version || !content || this.#isClosed) return
    const id = idOf(version)
    this.#fresh.add(id)
    if (this.copies.isOnDisk(id)) return
    const size = standing === 'work' ? 0 : roomFor(content.length)
    // What may be bulk leaves the last of the room to work.
    const share = size > BULK_BYTES || standing === 'late' ? LOW_WATER : 1
    const room = this.#maxBytes * (1 - JOURNAL_SHARE) * share - roomFor(content.length)
    if (this.copies.bytes > room && room >= 0 && standing !== 'late' && size * 2 < this.#noRoomFor) {
      this.#dropCopies(room * LOW_WATER, size)
      if (this.copies.bytes > room * LOW_WATER) this.#noRoomFor = size
    }
    if (this.copies.bytes > room) return
    try {
      this.copies.add(id, content)
      this.#copyFault = undefined
    } catch (error) {
      this.#copyFault = error
    }
  }

  keepPassing({ path, reading, at, by, named }: Sighting): void {
    this.keep(reading, 'other')
    if (!reading.version || !this.hasCopy(reading.version)) return
    this.passing.add({ at, path, by, named, passing: reading.version, ...(reading.isPrivate && { private: true }) })
  }

  /** Lists the files of which anything is on record. */
  paths(): string[] {
    return [...new Set([...this.history.paths(), ...this.passing.all.map(({ path }) => path)])]
  }

  /** Writes what has changed in the history, with the commit and the calls that it now stands for. */
  save(head = this.head, calls = this.calls): void {
    const entries: Entry[] = [...this.history.takeUnsaved(), ...this.passing.takeUnsaved()]
    if (head && head !== this.head) entries.push({ head })
    if (JSON.stringify(calls) !== JSON.stringify(this.calls)) entries.push({ calls: [...calls] })
    this.head = head
    this.calls = calls
    if (!this.#isClosed) this.#journal.append(entries)
  }

  /** Call this when all copies that were made are referred to, or are not needed. */
  settle(isThorough: boolean): void {
    if (isThorough && this.#journal.fault && !this.#isClosed) this.#journal.rewrite()
    this.#fresh.clear()
    this.#noRoomFor = Infinity
    if (this.history.size > this.capacity || this.passing.all.length > this.capacity * PASSING_SHARE) this.tidy()
  }

  /** Drops what is older than `keepDays`, and what exceeds the limits. */
  tidy(rewrite = false): void {
    if (this.#isClosed) return
    const most = this.history.size > this.capacity ? this.capacity * LOW_WATER : Infinity
    const mostPassing = this.capacity * PASSING_SHARE * LOW_WATER
    const hasDropped = this.passing.keepOnly(({ at }, newer) => at >= this.oldest && newer < mostPassing)
    if (this.history.prune(this.oldest, most) || hasDropped || rewrite) this.#journal.rewrite()
    this.#dropCopies(this.#maxBytes * (1 - JOURNAL_SHARE))
  }

  /** Says whether nothing has been recorded for `keepDays`. */
  get hasExpired(): boolean {
    return [...this.history.all(), ...this.passing.all].every(({ at }) => at < this.oldest)
  }

  /** A closed store writes nothing, so that it cannot get in the way of the plugin's next start. */
  close(): void {
    this.#isClosed = true
  }

  get #maxBytes(): number {
    return this.limits.settings().keepMegabytes * 1_000_000
  }

  /** What is older than this time has expired. */
  get oldest(): number {
    return this.limits.clock.now() - this.limits.settings().keepDays * DAY_MS
  }

  #dropCopies(maxBytes: number, newcomer = 0): void {
    const holdings = {
      sizes: this.copies.sizes,
      changes: this.history.all(),
      oldest: this.oldest,
      present: this.present(),
      passing: this.passing.all.map(({ passing }) => passing),
      fresh: this.#fresh,
    }
    for (const id of copiesToDrop(holdings, maxBytes, newcomer)) this.copies.remove(id)
  }
}
