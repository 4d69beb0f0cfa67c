import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Host, SessionHeader, StoredSession } from '../host/port.ts'
import type { Facts } from '../log/facts.ts'
import type { LogReader } from '../log/reader.ts'
import type { Mask } from '../secrets/mask.ts'
import { matches } from '../util/text.ts'
import { isSubagent } from './roles.ts'

/** What a list shows of a session, beyond what the host has cached. */
export interface Summary {
  readonly preset: string | undefined
  readonly model: Facts['model']
  readonly lastRequest: string | undefined
}

export interface Entry {
  readonly header: SessionHeader
  /** The working directory, with links resolved. */
  readonly folder: string | undefined
  title: string | undefined
  /** It has never had a turn. */
  blank: boolean
  updatedAt: number
  summary?: Summary
}

/** Only the masked title counts, or a caller could guess a secret letter by letter. Few titles get that far. */
export function isFoundBy(query: string | undefined, { title }: Entry, other: string | undefined, mask: Mask): boolean {
  if (!query) return true
  return matches(query, other) || (title !== undefined && matches(query, title) && matches(query, mask(title)))
}

/** Every session, live or stored. The host's store is listed once; from then on the reader keeps this current. */
export class Directory {
  readonly #entries = new Map<string, Entry>()
  /** Kept from one list to the next, since sorting what is nearly sorted takes one pass. */
  readonly #byRecency: Entry[] = []
  readonly #folders = new Map<string, string>()
  #listing: Promise<void> | undefined

  constructor(
    private readonly host: Host,
    private readonly reader: LogReader,
  ) {
    for (const session of host.liveSessions()) this.#note(reader.of(session))
    reader.onChange(facts => this.#note(facts))
  }

  /** The most recently active first. Await nothing while going through it. */
  async all(): Promise<readonly Entry[]> {
    await (this.#listing ??= this.#listStored())
    return this.#byRecency.sort((a, b) => b.updatedAt - a.updatedAt)
  }

  /** Those seen so far, without waiting for the store to be listed. */
  known(): readonly Entry[] {
    return this.#byRecency
  }

  /** Ask this before the reader, so that an id that a model made up never reaches the host's store. */
  async find(id: string): Promise<Entry | undefined> {
    if (!this.#entries.has(id)) await (this.#listing ??= this.#listStored())
    return this.#entries.get(id)
  }

  /** The subagents of a session that have been active since a time. */
  async subagentsOf(parent: string, since: number): Promise<string[]> {
    return (await this.all())
      .filter(entry => isSubagent(entry) && entry.header.parentSession === parent && entry.updatedAt >= since)
      .map(entry => entry.header.id)
  }

  /** Reads a stored session's log the first time. One that cannot be read has no summary. */
  async summary(entry: Entry): Promise<Summary | undefined> {
    if (entry.summary) return entry.summary
    const facts = await this.reader.read(entry.header.id).catch(() => undefined)
    return facts && this.#note(facts).summary
  }

  folderOf({ cwd }: SessionHeader): string | undefined {
    if (cwd === undefined) return undefined
    return this.#folders.get(cwd) ?? this.#folders.set(cwd, canonical(cwd)).get(cwd)
  }

  #note(facts: Facts): Entry {
    const { header, title, updatedAt, preset, model } = facts
    const entry = this.#entries.get(header.id) ?? this.#add({ header, title, updatedAt })
    const summary = { preset, model, lastRequest: facts.requests.at(-1)?.text }
    return Object.assign(
      entry,
      { title, blank: facts.turns.length === 0, summary },
      this.host.live(header.id) && { updatedAt },
    )
  }

  #add({ header, title, updatedAt }: StoredSession): Entry {
    const entry = { header, folder: this.folderOf(header), title, blank: false, updatedAt }
    this.#entries.set(header.id, entry)
    this.#byRecency.push(entry)
    return entry
  }

  async #listStored(): Promise<void> {
    try {
      const stored = (await this.host.listStored()).filter(({ header }) => !this.#entries.has(header.id))
      for (const entry of stored.map(each => this.#add(each))) {
        // With no cached title it is blank, or the cache missed it in a crash. Only the log can tell.
        if (entry.title === undefined && entry.header.origin !== 'subagent') await this.summary(entry)
      }
    } catch (error) {
      this.#listing = undefined
      throw error
    }
  }
}

function canonical(folder: string): string {
  try {
    return realpathSync.native(folder)
  } catch {
    // The folder is gone, and its sessions are still listed.
    return resolve(folder)
  }
}
