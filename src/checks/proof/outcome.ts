/** Runs the check on a variant of the work, and says what that shows. */
import { saysDiskIsFull } from '../../checkouts/cannot-run.ts'
import type { CheckRun } from '../../ledger/task.ts'
import { reasonOf } from '../../protocol/refusal.ts'
import { digestOf } from '../../util/digest.ts'
import { expectingFailure, saysPortIsInUse } from '../check.ts'
import type { Candidate } from '../trial.ts'
import { applyEdits, type Edit } from './blobs.ts'

export type Outcome = 'passes' | 'fails' | 'unknown'

/** A shell exits with these where it cannot start a program, or where that was interrupted, killed or terminated. */
const NO_VERDICT = new Set([126, 127, 130, 137, 143])

/** Only a check that has run to its own end, on a machine that let it, has failed for what is in the checkout. */
export function outcomeOf(run: CheckRun): Outcome {
  const { passed, ended, output, isOfSetup } = run
  if (passed) return 'passes'
  if (isOfSetup || ended.code !== 'exited' || NO_VERDICT.has(ended.params.exitCode)) return 'unknown'
  return saysPortIsInUse(run) || saysDiskIsFull(output) ? 'unknown' : 'fails'
}

/** A failure has to happen twice, each time in a checkout that was made anew. */
export async function outcomeWith(
  { commits, base, runner, attempt }: Candidate,
  command: string,
  edits: readonly Edit[],
): Promise<Outcome> {
  const trial = {
    command,
    inputs: ['proof', digestOf(JSON.stringify(edits), 24)],
    run: expectingFailure(runner, command, 'check-for-proof'),
  }
  const once = async (): Promise<Outcome> =>
    outcomeOf(await attempt({ ...trial, arrange: bay => applyEdits(bay.git, commits.at(-1) ?? base, edits) }))
  try {
    const first = await once()
    return first === 'fails' ? await once() : first
  } catch (error) {
    const code = reasonOf(error)?.code
    if (code === 'setup-failed' || code === 'cannot-run') return 'unknown'
    throw error
  }
}
