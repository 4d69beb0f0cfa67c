/** Looks for reasons why a passed check proves little. Each trial runs in a checkout of the plugin's own. */
import { accessSync, constants } from 'node:fs'
import { join, resolve } from 'node:path'
import { type Change, changesBetween } from '../disk/git/changes.ts'
import type { Git } from '../disk/git/git.ts'
import type { CheckRun } from '../ledger/task.ts'
import { doubtsAbout, type Setup, type Worktree } from '../ledger/worktree.ts'
import { type Doubt, isWork } from '../protocol/reasons/findings.ts'
import { fewOf } from '../protocol/reasons/table.ts'
import { causeOf } from '../protocol/refusal.ts'
import { currentMask } from '../util/mask.ts'
import { branchesOf, type Saved } from '../work/workers/worktrees.ts'
import { branchOf } from '../work/model/owner.ts'
import { makeReady } from '../checkouts/ready.ts'
import type { Repository } from '../disk/git/repository.ts'
import type { Bay, Branches } from '../checkouts/bay.ts'
import { doubtsAboutResolution } from '../checkouts/resolution.ts'
import type { TaskParts } from '../work/parts.ts'
import { runCheck } from './check.ts'
import { runCommand, type Runner } from '../checkouts/command.ts'
import { escapesOf } from './escapes.ts'
import { excerptOf } from '../checkouts/output.ts'
import { mayBeCode, type Original, originalsAmong, putBack } from './yardstick.ts'

type Parts = Pick<TaskParts, 'host' | 'tasks' | 'checkouts'>

/** A trial arranges a checkout that has the task's work in it, and then runs something there. */
interface Trial {
  readonly arrange: (bay: Bay) => Promise<unknown>
  readonly run: (bay: Bay) => Promise<CheckRun>
}

/** Runs a trial in a checkout that has the work in it. */
export type Attempt = (steps: Trial) => Promise<CheckRun>

/** The work that is tried is the `changes` from the commit `base`, on `branch`. `git` can read their files. */
interface Tried {
  readonly git: Git
  readonly repository: Repository
  readonly branch: string
  readonly base: string
  readonly changes: readonly Change[]
}

const HOOK_OUTPUT_CHARS = 800

