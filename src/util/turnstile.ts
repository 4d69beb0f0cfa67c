/** A turnstile runs the work for one key a piece at a time, in the order in which it came. */
export class Turnstile {
  readonly #last = new Map<string, Promise<void>>()

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work)
    const release = (): void => {
      if (this.#last.get(key) === done) this.#last.delete(key)
    }
    const done = result.then(release, release)
    this.#last.set(key, done)
    return result
  }
}
