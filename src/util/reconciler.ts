import type { Problems } from './problems.ts'
import { Turnstile } from './turnstile.ts'

export const RETRY_MS = 5000

/**
 * A reconciler runs a step that brings one key's state up to date. Steps of a key never overlap, pokes that arrive
 * together run once, and a step that fails is tried again. A poke acts from `setImmediate`, because DSH refuses most
 * calls from inside its own listeners.
 */
export class Reconciler {
  readonly #turnstile = new Turnstile()
  readonly #poked = new Set<string>()
  readonly #timers = new Map<string, NodeJS.Timeout>()
  #stopped = false

  constructor(
    private readonly what: string,
    private readonly parts: { readonly problems: Problems; readonly host: { onStop(stop: () => void): unknown } },
    private readonly step: (key: string) => Promise<void>,
  ) {
    parts.host.onStop(() => this.stop())
  }

  poke(key: string): void {
    if (this.#poked.has(key)) return
    this.#poked.add(key)
    setImmediate(() => {
      void this.exclusive(key, async () => {
        this.#poked.delete(key)
        await this.#attempt(key)
      })
    })
  }

  pokeIn(key: string, ms: number): void {
    clearTimeout(this.#timers.get(key))
    const fire = (): void => {
      this.#timers.delete(key)
      this.poke(key)
    }
    this.#timers.set(key, setTimeout(fire, ms).unref())
  }

  /** Says whether a `pokeIn` is still to come. */
  isDue(key: string): boolean {
    return this.#timers.has(key)
  }

  /** Runs the step as soon as the key is free. The promise never rejects. */
  run(key: string): Promise<void> {
    return this.exclusive(key, () => this.#attempt(key))
  }

  /** Runs other work on a key between two steps. */
  exclusive<T>(key: string, work: () => Promise<T>): Promise<T> {
    return this.#turnstile.run(key, work)
  }

  stop(): void {
    this.#stopped = true
    for (const timer of this.#timers.values()) clearTimeout(timer)
  }

  async #attempt(key: string): Promise<void> {
    if (this.#stopped) return
    try {
      await this.step(key)
    } catch (error) {
      if (this.#stopped) return
      this.parts.problems.failed(this.what, error)
      this.pokeIn(key, RETRY_MS)
    }
  }
}
