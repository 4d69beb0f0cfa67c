/** Checks work that has been combined in a spare checkout. */
import { join } from 'node:path'
import type { CheckRun } from '../../ledger/task.ts'
import type { Setup } from '../../ledger/worktree.ts'
import type { Bay } from '../../checkouts/bay.ts'
import { makeReady } from '../../checkouts/ready.ts'
import type { Trash } from '../../checkouts/trash.ts'
import { runCheck } from '../../checks/check.ts'
import type { Runner } from '../../checkouts/command.ts'

export interface Checked {
  readonly command: string
  readonly run: CheckRun
}

/** Runs the set-up, and then the commands up to the first that fails. It gives the last run, and throws if the set-up fails. */
export async function checkInSpare(
  bay: Bay,
  commands: readonly string[],
  { setup, runner, trash }: { setup: Setup | undefined; runner: Runner; trash: Trash },
): Promise<Checked | undefined> {
  if (commands.length > 0) await makeReady(bay, setup, runner, trash)
  const place = { bay, cwd: join(bay.tree, runner.folder) }
  let last: Checked | undefined
  for (const command of commands) {
    last = { command, run: await runCheck(runner, command, place, 'merge-check') }
    if (last.run.passed) continue
    // The dependencies may be what failed, for example after an upgrade of the machine, so they are not used again.
    await bay.note({ installed: undefined })
    break
  }
  return last
}
