import { join, relative } from 'node:path'
import { putInstructionsBack } from '../../checks/instructions.ts'
import { keptRefFor } from '../../checkouts/kept.ts'
import { type Lease, Worktree } from '../../checkouts/worktree.ts'
import { Repository } from '../../disk/git/repository.ts'
import { entryAt, spellingOf } from '../../disk/spelling.ts'
import { NO_SANDBOX } from '../../host/port.ts'
import { mergedAs, type Plan, teardownOf, tipOf } from '../../ledger/plan.ts'
import { branchFor, hasStarted, isOpen, orderOf, type Task } from '../../ledger/task.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { isWithin } from '../../util/paths.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { refusalFor } from '../../wording/say.ts'
import { commitTermsOf } from '../model/messages.ts'
import { arrivedAs, isDiscarded, type Place, reviewedBy, roundsOf, targetOf } from '../model/places.ts'
import { awaitsLanding, mayBeAsked, tasksOf } from '../model/standing.ts'
import type { Using } from '../parts.ts'
import { callsIn, runnerFor, sessionsIn } from './occupants.ts'
import { adoptLinked } from './upgrade-linked.ts'

const DAY_MS = 86_400_000

/** What has been kept since before this time is kept no longer. */
export function expiryOf({ host, settings }: Using<'host' | 'settings'>): number {
  return host.clock.now() - settings().keepDays * DAY_MS
}

/** A reviewer's checkout never holds work. It is made anew for each reading, and nothing of it is kept. */
export function hasWorked(task: Task): boolean {
  return hasStarted(task) && !task.reviews
}

/** Ties each work to its checkout. What is done to one checkout is done one thing at a time. */
export class Worktrees {
  readonly #oneAtATime = new Turnstile()

