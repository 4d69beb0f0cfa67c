/** The rules of a try-out: which work can have one, and when its time is over. */
import { isPlan, isSealed, type Plan } from '../../ledger/plan.ts'
import type { LedgerData } from '../../ledger/schema.ts'
import type { Task } from '../../ledger/task.ts'
import type { Tryout } from '../../ledger/tryout.ts'
import { isDiscarded, placeOf, type Records } from './places.ts'
import { isAbandoned } from './standing.ts'
import { piecesOf } from './transitions.ts'

function isGivenUp(data: Records, plan: Plan): boolean {
  return plan.isLone ? plan.works.every(isDiscarded) : isAbandoned(data, plan)
}

/** Gives the plan whose work the person can try now. A plan's task is tried with its plan. */
export function planToTry(data: Records, subject: Task | Plan): Plan | undefined {
  const plan = isPlan(subject) ? subject : placeOf(data, subject)?.plan
  if (!plan || (!isPlan(subject) && !plan.isLone) || isSealed(plan) || isGivenUp(data, plan)) return undefined
  return piecesOf(plan).some(({ base, saved }) => base !== saved) ? plan : undefined
}

export function isOutlived(data: LedgerData, tryout: Tryout): boolean {
  const plan = data.plans.find(({ id }) => id === tryout.plan)
  const newest = data.tryouts?.findLast(each => each.plan === tryout.plan)
  return !plan || plan.state.kind === 'delivered' || isGivenUp(data, plan) || newest?.id !== tryout.id
}
