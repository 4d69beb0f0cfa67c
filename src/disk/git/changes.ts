/** Reads git's lists of changed files. */
import type { Git } from './git.ts'

/** A side on which there is no file has a mode of zeros. */
interface Sides {
  readonly oldMode: string
  readonly mode: string
  readonly oldId: string
  readonly newId: string
}

export interface Change extends Sides {
  readonly path: string
  /** The file was added, deleted or modified, or changed its type. Only the index can have an unmerged one. */
  readonly status: 'A' | 'D' | 'M' | 'T' | 'U'
  /** A renamed file had this path, and counts as modified. Git finds renames only where it is asked to. */
  readonly from?: string | undefined
}

export interface LineCounts {
  readonly added: number
  readonly removed: number
}

/** A binary file has no counts. */
export type CountedChange = Change & Partial<LineCounts>

export interface FileState {
  /** A repository inside the work tree is one entry. The path of a folder has no slash at its end. */
  readonly path: string
  /** Git's letter for the work tree against the index: `?` is untracked, `!` ignored, and a space unchanged. */
  readonly state: string
}

/** The old side is the commit's, and the new side is the index's. An unmerged file has ours and theirs there. */
interface StatusEntry extends FileState, Sides {
  /** This is false for a folder, and for a repository inside the work tree. */
  readonly isFile: boolean
}

export const SUBMODULE_MODE = '160000'

const MOST_PATHSPECS = 50

/** These options make `git status` print what `statusEntryIn` reads. */
export const STATUS_FORMAT = ['--porcelain=v2', '-z', '--no-renames', '--ignore-submodules=all']

const RAW = ['-r', '-z', '--raw', '--no-renames', '--ignore-submodules=none']

/** One pattern takes a record of `--raw` or one of `--numstat`, so that no file's name is read as the other kind. */
const DIFF_RECORD =
  /(?::(\d+) (\d+) (\w+) (\w+) (?:R\d+\0([^\0]+)|([ADMTU]))\0|(\d+|-)\t(\d+|-)\t(?:\0[^\0]+\0)?)([^\0]+)\0/g

const ORDINARY = /^1 .(.) (.)\S+ (\d+) (\d+) \d+ (\w+) (\w+) (.*)/s
const UNMERGED = /^u .(.) (.)\S+ \d+ (\d+) (\d+) \d+ \w+ (\w+) (\w+) (.*)/s
const UNTRACKED = /^([?!]) (.*?)(\/?)$/s

/** Reads what a diff prints with `-z`. `--raw` fills the first list, and `--numstat` the second, in the same order. */
export function diffIn(output: string): { changes: Change[]; counts: { path: string; lines?: LineCounts }[] } {
  const diff: ReturnType<typeof diffIn> = { changes: [], counts: [] }
  for (const record of output.matchAll(DIFF_RECORD)) {
    const [, oldMode, mode, oldId, newId, from, status = 'M', added, removed, path = ''] = record
    if (oldMode) diff.changes.push({ path, status, from, oldMode, mode, oldId, newId } as Change)
    else
      diff.counts.push(added === '-' ? { path } : { path, lines: { added: Number(added), removed: Number(removed) } })
  }
  return diff
}

/** Reads one line of a status. A heading gives nothing. */
export function statusEntryIn(line: string): StatusEntry | undefined {
  const [, letter = '', kind, oldMode = '0', mode = '0', oldId = '', newId = '', tracked] =
    ORDINARY.exec(line) ?? UNMERGED.exec(line) ?? []
  const sides = { oldMode, mode, oldId, newId }
  if (tracked) return { path: tracked, state: letter.replace('.', ' '), isFile: kind === 'N', ...sides }
  const [, state = '', path, slash] = UNTRACKED.exec(line) ?? []
  return path ? { path, state, isFile: !slash, ...sides } : undefined
}

export async function changesBetween(git: Git, from: string, to: string): Promise<Change[]> {
  return diffIn(await git.about('diff-tree', ...RAW, from, to)).changes
}

/** Lists the changes between two commits, each with its added and removed lines. A renamed file is one change. */
export async function countedChangesBetween(
  git: Git,
  from: string,
  to: string,
  ...options: string[]
): Promise<CountedChange[]> {
  const { changes, counts } = diffIn(
    await git.run('diff-tree', ...RAW, '--numstat', '-M', '-l1000', ...options, from, to),
  )
  return changes.map((change, index) => ({ ...change, ...counts[index]?.lines }))
}

/** What the index has that differs from a commit. */
export async function stagedAgainst(git: Git, commit: string): Promise<Change[]> {
  return diffIn(await git.run('diff-index', '--cached', ...RAW, commit, '--')).changes
}

/** Naming files spares git the rest of a large tree. More than fit on a command line are not named, so git takes all. */
export function pathspecsFor(paths: readonly string[]): string[] {
  return paths.length > MOST_PATHSPECS ? [] : ['--', ...paths.map(path => `:(literal)${path}`)]
}

/** Git does not enter submodules here, because it would obey the configuration that it finds in them. */
export async function statusOfFiles(git: Git, ...options: string[]): Promise<FileState[]> {
  const lines = await git.list('status', ...STATUS_FORMAT, '--untracked-files=all', ...options)
  return lines.flatMap(line => statusEntryIn(line) ?? [])
}
