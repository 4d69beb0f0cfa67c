/** Lands finished tasks on their plan's branch. A batch is checked as one, and is split if that fails. */
import { unresolvedIn } from '../../checkouts/resolution.ts'
import type { Repository } from '../../disk/git/repository.ts'
import { type Plan, tipOf, type Work } from '../../ledger/plan.ts'
import { awaitsOldFailure, type Task } from '../../ledger/task.ts'
import type { Piece } from '../model/events.ts'
import { checksOf, landedTasks, tasksOf, waitingToLand } from '../model/standing.ts'
import { pieceOf, stillWaits } from '../model/transitions.ts'
import type { Using } from '../parts.ts'
import { tryAgain } from '../workers/hindrance.ts'
import { updateBranch } from './branch.ts'
import { combine, landedIn } from './combine.ts'
import { branchesOf, type JudgeParts, judge, judgeWork } from './judge.ts'
import { type Rejection, sendBack } from './send-back.ts'
import { theChecks } from './stages.ts'

type Parts = JudgeParts & Using<'activity' | 'tasks' | 'worktrees' | 'advance'>

class Batch {
  constructor(
    private readonly parts: Parts,
    private readonly id: string,
    private readonly place: { readonly repository: Repository; readonly signal: AbortSignal },
  ) {}

  /** Work that was saved after its task had completed has not been judged, and a crash can leave a conflict unsent. */
  async accept({ id, state }: Work): Promise<void> {
    const { parts, place } = this
    if (state.kind === 'accepted') return
    const { work } = await parts.worktrees.save(id)
    const [piece] = pieceOf(work)
    if (!piece || !work.checkout) throw new Error(`Task ${id} has no checkout.`)
    const files = await unresolvedIn(place.repository.git, id, work.checkout)
    const verdict = files.length > 0 ? undefined : await judgeWork(parts, place, this.#taskOf(piece), piece)
    if (!verdict || verdict.failed) await this.#reject(piece, { files, run: verdict?.failed?.run })
  }

  async land(ids: readonly string[]): Promise<void> {
    const { parts, id, place } = this
    const { ledger, plans, pool } = parts
    const plan = plans.get(id)
    const [from, waiting] = [tipOf(plan), waitingToLand(ledger.data, plan)]
    const pieces = ids
      .flatMap(own => waiting.filter(work => work.id === own && work.state.kind === 'accepted'))
      .flatMap(pieceOf)
    const [first] = pieces
    if (!first) return
    const { commit, taken, conflicts, failed } = await pool.lend(place.repository, async spare => {
      const sitting = { ...place, spare }
      const combined = await combine(sitting, pieces, from, branchesOf(plan, plan.base))
      // Tasks that add nothing leave the branch as it was checked before.
      if (combined.commit === from || combined.conflicts.length > 0) return { ...combined, failed: undefined }
      const more = combined.taken.map(piece => this.#taskOf(piece))
      const tasks = [...landedTasks(ledger.data, plan), ...more]
      const whole = { base: plan.base, landed: landedIn(combined), tasks, checks: checksOf(more), stages: [theChecks] }
      return { ...combined, failed: (await judge(parts, sitting, plan, { ...whole, onto: from })).failed }
    })
    place.signal.throwIfAborted()
    if (!stillWaits(ledger.data, plans.get(id), from, pieces)) return
    const tried = taken.map(({ work }) => work.id)
    if (conflicts.length > 0 || (failed && tried.length === 1))
      return this.#reject(first, { files: conflicts, run: failed?.run, onto: { tip: from, commit } })
    if (failed) {
      const half = Math.ceil(tried.length / 2)
      await this.land(tried.slice(0, half))
      return this.land(tried.slice(half))
    }
    await plans.tell(id, { kind: 'landed', from, taken })
    parts.activity.touch(plan.leader)
    await tryAgain(
      parts,
      tasksOf(ledger.data, plan).filter(
        task => !awaitsOldFailure(task) && task.after.some(each => tried.includes(each)),
      ),
    )
    await updateBranch(plans, place.repository, plans.get(id))
    await Promise.all(tried.map(work => parts.worktrees.retire(work)))
  }

  #taskOf({ work }: Piece): Task {
    const task = this.parts.tasks.find(work.id)
    if (!task) throw new Error(`The ledger has no task ${work.id}.`)
    return task
  }

  async #reject(piece: Piece, rejection: Rejection): Promise<void> {
    await sendBack(this.parts, this.#taskOf(piece), piece, rejection)
  }
}

/** Each call lands a task or sends one back, unless the tasks change meanwhile. Some may be left for the next call. */
export async function landBatch(parts: Parts, plan: Plan, works: readonly Work[], signal: AbortSignal): Promise<void> {
  const batch = new Batch(parts, plan.id, { repository: await parts.worktrees.repositoryOf(plan), signal })
  for (const work of works) await batch.accept(work)
  await batch.land(works.map(({ id }) => id))
}
