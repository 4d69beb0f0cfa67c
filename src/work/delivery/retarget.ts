/** The person has work merged into another branch than the one that it started from. */
import { localBranches } from '../../checkouts/base.ts'
import type { Plan } from '../../ledger/plan.ts'
import { refusalFor } from '../../wording/say.ts'
import type { Using } from '../parts.ts'

/** Only the plan's own commits go to the new target, since a merge picks them one by one. */
export async function retarget(parts: Using<'plans' | 'worktrees'>, plan: Plan, target: string): Promise<void> {
  const branches = await localBranches(await parts.worktrees.repositoryOf(plan))
  if (!branches.includes(target)) throw refusalFor({ code: 'branch-gone', params: { branch: target } })
  if (!(await parts.plans.tell(plan.id, { kind: 'retargeted', target })))
    throw refusalFor({ code: 'changed-since-shown' })
}
