/** The service is all that tools, commands and the page call to give out work, to change it and to deliver it. */
import { undo, type Undone } from '../changes/undo/undo.ts'
import { type Origin, originFor } from '../checkouts/origin.ts'
import { Pool } from '../checkouts/pool.ts'
import { Trash } from '../checkouts/trash.ts'
import type { ClaimParts } from '../claims/parts.ts'
import { readingAs, Repository } from '../disk/git/repository.ts'
import type { Dispose } from '../host/port.ts'
import { isPlan, type Plan } from '../ledger/plan.ts'
import type { Submission, Submitted } from '../ledger/reviewer.ts'
import { isGivenUp, awaitsOldFailure, isOpen, type Task } from '../ledger/task.ts'
import type { Caller, Rule } from '../sessions/calls.ts'
import type { Facts } from '../sessions/log/facts.ts'
import { Merger } from './delivery/merger.ts'
import { Publisher } from './delivery/publish/publisher.ts'
import { outletOf } from './delivery/publish/route.ts'
import { retarget } from './delivery/retarget.ts'
import { Tryouts } from './delivery/tryouts.ts'
import { BaseWatch } from './landing/base-watch.ts'
import { MergeQueue } from './landing/queue.ts'
import { reword } from './landing/reword.ts'
import { verifier } from './landing/verify.ts'
import { needsUndo, undoableOf } from './logs/shared-work.ts'
import type { MergeOutcome, MergeTerms } from './model/merging.ts'
import { allPlaces, placeOf } from './model/places.ts'
import { type Discard, discardOf } from './model/request.ts'
import { skipped } from './model/reviewing.ts'
import { tasksAndReviewersOf, tasksOf } from './model/standing.ts'
import type { WorkParts } from './parts.ts'
import { sharedNotice } from './reports/shared.ts'
import { confineReviewers } from './review/confine.ts'
import { submitReview } from './review/submit.ts'
import { Outlets } from './store/outlets.ts'
import { PlanStore } from './store/plans.ts'
import { ApprovedSetups, type Commands } from './store/setups.ts'
import { TaskStore } from './store/tasks.ts'
import { type Advance, advance } from './workers/advance.ts'
import { amendPlan, amendTask, requireAmendable, setPaused, type Terms } from './workers/amend.ts'
import { watchAnswers } from './workers/answers.ts'
import { awaitSetup } from './workers/await-setup.ts'
import { startBrakes } from './workers/brakes.ts'
import { cancelAll, type Canceller, cancelTask, discardAll } from './workers/cancel.ts'
import { profileFor, stayInCheckout } from './workers/confinement.ts'
import {
  addTasks,
  type Addition,
  dispatchPlan,
  type PlanTask,
  dispatchTask,
  type PlanRequest,
  type TaskRequest,
} from './workers/dispatch.ts'
import { followTarget, tryAgain } from './workers/hindrance.ts'
import { followLateUsage } from './workers/late-usage.ts'
import { followLeaderUsage } from './workers/leader-usage.ts'
import { Outages } from './workers/outages.ts'
import { watchSharedFiles } from './workers/shared-files.ts'
import { startShelving } from './workers/shelving.ts'
import { Tracker } from './workers/tracker.ts'
import { followUndos } from './workers/undone.ts'
import { startUpkeep } from './workers/upkeep.ts'
import { Worktrees } from './workers/worktrees.ts'

export type { PublishOutcome, PublishTerms } from './delivery/publish/publisher.ts'
export { outlookOf } from './delivery/outlook.ts'
export { rehearse } from './delivery/rehearsal.ts'
export { requireRewordable } from './landing/reword.ts'
export { undecidedFor } from './workers/amend.ts'
export { modelNamed, modelOfSetting } from './workers/models.ts'
export type { Addition, PlanRequest, PlanTask, TaskRequest, Terms }

/** A dispatch can give these terms for its checkouts and its ending. */
type Given = Commands & Pick<Plan, 'deliver'> & { readonly base?: string | undefined }

function assemble(shared: ClaimParts): WorkParts {
  const { ledger } = shared
  const plans = new PlanStore(ledger)
  const tasks = new TaskStore(shared, plans)
  const isGivenAway = (bay: string): boolean => allPlaces(ledger.data).some(({ work }) => work.checkout?.bay === bay)
  const pool = new Pool(shared, new Trash(shared), isGivenAway)
  const advanceTask: Advance = (id, observe) => advance({ ...shared, tasks }, id, observe)
  const parts = { ...shared, plans, tasks, pool, advance: advanceTask }
  const tracked = { ...parts, worktrees: new Worktrees(parts), outages: new Outages(parts) }
  return { ...tracked, tracker: new Tracker(tracked, verifier(tracked)) }
}

