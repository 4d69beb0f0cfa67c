import { messageOf } from './errors.ts'

/**
 * Where the plugin's own faults go. The host's logger prints nothing, and an unhandled rejection
 * exits the host, so every listener and detached promise ends here.
 */
export class Problems {
  #last = ''

  report(problem: string): void {
    // A step that is retried fails in the same words each time.
    if (problem !== this.#last) process.stderr.write(`[coordination-suite] ${problem}\n`)
    this.#last = problem
  }

  failed(what: string, error: unknown): void {
    this.report(`${what} failed: ${messageOf(error)}`)
  }

  attempt<T>(what: string, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      this.failed(what, error)
      return undefined
    }
  }

  detach(what: string, work: Promise<unknown>): void {
    work.catch((error: unknown) => this.failed(what, error))
  }
}
