import { join } from 'node:path'
import type { Setup } from '../ledger/checkout.ts'
import { refusalFor } from '../wording/say.ts'
import type { Bay } from './bay.ts'
import { borrowCaches } from './caches.ts'
import { requireRunnable } from './cannot-run.ts'
import { runCommand, type Runner } from './command.ts'
import { OWN_PYTHON, takesPersonsPython } from './python.ts'
import { stepsOf } from './setup.ts'

/** An install may take this long even where checks are given less. */
const LEAST_SETUP_SECONDS = 600

/** Runs a set-up, or the part of one that follows its install, and throws if that fails. */
export async function runSteps(bay: Bay, { command, folder }: Setup, runner: Runner): Promise<void> {
  if (takesPersonsPython(command))
    throw refusalFor({ code: 'setup-failed', params: { command, ended: { code: 'did-not-run' }, output: OWN_PYTHON } })
  const seconds = Math.max(runner.seconds, LEAST_SETUP_SECONDS)
  for (const step of stepsOf(command)) {
    const run = await runCommand({ ...runner, seconds }, step, { bay, cwd: join(bay.tree, folder) }, 'setup')
    if (run.passed) continue
    await requireRunnable('setup', step, run, runner)
    const { ended, output, log } = run
    throw refusalFor({ code: 'setup-failed', params: { command, ended, output, log } })
  }
}

/** Runs a set-up with the help of the person's caches, and throws if it fails. */
export async function runSetup(bay: Bay, setup: Setup, runner: Runner): Promise<void> {
  await borrowCaches(bay, setup)
  await runSteps(bay, setup, runner)
}
