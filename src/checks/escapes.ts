/** Finds the ways in which a check may have read the person's checkout in place of the one that it ran in. */
import { isAbsolute, join, relative } from 'node:path'
import { cacheFinder } from '../disk/caches.ts'
import { entryAt, spellingOf } from '../disk/spelling.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import { fewOf } from '../protocol/reasons/table.ts'
import { expandHome, isWithin } from '../util/paths.ts'
import type { Bay } from '../checkouts/bay.ts'
import { leadsInto } from '../checkouts/environment.ts'
import { IS_EDITABLE, PROBE } from '../checkouts/python.ts'
import { runCommand, type Runner } from '../checkouts/command.ts'
import { importedInstead } from './imports.ts'

/** Dependencies may be the person's, since they hold none of the project's code. */
function isDependency({ repository }: Bay, path: string): boolean {
  return cacheFinder(repository.path)(path.replaceAll('\\', '/')) !== undefined
}

/** A path is a quoted text or a plain word. The path of a program counts as it is written, and not where it leads. */
function namedInCheckout(bay: Bay, check: string): Doubt[] {
  const top = bay.repository.path
  const words = [/"([^"]*)"/g, /'([^']*)'/g, /([^\s"'=;&|()<>]+)/g].flatMap(word => [...check.matchAll(word)])
  const paths = words
    .flatMap(([, word = '']) => [word, ...word.split(':')])
    .map(word => expandHome(word.replace(/^\$\{?HOME\}?/, '~')))
  const path = paths
    .filter(isAbsolute)
    .map(each => (isWithin(top, each) ? each : spellingOf(each).path))
    .find(each => isWithin(top, each) && !isDependency(bay, relative(top, each)))
  return path === undefined ? [] : [{ code: 'check-names-checkout', params: { path } }]
}

/** An ignored folder that only the person's checkout has stays on a search path. */
export async function borrowedBy({ repository, tree }: Bay): ReturnType<typeof leadsInto> {
  const isBorrowed = (path: string): unknown => entryAt(join(repository.path, path)) && !entryAt(join(tree, path))
  return (await leadsInto(repository)).filter(({ path, isIgnored }) => isIgnored && isBorrowed(path))
}

/** A borrowed folder may hold what was built from the person's code. */
async function onSearchPaths(bay: Bay): Promise<Doubt[]> {
  const lead = (await borrowedBy(bay)).find(({ path }) => !isDependency(bay, path))
  return lead ? [{ code: 'search-path-in-checkout', params: { variable: lead.variable, path: lead.path } }] : []
}

async function throughPython(bay: Bay, changed: readonly string[], runner: Runner): Promise<Doubt[]> {
  const modules = changed.filter(path => path.endsWith('.py'))
  const others = modules.length > 0 ? await importedInstead(bay.tree, bay.repository.path, modules) : []
  if (others) return others.length > 0 ? [{ code: 'imported-other-copy', params: { files: fewOf(others) } }] : []
  for (const python of ['python3', 'python']) {
    const { ended } = await runCommand(runner, [python, '-c', PROBE], { bay, cwd: bay.tree }, 'python')
    if (ended.code === 'exited' && ended.params.exitCode === IS_EDITABLE) return [{ code: 'python-reads-checkout' }]
  }
  return []
}

/** Call this after the check has run in the bay. `changed` has the paths of the work. */
export async function escapesOf(bay: Bay, check: string, changed: readonly string[], runner: Runner): Promise<Doubt[]> {
  if (changed.length === 0) return []
  return [...namedInCheckout(bay, check), ...(await onSearchPaths(bay)), ...(await throughPython(bay, changed, runner))]
}
