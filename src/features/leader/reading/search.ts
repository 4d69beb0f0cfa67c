/** Searches tracked files for a Leader. Git finds the lines, and `files.ts` says which of them may be shown. */
import { Refusal } from '../../../protocol/refusal.ts'
import { messageOf } from '../../../util/errors.ts'
import type { Mask } from '../../../util/mask.ts'
import { clip } from '../../../util/text.ts'
import { readFiles, type Source } from './files.ts'

const SECONDS = 10
const FILES_SHOWN = 40
const LINES_OF_A_FILE = 12
const LINE_CHARS = 200
const ROOM_CHARS = 12_000

/** A pattern that backtracks this often at one place of a line is given up at once. */
const MATCH_LIMIT = '(*LIMIT_MATCH=1000000)'

/** The person's configuration can change what `git grep` prints. */
const PLAIN = ['-z', '-I', '--no-color', '--no-column', '--no-full-name', '--no-textconv']

const SPECIAL = /[\\^$.*+?()[\]{}|]/

const NOTHING = 'Nothing matches. Case counts, unless the pattern begins with (?i).'

export interface Found {
  readonly matches: Readonly<Record<string, readonly string[]>>
  readonly note: string | undefined
}

/**
 * A match inside a secret would give the secret away, one guess at a time. So a line with a secret is shown only where
 * the pattern is plain words, and one of those stands outside the mask.
 */
export function mayShow(pattern: string, line: string, masked: string): boolean {
  if (line === masked && !line.includes('[masked]')) return true
  const [words, text] = [pattern.replace(/^\(\?i\)|\\b/g, '').toLowerCase(), masked.toLowerCase()]
  return !/[([\\]/.test(words) && words.split('|').some(word => word !== '' && text.includes(word))
}

function causeOf(error: unknown, isLate: boolean): unknown {
  const message = messageOf(error)
  if (isLate) return new Refusal(`The search ran for over ${SECONDS} s. Give a simpler pattern, or paths to search in.`)
  if (/limit exceeded|JIT stack/i.test(message))
    return new Refusal('That pattern would run for too long, since it repeats a repetition. Give a simpler one.')
  const [, flaw] = /-e option, '.*': (.*)/s.exec(message) ?? []
  return flaw ? new Refusal(`pattern is no regular expression (${flaw.trim()}). Escape ( [ { with a backslash.`) : error
}

async function grep(
  source: Source,
  pattern: string,
  signal: AbortSignal,
  options: string[],
  paths: string[],
): Promise<string> {
  const { git, commit } = source
  const late = AbortSignal.timeout(SECONDS * 1000)
  // Git reads a pattern as characters, and not as bytes, only in a locale that has them.
  const env = { LC_ALL: /[^\0-\x7f]/.test(pattern) ? 'C.UTF-8' : 'C' }
  const expression = SPECIAL.test(pattern) ? ['-P', '-e', MATCH_LIMIT + pattern] : ['-F', '-e', pattern]
  const args = ['grep', ...PLAIN, ...options, ...expression, ...(commit ? [commit] : []), '--', ...paths]
  try {
    return (await git.with({ env, signal: AbortSignal.any([signal, late]) }).find(...args)).join('\0')
  } catch (error) {
    throw causeOf(error, late.aborted)
  }
}

/** `within` has folders, files or globs. The files are found first, so that a common word costs no more than a rare one. */
export async function search(
  source: Source,
  pattern: string,
  within: string[],
  mask: Mask,
  signal: AbortSignal,
): Promise<Found> {
  const pathIn = (name: string): string => name.slice(source.commit ? source.commit.length + 1 : 0)
  const all = [...new Set((await grep(source, pattern, signal, ['-l'], within)).split('\0').filter(Boolean))].map(
    pathIn,
  )
  const first = all.slice(0, FILES_SHOWN)
  if (first.length === 0) return { matches: {}, note: NOTHING }
  const literal = first.map(path => `:(literal)${path}`)
  const [files, rows] = await Promise.all([readFiles(source, first), grep(source, pattern, signal, ['-n'], literal)])
  const hits = Map.groupBy(rows.matchAll(/^([^\0\n]*)\0(\d+)\0/gm), ([, name = '']) => pathIn(name))
  const matches = new Map<string, string[]>()
  let [room, isCut] = [ROOM_CHARS, all.length > first.length]
  for (const [path, file] of files) {
    const numbers = (hits.get(path) ?? []).map(([, , number]) => Number(number))
    const shown = numbers.slice(0, LINES_OF_A_FILE).flatMap(number => {
      const line = 'lines' in file ? file.lines[number - 1] : undefined
      const masked = mask(line ?? '')
      return line !== undefined && mayShow(pattern, line, masked) ? `${number}: ${clip(masked.trim(), LINE_CHARS)}` : []
    })
    if (shown.length === 0) continue
    if (numbers.length > LINES_OF_A_FILE) shown.push(`and ${numbers.length - LINES_OF_A_FILE} more`)
    if ((room -= path.length + shown.join().length) >= 0) matches.set(mask(path), shown)
    else isCut = true
  }
  const note = isCut
    ? `${matches.size} of about ${all.length} files are shown. Narrow the pattern, or give paths.`
    : matches.size === 0
      ? NOTHING
      : undefined
  return { matches: Object.fromEntries(matches), note }
}
