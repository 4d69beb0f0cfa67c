/** Finishes a plan whose tasks have all landed or been given up: the whole is judged, and the Leader gets one report. */
import { changesOf } from '../../checkouts/snapshot.ts'
import type { Repository } from '../../disk/git/repository.ts'
import type { Changes } from '../../ledger/checkout.ts'
import { type Plan, tipOf } from '../../ledger/plan.ts'
import { checksOfWhole, hasLanded, landedTasks } from '../model/standing.ts'
import type { Using } from '../parts.ts'
import { planReport } from '../reports/plan-report.ts'
import { type JudgeParts, judge } from './judge.ts'

const LEFT_OUT_NAMED = 30

async function changesOfPlan(plan: Plan, { git }: Repository): Promise<Changes> {
  const own = plan.works.flatMap(work => (hasLanded(plan, work) && work.checkout?.changes) || [])
  const leftOut = own.flatMap(changes => changes.leftOut)
  const unnamed = own.reduce((sum, { leftOutMore }) => sum + leftOutMore, 0)
  return {
    ...(await changesOf(git, plan.base, tipOf(plan))),
    leftOut: leftOut.slice(0, LEFT_OUT_NAMED),
    leftOutMore: unnamed + Math.max(0, leftOut.length - LEFT_OUT_NAMED),
  }
}

/**
 * The tasks' own stages do not cover the whole: a task's check may be narrower than the plan's, and one task may weaken
 * the test that another breaks. The ending and its report are one write. `isSilent` is for a Leader that has this news
 * from its own call.
 */
export async function finishPlan(
  parts: JudgeParts & Using<'post' | 'tasks' | 'worktrees'>,
  plan: Plan,
  signal: AbortSignal,
  isSilent: boolean,
): Promise<void> {
  const { host, ledger, plans, pool, post } = parts
  const repository = await parts.worktrees.repositoryOf(plan)
  const whole = { ...plan, tasks: landedTasks(ledger.data, plan), checks: checksOfWhole(ledger.data, plan) }
  const [verdict, changes] = await Promise.all([
    pool.lend(repository, spare => judge(parts, { repository, spare, signal }, plan, whole)),
    changesOfPlan(plan, repository),
  ])
  const result = { at: host.clock.now(), changes, verdict }
  const report = await planReport(parts, { ...plan, state: { kind: 'ready', ...result } })
  await ledger.update(write => {
    const event = { kind: 'finished', from: tipOf(plan), check: plan.check, setup: plan.setup, ...result } as const
    if (plans.tellIn(write, plan.id, event) && !isSilent) post.send(write, 'report', report)
  })
}
