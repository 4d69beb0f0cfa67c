import { setTimeout as sleep } from 'node:timers/promises'
import { isOpen, type Task } from '../../ledger/task.ts'
import { RETRY_MS } from '../../util/reconciler.ts'
import type { Using } from '../parts.ts'

/**
 * Runs the steps of a task that can take minutes, such as its set-up and its check, beside the tracker. A task has one
 * such job at a time, which is stopped when the task ends. The tracker then looks again, so a crash only repeats a job.
 */
export class SideJobs {
  readonly #running = new Map<string, AbortController>()

  constructor(private readonly parts: Using<'host' | 'problems' | 'ledger' | 'activity' | 'tasks'>) {
    const { host, ledger } = parts
    host.onStop(() => this.#running.forEach(job => job.abort()))
    ledger.onChange(() => this.#running.forEach((job, id) => this.#openTask(id) ?? job.abort()))
  }

  start(id: string, what: string, work: (task: Task, signal: AbortSignal) => Promise<void>): void {
    const { activity, problems } = this.parts
    const task = this.#openTask(id)
    if (!task || this.#running.has(id)) return
    const job = new AbortController()
    this.#running.set(id, job)
    void work(task, job.signal)
      .catch((error: unknown) => {
        if (job.signal.aborted) return undefined
        problems.failed(what, error)
        return sleep(RETRY_MS, undefined, { ref: false })
      })
      .then(() => {
        this.#running.delete(id)
        activity.touch(task.worker)
      })
  }

  #openTask(id: string): Task | undefined {
    const task = this.parts.tasks.find(id)
    return task && isOpen(task) ? task : undefined
  }
}
