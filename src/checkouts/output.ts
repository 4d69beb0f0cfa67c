/** Picks what matters from the output of a check. */
import { stripVTControlCharacters } from 'node:util'
import type { Mask } from '../util/mask.ts'
import { clip } from '../util/text.ts'

const EXCERPT_CHARS = 3000
/** The end holds a test runner's summary, and so always gets this share of the excerpt. */
const END_SHARE = 0.25
const LINE_CHARS = 400
const [LINES_BEFORE, LINES_AFTER] = [2, 14]

/** The log keeps this much of the start, of the first failure and of the end. */
const LOG_PART_CHARS = 300_000

const FAILURE =
  /^[ \t]*(?:not ok\b|[✖✗✘×●]|E {2,}|--- FAIL|Traceback|(?:fatal|(?:npm )?error)\b)|\bERR_PNPM_|\bFAIL(?:ED|URES?)?\b|(?:Error|Exception):|\bpanicked\b|\berror(?:\[| TS\d|:)/m
const SUCCESS = /^\s*(?:ok\b|[✔✓√]|PASS\b|# Subtest)|\bPASSED\b/

const GAP = '[…]'

/** Cuts only between lines, or else between words, so that no secret is cut in half and then missed by the mask. */
function partOf(text: string, from: number, size: number): string {
  const part = text.slice(from, from + size)
  const separator = part.trim().includes('\n') ? '\n' : ' '
  const start = from === 0 ? 0 : part.indexOf(separator) + 1 || size
  return part.slice(start, from + size >= text.length ? size : Math.max(start, part.lastIndexOf(separator)))
}

/** Returns all of the output within a bound, masked and without colour codes. */
export function logOf(output: string, mask: Mask): string {
  const size = LOG_PART_CHARS
  const isLong = output.length > 3 * size
  const middle = isLong ? output.slice(size, -size).search(FAILURE) : -1
  const starts =
    middle < 0 ? [0, output.length - size] : [0, Math.max(size, size + middle - 2000), output.length - size]
  const parts = isLong ? starts.map(start => partOf(output, start, size)) : [output]
  return mask(stripVTControlCharacters(parts.join(`\n${GAP}\n`)).replace(/\r\n?/g, '\n')).trim()
}

/** Returns the first failures with the lines around them, and the end. */
export function excerptOf(log: string, chars = EXCERPT_CHARS): string {
  if (log.length <= chars) return log
  const lines = log.split('\n')
  const lineAt = (index: number): string => clip(lines[index] ?? '', LINE_CHARS)
  const chosen = new Set<number>()
  let used = 0
  const take = (index: number, room: number): boolean => {
    if (index < 0 || index >= lines.length || chosen.has(index)) return true
    if (used + lineAt(index).length >= room) return false
    used += lineAt(index).length + 1
    chosen.add(index)
    return true
  }
  const takeEnd = (room: number): void => {
    for (let index = lines.length - 1; index >= 0 && take(index, room);) index--
  }

  takeEnd(chars * END_SHARE)
  let hasRoom = true
  for (let failure = 0; hasRoom && failure < lines.length; failure++) {
    if (!FAILURE.test(lineAt(failure)) || SUCCESS.test(lineAt(failure))) continue
    for (let index = failure - LINES_BEFORE; hasRoom && index <= failure + LINES_AFTER; index++) {
      if (!SUCCESS.test(lineAt(index))) hasRoom = take(index, chars)
    }
  }
  takeEnd(chars)
  return [...chosen]
    .sort((a, b) => a - b)
    .flatMap(index => (index === 0 || chosen.has(index - 1) ? [lineAt(index)] : [GAP, lineAt(index)]))
    .join('\n')
}
