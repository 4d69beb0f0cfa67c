import { type Plan, tipOf } from '../../ledger/plan.ts'
import { awaitsOldFailure, checkDue, isOpen, type Task } from '../../ledger/task.ts'
import { Reconciler } from '../../util/reconciler.ts'
import { placeOf } from '../model/places.ts'
import { awaitsLanding, tasksOf } from '../model/standing.ts'
import type { WorkParts } from '../parts.ts'
import { tryAgain } from '../workers/hindrance.ts'
import { Jobs } from '../workers/jobs.ts'
import { passesOn } from './on-base.ts'

/** A worker has thought for this long before its base is tried. By then the pool has made the spare for checks. */
const HEAD_START_MS = 6000

/** A run of the task's check on `commit` is due. Runs with one `key` would have one result. */
interface Run {
  readonly task: Task
  readonly commit: string
  readonly key: string
}

/**
 * Runs checks on commits that have no task's work, and wakes nobody. While a worker thinks, that is its base, so that
 * the result is there once its own check has run. While a task waits for an old failure, it is each new commit of its
 * plan's branch, so that the task goes on once another has mended the check.
 */
export class BaseWatch {
  readonly #reconciler: Reconciler
  readonly #jobs: Jobs
  /** The keys of the runs that were made, by the id of their plan. After a restart the plan's own record answers. */
  readonly #made = new Map<string, Set<string>>()

  /** The tasks that a restart finds running get a head start too. */
  readonly #startedAt: number

  constructor(private readonly parts: WorkParts) {
    this.#reconciler = new Reconciler('Running a check on its base', parts, id => this.#step(id))
    this.#startedAt = parts.host.clock.now()
    this.#jobs = new Jobs(parts)
  }

  start(): void {
    const { ledger } = this.parts
    const lookAtAll = (): void => {
      const checked = ledger.data.tasks.filter(task => task.check && isOpen(task))
      const ids = new Set(checked.flatMap(task => placeOf(ledger.data, task)?.plan.id ?? []))
      for (const id of this.#made.keys()) if (!ids.has(id)) this.#made.delete(id)
      for (const id of ids) this.#reconciler.poke(id)
    }
    ledger.onChange(lookAtAll)
    lookAtAll()
  }

  async #step(id: string): Promise<void> {
    const plan = this.parts.plans.find(id)
    if (!plan) return
    const made = this.#made.get(id) ?? new Set()
    this.#made.set(id, made)
    const tasks = tasksOf(this.parts.ledger.data, plan)
    // A crash, or a check that was running, can have kept the decision from a task.
    if (plan.landsAnyway) await tryAgain(this.parts, tasks.filter(awaitsOldFailure))
    const isDue = ({ key }: Run): boolean => !made.has(key)
    const forWaiting = tasks.flatMap(task => this.#onTip(plan, task)).find(isDue)
    const early = tasks.flatMap(task => this.#onOwnBase(plan, task)).find(isDue)
    const run = forWaiting ?? (early && this.#isIdle(plan, early.task) ? early : undefined)
    if (!run) return early && this.#reconciler.pokeIn(id, HEAD_START_MS / 6)
    made.add(run.key)
    if ((await this.#passes(plan, run)) && forWaiting) {
      const task = this.parts.tasks.find(run.task.id)
      if (task && awaitsOldFailure(task)) await tryAgain(this.parts, [task])
    }
    this.#reconciler.poke(id)
  }

  #onTip(plan: Plan, task: Task): Run[] {
    const { data } = this.parts.ledger
    const commit = tipOf(plan)
    const hasMoved = !plan.isLone && placeOf(data, task)?.work.checkout?.base !== commit
    const isDue = awaitsOldFailure(task) && hasMoved && !awaitsLanding(data, task)
    return isDue ? [{ task, commit, key: JSON.stringify([task.id, commit, checkDue(task)]) }] : []
  }

  /** A set-up that needs a teardown makes something outside its checkout, so it does not run on a guess. */
  #onOwnBase({ setup, teardown }: Plan, task: Task): Run[] {
    const commit = placeOf(this.parts.ledger.data, task)?.work.checkout?.base
    const isDue = commit && task.check && task.state.kind === 'running' && !task.hindrance && !teardown
    return isDue ? [{ task, commit, key: JSON.stringify([commit, checkDue(task), setup?.command]) }] : []
  }

  #isChecking(task: Task): boolean {
    return this.parts.tasks.phasesOf(task).at(-1)?.[1] === 'checking'
  }

  /** An early run takes the machine from no worker's start, set-up or check. */
  #isIdle(plan: Plan, task: Task): boolean {
    const { host, ledger, tasks } = this.parts
    const needsMachine = (each: Task): boolean =>
      each.state.kind === 'starting' ||
      this.#isChecking(each) ||
      placeOf(ledger.data, each)?.work.checkout?.awaitsSetup === true
    const [since = 0] = tasks.phasesOf(task).at(-1) ?? []
    const open = tasksOf(ledger.data, plan).filter(each => isOpen(each) && !each.hindrance)
    return host.clock.now() >= Math.max(since, this.#startedAt) + HEAD_START_MS && !open.some(needsMachine)
  }

  /** The only task of a plan shares the run with nobody, so the run gives way to that task's own check. */
  async #passes(plan: Plan, { task, commit }: Run): Promise<boolean> {
    const { parts } = this
    const isWanted = (): boolean => {
      const all = tasksOf(parts.ledger.data, plan)
      const users = all.filter(each => isOpen(each) && checkDue(each) === checkDue(task))
      return users.some(each => !(plan.isLone || all.length === 1) || !this.#isChecking(each))
    }
    let passed = false
    const job = async (signal: AbortSignal): Promise<void> => {
      const repository = await parts.worktrees.repositoryOf(plan)
      passed = await passesOn(parts, { repository, signal }, plan, task, commit)
    }
    // Whatever keeps this run from being made also meets the task's own check, which reports it.
    await this.#jobs.run(plan.id, isWanted, job).catch(() => {})
    return passed
  }
}
