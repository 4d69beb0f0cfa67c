/** Ends a plan whose tasks have all landed or been given up: the whole is checked, and the Leader gets one report. */
import { type Plan, tipOf } from '../../ledger/plan.ts'
import type { Changes } from '../../ledger/worktree.ts'
import { newMailId } from '../../protocol/mail-ids.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { Repository } from '../../disk/git/repository.ts'
import { changesOf } from '../../checkouts/snapshot.ts'
import { branchesOfPlan } from './branch.ts'
import type { PlanParts } from './parts.ts'
import { planReport } from '../reports/plan-report.ts'
import { checkedOf, checksOfWhole, hasLanded, isSettled, tasksOf } from '../model/standing.ts'
import { checkPlanWork, doubtsAboutPlanWork } from './trial.ts'

const LEFT_OUT_NAMED = 30

/**
 * A command that has passed on this very commit, in the last batch, is not run again. The tasks' own trials do not
 * cover the whole: a task's check may be narrower than the plan's, and one task may weaken the test that another breaks.
 */
async function checkWhole(
  parts: PlanParts,
  plan: Plan,
  repository: Repository,
  signal: AbortSignal,
): Promise<{ checked: Plan['checked']; doubts: Doubt[] }> {
  const { pool } = parts.checkouts
  const commit = tipOf(plan)
  const { passed = [] } = checkedOf(plan) ?? {}
  const all = checksOfWhole(parts.ledger.data, plan)
  const commands = all.filter(command => !passed.includes(command))
  const [only, ...others] = tasksOf(parts.ledger.data, plan).filter(hasLanded)
  const untried = all.filter(command => others.length > 0 || command !== only?.worktree.review?.check)
  if (commands.length + untried.length === 0) return { checked: { commit, passed }, doubts: [] }
  return pool.use(repository, async bay => {
    if (commands.length > 0) await pool.reset(bay, commit, branchesOfPlan(plan, plan.base))
    const last = await checkPlanWork(parts, plan, bay, { commands, signal })
    if (last?.run.passed === false) return { checked: { commit, passed, failed: last }, doubts: [] }
    const doubts = await doubtsAboutPlanWork(parts, plan, bay, { untried, ranHere: commands }, signal)
    return { checked: { commit, passed: [...passed, ...commands] }, doubts }
  })
}

async function changesOfPlan({ ledger }: PlanParts, plan: Plan, { git }: Repository): Promise<Changes> {
  const own = tasksOf(ledger.data, plan).flatMap(task => (hasLanded(task) && task.worktree.changes) || [])
  const leftOut = own.flatMap(changes => changes.leftOut)
  const unnamed = own.reduce((sum, { leftOutMore }) => sum + leftOutMore, 0)
  return {
    ...(await changesOf(git, plan.base, tipOf(plan))),
    leftOut: leftOut.slice(0, LEFT_OUT_NAMED),
    leftOutMore: unnamed + Math.max(0, leftOut.length - LEFT_OUT_NAMED),
  }
}

/** The ending and its report are one write. `isSilent` is for a Leader that has this news from its own call. */
export async function endPlan(parts: PlanParts, plan: Plan, signal: AbortSignal, isSilent: boolean): Promise<void> {
  const { host, ledger, plans, post } = parts
  const repository = await Repository.at(host, plan.repository)
  const [{ checked, doubts }, changes] = await Promise.all([
    checkWhole(parts, plan, repository, signal),
    changesOfPlan(parts, plan, repository),
  ])
  const change = { checked, ended: { at: host.clock.now(), changes, ...(doubts.length > 0 && { doubts }) } }
  const report = await planReport(parts, { ...plan, ...change })
  if (!isSettled(ledger.data, plan) || plans.get(plan.id).check !== plan.check) return
  await ledger.update(write => {
    plans.changeIn(write, plan.id, change)
    if (!isSilent) post.add(write, { ...report, id: newMailId('report'), at: host.clock.now() })
  })
}
