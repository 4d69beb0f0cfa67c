/** DSH's environment is the person's, and can lead into their checkout. Commands in a task's checkout get this one. */
import { delimiter, isAbsolute, join, relative } from 'node:path'
import { spellingOf } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import { isWithin } from '../util/paths.ts'
import { cacheVariables } from './caches.ts'
import { poolFolder } from './folders.ts'
import { linkLaunchers } from './launchers.ts'
import { VENV_PROGRAMS, writePythonHook } from './python.ts'
import type { Repository } from '../disk/git/repository.ts'

/** DSH keeps a variable that may hold a secret from commands, and setting it here would hand it to them. */
const SEARCH_PATH = /^(?!DSH_|.*(?:KEY|PASSWORD|SECRET|TOKEN))(?:\w*PATH|\w+LIB)$/i

/** Windows spells this name in its own way. */
const PATH = (process.platform === 'win32' && Object.keys(process.env).find(name => /^path$/i.test(name))) || 'PATH'

/** One folder of a search path that lies in the person's checkout. */
export interface Lead {
  readonly variable: string
  readonly entry: string
  /** The folder, relative to the top of the checkout. */
  readonly path: string
  readonly isIgnored: boolean
}

/** Git refuses to judge a path in a submodule, which is no ignored one. */
async function isIgnoredIn({ git }: Repository, path: string): Promise<boolean> {
  return path !== '' && (await git.ask('check-ignore', '--quiet', '--', `./${path}/`)) !== undefined
}

export function leadsInto(repository: Repository): Promise<Lead[]> {
  const entries = Object.entries(process.env)
    .filter(([variable]) => SEARCH_PATH.test(variable))
    .flatMap(([variable, value = '']) => value.split(delimiter).map(entry => ({ variable, entry })))
    .filter(({ entry }) => isAbsolute(entry))
    .map(each => ({ ...each, real: spellingOf(each.entry).path }))
    .filter(({ real }) => isWithin(repository.path, real))
  return Promise.all(
    entries.map(async ({ variable, entry, real }) => {
      const path = relative(repository.path, real)
      return { variable, entry, path, isIgnored: await isIgnoredIn(repository, path) }
    }),
  )
}

/**
 * Each lead goes to the same folder of `tree`. An ignored one also stays behind that, since it may hold tools that
 * only the person's checkout has. `own` is a folder that only the plugin writes.
 */
export async function environmentOf(
  host: Host,
  repository: Repository,
  tree: string,
  own: string,
): Promise<Record<string, string>> {
  const leads = await leadsInto(repository)
  const pointed = (entry: string): string[] => {
    const lead = leads.find(each => each.entry === entry)
    return lead ? [join(tree, lead.path), ...(lead.isIgnored ? [entry] : [])] : [entry]
  }
  const valueOf = (variable: string): string[] => process.env[variable]?.split(delimiter).flatMap(pointed) ?? []
  const kept = leads.flatMap(({ path, isIgnored }) => (isIgnored ? join(repository.path, path) : []))
  const hook = await writePythonHook(join(own, 'python'), {
    main: repository.path,
    own: tree,
    pool: poolFolder(host, repository.path),
    kept,
  })
  // The relative entry serves a project that is a subfolder.
  const programs = [await linkLaunchers(join(own, 'launchers')), join(VENV_PROGRAMS), join(tree, VENV_PROGRAMS)]
  return {
    ...(await cacheVariables(tree, own, repository.path)),
    // Cargo would take what another checkout has built in a shared folder for this one's.
    ...(process.env.CARGO_TARGET_DIR && { CARGO_TARGET_DIR: join(tree, 'target') }),
    ...Object.fromEntries(leads.map(({ variable }) => [variable, valueOf(variable).join(delimiter)])),
    [PATH]: [...programs, ...valueOf(PATH)].join(delimiter),
    PYTHONPATH: [hook, ...valueOf('PYTHONPATH')].filter(Boolean).join(delimiter),
  }
}
