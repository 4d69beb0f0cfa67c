/** Reads git's lists of changed files. */
import type { Git } from './git.ts'

export interface Change {
  readonly path: string
  /** The file was added, deleted or modified, or changed its type. */
  readonly status: 'A' | 'D' | 'M' | 'T'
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

export async function changesBetween(git: Git, from: string, to: string): Promise<Change[]> {
  const output = await git.run('diff-tree', '-r', '-z', '--raw', '--no-renames', '--ignore-submodules=none', from, to)
  return Array.from(
    output.matchAll(/:(\d+) (\d+) (\w+) (\w+) ([ADMT])\0([^\0]+)\0/g),
    ([, oldMode = '', mode = '', oldId = '', newId = '', status, path = '']) =>
      ({ path, status, oldMode, mode, oldId, newId }) as Change,
  )
}

/** Git does not enter submodules here, because it would obey the configuration that it finds in them. */
export async function statusOfFiles(git: Git, ...options: string[]): Promise<FileState[]> {
  const fixed = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all']
  const entries = await git.list('status', ...fixed, ...options)
  return entries.map(entry => ({ path: entry.slice(3).replace(/\/$/, ''), state: entry.charAt(1) }))
}
