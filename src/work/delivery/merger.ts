import { isPlan, mergedAs, type Plan, tipOf } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { proveAlone } from '../landing/prover.ts'
import { standingProof } from '../model/proving.ts'
import type { MergeQueue } from '../landing/queue.ts'
import { type MergeOutcome, type MergeTerms, planToMerge, refused } from '../model/merging.ts'
import { awaitsReviewer, hasLanded, landedTasks, tasksOf } from '../model/standing.ts'
import type { WorkParts } from '../parts.ts'
import { sessionsIn } from '../workers/occupants.ts'
import { Merge } from './merge.ts'
import { Mover } from './mover.ts'
import { sortTakenIn, withTakenIn } from './take-in.ts'

type CatchUp = () => Promise<void>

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
      problems.detach('Finishing a merge', this.#attempt(plan))
  }

  /** Takes in all that the checkouts hold, so that a card can show what would be merged. An outcome means that none is needed. */
  async prepare(subject: Task | Plan): Promise<MergeOutcome | undefined> {
    const plan = planToMerge(this.parts.ledger.data, subject)
    if (plan.state.kind === 'delivering') return undefined
    return this.queue.exclusive(plan.id, catchUp => this.#prepared(subject, catchUp))
  }

  async merge(subject: Task | Plan, terms: MergeTerms): Promise<MergeOutcome> {
    const { host, ledger } = this.parts
    const plan = planToMerge(ledger.data, subject)
    const takenIn = sortTakenIn(host, ledger.data, plan, terms.takeIn)
    // Once a plan is delivered, a file that it left out is merged with the task that made it.
    let late: MergeOutcome | undefined
    for (const task of !plan.isLone && mergedAs(plan) ? landedTasks(ledger.data, plan) : [])
      if (takenIn.has(task.id) && late?.merged !== false)
        late = await this.merge(task, { ...terms, takeIn: takenIn.get(task.id) ?? [] })
    const merge = (catchUp: CatchUp): Promise<MergeOutcome | undefined> => this.#prepared(subject, catchUp, terms)
    return late ?? ((await this.#attempt(plan, merge, terms.signal)) as MergeOutcome)
  }

  /** Finishes a move that was cut off, and then runs `merge`. Any error becomes a refusal, and a refusal is recorded. */
  #attempt(
    { id, repository }: Plan,
    merge?: (catchUp: CatchUp) => Promise<MergeOutcome | undefined>,
    signal?: AbortSignal,
  ): Promise<MergeOutcome | undefined> {
    const { host, ledger, plans, activity, worktrees } = this.parts
    return this.queue.exclusive(id, async catchUp => {
      const outcome = await this.#oneAtATime.run(repository, async () => {
        try {
          await this.#mover.finish(plans.get(id))
          return await merge?.(catchUp)
        } catch (error) {
          signal?.throwIfAborted()
          // While a move is recorded, some of the person's files may have been replaced already.
          const code = plans.get(id).state.kind === 'delivering' ? 'merge-cut-off' : 'merge-impossible'
          return refused({ code, params: { cause: await causeOf(error, host) } })
        }
      })
      if (outcome?.merged === false) await plans.tell(id, { kind: 'noted', note: { refused: outcome.why } })
      else await (plans.get(id).isLone ? worktrees.retire(id) : catchUp())
      for (const { leader } of tasksOf(ledger.data, plans.get(id))) activity.touch(leader)
      return outcome
    })
  }

  /** Saves the checkouts again, lets the queue land what is new, and with `terms` goes on to merge that. */
  async #prepared(subject: Task | Plan, catchUp: CatchUp, terms?: MergeTerms): Promise<MergeOutcome | undefined> {
    const { host, ledger, plans, pool, worktrees } = this.parts
    const before = plans.get(isPlan(subject) ? subject.id : (subject.work ?? ''))
    if (!before.isLone && awaitsReviewer(ledger.data, before)) return refused({ code: 'merge-awaits-reviewer' })
    const takenIn = sortTakenIn(host, ledger.data, before, terms?.takeIn)
    const works = before.works.filter(work => before.isLone || hasLanded(before, work))
    const changeable = works.filter(work => work.checkout?.files !== 'removed' || takenIn.has(work.id))
    if (changeable.length === 0 && mergedAs(before)) return { merged: true, commit: tipOf(before), isEmpty: false }
    if (changeable.some(work => sessionsIn(host, work).some(each => each.isRunning())))
      return refused({ code: 'merge-worktree-in-use' })
    const repository = await worktrees.repositoryOf(before)
    const place = { repository, signal: terms?.signal }
    for (const work of changeable) await worktrees.save(work.id)
    return withTakenIn(this.parts, place, before.id, takenIn, async () => {
      // A lone task's files can have changed since its proof.
      const [own] = before.isLone ? plans.get(before.id).works : []
      if (own?.proof && !isPlan(subject) && subject.check && !standingProof(own))
        await proveAlone(this.parts, subject, place.signal)
      await catchUp()
      return pool.lend(repository, async spare => {
        const merge = new Merge(this.parts, { ...place, spare }, subject, plans.get(before.id))
        return (await merge.settledOutcome()) ?? (terms && merge.run(this.#mover, terms))
      })
    })
  }
}
