/** Tries the checks that vouch for combined work, where no single task's review has covered them. */
import { changesBetween } from '../disk/git/changes.ts'
import type { Setup } from '../ledger/worktree.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import type { Bay, Branches } from '../checkouts/bay.ts'
import type { Checkouts } from '../work/workers/worktrees.ts'
import type { Runner } from '../checkouts/command.ts'
import { areDoubted, attemptIn, triedAsItWas } from './doubts.ts'
import { escapesOf } from './escapes.ts'
import { type Original, originalsAmong } from './yardstick.ts'

export interface Whole {
  readonly base: string
  /** Each task's commit follows the one before it. */
  readonly commits: readonly string[]
  readonly branches: Branches
  readonly setup: Setup | undefined
  /** The work has these doubts already. */
  readonly known: readonly Doubt[]
}

export interface Checks {
  /** These have passed, and have yet to be tried with the tests as they were. */
  readonly untried: readonly string[]
  /** These have just passed in the bay. */
  readonly ranHere: readonly string[]
}

/** Gives the doubts that are new. `bay` is a spare checkout, and may hold something else afterwards. */
export async function doubtsAboutWhole(
  checkouts: Checkouts,
  bay: Bay,
  whole: Whole,
  checks: Checks,
  runner: Runner,
): Promise<Doubt[]> {
  const { git } = bay.repository
  const { base, commits, known } = whole
  const commit = commits.at(-1) ?? base
  const [changes, ...later] = await Promise.all([
    changesBetween(git, base, commit),
    ...commits.slice(1).map((to, index) => changesBetween(git, commits[index] ?? base, to)),
  ])

  /** A test that one task added judges those after it, so it goes back to what the first of them found. */
  async function originalsFor(check: string): Promise<Original[]> {
    const found = await originalsAmong(git, base, changes, check, runner.folder)
    for (const [index, own] of later.entries()) {
      const edits = own.filter(({ path, status }) => status !== 'A' && !found.some(each => each.path === path))
      const more = await originalsAmong(git, commits[index] ?? base, edits, check, runner.folder)
      found.push(...more.filter(({ text }) => text === undefined))
    }
    return found
  }

  const doubts = [...known]
  for (const check of checks.ranHere) {
    const escapes = await escapesOf(
      bay,
      check,
      changes.map(({ path }) => path),
      runner,
    )
    doubts.push(...escapes.filter(({ code }) => !doubts.some(each => each.code === code)))
  }
  const attempt = attemptIn(checkouts, bay, { ...whole, commit }, runner)
  for (const check of checks.untried) {
    const originals = await originalsFor(check)
    if (!areDoubted(originals, doubts)) doubts.push(...(await triedAsItWas(check, originals, runner, attempt)))
  }
  return doubts.slice(known.length)
}
