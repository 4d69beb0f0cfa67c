/** This file turns the hunks of a unified diff into pages of numbered rows. */
import { rowsOf } from '../../disk/git/patches.ts'
import type { DiffNote, DiffPage, DiffRow } from '../../protocol/views.ts'
import { head, tail } from '../../util/text.ts'

const FIRST_PAGE_ROWS = 300
const PAGE_ROWS = 1000
const PAGE_CHARS = 200_000
/** A longer line is cut, since a browser takes seconds to lay out a line of megabytes. */
const LINE_CHARS = 5000
const LEAD_CHARS = 100
const TURN_ROWS = 100

/** A patch holds the lines of one file's unified diff. Those before the first hunk are ignored. */
export interface Patch {
  readonly lines: readonly string[]
  readonly notes: readonly DiffNote[]
}

function cut(line: string): string {
  return line.length > LINE_CHARS ? `${head(line, LINE_CHARS)}…` : line
}

/** A cut line begins shortly before the first character in which it differs from the line in its place. */
function cutAtChange(line: string, other: string): string {
  let same = 0
  while (line.length > LINE_CHARS && same < line.length && line[same] === other[same]) same++
  return same > LEAD_CHARS ? `…${cut(tail(line, line.length - same + LEAD_CHARS))}` : cut(line)
}

type Paired = readonly [row: DiffRow, inItsPlace?: DiffRow | undefined]

/**
 * Git gives all the removed lines of a change before its added ones. In a long change they take turns here, so that each
 * page has some of both.
 */
function paired(rows: readonly DiffRow[]): Paired[] {
  const signs = rows.map(([sign]) => sign).join('')
  return Array.from(signs.matchAll(/(-+\\?)(\+*)|[^-]+/g)).flatMap(({ index, 0: whole, 1: removed = whole }) => {
    const [gone, come] = [
      rows.slice(index, index + removed.length),
      rows.slice(index + removed.length, index + whole.length),
    ]
    const turn = (own: DiffRow[], others: DiffRow[], start: number): Paired[] =>
      own.slice(start, start + TURN_ROWS).map((row, offset) => [row, others[start + offset]])
    const starts = Array.from(
      { length: Math.ceil(Math.max(gone.length, come.length) / TURN_ROWS) },
      (_, n) => n * TURN_ROWS,
    )
    return starts.flatMap(start => [...turn(gone, come, start), ...turn(come, gone, start)])
  })
}

/** Gives the unchanged lines with these numbers, and the number of the file's last line. */
export function contextOf(text: string, from: number, to: number): { lines: string[]; last: number } {
  const all = text.replace(/\r?\n$/, '').split(/\r?\n/)
  return { lines: all.slice(from - 1, Math.min(to, from + PAGE_ROWS)).map(cut), last: all.length }
}

/** Where every line ends in CRLF, a note says so once. Otherwise each carriage return stays, so that it shows. */
export function pageOf({ lines, notes }: Patch, from: number): DiffPage {
  const all = rowsOf(lines)
  const ended = all.filter(([, before, after], index) => before + after > 0 && all[index + 1]?.[0] !== '\\')
  const isCrlf = ended.length > 0 && ended.every(([, , , text]) => text.endsWith('\r'))
  const rows: DiffRow[] = []
  let chars = 0
  for (const [[sign, before, after, whole], other] of paired(all).slice(
    from,
    from + (from === 0 ? FIRST_PAGE_ROWS : PAGE_ROWS),
  )) {
    if (chars > PAGE_CHARS) break
    const text = isCrlf ? whole.replace(/\r$/, '') : whole
    rows.push([sign, before, after, cutAtChange(text, other?.[3] ?? '')])
    chars += Math.min(text.length, LINE_CHARS)
  }
  const found: (DiffNote | false)[] = [
    isCrlf && 'crlf',
    all.some(([, , , text]) => text.includes('\uFFFD')) && 'not-utf8',
    all.some(([, , , text]) => text.length > LINE_CHARS) && 'long-lines',
  ]
  return {
    rows,
    more: Math.max(0, all.length - from - rows.length),
    notes: [...notes, ...found.filter(note => note !== false)],
  }
}

/** Gives the patch of a file that is new, or is deleted, as a whole. */
export function wholeFile(text: string, sign: '+' | '-'): string[] {
  if (text === '') return []
  const lines = text.replace(/\n$/, '').split('\n')
  const hunk = sign === '+' ? `@@ -0,0 +1,${lines.length} @@` : `@@ -1,${lines.length} +0,0 @@`
  return [hunk, ...lines.map(line => sign + line), ...(text.endsWith('\n') ? [] : ['\\'])]
}
