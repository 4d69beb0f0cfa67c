/** This file says which files a sweep reaches, and which of those could not be brought back. */
import { resolve } from 'node:path'
import * as v from 'valibot'
import { cacheFinder } from '../disk/caches.ts'
import { Git } from '../disk/git.ts'
import type { Sweep } from '../disk/shell/git.ts'
import { spellingOf, statOf } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import type { Folder } from './folder.ts'
import type { RiskyGitCall } from './intent.ts'
import { type Uncommitted, uncommittedIn } from './overview.ts'
import { isUnder, pathIn } from './seeing/paths.ts'
import type { WorkParts } from './work.ts'

const REACHES: Readonly<Record<Sweep['files'], (file: Uncommitted) => boolean>> = {
  all: () => true,
  tracked: ({ isTracked }) => isTracked,
  untracked: ({ isTracked }) => !isTracked,
  staged: ({ isStaged }) => isStaged,
}

/** Git quotes an unusual name much as JSON does. One that differs stays quoted. */
const QuotedName = v.pipe(v.string(), v.startsWith('"'), v.parseJson(), v.string())

export function reachedIn(folder: Folder, { sweep, areas }: RiskyGitCall): Uncommitted[] {
  if (!sweep) return []
  const reach = new Set(areas.flatMap(({ path }) => pathIn(folder.root, path) ?? []))
  return uncommittedIn(folder)
    .filter(REACHES[sweep.files])
    .filter(({ changes }) => changes.some(({ path }) => isUnder(path, reach)))
}

/** Git's own dry run lists the ignored files that the command would remove. Caches are left out. */
async function ignoredRemoved(host: Host, { ignored, cwd, checkout }: RiskyGitCall): Promise<string[]> {
  if (!ignored || !statOf(cwd)?.isDirectory()) return []
  const output = await new Git(host, { cwd }).ask('-c', 'core.quotePath=false', 'clean', '-nX', ...ignored)
  const [here, cacheIn] = [spellingOf(cwd).path, cacheFinder(checkout)]
  return Array.from(output?.matchAll(/^Would remove (.+)$/gm) ?? [], ([, name = '']) => {
    const quoted = v.safeParse(QuotedName, name)
    return resolve(here, quoted.success ? quoted.output : name)
  }).filter(file => !cacheIn(pathIn(checkout, file) ?? ''))
}

/** Where the record passes over untracked files, git lists those that `git clean` would find. */
async function passedOver(folder: Folder, command: RiskyGitCall): Promise<string[]> {
  const { root, repository, narrowing, recorder } = folder
  if (!repository || command.sweep?.files !== 'untracked' || !(narrowing ?? recorder.leftOut.tooMany)) return []
  const reach = command.areas.flatMap(({ path }) => pathIn(root, path) ?? []).map(path => path || '.')
  const options = ['-z', '--others', '--exclude-standard', '--directory', '--no-empty-directory']
  const paths = await repository.git.list('ls-files', ...options, '--', ...reach)
  const cacheIn = cacheFinder(root)
  return paths.filter(path => !recorder.files.has(path) && !cacheIn(path)).map(path => resolve(root, path))
}

/** Lists the files without a copy that a command would discard, apart from caches and what only `line` has changed. */
export async function uncopiedIn({ host, changes }: WorkParts, line: string, command: RiskyGitCall): Promise<string[]> {
  const folder = await changes.open(command.checkout)
  const lacking = (command.sweep?.does === 'discard' ? reachedIn(folder, command) : []).filter(
    ({ hasCopy, changes: open }) => !hasCopy && open.some(({ by }) => by.join() !== line),
  )
  return [
    ...(await ignoredRemoved(host, command)),
    ...lacking.map(({ file }) => file),
    ...(await passedOver(folder, command)),
  ]
}
