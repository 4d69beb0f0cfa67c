/** Runs the set-up in a worker's checkout, and has the spares made that the next task and the first check will need. */
import { join } from 'node:path'
import { holdsDependencies } from '../disk/caches.ts'
import { remove } from '../disk/files.ts'
import { statusOfFiles } from '../disk/git/changes.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Setup } from '../ledger/checkout.ts'
import { messageOf } from '../util/errors.ts'
import type { Bay, Branches } from './bay.ts'
import { cacheFolder } from './caches.ts'
import { saysDiskIsFull } from './cannot-run.ts'
import type { Runner } from './command.ts'
import { includedFiles } from './included.ts'
import { fitsKeys, includedIn, keysFor } from './installed.ts'
import type { Pool } from './pool.ts'
import { runSetup, runSteps } from './run-setup.ts'
import { splitSetup } from './setup.ts'
import { leftoversAmong, unsavedFiles } from './snapshot.ts'
import { moveCachesToWorker } from './subfolder-caches.ts'
import { oweTeardown } from './teardown.ts'

interface Terms {
  readonly setup: Setup | undefined
  readonly teardown: Setup | undefined
  readonly runner: Runner
}

/** Says whether a checkout has nothing but the commit `saved`, its included files and what a finished set-up made. */
export async function isUntouched(bay: Bay, saved: string): Promise<boolean> {
  if (bay.notes.indexAt !== saved || !bay.isMarked) return false
  const usual = new Set([...includedIn(bay), ...(bay.notes.installed?.paths ?? [])])
  const states = await statusOfFiles(bay.privateGit, '--untracked-files=normal', '--ignored=matching')
  return states.every(({ path, state }) => state === ' ' || usual.has(path))
}

/** Nothing is removed from a checkout that has been worked in. Its install runs again only if its inputs have changed. */
async function setUpInPlace(bay: Bay, setup: Setup, included: readonly string[], runner: Runner): Promise<void> {
  const [{ install, rest }, { installed }] = [splitSetup(setup.command), bay.notes]
  const keys = install ? await keysFor(bay, { ...setup, command: install }, included, runner) : undefined
  const isThere = installed?.paths.every(path => entryAt(join(bay.tree, path)))
  if (!isThere || !fitsKeys(installed?.installKey, keys)) return runSetup(bay, setup, runner)
  if (rest) await runSteps(bay, { ...setup, command: rest }, runner)
}

async function freeRoom(bay: Bay): Promise<void> {
  await remove(cacheFolder(bay.tree))
  const states = await statusOfFiles(bay.privateGit, '--untracked-files=normal', '--ignored=matching')
  for (const { path } of states) if (holdsDependencies(path)) await remove(join(bay.tree, path))
}

/** Call this on a furnished checkout whose work is saved as `saved`. It throws if the set-up fails. */
export async function setUpCheckout(
  pool: Pool,
  bay: Bay,
  { setup, teardown, runner, saved }: Terms & { readonly saved: string },
  isAsNew: boolean,
): Promise<void> {
  // Each run of a set-up is undone by one teardown.
  if (setup) await pool.tearDown(bay)
  await oweTeardown(bay, teardown, runner)
  if (!setup) return moveCachesToWorker(bay, runner)
  const included = await includedFiles(bay.repository)
  await bay.note({ running: { by: 'setup', since: bay.host.clock.now() } })
  let isAllIgnored = false
  try {
    await (isAsNew
      ? pool.makeReady(bay, { role: 'work', setup, runner }, included)
      : setUpInPlace(bay, setup, included, runner))
    await moveCachesToWorker(bay, runner)
    isAllIgnored = isAsNew && bay.notes.installed?.isAllIgnored === true
  } catch (error) {
    // Half an install is of no use, and DSH needs room to say what has happened.
    if (isAsNew && saysDiskIsFull(messageOf(error))) await freeRoom(bay)
    throw error
  } finally {
    // What a spare's set-up made is no more the task's work than a fresh set-up's files.
    await leftoversAmong(bay, isAllIgnored ? [] : await unsavedFiles(bay, saved), [])
  }
}

/**
 * A set-up runs in advance only where its result will be used: a check has another tree than the spare was made for,
 * and what needs a teardown should not wait for days in a spare.
 */
export function replenishAfter(pool: Pool, bay: Bay, branches: Branches, { setup, teardown, runner }: Terms): void {
  const { install, rest } = setup ? splitSetup(setup.command) : {}
  const forWork = { setup: teardown && rest ? undefined : setup, runner }
  if (!install) return pool.replenish(bay.repository, branches, undefined, forWork)
  pool.replenish(bay.repository, branches, 'check', {
    setup: bay.notes.installed?.isNarrow ? setup : undefined,
    runner,
  })
  pool.replenish(bay.repository, branches, 'work', forWork)
}
