/** A teardown removes what a checkout's commands have made outside it, such as a database or a container. */
import { join } from 'node:path'
import { entryAt } from '../disk/spelling.ts'
import type { Setup } from '../ledger/checkout.ts'
import type { Problems } from '../util/problems.ts'
import { oneLine } from '../util/text.ts'
import { toModel } from '../wording/say.ts'
import type { Bay } from './bay.ts'
import { runCommand, type Runner } from './command.ts'

const SECONDS = 120

/** Call this before a set-up or a check runs. The note outlasts a crash. */
export async function oweTeardown(bay: Bay, teardown: Setup | undefined, { sandbox, keptAs }: Runner): Promise<void> {
  if (teardown) await bay.note({ teardown: { ...teardown, sandbox, keptAs, repository: bay.repository.path } })
}

/** Runs the teardown that the bay owes, if it owes one. A failure is reported, and holds nothing up. */
export async function tearDown(bay: Bay, problems: Problems): Promise<void> {
  const { teardown, installed } = bay.notes
  if (!teardown) return
  const { command, folder, sandbox, keptAs } = teardown
  const runner = { host: bay.host, keptAs, sandbox, sessionId: undefined, folder, seconds: SECONDS, signal: undefined }
  const cwd = join(bay.tree, folder)
  const run = entryAt(cwd) && (await runCommand(runner, command, { bay, cwd }, 'teardown'))
  if (!run?.passed) {
    const why = run ? `${toModel(run.ended)}: ${oneLine(run.output, 300)}` : 'its folder is gone'
    problems.report(`A teardown for ${bay.repository.path} failed (${why}). What it removes may still be there.`)
  }
  // A set-up that does more than an install may have made what is now gone.
  await bay.note({
    teardown: undefined,
    installed: installed && !installed.isNarrow ? { ...installed, key: '' } : installed,
  })
}