  constructor(private readonly parts: Using<'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'plans' | 'pool'>) {}

  /** Where all of a plan's workers have Full access, its git asks for no sandbox either, also for its reviewer. */
  async repositoryOf(own: Plan): Promise<Repository> {
    const { data } = this.parts.ledger
    const plan = reviewedBy(data, tasksOf(data, own)[0]) ?? own
    const runners = await Promise.all(tasksOf(data, plan).map(task => runnerFor(this.parts, task)))
    const hasFullAccess = runners.length > 0 && runners.every(({ sandbox }) => sandbox === NO_SANDBOX)
    return Repository.at(this.parts.host, plan.repository, hasFullAccess ? NO_SANDBOX : 'workspace-write')
  }

  with<T>(id: string, action: (worktree: Worktree, lease: Lease) => Promise<T>): Promise<T> {
    const { host, plans, pool } = this.parts
    return this.#oneAtATime.run(id, async () => {
      const repository = await this.repositoryOf(plans.place(id).plan)
      const lease = this.#leaseOf(id, repository)
      if (lease.checkout()?.isLinked)
        await plans.tellWork(id, { kind: 'checkout-changed', checkout: await adoptLinked(host, repository, lease) })
      return action(new Worktree(host, pool, repository, lease), lease)
    })
  }

  /** Gives the work as it is once its files are saved. */
  async save(id: string, takeIn?: readonly string[]): Promise<Place> {
    await this.with(id, worktree => worktree.save(takeIn))
    return this.parts.plans.place(id)
  }

  /** Gives a task that is starting a whole checkout, and returns the task's folder in it. */
  prepare(id: string, task: Task, signal: AbortSignal): Promise<string> {
    return this.with(id, async (worktree, { isUsed, target }) => {
      const runner = await runnerFor(this.parts, task, signal)
      const isLeft = task.reviews && (this.parts.plans.place(id).work.checkout?.files ?? 'removed') !== 'removed'
      if (isLeft) await worktree.remove(() => true)
      await (isUsed ? worktree.save() : worktree.create(runner))
      const reading = reviewedBy(this.parts.ledger.data, task)?.reviewer?.reading
      if (reading) await putInstructionsBack(worktree.bay().git, reading.base, tipOf(reading))
      const [{ path: tree }, { repository }] = [worktree.checkout, this.parts.plans.place(id).plan]
      const asked = spellingOf(orderOf(task)?.create?.cwd ?? join(tree, runner.folder)).path
      const folder = isWithin(tree, asked) ? asked : join(tree, relative(repository, asked))
      if (entryAt(folder)?.isDirectory() && isWithin(tree, spellingOf(folder).path)) return folder
      throw refusalFor({ code: 'folder-not-committed', params: { folder: asked, target } })
    })
  }

  /** Runs the set-up that the task's checkout awaits, if it awaits one. `isNew` says that the checkout was just made. */
  setUp(id: string, task: Task, signal: AbortSignal, isNew: boolean): Promise<void> {
    return this.with(id, async (worktree, lease) => {
      try {
        await worktree.setUp(await runnerFor(this.parts, task, signal), isNew)
      } catch (error) {
        if (!task.reviews || signal.aborted) throw error
        // A set-up can need more than the reviewer's sandbox allows. The reviewer can still read.
        await lease.record({ ...worktree.checkout, awaitsSetup: undefined })
      }
    })
  }

  /** Removes a checkout whose work has arrived or is discarded, or that never had a worker. If it stays, the record says why. */
  async retire(id: string): Promise<void> {
    const { host, ledger, plans } = this.parts
    await this.#dropKept(id)
    const isUnused = (): boolean => !roundsOf(ledger.data, plans.place(id).work).some(hasWorked)
    const mayGo = (): boolean =>
      (isUnused() && !roundsOf(ledger.data, plans.place(id).work).some(task => mayBeAsked(ledger.data, task))) ||
      isDiscarded(plans.place(id).work) ||
      arrivedAs(plans.place(id)) !== undefined
    const isThere = (): boolean => (plans.place(id).work.checkout?.files ?? 'removed') !== 'removed'
    if (!isThere() || !mayGo()) return
    const { work } = plans.place(id)
    const isInUse =
      roundsOf(ledger.data, work).some(isOpen) ||
      sessionsIn(host, work).some(session => session.isRunning() || session.background().length > 0)
    try {
      if (!isInUse) await this.with(id, async worktree => isThere() && worktree.remove(mayGo))
      else if (!isUnused()) await plans.tellWork(id, { kind: 'noted', note: { stays: { code: 'kept-in-use' } } })
    } catch (error) {
      await plans.tellWork(id, { kind: 'noted', note: { stays: await causeOf(error, host) } })
    }
  }

  /** Deletes the ref that keeps the commit of a removed checkout, once that is delivered or has expired. */
  #dropKept(id: string): Promise<void> {
    const { plans } = this.parts
    return this.#oneAtATime.run(id, async () => {
      const { plan, work } = plans.place(id)
      const isExpired = work.state.kind === 'discarded' && work.state.at < expiryOf(this.parts)
      if (!work.checkout?.isKept || !(mergedAs(plan) || isExpired)) return
      // A repository that is gone has taken the ref with it.
      await this.repositoryOf(plan)
        .then(repository => repository.setKeptRef(keptRefFor(id), undefined))
        .catch(() => {})
      const { checkout } = plans.place(id).work
      await plans.tellWork(id, { kind: 'checkout-changed', checkout: checkout && { ...checkout, isKept: undefined } })
    })
  }

  #leaseOf(id: string, repository: Repository): Lease {
    const { ledger, plans } = this.parts
    const now = (): Place => plans.place(id)
    const { plan, work } = now()
    const rounds = roundsOf(ledger.data, work)
    return {
      id,
      branch: branchFor(id),
      target: targetOf(plan),
      takesLastMessage: rounds.some(({ messagesAsked }) => messagesAsked),
      setup: plan.setup,
      teardown: teardownOf(plan),
      isUsed: rounds.some(hasWorked),
      commitsNothing: rounds.every(({ kind, reviews }) => kind === 'research' || reviews),
      checkout: () => now().work.checkout,
      commitTerms(worker = now().work.messages?.worker) {
        return commitTermsOf({ ...now().work, messages: { ...now().work.messages, worker } })
      },
      hasArrived: () => arrivedAs(now()) !== undefined,
      isDelivered: () => mergedAs(now().plan) !== undefined,
      // A plan's branch follows the ledger, and can be a moment behind it.
      async targetTip() {
        const reading = reviewedBy(ledger.data, rounds[0])?.reviewer?.reading
        return reading ? tipOf(reading) : now().plan.isLone ? repository.requireStart(now().plan) : tipOf(now().plan)
      },
      mayFollowTarget: () => !rounds.some(task => awaitsLanding(ledger.data, task)),
      calls: () => callsIn(this.parts, now().work),
      runner: () => runnerFor(this.parts, rounds[0] as Task),
      record: checkout => plans.tellWork(id, { kind: 'checkout-changed', checkout }),
      recordSaved: (checkout, isChanged, message) =>
        plans.tellWork(id, { kind: 'saved', checkout, isChanged, message }),
    }
  }
}
