import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 10

/** DSH has one thread. A long loop asks `isDue` in each round, and then awaits `rest` so that others get their turn. */
export class Pace {
  #since = performance.now()

  get isDue(): boolean {
    return performance.now() - this.#since > SLICE_MS
  }

  async rest(): Promise<void> {
    await setImmediate()
    this.#since = performance.now()
  }
}
