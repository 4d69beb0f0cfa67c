/** Runs the checks of a plan's work in a spare checkout, and the trials behind them. */
import type { Plan } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { reasonOf } from '../../protocol/refusal.ts'
import type { Bay } from '../../checkouts/bay.ts'
import { runnerFor } from '../workers/occupants.ts'
import type { Runner } from '../../checkouts/command.ts'
import { orNotReviewed } from '../../checks/doubts.ts'
import { type Checks, doubtsAboutWhole } from '../../checks/whole.ts'
import { type Checked, checkInSpare } from './spare-check.ts'
import { branchesOfPlan } from './branch.ts'
import type { PlanParts } from './parts.ts'
import { doubtsOf, hasLanded, tasksOf } from '../model/standing.ts'

const NARROWEST_FIRST = ['read-only', 'workspace-write']

/** A check runs the code of several workers, so it has no more permissions than any of them. */
async function runnerOf(parts: PlanParts, plan: Plan, more: readonly Task[], signal?: AbortSignal): Promise<Runner> {
  const tasks = [...tasksOf(parts.ledger.data, plan).filter(hasLanded), ...more]
  const runners = await Promise.all(tasks.map(task => runnerFor(parts, task, signal)))
  const runner = NARROWEST_FIRST.flatMap(mode => runners.filter(({ sandbox }) => sandbox === mode))[0] ?? runners[0]
  if (!runner) throw new Error(`Plan ${plan.id} has no work to check.`)
  return { ...runner, task: plan.id, folder: plan.folder }
}

/**
 * `bay` holds the plan's work with that of `more` tasks. A set-up that fails there counts as a failed check, since a
 * task can break it as well, for example with a lockfile that no longer fits.
 */
export async function checkPlanWork(
  parts: PlanParts,
  plan: Plan,
  bay: Bay,
  {
    commands,
    more = [],
    signal,
  }: { commands: readonly string[]; more?: readonly Task[]; signal: AbortSignal | undefined },
): Promise<Checked | undefined> {
  if (commands.length === 0) return undefined
  const runner = await runnerOf(parts, plan, more, signal)
  try {
    return await checkInSpare(bay, commands, { setup: plan.setup, runner, trash: parts.checkouts.trash })
  } catch (error) {
    const reason = reasonOf(error)
    if (reason?.code !== 'setup-failed') throw error
    const { command, ended, output, log } = reason.params
    return { command, run: { passed: false, ended, output: `The set-up \`${command}\` failed:\n${output}`, log } }
  }
}

/** Call this once the commands have passed on the plan's work. */
export async function doubtsAboutPlanWork(
  parts: PlanParts,
  plan: Plan,
  bay: Bay,
  checks: Checks,
  signal: AbortSignal | undefined,
): Promise<Doubt[]> {
  const { base, landed, setup } = plan
  const known = doubtsOf(parts.ledger.data, plan).map(doubt =>
    doubt.code === 'task-in-doubt' ? doubt.params.doubt : doubt,
  )
  const work = { base, commits: landed.map(({ commit }) => commit), branches: branchesOfPlan(plan, base), setup, known }
  const runner = await runnerOf(parts, plan, [], signal)
  return orNotReviewed(runner, doubtsAboutWhole(parts.checkouts, bay, work, checks, runner))
}
