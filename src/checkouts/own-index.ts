/**
 * Some things are said only in git's index: that a file is untracked, is added though ignored, is spelled in another
 * case, or is executable. This file reads those from the worker's own index, as `git add --all` would keep them.
 */
import { chmod } from 'node:fs/promises'
import { join } from 'node:path'
import { blockerOf } from '../disk/files.ts'
import { type Change, type FileState, stagedAgainst, SUBMODULE_MODE } from '../disk/git/changes.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Bay } from './bay.ts'

const [PLAIN, EXECUTABLE] = ['100644', '100755']

export interface Meant {
  /** The unsaved files, with those that only the index speaks of. */
  readonly states: readonly FileState[]
  /** Whether each of these files is to be executable. */
  readonly modes: ReadonlyMap<string, boolean>
  /** These left the index and are neither ignored nor changed, which can mean either thing. */
  readonly unclear: readonly string[]
  readonly submodules: readonly string[]
  readonly unmerged: readonly string[]
}

/** What the worker has done to its index, and the commit `saved` does not have yet. */
async function stagedByWorker(bay: Bay, saved: string): Promise<Change[]> {
  const [index, { filledAt }] = [join(bay.gitDir, 'index'), bay.notes]
  if (!filledAt || !bay.isMarked || !entryAt(index)?.isFile()) return []
  const git = bay.privateGit.with({ env: { GIT_INDEX_FILE: index } })
  // An index that git cannot read says nothing, and must not keep the files from being saved.
  const done = await stagedAgainst(git, filledAt).catch(() => [])
  if (done.length === 0 || saved === filledAt) return done
  const unsaved = new Map((await stagedAgainst(git, saved)).map(change => [change.path, change]))
  const isUnsaved = ({ path, status, mode }: Change): boolean =>
    unsaved.get(path)?.status === status || (mode === EXECUTABLE && unsaved.get(path)?.oldMode === PLAIN)
  return done.filter(isUnsaved)
}

export async function meantByWorker(bay: Bay, saved: string, unsaved: readonly FileState[]): Promise<Meant> {
  const staged = await stagedByWorker(bay, saved)
  const included = new Set(bay.notes.included.map(([file]) => file))
  const isFile = (path: string): boolean =>
    !blockerOf(bay.tree, path) && entryAt(join(bay.tree, path))?.isDirectory() === false
  const present = staged.filter(({ path }) => isFile(path) && !included.has(path))
  const having = (letter: string): string[] => present.flatMap(({ path, status }) => (status === letter ? path : []))
  const [added, removed] = [having('A'), having('D')]
  const asked = bay.privateGit.fed(removed.map(path => `./${path}`))
  const ignored = new Set(removed.length > 0 ? await asked.find('check-ignore', '--no-index', '-z', '--stdin') : [])
  const spellings = new Set(added.map(path => path.toLowerCase()))
  const modes = present.filter(({ mode, oldMode }) =>
    mode === EXECUTABLE ? oldMode !== EXECUTABLE : mode === PLAIN && oldMode === EXECUTABLE,
  )

  const states = new Map(unsaved.map(({ path, state }) => [path, state]))
  for (const path of added) states.set(path, states.get(path) ?? '?')
  for (const { path } of modes) states.set(path, states.get(path) ?? 'M')
  for (const path of removed) if (ignored.has(`./${path}`) || spellings.has(path.toLowerCase())) states.set(path, 'D')
  return {
    states: Array.from(states, ([path, state]) => ({ path, state })),
    modes: new Map(modes.map(({ path, mode }) => [path, mode === EXECUTABLE])),
    unmerged: having('U'),
    unclear: removed.filter(path => !states.has(path)),
    submodules: staged.flatMap(({ path, mode, oldMode }) => ([mode, oldMode].includes(SUBMODULE_MODE) ? path : [])),
  }
}

/** The file gets the mode too, where its disk has modes, so that the next save does not take it back. */
export async function setModes({ privateGit, tree }: Bay, modes: readonly [string, boolean][]): Promise<void> {
  for (const [isExecutable, entries] of Map.groupBy(modes, ([, each]) => each)) {
    const paths = entries.map(([path]) => path).filter(path => entryAt(join(tree, path))?.isFile())
    for (const path of paths) await chmod(join(tree, path), isExecutable ? 0o755 : 0o644).catch(() => {})
    await privateGit.fed(paths).run('update-index', `--chmod=${isExecutable ? '+' : '-'}x`, '-z', '--stdin')
  }
}
