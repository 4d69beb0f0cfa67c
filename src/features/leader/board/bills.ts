/** The board's sections on what tasks and plans have used. */
import type { Usage } from '../../../ledger/task.ts'
import type { Bill, Sections, Share } from '../../../protocol/views.ts'
import { costOf, sumOf, tokensIn, usageOfPlan } from '../../../work/logs/usage.ts'
import { namedPlans } from '../../../work/model/places.ts'
import type { LeaderParts } from '../parts.ts'

type Parts = Pick<LeaderParts, 'ledger' | 'work'>

const shareOf = (usage: Usage): Share => ({ tokens: tokensIn(usage), cost: costOf(usage) })

export function tokensOfAll({ ledger, work: { tasks } }: Parts): Sections['tokens'] {
  const usages = [
    ...tasks.all.map(task => [task.id, tasks.usageOf(task)] as const),
    ...namedPlans(ledger.data).map(({ id, leaderUsage }) => [id, leaderUsage] as const),
  ]
  return Object.fromEntries(usages.flatMap(([id, usage]) => (usage ? [[id, tokensIn(usage)]] : [])))
}

export function billsOfPlans({ ledger, work }: Parts): Sections['bills'] {
  const bills = namedPlans(ledger.data).map((plan): [string, Bill] => {
    const usage = usageOfPlan(work.tasks, plan)
    return [plan.id, { ...shareOf(usage), models: usage.models ?? [], leader: shareOf(sumOf([plan.leaderUsage])) }]
  })
  return Object.fromEntries(bills)
}
