/** Keeps the listeners of several named events, in the order in which they were added. */
export class Listeners<Events> {
  readonly #byName = new Map<keyof Events, readonly { readonly listener: unknown }[]>()

  /** Returns a function that removes the listener again. */
  add<Name extends keyof Events>(name: Name, listener: Events[Name]): () => void {
    const entry = { listener }
    this.#byName.set(name, [...(this.#byName.get(name) ?? []), entry])
    return () => void this.#byName.set(name, this.#byName.get(name)?.filter(each => each !== entry) ?? [])
  }

  /** Returns a copy, so a listener can add or remove listeners while the caller goes through them. */
  of<Name extends keyof Events>(name: Name): Events[Name][] {
    return this.#byName.get(name)?.map(({ listener }) => listener as Events[Name]) ?? []
  }
}
