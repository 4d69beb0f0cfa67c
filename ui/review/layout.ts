/** These pure rules arrange the rows of a file's diff: the context that was opened, the pairs of lines, and the changed words. */
import { diffArrays } from 'diff/lib/diff/array.js'
import type { DiffRow } from '../../src/protocol/views.ts'

/** A gap is the unchanged lines that are not shown. Adding `shift` to a line's number gives the one that it had before. */
export interface Gap {
  readonly from: number
  /** The gap after the last hunk has no known end. */
  readonly to: number | undefined
  readonly shift: number
  readonly heading: string
}

export type Piece = DiffRow | Gap

/** A mark is where a changed word begins and ends in its line. */
export type Mark = readonly [start: number, end: number]

const CONTEXT_LINES = 3
const LONGEST_COMPARED = 1000
const MOST_WORDS_CHANGED = 60

export function isGap(piece: Piece): piece is Gap {
  return !Array.isArray(piece)
}

/** `opened` has the rows that the person has asked for, by their number. `last` is the file's last line, where that is known. */
export function withContext(
  rows: readonly DiffRow[],
  opened: ReadonlyMap<number, DiffRow>,
  last: number | undefined,
): Piece[] {
  const pieces: Piece[] = []
  let [next, shift] = [1, 0]
  function bridge(to: number | undefined, heading: string): void {
    for (let row; (to === undefined || next <= to) && (row = opened.get(next)); next++) pieces.push(row)
    let end = to
    while (end !== undefined && end >= next && opened.has(end)) end--
    if (end === undefined || end >= next)
      pieces.push({ from: next, to: end, shift, heading: end === to ? heading : '' })
    for (let line = (end ?? Infinity) + 1; line <= (to ?? 0); line++) pieces.push(opened.get(line) ?? [' ', 0, 0, ''])
  }
  for (const [index, row] of rows.entries()) {
    const [sign, before, after, text] = row
    const start = sign === '@' && rows[index + 1]?.[0] === ' ' && rows[index + 1]?.[2]
    if (start) bridge(start - 1, text.replace(/^@@.*?@@ ?/, ''))
    if (sign !== '@') pieces.push(row)
    if (after) next = after + 1
    if (sign === ' ') shift = before - after
  }
  const mayGoOn = rows.length > CONTEXT_LINES && rows.slice(-CONTEXT_LINES).every(([sign]) => sign === ' ')
  if (mayGoOn && last !== 0) bridge(last, '')
  return pieces
}

/** Puts each removed line beside the added one that stands in its place. An unchanged line is on both sides. */
export function pairsOf(pieces: readonly Piece[]): (readonly [Piece | undefined, Piece | undefined])[] {
  const pairs: [Piece | undefined, Piece | undefined][] = []
  let unpaired = 0
  for (const piece of pieces) {
    const sign = isGap(piece) ? ' ' : piece[0]
    const open = sign === '+' && pairs[unpaired]
    if (open) open[1] = piece
    else pairs.push([sign === '+' ? undefined : piece, sign === '-' ? undefined : piece])
    if (sign === ' ') unpaired = pairs.length
    // Git's remark on a missing line break stands between a removed line and its replacement.
    else if (sign === '+') for (unpaired++; pairs[unpaired]?.[1];) unpaired++
    else if (pairs[unpaired]?.[1]) unpaired++
  }
  return pairs
}

/** Chinese has no spaces, so each of its characters is a word. */
const wordsIn = (text: string): string[] =>
  text.match(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\d_]+|\s+|./gsu) ?? []

/** Two lines that have less than a third in common get no marks, which would then be all over them. */
export function changedWords(before: string, after: string): readonly [Mark[], Mark[]] | undefined {
  if (Math.max(before.length, after.length) > LONGEST_COMPARED) return undefined
  const parts = diffArrays(wordsIn(before), wordsIn(after), { maxEditLength: MOST_WORDS_CHANGED })
  const [gone, come]: [Mark[], Mark[]] = [[], []]
  let [old, now, common] = [0, 0, 0]
  for (const { added, removed, value } of parts ?? []) {
    const text = value.join('')
    if (removed) gone.push([old, old + text.length])
    else if (added) come.push([now, now + text.length])
    else common += text.trim().length
    if (!added) old += text.length
    if (!removed) now += text.length
  }
  return parts && 3 * common >= Math.min(before.trim().length, after.trim().length) ? [gone, come] : undefined
}

export function marksIn(rows: readonly DiffRow[]): Map<DiffRow, readonly Mark[]> {
  const marks = new Map<DiffRow, readonly Mark[]>()
  for (const [left, right] of pairsOf(
    rows.map(row => (row[0] === '@' ? { from: 0, to: 0, shift: 0, heading: '' } : row)),
  )) {
    if (!left || !right || left === right || isGap(left) || isGap(right)) continue
    const [gone, come] = changedWords(left[3], right[3]) ?? []
    if (gone && come) marks.set(left, gone).set(right, come)
  }
  return marks
}
