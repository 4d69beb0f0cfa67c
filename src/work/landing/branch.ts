/** The ledger says which work a plan has, and the plan's branch follows that. */
import type { Repository } from '../../disk/git/repository.ts'
import { type Plan, tipOf } from '../../ledger/plan.ts'
import { branchFor } from '../../ledger/task.ts'
import { tasksOf } from '../model/standing.ts'
import type { Using } from '../parts.ts'
import type { PlanStore } from '../store/plans.ts'

function moveBranch(repository: Repository, plan: Plan, to: string | undefined): Promise<void> {
  return repository.moveTaskBranch(branchFor(plan.id), to, [plan.branchAt, tipOf(plan), ...(plan.formerTips ?? [])])
}

/** This throws if the person has committed to the branch, or has it checked out while it has to move. */
export async function updateBranch(plans: PlanStore, repository: Repository, plan: Plan): Promise<void> {
  await moveBranch(repository, plan, tipOf(plan))
  if (plan.branchAt !== tipOf(plan)) await plans.tell(plan.id, { kind: 'branch-moved', to: tipOf(plan) })
}

/** Call this for a plan that is delivered or given up. A branch that the person has committed to or checked out stays. */
export async function removeBranch(parts: Using<'host' | 'ledger' | 'plans' | 'worktrees'>, plan: Plan): Promise<void> {
  const repository = await parts.worktrees.repositoryOf(plan).catch(() => undefined)
  for (const { id } of tasksOf(parts.ledger.data, plan)) await parts.worktrees.retire(id)
  if (repository) await moveBranch(repository, plan, undefined).catch(() => {})
  await parts.plans.tell(plan.id, { kind: 'branch-moved', to: undefined })
}
