import type { ReactNode } from 'react'
import type { PlanView, TaskView } from '../../src/protocol/views.ts'
import { dollars } from '../../src/util/text.ts'
import { inOrder } from '../board/graph-layout.ts'
import { compact, useNow } from '../kit/amounts.tsx'
import { TASK_TONES } from '../kit/status.tsx'
import { useCopy, useFeed, useSection } from '../state/app.ts'

const TICK_MS = 1000

export function useTasksOf(planId: string): TaskView[] {
  return inOrder(useSection('tasks')?.filter(task => task.plan === planId && !task.reviews) ?? [])
}

/** Gives the tokens that a task has used, or all the tasks of a plan. */
export function useSpent(workId: string): number {
  return useFeed(({ sections: { tasks = [], tokens } }) =>
    tasks.reduce((sum, { id, plan }) => sum + (id === workId || plan === workId ? (tokens?.[id] ?? 0) : 0), 0),
  )
}

/** Shows how many tasks of a plan are done, how long it has taken and what it has cost. */
export function Progress({ plan }: { plan: PlanView }): ReactNode {
  const { plans: copy, context, duration } = useCopy()
  const tasks = useTasksOf(plan.id)
  const tokens = useSpent(plan.id)
  const { tokens: all = tokens, cost } = useSection('bills')?.[plan.id] ?? {}
  const now = useNow(plan.open ? TICK_MS : undefined)
  const done = tasks.filter(({ status }) => status === 'completed').length
  return (
    <>
      <span className="cs-meter">
        <span className="cs-progress" aria-hidden>
          {tasks.map(({ id, status }) => (
            <span key={id} data-tone={TASK_TONES[status]} />
          ))}
        </span>
        {copy.progress(done, tasks.length)}
      </span>
      <span>{duration((plan.open ? now : plan.at) - plan.createdAt)}</span>
      <span>{plan.budget ? context.of(compact(tokens), compact(plan.budget)) : context.tokens(compact(all))}</span>
      {cost !== undefined && all > 0 && (
        <span title={copy.estimate}>
          {plan.costBudget ? copy.aboutOf(dollars(cost), dollars(plan.costBudget)) : copy.about(dollars(cost))}
        </span>
      )}
    </>
  )
}
