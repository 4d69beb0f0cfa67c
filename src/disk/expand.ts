/** This file finds the files that a shell's glob matches at this moment. */
import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { shellMatches } from './glob.ts'
import { entryAt } from './spelling.ts'

const MAX_MATCHES = 200
const PATTERN = /[*?[]/

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    // The path is a file or cannot be read, so the shell finds nothing there either.
    return []
  }
}

function matchesOf(absolute: string): string[] {
  if (entryAt(absolute)) return [absolute]
  if (!PATTERN.test(absolute)) return []
  const pattern = basename(absolute)
  return matchesOf(dirname(absolute)).flatMap(folder =>
    namesIn(folder).flatMap(name => (shellMatches(pattern, name) ? [join(folder, name)] : [])),
  )
}

/** The glob itself is returned if it matches nothing yet, or too many files to follow one by one. */
export function expandGlob(absolute: string): string[] {
  const matches = PATTERN.test(absolute) ? matchesOf(absolute) : []
  return matches.length > 0 && matches.length <= MAX_MATCHES ? matches : [absolute]
}
