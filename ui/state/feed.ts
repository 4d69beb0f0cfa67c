import { NAMESPACE } from '../../src/protocol/names.ts'
import type { Sections, Update } from '../../src/protocol/views.ts'
import { Cell } from '../host/cell.ts'
import type { Dispose, Page, Store } from '../host/port.ts'
import { call } from './call.ts'
import { Tabs } from './tabs.ts'

const FIRST_RETRY_MS = 1000
const LAST_RETRY_MS = 20_000

/**
 * A browser opens six connections to a host, and DSH holds one in each tab. Beyond this many tabs a held request
 * could take the last one, and DSH itself would stall. A tab that is still loading cannot be counted, so one is spare.
 */
const MOST_TABS_FOR_HOLDING = 3

/**
 * Without a held request, a tab asks often for this long after a click, a key or a change of a session, and seldom
 * otherwise.
 */
const ACTIVE_FOR_MS = 5000
const ACTIVE_PAUSE_MS = 500
const IDLE_PAUSE_MS = 21_000
const ACTIVITY_EVENTS = ['click', 'keydown']

export interface FeedState extends Update {
  /** While `offline`, the sections are the last that were known. */
  readonly link: 'loading' | 'online' | 'offline'
}

/**
 * The feed keeps the server's state current by a long poll. One tab polls, and passes the state to the others. A hidden tab polls too, for its title and its notifications.
 */
export class Feed implements Store<FeedState> {
  readonly #cell = new Cell<FeedState>({ link: 'loading', digests: {}, sections: {} })
  readonly #tabs = new Tabs<FeedState>()
  #run = new AbortController()
  #activeAt = -Infinity

  constructor(private readonly page: Page) {}

  readonly get = this.#cell.get
  readonly subscribe = this.#cell.subscribe

  start(): Dispose {
    const stopped = new AbortController()
    const noteActivity = (): void => void (this.#activeAt = performance.now())
    for (const type of ACTIVITY_EVENTS)
      document.addEventListener(type, noteActivity, { capture: true, signal: stopped.signal })
    document.addEventListener('visibilitychange', () => document.hidden || this.restart(), { signal: stopped.signal })
    // A tab that the browser freezes must not keep the others waiting for its turn to poll.
    document.addEventListener('freeze', () => this.#run.abort(), { signal: stopped.signal })
    document.addEventListener('resume', this.restart, { signal: stopped.signal })
    const subscriptions = [
      this.#tabs.join(state => this.#take(state), this.restart),
      this.page.sessions.subscribe(noteActivity),
      this.page.language.subscribe(this.restart),
      this.page.onReconnect(() => this.get().link === 'offline' && this.restart()),
    ]
    this.restart()
    return () => {
      stopped.abort()
      this.#run.abort()
      for (const dispose of subscriptions) dispose()
    }
  }

  readonly restart = (): void => {
    this.#run.abort()
    const { signal } = (this.#run = new AbortController())
    this.#follow(signal).catch((error: unknown) => signal.aborted || console.error(`[${NAMESPACE}]`, error))
  }

  async #follow(signal: AbortSignal): Promise<void> {
    const before = this.get()
    const first = await this.#ask(false, signal)
    // The state that the polling tab sent meanwhile may be newer than this answer.
    if (this.get() === before) this.#take(first)
    if ((await this.#tabs.count()) > MOST_TABS_FOR_HOLDING) return this.#poll(false, signal)
    await this.#tabs.alone(() => this.#poll(true, signal), signal)
  }

  async #poll(hold: boolean, signal: AbortSignal): Promise<void> {
    for (let retryMs = FIRST_RETRY_MS; ;) {
      const { link } = this.get()
      if (link === 'offline') await pause(retryMs, signal)
      else if (!hold) await this.#waitForNextPoll(signal)
      retryMs = link === 'offline' ? Math.min(retryMs * 2, LAST_RETRY_MS) : FIRST_RETRY_MS
      // The first request after a failure is not held, so that the page learns at once that DSH is back.
      this.#take(await this.#ask(hold && link === 'online', signal))
      if (hold) this.#tabs.tell(this.get())
    }
  }

  async #waitForNextPoll(signal: AbortSignal): Promise<void> {
    const end = performance.now() + IDLE_PAUSE_MS
    const isActive = (): boolean => !document.hidden && performance.now() <= this.#activeAt + ACTIVE_FOR_MS
    do await pause(ACTIVE_PAUSE_MS, signal)
    while (!signal.aborted && performance.now() < end && !isActive())
  }

  /** The promise rejects only when `signal` aborts. */
  async #ask(hold: boolean, signal: AbortSignal): Promise<FeedState> {
    const { digests: known, sections: had } = this.get()
    // The server speaks the language of the page that the person is looking at.
    const language = document.hidden ? undefined : this.page.language.get()
    const update = await call(this.page, 'watch', { known, hold, language }, signal).catch(() => undefined)
    signal.throwIfAborted()
    if (!update) return { ...this.get(), link: 'offline' }
    return { link: 'online', digests: update.digests, sections: { ...had, ...update.sections } }
  }

  /** A section that has not changed keeps its identity, so that nothing is drawn again for it. */
  #take({ link, digests, sections }: FeedState): void {
    const old = this.get()
    const entries = (Object.keys(digests) as (keyof Sections)[]).map(name => [
      name,
      (digests[name] === old.digests[name] ? old.sections : sections)[name],
    ])
    this.#cell.set({ link, digests, sections: Object.fromEntries(entries) as Partial<Sections> })
  }
}

function pause(ms: number, signal: AbortSignal): Promise<unknown> {
  return new Promise(resolve => {
    const stop = (): void => resolve(clearTimeout(timer))
    const timer = setTimeout(() => resolve(signal.removeEventListener('abort', stop)), ms)
    signal.addEventListener('abort', stop, { once: true })
  })
}
