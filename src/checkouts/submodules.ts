/** A checkout has the submodules that the person's has, at the commits that it records. They are not the task's to change. */
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { cacheFinder } from '../disk/caches.ts'
import { blockerOf, remove } from '../disk/files.ts'
import { statusOfFiles, SUBMODULE_MODE } from '../disk/git/changes.ts'
import type { Git } from '../disk/git/git.ts'
import { entryAt } from '../disk/spelling.ts'
import { inThread } from './files-thread/index.ts'
import { folderFor } from './folders.ts'
import { writeGitDir } from './git-dir.ts'
import { Repository } from '../disk/git/repository.ts'
import type { Bay } from './bay.ts'

async function submodulesIn(git: Git, tree: string): Promise<{ path: string; commit: string }[]> {
  const entries = entryAt(join(tree, '.gitmodules')) ? await git.list('ls-files', '--stage', '-z') : []
  return entries
    .filter(entry => entry.startsWith(SUBMODULE_MODE))
    .map(entry => ({ commit: entry.split(' ', 2)[1] ?? '', path: entry.slice(entry.indexOf('\t') + 1) }))
}

/** The submodules that the person has checked out, which are those that a checkout gets. */
export async function checkedOutIn(git: Git, tree: string): Promise<string[]> {
  const folders = (await submodulesIn(git, tree)).map(({ path }) => join(tree, path))
  const present = folders.filter(folder => entryAt(join(folder, '.git')))
  return [...present, ...(await Promise.all(present.map(cwd => checkedOutIn(git.with({ cwd }), cwd)))).flat()]
}

async function populate(bay: Bay, git: Git, tree: string, source: string): Promise<string[]> {
  const submodules = await submodulesIn(git, tree)
  for (const { path, commit } of submodules) {
    const [folder, origin] = [join(tree, path), join(source, path)]
    await remove(folder)
    await mkdir(folder, { recursive: true })
    if (!entryAt(join(origin, '.git'))) continue
    const gitDir = join(folder, '.git')
    const repository = await Repository.at(bay.host, origin, bay.repository.access)
    await writeGitDir(gitDir, repository, { HEAD: commit })
    const inner = repository.gitWith({ cwd: folder, gitDir, writable: folder })
    await inner.run('read-tree', '--reset', '-u', commit)
    await populate(bay, inner, folder, origin)
  }
  return submodules.map(({ path }) => path)
}

async function digestAt({ tree }: Bay, path: string): Promise<string> {
  return (await inThread('digest', [join(tree, path)], { skips: /\/\.git$/ })).digest
}

/** Replaces whatever the folders of the submodules hold. */
export async function fillSubmodules(bay: Bay): Promise<void> {
  const paths = await populate(bay, bay.git, bay.tree, bay.repository.path)
  if (paths.length + bay.notes.submodules.length === 0) return
  const noted = paths.map(async (path): Promise<[string, string]> => [path, await digestAt(bay, path)])
  await bay.note({ submodules: await Promise.all(noted) })
}

/** Any write counts here, also that of a build. */
export async function changedSubmodules(bay: Bay): Promise<string[]> {
  const changed: string[] = []
  for (const [path, before] of bay.notes.submodules) {
    if ((await digestAt(bay, path)) !== before) changed.push(path)
  }
  return changed
}

/** The folder's own git is asked, which can only read. A folder in which that fails counts as edited. */
async function stateOf(
  { repository }: Bay,
  top: string,
  path: string,
  commit: string,
): Promise<'edited' | 'added' | undefined> {
  const folder = join(top, path)
  if (blockerOf(top, path) || !entryAt(folder)?.isDirectory()) return 'edited'
  const git = repository.gitWith({ cwd: folder, gitDir: join(folder, '.git'), programs: undefined })
  const diff = await git.ask('diff', '--name-only', '--no-ext-diff', '--ignore-submodules=untracked', commit, '--')
  if (diff !== '') return 'edited'
  const cacheAround = cacheFinder(folder)
  return (await statusOfFiles(git)).some(each => each.state === '?' && !cacheAround(each.path)) ? 'added' : undefined
}

/**
 * Gives the submodules that differ from their commits, each with whether that is surely the task's work. A new file may
 * be a build's, unless it is among those `written`. A checkout that was filled again has put such a folder aside.
 */
export async function workInSubmodules(
  bay: Bay,
  task: string,
  written: readonly string[],
): Promise<Map<string, boolean>> {
  const kept = folderFor(bay.host, 'kept', task, 'files')
  const places = [
    ...(await changedSubmodules(bay)).map(path => ({ top: bay.tree, path })),
    ...bay.notes.submodules.flatMap(([path]) => (entryAt(join(kept, path)) ? { top: kept, path } : [])),
  ]
  const found = new Map<string, boolean>()
  for (const { top, path } of places) {
    const commit = await bay.privateGit.ask('rev-parse', '--verify', '--quiet', `HEAD:${path}`)
    const state = commit ? await stateOf(bay, top, path, commit) : 'edited'
    if (state)
      found.set(path, found.get(path) || state === 'edited' || written.some(file => file.startsWith(`${path}/`)))
  }
  return found
}
