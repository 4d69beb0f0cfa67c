import { createHash } from 'node:crypto'
import { lstatSync, readdirSync } from 'node:fs'
import { basename, sep } from 'node:path'

export interface DigestTerms {
  /** An entry does not count, and is returned, if this matches `<its folder's name>/<its name>`. */
  readonly skips: RegExp
  /** An entry that this matches in the same way does not count either, and is not returned. */
  readonly ignores?: RegExp
  /** Each new hard link changes a file's ctime, so a file that other checkouts link to is known by its inode instead. */
  readonly isShared?: boolean | undefined
}

function stampAt(path: string, isShared: boolean | undefined): string {
  try {
    const { size, mtimeMs, ctimeMs, nlink, ino } = lstatSync(path)
    return `${size} ${mtimeMs} ${isShared && nlink > 1 ? `#${ino}` : ctimeMs}`
  } catch {
    return 'gone'
  }
}

/** Gives a text that changes when any file under these paths does, without reading the files. */
export function digest(
  paths: readonly string[],
  { skips, ignores, isShared }: DigestTerms,
): { digest: string; skipped: string[] } {
  const hash = createHash('sha1')
  const skipped: string[] = []
  const pending = paths.map(path => ({ path, isFolder: lstatSync(path, { throwIfNoEntry: false })?.isDirectory() }))
  for (let next; (next = pending.pop());) {
    const { path, isFolder } = next
    hash.update(`${path}\0${isFolder ? '' : stampAt(path, isShared)}\0`)
    for (const entry of isFolder ? readdirSync(path, { withFileTypes: true }) : []) {
      const [child, name] = [`${path}${sep}${entry.name}`, `${basename(path)}/${entry.name}`]
      if (skips.test(name)) skipped.push(child)
      else if (!ignores?.test(name)) pending.push({ path: child, isFolder: entry.isDirectory() })
    }
  }
  return { digest: hash.digest('hex'), skipped }
}
