/** Runs a check on the commit that work starts from. Many works share a base, so they share that run too. */
import { requireRunnable } from '../checkouts/cannot-run.ts'
import type { Runner } from '../checkouts/command.ts'
import type { Pool, Spare } from '../checkouts/pool.ts'
import type { CheckRun } from '../ledger/task.ts'
import { unlessAborted } from '../util/wait.ts'
import { runCheckIn } from './check.ts'
import { readsOutside } from './outside.ts'
import {
  asFailedRun,
  attemptOn,
  type Candidate,
  digestOfRun,
  inputsOf,
  PASSED,
  type Passes,
  type Tree,
} from './trial.ts'

/** Remembers the runs that have failed on a base, by a digest of their inputs. */
export interface Failures {
  find(inputs: string): CheckRun | undefined
  note(inputs: string, run: CheckRun): Promise<unknown>
}

/** A run on a base looks for no doubts, so this input keeps its pass from standing in for the check of a work. */
const ON_BASE = 'on the base'

/** These runs are under way, by their repository and the digest of their inputs. */
const underWay = new Map<string, Promise<CheckRun>>()

/** A caller whose shared run is stopped, or breaks, makes one of its own. */
async function shared(key: string, signal: AbortSignal | undefined, run: () => Promise<CheckRun>): Promise<CheckRun> {
  for (let other; (other = underWay.get(key));) {
    const [outcome] = await unlessAborted(Promise.allSettled([other]), signal)
    if (outcome.status === 'fulfilled') return outcome.value
  }
  const own = run().finally(() => underWay.delete(key))
  underWay.set(key, own)
  return own
}

/** The machine can be put right at any moment, so a failure that may lie with it says nothing of a later run. */
function mayLieWithMachine(command: string, run: CheckRun, runner: Runner): Promise<boolean> {
  return requireRunnable('check', command, run, runner, async () => run).then(
    () => false,
    () => true,
  )
}

/** Gives a candidate its `onBase`. `base` is the tree without the work. Without `failures`, only passes are remembered. */
export function onBaseOf(
  pool: Pool,
  spare: Spare,
  base: Tree,
  runner: Runner,
  passes: Passes,
  failures?: Failures,
): Candidate['onBase'] {
  // Several workers read the output, so it names the checkout of none of them.
  const attempt = attemptOn(pool, spare, { ...base, shownAs: '.' }, runner, passes)

  async function runUntilSure(command: string, digest: string): Promise<CheckRun> {
    let isLasting = false
    const runOnce = (): Promise<CheckRun> =>
      attempt({
        command,
        inputs: ON_BASE,
        async run(bay) {
          const result = await runCheckIn(bay, runner, command, 'check-without-work')
          isLasting = !result.passed && !(await readsOutside(bay, base.commit, command, runner))
          return result
        },
      }).catch(asFailedRun)
    const first = await runOnce()
    if (first.passed || first.isOfSetup) return first
    const run = await runOnce()
    if (isLasting && !run.isOfSetup && !(await mayLieWithMachine(command, run, runner)))
      await failures?.note(digest, run)
    return run
  }

  return async command => {
    const ofTree = await inputsOf(base, runner)
    const digest = digestOfRun(ofTree, command, ON_BASE)
    // The base of a task that builds on others has passed as their work.
    if (passes.holds(digest) || passes.holds(digestOfRun(ofTree, command))) return PASSED
    const key = `${base.repository.path}\0${digest}`
    return failures?.find(digest) ?? shared(key, runner.signal, () => runUntilSure(command, digest))
  }
}
