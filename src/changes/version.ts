/** A version says what a path held at one moment. This file reads versions from the disk, and follows no link. */
import { createHash } from 'node:crypto'
import { closeSync, constants, openSync, readFileSync, readlinkSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import { blockerOf } from '../disk/files.ts'
import { entryAt } from '../disk/spelling.ts'
import { digestOf } from '../util/digest.ts'

/**
 * A version is git's mode and git's id of the content, as in `100644 e69de29…`, so it compares with what a commit has.
 * It is `null` where there is no file.
 */
export type Version = string | null

export const MODES = { file: '100644', executable: '100755', link: '120000' }

/** A larger file is noticed and not read. */
export const MAX_FILE_BYTES = 10_000_000

/** A file's times can be this coarse, so a stamp that is younger may stay the same through another write. */
export const CLOCK_TICK_MS = 2000

const UNREAD = 'unread-'

export interface Reading {
  readonly version: Version
  /** While the file has this stamp, it has this version. A file that was just written has none. */
  readonly stamp: string | undefined
  readonly content?: Buffer | undefined
  /** Only its owner may read the file. */
  readonly isPrivate?: boolean
  /** The file was made and was last written at these times. A move changes neither. */
  readonly times?: { readonly born: number; readonly written: number }
}

export function versionOf(mode: string, id: string): Version {
  return /^0+$/.test(mode) ? null : `${mode} ${id}`
}

export function modeOf(version: string): string {
  return version.slice(0, 6)
}

export function idOf(version: string): string {
  return version.slice(7)
}

export function idsOf(versions: readonly Version[]): string[] {
  return versions.flatMap(version => (version ? idOf(version) : []))
}

/** Says whether the file was too large to read, or could not be read. */
export function isUnread(version: Version): boolean {
  return version !== null && idOf(version).startsWith(UNREAD)
}

/** Gives the id that git would give the object. `format` is the repository's hash function. */
export function objectId(content: Buffer, format: string, type = 'blob'): string {
  return createHash(format).update(`${type} ${content.length}\0`).update(content).digest('hex')
}

function stampFor(stats: Stats | undefined): string {
  return stats ? `${stats.ino} ${stats.mode} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'gone'
}

export function stampAt(root: string, path: string): string {
  return stampFor(entryAt(join(root, path)))
}

function contentOf(file: string, stats: Stats): Buffer | undefined {
  if (stats.size > MAX_FILE_BYTES) return undefined
  try {
    if (stats.isSymbolicLink()) return readlinkSync(file, 'buffer')
    // The file may have become a link or a pipe since `stats` was taken.
    const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
    try {
      return readFileSync(descriptor)
    } finally {
      closeSync(descriptor)
    }
  } catch {
    return undefined
  }
}

/** A folder, a pipe, and a path that leads through a link all count as no file, as they do for git. */
export function readVersion(root: string, path: string, format: string): Reading {
  const file = join(root, path)
  const stats = entryAt(file)
  const stamp = stampFor(stats)
  if (!stats || !(stats.isFile() || stats.isSymbolicLink()) || blockerOf(root, path)) return { version: null, stamp }
  const mode = stats.isSymbolicLink() ? MODES.link : stats.mode & 0o100 ? MODES.executable : MODES.file
  const content = contentOf(file, stats)
  if (!content) return { version: entryAt(file) ? versionOf(mode, UNREAD + digestOf(stamp, 16)) : null, stamp }
  return {
    version: versionOf(mode, objectId(content, format)),
    stamp: Date.now() - stats.ctimeMs > CLOCK_TICK_MS ? stamp : undefined,
    content,
    isPrivate: (stats.mode & 0o044) === 0,
    times: { born: stats.birthtimeMs || stats.mtimeMs, written: stats.mtimeMs },
  }
}
