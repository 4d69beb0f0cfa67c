import type { Ownership } from '../../claims/parts.ts'
import { keepNewest } from '../../ledger/keep-newest.ts'
import type { Owned, Write } from '../../ledger/ledger.ts'
import type { LedgerData } from '../../ledger/schema.ts'
import { type Mail } from '../../ledger/schema.ts'
import { type CheckRun, isOpen, reasonOfTask, type Task, type Usage } from '../../ledger/task.ts'
import type { Worktree } from '../../ledger/worktree.ts'
import type { MailParts } from '../../mail/parts.ts'
import { newMailId } from '../../protocol/mail-ids.ts'
import { decide } from '../model/decide.ts'
import type { Step } from '../model/steps.ts'
import type { Observation, TaskLetter } from '../model/observations.ts'
import { phaseOf, type Phases, withPhases } from '../model/phases.ts'

const FINISHED_TASKS_KEPT = 200

/** The store needs these, beside its own parts, to carry out a step. */
export interface StepParts extends Ownership {
  /** Gives the mail for one of the step's letters. It runs inside the write, after the effects before it. */
  readonly mailFor: (letter: TaskLetter) => Mail
}

/** The returned function gives the time at which a task ended, or nothing for a task that must not be pruned. */
function forgettableSince({ tasks, mail, plans = [] }: LedgerData): (task: Task) => number | undefined {
  const undelivered = new Set(mail.map(({ id }) => id))
  const awaited = new Set(tasks.flatMap(task => (isOpen(task) ? [...task.after, task.inWorktreeOf] : [])))
  const openPlans = new Set(plans.flatMap(({ id, branchAt }) => (branchAt ? id : [])))
  return ({ id, state, worktree, briefs, plan }) => {
    if (worktree?.isKept || openPlans.has(plan?.id ?? '')) return undefined
    if (state.kind !== 'ended' || undelivered.has(state.report?.id ?? '') || awaited.has(id)) return undefined
    const holdsWork = worktree && !worktree.removed && (worktree.checkout ?? (briefs.length > 0 && !worktree.merged))
    return holdsWork ? undefined : state.at
  }
}

/** The owner of the ledger's `tasks`. A record is never changed but replaced, so an older one can be told by identity. */
export class TaskStore {
  readonly #own: Owned<'tasks'>
  /** Usage grows with every request, so it reaches the ledger only when its task changes anyway. */
  readonly #usage = new Map<string, Usage>()
  /** The start and the end of a check change no state, so they too wait for the next write. */
  readonly #phases = new Map<string, Phases>()

  constructor(private readonly parts: Pick<MailParts, 'host' | 'ledger' | 'post'>) {
    const { ledger, post } = parts
    this.#own = ledger.own(['tasks'], data => {
      data.tasks = keepNewest(data.tasks, FINISHED_TASKS_KEPT, forgettableSince(ledger.data))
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
      return why?.code === 'predecessor-ended' && why.params.task === id
        ? [task.id, ...this.cancelledWith(task.id)]
        : []
    })
  }

  add(task: Task): Promise<unknown> {
    return this.parts.ledger.update(write => this.#own(write).tasks.push(task))
  }

  /** Call this inside the ledger update that records their plan. */
  addAll(write: Write, tasks: readonly Task[]): void {
    this.#own(write).tasks.push(...tasks)
  }

  /** Forgets a task whose dispatch is refused after all. */
  remove(id: string): Promise<unknown> {
    return this.parts.ledger.update(write => (this.#own(write).tasks = this.all.filter(task => task.id !== id)))
  }

  /** A worktree's record changes outside the lifecycle, because it is saved and merged after its task has ended. */
  async changeWorktree(id: string, change: Partial<Worktree>): Promise<void> {
    await this.parts.ledger.update(write => this.changeWorktreeIn(write, id, change))
  }

  async noteMergeCheck(id: string, command: string, run: CheckRun): Promise<void> {
    const mergeCheck = { at: this.parts.host.clock.now(), command, run: run.passed ? { ...run, output: '' } : run }
    await this.parts.ledger.update(write => {
      const task = this.find(id)
      if (task) this.#put(write, { ...task, mergeCheck })
    })
  }

  changeWorktreeIn(write: Write, id: string, change: Partial<Worktree>): void {
    const task = this.find(id)
    if (!task?.worktree) throw new Error(`The ledger has no worktree of task ${id}.`)
    this.#put(write, { ...task, worktree: { ...task.worktree, ...change } })
  }

  decide(task: Task, seen: Observation): Step {
    return decide(task, seen, { now: this.parts.host.clock.now(), newMailId })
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

  #put(write: Write, task: Task): void {
    const data = this.#own(write)
    const usage = this.#usage.get(task.id)
    const before = this.find(task.id) ?? task
    const entered: Phases = phaseOf(task) === phaseOf(before) ? [] : [[this.parts.host.clock.now(), phaseOf(task)]]
    const phases = withPhases(this.phasesOf(before), entered)
    const stored = { ...task, ...(usage && { usage }), ...(phases.length > 0 && { phases }) }
    data.tasks = data.tasks.map(each => (each.id === task.id ? stored : each))
    this.#phases.delete(task.id)
    if (task.state.kind === 'ended') this.#usage.delete(task.id)
  }
}
