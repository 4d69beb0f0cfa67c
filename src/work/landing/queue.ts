import { isDeepStrictEqual } from 'node:util'
import type { Plan, Work } from '../../ledger/plan.ts'
import { finishOf, isCompleted, type Task } from '../../ledger/task.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { Reconciler } from '../../util/reconciler.ts'
import { refusalFor } from '../../wording/say.ts'
import { reviewersOf } from '../model/reviewing.ts'
import { beginReading, endReading } from '../review/readings.ts'
import { cancelAll } from '../workers/cancel.ts'
import { beingProved, dueIn, tasksOf, unreportedOf } from '../model/standing.ts'
import type { WorkParts } from '../parts.ts'
import type { UnsentMail } from '../../mail/post.ts'
import { planNotice } from '../reports/plan-report.ts'
import { landBatch } from './batch.ts'
import { removeBranch, updateBranch } from './branch.ts'
import { fallBack } from './fall-back.ts'
import { finishPlan } from './finish.ts'
import { Prover } from './prover.ts'
import { Jobs } from '../workers/jobs.ts'

/** Tasks that end close together share one check. So a batch waits this long for the next, and at most the longer time. */
const LINGER_MS = 600
const LONGEST_LINGER_MS = 2000

/** A batch that holds up no task waits this long for those that are being checked. */
const LINGER_FOR_CHECKS_MS = 6000

const STUCK_RETRY_MS = 15_000

/**
 * The merge queue lands the finished tasks of each plan, and ends the plan. It remembers nothing that the ledger does
 * not, so the same step serves a change and the first look after a crash.
 */
export class MergeQueue {
  readonly #reconciler: Reconciler
  readonly #jobs: Jobs
  readonly #prover: Prover
  readonly #retryAt = new Map<string, number>()

  constructor(private readonly parts: WorkParts) {
    this.#reconciler = new Reconciler("Landing a plan's tasks", parts, id => this.#attempt(id, false))
    this.#jobs = new Jobs(parts)
    this.#prover = new Prover(parts)
  }

  start(): void {
    const { ledger } = this.parts
    const lookAtAll = (): void => {
      for (const plan of ledger.data.plans) if (plan.stuck || dueIn(ledger.data, plan)) this.#reconciler.poke(plan.id)
    }
    this.#prover.start()
    ledger.onChange(lookAtAll)
    lookAtAll()
  }

  /**
   * Runs `work` while the queue leaves the plan alone. `work` is given a function that does all that the queue would
   * do now, and that sends no report, since the caller is about to tell the result.
   */
  exclusive<T>(id: string, work: (catchUp: () => Promise<void>) => Promise<T>): Promise<T> {
    return this.#reconciler.exclusive(id, () => work(() => this.#attempt(id, true)))
  }

  /** A plan that is stuck is tried again now. If it is still stuck, its Leader is told again. */
  async tryAgain(id: string): Promise<void> {
    if (!this.parts.plans.find(id)?.stuck) return
    this.#retryAt.delete(id)
    await this.#tell(id, { stuck: undefined }, undefined)
  }

