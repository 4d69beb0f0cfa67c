/** Work is judged by these stages, be it one task's or a whole plan's. A new kind of judgement is one more entry. */
import { requireRunnable } from '../../checkouts/cannot-run.ts'
import { runCheckIn } from '../../checks/check.ts'
import { escapesOf } from '../../checks/escapes.ts'
import { doubtsFromHook } from '../../checks/hook.ts'
import { doubtsAboutKeys } from '../../checks/keys.ts'
import { doubtsFromOldTests } from '../../checks/old-tests.ts'
import { asFailedRun, type Candidate } from '../../checks/trial.ts'
import type { Verdict } from '../../ledger/plan.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { causeOf } from '../../protocol/refusal.ts'

/** A stage that finds a failure ends the judging. One that finds doubts lets the work go on, to the person. */
export type Stage = (candidate: Candidate) => Promise<Partial<Verdict>>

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
      if (!run.isOfSetup) await requireRunnable('check', command, run, runner, () => candidate.onBase(command))
      return { passed, doubts, failed: { command, run } }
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

export const STAGES: readonly Stage[] = [trial(doubtsAboutKeys), theChecks, ...TRIALS]

/** Only old tests can be doubted twice over, for other files. */
function isKnown(doubt: Doubt, known: readonly Doubt[]): boolean {
  return doubt.code !== 'fails-as-it-was' && known.some(({ code }) => code === doubt.code)
}

/** The verdict has only the doubts that were not known. A trial that could not be run before is tried again. */
export async function pass(candidate: Candidate, stages: readonly Stage[]): Promise<Verdict> {
  const known = candidate.known.filter(({ code }) => code !== 'not-reviewed')
  const [passed, doubts]: [string[], Doubt[]] = [[], []]
  for (const stage of stages) {
    const found = await stage({ ...candidate, known })
    passed.push(...(found.passed ?? []))
    for (const doubt of found.doubts ?? []) if (!isKnown(doubt, [...known, ...doubts])) doubts.push(doubt)
    if (found.failed) return { passed, doubts, failed: found.failed }
  }
  return { passed, doubts }
}
