/** A budget in money is taken only where it can be kept. */
import type { ModelChoice } from '../../host/port.ts'
import { isPlan, type Plan } from '../../ledger/plan.ts'
import { isOpen, orderOf, type Task } from '../../ledger/task.ts'
import { type Budgets, requireRaise } from '../../work/logs/budget.ts'
import { requirePrices } from '../../work/logs/prices.ts'
import { planOf } from '../../work/model/places.ts'
import { tasksOf } from '../../work/model/standing.ts'
import type { LeaderParts } from './parts.ts'

/** Throws where new budgets would change nothing, or where a plan's cost would cover a model with no price. */
export async function requireKeepable(
  { host, ledger, work }: Pick<LeaderParts, 'host' | 'ledger' | 'work'>,
  subject: Task | Plan,
  terms: Budgets & { readonly model?: ModelChoice | undefined },
): Promise<void> {
  requireRaise(work.tasks, subject, terms)
  if (isPlan(subject) && terms.costBudget) {
    const open = tasksOf(ledger.data, subject).filter(isOpen)
    const coming = open.flatMap(task => [orderOf(task)?.model, task.nextModel, task.retryModel])
    await requirePrices([...coming, subject.reviewer?.model], host.clock.now())
  }
  if (!isPlan(subject) && terms.model && planOf(ledger.data, subject)?.costBudget)
    await requirePrices([terms.model], host.clock.now())
}
