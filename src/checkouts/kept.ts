/** What a checkout held beside the task's commit is kept for `keepDays`, as is the output of its checks. */
import { utimesSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { cacheFinder } from '../disk/caches.ts'
import { blockerOf, move, stepsTo } from '../disk/files.ts'
import { statusOfFiles } from '../disk/git/changes.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import { randomHex } from '../util/text.ts'
import { cacheFolder } from './caches.ts'
import { childrenOf, folderFor, makePrivate } from './folders.ts'
import { removeIncluded } from './included.ts'
import { isOutput } from './languages/table.ts'
import type { Bay } from './bay.ts'
import { changedSubmodules } from './submodules.ts'
import type { Trash } from './trash.ts'
import type { Repository } from '../disk/git/repository.ts'

/** This much is kept of the files that a task's report names as left out, and of its other ignored files. */
const MOST_NAMED_BYTES = 500_000_000
const MOST_IGNORED_BYTES = 50_000_000

/** Even an empty file takes a block of the disk. */
const LEAST_ENTRY_BYTES = 4096

/** This ref keeps the commit of a checkout that is removed and not merged. No list of branches shows it. */
export function keptRefFor(id: string): string {
  return `refs/dsh/${id}`
}

/** Makes the folder of what is kept for a task, whose days then start anew. */
export function keptFolder(host: Host, task: string): string {
  const folder = makePrivate(folderFor(host, 'kept', task))
  const now = new Date(host.clock.now())
  utimesSync(folder, now, now)
  return folder
}

async function keep(bay: Bay, task: string, paths: readonly string[]): Promise<void> {
  for (const path of paths.filter(each => !blockerOf(bay.tree, each) && entryAt(join(bay.tree, each)))) {
    const files = join(keptFolder(bay.host, task), 'files')
    const isTaken = blockerOf(files, path) ?? entryAt(join(files, path))
    await move(join(bay.tree, path), join(isTaken ? `${files}-${randomHex(3)}` : files, path))
  }
}

/** Call this before the checkout's own git directory or its submodules are replaced. */
export async function keepWorkersRepositories(bay: Bay, task: string): Promise<void> {
  await keep(bay, task, await changedSubmodules(bay))
  const hasCommitted = ['logs', 'refs/stash'].some(name => entryAt(join(bay.gitDir, name)))
  if (!hasCommitted || !entryAt(bay.gitDir)?.isDirectory()) return
  const folder = join(keptFolder(bay.host, task), `git-${randomHex(3)}`)
  for (const path of childrenOf(bay.gitDir).filter(each => each !== cacheFolder(bay.tree))) {
    await move(path, join(folder, path.slice(bay.gitDir.length)))
  }
}

/** Stops counting once the size is over `most`. */
async function sizeOf(path: string, most: number): Promise<number> {
  const stats = entryAt(path)
  let size = Math.max(stats?.size ?? 0, LEAST_ENTRY_BYTES)
  for (const name of stats?.isDirectory() ? await readdir(path) : []) {
    if (size <= most) size += await sizeOf(join(path, name), most - size)
  }
  return size
}

/** The smallest come first, since those are most likely to have been written by hand. */
async function withinBound(tree: string, paths: readonly string[], most: number): Promise<string[]> {
  const sized: { path: string; size: number }[] = []
  for (const path of paths) sized.push({ path, size: await sizeOf(join(tree, path), most) })
  let room = most
  return sized.sort((a, b) => a.size - b.size).flatMap(({ path, size }) => ((room -= size) >= 0 ? path : []))
}

/**
 * Call this before a checkout is removed, with its private index at the saved commit. The person has been told of
 * the `leftOut` files and can still take them in, so those are kept also from among build output.
 */
export async function keepUncommitted(bay: Bay, task: string, leftOut: readonly string[]): Promise<void> {
  await removeIncluded(bay)
  const states = await statusOfFiles(bay.privateGit, '--ignored=matching')
  const cacheAround = cacheFinder(bay.tree)
  const pathsOf = (isIgnored: boolean): string[] =>
    states.flatMap(({ path, state }) =>
      state !== ' ' && (state === '!') === isIgnored && !cacheAround(path) ? path : [],
    )
  const isBuilt = (path: string): boolean =>
    stepsTo(path).some(step => isOutput(posix.basename(step)) && entryAt(join(bay.tree, step))?.isDirectory())
  const ignored = pathsOf(true).filter(path => !isBuilt(path) && !leftOut.includes(path))
  await keep(bay, task, await withinBound(bay.tree, ignored, MOST_IGNORED_BYTES))
  await keep(bay, task, await withinBound(bay.tree, [...new Set([...pathsOf(false), ...leftOut])], MOST_NAMED_BYTES))
  await keepWorkersRepositories(bay, task)
}

export function keptFile(host: Host, task: string, path: string): string | undefined {
  const files = folderFor(host, 'kept', task, 'files')
  return !blockerOf(files, path) && entryAt(join(files, path)) ? join(files, path) : undefined
}

/** Puts a kept file back into a checkout that was made again. */
export async function bringBack(bay: Bay, task: string, path: string): Promise<void> {
  const kept = keptFile(bay.host, task, path)
  if (!kept || blockerOf(bay.tree, path) || entryAt(join(bay.tree, path))) return
  await move(kept, join(bay.tree, path))
}

export function expireKept(host: Host, trash: Trash, time: number): Promise<void> {
  return trash.take(...childrenOf(folderFor(host, 'kept')).filter(path => (entryAt(path)?.mtimeMs ?? time) < time))
}

/** A hidden ref keeps each merged commit for `keepDays`, since a reset or an aborted rebase can take it off its branch. */
const MERGED_REFS = 'refs/dsh/merged'

/** The name has the time of the merge, so that the ref expires without a record in the ledger. */
export function mergedRefFor(id: string, time: number): string {
  return `${MERGED_REFS}/${id}-${Math.floor(time)}`
}

export async function expireMergedRefs(repository: Repository, time: number): Promise<void> {
  const refs = (await repository.git.run('for-each-ref', '--format=%(refname)', MERGED_REFS)).split('\n')
  for (const ref of refs.filter(each => Number(/-(\d+)$/.exec(each)?.[1]) < time))
    await repository.setKeptRef(ref, undefined)
}
