/** Searches tracked files for a Leader. Git finds the lines, and `files.ts` says which of them may be shown. */
import type { Git } from '../../../disk/git/git.ts'
import { expandBraces } from '../../../disk/glob.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { messageOf } from '../../../util/errors.ts'
import type { Mask } from '../../../util/mask.ts'
import { clip, tail } from '../../../util/text.ts'
import { readFiles, type Source } from './files.ts'

const SECONDS = 10
const FILES_SHOWN = 40
const LINES_OF_A_FILE = 12
const LINE_CHARS = 200
const CHARS_BEFORE_MATCH = 60
const ROOM_CHARS = 12_000

/** The search for files ends once their names are this long together. */
const NAMES_BYTES = 200_000

/** A pattern that backtracks this often at one place of a line is given up at once. */
const MATCH_LIMIT = '(*LIMIT_MATCH=1000000)'

/** Without this, `$` would not match before the carriage return of a Windows line. */
const ANY_LINE_END = '(*ANYCRLF)'

/** Such a pattern has characters beyond ASCII, or names some. */
const NEEDS_UNICODE = /[^\0-\x7f]|\\(?:[pPX]|x\{)/

/** The person's configuration can change what `git grep` prints. */
const PLAIN = ['-z', '--no-color', '--no-full-name', '--no-textconv']

const SPECIAL = /[\\^$.*+?()[\]{}|]/

const NOTHING = 'Nothing matches. Case counts, unless the pattern begins with (?i).'

const UNSEARCHED =
  'No file was searched, since paths names none that git tracks and that you may read. See the tree of survey_workspace.'

/** The first match of a line is at this byte of it. Both numbers start at 1. */
interface Hit {
  readonly number: number
  readonly column: number
}

export interface Found {
  readonly matches: Readonly<Record<string, readonly string[]>>
  readonly note: string | undefined
}

/**
 * A match inside a secret would give the secret away, one guess at a time. So a line with a secret is shown only where
 * the pattern is plain words, and one of those stands outside the mask.
 */
export function mayShow(pattern: string, line: string, masked: string): boolean {
  return !hasSecret(line, masked) || wordAt(pattern, masked) >= 0
}

function hasSecret(line: string, masked: string): boolean {
  return line !== masked || line.includes('[masked]')
}

/** Says where one of a pattern's plain words stands in a text, or gives -1. */
function wordAt(pattern: string, masked: string): number {
  const [words, text] = [pattern.replace(/^\(\?i\)|\\b/g, '').toLowerCase(), masked.toLowerCase()]
  const word = /[([\\]/.test(words) ? undefined : words.split('|').find(each => each !== '' && text.includes(each))
  return word === undefined ? -1 : text.indexOf(word)
}

/** A long line is cut around its match. Git's column could point into a secret, so it is not used beside one. */
function aroundMatch(pattern: string, line: string, masked: string, column: number): string {
  const at = hasSecret(line, masked)
    ? wordAt(pattern, masked)
    : Buffer.from(line).toString('utf8', 0, column - 1).length
  const before = masked.slice(0, at).trimStart()
  const isFar = masked.trim().length > LINE_CHARS && before.length > CHARS_BEFORE_MATCH
  return clip((isFar ? `…${tail(before, CHARS_BEFORE_MATCH)}${masked.slice(at)}` : masked).trim(), LINE_CHARS)
}

/** Git knows no braces, and lets a double star stand for no folder at all only where it is told that it has a glob. */
function pathspecsOf(path: string): string[] {
  return [...new Set([path, ...(expandBraces(path) ?? [])])].flatMap(each => [
    // A leading ./ keeps a name that begins with a colon from being one of git's options for paths.
    each.startsWith(':') ? `./${each}` : each,
    ...(each.includes('**') ? [`:(glob)${each}`] : []),
  ])
}

function causeOf(error: unknown, isLate: boolean): unknown {
  const message = messageOf(error)
  if (isLate) return new Refusal(`The search ran for over ${SECONDS} s. Give a simpler pattern, or paths to search in.`)
  if (/limit exceeded|JIT stack/i.test(message))
    return new Refusal('That pattern would run for too long, since it repeats a repetition. Give a simpler one.')
  const [, flaw] = /-e option, '.*': (.*)/s.exec(message) ?? []
  return flaw ? new Refusal(`pattern is no regular expression (${flaw.trim()}). Escape ( [ { with a backslash.`) : error
}

async function grep<Result>(
  source: Source,
  pattern: string,
  signal: AbortSignal,
  options: string[],
  paths: string[],
  run: (git: Git, args: string[]) => Promise<Result>,
): Promise<Result> {
  const { git, commit } = source
  const late = AbortSignal.timeout(SECONDS * 1000)
  // Git reads a pattern as characters, and not as bytes, only in a locale that has them.
  const env = { LC_ALL: NEEDS_UNICODE.test(pattern) ? 'C.UTF-8' : 'C' }
  const expression = SPECIAL.test(pattern) ? ['-P', '-e', MATCH_LIMIT + ANY_LINE_END + pattern] : ['-F', '-e', pattern]
  const args = ['grep', ...PLAIN, ...options, ...expression, ...(commit ? [commit] : []), '--', ...paths]
  try {
    return await run(git.with({ env, signal: AbortSignal.any([signal, late]) }), args)
  } catch (error) {
    throw causeOf(error, late.aborted)
  }
}

function pathIn({ commit }: Source, name: string): string {
  return name.slice(commit ? commit.length + 1 : 0)
}

async function filesWith(
  source: Source,
  pattern: string,
  signal: AbortSignal,
  pathspecs: string[],
): Promise<{ all: string[]; isAll: boolean }> {
  const { found, isAll } = await grep(source, pattern, signal, ['-l'], pathspecs, (git, args) =>
    git.findFirst(NAMES_BYTES, ...args),
  )
  return { all: [...new Set(found)].map(name => pathIn(source, name)), isAll }
}

/** `-I` leaves out what git takes for binary, and `-a` takes it for text. */
async function hitsIn(
  source: Source,
  pattern: string,
  signal: AbortSignal,
  binaries: '-I' | '-a',
  paths: readonly string[],
): Promise<Map<string, Hit[]>> {
  const literal = paths.map(path => `:(literal)${path}`)
  const print = async (git: Git, args: string[]): Promise<string> => (await git.find(...args)).join('\0')
  const rows = paths.length > 0 ? await grep(source, pattern, signal, ['-n', '--column', binaries], literal, print) : ''
  const byFile = Map.groupBy(rows.matchAll(/^([^\0\n]*)\0(\d+)\0(\d+)\0/gm), ([, name = '']) => pathIn(source, name))
  const hitOf = ([, , number, column]: RegExpExecArray): Hit => ({ number: Number(number), column: Number(column) })
  return new Map(Array.from(byFile, ([path, own]) => [path, own.map(hitOf)]))
}

/** The answer does not depend on the pattern, so it tells nothing of what a withheld file holds. */
async function whyNothing(source: Source, signal: AbortSignal, pathspecs: string[]): Promise<string> {
  if (pathspecs.length === 0) return NOTHING
  const named = source.commit
    ? (await filesWith(source, '', signal, pathspecs)).all
    : await source.git.list('ls-files', '-z', '--', ...pathspecs)
  if (named.length > FILES_SHOWN) return NOTHING
  return (await readFiles(source, named)).values().some(file => 'lines' in file) ? NOTHING : UNSEARCHED
}

/** `within` has folders, files or globs. The files are found first, so that a common word costs no more than a rare one. */
export async function search(
  source: Source,
  pattern: string,
  within: string[],
  mask: Mask,
  signal: AbortSignal,
): Promise<Found> {
  const pathspecs = within.flatMap(pathspecsOf)
  const { all, isAll } = await filesWith(source, pattern, signal, pathspecs)
  const first = all.slice(0, FILES_SHOWN)
  const [files, usual] = await Promise.all([readFiles(source, first), hitsIn(source, pattern, signal, '-I', first)])
  // Git takes a text for binary where `.gitattributes` says `-diff`.
  const passedOver = [...files].flatMap(([path, file]) => ('lines' in file && !usual.has(path) ? path : []))
  const hits = new Map([...usual, ...(await hitsIn(source, pattern, signal, '-a', passedOver))])
  const matches = new Map<string, string[]>()
  let [room, isCut] = [ROOM_CHARS, all.length > first.length]
  for (const [path, file] of files) {
    const own = hits.get(path) ?? []
    const shown = own.slice(0, LINES_OF_A_FILE).flatMap(({ number, column }) => {
      const line = 'lines' in file ? file.lines[number - 1] : undefined
      const masked = mask(line ?? '')
      if (line === undefined || !mayShow(pattern, line, masked)) return []
      return `${number}: ${aroundMatch(pattern, line, masked, column)}`
    })
    if (shown.length === 0) continue
    if (own.length > LINES_OF_A_FILE) shown.push(`and ${own.length - LINES_OF_A_FILE} more`)
    if ((room -= path.length + shown.join().length) >= 0) matches.set(mask(path), shown)
    else isCut = true
  }
  const note = isCut
    ? `${matches.size} of ${isAll ? 'about' : 'over'} ${all.length} files are shown. Narrow the pattern, or give paths.`
    : matches.size === 0
      ? await whyNothing(source, signal, pathspecs)
      : undefined
  return { matches: Object.fromEntries(matches), note }
}
