/** Gives a Leader the text of tracked files: those of a checkout as they are on disk, or those of a commit. */
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { KEY_NAME } from '../../../checkouts/left-out.ts'
import { readBlobs } from '../../../checks/proof/blobs.ts'
import { blockerOf } from '../../../disk/files.ts'
import { SUBMODULE_MODE } from '../../../disk/git/changes.ts'
import type { Git } from '../../../disk/git/git.ts'
import { entryAt } from '../../../disk/spelling.ts'
import { maskKeysByLine } from '../../../util/mask.ts'

const MOST_BYTES = 2_000_000

/** Git takes a file for binary by a zero among this many of its first bytes. */
const BINARY_PROBE = 8000

const LINK_MODE = '120000'

/** A worker may commit files with these names, but they hold secrets too often to be shown. */
const SETTINGS_NAME = /(?:^|\/)\.(?:envrc|pgpass|git-credentials)$|(?<!example|sample|template|dist|defaults)\.env$/i

const WITHHELD = {
  untracked: 'is no file that git tracks there. Search for it, or see the tree of survey_workspace',
  ignored: 'is named by the ignore rules of git',
  key: 'may hold secrets, by its name',
  link: 'is a link, or lies behind one',
  submodule: 'is a submodule',
  gone: 'is tracked, and is not on disk',
  binary: 'is binary',
  huge: `is over ${MOST_BYTES / 1_000_000} MB`,
}

/** All paths start at `folder`, in which `git` runs. */
export interface Source {
  readonly git: Git
  readonly folder: string
  readonly commit: string | undefined
}

/** The lines lack the bodies of private keys, and are not masked otherwise. `withheld` completes a sentence about the path. */
export type FileText = { readonly lines: readonly string[] } | { readonly withheld: string }

interface Entry {
  readonly mode: string
  readonly id: string
  /** Only a commit says how large its files are. */
  readonly size: number
}

async function entriesOf({ git, commit }: Source, paths: readonly string[]): Promise<Map<string, Entry>> {
  const listing = commit ? ['ls-tree', '-l', '-z', commit] : ['ls-files', '--stage', '-z']
  const rows = await git.list('--literal-pathspecs', ...listing, '--', ...paths)
  const entries = rows.flatMap((row): [string, Entry][] => {
    const [, mode = '', id = '', size, path] = /^(\d+) (?:blob |commit )?([\da-f]{40,}) +(\S+)\t(.*)$/s.exec(row) ?? []
    return path ? [[path, { mode, id, size: commit ? Number(size) : 0 }]] : []
  })
  return new Map(entries)
}

/** Git refuses to judge a path behind a link or in a submodule, so it is asked only about the others. */
async function ignoredAmong({ git, folder }: Source, paths: readonly string[]): Promise<string[]> {
  const plain = paths.filter(path => !blockerOf(folder, path)).map(path => `./${path}`)
  const ignored = plain.length > 0 ? await git.fed(plain).find('check-ignore', '--no-index', '-z', '--stdin') : []
  return ignored.map(path => path.slice(2))
}

function obstacleTo({ folder, commit }: Source, path: string, entry?: Entry): keyof typeof WITHHELD | undefined {
  if (!entry) return 'untracked'
  if (entry.mode === SUBMODULE_MODE) return 'submodule'
  if (entry.mode === LINK_MODE) return 'link'
  if (KEY_NAME.test(path) || SETTINGS_NAME.test(path)) return 'key'
  if (commit) return entry.size > MOST_BYTES ? 'huge' : undefined
  const stats = entryAt(join(folder, path))
  if (!stats) return 'gone'
  if (blockerOf(folder, path) || !stats.isFile()) return 'link'
  return stats.size > MOST_BYTES ? 'huge' : undefined
}

function textOf(bytes: Buffer): FileText {
  if (bytes.subarray(0, BINARY_PROBE).includes(0)) return { withheld: WITHHELD.binary }
  const text = maskKeysByLine(new TextDecoder().decode(bytes))
  return { lines: text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/) }
}

/** Each path has forward slashes, and lies inside the source's folder. */
export async function readFiles(source: Source, paths: readonly string[]): Promise<Map<string, FileText>> {
  if (paths.length === 0) return new Map()
  const { git, folder, commit } = source
  const [entries, ignored] = await Promise.all([entriesOf(source, paths), ignoredAmong(source, paths)])
  const obstacles = new Map(
    paths.map(
      path => [path, ignored.includes(path) ? 'ignored' : obstacleTo(source, path, entries.get(path))] as const,
    ),
  )
  const ids = paths.flatMap(path => (obstacles.get(path) ? [] : (entries.get(path)?.id ?? [])))
  const blobs = commit && ids.length > 0 ? await readBlobs(git, ids) : undefined
  const read = async (path: string): Promise<FileText> => {
    const obstacle = obstacles.get(path)
    if (obstacle) return { withheld: WITHHELD[obstacle] }
    if (!commit) return textOf(await readFile(join(folder, path)))
    const blob = blobs?.get(entries.get(path)?.id ?? '')
    return blob === undefined ? { withheld: 'cannot be read from git' } : textOf(Buffer.from(blob, 'latin1'))
  }
  return new Map(await Promise.all(paths.map(async path => [path, await read(path)] as const)))
}
