/** Ends a plan whose tasks have all landed or been given up: the whole is checked, and the Leader gets one report. */
import { type Plan, tipOf } from '../../ledger/plan.ts'
import type { Changes } from '../../ledger/worktree.ts'
import { newMailId } from '../../protocol/mail-ids.ts'
import { Repository } from '../checkouts/repository.ts'
import { changesOf } from '../checkouts/snapshot.ts'
import { branchesOfPlan } from './branch.ts'
import type { PlanParts } from './parts.ts'
import { planReport } from './report.ts'
import { checkedOf, checksOfWhole, hasLanded, isSettled, tasksOf } from './standing.ts'
import { checkPlanWork } from './trial.ts'

const LEFT_OUT_NAMED = 30

/** A command that has passed on this very commit, in the last batch, is not run again. */
async function checkWhole(
  parts: PlanParts,
  plan: Plan,
  repository: Repository,
  signal: AbortSignal,
): Promise<Plan['checked']> {
  const { pool } = parts.checkouts
  const commit = tipOf(plan)
  const { passed = [] } = checkedOf(plan) ?? {}
  const commands = checksOfWhole(parts.ledger.data, plan).filter(command => !passed.includes(command))
  if (commands.length === 0) return { commit, passed }
  const last = await pool.use(repository, async bay => {
    await pool.reset(bay, commit, branchesOfPlan(plan, plan.base))
    return checkPlanWork(parts, plan, bay, { commands, signal })
  })
  return last?.run.passed ? { commit, passed: [...passed, ...commands] } : { commit, passed, failed: last }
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
  const [checked, changes] = await Promise.all([
    checkWhole(parts, plan, repository, signal),
    changesOfPlan(parts, plan, repository),
  ])
  const change = { checked, ended: { at: host.clock.now(), changes } }
  const report = await planReport(parts, { ...plan, ...change })
  if (!isSettled(ledger.data, plan) || plans.get(plan.id).check !== plan.check) return
  await ledger.update(write => {
    plans.changeIn(write, plan.id, change)
    if (!isSilent) post.add(write, { ...report, id: newMailId('report'), at: host.clock.now() })
  })
}
