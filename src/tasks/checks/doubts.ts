/** Looks for reasons why a passed check proves little. Each trial runs in a spare checkout, on the task's commit. */
import { accessSync, constants } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { changesBetween } from '../../disk/git-changes.ts'
import type { CheckRun } from '../../ledger/task.ts'
import type { Worktree } from '../../ledger/worktree.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { currentMask } from '../../util/mask.ts'
import { branchesOf, type Saved } from '../checkouts/checkouts.ts'
import { branchOf } from '../checkouts/owner.ts'
import { makeReady } from '../checkouts/ready.ts'
import type { Repository } from '../checkouts/repository.ts'
import type { Slot } from '../checkouts/slot.ts'
import type { TaskParts } from '../parts.ts'
import { runCheck } from './check.ts'
import { runCommand, type Runner } from './command.ts'
import { excerptOf } from './output.ts'
import { originalsAmong, putBack } from './yardstick.ts'

type Parts = Pick<TaskParts, 'host' | 'tasks' | 'checkouts'>

const HOOK_OUTPUT_CHARS = 800

/** The hook is the one in the person's checkout, so a task cannot change it. */
async function preCommitHook({ git, path, gitDir }: Repository): Promise<string | undefined> {
  // The last value is the plugin's own, which switches hooks off.
  const folder = (await git.find('config', '-z', '--type=path', '--get-all', 'core.hooksPath')).at(-2)
  const hook = join(folder === undefined ? join(gitDir, 'hooks') : resolve(path, folder), 'pre-commit')
  try {
    accessSync(hook, constants.X_OK)
    return hook
  } catch {
    return undefined
  }
}

function trial(
  { checkouts }: Parts,
  { owner, checkout, slot: { repository } }: Saved,
  runner: Runner,
  steps: { arrange(slot: Slot): Promise<unknown>; run(slot: Slot): Promise<CheckRun> },
): Promise<CheckRun> {
  return checkouts.pool.use(repository, async slot => {
    await checkouts.pool.reset(slot, checkout.saved, branchesOf(owner, checkout.base))
    await steps.arrange(slot)
    await slot.rememberIndex(undefined)
    await makeReady(slot, owner.worktree.setup, runner, checkouts.trash)
    return steps.run(slot)
  })
}

async function findDoubts(parts: Parts, saved: Saved, check: string | undefined, runner: Runner): Promise<Doubt[]> {
  const { owner, checkout, slot: own } = saved
  const { git } = own.repository
  const { folder } = runner
  const [changes, hook] = await Promise.all([
    changesBetween(git, checkout.base, checkout.saved),
    preCommitHook(own.repository),
  ])
  if (changes.length === 0) return [{ code: 'changed-nothing' }]
  const doubts: Doubt[] = []

  const originals = check === undefined ? [] : await originalsAmong(git, changes, check, folder)
  if (check !== undefined && originals.length > 0) {
    const { passed, ended } = await trial(parts, saved, runner, {
      arrange: slot => putBack(slot.git, checkout.base, originals),
      run: ({ tree }) => runCheck(runner, check, { tree, cwd: join(tree, folder) }, 'check-as-it-was'),
    })
    const files = fewOf(originals.map(({ path }) => path))
    if (!passed) doubts.push({ code: 'fails-as-it-was', params: { files, ended } })
  }
  if (hook) {
    const sandboxed = { ...runner, sandbox: runner.sandbox === 'read-only' ? 'read-only' : 'workspace-write' }
    const { passed, ended, output } = await trial(parts, saved, runner, {
      // With the branch back at its base, the task's changes are staged, as they are before a commit.
      arrange: slot => writeFile(join(slot.gitDir, 'refs/heads', branchOf(owner)), `${checkout.base}\n`),
      // Git starts an alias as it starts a hook: through its own shell, on every system.
      run: ({ tree }) =>
        runCommand(sandboxed, ['git', '-c', 'alias.dsh-hook=!:; exec', 'dsh-hook', hook], { tree, cwd: tree }, 'hook'),
    })
    if (!passed) doubts.push({ code: 'hook-refused', params: { ended, output: excerptOf(output, HOOK_OUTPUT_CHARS) } })
  }
  return doubts
}

/** The doubts that are recorded for the task's present commit, or `undefined` if it has not been reviewed. */
export function recordedDoubts(
  { review, checkout }: Worktree,
  check: string | undefined,
): readonly Doubt[] | undefined {
  return review && review.commit === checkout?.saved && review.check === check ? review.doubts : undefined
}

/** A trial that cannot be run is a doubt itself. */
export async function reviewWork(
  parts: Parts,
  saved: Saved,
  check: string | undefined,
  runner: Runner,
): Promise<readonly Doubt[]> {
  const { id, worktree } = saved.owner
  const known = recordedDoubts(worktree, check)
  if (known && !known.some(({ code }) => code === 'not-reviewed')) return known
  const found = await findDoubts(parts, saved, check, runner).catch(async (error: unknown): Promise<Doubt[]> => {
    runner.signal?.throwIfAborted()
    return [{ code: 'not-reviewed', params: { cause: causeOf(error, await currentMask(parts.host)) } }]
  })
  const doubts = worktree.loss?.params.hadUnsavedWork ? [worktree.loss, ...found] : found
  await parts.tasks.changeWorktree(id, { review: { commit: saved.checkout.saved, check, doubts } })
  return doubts
}
