/** Says when a brake holds a task back: a spent budget, or the person's pause of its plan. */
import { isPlan, type Plan } from '../../ledger/plan.ts'
import type { LedgerData } from '../../ledger/schema.ts'
import { reasonOfTask, type Task } from '../../ledger/task.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import { refusalFor } from '../../wording/say.ts'
import { planOf, reviewedBy } from '../model/places.ts'
import { costOf, sumOf, tokensIn, usageOfPlan, usageOfTasks, type Usages } from './usage.ts'

/** A budget of 0 is none. `costBudget` is in US dollars. */
export interface Budgets {
  readonly budget?: number | undefined
  readonly costBudget?: number | undefined
}

/** Requests that were out can have taken a task or a plan far past its budget, and a raise must cover those too. */
export function requireRaise(tasks: Usages, subject: Task | Plan, { budget, costBudget }: Budgets): void {
  const { id } = subject
  const isPaused = tasks.all.map(reasonOfTask).some(why => why?.code === 'budget-spent' && why.params.of === id)
  const spent = tokensIn(usageOfTasks(tasks, id))
  if (isPaused && budget && budget <= spent) throw refusalFor({ code: 'budget-too-low', params: { spent } })
  if (!costBudget || !isPlan(subject)) return
  const usage = usageOfPlan(tasks, subject)
  const [cost, model] = [costOf(usage), usage.models?.find(share => share.cost === undefined)?.model]
  if (cost === undefined) throw refusalFor({ code: 'no-price', params: { model } })
  if (isPaused && costBudget <= cost)
    throw refusalFor({ code: 'budget-too-low', params: { spent: cost, isCost: true } })
}

export function payerOf(data: LedgerData, task: Task): Plan | undefined {
  return planOf(data, task) ?? reviewedBy(data, task)
}

export function hasBrake(data: LedgerData, task: Task): boolean {
  const plan = payerOf(data, task)
  return Boolean(task.budget ?? plan?.budget ?? plan?.costBudget ?? plan?.isPaused)
}

function brakeOfPlan(tasks: Usages, plan: Plan): TaskReason | undefined {
  const { id: of, budget, costBudget } = plan
  if (plan.isPaused) return { code: 'plan-paused' }
  if (budget && tokensIn(usageOfTasks(tasks, of)) >= budget) return { code: 'budget-spent', params: { of, budget } }
  if (!costBudget) return undefined
  const usage = usageOfPlan(tasks, plan)
  const unpriced = usage.models?.find(({ cost }) => cost === undefined)?.model
  const params = { of, budget: costBudget, isCost: true, ...(unpriced && { unpriced }) }
  return (costOf(usage) ?? Infinity) >= costBudget ? { code: 'budget-spent', params } : undefined
}

export function brakeOn(data: LedgerData, tasks: Usages, task: Task): TaskReason | undefined {
  const [plan, { id: of, budget }] = [payerOf(data, task), task]
  const isSpent = budget && tokensIn(sumOf([tasks.usageOf(task)])) >= budget
  return (plan && brakeOfPlan(tasks, plan)) ?? (isSpent ? { code: 'budget-spent', params: { of, budget } } : undefined)
}
