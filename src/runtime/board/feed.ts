import { createHash } from 'node:crypto'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import type { Dispose } from '../../host/port.ts'
import type { Digests, Sections, Update } from '../../protocol/views.ts'
import type { Problems } from '../../util/problems.ts'
import { refusalFor } from '../../wording/say.ts'

/** This hold costs an idle page two requests a minute, and is well within a proxy's usual timeout. */
const HOLD_MS = 30_000

/**
 * After building the state, the feed rests this many times as long, so that a busy DSH spends little time on the page.
 */
const REST_FACTOR = 5
const LONGEST_REST_MS = 250

type Snapshot = readonly { readonly name: string; readonly digest: string; readonly value: unknown }[]

/**
 * The feed serves the page's state by long poll, since a plugin cannot push. The page names what it has by digest, so
 * the feed remembers nothing about a page, and a restart is just another change. With no page open, nothing is built.
 */
export class Feed {
  readonly #views = new Map<keyof Sections, () => unknown>()
  #snapshot: Promise<Snapshot> | undefined
  /** While the feed rests, the next snapshot has read nothing yet, so it will include whatever changes now. */
  #resting = false
  #restUntil = 0
  #change: PromiseWithResolvers<void> | undefined
  #stopped = false

  constructor(private readonly problems: Problems) {}

  show<Name extends keyof Sections>(name: Name, view: () => Sections[Name] | Promise<Sections[Name]>): Dispose {
    this.#views.set(name, view)
    this.changed()
    return () => {
      this.#views.delete(name)
      this.changed()
    }
  }

  /** This is cheap, and safe to call while DSH appends to a log. A change that alters no section reaches no page. */
  changed(): void {
    this.#expire()
    this.#change?.resolve()
    this.#change = undefined
  }

  stop(): void {
    this.#stopped = true
    this.changed()
  }

  /**
   * Answers as soon as the state differs from `known`, or when the hold is over. Without `hold`, it answers at once.
   */
  async watch(known: Digests, hold: boolean, signal: AbortSignal): Promise<Update> {
    let held = hold
    if (!hold) this.#expire()
    // The state is built again when the hold ends, which catches what only the clock changes, such as the end of a
    // cooldown.
    const release = (): void => {
      held = false
      this.changed()
    }
    const timer = setTimeout(release, HOLD_MS).unref()
    signal.addEventListener('abort', release)
    try {
      for (;;) {
        const change = (this.#change ??= Promise.withResolvers()).promise
        const snapshot = await (this.#snapshot ??= this.#build())
        if (this.#stopped) throw refusalFor({ code: 'shutting-down' })
        const news = snapshot.filter(({ name, digest }) => known[name] !== digest)
        if (news.length > 0 || snapshot.length !== Object.keys(known).length || !held) {
          return {
            digests: Object.fromEntries(snapshot.map(({ name, digest }) => [name, digest])),
            sections: Object.fromEntries(news.map(({ name, value }) => [name, value])),
          }
        }
        await change
      }
    } finally {
      clearTimeout(timer)
      signal.removeEventListener('abort', release)
    }
  }

  #expire(): void {
    if (!this.#resting) this.#snapshot = undefined
  }

  async #build(): Promise<Snapshot> {
    this.#resting = true
    const rest = this.#restUntil - performance.now()
    await (rest > 0 ? sleep(rest) : nextTurn())
    this.#resting = false

    const start = performance.now()
    const sections = await Promise.all([...this.#views].map(([name, view]) => this.#section(name, view)))
    const end = performance.now()
    this.#restUntil = end + Math.min((end - start) * REST_FACTOR, LONGEST_REST_MS)
    return sections.flat()
  }

  async #section(name: string, view: () => unknown): Promise<Snapshot> {
    try {
      const value = await view()
      return [{ name, value, digest: createHash('sha1').update(JSON.stringify(value)).digest('base64url') }]
    } catch (error) {
      // DSH's services go away while it stops, so a failure then is not reported.
      if (!this.#stopped) this.problems.failed(`Showing the board's ${name}`, error)
      return []
    }
  }
}
