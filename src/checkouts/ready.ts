/** Makes the files of a bay ready to work in: nothing stale, the submodules, the included files and the set-up. */
import { join } from 'node:path'
import { cacheFinder, holdsDependencies, isRunCache } from '../disk/caches.ts'
import { remove, stampOf } from '../disk/files.ts'
import { statusOfFiles } from '../disk/git/changes.ts'
import type { Setup } from '../ledger/checkout.ts'
import { refusalFor } from '../wording/say.ts'
import { runCommand, type Runner } from './command.ts'
import { borrowCaches, cacheFolder } from './caches.ts'
import { digestOfFiles } from './digest.ts'
import { copyIncluded, includedFiles } from './included.ts'
import { OWN_PYTHON, takesPersonsPython } from './python.ts'
import { keysOf, stepsOf } from './setup.ts'
import type { Notes, Bay } from './bay.ts'
import { fillSubmodules } from './submodules.ts'
import type { Trash } from './trash.ts'

/** An install may take this long even where checks are given less. */
const LEAST_SETUP_SECONDS = 600

type Installed = NonNullable<Notes['installed']>

/** A package may ship a folder with the name of a cache, so only those that tools write as they run are skipped. */
function dependenciesIn({ tree }: Bay, paths: readonly string[]): ReturnType<typeof digestOfFiles> {
  return digestOfFiles(
    paths.map(path => join(tree, path)),
    (name, parent) => isRunCache(name) && (parent === 'node_modules' || name === '__pycache__'),
  )
}

/** Lists what a checkout has that a clean one of its saved commit would lack, but for the caches of tools. */
export async function extrasIn(bay: Bay): Promise<string[]> {
  const { installed, included } = bay.notes
  const isIntact = installed && (await dependenciesIn(bay, installed.paths)).digest === installed.digest
  const copies = included.flatMap(([file, stamp]) => (stampOf(join(bay.tree, file)) === stamp ? file : []))
  const [usual, cacheAround] = [new Set([...copies, ...(isIntact ? installed.paths : [])]), cacheFinder(bay.tree)]
  const untracked = await bay.privateGit.list('ls-files', '-z', '--others', '--directory')
  return untracked
    .map(path => path.replace(/\/$/, ''))
    .filter(path => !usual.has(path) && (holdsDependencies(path) || !cacheAround(path)))
}

/** Removes every untracked file of a bay that is used again, but for what its set-up made. */
export async function clean(bay: Bay): Promise<void> {
  const spared = (bay.notes.installed?.paths ?? []).map(path => `--exclude=/${path.replace(/[^\w/]/gu, '\\$&')}`)
  await bay.git.run('clean', '-ffdxq', ...spared)
  await bay.note({ included: [], leftovers: [], running: undefined })
}

/** Runs the set-up, and throws if it fails. */
export async function runSetup(bay: Bay, setup: Setup, runner: Runner): Promise<void> {
  const seconds = Math.max(runner.seconds, LEAST_SETUP_SECONDS)
  if (takesPersonsPython(setup.command)) {
    const refusal = { command: setup.command, ended: { code: 'did-not-run' }, output: OWN_PYTHON } as const
    throw refusalFor({ code: 'setup-failed', params: refusal })
  }
  const place = { bay, cwd: join(bay.tree, setup.folder) }
  await borrowCaches(bay, setup)
  for (const step of stepsOf(setup.command)) {
    const { passed, ...failure } = await runCommand({ ...runner, seconds }, step, place, 'setup')
    if (!passed) throw refusalFor({ code: 'setup-failed', params: { command: setup.command, ...failure } })
  }
}

/** A set-up that changes tracked files is not recorded, because the next fill undoes a part of it. */
async function whatWasInstalled(bay: Bay, keys: Awaited<ReturnType<typeof keysOf>>): Promise<Installed | undefined> {
  const states = await statusOfFiles(bay.privateGit, '--untracked-files=normal', '--ignored=matching')
  if (states.some(({ state }) => !' ?!'.includes(state))) return undefined
  const included = new Set(bay.notes.included.map(([file]) => file))
  const untracked = states.filter(({ path, state }) => state !== ' ' && !included.has(path))
  const paths = untracked.map(({ path }) => path)
  const key = (paths.every(holdsDependencies) && keys.narrow) || keys.wide
  const isAllIgnored = untracked.every(({ state }) => state === '!')
  return { key, paths, isAllIgnored, isNarrow: key === keys.narrow, digest: (await dependenciesIn(bay, paths)).digest }
}

/**
 * Call this on a bay that was just filled and cleaned. Returns whether the set-up ran: it does not where the
 * bay has its result from the same inputs, and no file of that result has changed.
 */
export async function makeReady(bay: Bay, setup: Setup | undefined, runner: Runner, trash: Trash): Promise<boolean> {
  const { installed } = bay.notes
  const [included, present] = await Promise.all([
    includedFiles(bay.repository),
    installed && dependenciesIn(bay, installed.paths),
    fillSubmodules(bay),
  ])
  const keys = setup && (await keysOf(bay, setup, included))
  const isIntact = present?.digest === installed?.digest
  const isReusable = installed && isIntact && (installed.key === keys?.narrow || installed.key === keys?.wide)
  if (isReusable) {
    await Promise.all(present?.skipped.map(remove) ?? [])
  } else if (installed) {
    // An edit to a dependency can reach the cache through a hard link.
    const stale = [...installed.paths.map(path => join(bay.tree, path)), ...(isIntact ? [] : [cacheFolder(bay.tree)])]
    await bay.note({ installed: undefined })
    await trash.take(...stale)
  }
  await copyIncluded(bay, included)
  if (isReusable || !setup || !keys || runner.sandbox === 'read-only') return false
  await runSetup(bay, setup, runner)
  await bay.note({ installed: await whatWasInstalled(bay, keys) })
  return true
}
