import type { Ownership } from '../../claims/parts.ts'
import { keepNewest } from '../../ledger/keep-newest.ts'
import type { Owned, Write } from '../../ledger/ledger.ts'
import type { LedgerData, Mail } from '../../ledger/schema.ts'
import { isOpen, reasonOfTask, type Task, type Usage } from '../../ledger/task.ts'
import { newMailId } from '../../protocol/mail-ids.ts'
import type { Phase } from '../../protocol/views.ts'
import { decide } from '../model/decide.ts'
import type { Step } from '../model/steps.ts'
import type { Observation, TaskLetter } from '../model/observations.ts'
import { phaseOf, type Phases, withPhases } from '../model/phases.ts'
import { eventOfWork } from '../model/events.ts'
import { placeOf } from '../model/places.ts'
import { bearingOf } from '../model/request.ts'
import { tasksOf } from '../model/standing.ts'
import type { PlanStore } from './plans.ts'
import type { Using } from '../parts.ts'

const FINISHED_TASKS_KEPT = 200

/** The store needs these, beside its own parts, to carry out a step. */
export interface StepParts extends Ownership {
  /** Gives the mail for one of the step's letters. It runs inside the write, after the effects before it. */
  readonly mailFor: (letter: TaskLetter) => Mail
}

/** The returned function gives the time at which a task ended, or nothing for a task that must not be pruned. */
function forgettableSince(data: LedgerData): (task: Task) => number | undefined {
  const undelivered = new Set(data.mail.map(({ id }) => id))
  const awaited = new Set(data.tasks.flatMap(task => (isOpen(task) ? [...task.after, task.work] : [])))
  const withBranch = new Set(data.plans.flatMap(({ id, branchAt }) => (branchAt ? id : [])))
  return task => {
    const { id, state, plan, work } = task
    if (state.kind !== 'ended' || undelivered.has(state.report?.id ?? '') || awaited.has(id)) return undefined
    const checkout = id === work ? placeOf(data, task)?.work.checkout : undefined
    const holdsWork = checkout && (checkout.files !== 'removed' || checkout.isKept)
    return holdsWork || state.isUnreported || withBranch.has(plan?.id ?? task.reviews ?? '') ? undefined : state.at
  }
}

/** The owner of the ledger's `tasks`. A record is never changed but replaced, so an older one can be told by identity. */
export class TaskStore {
  readonly #own: Owned<'tasks'>
  /** Usage grows with every request, so it reaches the ledger only when its task changes anyway. */
  readonly #usage = new Map<string, Usage>()
  /** The start and the end of a check change no state, so they too wait for the next write. */
  readonly #phases = new Map<string, Phases>()

