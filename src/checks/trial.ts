/** This file has the one way to run a command on a tree: in a clean checkout, unless the same run has passed before. */
import { join } from 'node:path'
import type { Bay, Branches } from '../checkouts/bay.ts'
import type { Runner } from '../checkouts/command.ts'
import { includedFiles } from '../checkouts/included.ts'
import type { Pool, Spare } from '../checkouts/pool.ts'
import { checkedOutIn } from '../checkouts/submodules.ts'
import { oweTeardown } from '../checkouts/teardown.ts'
import { stampOf } from '../disk/files.ts'
import type { Change } from '../disk/git/changes.ts'
import type { Git } from '../disk/git/git.ts'
import type { Repository } from '../disk/git/repository.ts'
import type { Setup } from '../ledger/checkout.ts'
import type { CheckRun } from '../ledger/task.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import { reasonOf } from '../protocol/refusal.ts'
import type { MessageAuthor } from '../protocol/views.ts'
import { digestOf } from '../util/digest.ts'
import { refusalFor } from '../wording/say.ts'
import { readsOutside } from './outside.ts'

export interface Trial {
  readonly command: string
  /** This is all that decides what `arrange` and `run` do, beside the command and the tree. */
  readonly inputs?: unknown
  readonly arrange?: (bay: Bay) => Promise<unknown>
  readonly run: (bay: Bay) => Promise<CheckRun>
}

/** Runs a trial in a checkout that has the work in it. It throws where the set-up fails. */
export type Attempt = (trial: Trial) => Promise<CheckRun>

/** A candidate is work that is being judged: the `changes` from the commit `base` to the last of `commits`. */
export interface Candidate {
  readonly repository: Repository
  /** This git can read the commits. */
  readonly git: Git
  readonly branch: string
  readonly base: string
  /** Each task's commit follows the one before it. */
  readonly commits: readonly string[]
  readonly changes: readonly Change[]
  /** The commits are to have these messages. Work in a shared checkout gets no commit. */
  readonly messages?: readonly { readonly task: string; readonly by: MessageAuthor; readonly text: string }[]
  readonly checks: readonly string[]
  /** Earlier rounds of the work had these checks. They need not pass now, but weakening their tests is a doubt. */
  readonly earlierChecks?: readonly string[]
  /** A check that fails on the base too is a failure with both runs, or only a doubt. Without this, nobody asks. */
  readonly oldFailureIs?: 'failure' | 'doubt' | undefined
  /** The work has these doubts already, and no trial is repeated to find one of them again. */
  readonly known: readonly Doubt[]
  readonly runner: Runner
  readonly attempt: Attempt
  /**
   * Gives the check's run on the untouched base. A failure has happened twice, unless it is that of the set-up. This
   * uses the checkout of `attempt`, so the two must not overlap.
   */
  readonly onBase: (command: string) => Promise<CheckRun>
}

export interface Tree {
  readonly repository: Repository
  readonly commit: string
  readonly branches: Branches
  readonly setup: Setup | undefined
  readonly teardown?: Setup | undefined
  /** Whoever reads a failure knows the files under this folder. */
  readonly shownAs?: string | undefined
}

/** Remembers runs by a digest of their inputs. */
export interface Passes {
  holds(inputs: string): boolean
  note(inputs: string, isReusable: boolean): Promise<unknown>
}

export const PASSED: CheckRun = { passed: true, ended: { code: 'exited', params: { exitCode: 0 } }, output: '' }

/** The work can break the set-up as well as the check, for example with a lockfile that no longer fits. */
export function asFailedRun(error: unknown): CheckRun {
  const reason = reasonOf(error)
  if (reason?.code !== 'setup-failed') throw error
  const { command, ended, output, log } = reason.params
  return { passed: false, ended, output: `The set-up \`${command}\` failed:\n${output}`, log, isOfSetup: true }
}

export async function inputsOf({ repository, commit, setup }: Tree, { folder, sandbox }: Runner): Promise<unknown> {
  const { git, path } = repository
  const [tree, included, submodules] = await Promise.all([
    git.about('rev-parse', `${commit}^{tree}`),
    includedFiles(repository),
    checkedOutIn(git, path),
  ])
  const stamps = included.map(file => [file, stampOf(join(path, file))])
  return [tree, setup?.command, setup?.folder, stamps, submodules, folder, sandbox, process.version]
}

/** `ofTree` is what `inputsOf` gives, and `inputs` are those of the trial. */
export function digestOfRun(ofTree: unknown, command: string, inputs?: unknown): string {
  return digestOf(JSON.stringify([ofTree, command, inputs]), 24)
}

export function attemptOn(pool: Pool, spare: Spare, tree: Tree, runner: Runner, passes: Passes): Attempt {
  let ofTree: Promise<unknown> | undefined
  return async ({ command, inputs, arrange, run }) => {
    const digest = digestOfRun(await (ofTree ??= inputsOf(tree, runner)), command, inputs)
    if (passes.holds(digest)) return PASSED
    const startedAt = runner.host.clock.now()
    const runOnce = async (): Promise<{ bay: Bay; result: CheckRun }> => {
      const bay = await spare.at(tree.commit, tree.branches)
      if (arrange) await arrange(bay).then(() => bay.rememberIndex(undefined))
      await oweTeardown(bay, tree.teardown, runner)
      await pool.makeReady(bay, { role: 'check', setup: tree.setup, runner })
      const result = await run(bay)
      return (await pool.voidsRun(bay, result.passed, startedAt)) ? runOnce() : { bay, result }
    }
    const { bay, result } = await runOnce()
    if (!result.passed && tree.setup && runner.sandbox === 'read-only' && !bay.notes.installed) {
      const params = { what: 'setup', command: tree.setup.command, why: 'read-only', output: result.output } as const
      throw refusalFor({ code: 'cannot-run', params })
    }
    const isReusable = result.passed && !result.doubts && !(await readsOutside(bay, tree.commit, command, runner))
    await passes.note(digest, isReusable)
    return { ...result, output: result.output.replaceAll(bay.tree, tree.shownAs ?? bay.tree) }
  }
}
