import { setTimeout as sleep } from 'node:timers/promises'
import type { Task } from '../ledger/task.ts'
import { type CheckRun, isOpen } from '../ledger/task.ts'
import { currentMask, type Mask } from '../util/mask.ts'
import { RETRY_MS } from '../util/reconciler.ts'
import { advance } from './advance.ts'
import { runCheck } from './check.ts'
import { refusalOfUnseenWork } from './elsewhere.ts'
import { commitWork } from './git/commit.ts'
import { ownerOf } from './git/owner.ts'
import { TaskTree } from './git/worktree.ts'
import { isVerified } from './lifecycle.ts'
import { turnsNow } from './logs.ts'
import type { Effect } from './observations.ts'
import type { TaskParts } from './parts.ts'
import { allCallsOf } from './report.ts'

type Parts = Pick<
  TaskParts,
  'host' | 'problems' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'ownership' | 'tasks'
>

type Request = Extract<Effect, { kind: 'verify' }>

/**
 * Commits a task's worktree and runs its check, once its worker has finished. That can take minutes, so it runs beside
 * the tracker, and its result is one more observation. A crash only repeats it.
 */
export class Verifier {
  readonly #running = new Map<string, AbortController>()

  constructor(private readonly parts: Parts) {
    const { host, ledger } = parts
    host.onStop(() => this.#running.forEach(run => run.abort()))
    ledger.onChange(() => this.#running.forEach((run, id) => this.#openTask(id) ?? run.abort()))
  }

  /** Does nothing where that verification is already running or done. */
  start(id: string, request: Request): void {
    const { activity, problems } = this.parts
    const task = this.#openTask(id)
    if (!task || isVerified(task, request.turn) || this.#running.has(id)) return
    const run = new AbortController()
    this.#running.set(id, run)
    void this.#verify(task, request, run.signal)
      .catch((error: unknown) => {
        problems.failed("Checking a task's work", error)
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

  async #verify(task: Task, { turn, maySendBack }: Request, signal: AbortSignal): Promise<void> {
    const { host, ledger } = this.parts
    const mask = await currentMask(host)
    await host.live(turn.session)?.flush()
    const owner = ownerOf(ledger.data, task)
    const problem = owner && (await commitWork(this.parts, new TaskTree(host, owner.id, owner.worktree), task))
    const run = task.check && !problem ? await this.#check(task, task.check.command, mask, signal) : undefined
    if (!signal.aborted)
      await advance(this.parts, task.id, () => ({ kind: 'verified', turn, problem, run, maySendBack }))
  }

  async #check(task: Task, command: string, mask: Mask, signal: AbortSignal): Promise<CheckRun> {
    const turns = await turnsNow(this.parts, task)
    const worker = turns.at(-1)?.facts
    if (!worker) throw new Error(`The log of the worker of ${task.id} cannot be read.`)
    const root = worker.header.cwd ?? '/'
    const refusal = await refusalOfUnseenWork(this.parts.host, await allCallsOf(this.parts, turns), root, mask)
    return refusal ?? runCheck(this.parts, command, worker, root, signal)
  }
}
