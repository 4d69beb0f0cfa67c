/** Puts the commits of a task or of a plan through the stages, in a spare checkout, with the passes that the plan has. */
import type { Branches } from '../../checkouts/bay.ts'
import type { Runner } from '../../checkouts/command.ts'
import type { Spare } from '../../checkouts/pool.ts'
import { type Attempt, attemptOn, type Passes } from '../../checks/trial.ts'
import { changesBetween } from '../../disk/git/changes.ts'
import type { Repository } from '../../disk/git/repository.ts'
import type { Checkout } from '../../ledger/checkout.ts'
import type { Plan, Verdict } from '../../ledger/plan.ts'
import { branchFor, type Task } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { type Place, targetOf } from '../model/places.ts'
import { checksOf, doubtsOf } from '../model/standing.ts'
import { hasPassed } from '../model/transitions.ts'
import type { Using } from '../parts.ts'
import { runnerFor } from '../workers/occupants.ts'
import { pass, type Stage, STAGES } from './stages.ts'

export type JudgeParts = Using<'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'plans' | 'pool'>

const NARROWEST_FIRST = ['read-only', 'workspace-write']

/** These stay the same through one judging, one landing or one merge. */
export interface Sitting {
  readonly repository: Repository
  readonly spare: Spare
  readonly signal: AbortSignal | undefined
}

/** A whole is the work of these tasks, as commits on top of `base`. */
export interface Whole extends Pick<Plan, 'base' | 'landed'> {
  readonly tasks: readonly Task[]
  readonly checks: readonly string[]
  /** These checks run even where they have passed before. */
  readonly isFresh?: boolean
}

export function branchesOf({ id, target }: Plan, targetTip: string): Branches {
  return { own: branchFor(id), target, targetTip }
}

/** A check runs the code of several workers, so it has no more permissions than any of them. */
async function runnerOf(parts: JudgeParts, tasks: readonly Task[], signal: AbortSignal | undefined): Promise<Runner> {
  const runners = await Promise.all(tasks.map(task => runnerFor(parts, task, signal)))
  const runner = NARROWEST_FIRST.flatMap(mode => runners.filter(({ sandbox }) => sandbox === mode))[0] ?? runners[0]
  if (!runner) throw new Error('There is no work to check.')
  return runner
}

function passesOf({ host, plans }: JudgeParts, id: string, isFresh = false): Passes {
  return {
    holds: inputs => !isFresh && hasPassed(plans.get(id), inputs, host.clock.now()),
    note: (inputs, isReusable) =>
      plans.tell(id, { kind: 'ran', inputs, passedAt: isReusable ? host.clock.now() : undefined }),
  }
}

/** The verdict has only the doubts that the plan does not have yet. */
export async function judgeWhole(
  parts: JudgeParts,
  { repository, spare, signal }: Sitting,
  plan: Plan,
  { base, landed, tasks, checks, isFresh }: Whole,
  stages: readonly Stage[] = STAGES,
): Promise<Verdict> {
  const commits = landed.map(({ commit }) => commit)
  const [{ git }, commit, branches] = [repository, commits.at(-1) ?? base, branchesOf(plan, base)]
  const [own, changes] = await Promise.all([runnerOf(parts, tasks, signal), changesBetween(git, base, commit)])
  const runner = { ...own, keptAs: plan.isLone ? `${own.keptAs}/merge` : plan.id }
  const known = doubtsOf(plan).map((doubt): Doubt => (doubt.code === 'task-in-doubt' ? doubt.params.doubt : doubt))
  const tree = { repository, commit, branches, setup: plan.setup }
  const attempt = attemptOn(parts.pool, spare, tree, runner, passesOf(parts, plan.id, isFresh))
  const candidate = { repository, git, branch: branches.own, base, commits, changes, checks, known, runner, attempt }
  const verdict = await pass(candidate, stages)
  // The dependencies may be what failed, for example after an upgrade of the machine, so they are not used again.
  if (verdict.failed) await spare.distrust()
  return verdict
}

/** Judges the saved commit of a task's work by itself, and records the result. */
export function judgeWork(
  parts: JudgeParts,
  { repository, signal }: Omit<Sitting, 'spare'>,
  task: Task,
  { base, saved: commit, path }: Checkout,
): Promise<Verdict> {
  const { plans, pool } = parts
  const place: Place = plans.place(task.work ?? '')
  const [{ git }, { plan, work }] = [repository, place]
  return pool.lend(repository, async spare => {
    const [runner, changes] = await Promise.all([runnerFor(parts, task, signal), changesBetween(git, base, commit)])
    const branches = { own: branchFor(work.id), target: targetOf(place), targetTip: base }
    const inSpare = attemptOn(
      pool,
      spare,
      { repository, commit, branches, setup: plan.setup },
      runner,
      passesOf(parts, plan.id),
    )
    // The worker reads the output, and knows the files by their paths in its own folder.
    const attempt: Attempt = trial =>
      inSpare({
        ...trial,
        run: bay => trial.run(bay).then(run => ({ ...run, output: run.output.replaceAll(bay.tree, path) })),
      })
    const tried = { repository, git, branch: branches.own, base, commits: [commit], changes }
    const verdict = await pass({ ...tried, checks: checksOf([task]), known: [], runner, attempt }, STAGES)
    await plans.tellWork(work.id, { kind: 'judged', commit, verdict })
    return verdict
  })
}
