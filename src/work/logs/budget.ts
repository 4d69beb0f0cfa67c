/** Counts the tokens of a task, and says when it or its plan has spent its budget. */
import type { LedgerData } from '../../ledger/schema.ts'
import { reasonOfTask, type Task, type Usage } from '../../ledger/task.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import { refusalFor } from '../../wording/say.ts'
import { planOf, reviewedBy } from '../model/places.ts'
import type { TaskStore } from '../store/tasks.ts'
import type { TaskTurn } from './turns.ts'

export type Usages = Pick<TaskStore, 'all' | 'usageOf'>

export type BudgetSpent = Extract<TaskReason, { code: 'budget-spent' }>

export function sumOf(all: readonly (Partial<Usage> | undefined)[]): Usage {
  const sum = (field: keyof Usage): number => all.reduce((total, usage) => total + (usage?.[field] ?? 0), 0)
  const unmeasured = sum('unmeasured')
  const usage = { requests: sum('requests'), input: sum('input'), cached: sum('cached'), output: sum('output') }
  return unmeasured > 0 ? { ...usage, unmeasured } : usage
}

export function usageIn(turns: readonly TaskTurn[]): Usage {
  const answered = turns.flatMap(({ turn, from }) => turn.answered.filter(({ seq }) => seq > from.seq))
  return sumOf(answered.map(({ tokens }) => ({ requests: 1, ...(tokens ?? { unmeasured: 1 }) })))
}

/** Input from the provider's cache counts too, since a worker that repeats itself spends little else. */
export function tokensIn({ input, cached, output }: Usage): number {
  return input + cached + output
}

export function usageOfPlan(tasks: Usages, plan: string): Usage {
  return sumOf(tasks.all.filter(task => (task.plan?.id ?? task.reviews) === plan).map(task => tasks.usageOf(task)))
}

/** Requests that were out can have taken a task or a plan far past its budget, and a raise must cover those too. */
export function requireRaise(tasks: Usages, id: string, budget: number | undefined): void {
  const own = tasks.all.filter(task => task.id === id || (task.plan?.id ?? task.reviews) === id)
  const isPaused = own.map(reasonOfTask).some(why => why?.code === 'budget-spent' && why.params.of === id)
  const spent = tokensIn(sumOf(own.map(task => tasks.usageOf(task))))
  if (isPaused && budget && budget <= spent) throw refusalFor({ code: 'budget-too-low', params: { spent } })
}

export function hasBudget(data: LedgerData, task: Task): boolean {
  return task.budget !== undefined || (planOf(data, task) ?? reviewedBy(data, task))?.budget !== undefined
}

export function budgetSpentBy(data: LedgerData, tasks: Usages, task: Task): BudgetSpent | undefined {
  const spent = (of: string, budget: number | undefined, usage: () => Usage): BudgetSpent | undefined =>
    budget !== undefined && tokensIn(usage()) >= budget ? { code: 'budget-spent', params: { of, budget } } : undefined
  const plan = planOf(data, task) ?? reviewedBy(data, task)
  return (
    (plan && spent(plan.id, plan.budget, () => usageOfPlan(tasks, plan.id))) ??
    spent(task.id, task.budget, () => sumOf([tasks.usageOf(task)]))
  )
}
