/** This file turns the hunks of a unified diff into pages of numbered rows. */
import { rowsOf } from '../../disk/git/patches.ts'
import type { DiffNote, DiffPage, DiffRow } from '../../protocol/views.ts'
import { head } from '../../util/text.ts'

const FIRST_PAGE_ROWS = 300
const PAGE_ROWS = 1000
const PAGE_CHARS = 200_000
/** A longer line is cut, since a browser takes seconds to lay out a line of megabytes. */
const LINE_CHARS = 5000

/** A patch holds the lines of one file's unified diff. Those before the first hunk are ignored. */
export interface Patch {
  readonly lines: readonly string[]
  readonly notes: readonly DiffNote[]
}

function cut(line: string): string {
  return line.length > LINE_CHARS ? `${head(line, LINE_CHARS)}…` : line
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
  for (const [sign, before, after, whole] of all.slice(from, from + (from === 0 ? FIRST_PAGE_ROWS : PAGE_ROWS))) {
    if (chars > PAGE_CHARS) break
    const text = isCrlf ? whole.replace(/\r$/, '') : whole
    rows.push([sign, before, after, cut(text)])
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
