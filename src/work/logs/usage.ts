/** Counts the tokens of a task or a plan, and what they cost. */
import type { Plan } from '../../ledger/plan.ts'
import type { Usage } from '../../ledger/task.ts'
import type { Answered } from '../../sessions/log/facts.ts'
import type { TaskStore } from '../store/tasks.ts'
import { type PriceList, priceList } from './prices.ts'

export type Usages = Pick<TaskStore, 'all' | 'usageOf'>

type Share = NonNullable<Usage['models']>[number]

/** A task's usage is summed again at each event of its log, and a request's price never changes. */
const priced = new WeakMap<Answered, Usage>()

function total(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0)
}

function costOfShares(shares: readonly Share[]): number | undefined {
  return shares.some(({ cost }) => cost === undefined) ? undefined : total(shares.map(({ cost = 0 }) => cost))
}

export function sumOf(all: readonly (Usage | undefined)[]): Usage {
  const sum = (field: Exclude<keyof Usage, 'models'>): number => total(all.map(usage => usage?.[field] ?? 0))
  const byModel = Map.groupBy(
    all.flatMap(usage => usage?.models ?? []),
    ({ model }) => model,
  )
  const models = Array.from(byModel, ([model, shares]) => {
    const cost = costOfShares(shares)
    return { model, tokens: total(shares.map(({ tokens }) => tokens)), ...(cost !== undefined && { cost }) }
  })
  return {
    requests: sum('requests'),
    input: sum('input'),
    cached: sum('cached'),
    output: sum('output'),
    ...(sum('unmeasured') > 0 && { unmeasured: sum('unmeasured') }),
    ...(models.length > 0 && { models }),
  }
}

/** Input from the provider's cache counts too, since a worker that repeats itself spends little else. */
export function tokensIn({ input, cached, output }: Pick<Usage, 'input' | 'cached' | 'output'>): number {
  return input + cached + output
}

/** Gives the cost in US dollars, unless some of the tokens are of an unknown model or of one with no price. */
export function costOf(usage: Usage): number | undefined {
  const { models = [] } = usage
  return total(models.map(({ tokens }) => tokens)) === tokensIn(usage) ? costOfShares(models) : undefined
}

/** Gives the usage of one request, without its cost. */
export function countOf(tokens: Answered['tokens']): Usage {
  return { requests: 1, ...(tokens ?? { input: 0, cached: 0, output: 0, unmeasured: 1 }) }
}

function usageOfRequest({ tokens, model, time }: Answered, priceOf: PriceList): Usage {
  if (!tokens || !model) return countOf(tokens)
  const cost = priceOf(model, tokens, time)
  return { ...countOf(tokens), models: [{ model: `${model.provider}/${model.model}`, tokens: tokensIn(tokens), cost }] }
}

export async function usageOfRequests(requests: readonly Answered[]): Promise<Usage> {
  if (requests.length === 0) return sumOf([])
  const priceOf = await priceList()
  for (const request of requests) if (!priced.has(request)) priced.set(request, usageOfRequest(request, priceOf))
  return sumOf(requests.map(request => priced.get(request)))
}

/** Gives the usage of the task with this id, or that of all the tasks and reviewers of a plan. */
export function usageOfTasks(tasks: Usages, id: string): Usage {
  const own = tasks.all.filter(task => task.id === id || (task.plan?.id ?? task.reviews) === id)
  return sumOf(own.map(task => tasks.usageOf(task)))
}

export function usageOfPlan(tasks: Usages, plan: Plan): Usage {
  return sumOf([usageOfTasks(tasks, plan.id), plan.leaderUsage])
}

export type ShownUsage = Usage & { readonly cost: number | undefined }

/** Gives the usage as reports and tools show it. One model needs no list. */
export function shownUsage(usage: Usage): ShownUsage {
  const rounded = (cost: number | undefined): number | undefined => cost && Number(cost.toPrecision(6))
  const models = usage.models?.map(share => ({ ...share, cost: rounded(share.cost) })) ?? []
  const cost = models.length > 0 ? rounded(costOf(usage)) : undefined
  return { ...usage, cost, models: models.length > 1 ? models : undefined }
}
