import { Repository } from '../../disk/git/repository.ts'
import { mergedAs, type Plan } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { currentMask } from '../../util/mask.ts'
import { Turnstile } from '../../util/turnstile.ts'
import type { MergeQueue } from '../landing/queue.ts'
import { type MergeOutcome, type MergeTerms, planToMerge, refused } from '../model/merging.ts'
import { hasLanded, landedTasks, tasksOf } from '../model/standing.ts'
import type { WorkParts } from '../parts.ts'
import { sessionsIn } from '../workers/occupants.ts'
import { Merge } from './merge.ts'
import { Mover } from './mover.ts'
import { sortTakenIn } from './take-in.ts'

type CatchUp = () => Promise<void>
type TakenIn = ReadonlyMap<string, readonly string[]>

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
      problems.detach(
        'Finishing a merge',
        this.#attempt(plan, undefined, async () => undefined),
      )
  }

  /** Takes in all that the checkouts hold, so that a card can show what would be merged. An outcome means that none is needed. */
  async prepare(subject: Task | Plan): Promise<MergeOutcome | undefined> {
    const plan = planToMerge(this.parts.ledger.data, subject)
    if (plan.state.kind === 'delivering') return undefined
    return this.queue.exclusive(plan.id, catchUp => this.#prepared(subject, plan, catchUp, new Map()))
  }

  async merge(subject: Task | Plan, terms: MergeTerms): Promise<MergeOutcome> {
    const { host, ledger } = this.parts
    const plan = planToMerge(ledger.data, subject)
    const takenIn = sortTakenIn(host, ledger.data, plan, terms.takeIn ?? [])
    // Once a plan is delivered, a file that it left out is merged with the task that made it.
    let late: MergeOutcome | undefined
    for (const task of !plan.isLone && mergedAs(plan) ? landedTasks(ledger.data, plan) : [])
      if (takenIn.has(task.id) && late?.merged !== false)
        late = await this.merge(task, { ...terms, takeIn: takenIn.get(task.id) ?? [] })
    return (
      late ??
      this.#attempt(
        plan,
        terms.signal,
        catchUp => this.#prepared(subject, plan, catchUp, takenIn, terms) as Promise<MergeOutcome>,
      )
    )
  }

  /** Finishes a move that was cut off, and then runs `merge`. Any error becomes a refusal, and a refusal is recorded. */
  #attempt<Outcome extends MergeOutcome | undefined>(
    { id, repository }: Plan,
    signal: AbortSignal | undefined,
    merge: (catchUp: CatchUp) => Promise<Outcome>,
  ): Promise<Outcome | MergeOutcome> {
    const { host, ledger, plans, activity, worktrees } = this.parts
    const asRefusal = async (error: unknown): Promise<MergeOutcome> => {
      signal?.throwIfAborted()
      // While a move is recorded, some of the person's files may have been replaced already.
      const code = plans.get(id).state.kind === 'delivering' ? 'merge-cut-off' : 'merge-impossible'
      return refused({ code, params: { cause: causeOf(error, await currentMask(host)) } })
    }
    return this.queue.exclusive(id, async catchUp => {
      const outcome = await this.#oneAtATime.run(repository, () =>
        this.#mover
          .finish(plans.get(id))
          .then(() => merge(catchUp))
          .catch(asRefusal),
      )
      if (outcome?.merged === false) await plans.tell(id, { kind: 'noted', note: { refused: outcome.why } })
      else await (plans.get(id).isLone ? worktrees.retire(id) : catchUp())
      for (const { leader } of tasksOf(ledger.data, plans.get(id))) activity.touch(leader)
      return outcome
    })
  }

  /** Saves the checkouts again, lets the queue land what is new, and with `terms` goes on to merge that. */
  async #prepared(
    subject: Task | Plan,
    { id, repository: path }: Plan,
    catchUp: CatchUp,
    takenIn: TakenIn,
    terms?: MergeTerms,
  ): Promise<MergeOutcome | undefined> {
    const { parts } = this
    const { host, plans, pool, worktrees } = parts
    const before = plans.get(id)
    const works = before.works.filter(work => before.isLone || hasLanded(before, work))
    const changeable = works.filter(work => work.checkout?.files !== 'removed' || takenIn.has(work.id))
    if (changeable.some(work => sessionsIn(host, work).some(each => each.isRunning())))
      return refused({ code: 'merge-worktree-in-use' })
    const asMerged = (commit?: string): MergeOutcome | undefined =>
      commit ? { merged: true, commit, isEmpty: false } : undefined
    if (changeable.length === 0 && mergedAs(before)) return asMerged(mergedAs(before))
    const repository = await Repository.at(host, path)
    for (const work of changeable) await worktrees.save(work.id, takenIn.get(work.id), repository)
    await catchUp()
    return pool.lend(repository, async spare => {
      const plan = plans.get(id)
      const merge = new Merge(parts, { repository, spare, signal: terms?.signal }, subject, plan)
      return asMerged(mergedAs(plan)) ?? (await merge.settledOutcome()) ?? (terms && merge.run(this.#mover, terms))
    })
  }
}
