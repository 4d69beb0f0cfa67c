/** What a checkout held beside the task's commit is kept for `keepDays`, as is the output of its checks. */
import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { blockerOf, entryAt, move, parentsOf } from '../../disk/files.ts'
import { statusOfFiles } from '../../disk/git-changes.ts'
import type { Host } from '../../host/port.ts'
import { randomHex } from '../../util/text.ts'
import { cacheFolder, isCache } from './caches.ts'
import { childrenOf, folderFor, makePrivate } from './folders.ts'
import { removeIncluded } from './included.ts'
import type { Slot } from './slot.ts'
import { changedSubmodules } from './submodules.ts'
import type { Trash } from './trash.ts'

/** Makes the folder of what is kept for a task, whose days then start anew. */
export function keptFolder(host: Host, task: string): string {
  const folder = makePrivate(folderFor(host, 'kept', task))
  const now = new Date(host.clock.now())
  utimesSync(folder, now, now)
  return folder
}

async function keep(slot: Slot, task: string, paths: readonly string[]): Promise<void> {
  for (const path of paths.filter(each => !blockerOf(slot.tree, each) && entryAt(join(slot.tree, each)))) {
    const files = join(keptFolder(slot.host, task), 'files')
    const isTaken = blockerOf(files, path) ?? entryAt(join(files, path))
    await move(join(slot.tree, path), join(isTaken ? `${files}-${randomHex(3)}` : files, path))
  }
}

/** Call this before the checkout's own git directory or its submodules are replaced. */
export async function keepWorkersRepositories(slot: Slot, task: string): Promise<void> {
  await keep(slot, task, await changedSubmodules(slot))
  const hasCommitted = ['logs', 'refs/stash'].some(name => entryAt(join(slot.gitDir, name)))
  if (!hasCommitted || !entryAt(slot.gitDir)?.isDirectory()) return
  const folder = join(keptFolder(slot.host, task), `git-${randomHex(3)}`)
  for (const path of childrenOf(slot.gitDir).filter(each => each !== cacheFolder(slot.tree))) {
    await move(path, join(folder, path.slice(slot.gitDir.length)))
  }
}

/** Call this before a checkout is removed, with its private index at the saved commit. */
export async function keepUncommitted(slot: Slot, task: string): Promise<void> {
  await removeIncluded(slot)
  const states = await statusOfFiles(slot.privateGit, '--ignored=matching')
  const paths = states.filter(({ state }) => state !== ' ').map(({ path }) => path.replace(/\/$/, ''))
  const caches = new Set(
    [...new Set(paths.flatMap(path => [...parentsOf(path), path]))].filter(path => isCache(join(slot.tree, path))),
  )
  await keep(
    slot,
    task,
    paths.filter(path => ![...parentsOf(path), path].some(each => caches.has(each))),
  )
  await keepWorkersRepositories(slot, task)
}

export function keptFile(host: Host, task: string, path: string): string | undefined {
  const files = folderFor(host, 'kept', task, 'files')
  return !blockerOf(files, path) && entryAt(join(files, path)) ? join(files, path) : undefined
}

/** Puts a kept file back into a checkout that was made again. */
export async function bringBack(slot: Slot, task: string, path: string): Promise<void> {
  const kept = keptFile(slot.host, task, path)
  if (!kept || blockerOf(slot.tree, path) || entryAt(join(slot.tree, path))) return
  await move(kept, join(slot.tree, path))
}

export function expireKept(host: Host, trash: Trash, time: number): Promise<void> {
  return trash.take(...childrenOf(folderFor(host, 'kept')).filter(path => (entryAt(path)?.mtimeMs ?? time) < time))
}
