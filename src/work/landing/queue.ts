import { isDeepStrictEqual } from 'node:util'
import { type Plan, tipOf } from '../../ledger/plan.ts'
import { finishOf, reasonOfTask } from '../../ledger/task.ts'
import { newMailId } from '../../protocol/mail-ids.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { currentMask } from '../../util/mask.ts'
import { Reconciler } from '../../util/reconciler.ts'
import { refusalFor } from '../../wording/say.ts'
import type { Owner } from '../model/owner.ts'
import type { UnsentMail } from '../reports/letters.ts'
import { landBatch } from './batch.ts'
import { removeBranch, setLanded, updateBranch } from './branch.ts'
import { endPlan } from './ending.ts'
import type { PlanParts } from './parts.ts'
import { planNotice } from '../reports/plan-report.ts'
import { isAbandoned, isSettled, nextBatch, stillLanded, tasksOf } from '../model/standing.ts'

/** Tasks that end close together share one check. So a batch waits this long for the next, and at most the longer time. */
const LINGER_MS = 600
const LONGEST_LINGER_MS = 2000

const STUCK_RETRY_MS = 15_000

/**
 * The merge queue lands the finished tasks of each plan, and ends the plan. It remembers nothing that the ledger does
 * not, so the same step serves a change and the first look after a crash.
 */
export class MergeQueue {
  readonly #reconciler: Reconciler
  /** A plan's running check is stopped as soon as its result could not be used. */
  readonly #running = new Map<string, { readonly stop: AbortController; readonly isWanted: () => boolean }>()
  readonly #retryAt = new Map<string, number>()

  constructor(private readonly parts: PlanParts) {
    this.#reconciler = new Reconciler("Landing a plan's tasks", parts.problems, id => this.#attempt(id, false))
  }

  start(): void {
    const { host, ledger, plans } = this.parts
    const lookAtAll = (): void => {
      for (const { stop, isWanted } of this.#running.values()) if (!isWanted()) stop.abort()
      for (const { id, merged, branchAt } of plans.all) if (!merged || branchAt) this.#reconciler.poke(id)
    }
    ledger.onChange(lookAtAll)
    host.onStop(() => {
      this.#reconciler.stop()
      for (const { stop } of this.#running.values()) stop.abort()
    })
    lookAtAll()
  }

  /**
   * Runs `work` while the queue leaves the plan alone. `work` is given a function that does all that the queue would
   * do now, and that sends no report, since the caller is about to tell the result.
   */
  exclusive<T>(id: string, work: (catchUp: () => Promise<void>) => Promise<T>): Promise<T> {
    return this.#reconciler.exclusive(id, () => work(() => this.#attempt(id, true)))
  }

  async #attempt(id: string, isAwaited: boolean): Promise<void> {
    const { host, plans } = this.parts
    if (!isAwaited && host.clock.now() < (this.#retryAt.get(id) ?? 0)) return
    try {
      while (await this.#step(id, isAwaited));
      this.#retryAt.delete(id)
      if (plans.find(id)?.stuck) await plans.change(id, { stuck: undefined })
    } catch (error) {
      this.#retryAt.set(id, host.clock.now() + STUCK_RETRY_MS)
      this.#reconciler.pokeIn(id, STUCK_RETRY_MS + 10)
      const stuck = { code: 'plan-stuck', params: { cause: causeOf(error, await currentMask(host)) } } as const
      const plan = plans.get(id)
      if (isDeepStrictEqual(plan.stuck, stuck)) return
      await this.#tell(
        id,
        { stuck },
        plan.stuck || isAwaited ? undefined : planNotice(this.parts, plan, 'blocked', stuck),
      )
    }
  }

  /** Does one thing, and says whether there may be more. The branch comes first, so that it is never two moves behind. */
  async #step(id: string, isAwaited: boolean): Promise<boolean> {
    const { parts } = this
    const { data } = parts.ledger
    const plan = parts.plans.find(id)
    if (!plan || plan.merging) return false
    if (plan.merged || isAbandoned(data, plan)) {
      if (plan.branchAt) await removeBranch(parts, plan)
      return false
    }
    const landed = stillLanded(data, plan)
    const batch = nextBatch(data, plan)
    const spent = tasksOf(data, plan)
      .map(reasonOfTask)
      .find(why => why?.code === 'budget-spent' && why.params.of === id && why.params.budget === plan.budget)

    if (plan.branchAt !== tipOf(plan)) await updateBranch(parts, plan)
    else if (landed !== plan.landed) await setLanded(parts, id, { landed })
    else if (plan.ended && !isSettled(data, plan)) await parts.plans.change(id, { ended: undefined })
    else if (spent && plan.toldOfBudget !== plan.budget)
      await this.#tell(id, { toldOfBudget: plan.budget }, planNotice(parts, plan, 'paused', spent))
    else if (batch.length > 0) return this.#land(plan, batch, isAwaited)
    else if (plan.ended || !isSettled(data, plan)) return false
    else
      await this.#whileWanted(
        id,
        () => isSettled(parts.ledger.data, plan),
        signal => endPlan(parts, plan, signal, isAwaited),
      )
    return true
  }

  async #land(plan: Plan, batch: readonly Owner[], isAwaited: boolean): Promise<boolean> {
    const { host, ledger } = this.parts
    const times = batch.map(task => finishOf(task)?.at ?? 0)
    const due = Math.min(Math.max(...times) + LINGER_MS, Math.min(...times) + LONGEST_LINGER_MS)
    const mayGrow = tasksOf(ledger.data, plan).some(({ state }) => state.kind === 'running')
    if (!isAwaited && mayGrow && due > host.clock.now()) {
      this.#reconciler.pokeIn(plan.id, due - host.clock.now())
      return false
    }
    const isWanted = (): boolean =>
      tasksOf(ledger.data, plan).some(
        ({ id, state }) => state.kind === 'ended' && state.status === 'completed' && batch.some(task => task.id === id),
      )
    await this.#whileWanted(plan.id, isWanted, signal => landBatch(this.parts, plan, batch, signal))
    return true
  }

  async #whileWanted(id: string, isWanted: () => boolean, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const stop = new AbortController()
    this.#running.set(id, { stop, isWanted })
    try {
      await work(stop.signal)
    } catch (error) {
      if (!stop.signal.aborted) throw error
      if (isWanted()) throw refusalFor({ code: 'shutting-down' })
    } finally {
      this.#running.delete(id)
    }
  }

  #tell(id: string, change: Partial<Plan>, notice: UnsentMail | undefined): Promise<void> {
    const { host, ledger, plans, post } = this.parts
    return ledger.update(write => {
      plans.changeIn(write, id, change)
      if (notice) post.add(write, { ...notice, id: newMailId('notice'), at: host.clock.now() })
    })
  }
}