/** The hook is the one in the person's checkout, so a task cannot change it. */
export async function preCommitHook({ git, path, gitDir }: Repository): Promise<string | undefined> {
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

/** Each trial of the returned function starts from `commit`, in a spare checkout that the caller has borrowed. */
export function attemptIn(
  { pool, trash }: Parts['checkouts'],
  bay: Bay,
  { commit, branches, setup }: { commit: string; branches: Branches; setup: Setup | undefined },
  runner: Runner,
): Attempt {
  return async steps => {
    await pool.reset(bay, commit, branches)
    await steps.arrange(bay)
    await bay.rememberIndex(undefined)
    await makeReady(bay, setup, runner, trash)
    return steps.run(bay)
  }
}

/** Runs a check that has passed once more, with these files as they were. */
export async function triedAsItWas(
  check: string,
  originals: readonly Original[],
  runner: Runner,
  attempt: Attempt,
): Promise<Doubt[]> {
  // A script may be the code that is tested, and the old tests would pass on the old code whatever the task did.
  const surely = originals.filter(({ path }) => !mayBeCode(path, check))
  for (const files of surely.length < originals.length ? [originals, surely] : [originals]) {
    if (files.length === 0) continue
    const arrange = (bay: Bay): Promise<void> => putBack(bay.git, files)
    const { passed, ended } = await attempt({ arrange, run: checkIn(runner, check, 'check-as-it-was') })
    if (!passed) return [{ code: 'fails-as-it-was', params: { files: fewOf(files.map(({ path }) => path)), ended } }]
  }
  return []
}

function checkIn(runner: Runner, check: string, logName: string): Trial['run'] {
  return bay => runCheck(runner, check, { bay, cwd: join(bay.tree, runner.folder) }, logName)
}

/** The check has passed among the worker's files, and the commit lacks some of those. */
async function triedAlone({ changes }: Worktree, check: string, runner: Runner, attempt: Attempt): Promise<Doubt[]> {
  const lacking = changes?.leftOut.flatMap(({ path, reason }) => (isWork(reason.code) ? path : [])) ?? []
  if (lacking.length === 0) return []
  const { passed, ended } = await attempt({ arrange: async () => {}, run: checkIn(runner, check, 'check-of-commit') })
  return passed ? [] : [{ code: 'needs-left-out', params: { files: fewOf(lacking), ended } }]
}

/** Says whether these doubts already name all of the files, so that another trial would tell the person nothing new. */
export function areDoubted(originals: readonly Original[], doubts: readonly Doubt[]): boolean {
  const named = doubts.flatMap(doubt => (doubt.code === 'fails-as-it-was' ? doubt.params.files.names : []))
  return originals.every(({ path }) => named.includes(path))
}

/** A trial that cannot be run is a doubt itself. */
export function orNotReviewed({ host, signal }: Runner, trials: Promise<Doubt[]>): Promise<Doubt[]> {
  return trials.catch(async (error: unknown) => {
    signal?.throwIfAborted()
    return [{ code: 'not-reviewed', params: { cause: causeOf(error, await currentMask(host)) } }]
  })
}

/** A conflict in a binary or a deleted file has no markers, so nothing else shows that the worker passed it over. */
async function untouchedConflicts({ owner, checkout, bay }: Saved): Promise<Doubt[]> {
  const { conflict } = owner.worktree
  if (!conflict) return []
  const touched = new Set(
    (await changesBetween(bay.repository.git, conflict.after, checkout.saved)).map(({ path }) => path),
  )
  const files = conflict.files.filter(file => !touched.has(file))
  return files.length > 0 ? [{ code: 'conflict-untouched', params: { files: fewOf(files) } }] : []
}

export async function doubtsFromTrials(
  { git, repository, branch, base, changes }: Tried,
  check: string | undefined,
  runner: Runner,
  attempt: Attempt,
): Promise<Doubt[]> {
  if (changes.length === 0) return [{ code: 'changed-nothing' }]
  const hook = await preCommitHook(repository)
  const originals = check === undefined ? [] : await originalsAmong(git, base, changes, check, runner.folder)
  const doubts = await triedAsItWas(check ?? '', originals, runner, attempt)
  if (hook) {
    const sandboxed = { ...runner, sandbox: runner.sandbox === 'read-only' ? 'read-only' : 'workspace-write' }
    const { passed, ended, output } = await attempt({
      // With the branch back at its base, the task's changes are staged, as they are before a commit.
      arrange: bay => bay.pointBranch(branch, base),
      // Git starts an alias as it starts a hook: through its own shell, on every system.
      run: bay =>
        runCommand(
          sandboxed,
          ['git', '-c', 'alias.dsh-hook=!:; exec', 'dsh-hook', hook],
          { bay, cwd: bay.tree },
          'hook',
        ),
    })
    if (!passed) doubts.push({ code: 'hook-refused', params: { ended, output: excerptOf(output, HOOK_OUTPUT_CHARS) } })
  }
  return doubts
}

async function findDoubts(parts: Parts, saved: Saved, check: string | undefined, runner: Runner): Promise<Doubt[]> {
  const { owner, checkout, bay } = saved
  const { repository } = bay
  const changes = await changesBetween(repository.git, checkout.base, checkout.saved)
  const tried = { git: repository.git, repository, branch: branchOf(owner), base: checkout.base, changes }
  const { conflict, setup } = owner.worktree
  const work = { commit: checkout.saved, branches: branchesOf(owner, checkout.base), setup }
  const attempt: Attempt = steps =>
    parts.checkouts.pool.use(repository, spare => attemptIn(parts.checkouts, spare, work, runner)(steps))
  return [
    ...(await untouchedConflicts(saved)),
    ...(await doubtsAboutResolution(repository.git, checkout, conflict, await currentMask(parts.host))),
    ...(check === undefined
      ? []
      : await escapesOf(
          bay,
          check,
          changes.map(({ path }) => path),
          runner,
        )),
    ...(check === undefined ? [] : await triedAlone(owner.worktree, check, runner, attempt)),
    ...(await doubtsFromTrials(tried, check, runner, attempt)),
  ]
}

/** The doubts about the work that is saved now. Those of a review count only if it was of that commit and that check. */
export function knownDoubts(worktree: Worktree, check: string | undefined): Doubt[] {
  return doubtsAbout(isReviewed(worktree, check) ? worktree : { ...worktree, review: undefined })
}

function isReviewed({ review, checkout }: Worktree, check: string | undefined): boolean {
  return review !== undefined && review.commit === checkout?.saved && review.check === check
}

/** Runs the trials, unless they have been run on this commit. */
export async function reviewWork(
  parts: Parts,
  saved: Saved,
  check: string | undefined,
  runner: Runner,
): Promise<Doubt[]> {
  const { id, worktree } = saved.owner
  const known = knownDoubts(worktree, check)
  if (isReviewed(worktree, check) && !known.some(({ code }) => code === 'not-reviewed')) return known
  const doubts = await orNotReviewed(runner, findDoubts(parts, saved, check, runner))
  const review = { commit: saved.checkout.saved, check, doubts }
  await parts.tasks.changeWorktree(id, { review })
  return doubtsAbout({ ...worktree, review })
}
