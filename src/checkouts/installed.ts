/** Records what a set-up has made in a bay and from which inputs, and says whether that still holds. */
import { join } from 'node:path'
import { holdsDependencies } from '../disk/caches.ts'
import { parentsOf, stampOf } from '../disk/files.ts'
import { pathspecsFor, statusOfFiles } from '../disk/git/changes.ts'
import { NO_SANDBOX } from '../host/port.ts'
import type { Setup } from '../ledger/checkout.ts'
import { digestOf } from '../util/digest.ts'
import type { Bay, Made } from './bay.ts'
import type { Runner } from './command.ts'
import { inThread } from './files-thread/index.ts'
import { keysOf } from './setup.ts'

export type Keys = Awaited<ReturnType<typeof keysOf>>

/** Tools write these as they run. A package may ship a folder with such a name, which lies deeper and so counts. */
const RUN_CACHES = /^node_modules\/\.(?:cache|vite|vite-temp|vitest|vitest-cache|tmp)$|\/__pycache__$/

/** pnpm notes in this file when it last compared the install with the manifests. */
const LAST_COMPARED = /^node_modules\/\.pnpm-workspace-state/

/** What was made in the sandbox and what was made outside it never stand in for each other. */
export async function keysFor(bay: Bay, setup: Setup, included: readonly string[], { sandbox }: Runner): Promise<Keys> {
  const stamps = included.map(file => stampOf(join(bay.repository.path, file)))
  const { indexAt } = bay.notes
  const find = (): Promise<Keys> => keysOf(bay, setup, included)
  const question = JSON.stringify(['keys', indexAt, setup, included, stamps])
  const { narrow, wide } = await (indexAt ? bay.repository.once(question, find).catch(find) : find())
  const keyed = (key: string): string => digestOf(`${key} ${sandbox === NO_SANDBOX}`, 20)
  return { narrow: narrow && keyed(narrow), wide: keyed(wide) }
}

export function fitsKeys(key: string | undefined, keys: Keys | undefined): boolean {
  return key !== undefined && (key === keys?.narrow || key === keys?.wide)
}

export function stateOfInstalled(
  { tree }: Bay,
  { paths, linkedTo }: { readonly paths: readonly string[]; readonly linkedTo?: string | undefined },
): Promise<{ digest: string; skipped: string[] }> {
  const terms = { skips: RUN_CACHES, ignores: LAST_COMPARED, isShared: linkedTo !== undefined }
  return inThread(
    'digest',
    paths.map(path => join(tree, path)),
    terms,
  )
}

/** The included files, and the folders that were made for them. */
export function includedIn({ notes }: Bay): Set<string> {
  const files = notes.included.map(([file]) => file)
  return new Set([...files, ...files.flatMap(parentsOf).filter(folder => !holdsDependencies(folder))])
}

/** A set-up that changes tracked files is not recorded, because the next fill undoes a part of it. */
export async function whatWasMade(bay: Bay, keys: Keys): Promise<Made | undefined> {
  const states = await statusOfFiles(bay.privateGit, '--untracked-files=normal', '--ignored=matching')
  if (states.some(({ state }) => !' ?!'.includes(state))) return undefined
  const [files, included] = [new Set(bay.notes.included.map(([file]) => file)), includedIn(bay)]
  const listed = states.filter(({ path, state }) => state !== ' ' && !files.has(path))
  // Git names an ignored folder as a whole, and the set-up may have written into one that holds included files.
  const mixed = listed.filter(({ path }) => included.has(path)).map(({ path }) => path)
  const inMixed =
    mixed.length > 0 ? await bay.privateGit.list('ls-files', '-z', '--others', ...pathspecsFor(mixed)) : []
  const paths = [...listed.map(({ path }) => path), ...inMixed].filter(path => !included.has(path))
  const key =
    (paths.every(path => holdsDependencies(path) || /^\.husky\/_(?:\/|$)/.test(path)) && keys.narrow) || keys.wide
  const isAllIgnored = listed.every(({ state }) => state === '!')
  return { key, paths, isAllIgnored, isNarrow: key === keys.narrow, at: bay.host.clock.now() }
}
