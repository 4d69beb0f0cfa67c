import { LRUCache } from 'lru-cache'
import type { Host, LiveSession } from '../../host/port.ts'
import { isVitalAndUnreadable } from './events.ts'
import type { Facts } from './facts.ts'
import { fold, foldLog } from './fold.ts'

const STORED_LOGS_KEPT = 64

/**
 * This class is the one reader of session logs. A live session is folded once and then event by event. A stored one is
 * read without loading it, and cannot change until it is loaded.
 */
export class LogReader {
  readonly #live = new Map<string, Facts>()
  readonly #stored = new LRUCache<string, Promise<Facts | undefined>>({ max: STORED_LOGS_KEPT })
  readonly #listeners: ((facts: Facts) => void)[] = []

  constructor(private readonly host: Host) {
    for (const session of host.liveSessions()) this.of(session)
    host.on('loaded', session => this.#notify(this.of(session)))
    host.on('unloaded', session => this.#live.delete(session.id))
    host.on('logged', (id, event) => {
      const facts = this.#live.get(id)
      if (facts && fold(facts, event)) this.#notify(facts)
      else if (facts && isVitalAndUnreadable(event)) host.logIsUnreadable()
    })
  }

  /** The listener runs while DSH appends to the log, so it must not change that session. */
  onChange(listener: (facts: Facts) => void): void {
    this.#listeners.push(listener)
  }

  of(session: LiveSession): Facts {
    const known = this.#live.get(session.id)
    if (known) return known
    const facts = foldLog(session.header, session.events())
    // Later releases open a stored session in its own folder, whatever moves an earlier release logged.
    facts.cwd = session.cwd() ?? facts.cwd
    this.#stored.delete(session.id)
    if (this.host.live(session.id) === session) this.#live.set(session.id, facts)
    return facts
  }

  /** Returns `undefined` if there is no such session. The facts of a live session go on changing. */
  async read(id: string): Promise<Facts | undefined> {
    const stored = this.#live.has(id) ? undefined : await this.#readStored(id)
    return this.#live.get(id) ?? stored
  }

  #readStored(id: string): Promise<Facts | undefined> {
    const reading = this.#stored.get(id) ?? this.host.readStored(id).then(log => log && foldLog(log.header, log.events))
    this.#stored.set(id, reading)
    reading.catch(() => this.#stored.delete(id))
    return reading
  }

  #notify(facts: Facts): void {
    for (const listener of this.#listeners) listener(facts)
  }
}
