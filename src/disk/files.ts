/** File operations in a folder whose content somebody else controls. None of them follows a link. */
import { lstatSync } from 'node:fs'
import { cp, mkdir, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { renameWithRetry } from '../util/rename.ts'
import { entryAt, statOf } from './spelling.ts'

/** The folders that lead to a path with forward slashes, outermost first. */
export function parentsOf(path: string): string[] {
  const parents: string[] = []
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) parents.push(path.slice(0, end))
  return parents
}

/** The same folders, and then the path itself. */
export function stepsTo(path: string): string[] {
  return [...parentsOf(path), path]
}

/** The first step on the way to `path` that is a file or a link, and so not a folder of `root`. */
export function blockerOf(root: string, path: string): string | undefined {
  return parentsOf(path).find(parent => entryAt(join(root, parent))?.isDirectory() === false)
}

/** This text changes whenever the file does, because no program can set a file's ctime. */
export function stampOf(path: string): string {
  const stats = entryAt(path)
  return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'gone'
}

export function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 3 })
}

/** The copy keeps the times of the original, and is whole or absent at every moment. */
export async function copyWhole(from: string, to: string, isStillDue?: () => boolean): Promise<void> {
  const temporary = `${to}.dsh-copying`
  await remove(temporary)
  await cp(from, temporary, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true })
  if (!(await renameWithRetry(temporary, to, isStillDue))) await remove(temporary)
}

/**
 * The destination is whole or absent at every moment, also where it lies on another disk. While it is held open, the
 * move waits, and is given up once `isStillDue` says no.
 */
export async function move(from: string, to: string, isStillDue?: () => boolean): Promise<void> {
  await mkdir(dirname(to), { recursive: true })
  if (lstatSync(from).dev === statOf(dirname(to))?.dev) return void (await renameWithRetry(from, to, isStillDue))
  await copyWhole(from, to, isStillDue)
  await remove(from)
}
