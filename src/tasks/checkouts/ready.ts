/** Makes the files of a slot ready to work in: nothing stale, the submodules, the included files and the set-up. */
import { join } from 'node:path'
import { remove } from '../../disk/files.ts'
import { statusOfFiles } from '../../disk/git-changes.ts'
import type { Setup } from '../../ledger/worktree.ts'
import { refusalFor } from '../../wording/say.ts'
import { runCommand, type Runner } from '../checks/command.ts'
import { cacheFolder, isRunCache } from './caches.ts'
import { fingerprintOf } from './fingerprint.ts'
import { copyIncluded, includedFiles } from './included.ts'
import { keysOf, madeOnlyDependencies } from './setup.ts'
import type { Notes, Slot } from './slot.ts'
import { fillSubmodules } from './submodules.ts'
import type { Trash } from './trash.ts'

/** An install may take this long even where checks are given less. */
const LEAST_SETUP_SECONDS = 600

type Installed = NonNullable<Notes['installed']>

/** A package may ship a folder with the name of a cache, so only those that tools write as they run are skipped. */
function dependenciesIn({ tree }: Slot, paths: readonly string[]): ReturnType<typeof fingerprintOf> {
  return fingerprintOf(
    paths.map(path => join(tree, path)),
    (name, parent) => isRunCache(name) && (parent === 'node_modules' || name === '__pycache__'),
  )
}

/** Removes every untracked file of a slot that is used again, but for what its set-up made. */
export async function clean(slot: Slot): Promise<void> {
  const spared = (slot.notes.installed?.paths ?? []).map(path => `--exclude=/${path.replace(/[^\w/]/g, '\\$&')}`)
  await slot.git.run('clean', '-ffdxq', ...spared)
  await slot.note({ included: [], leftovers: [], running: undefined })
}

/** Runs the set-up, and throws if it fails. */
export async function runSetup(slot: Slot, setup: Setup, runner: Runner): Promise<void> {
  const seconds = Math.max(runner.seconds, LEAST_SETUP_SECONDS)
  const place = { tree: slot.tree, cwd: join(slot.tree, setup.folder) }
  const { passed, ...failure } = await runCommand({ ...runner, seconds }, setup.command, place, 'setup')
  if (!passed) throw refusalFor({ code: 'setup-failed', params: { command: setup.command, ...failure } })
}

/** A set-up that changes tracked files is not recorded, because the next fill undoes a part of it. */
async function whatWasInstalled(slot: Slot, keys: Awaited<ReturnType<typeof keysOf>>): Promise<Installed | undefined> {
  const states = await statusOfFiles(slot.privateGit, '--untracked-files=normal', '--ignored=matching')
  if (states.some(({ state }) => !' ?!'.includes(state))) return undefined
  const included = new Set(slot.notes.included.map(([file]) => file))
  const untracked = states.filter(({ path, state }) => state !== ' ' && !included.has(path))
  const paths = untracked.map(({ path }) => path.replace(/\/$/, ''))
  const key = (madeOnlyDependencies(paths) && keys.narrow) || keys.wide
  const isAllIgnored = untracked.every(({ state }) => state === '!')
  return { key, paths, isAllIgnored, fingerprint: (await dependenciesIn(slot, paths)).fingerprint }
}

/**
 * Call this on a slot that was just filled and cleaned. Returns whether the set-up ran: it does not where the
 * slot has its result from the same inputs, and no file of that result has changed.
 */
export async function makeReady(slot: Slot, setup: Setup | undefined, runner: Runner, trash: Trash): Promise<boolean> {
  const { installed } = slot.notes
  const [included, present] = await Promise.all([
    includedFiles(slot.repository),
    installed && dependenciesIn(slot, installed.paths),
    fillSubmodules(slot),
  ])
  const keys = setup && (await keysOf(slot, setup, included))
  const isIntact = present?.fingerprint === installed?.fingerprint
  const isReusable = installed && isIntact && (installed.key === keys?.narrow || installed.key === keys?.wide)
  if (isReusable) {
    await Promise.all(present?.skipped.map(remove) ?? [])
  } else if (installed) {
    // An edit to a dependency can reach the cache through a hard link.
    const stale = [...installed.paths.map(path => join(slot.tree, path)), ...(isIntact ? [] : [cacheFolder(slot.tree)])]
    await slot.note({ installed: undefined })
    await trash.take(...stale)
  }
  await copyIncluded(slot, included)
  if (isReusable || !setup || !keys || runner.sandbox === 'read-only') return false
  await runSetup(slot, setup, runner)
  await slot.note({ installed: await whatWasInstalled(slot, keys) })
  return true
}
