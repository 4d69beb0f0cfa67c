/** Prepares a move inside the checkout's git directory: the next index, and each new file in full. */
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change } from '../../disk/git/changes.ts'
import type { Git } from '../../disk/git/git.ts'
import { copyIndex } from '../../checkouts/bay.ts'
import type { IndexLook } from './in-the-way.ts'
import type { Seat } from './seat.ts'

export interface Staged {
  readonly index: string
  /** This git works on the next index. */
  readonly git: Git
  /** The folder that has the new files, under their paths. */
  readonly files: string
  /** These paths have a new file. Every other path of the move is to be absent from the checkout. */
  readonly written: ReadonlySet<string>
}

export function stagingFolder({ gitDir }: Seat): string {
  return join(gitDir, 'dsh-merging')
}

function enter(git: Git, changes: readonly Change[]): Promise<string> {
  const entries = changes.map(({ mode, newId, path }) => `${mode} ${newId}\t${path}`)
  return git.fed(entries).run('update-index', '-z', '--index-info')
}

/** Git applies its own patterns to an index of just these files, in an empty work tree. */
async function outsideSparse(seat: Seat, changes: readonly Change[]): Promise<string[]> {
  const empty = join(stagingFolder(seat), 'sparse')
  await mkdir(empty, { recursive: true })
  const git = seat.git.with({ cwd: empty, gitDir: seat.gitDir, env: { GIT_INDEX_FILE: `${empty}-index` } })
  await enter(git, changes)
  await git.run('-c', 'index.sparse=false', 'sparse-checkout', 'reapply')
  return (await git.list('ls-files', '-t', '-z')).filter(entry => entry.startsWith('S ')).map(entry => entry.slice(2))
}

/** As with `git merge`, a file keeps its `skip-worktree` mark, and in a sparse checkout the patterns decide it. */
export async function stage(seat: Seat, changes: readonly Change[], marks: IndexLook['marks']): Promise<Staged> {
  const [index, files] = [join(stagingFolder(seat), 'index'), join(stagingFolder(seat), 'files')]
  const git = seat.git.with({ env: { GIT_INDEX_FILE: index } })
  await mkdir(files, { recursive: true })
  await copyIndex(join(seat.gitDir, 'index'), index)
  const [isSparse] = await Promise.all([
    git.ask('config', '--type=bool', 'core.sparseCheckout').then(value => value === 'true'),
    enter(git, changes),
  ])
  const kept = changes.filter(({ status }) => status !== 'D')
  const paths = kept.map(({ path }) => path)
  const absent = new Set(isSparse ? await outsideSparse(seat, kept) : [])
  const written = paths.filter(path => !absent.has(path))
  await git.fed(written).run('checkout-index', `--prefix=${files}/`, '-z', '--stdin')
  const skipped = isSparse ? [...absent] : paths.filter(path => marks.get(path)?.toUpperCase() === 'S')
  if (skipped.length > 0) await git.fed(skipped).run('update-index', '--skip-worktree', '-z', '--stdin')
  return { index, git, files, written: new Set(written) }
}
