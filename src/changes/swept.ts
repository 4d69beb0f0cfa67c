/** This file says which files a sweep reaches, and which of those could not be brought back. */
import { basename, extname, isAbsolute, resolve } from 'node:path'
import * as v from 'valibot'
import { cacheFinder } from '../disk/caches.ts'
import { Git } from '../disk/git/git.ts'
import type { Sweep } from '../disk/shell/git.ts'
import { entryAt, spellingOf, statOf } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import { isWithin } from '../util/paths.ts'
import type { Folder } from './folder.ts'
import type { RiskyGitCall } from './intent.ts'
import { type Uncommitted, uncommittedIn } from './overview.ts'
import { isUnder, pathIn } from './seeing/paths.ts'
import { inBatches } from './seeing/repository.ts'
import type { WorkParts } from './work.ts'

const REACHES: Readonly<Record<Sweep['files'], (file: Uncommitted) => boolean>> = {
  all: () => true,
  tracked: ({ isTracked }) => isTracked,
  untracked: ({ isTracked }) => !isTracked,
  staged: ({ isStaged }) => isStaged,
}

/** Git quotes an unusual name much as JSON does. One that differs stays quoted. */
const QuotedName = v.pipe(v.string(), v.startsWith('"'), v.parseJson(), v.string())

export function reachedIn(folder: Folder, command: RiskyGitCall): Uncommitted[] {
  const { sweep } = command
  if (!sweep) return []
  const reach = reachOf(folder, command)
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

function reachOf({ root }: Folder, { areas }: RiskyGitCall): Set<string> {
  return new Set(areas.flatMap(({ path }) => pathIn(root, path) ?? []))
}

/** Gives nothing for a word that names no revision. A switch also takes the name of a remote's branch. */
async function treeOf(git: Git, revision: string): Promise<string | undefined> {
  const find = (name: string): Promise<string | undefined> =>
    git.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{tree}`)
  return (await find(revision)) ?? find(`origin/${revision}`)
}

/** Lists the ignored files whose rule an earlier part of the line may take away, as `git reset --hard` can. */
async function unignored(folder: Folder, git: Git, command: RiskyGitCall): Promise<string[]> {
  const { root, ignored } = folder
  const written = command.after.written.map(file => spellingOf(file).path)
  const reach = reachOf(folder, command)
  const paths = [...ignored].filter(path => isUnder(path, reach)).map(path => `./${path}`)
  if (command.ignored || paths.length === 0 || command.after.revisions.length + written.length === 0) return []
  const trees = await Promise.all(command.after.revisions.map(revision => treeOf(git, revision)))
  const asking = git.with({ env: { GIT_LITERAL_PATHSPECS: '0' } }).fed(paths)
  const matches = inBatches(await asking.find('check-ignore', '--verbose', '-z', '--stdin'), 4)
  const exposed: string[] = []
  for (const [source, own] of Map.groupBy(matches, ([file = '']) => file)) {
    const isInCommits = basename(source) === '.gitignore' && !isAbsolute(source) && !isUnder(source, ignored)
    const texts = (isInCommits ? trees : []).flatMap(tree =>
      tree ? git.ask('cat-file', 'blob', `${tree}:${source}`) : [],
    )
    const rules = (await Promise.all(texts)).map((text = '') => new Set(text.split('\n').map(line => line.trim())))
    const isWritten = written.some(file => isWithin(file, resolve(root, source)))
    const lasts = (pattern: string): boolean => !isWritten && rules.every(each => each.has(pattern))
    exposed.push(...own.flatMap(([, , pattern = '', path = '']) => (lasts(pattern.trim()) ? [] : path.slice(2))))
  }
  return exposed
}

/** Git writes a revision's files over ignored ones without a word. */
async function overwritten(folder: Folder, git: Git, command: RiskyGitCall): Promise<string[]> {
  const tree = command.revision && folder.ignored.size > 0 && (await treeOf(git, command.revision))
  if (!tree) return []
  const added = await git.list('diff-index', '--cached', '--name-only', '--diff-filter=D', '-z', tree)
  const reach = reachOf(folder, command)
  return added.filter(path => isUnder(path, reach) && isUnder(path, folder.ignored))
}

/** Git lists what `git clean` would find and the record passes over: repositories, and files where there are too many. */
async function passedOver(folder: Folder, git: Git, command: RiskyGitCall): Promise<string[]> {
  const { narrowing, recorder } = folder
  if (command.sweep?.files !== 'untracked') return []
  const reach = Array.from(reachOf(folder, command), path => path || '.')
  const list = (...options: string[]): Promise<string[]> =>
    git.list('ls-files', '-z', '--others', '--exclude-standard', ...options, '--', ...reach)
  if (narrowing ?? recorder.leftOut.tooMany)
    return (await list('--directory', '--no-empty-directory')).filter(path => !recorder.files.has(path))
  return command.takesRepositories ? (await list()).filter(path => path.endsWith('/')) : []
}

/** Where not all files can be named, those of a rare kind go first, so that a build's output hides no `.env`. */
export function mostTelling(files: readonly string[], most: number): string[] {
  if (files.length <= most) return [...files]
  const kinds = [...Map.groupBy(files, file => extname(file) || basename(file)).values()]
  return kinds
    .sort((a, b) => a.length - b.length)
    .flat()
    .slice(0, most)
}

/** Lists the files without a copy that a command would discard, apart from caches and what only `line` has changed. */
export async function uncopiedIn({ host, changes }: WorkParts, line: string, command: RiskyGitCall): Promise<string[]> {
  const folder = await changes.open(command.checkout)
  // A file may have become ignored since the last look.
  if (command.revision && command.sweep?.does !== 'discard') await folder.refresh()
  const [git, cacheIn] = [folder.repository?.git, cacheFinder(folder.root)]
  const found = git
    ? await Promise.all([unignored, overwritten, passedOver].map(find => find(folder, git, command)))
    : []
  const lacking = (command.sweep?.does === 'discard' ? reachedIn(folder, command) : []).filter(
    ({ hasCopy, changes: open }) => !hasCopy && open.some(({ by }) => by.join() !== line),
  )
  return [
    ...(await ignoredRemoved(host, command)),
    ...lacking.map(({ file }) => file),
    ...found
      .flat()
      .filter(path => !cacheIn(path))
      .map(path => resolve(folder.root, path))
      .filter(file => entryAt(file)),
  ]
}
