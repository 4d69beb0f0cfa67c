import type { Dispose, Store } from './port.ts'

/** A cell is a store that holds one value. */
export class Cell<Value> implements Store<Value> {
  readonly #listeners = new Set<() => void>()

  constructor(private value: Value) {}

  readonly get = (): Value => this.value

  readonly subscribe = (listener: () => void): Dispose => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  set(value: Value): void {
    if (value === this.value) return
    this.value = value
    for (const listener of this.#listeners) listener()
  }
}
