/** Puts the commits of a task or of a plan through the stages, in a spare checkout, with the passes that the plan has. */
import type { Branches } from '../../checkouts/bay.ts'
import type { Runner } from '../../checkouts/command.ts'
import type { Spare } from '../../checkouts/pool.ts'
import { onBaseOf } from '../../checks/on-base.ts'
import { attemptOn, type Candidate, type Passes } from '../../checks/trial.ts'
import { changesBetween } from '../../disk/git/changes.ts'
import type { Repository } from '../../disk/git/repository.ts'
import { type Plan, teardownOf, tipOf, type Verdict, type Work } from '../../ledger/plan.ts'
import { branchFor, type Task } from '../../ledger/task.ts'
import type { Piece } from '../model/events.ts'
import { authorOfMessage, messageOf } from '../model/messages.ts'
import { presentRoundsOf, targetOf } from '../model/places.ts'
import { checksOf, doubtsOf } from '../model/standing.ts'
import { failureOnBase, hasPassed } from '../model/transitions.ts'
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

/** What is judged: the work of these tasks, as commits on top of `base`. */
export interface Whole extends Pick<Plan, 'base' | 'landed'> {
  readonly tasks: readonly Task[]
  readonly checks: readonly string[]
  readonly stages?: readonly Stage[]
  /** The checks run even where they have passed before. */
  readonly isFresh?: boolean
  /** A failure goes back to the worker, so it stays a failure even in a plan that lands anyway. */
  readonly goesBack?: boolean
  /** The work is added to this commit, where that is not `base`. A failure is old if the check fails there too. */
  readonly onto?: string
  /** This one work is judged, by itself. */
  readonly alone?: Work
}

export function branchesOf({ id, target }: Plan, targetTip: string): Branches {
  return { own: branchFor(id), target, targetTip }
}

/** A check runs the code of several workers, so it has no more permissions than any of them. */
export async function runnerOf(
  parts: JudgeParts,
  tasks: readonly Task[],
  signal: AbortSignal | undefined,
): Promise<Runner> {
  const runners = await Promise.all(tasks.map(task => runnerFor(parts, task, signal)))
  const runner = NARROWEST_FIRST.flatMap(mode => runners.filter(({ sandbox }) => sandbox === mode))[0] ?? runners[0]
  if (!runner) throw new Error('There is no work to check.')
  return runner
}

export async function candidateOf(parts: JudgeParts, sitting: Sitting, plan: Plan, whole: Whole): Promise<Candidate> {
  const [{ host, plans, pool }, { repository, spare, signal }] = [parts, sitting]
  const { base, landed, tasks, checks, isFresh, alone } = whole
  const [{ git }, commit] = [repository, tipOf(whole)]
  const [own, changes] = await Promise.all([runnerOf(parts, tasks, signal), changesBetween(git, base, commit)])
  const runner = alone ? own : { ...own, keptAs: plan.isLone ? `${own.keptAs}/merge` : plan.id }
  const branches = { ...branchesOf(plan, base), ...(alone && { own: branchFor(alone.id), target: targetOf(plan) }) }
  const tree = {
    repository,
    commit,
    branches,
    setup: plan.setup,
    teardown: teardownOf(plan),
    shownAs: alone?.checkout?.path,
  }
  const passes: Passes = {
    holds: inputs => !isFresh && hasPassed(plans.get(plan.id), inputs, host.clock.now()),
    note: (inputs, holds) =>
      plans.tell(plan.id, { kind: 'ran', inputs, passedAt: holds ? host.clock.now() : undefined }),
  }
  const attempt = attemptOn(pool, spare, tree, runner, passes)
  const onBase = onBaseOf(pool, spare, { ...tree, commit: whole.onto ?? base }, runner, passes, {
    find: inputs => (isFresh ? undefined : failureOnBase(plans.get(plan.id), inputs, host.clock.now())),
    note: (inputs, run) => plans.tell(plan.id, { kind: 'failed-on-base', inputs, run, at: host.clock.now() }),
  })
  const known = alone ? [] : doubtsOf(plan).map(doubt => (doubt.code === 'task-in-doubt' ? doubt.params.doubt : doubt))
  const tried = { repository, git, branch: branches.own, base, commits: landed.map(each => each.commit), changes }
  const rounds = plan.isLone ? plan.works.flatMap(work => presentRoundsOf(parts.ledger.data, work)) : []
  const earlierChecks = checksOf(rounds.filter(({ id, check }) => check?.last?.passed && id !== tasks[0]?.id))
  const oldFailureIs = isFresh ? undefined : plan.landsAnyway && !whole.goesBack ? 'doubt' : 'failure'
  const messages = landed.flatMap(({ task, commit: made }, index) => {
    const work =
      made === (landed[index - 1]?.commit ?? base) ? undefined : (alone ?? plan.works.find(({ id }) => id === task))
    return work ? { task, by: authorOfMessage(work), text: messageOf(work) } : []
  })
  return { ...tried, messages, oldFailureIs, checks, earlierChecks, known, runner, attempt, onBase }
}

/** The verdict on a plan has only the doubts that the plan does not have yet. Research has nothing to judge. */
export async function judge(parts: JudgeParts, sitting: Sitting, plan: Plan, whole: Whole): Promise<Verdict> {
  const { tasks, alone } = whole
  const stages =
    tasks.every(({ kind }) => kind === 'research') && tipOf(whole) === whole.base ? [] : (whole.stages ?? STAGES)
  const verdict = await pass(await candidateOf(parts, sitting, plan, whole), stages)
  if (alone) await parts.plans.tellWork(alone.id, { kind: 'judged', commit: tipOf(whole), verdict })
  return verdict
}

export function wholeOf(task: Task, { work, base, saved: commit }: Piece): Whole {
  return { base, landed: [{ task: work.id, commit }], tasks: [task], checks: checksOf([task]), alone: work }
}

/** Judges the saved commit of a task's work by itself, and records the result. */
export function judgeWork(
  parts: JudgeParts,
  place: Omit<Sitting, 'spare'>,
  task: Task,
  piece: Piece,
  goesBack = false,
): Promise<Verdict> {
  const { plan } = parts.plans.place(piece.work.id)
  const whole = { ...wholeOf(task, piece), goesBack }
  return parts.pool.lend(place.repository, spare => judge(parts, { ...place, spare }, plan, whole))
}
