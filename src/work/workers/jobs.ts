import type { Using } from '../parts.ts'

/** Runs steps that can take minutes, such as a set-up or a check, and stops each as soon as its result could not be used. */
export class Jobs {
  readonly #running = new Map<string, { readonly stop: AbortController; readonly isWanted: () => boolean }>()

  constructor({ host, ledger }: Using<'host' | 'ledger'>) {
    host.onStop(() => this.#running.forEach(({ stop }) => stop.abort()))
    ledger.onChange(() => this.#running.forEach(({ stop, isWanted }) => isWanted() || stop.abort()))
  }

  has(id: string): boolean {
    return this.#running.has(id)
  }

  /** Says whether the job ran to its end. One that was stopped throws nothing. */
  async run(id: string, isWanted: () => boolean, job: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    const stop = new AbortController()
    this.#running.set(id, { stop, isWanted })
    try {
      await job(stop.signal)
      return true
    } catch (error) {
      if (!stop.signal.aborted) throw error
      return false
    } finally {
      this.#running.delete(id)
    }
  }
}
