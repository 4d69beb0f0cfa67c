/** Runs a task's check without its work, and moves work from a base that fails the check to one that passes it. */
import { type Plan, tipOf } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import { awaitsLanding, checksOf } from '../model/standing.ts'
import { pieceOf } from '../model/transitions.ts'
import type { Using } from '../parts.ts'
import { combine } from './combine.ts'
import { branchesOf, candidateOf, type JudgeParts, type Sitting } from './judge.ts'

type Place = Omit<Sitting, 'spare'>

/** Says whether the task's check passes on a commit that has none of its work. The plan remembers the run. */
export async function passesOn(
  parts: JudgeParts,
  place: Place,
  plan: Plan,
  task: Task,
  base: string,
): Promise<boolean> {
  const [command] = checksOf([task])
  if (command === undefined) return true
  const whole = { base, landed: [], tasks: [task], checks: [command] }
  return parts.pool.lend(place.repository, async spare => {
    const { onBase } = await candidateOf(parts, { ...place, spare }, plan, whole)
    return (await onBase(command)).passed
  })
}

/**
 * Another task, or the person, may have mended the check since the task began. Its saved work then moves on top of that,
 * with markers where it conflicts. This says whether it has moved.
 */
export async function moveOntoMended(
  parts: JudgeParts & Using<'worktrees'>,
  place: Place,
  task: Task,
): Promise<boolean> {
  const { ledger, plans, pool, worktrees } = parts
  const { plan, work } = plans.place(task.work ?? '')
  const [piece] = pieceOf(work)
  const tip = plan.isLone ? await place.repository.tipOfStart(plan) : tipOf(plan)
  if (!piece || !tip || tip === piece.base || awaitsLanding(ledger.data, task)) return false
  if (!(await passesOn(parts, place, plan, task, tip))) return false
  const { commit, conflicts } = await pool.lend(place.repository, spare =>
    combine({ ...place, spare }, [piece], tip, branchesOf(plan, tip)),
  )
  place.signal?.throwIfAborted()
  return worktrees.with(work.id, async worktree => {
    // Whatever was written during the run is in no commit yet, and the move would replace it.
    await worktree.save()
    if (worktree.checkout.saved !== piece.saved) return false
    await worktree.takeConflict(tip, { files: conflicts, before: piece.saved, after: commit })
    return true
  })
}
