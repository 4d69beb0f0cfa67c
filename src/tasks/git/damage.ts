/** A commit takes every missing file for deleted. This tells a worker's deletions from a worktree that is not whole. */
import { existsSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Git } from '../../disk/git.ts'

/** A ref of one worktree alone, set just before its removal. Git drops it last, so it outlasts a removal that is cut off. */
export const REMOVING = 'refs/worktree/dsh-removing'

export interface Checkout {
  readonly path: string
  readonly gitDir: string
  /** The ledger shows a merge, and no reason why the worktree stayed after it. */
  readonly dueForRemoval: boolean
}

export type Damage = 'gone' | 'half made' | 'half removed' | 'emptied'

/** Git locks a worktree with this reason while it makes it, and writes the index after the files. */
function isHalfMade(gitDir: string): boolean {
  const lock = join(gitDir, 'locked')
  return (
    !existsSync(join(gitDir, 'index')) || (existsSync(lock) && readFileSync(lock, 'utf8').trim() === 'initializing')
  )
}

/**
 * Whether no file is left as it was committed, and most are deleted rather than changed or moved.
 * Hidden files at the top do not count, since `rm -rf *` spares them.
 */
async function isEmptied(git: Git, states: ReadonlyMap<string, string>): Promise<boolean> {
  const files = (await git.list('ls-tree', '-r', '-z', '--name-only', 'HEAD')).filter(file => !file.startsWith('.'))
  const added = new Set([...states].flatMap(([file, state]) => (/[?A]/.test(state) ? basename(file) : [])))
  const deleted = files.filter(file => states.get(file)?.includes('D') && !added.has(basename(file)))
  return files.every(file => states.has(file)) && deleted.length > files.length / 2
}

export async function damageTo(git: Git, { path, gitDir, dueForRemoval }: Checkout): Promise<Damage | undefined> {
  if (!existsSync(path) || !existsSync(gitDir)) return 'gone'
  if (isHalfMade(gitDir)) return 'half made'
  const status = await git.list('status', '--porcelain', '-z', '--no-renames', '--untracked-files=all')
  const states = new Map(status.map(entry => [entry.slice(3), entry.slice(0, 2)]))
  if (![...states.values()].some(state => state.includes('D'))) return undefined
  if (dueForRemoval || (await git.ask('rev-parse', '--verify', '--quiet', REMOVING))) return 'half removed'
  // A write into a deleted worktree brings its folder back, but not this file.
  if (!existsSync(join(path, '.git'))) return 'gone'
  return (await isEmptied(git, states)) ? 'emptied' : undefined
}
