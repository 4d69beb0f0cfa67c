/** The rules for a check that fails with a work and on its base too. That is nobody's fault, so no task fails for it. */
import { type Plan, resultOf, type Verdict } from '../../ledger/plan.ts'
import { awaitsOldFailure, type CheckRun, isOpen, type Task } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import type { BothRuns } from '../../protocol/reasons/old-failure.ts'
import { clipMiddle } from '../../util/text.ts'

/** Both outputs go onto cards and into every doubt, so each is shorter than the one that a worker reads. */
const OUTPUT_CHARS = 1500

export type OldFailure = Extract<Doubt, { code: 'old-failure' }>

export function bothRunsOf(command: string, { ended, output, onBase }: CheckRun): BothRuns | undefined {
  if (!onBase) return undefined
  const [own, baseOutput] = [clipMiddle(output, OUTPUT_CHARS), clipMiddle(onBase.output, OUTPUT_CHARS)]
  return { command, ended, output: own, baseEnded: onBase.ended, baseOutput }
}

/** Finds the doubts about an old failure, also those that a plan has from its tasks. */
export function oldFailuresAmong(doubts: readonly Doubt[]): OldFailure[] {
  return doubts
    .map(doubt => (doubt.code === 'task-in-doubt' ? doubt.params.doubt : doubt))
    .filter(doubt => doubt.code === 'old-failure')
}

/** A later verdict on the same check takes the place of a doubt about an old failure, be it a pass or a newer doubt. */
export function isOverruled(doubt: Doubt, later: Verdict | undefined): boolean {
  if (doubt.code !== 'old-failure' || !later) return false
  const { command } = doubt.params
  const isNewer = (each: Doubt): boolean => each.code === 'old-failure' && each.params.command === command
  return later.passed.includes(command) || later.doubts.some(isNewer)
}

/** Gives the old failure that waits for a decision: that of one of the plan's `tasks`, or that of the whole. */
export function undecidedIn(plan: Plan, tasks: readonly Task[]): BothRuns | undefined {
  const [waiting] = tasks.flatMap(({ hindrance }) => (hindrance?.code === 'awaits-old-failure' ? hindrance.params : []))
  const failed = resultOf(plan)?.verdict.failed
  return waiting ?? (failed && bothRunsOf(failed.command, failed.run))
}

/** The Leader hears once for all the `tasks` of a plan, and again where a task that was to mend the check has not. */
export function isOldFailureKnown(task: Task, tasks: readonly Task[]): boolean {
  return !task.isToMend && tasks.some(each => awaitsOldFailure(each) || (each.isToMend && isOpen(each)))
}
