/** The sandbox lets a command write only to its checkout, so the package caches lie there, inside `.git`. */
import { mkdir, readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { blockerOf, remove } from '../disk/files.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Setup } from '../ledger/checkout.ts'
import { renameWithRetry } from '../util/rename.ts'
import type { Bay } from './bay.ts'
import { childrenOf } from './folders.ts'
import { inThread } from './files-thread/index.ts'
import { textOf } from './languages/homes.ts'
import { markersOf, TOOLS, toolsFor } from './languages/table.ts'
import type { Store, Tool, Variables } from './languages/tool.ts'

export const CACHES = '.git/caches'

export function cacheFolder(tree: string): string {
  return join(tree, CACHES)
}

/** `own` is a folder that only the plugin writes, and `main` is the person's checkout. */
export async function cacheVariables(tree: string, own: string, main: string): Promise<Variables> {
  const variables = await Promise.all(TOOLS.map(async tool => tool.variables({ caches: cacheFolder(tree), own, main })))
  return Object.fromEntries(variables.flatMap(Object.entries))
}

/** The copy is made where no worker can write, and moves into the checkout whole. */
async function borrow(bay: Bay, { into, place, entries }: Store, folder: string, lockfile: string): Promise<void> {
  const [project, original] = [join(bay.tree, folder), join(bay.repository.path, folder)]
  const [store, path, copy] = [place(original), `${CACHES}/${into}`, join(dirname(bay.privateGitDir), 'borrowed')]
  const isFree = (): boolean => !blockerOf(bay.tree, path) && !entryAt(join(bay.tree, path))
  if (!store || !isFree()) return
  try {
    await remove(copy)
    await mkdir(copy)
    const lock = textOf(join(project, lockfile))
    await inThread('copyEntries', store, copy, await entries({ store, copy, lock, project, original }))
    if (!isFree()) return
    await mkdir(dirname(join(bay.tree, path)), { recursive: true })
    await renameWithRetry(copy, join(bay.tree, path))
  } finally {
    await remove(copy)
  }
}

async function borrowIn(bay: Bay, folder: string, isWanted: (tool: Tool) => unknown): Promise<void> {
  const names = await readdir(join(bay.tree, folder)).catch((): string[] => [])
  for (const tool of toolsFor(names).filter(isWanted)) {
    const lockfile = markersOf(tool).find(name => names.includes(name)) ?? ''
    for (const store of tool.stores) await borrow(bay, store, folder, lockfile).catch(() => {})
  }
}

/**
 * Gives each cache that the checkout does not have yet a copy of what its lockfile names in the person's own cache.
 * That is only a help, so where it fails the set-up downloads what it needs.
 */
export function borrowCaches(bay: Bay, setup: Setup): Promise<void> {
  return borrowIn(bay, setup.folder, () => true)
}

/** A tool such as Cargo needs no install, and reads its cache and its settings in a checkout that has no set-up too. */
export async function borrowWithoutSetup(bay: Bay, folder: string): Promise<void> {
  for (const each of new Set(['', folder])) await borrowIn(bay, each, tool => tool.needs)
}

/** uv uses its build of a local package again for as long as that package's manifest is unchanged, whatever its sources are. */
export function localBuildsIn(tree: string): string[] {
  return childrenOf(join(cacheFolder(tree), 'uv'))
    .filter(folder => basename(folder).startsWith('sdists-'))
    .flatMap(childrenOf)
    .filter(folder => /^(?:path|editable)$/.test(basename(folder)))
}
