/** The ledger says which work a plan has. These functions keep the plan's tasks and its branch in step with that. */
import { type Plan, tipOf } from '../../ledger/plan.ts'
import { branchFor } from '../../ledger/task.ts'
import type { Branches } from '../../checkouts/bay.ts'
import { Repository } from '../../disk/git/repository.ts'
import { retire } from '../workers/upkeep.ts'
import type { PlanParts } from './parts.ts'
import { tasksOf } from '../model/standing.ts'

/** The plan's work is this, and every other task of it has yet to land. All of it is one write. */
export function setLanded(parts: PlanParts, id: string, change: Pick<Plan, 'landed'> & Partial<Plan>): Promise<void> {
  const { ledger, plans, tasks } = parts
  return ledger.update(write => {
    plans.changeIn(write, id, { ended: undefined, refused: undefined, ...change })
    for (const task of tasksOf(ledger.data, { id })) {
      const merged = change.landed.find(each => each.task === task.id)?.commit
      if (merged !== task.worktree.merged) tasks.changeWorktreeIn(write, task.id, { merged })
    }
  })
}

export function branchesOfPlan({ id, target }: Plan, targetTip: string): Branches {
  return { own: branchFor(id), target, targetTip }
}

async function moveBranch({ host }: PlanParts, plan: Plan, to: string | undefined): Promise<void> {
  const repository = await Repository.at(host, plan.repository)
  await repository.moveTaskBranch(branchFor(plan.id), to, [plan.branchAt, tipOf(plan)])
}

/** This throws if the person has committed to the branch, or has it checked out while it has to move. */
export async function updateBranch(parts: PlanParts, plan: Plan): Promise<void> {
  await moveBranch(parts, plan, tipOf(plan))
  if (plan.branchAt !== tipOf(plan)) await parts.plans.change(plan.id, { branchAt: tipOf(plan) })
}

/** Call this for a plan that is merged or given up. A branch that the person has committed to or checked out stays. */
export async function removeBranch(parts: PlanParts, plan: Plan): Promise<void> {
  for (const { id } of tasksOf(parts.ledger.data, plan)) await retire(parts, id)
  await moveBranch(parts, plan, undefined).catch(() => {})
  await parts.plans.change(plan.id, { branchAt: undefined })
}
