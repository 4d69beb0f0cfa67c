import { NAMESPACE } from '../../src/host/names.ts'
import type { Digests, Sections, Update } from '../../src/board/views.ts'
import type { Dispose, Page, Store } from '../host/port.ts'
import { call } from './call.ts'

const FIRST_RETRY_MS = 1000
const LAST_RETRY_MS = 20_000

export interface FeedState extends Update {
  /** While `offline`, the sections are the last that were known. */
  readonly link: 'loading' | 'online' | 'offline'
}

/**
 * The server's state, kept current by a long poll. A browser opens only six connections to a host, and six tabs
 * that each held one would stall DSH itself. So one visible tab polls, under a lock, and tells the others.
 */
export class Feed implements Store<FeedState> {
  #state: FeedState = { link: 'loading', digests: {}, sections: {} }
  readonly #listeners = new Set<() => void>()
  readonly #tabs = new BroadcastChannel(NAMESPACE)
  #run = new AbortController()

  constructor(private readonly page: Page) {}

  readonly get = (): FeedState => this.#state

  readonly subscribe = (listener: () => void): Dispose => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  start(): Dispose {
    this.#tabs.onmessage = ({ data }: MessageEvent<FeedState>) => this.#take(data)
    document.addEventListener('visibilitychange', this.restart)
    const unsubscribe = this.page.onReconnect(() => this.#state.link === 'offline' && this.restart())
    this.restart()
    return () => {
      unsubscribe()
      document.removeEventListener('visibilitychange', this.restart)
      this.#run.abort()
      this.#tabs.close()
    }
  }

  readonly restart = (): void => {
    this.#run.abort()
    const { signal } = (this.#run = new AbortController())
    if (document.hidden) return
    this.#follow(signal).catch((error: unknown) => signal.aborted || console.error(`[${NAMESPACE}]`, error))
  }

  async #follow(signal: AbortSignal): Promise<void> {
    const before = this.#state
    const first = await this.#ask({}, signal)
    // Word from the tab that polls may be newer than this answer.
    if (this.#state === before) this.#take(first)
    // Only a secure context has locks.
    if (!navigator.locks) return this.#poll(signal)
    await navigator.locks.request(NAMESPACE, { signal }, () => this.#poll(signal))
  }

  async #poll(signal: AbortSignal): Promise<void> {
    for (let retryMs = FIRST_RETRY_MS; ;) {
      const { link, digests } = this.#state
      if (link === 'offline') await pause(retryMs, signal)
      retryMs = link === 'offline' ? Math.min(retryMs * 2, LAST_RETRY_MS) : FIRST_RETRY_MS
      // A host that is back must say so at once, even if nothing has changed.
      this.#take(await this.#ask(link === 'online' ? digests : {}, signal))
      this.#tabs.postMessage(this.#state)
    }
  }

  /** Rejects only when `signal` aborts. */
  async #ask(known: Digests, signal: AbortSignal): Promise<FeedState> {
    const { sections: had } = this.#state
    const update = await call(this.page, 'watch', { known }, signal).catch(() => undefined)
    signal.throwIfAborted()
    if (!update) return { ...this.#state, link: 'offline' }
    return { link: 'online', digests: update.digests, sections: { ...had, ...update.sections } }
  }

  /** A section that has not changed keeps its identity, so that nothing is drawn again for it. */
  #take({ link, digests, sections }: FeedState): void {
    const old = this.#state
    const entries = (Object.keys(digests) as (keyof Sections)[]).map(name => [
      name,
      (digests[name] === old.digests[name] ? old.sections : sections)[name],
    ])
    this.#state = { link, digests, sections: Object.fromEntries(entries) as Partial<Sections> }
    for (const listener of this.#listeners) listener()
  }
}

function pause(ms: number, signal: AbortSignal): Promise<unknown> {
  return new Promise(resolve => {
    const stop = (): void => resolve(clearTimeout(timer))
    const timer = setTimeout(() => resolve(signal.removeEventListener('abort', stop)), ms)
    signal.addEventListener('abort', stop, { once: true })
  })
}
