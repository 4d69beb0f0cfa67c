/**
 * Links, case and Unicode forms give one file many spellings. This file reduces them to one, so that claims can be
 * compared.
 */
import { lstatSync, readdirSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'

const MAX_LINKS = 40
const caseless = new Map<number, boolean>()

export function statOf(
  path: string,
  stat: (path: string, options: { throwIfNoEntry: false }) => Stats | undefined = statSync,
): Stats | undefined {
  try {
    return stat(path, { throwIfNoEntry: false })
  } catch {
    // The path leads through a file, a loop of links or a forbidden folder, so it counts as missing.
    return undefined
  }
}

/** Unlike `statOf`, this describes a link itself, and not what it leads to. */
export function entryAt(path: string): Stats | undefined {
  return statOf(path, lstatSync)
}

/** Finds the top folder of the git checkout that holds a path. */
export function checkoutOf(path: string): string | undefined {
  if (statOf(join(path, '.git'))) return path
  return dirname(path) === path ? undefined : checkoutOf(dirname(path))
}

/** Splits a path into the part that exists, with its links resolved, and the names under it that do not. */
function locate(path: string, links = 0): { real: string; missing: string[] } {
  if (statOf(path)) return { real: realpathSync.native(path), missing: [] }
  if (dirname(path) === path) return { real: path, missing: [] }
  const { real, missing } = locate(dirname(path), links)
  const here = join(real, basename(path))
  // A redirect through a link that leads nowhere creates the link's target.
  if (missing.length === 0 && links < MAX_LINKS && entryAt(here)?.isSymbolicLink()) {
    return locate(resolve(real, readlinkSync(here)), links + 1)
  }
  return { real, missing: [...missing, basename(path)] }
}

function inOtherCase(name: string): string {
  return name === name.toUpperCase() ? name.toLowerCase() : name.toUpperCase()
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

/** Not every file system gives both spellings the same inode, but none lists both unless they are two files. */
function isFoundInOtherCase(folder: string, name: string): boolean {
  const spellings = [name, inOtherCase(name)]
  const [one, other] = spellings.map(each => entryAt(join(folder, each)))
  if (!one || !other) return false
  return one.ino === other.ino || namesIn(folder).filter(each => spellings.includes(each)).length === 1
}

/** Finds out whether a file system ignores case, by looking up an existing name in the other case. */
function ignoresCase(real: string): boolean {
  const stats = statOf(real)
  if (!stats) return false
  const known = caseless.get(stats.dev)
  if (known !== undefined) return known
  const hasCase = (name: string): boolean => inOtherCase(name) !== name
  // The name of a disk's top folder lies on another disk, so a name inside it is tried.
  const isTop = dirname(real) === real || statOf(dirname(real))?.dev !== stats.dev
  const name = (isTop ? namesIn(real) : [basename(real)]).find(hasCase)
  if (name === undefined) return !isTop && ignoresCase(dirname(real))
  const ignores = isFoundInOtherCase(isTop ? real : dirname(real), name)
  caseless.set(stats.dev, ignores)
  return ignores
}

export interface Spelling {
  /** The path has its links resolved, and is spelled as on the disk. */
  readonly path: string
  /** Gives one form for all the names that this file system takes for the same name. */
  readonly fold: (name: string) => string
}

export function foldFor(ignoringCase: boolean, platform: string): Spelling['fold'] {
  // NTFS ignores case and keeps Unicode forms apart. macOS joins the forms even where it minds case.
  const joinsForms = platform === 'darwin' || (ignoringCase && platform !== 'win32')
  return name => {
    const composed = joinsForms ? name.normalize('NFC') : name
    return ignoringCase ? composed.toLowerCase() : composed
  }
}

export function spellingOf(absolute: string): Spelling {
  const { real, missing } = locate(absolute)
  return { path: join(real, ...missing), fold: foldFor(ignoresCase(real), process.platform) }
}
