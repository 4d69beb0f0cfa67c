import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Host, SessionHeader, StoredSession } from '../host/port.ts'
import { refusalFor } from '../wording/say.ts'
import { UNTITLED } from '../wording/titles.ts'
import type { Lines } from './lines/lines.ts'
import type { Facts } from './log/facts.ts'
import type { LogReader } from './log/reader.ts'
import type { Mask } from '../util/mask.ts'
import { matches, oneLine } from '../util/text.ts'
import { isSubagent, isTopLevel } from './roles.ts'

const SESSION_ID = /^session-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/

/** A summary holds what a list shows of a session beyond what DSH has cached. Getting it costs a read of the log. */
export interface Summary {
  readonly preset: string | undefined
  readonly model: Facts['model']
  readonly lastRequest: string | undefined
}

export interface Entry {
  readonly header: SessionHeader
  /** The folder is the working directory, with links resolved. */
  readonly folder: string | undefined
  title: string | undefined
  /** A blank session has never had a turn. */
  blank: boolean
  updatedAt: number
  /** `known` sets this field, so it is as old as the last call of that. */
  archived?: boolean
  /** The session's line is recorded as a Leader. `known` sets this field too. */
  isLeader?: boolean | undefined
  summary?: Summary
}

/** Gives a session's title as another session's agent may read it. */
export function titleForAgent(title: string | undefined, mask: Mask): string {
  return oneLine(mask(title ?? UNTITLED.en), 80)
}

/**
 * A title must also match when it is masked, or a caller could guess a secret letter by letter. Masking is slow, so it
 * comes last.
 */
export function isFoundBy(query: string | undefined, { title }: Entry, other: string | undefined, mask: Mask): boolean {
  if (!query) return true
  return matches(query, other) || (title !== undefined && matches(query, title) && matches(query, mask(title)))
}

/**
 * The directory lists every session, loaded or stored. DSH's store is listed once, and from then on the reader keeps
 * the list current.
 */
export class Directory {
  readonly #entries = new Map<string, Entry>()
  /** This caches the answer of `known`, which holds while the lines keep this shape. */
  #known: { readonly entries: Entry[]; readonly shape: object } | undefined
  readonly #folders = new Map<string, string>()
  #listing: Promise<void> | undefined
  #isListed = false

  constructor(
    private readonly host: Host,
    private readonly reader: LogReader,
    private readonly lines: Lines,
  ) {
    for (const session of host.liveSessions()) this.#note(reader.of(session))
    reader.onChange(facts => this.#note(facts))
    host.on('changed', id => {
      if (this.#entries.get(id)?.archived !== host.isArchived(id)) this.#known = undefined
    })
  }

  /** Gives the same as `known`, but waits until the store has been listed. */
  async current(): Promise<readonly Entry[]> {
    await this.#listed()
    return this.known()
  }

  /**
   * Lists the sessions seen so far that are top-level, not archived and not handed off, the most recently active first.
   * The list is cached, because building it for 10,000 sessions takes as long as a tool call. It is sorted in place, so
   * await nothing while going through it.
   */
  known(): readonly Entry[] {
    const { host, lines } = this
    if (this.#known?.shape !== lines.shape) {
      const entries = [...this.#entries.values()].filter(entry => {
        const { id } = entry.header
        entry.archived = host.isArchived(id)
        entry.isLeader = lines.recordFor(id)?.leader
        return isTopLevel(entry) && !entry.archived && lines.forward(id) === id
      })
      this.#known = { entries, shape: lines.shape }
    }
    return this.#known.entries.sort((a, b) => b.updatedAt - a.updatedAt)
  }

  entriesOf(ids: readonly string[]): Set<Entry> {
    return new Set(ids.flatMap(id => this.#entries.get(id) ?? []))
  }

  /** Call this before the reader, so that no other text that a model made up reaches DSH's store as an id. */
  async find(id: string): Promise<Entry | undefined> {
    // Listing a large store takes seconds, so until then an id of the form that DSH gives is read by itself.
    if (!this.#entries.has(id) && !this.#isListed && SESSION_ID.test(id)) {
      const facts = await this.reader.read(id).catch(() => undefined)
      if (facts) return this.#note(facts)
    }
    if (!this.#entries.has(id)) await this.#listed()
    return this.#entries.get(id)
  }

  /** Reads the session that the person names in a command or with a button, and refuses any but one of their own. */
  async requireTopLevel(id: string): Promise<Facts> {
    const facts = (await this.find(id)) && (await this.reader.read(id))
    if (!facts || !isTopLevel(facts)) throw refusalFor({ code: 'no-session' })
    return facts
  }

  /** Lists the subagents of a session that have been active since a time. */
  async subagentsOf(parent: string, since: number): Promise<string[]> {
    await this.#listed()
    return [...this.#entries.values()]
      .filter(entry => isSubagent(entry) && entry.header.parentSession === parent && entry.updatedAt >= since)
      .map(entry => entry.header.id)
  }

  /** The first call for a stored session reads its log. A session whose log cannot be read has no summary. */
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
    if (this.host.live(header.id)) entry.updatedAt = updatedAt
    return Object.assign(entry, { title, blank: facts.turns.length === 0, summary })
  }

  #add({ header, title, updatedAt }: StoredSession): Entry {
    const entry = { header, folder: this.folderOf(header), title, blank: false, updatedAt }
    this.#entries.set(header.id, entry)
    this.#known = undefined
    return entry
  }

  #listed(): Promise<void> {
    return (this.#listing ??= this.#listStored())
  }

  async #listStored(): Promise<void> {
    try {
      const stored = (await this.host.listStored()).filter(({ header }) => !this.#entries.has(header.id))
      for (const { entry, cachedAsBlank } of stored.map(each => ({ ...each, entry: this.#add(each) }))) {
        // A session that is cached as blank or without a title may have had a turn that the cache missed in a crash.
        // Only its log can tell.
        if ((cachedAsBlank || entry.title === undefined) && isTopLevel(entry)) await this.summary(entry)
      }
      this.#isListed = true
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
    // The folder is gone, but its sessions must still be listed.
    return resolve(folder)
  }
}