  async #attempt(id: string, isAwaited: boolean): Promise<void> {
    const { host, plans } = this.parts
    if (!isAwaited && host.clock.now() < (this.#retryAt.get(id) ?? 0)) return
    try {
      while (await this.#step(id, isAwaited));
      this.#retryAt.delete(id)
      if (plans.find(id)?.stuck) await this.#tell(id, { stuck: undefined }, undefined)
    } catch (error) {
      const stuck = { code: 'plan-stuck', params: { cause: await causeOf(error, host) } } as const
      // A check can take minutes, so one that cannot run is tried again only when somebody asks for that.
      const waitsForPerson = stuck.params.cause.code === 'cannot-run'
      this.#retryAt.set(id, waitsForPerson ? Infinity : host.clock.now() + STUCK_RETRY_MS)
      if (!waitsForPerson) this.#reconciler.pokeIn(id, STUCK_RETRY_MS + 10)
      const plan = plans.get(id)
      if (isDeepStrictEqual(plan.stuck, stuck)) return
      const notice = plan.stuck || isAwaited ? undefined : planNotice(this.parts, plan, 'blocked', stuck)
      await this.#tell(id, { stuck }, notice)
    }
  }

  /** Does one thing, and says whether there may be more. */
  async #step(id: string, isAwaited: boolean): Promise<boolean> {
    const { parts } = this
    const { ledger, plans } = parts
    const plan = plans.find(id)
    const due = plan && dueIn(ledger.data, plan)
    if (!due) return plan !== undefined && isAwaited && this.#prover.settle(plan)
    if (due.kind === 'land') return this.#land(plan, due.batch, isAwaited)
    if (due.kind === 'move-branch') await updateBranch(plans, await parts.worktrees.repositoryOf(plan), plan)
    if (due.kind === 'remove-branch') await removeBranch(parts, plan)
    if (due.kind === 'tell-of-budget')
      await this.#tell(id, { toldOfBudget: due.why.params.budget }, planNotice(parts, plan, 'paused', due.why))
    if (due.kind === 'fall-back') {
      const isWanted = (): boolean => parts.tasks.find(due.task.id)?.fallback !== undefined
      await this.#whileWanted(id, isWanted, signal => fallBack(parts, due.task, signal))
    }
    if (due.kind === 'begin-reading') await beginReading(parts, plan)
    if (due.kind === 'end-reading') await endReading(parts, plan)
    if (due.kind === 'stop-reviewer') await cancelAll(parts, reviewersOf(ledger.data, plan))
    if (due.kind === 'report')
      for (const task of unreportedOf(ledger.data, plan)) await parts.advance(task.id, () => ({ kind: 'reviewed' }))
    if (due.kind === 'finish') {
      const isWanted = (): boolean => dueIn(ledger.data, plans.get(id))?.kind === 'finish'
      await this.#whileWanted(id, isWanted, signal => finishPlan(parts, plan, signal, isAwaited))
    }
    return true
  }

  async #land(plan: Plan, batch: readonly Work[], isAwaited: boolean): Promise<boolean> {
    const { host, ledger } = this.parts
    const tasks = (): Task[] => tasksOf(ledger.data, plan).filter(task => batch.some(({ id }) => id === task.work))
    const provedAt = ({ work }: Task): number => batch.find(({ id }) => id === work)?.proof?.at ?? 0
    const times = tasks().map(task => Math.max(finishOf(task)?.at ?? 0, provedAt(task)))
    const [all, first] = [tasksOf(ledger.data, plan), Math.min(...times)]
    const proving = beingProved(ledger.data, plan).filter(task => !tasks().includes(task))
    const running = [...all.filter(({ state }) => state.kind === 'running'), ...proving]
    const isPatient =
      running.some(task => proving.includes(task) || this.parts.tasks.phasesOf(task).at(-1)?.[1] === 'checking') &&
      !all.some(({ after }) => batch.some(({ id }) => after.includes(id)))
    const latest = first + LONGEST_LINGER_MS
    const due = isPatient ? first + LINGER_FOR_CHECKS_MS : Math.min(Math.max(...times) + LINGER_MS, latest)
    if (!isAwaited && running.length > 0 && due > host.clock.now()) {
      this.#reconciler.pokeIn(plan.id, due - host.clock.now())
      return false
    }
    const isWanted = (): boolean => tasks().some(isCompleted)
    await this.#whileWanted(plan.id, isWanted, signal => landBatch(this.parts, plan, batch, signal))
    return true
  }

  async #whileWanted(id: string, isWanted: () => boolean, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (!(await this.#jobs.run(id, isWanted, work)) && isWanted()) throw refusalFor({ code: 'shutting-down' })
  }

  #tell(id: string, note: Pick<Plan, 'stuck' | 'toldOfBudget'>, notice: UnsentMail | undefined): Promise<void> {
    const { ledger, plans, post } = this.parts
    return ledger.update(write => {
      plans.tellIn(write, id, { kind: 'noted', note })
      if (notice) post.send(write, 'notice', notice)
    })
  }
}
