/** Reads git's lists of changed files. */
import type { Git } from './git.ts'

export interface Change {
  readonly path: string
  /** The file was added, deleted or modified, or changed its type. Only the index can have an unmerged one. */
  readonly status: 'A' | 'D' | 'M' | 'T' | 'U'
  readonly oldMode: string
  readonly mode: string
  readonly oldId: string
  readonly newId: string
}

export interface FileState {
  /** A repository inside the work tree is one entry. The path of a folder has no slash at its end. */
  readonly path: string
  /** Git's letter for the work tree against the index: `?` is untracked, `!` ignored, and a space unchanged. */
  readonly state: string
}

export const SUBMODULE_MODE = '160000'

const MOST_PATHSPECS = 50

const RAW = ['-r', '-z', '--raw', '--no-renames', '--ignore-submodules=none']

function changesIn(output: string): Change[] {
  return Array.from(
    output.matchAll(/:(\d+) (\d+) (\w+) (\w+) ([ADMTU])\0([^\0]+)\0/g),
    ([, oldMode = '', mode = '', oldId = '', newId = '', status, path = '']) =>
      ({ path, status, oldMode, mode, oldId, newId }) as Change,
  )
}

export async function changesBetween(git: Git, from: string, to: string): Promise<Change[]> {
  return changesIn(await git.run('diff-tree', ...RAW, from, to))
}

/** What the index has that differs from a commit. */
export async function stagedAgainst(git: Git, commit: string): Promise<Change[]> {
  return changesIn(await git.run('diff-index', '--cached', ...RAW, commit, '--'))
}

/** Naming files spares git the rest of a large tree. More than fit on a command line are not named, so git takes all. */
export function pathspecsFor(paths: readonly string[]): string[] {
  return paths.length > MOST_PATHSPECS ? [] : ['--', ...paths.map(path => `:(literal)${path}`)]
}

/** Git does not enter submodules here, because it would obey the configuration that it finds in them. */
export async function statusOfFiles(git: Git, ...options: string[]): Promise<FileState[]> {
  const fixed = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all']
  const entries = await git.list('status', ...fixed, ...options)
  return entries.map(entry => ({ path: entry.slice(3).replace(/\/$/, ''), state: entry.charAt(1) }))
}
