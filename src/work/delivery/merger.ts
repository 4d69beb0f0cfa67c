import * as v from 'valibot'
import { isPlan, mergedAs, type Plan, tipOf } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import { PublishReason } from '../../protocol/reasons/publishing.ts'
import { causeOf, reasonOf } from '../../protocol/refusal.ts'
import { Turnstile } from '../../util/turnstile.ts'
import type { Sitting } from '../landing/judge.ts'
import { proveAlone } from '../landing/prover.ts'
import { standingProof } from '../model/proving.ts'
import type { MergeQueue } from '../landing/queue.ts'
import { type MergeOutcome, type MergeTerms, planToMerge, refused } from '../model/merging.ts'
import { refuseMergeOfPublished } from '../model/publishing.ts'
import { awaitsReviewer, hasLanded, landedTasks, tasksOf } from '../model/standing.ts'
import type { WorkParts } from '../parts.ts'
import { sessionsIn } from '../workers/occupants.ts'
import { Merge } from './merge.ts'
import { Mover } from './mover.ts'
import { sortTakenIn, withTakenIn } from './take-in.ts'

type CatchUp = () => Promise<void>

/** An errand is what is done with a plan once all that its checkouts hold has been taken in. */
interface Errand extends Pick<MergeTerms, 'takeIn' | 'signal'> {
  readonly run?: (merge: Merge, sitting: Sitting) => Promise<MergeOutcome | undefined>
  /** Gives a refusal the words that fit the errand. */
  readonly reword?: (why: MergeReason) => MergeReason
}

/** The merger merges plans and lone tasks alike, one at a time in each repository, while the queue leaves them alone. */
export class Merger {
  readonly #oneAtATime = new Turnstile()
  readonly #mover: Mover

  constructor(
    private readonly parts: WorkParts,
    private readonly queue: MergeQueue,
  ) {
    this.#mover = new Mover(parts)
  }

  /** Finishes the merges that a crash or a stop cut off while the branch was being moved. */
  start(): void {
    const { ledger, problems } = this.parts
    for (const plan of ledger.data.plans.filter(({ state }) => state.kind === 'delivering'))
      problems.detach('Finishing a merge', this.attempt(plan))
  }

  /** Takes in all that the checkouts hold, so that a card can show what would be merged. An outcome means that none is needed. */
  async prepare(subject: Task | Plan, errand: Errand = {}): Promise<MergeOutcome | undefined> {
    const plan = planToMerge(this.parts.ledger.data, subject)
    if (plan.state.kind === 'delivering') return undefined
    return this.queue.exclusive(plan.id, catchUp => this.#prepared(subject, catchUp, errand))
  }

  /** Runs `work` while nothing lands in the plan, and nothing delivers it. */
  exclusive<T>({ id }: Plan, work: () => Promise<T>): Promise<T> {
    return this.queue.exclusive(id, work)
  }

  /** The errand's `run` must give an outcome. */
  async deliver(subject: Task | Plan, errand: Errand): Promise<MergeOutcome> {
    const plan = planToMerge(this.parts.ledger.data, subject)
    return (await this.attempt(plan, catchUp => this.#prepared(subject, catchUp, errand), errand)) as MergeOutcome
  }

  async merge(subject: Task | Plan, terms: MergeTerms): Promise<MergeOutcome> {
    const { host, ledger } = this.parts
    const plan = planToMerge(ledger.data, subject)
    refuseMergeOfPublished(plan)
    const takenIn = sortTakenIn(host, ledger.data, plan, terms.takeIn)
    // Once a plan is delivered, a file that it left out is merged with the task that made it.
    let late: MergeOutcome | undefined
    for (const task of !plan.isLone && mergedAs(plan) ? landedTasks(ledger.data, plan) : [])
      if (takenIn.has(task.id) && late?.merged !== false)
        late = await this.merge(task, { ...terms, takeIn: takenIn.get(task.id) ?? [] })
    return late ?? this.deliver(subject, { ...terms, run: merge => merge.run(this.#mover, terms) })
  }

  /** Finishes a move that was cut off, and then runs `merge`. Any error becomes a refusal, and a refusal is recorded. */
  attempt(
    { id, repository }: Plan,
    merge?: (catchUp: CatchUp) => Promise<MergeOutcome | undefined>,
    { signal, reword = why => why }: Errand = {},
  ): Promise<MergeOutcome | undefined> {
    const { host, ledger, plans, activity, worktrees } = this.parts
    return this.queue.exclusive(id, async catchUp => {
      const result = await this.#oneAtATime.run(repository, async () => {
        try {
          await this.#mover.finish(plans.get(id))
          return await merge?.(catchUp)
        } catch (error) {
          signal?.throwIfAborted()
          const reason = reasonOf(error)
          if (v.is(PublishReason, reason)) return refused(reason)
          // While a move is recorded, some of the person's files may have been replaced already.
          const code = plans.get(id).state.kind === 'delivering' ? 'merge-cut-off' : 'merge-impossible'
          return refused({ code, params: { cause: await causeOf(error, host) } })
        }
      })
      const outcome = result?.merged === false ? { ...result, why: reword(result.why) } : result
      if (outcome?.merged === false) await plans.tell(id, { kind: 'noted', note: { refused: outcome.why } })
      else await (plans.get(id).isLone ? worktrees.retire(id) : catchUp())
      for (const { leader } of tasksOf(ledger.data, plans.get(id))) activity.touch(leader)
      return outcome
    })
  }

  /** Saves the checkouts again, lets the queue land what is new, and then runs the errand. */
  async #prepared(subject: Task | Plan, catchUp: CatchUp, errand: Errand): Promise<MergeOutcome | undefined> {
    const { host, ledger, plans, pool, worktrees } = this.parts
    const before = plans.get(isPlan(subject) ? subject.id : (subject.work ?? ''))
    if (!before.isLone && awaitsReviewer(ledger.data, before)) return refused({ code: 'merge-awaits-reviewer' })
    const takenIn = sortTakenIn(host, ledger.data, before, errand.takeIn)
    const works = before.works.filter(work => before.isLone || hasLanded(before, work))
    const changeable = works.filter(work => work.checkout?.files !== 'removed' || takenIn.has(work.id))
    if (changeable.length === 0 && mergedAs(before)) return { merged: true, commit: tipOf(before), isEmpty: false }
    if (changeable.some(work => sessionsIn(host, work).some(each => each.isRunning())))
      return refused({ code: 'merge-worktree-in-use' })
    const repository = await worktrees.repositoryOf(before)
    const place = { repository, signal: errand.signal }
    for (const work of changeable) await worktrees.save(work.id)
    return withTakenIn(this.parts, place, before.id, takenIn, async () => {
      // A lone task's files can have changed since its proof.
      const [own] = before.isLone ? plans.get(before.id).works : []
      if (own?.proof && !isPlan(subject) && subject.check && !standingProof(own))
        await proveAlone(this.parts, subject, place.signal)
      await catchUp()
      return pool.lend(repository, async spare => {
        const sitting = { ...place, spare }
        const merge = new Merge(this.parts, sitting, subject, plans.get(before.id))
        return (await merge.settledOutcome()) ?? errand.run?.(merge, sitting)
      })
    })
  }
}
