/** This file finds the files that a shell's glob matches at this moment. */
import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { shellMatches } from './glob.ts'
import { entryAt } from './spelling.ts'

const MAX_MATCHES = 200
/** The globs of one command are expanded for at most this long, since DSH's one thread waits meanwhile. */
const MAX_MS = 30
const PATTERN = /[*?[]/

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    // The path is a file or cannot be read, so the shell finds nothing there either.
    return []
  }
}

/**
 * Gives a function that expands the globs of one command. It returns the glob itself if that matches nothing yet, or
 * too many files to follow one by one, or if the command's time for globs is used up.
 */
export function globExpander(): (absolute: string) => string[] {
  const listings = new Map<string, string[]>()
  let spent = 0
  let deadline = 0

  function matchesOf(absolute: string): string[] | undefined {
    if (entryAt(absolute)) return [absolute]
    if (!PATTERN.test(absolute)) return []
    const [pattern, folders, matches] = [basename(absolute), matchesOf(dirname(absolute)), [] as string[]]
    for (const folder of folders ?? []) {
      const names = listings.get(folder) ?? namesIn(folder)
      listings.set(folder, names)
      for (const name of names) {
        if (performance.now() > deadline) return undefined
        if (shellMatches(pattern, name)) matches.push(join(folder, name))
      }
    }
    return folders && matches
  }

  return absolute => {
    if (!PATTERN.test(absolute) || spent > MAX_MS) return [absolute]
    const started = performance.now()
    deadline = started + MAX_MS - spent
    const matches = matchesOf(absolute) ?? []
    spent += performance.now() - started
    return matches.length > 0 && matches.length <= MAX_MATCHES ? matches : [absolute]
  }
}

export function expandGlob(absolute: string): string[] {
  return globExpander()(absolute)
}
