import { isShutdown, messageOf } from './errors.ts'

const RECENT_KEPT = 5

/**
 * This class collects the plugin's own faults. DSH's logger prints nothing, and an unhandled rejection exits DSH, so
 * every listener and detached promise reports here.
 */
export class Problems {
  /** The page shows these latest problems. */
  recent: readonly string[] = []
  /** DSH is taking its services away, so work that is still under way has to fail, and is not reported. */
  stopping = false
  readonly #listeners: (() => void)[] = []
  #last = ''

  onChange(listener: () => void): void {
    this.#listeners.push(listener)
  }

  report(problem: string): void {
    this.print(problem)
    if (!this.recent.includes(problem)) this.#keep([...this.recent, problem].slice(-RECENT_KEPT))
  }

  clear(): void {
    this.#keep([])
  }

  /** Prints a problem without listing it. Use this for a lasting problem that the page shows by other means. */
  print(problem: string): void {
    // A repeat is not printed, because a step that is retried fails in the same words each time.
    if (problem !== this.#last) process.stderr.write(`[coordination-suite] ${problem}\n`)
    this.#last = problem
  }

  failed(what: string, error: unknown): void {
    if (!this.stopping && !isShutdown(error)) this.report(`${what} failed: ${messageOf(error)}`)
  }

  attempt<T>(what: string, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      this.failed(what, error)
      return undefined
    }
  }

  async attemptAsync<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work()
    } catch (error) {
      this.failed(what, error)
      return undefined
    }
  }

  detach(what: string, work: Promise<unknown>): void {
    work.catch((error: unknown) => this.failed(what, error))
  }

  #keep(recent: readonly string[]): void {
    this.recent = recent
    for (const listener of this.#listeners) listener()
  }
}