export class WorkService {
  /** Tools and views read the tasks here, with the usage and the phases that have not reached the ledger yet. */
  readonly tasks: Pick<TaskStore, 'all' | 'find' | 'usageOf' | 'phasesOf'>
  /** This rule of the gate keeps a worker's writes in its checkout. */
  readonly confinement: Rule
  /** This rule of the gate keeps a reviewer to the tools that its sandbox holds. */
  readonly reviewersTools: Rule
  readonly tryouts: Tryouts
  readonly publisher: Publisher
  readonly #parts: WorkParts
  readonly #outlets: Outlets
  readonly #setups: ApprovedSetups
  readonly #queue: MergeQueue
  readonly #merger: Merger

  constructor(shared: ClaimParts) {
    const parts = (this.#parts = assemble(shared))
    this.tasks = parts.tasks
    this.confinement = stayInCheckout(parts)
    this.reviewersTools = confineReviewers(parts)
    this.#setups = new ApprovedSetups(parts.ledger)
    this.#queue = new MergeQueue(parts)
    this.#merger = new Merger(parts, this.#queue)
    this.tryouts = new Tryouts(parts)
    this.#outlets = new Outlets(parts.ledger)
    this.publisher = new Publisher(parts, this.#merger, this.#outlets)
    parts.host.hook('shellProfile', session => profileFor(parts, session))
  }

  start(): void {
    for (const each of [this.#parts.tracker, this.#parts.outages, this.publisher, this.#merger, this.#queue])
      each.start()
    this.tryouts.start()
    new BaseWatch(this.#parts).start()
    followLeaderUsage(this.#parts)
    followLateUsage(this.#parts)
    this.#parts.host.hook('stepNotice', async session => sharedNotice(this.#parts, session))
    for (const start of [startBrakes, watchAnswers, startUpkeep, startShelving, watchSharedFiles]) start(this.#parts)
  }

  /** This rule of the gate holds a worker's calls until its checkout is set up. */
  awaitSetup(): Rule {
    return awaitSetup(this.#parts)
  }

  followUndos(): Dispose {
    return followUndos(this.#parts)
  }

  retriesLeader(facts: Facts): boolean {
    return this.#parts.outages.retriesLeader(facts)
  }

  /** Says where a checkout of this workspace would start, and with which commands. A refusal ends with the `advice`. */
  async originOf(leader: Facts, workspace: string, advice: string, given: Given = {}): Promise<Origin> {
    const [{ host }, access] = [this.#parts, readingAs(leader.permission.sandbox)]
    const origin = this.#setups.applyTo(await originFor(host, workspace, advice, access, given.base), given)
    const deliver = given.deliver ?? this.#outlets.of(origin.gitDir).deliver
    if (deliver !== 'pull_request') return origin
    // A remote can still be added before the work is published.
    const outlet = await outletOf(await Repository.at(host, origin.repository, access), origin).catch(() => undefined)
    return { ...origin, deliver, url: outlet?.address.url }
  }

  /** Makes what was given the terms of later tasks in the origin's repository. `url` is one that a card has shown. */
  async remember(origin: Origin, { setup, teardown, deliver }: Given, url?: string): Promise<void> {
    const hasCommands = setup !== undefined || teardown !== undefined
    await Promise.all([
      hasCommands && this.#setups.record(origin, origin),
      this.#outlets.record(origin.gitDir, { deliver, url }),
    ])
  }

  dispatchTask(caller: Caller, request: TaskRequest): Promise<{ id: string; amended: boolean }> {
    return dispatchTask(this.#parts, caller, request)
  }

  dispatchPlan(request: PlanRequest): Promise<string> {
    return dispatchPlan(this.#parts, request)
  }

  /** Returns the ids of the new tasks. */
  addTasks(plan: Plan, addition: Addition): Promise<string[]> {
    return addTasks(this.#parts, plan.id, addition)
  }

  /** Brings the records of these tasks up to date with their workers' logs. */
  async refresh(tasks: readonly Task[]): Promise<void> {
    await Promise.all(tasks.filter(isOpen).map(({ worker }) => this.#parts.tracker.refresh(worker)))
  }

  requireAmendable(subject: Task | Plan, terms: Terms): void {
    requireAmendable(this.#parts, subject, terms)
  }

  /** Returns what a worker was told of files that could not be put back. */
  async amend(subject: Task | Plan, { landsAnyway, ...terms }: Terms): Promise<string | undefined> {
    const { host, ledger, plans } = this.#parts
    const { setup: command } = terms
    const plan = isPlan(subject) ? subject : placeOf(ledger.data, subject)?.plan
    this.requireAmendable(subject, { ...terms, landsAnyway })
    // The decision to land anyway was about the check that failed, so it does not outlast a new one.
    const isDecisionOver = plan?.landsAnyway && terms.check !== undefined && (isPlan(subject) || plan.isLone)
    if (plan && (landsAnyway || isDecisionOver)) await plans.tell(plan.id, { kind: 'amended', terms: { landsAnyway } })
    // Somebody who amends a task may have mended something outside the repository, as one who amends a plan.
    else if (plan?.baseFailures) await plans.tell(plan.id, { kind: 'amended', terms: {} })
    if (plan && command !== undefined) {
      const setup = command ? { command, folder: plan.folder } : undefined
      await plans.tell(plan.id, { kind: 'amended', terms: { setup } })
      await this.#setups.record(await Repository.at(host, plan.repository, 'read-only'), {
        setup,
        teardown: plan.teardown,
      })
    }
    const told = await (isPlan(subject)
      ? amendPlan(this.#parts, subject, terms)
      : amendTask(this.#parts, subject, terms))
    // Whatever is amended may be the remedy, for the whole plan. A task that is to mend an old failure has to land first.
    const isForAll = isPlan(subject) || landsAnyway === true || Object.values(terms).every(each => each === undefined)
    const concerned = plan ? tasksOf(ledger.data, plan) : ledger.data.tasks.filter(({ id }) => id === subject.id)
    if (plan) await followTarget(this.#parts, plans.get(plan.id), isForAll)
    await tryAgain(
      this.#parts,
      concerned.filter(task => isForAll || task.id === subject.id || !awaitsOldFailure(task)),
    )
    if (plan) await this.#queue.tryAgain(plan.id)
    await this.refresh(isPlan(subject) ? tasksOf(ledger.data, subject) : [subject])
    return told ?? undefined
  }

  reword(task: Task, by: 'person' | 'leader', message: string): Promise<void> {
    return reword(this.#parts, task, by, message)
  }

  retarget(plan: Plan, target: string): Promise<void> {
    return this.#queue.exclusive(plan.id, () => retarget(this.#parts, plan, target))
  }

  setPaused(plan: Plan, isPaused: boolean): Promise<void> {
    return setPaused(this.#parts, plan, isPaused)
  }

  /** The person has a task that waits for its provider tried again now, or takes note of one that failed. */
  async tell({ id }: Task, kind: 'retried' | 'dismissed'): Promise<void> {
    await this.#parts.advance(id, () => ({ kind }))
  }

  /** Returns the ids of the tasks that it ended. A task's own id comes first. */
  cancel(subject: Task | Plan, by: Canceller): Promise<string[]> {
    if (!isPlan(subject)) return cancelTask(this.#parts, subject, by)
    return cancelAll(this.#parts, tasksAndReviewersOf(this.#parts.ledger.data, subject))
  }

  submitReview(caller: Caller, submission: Submission): Promise<readonly Submitted[]> {
    return submitReview(this.#parts, caller, submission)
  }

  /** The queue then stops a reviewer that is reading, and finishes the plan. */
  async skipReview({ id }: Plan): Promise<void> {
    await this.#parts.plans.tell(id, { kind: 'reviewed', change: skipped })
  }

  /** Work in a shared checkout is undone. That undo has the task's id, by which an amendment takes it back. */
  async discard(subject: Task | Plan): Promise<Discard & { undone?: Undone }> {
    const parts = this.#parts
    const discard = discardOf(parts.ledger.data, subject)
    const discarded = discard.discarded.filter(task => !isGivenUp(task)).map(({ id }) => id)
    if (isPlan(subject) && discarded.length > 0)
      await parts.plans.tell(subject.id, { kind: 'noted', note: { discarded } })
    await discardAll(parts, discard.discarded)
    const task = discard.discarded.length > 0 && parts.tasks.find(subject.id)
    if (!task || !needsUndo(task)) return discard
    return { ...discard, undone: await undo(parts, await undoableOf(parts, task), undefined, task.id) }
  }

  /** Takes up the tasks that went with a discarded plan, each after those that it waits for. */
  async bringBack(plan: Plan): Promise<void> {
    const gone = (): Task[] =>
      tasksOf(this.#parts.ledger.data, plan).filter(
        task => isGivenUp(task) && (plan.discarded?.includes(task.id) ?? true),
      )
    for (const _ of gone()) {
      const left = gone()
      const next = left.find(({ after }) => !left.some(({ id }) => after.includes(id)))
      if (next) await this.amend(next, {})
    }
  }

  prepareMerge(subject: Task | Plan): Promise<MergeOutcome | undefined> {
    return this.#merger.prepare(subject)
  }

  merge(subject: Task | Plan, terms: MergeTerms): Promise<MergeOutcome> {
    return this.#merger.merge(subject, terms)
  }
}
