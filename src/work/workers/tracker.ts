import { setTimeout as sleep } from 'node:timers/promises'
import { isOpen, isUnderWay, orderOf, type Task } from '../../ledger/task.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { Reconciler, RETRY_MS } from '../../util/reconciler.ts'
import { allFinished } from '../../util/wait.ts'
import { placeOf, roundsOf } from '../model/places.ts'
import { admit } from './admission.ts'
import { gather, observeWorker } from './observe-worker.ts'
import { hinder, liesWithMachine } from './hindrance.ts'
import { Jobs } from './jobs.ts'
import { startTask } from './start.ts'
import { stopWork } from './stop-work.ts'
import { hasWorked } from './worktrees.ts'
import type { WorkParts } from '../parts.ts'
import type { Effect } from '../model/observations.ts'

/** Saves and judges the work of a task whose worker has finished. */
export type Verify = (task: Task, request: Extract<Effect, { kind: 'verify' }>, signal: AbortSignal) => Promise<void>

/** In these states, a change to another task of the same Leader can be what a task waits for. */
const AWAITS_OTHERS: readonly string[] = ['pending', 'suspended', 'paused']

/**
 * Looks at the open tasks of a worker whenever something may have changed for them. It remembers nothing that the
 * ledger and the logs do not, so the same step serves a live event and the first look after a crash.
 */
export class Tracker {
  readonly #reconciler: Reconciler
  readonly #jobs: Jobs

  constructor(
    private readonly parts: Omit<WorkParts, 'tracker'>,
    private readonly verify: Verify,
  ) {
    this.#reconciler = new Reconciler('Following a task', parts, worker => this.#step(worker))
    this.#jobs = new Jobs(parts)
  }

  start(): void {
    const { host, activity, tasks } = this.parts
    activity.onChange(line => {
      for (const task of tasks.all) {
        const concerned = task.worker === line || (task.leader === line && AWAITS_OTHERS.includes(task.state.kind))
        if (concerned && isOpen(task)) this.#reconciler.poke(task.worker)
      }
    })
    const lookAtAll = (): void => {
      for (const { state, worker } of tasks.all) if (state.kind !== 'ended') this.#reconciler.poke(worker)
    }
    host.on('reminders', lookAtAll)
    this.parts.onSettings(lookAtAll)
    lookAtAll()
  }

  /** Brings a worker's tasks up to date, then runs `work` while the tracker leaves them alone. */
  async withWorker<T>(worker: string, work: () => Promise<T>): Promise<T> {
    await this.refresh(worker)
    try {
      return await this.#reconciler.exclusive(worker, work)
    } finally {
      this.#reconciler.poke(worker)
    }
  }

  refresh(worker: string): Promise<void> {
    return this.#reconciler.run(worker)
  }

  async #step(worker: string): Promise<void> {
    const { tasks } = this.parts
    const own = tasks.all.filter(task => task.worker === worker)
    for (const { id, state } of own) if (state.kind === 'stopping') await stopWork(this.parts, id)
    // The task under way goes first, since its ending frees the worker for the next.
    for (const { id } of [...own.filter(isUnderWay), ...own.filter(({ state }) => state.kind === 'pending')]) {
      const task = tasks.find(id)
      if (task && isOpen(task)) await (orderOf(task) ? this.#begin(task) : this.#follow(task))
    }
  }

  async #begin({ id, leader: line }: Task): Promise<void> {
    const { lines, reader, tasks, worktrees } = this.parts
    const leader = await reader.read(lines.current(line))
    if (!leader) return void (await this.parts.advance(id, () => ({ kind: 'leader-gone' })))
    await admit(this.parts, id, leader)
    const task = tasks.find(id)
    const work = task?.state.kind === 'starting' && task.work
    if (!work) return this.#failOnError(id, () => startTask(this.parts, id, leader))
    if (task.hindrance) return
    this.#beside(id, 'Making a checkout', async (starting, signal) => {
      const isNew = !roundsOf(this.parts.ledger.data, this.parts.plans.place(work).work).some(hasWorked)
      const start = async (): Promise<void> => {
        const folder = await worktrees.prepare(work, starting, signal)
        // The failure ends the task, which stops its set-up.
        const startWorker = (): Promise<void> => this.#failOnError(id, () => startTask(this.parts, id, leader, folder))
        await allFinished([
          this.#reconciler.exclusive(starting.worker, startWorker),
          this.#setUp(starting, signal, isNew),
        ])
      }
      await this.#failOnError(id, start, signal)
      await worktrees.retire(work)
    })
  }

  #awaitsSetup({ work }: Task): boolean {
    return placeOf(this.parts.ledger.data, { work })?.work.checkout?.awaitsSetup === true
  }

  /** A set-up that is replaced while it runs is stopped, and the next look starts the new one. */
  async #setUp(task: Task, signal: AbortSignal, isNew: boolean): Promise<void> {
    const { host, ledger, worktrees } = this.parts
    if (!task.work || !this.#awaitsSetup(task)) return
    const { work } = task
    const commandNow = (): string | undefined => placeOf(ledger.data, { work })?.plan.setup?.command
    const command = commandNow()
    try {
      const run = (own: AbortSignal): Promise<void> =>
        worktrees.setUp(work, task, AbortSignal.any([signal, own]), isNew)
      await this.#jobs.run(`set-up of ${task.id}`, () => commandNow() === command, run)
    } catch (error) {
      if (!signal.aborted) await hinder(this.parts, task.id, await causeOf(error, host))
    }
  }

  /** A task has one job at a time, which stops when the task ends. The tracker then looks again, so a crash only repeats it. */
  #beside(id: string, what: string, job: (task: Task, signal: AbortSignal) => Promise<void>): void {
    const { tasks, activity, problems } = this.parts
    const task = tasks.find(id)
    const isWanted = (): boolean => tasks.all.some(each => each.id === id && isOpen(each))
    if (!task || !isWanted() || this.#jobs.has(id)) return
    const withPause = (signal: AbortSignal): Promise<void> =>
      job(task, signal).catch((error: unknown) => {
        if (!signal.aborted) problems.failed(what, error)
        return sleep(RETRY_MS, undefined, { ref: false, signal })
      })
    void this.#jobs.run(id, isWanted, withPause).then(() => activity.touch(task.worker))
  }

  async #failOnError(id: string, start: () => Promise<void>, signal?: AbortSignal): Promise<void> {
    try {
      await start()
    } catch (error) {
      const cause = await causeOf(error, this.parts.host)
      if (signal?.aborted) return
      if (signal && liesWithMachine(cause)) await hinder(this.parts, id, cause)
      else await this.parts.advance(id, () => ({ kind: 'worker-not-started', cause }))
    }
  }

  async #follow(task: Task): Promise<void> {
    if (!task.hindrance && this.#awaitsSetup(task))
      this.#beside(task.id, 'Setting a checkout up', (now, signal) => this.#setUp(now, signal, false))
    const gathered = await gather(this.parts, task)
    const step = await this.parts.advance(task.id, current => {
      const seen = observeWorker(this.parts, current, gathered)
      const progress = seen?.kind === 'worker-seen' ? seen.progress : undefined
      if (progress?.status === 'running' && progress.lookAgainMs)
        this.#reconciler.pokeIn(task.worker, progress.lookAgainMs)
      return seen
    })
    for (const effect of step?.effects ?? []) {
      if (effect.kind !== 'verify') continue
      this.#beside(task.id, "Checking a task's work", (now, signal) => this.verify(now, effect, signal))
    }
  }
}
