import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { setImmediate as yieldToHost } from 'node:timers/promises'
import { stampOf } from '../disk/files.ts'
import { entryAt } from '../disk/spelling.ts'

const FILES_BETWEEN_YIELDS = 500

/**
 * Gives a text that changes when any file under these paths does, without reading the files. An entry for which
 * `skips` is true does not count, and is returned.
 */
export async function digestOfFiles(
  paths: readonly string[],
  skips: (name: string, parent: string) => boolean,
): Promise<{ digest: string; skipped: string[] }> {
  const hash = createHash('sha1')
  const skipped: string[] = []
  const pending = paths.map(path => ({ path, isFolder: entryAt(path)?.isDirectory() === true }))
  for (let seen = 1, next; (next = pending.pop()); seen++) {
    if (seen % FILES_BETWEEN_YIELDS === 0) await yieldToHost()
    const { path, isFolder } = next
    hash.update(`${path}\0${isFolder ? '' : stampOf(path)}\0`)
    for (const entry of isFolder ? readdirSync(path, { withFileTypes: true }) : []) {
      if (skips(entry.name, basename(path))) skipped.push(join(path, entry.name))
      else pending.push({ path: join(path, entry.name), isFolder: entry.isDirectory() })
    }
  }
  return { digest: hash.digest('hex'), skipped }
}
