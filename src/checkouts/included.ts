/** The ignored files that a repository's `.worktreeinclude` asks to have copied into each checkout. */
import { constants, readFileSync, readlinkSync } from 'node:fs'
import { copyFile, mkdir, symlink } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { holdsDependencies } from '../disk/caches.ts'
import { blockerOf, remove, stampOf } from '../disk/files.ts'
import { entryAt, spellingOf } from '../disk/spelling.ts'
import { isBalanced } from '../disk/glob.ts'
import type { IncludeFlaw } from '../protocol/reasons/causes.ts'
import { isWithin } from '../util/paths.ts'
import { oneLine } from '../util/text.ts'
import { refusalFor } from '../wording/say.ts'
import type { Repository } from '../disk/git/repository.ts'
import type { Bay } from './bay.ts'
import { linkNeighbours } from './neighbours.ts'
import { filesForSessions, personalFiles } from './personal.ts'

const LIST_BYTES = 20_000
const MOST_FILES = 5000
const MOST_BYTES = 200_000_000

function unusable(flaw: IncludeFlaw, detail = ''): Error {
  return refusalFor({ code: 'include-unusable', params: { flaw, detail: oneLine(detail, 200) } })
}

/** Git would take a pattern such as `./.env` or `config\.env`, and silently match nothing. */
function patternsIn(file: string): string[] {
  const stats = entryAt(file)
  if (!stats) return []
  const text = stats.isFile() && stats.size <= LIST_BYTES ? new TextDecoder().decode(readFileSync(file)) : '\0'
  if (/[\0\uFFFD]/.test(text)) throw unusable('not-text')
  const lines = text.split(/[\r\n]+/).map(line => line.trim())
  const patterns = lines.filter(line => line && !line.startsWith('#')).map(line => line.replace(/^(!?)\.\//, '$1/'))
  const isMalformed = (line: string): boolean =>
    !isBalanced(line.replace(/\\./g, '')) || /(?:^|\/)\.\.(?:\/|$)|^~\/|\\(?![ #!*?[\]\\])|\s#|^["']/.test(line)
  const malformed = patterns.find(isMalformed)
  if (malformed !== undefined) throw unusable('pattern', malformed)
  return patterns
}

/** Lists the files, and refuses a list that cannot be copied. It changes nothing. */
export async function includedFiles({ path: top, git }: Repository): Promise<string[]> {
  const patterns = patternsIn(join(top, '.worktreeinclude')).map(pattern => `--exclude=${pattern}`)
  if (patterns.length === 0) return []
  const named = await git.list('ls-files', '-z', '--others', '--ignored', ...patterns)
  // A pattern such as `.env` also fits a file that some dependency ships, which the set-up brings by itself.
  const isShipped = (path: string): boolean =>
    path.split('/').some(name => holdsDependencies(name) && !patterns.some(pattern => pattern.includes(name)))
  // An entry that ends in a slash is another repository.
  const candidates = named.filter(path => !path.endsWith('/') && !isShipped(path)).map(path => `./${path}`)
  const ignored = candidates.length > 0 ? await git.fed(candidates).find('check-ignore', '-z', '--stdin') : []
  const files = ignored.map(path => path.slice(2))
  if (files.length > MOST_FILES) throw unusable('too-large', files.at(-1))
  let bytes = 0
  for (const file of files) {
    const stats = entryAt(join(top, file))
    if (stats?.isSymbolicLink() && !isWithin(top, spellingOf(join(top, file)).path)) throw unusable('link', file)
    if ((bytes += stats?.size ?? 0) > MOST_BYTES) throw unusable('too-large', file)
  }
  return files
}

/** Gives the ignored files that an approval card names: those that a worker gets, and each `.env` that it does not. */
export async function ignoredFilesOf(repository: Repository): Promise<{ included: string[]; leftBehind: string[] }> {
  const [listed, { forSessions, environments }] = await Promise.all([
    includedFiles(repository),
    personalFiles(repository),
  ])
  return {
    included: [...new Set([...listed, ...forSessions])],
    leftBehind: environments.filter(file => !listed.includes(file)),
  }
}

/** Gives a checkout what it needs beside its commit: these files, its neighbours and, for a worker, DSH's own files. */
export async function provide(bay: Bay, files: readonly string[]): Promise<void> {
  const [personal] = await Promise.all([bay.notes.task ? filesForSessions(bay.repository) : [], linkNeighbours(bay)])
  await copyIncluded(bay, [
    ...new Set([...files, ...personal.filter(file => entryAt(join(bay.repository.path, file)))]),
  ])
}

/** A file that the checkout already has stays as it is. A link within the repository leads to the checkout's own file. */
export async function copyIncluded(bay: Bay, files: readonly string[]): Promise<void> {
  const top = bay.repository.path
  const missing = files.filter(file => !blockerOf(bay.tree, file) && !entryAt(join(bay.tree, file)))
  if (missing.length === 0) return
  const stamps = new Map(bay.notes.included)
  // The names are noted first, so that a crash cannot leave a copy that would be committed.
  await bay.note({ included: [...new Map([...stamps, ...missing.map(file => [file, ''] as const)])] })
  for (const file of missing) {
    const [from, to] = [join(top, file), join(bay.tree, file)]
    await mkdir(dirname(to), { recursive: true })
    if (entryAt(from)?.isSymbolicLink()) {
      const target = resolve(dirname(from), readlinkSync(from))
      await symlink(isWithin(top, target) ? relative(dirname(from), target) : target, to)
    } else {
      await copyFile(from, to, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE)
    }
    stamps.set(file, stampOf(to))
  }
  await bay.note({ included: [...stamps] })
}

/** Removes the copies that nobody has changed, and so that hold nothing which the person's checkout lacks. */
export async function removeIncluded({ tree, notes }: Bay): Promise<void> {
  const untouched = notes.included.filter(([file, stamp]) => stampOf(join(tree, file)) === stamp)
  await Promise.all(untouched.map(([file]) => remove(join(tree, file))))
}
