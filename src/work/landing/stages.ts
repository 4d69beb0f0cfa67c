/** Work is judged by these stages, be it one task's or a whole plan's. A new kind of judgement is one more entry. */
import { requireRunnable } from '../../checkouts/cannot-run.ts'
import { runCheckIn } from '../../checks/check.ts'
import { doubtsAboutDroppedTests } from '../../checks/dropped-tests.ts'
import { escapesOf } from '../../checks/escapes.ts'
import { doubtsFromHook } from '../../checks/hook.ts'
import { doubtsAboutKeys } from '../../checks/keys.ts'
import { doubtsFromMessageHook } from '../../checks/message-hook.ts'
import { doubtsFromOldTests } from '../../checks/old-tests.ts'
import { asFailedRun, type Candidate } from '../../checks/trial.ts'
import type { Verdict } from '../../ledger/plan.ts'
import type { CheckRun } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { digestOf } from '../../util/digest.ts'
import { bothRunsOf, oldFailuresAmong } from '../model/old-failure.ts'

/** A stage that finds a failure ends the judging. One that finds doubts lets the work go on, to the person. */
export type Stage = (candidate: Candidate) => Promise<Partial<Verdict>>

/** Adds to a failed run how the check fails on the base, if it does. It throws where the machine cannot run the check. */
async function besideBase(
  { onBase, oldFailureIs, runner }: Candidate,
  command: string,
  run: CheckRun,
): Promise<CheckRun> {
  if (run.isOfSetup) return run
  let asked: Promise<CheckRun> | undefined
  const withoutWork = (): Promise<CheckRun> => (asked ??= onBase(command))
  await requireRunnable('check', command, run, runner, withoutWork)
  if (!oldFailureIs) return run
  const { passed, isOfSetup, ended, output, log } = await withoutWork()
  return passed || isOfSetup || ended.code === 'did-not-run' ? run : { ...run, onBase: { ended, output, log } }
}

async function excuseFor(
  { git, base, commits, oldFailureIs }: Candidate,
  command: string,
  run: CheckRun,
): Promise<Doubt | undefined> {
  const runs = oldFailureIs === 'doubt' && bothRunsOf(command, run)
  if (!runs) return undefined
  const trees = await git.about('rev-parse', `${base}^{tree}`, `${commits.at(-1) ?? base}^{tree}`)
  return { code: 'old-failure', params: { ...runs, trees: digestOf(trees, 8) } }
}

export const theChecks: Stage = async candidate => {
  const { checks, changes, runner, attempt } = candidate
  const [passed, doubts]: [string[], Doubt[]] = [[], []]
  const paths = changes.map(({ path }) => path)
  for (const command of checks) {
    const run = await attempt({
      command,
      async run(bay) {
        const result = await runCheckIn(bay, runner, command)
        const escapes = result.passed ? await escapesOf(bay, command, paths, runner) : []
        return escapes.length > 0 ? { ...result, doubts: escapes } : result
      },
    }).catch(asFailedRun)
    if (!run.passed) {
      const failed = { command, run: await besideBase(candidate, command, run) }
      const excuse = await excuseFor(candidate, command, failed.run)
      if (!excuse) return { passed, doubts, failed }
      doubts.push(excuse)
      continue
    }
    passed.push(command)
    doubts.push(...(run.doubts ?? []))
  }
  return { passed, doubts }
}

/** A trial that cannot be run is a doubt itself. */
function trial(find: (candidate: Candidate) => Promise<Doubt[]>): Stage {
  return async candidate => {
    const { changes, runner } = candidate
    try {
      return { doubts: changes.length > 0 ? await find(candidate) : [] }
    } catch (error) {
      runner.signal?.throwIfAborted()
      return { doubts: [{ code: 'not-reviewed', params: { cause: await causeOf(error, runner.host) } }] }
    }
  }
}

const changesSomething: Stage = async ({ changes }) => ({
  doubts: changes.length > 0 ? [] : [{ code: 'changed-nothing' }],
})

/** These run after the checks, also for a task in a shared checkout. */
export const TRIALS: readonly Stage[] = [changesSomething, trial(doubtsFromOldTests), trial(doubtsFromHook)]

export const theMessages: Stage = trial(doubtsFromMessageHook)

export const STAGES: readonly Stage[] = [
  trial(doubtsAboutKeys),
  theChecks,
  ...TRIALS,
  theMessages,
  trial(doubtsAboutDroppedTests),
]

/** Old tests can be doubted twice over for other files, a message for another task, and an old failure for another check or other trees. */
function isKnown(doubt: Doubt, known: readonly Doubt[]): boolean {
  if (doubt.code === 'old-failure') {
    const { command, trees } = doubt.params
    return oldFailuresAmong(known).some(({ params }) => params.command === command && params.trees === trees)
  }
  return (
    doubt.code !== 'fails-as-it-was' &&
    doubt.code !== 'message-refused' &&
    known.some(({ code }) => code === doubt.code)
  )
}

/** The verdict has only the doubts that were not known. A trial that could not be run before is tried again. */
export async function pass(candidate: Candidate, stages: readonly Stage[]): Promise<Verdict> {
  const known = candidate.known.filter(({ code }) => code !== 'not-reviewed')
  const [passed, doubts]: [string[], Doubt[]] = [[], []]
  let { checks, earlierChecks } = candidate
  for (const stage of stages) {
    const found = await stage({ ...candidate, checks, earlierChecks, known })
    // A check that fails anyway can show nothing more about the work.
    const failing = oldFailuresAmong(found.doubts ?? []).map(({ params }) => params.command)
    checks = checks.filter(check => !failing.includes(check))
    earlierChecks = earlierChecks?.filter(check => !failing.includes(check))
    passed.push(...(found.passed ?? []))
    for (const doubt of found.doubts ?? []) if (!isKnown(doubt, [...known, ...doubts])) doubts.push(doubt)
    if (found.failed) return { passed, doubts, failed: found.failed }
  }
  return { passed, doubts }
}