  constructor(
    private readonly parts: Using<'host' | 'ledger' | 'post'>,
    private readonly plans: PlanStore,
  ) {
    const { ledger, post } = parts
    this.#own = ledger.own(['tasks'], data => {
      data.tasks = keepNewest(data.tasks, FINISHED_TASKS_KEPT, forgettableSince(ledger.data))
    })
    // A completed task enters or leaves the phase `landing` with its work.
    plans.onChange((write, plan) => {
      for (const task of tasksOf(ledger.data, plan))
        if (task.state.kind === 'ended' && task.phases?.at(-1)?.[1] !== this.#phaseOf(task))
          this.#put(write, task, true)
    })
    post.onDiscard((write, mailId, why) => {
      const task = this.all.find(({ state }) => state.kind === 'ended' && state.report?.id === mailId)
      if (task) this.#put(write, this.decide(task, { kind: 'report-discarded', why }).task)
    })
  }

  get all(): readonly Task[] {
    return this.parts.ledger.data.tasks
  }

  find(id: string): Task | undefined {
    return this.all.find(task => task.id === id)
  }

  noteUsage(id: string, usage: Usage): void {
    if (usage.requests > 0) this.#usage.set(id, usage)
  }

  /** A task that has ended may never change again, so its usage needs a write of its own. */
  recordUsage(id: string, usage: Usage): Promise<void> {
    return this.parts.ledger.update(write => {
      const task = this.find(id)
      this.noteUsage(id, usage)
      if (task) this.#put(write, task)
    })
  }

  usageOf(task: Task): Usage | undefined {
    return this.#usage.get(task.id) ?? task.usage
  }

  /** Runs the check of a running task, and counts that time as the phase `checking`. */
  async whileChecking<Result>(id: string, check: () => Promise<Result>): Promise<Result> {
    const note = (phase: 'checking' | 'working'): void => {
      if (this.find(id)?.state.kind === 'running')
        this.#phases.set(id, [...(this.#phases.get(id) ?? []), [this.parts.host.clock.now(), phase]])
    }
    note('checking')
    return check().finally(() => note('working'))
  }

  phasesOf({ id, phases = [] }: Task): Phases {
    return withPhases(phases, this.#phases.get(id) ?? [])
  }

  /** The tasks that were cancelled with this one, or with another of those. */
  cancelledWith(id: string): string[] {
    return this.all.flatMap(task => {
      const why = reasonOfTask(task)
      const isTaken = why?.code === 'predecessor-ended' && why.params.task === id
      return isTaken ? [task.id, ...this.cancelledWith(task.id)] : []
    })
  }

  add(write: Write, tasks: readonly Task[]): void {
    this.#own(write).tasks.push(...tasks)
  }

  /** Forgets a task whose dispatch is refused after all. */
  remove(id: string): Promise<unknown> {
    return this.parts.ledger.update(write => (this.#own(write).tasks = this.all.filter(task => task.id !== id)))
  }

  decide(task: Task, seen: Observation): Step {
    return decide(task, seen, {
      now: this.parts.host.clock.now(),
      newMailId,
      ...bearingOf(this.parts.ledger.data, task),
    })
  }

  /** Changes a task in the write that changes its plan. The observation must be one that posts and claims nothing. */
  observeIn(write: Write, id: string, seen: Observation): void {
    const task = this.find(id)
    if (task) this.#put(write, this.decide(task, seen).task)
  }

  /** Writes a step's task together with its mail, its claims and the endings of the tasks that depend on it. */
  apply(step: Step, stepParts: StepParts): Promise<void> {
    return this.parts.ledger.update(write => this.#carryOut(write, step, stepParts))
  }

  #carryOut(write: Write, { task, effects }: Step, stepParts: StepParts): void {
    const { host, post } = this.parts
    const { claims, queue, mailFor } = stepParts
    this.#put(write, task)
    for (const effect of effects) {
      if (effect.kind === 'post') post.add(write, mailFor(effect.letter))
      if (effect.kind === 'recall') post.recall(write, effect.ids)
      if (effect.kind === 'claim')
        claims.acquire(write, effect.paths, { line: task.worker, kind: 'task', for: task.id, at: host.clock.now() })
      if (effect.kind === 'release') {
        if (effect.leavesQueues) queue.leave(queue.waitsOf(task.worker))
        // The worker's next task would otherwise keep the automatic claims of this one in force.
        claims.sweep(claims.all().filter(claim => claim.line === task.worker))
      }
      if (effect.kind === 'cancel-dependents') this.#cancelDependents(write, task.id, stepParts)
    }
  }

  #cancelDependents(write: Write, id: string, stepParts: StepParts): void {
    for (const dependent of this.all.filter(task => task.after.includes(id))) {
      // A task that depends on two others may have ended earlier in this very loop.
      const task = this.find(dependent.id) ?? dependent
      this.#carryOut(write, this.decide(task, { kind: 'predecessor-ended', task: id }), stepParts)
    }
  }

  #phaseOf(task: Task): Phase {
    return phaseOf(task, bearingOf(this.parts.ledger.data, task))
  }

  #put(write: Write, task: Task, entersPhase = false): void {
    const { host, ledger } = this.parts
    const data = this.#own(write)
    const usage = this.#usage.get(task.id)
    const [before, now] = [this.find(task.id) ?? task, host.clock.now()]
    const isNewPhase = entersPhase || this.#phaseOf(task) !== this.#phaseOf(before)
    const phases = withPhases(this.phasesOf(before), isNewPhase ? [[now, this.#phaseOf(task)]] : [])
    const stored = { ...task, ...(usage && { usage }), ...(phases.length > 0 && { phases }) }
    data.tasks = data.tasks.map(each => (each.id === task.id ? stored : each))
    this.#phases.delete(task.id)
    if (task.state.kind === 'ended') this.#usage.delete(task.id)
    const [place, event] = [placeOf(ledger.data, task), eventOfWork(before, task, now)]
    if (place && event) this.plans.tellIn(write, place.plan.id, { kind: 'about-work', work: place.work.id, event })
  }
}
