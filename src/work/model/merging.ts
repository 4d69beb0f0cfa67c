/** The terms of a merge, the person's word on it, and what can come of it. */
import { isDeepStrictEqual } from 'node:util'
import { PASSED } from '../../checks/trial.ts'
import { isPlan, type Plan, resultOf, type Verdict } from '../../ledger/plan.ts'
import {
  type Check,
  standingCheck,
  type CheckRun,
  finishOf,
  hasStarted,
  isCompleted,
  isOpen,
  isUnderWay,
  statusOfTask,
  type Task,
} from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { refusalFor } from '../../wording/say.ts'
import { oldFailuresAmong } from './old-failure.ts'
import { isDiscarded, placeOf, presentRoundsOf, type Records, roundsOf } from './places.ts'
import { refuseReviewer } from './request.ts'
import { checksOf, checksOfWhole, doubtsOf, isAbandoned, unfinishedOf } from './standing.ts'
import { offeredCommit } from './transitions.ts'

/** The person's word on a merge. A card covers only the commit, the target and the doubts that it showed. */
export type Consent =
  | { readonly kind: 'command' | 'none' }
  | { readonly kind: 'card'; readonly commit: string; readonly target?: string; readonly doubts: readonly Doubt[] }

export interface MergeTerms {
  readonly consent: Consent
  /** This command is run on the merged result in place of the usual check. It takes away no doubt. */
  readonly check?: string | undefined
  /** These files were left out of a commit, and the person takes them in. */
  readonly takeIn?: readonly string[]
  readonly signal?: AbortSignal | undefined
}

export interface Obstacle {
  readonly why: MergeReason
  readonly files?: readonly string[] | undefined
}

export type MergeOutcome = { readonly check?: CheckRun | undefined } & (
  | { readonly merged: true; readonly commit: string; readonly isEmpty: boolean }
  | ({ readonly merged: false } & Obstacle)
)

type Refused = Extract<MergeOutcome, { merged: false }>

export function refused(why: MergeReason, files?: readonly string[]): Refused {
  return { merged: false, why, files }
}

export function checkFailed(check: CheckRun, files: readonly string[]): Refused {
  const params = { ended: check.ended, files: fewOf(files) }
  return { ...refused({ code: 'merge-check-failed', params }, files), check }
}

/** The word of a person who has been shown the plan as it is now. */
export function consentTo(plan: Plan): Consent {
  return { kind: 'card', commit: offeredCommit(plan), target: plan.target, doubts: doubtsOf(plan) }
}

/** Refuses a merge whose doubts the person has not been shown. `id` is that of the task or the plan. */
export function refuseDoubts(id: string, doubts: readonly Doubt[], consent: Consent): MergeOutcome | undefined {
  if (doubts.length === 0 || consent.kind === 'command') return undefined
  if (consent.kind !== 'card') return refused({ code: 'merge-doubtful', params: { task: id, doubts } })
  const wasShown = (doubt: Doubt): boolean => consent.doubts.some(each => isDeepStrictEqual(each, doubt))
  return doubts.every(wasShown) ? undefined : refused({ code: 'merge-changed-since-card' })
}

/** Even the person's own word does not cover a failure of the check whose outputs they cannot have seen. */
export function refuseUnseenFailure(
  id: string,
  found: readonly Doubt[],
  known: readonly Doubt[],
): MergeOutcome | undefined {
  const seen = oldFailuresAmong(known).map(({ params }) => params.command)
  const doubt = oldFailuresAmong(found).find(({ params }) => !seen.includes(params.command))
  if (!doubt) return undefined
  const { ended, output, baseEnded, baseOutput } = doubt.params
  const check = { passed: false, ended, output, onBase: { ended: baseEnded, output: baseOutput } }
  return { ...refused({ code: 'merge-doubtful', params: { task: id, doubts: [doubt] } }), check }
}

/** A round that has no check is held to that of the first. Later rounds are in the same commit, so theirs count too. */
export function checksFor(data: Records, subject: Task | Plan): string[] {
  if (isPlan(subject)) return checksOfWhole(data, subject)
  const { work } = placeOf(data, subject) ?? {}
  const rounds = work ? presentRoundsOf(data, work) : []
  const index = rounds.findIndex(({ id }) => id === subject.id)
  const later = index < 0 ? [] : rounds.slice(index + 1).filter(hasStarted)
  const own = subject.check ? [subject] : data.tasks.filter(({ id }) => id === subject.work)
  return checksOf([...own, ...later])
}

/** Gives the run of a lone task's check on the merged result, where that says something else than its own run. */
export function mergeCheckOf(data: Records, task: Task): Verdict['failed'] {
  const { plan } = placeOf(data, task) ?? {}
  const [result, finish] = [plan?.isLone ? resultOf(plan) : undefined, isOpen(task) ? undefined : finishOf(task)]
  if (!result || !finish) return undefined
  const [{ failed, passed }, checks] = [result.verdict, checksFor(data, task)]
  const [command = ''] = checks
  if (failed) return checks.includes(failed.command) ? failed : undefined
  // A round that changed nothing leaves the result of an earlier merge in place.
  const overrules = passed.includes(command) && !task.check?.last?.passed && result.at >= finish.at
  return overrules ? { command, run: PASSED } : undefined
}

/** Gives the task's check with its latest run, which can be that of a merge. */
export function latestCheck(data: Records, task: Task): Check | undefined {
  const ofMerge = mergeCheckOf(data, task)
  return ofMerge ? { command: ofMerge.command, runs: task.check?.runs ?? 1, last: ofMerge.run } : standingCheck(task)
}

const OF_THE_MOMENT: readonly MergeReason['code'][] = [
  'merge-changed-since-card',
  'merge-worktree-in-use',
  'merge-awaits-reviewer',
  'publish-changed',
  'publish-in-use',
  'publish-url-unseen',
  'publish-bad-branch',
  'publish-to-target',
  'publish-elsewhere',
]

/** A refusal for a reason of the moment says nothing about the work as it is now. */
export function lastingRefusal({ refused: why }: Plan): MergeReason | undefined {
  return why && OF_THE_MOMENT.includes(why.code) ? undefined : why
}

/** Gives the plan whose merge is asked for, and refuses one that cannot be merged now. */
export function planToMerge(data: Records, subject: Task | Plan): Plan {
  refuseReviewer(subject)
  const params = { task: subject.id }
  if (isPlan(subject)) {
    if (isAbandoned(data, subject)) throw refusalFor({ code: 'task-discarded', params })
    const open = subject.state.kind === 'open' ? unfinishedOf(data, subject).filter(task => !isCompleted(task)) : []
    if (open.length > 0)
      throw refusalFor({ code: 'plan-unfinished', params: { tasks: fewOf(open.map(({ id }) => id)) } })
    return subject
  }
  const place = placeOf(data, subject)
  if (!place) throw refusalFor({ code: 'no-worktree', params })
  if (!place.plan.isLone) throw refusalFor({ code: 'task-in-plan', params: { ...params, plan: place.plan.id } })
  if (isDiscarded(place.work)) throw refusalFor({ code: 'task-discarded', params })
  const open = isOpen(subject) ? subject : roundsOf(data, place.work).find(isUnderWay)
  if (open) throw refusalFor({ code: 'task-still-open', params: { task: open.id, status: statusOfTask(open) } })
  if (!hasStarted(subject)) throw refusalFor({ code: 'task-never-started', params })
  return place.plan
}
