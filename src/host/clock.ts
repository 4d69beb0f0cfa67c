/** This file keeps the time, and notices when the machine has slept. */
import type { Dispose, HostClock } from './port.ts'

const BEAT_MS = 5000
/** A process that has not run for this long was asleep. Systems differ in which of their own clocks go on meanwhile. */
const SHORTEST_SLEEP_MS = 30_000
const SLEEPS_KEPT = 1000

export class SystemClock implements HostClock {
  #seenAt = Date.now()
  #sleeps: readonly { readonly from: number; readonly to: number }[] = []

  /** Without this beat, a process that is only idle would count as asleep. */
  start(): Dispose {
    const beat = setInterval(() => this.now(), BEAT_MS).unref()
    return () => clearInterval(beat)
  }

  /** Each reading looks for a sleep, since a rule can run before the first beat after it. */
  now(): number {
    const [from, to] = [this.#seenAt, Date.now()]
    if (to - from > SHORTEST_SLEEP_MS) this.#sleeps = [...this.#sleeps, { from, to }].slice(-SLEEPS_KEPT)
    this.#seenAt = to
    return to
  }

  asleepSince(time: number): number {
    this.now()
    return this.#sleeps.reduce((sum, { from, to }) => sum + Math.max(0, to - Math.max(from, time)), 0)
  }

  after(ms: number, act: () => void): Dispose {
    const start = this.now()
    let slept = 0
    const ring = (): void => {
      const more = this.asleepSince(start) - slept
      const left = start + ms + (slept += more) - this.now()
      if (more > 0 && left > 0) timer = setTimeout(ring, left).unref()
      else act()
    }
    let timer = setTimeout(ring, ms).unref()
    return () => clearTimeout(timer)
  }
}
