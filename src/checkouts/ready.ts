/** Makes the files of a bay ready to work in: nothing stale, the submodules, the included files and the set-up. */
import { join } from 'node:path'
import { cacheFinder, holdsDependencies } from '../disk/caches.ts'
import { remove, stampOf } from '../disk/files.ts'
import { NO_SANDBOX } from '../host/port.ts'
import type { Setup } from '../ledger/checkout.ts'
import type { Bay, Made, Role } from './bay.ts'
import { borrowWithoutSetup, cacheFolder, localBuildsIn } from './caches.ts'
import type { Runner } from './command.ts'
import { childrenOf } from './folders.ts'
import { copyIncluded, includedFiles, provide } from './included.ts'
import { fitsKeys, keysFor, stateOfInstalled, whatWasMade } from './installed.ts'
import { runSetup, runSteps } from './run-setup.ts'
import { cachesFilledBy, splitSetup } from './setup.ts'
import type { Stocks } from './stock.ts'
import { fillSubmodules } from './submodules.ts'
import type { Trash } from './trash.ts'

export interface Purpose {
  readonly role: Role
  readonly setup: Setup | undefined
  readonly runner: Runner
  /** The checkout must share no file with another. */
  readonly needsOwnFiles?: boolean | undefined
}

/** Lists what a checkout has that a clean one of its saved commit would lack, but for the caches of tools. */
export async function extrasIn(bay: Bay): Promise<string[]> {
  const { installed, included } = bay.notes
  const isIntact = installed && (await stateOfInstalled(bay, installed)).digest === installed.digest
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

/** Gives a bay that was just filled its submodules and its included files, and lists the latter. */
export async function furnish(bay: Bay): Promise<string[]> {
  const [included] = await Promise.all([includedFiles(bay.repository), fillSubmodules(bay)])
  await provide(bay, included)
  return included
}

/** Removes what an earlier set-up has made, with its builds of local packages, or with `hasCachesGo` all the package caches. */
async function uninstall(bay: Bay, trash: Trash, hasCachesGo: boolean): Promise<void> {
  const paths = bay.notes.installed?.paths ?? []
  if (bay.notes.installed) await bay.note({ installed: undefined })
  await trash.take(
    ...paths.map(path => join(bay.tree, path)),
    ...(hasCachesGo ? childrenOf(cacheFolder(bay.tree)) : localBuildsIn(bay.tree)),
  )
}

/**
 * Call this on a bay that is furnished, and has no other untracked files than those of its last set-up. Returns whether
 * the set-up was needed: it is not where the bay has its result from the same inputs, with no file of that changed.
 */
export async function makeReady(
  bay: Bay,
  included: readonly string[],
  { role, setup, runner, needsOwnFiles }: Purpose,
  { stocks, trash }: { readonly stocks: Stocks; readonly trash: Trash },
): Promise<boolean> {
  const [{ installed }, isUnconfined] = [bay.notes, runner.sandbox === NO_SANDBOX]
  const [present, keys] = await Promise.all([
    installed && stateOfInstalled(bay, installed),
    setup && keysFor(bay, setup, included, runner),
  ])
  // An edit to a dependency can reach the caches through a hard link, and confined code must not feed unconfined code.
  const isTrusted = present?.digest === installed?.digest && bay.notes.isUnconfined === isUnconfined
  if (isTrusted && fitsKeys(installed?.key, keys) && !(needsOwnFiles && installed?.linkedTo)) {
    await Promise.all(present?.skipped.map(remove) ?? [])
    return false
  }
  const { install, rest } = setup ? splitSetup(setup.command) : {}
  // An install that others are to get starts from caches which no command has touched.
  const isPristine = role === 'work' && install !== undefined
  await uninstall(bay, trash, !isTrusted || isPristine)
  await bay.note({ isUnconfined, ...(install && { role }) })
  await copyIncluded(bay, included)
  if (!setup || !keys) return borrowWithoutSetup(bay, runner.folder).then(() => false)

  const mayRun = runner.sandbox !== 'read-only'
  const own = install && rest ? await keysFor(bay, { ...setup, command: install }, included, runner) : keys
  // The rest of a set-up may write into the installed files, as a patch does.
  const isShared = !rest && !needsOwnFiles
  const runInstall = async (command: string): Promise<Made | undefined> =>
    mayRun ? runSetup(bay, { ...setup, command }, runner).then(() => whatWasMade(bay, own)) : undefined
  const supplied = install
    ? await stocks[role === 'check' && isShared ? 'supplyForVerdicts' : 'supply'](bay, {
        keys: [own.narrow, own.wide].filter(key => key !== undefined),
        caches: cachesFilledBy(install),
        isPristine: isPristine && mayRun,
        isShared,
        signal: runner.signal,
        install: () => runInstall(install),
      })
    : undefined
  if (rest && mayRun) await (install ? runSteps : runSetup)(bay, { ...setup, command: rest }, runner)
  const made = rest && mayRun ? await whatWasMade(bay, keys) : supplied?.made
  const record = made && {
    ...made,
    at: (supplied?.made ?? made).at,
    installKey: supplied?.made?.key,
    linkedTo: isShared ? supplied?.stock : undefined,
  }
  await bay.note({ installed: record && { ...record, digest: (await stateOfInstalled(bay, record)).digest } })
  return true
}
