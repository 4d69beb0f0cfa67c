/** Reads the hunks of git's unified diffs as numbered rows. */
import type { DiffRow } from '../../protocol/views.ts'
import { type Change, diffIn, pathspecsFor } from './changes.ts'
import type { Git } from './git.ts'

const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@ ?/

/** No program that the repository's configuration or attributes name may run, or change what is shown. */
export const PLAIN = ['--no-ext-diff', '--no-textconv', '--no-color']

export interface FilePatch extends Change {
  /** A binary file has no rows, and neither has one of more than 300 kB. */
  readonly rows: readonly DiffRow[] | undefined
}

/** The lines before the first hunk are ignored. */
export function rowsOf(lines: readonly string[]): DiffRow[] {
  const start = lines.findIndex(line => HUNK.test(line))
  let [before, after] = [0, 0]
  return lines.slice(start < 0 ? lines.length : start).map((line): DiffRow => {
    const hunk = HUNK.exec(line)
    if (hunk) {
      before = Number(hunk[1])
      after = Number(hunk[2])
      return ['@', 0, 0, line]
    }
    if (line.startsWith('\\')) return ['\\', 0, 0, '']
    if (line.startsWith('+')) return ['+', 0, after++, line.slice(1)]
    return line.startsWith('-') ? ['-', before++, 0, line.slice(1)] : [' ', before++, after++, line.slice(1)]
  })
}

/** Gives the patches of all changed files, or at least of those in `paths`, with one run of git. */
export async function patchesBetween(
  git: Git,
  from: string,
  to: string,
  paths?: readonly string[],
): Promise<FilePatch[]> {
  const settings = ['-c', 'core.bigFileThreshold=300k', '-c', 'diff.suppressBlankEmpty=false']
  const options = [...PLAIN, '-r', '-z', '--raw', '-p', '-M', '-l1000', '--ignore-submodules=none']
  const output = await git.run(...settings, 'diff-tree', ...options, from, to, ...(paths ? pathspecsFor(paths) : []))
  const start = output.indexOf('\0\0') + 1
  const sections = output.slice(start + 1).split(/\n(?=diff --git )/)
  return diffIn(output.slice(0, start)).changes.map(change => {
    // Git prints a file that has changed its type twice: as deleted, and as added.
    const own = sections.splice(0, change.status === 'T' ? 2 : 1).map(section => section.split('\n'))
    const isBinary = own.some(lines => lines.some(line => line.startsWith('Binary files ')))
    return { ...change, rows: isBinary ? undefined : own.flatMap(rowsOf) }
  })
}

/** Gives the number that a line has after a patch, or nothing where the patch has changed or removed it. */
export function lineAfter(rows: readonly DiffRow[], line: number): number | undefined {
  let shift = 0
  for (const [sign, before, after] of rows) {
    if (before === line) return after || undefined
    if (before > line) break
    if (sign === ' ') shift = after - before
  }
  return line + shift
}

/** Says whether a patch has changed these lines or put others among them, and gives the line that now stands at their end. */
export function rangeAfter(
  rows: readonly DiffRow[],
  first: number,
  last: number,
): { line: number; isChanged: boolean } {
  let [isChanged, passed, line] = [false, 0, last]
  for (const [sign, before, after] of rows) {
    if (before > last) break
    passed = before || passed
    if (sign === '-') isChanged ||= before >= first
    if (sign === '+') isChanged ||= passed >= first && passed < last
    // What replaces the last line belongs to the range, and what only follows it does not.
    if (sign !== '@' && sign !== '\\' && (passed < last || sign !== '+' || isChanged))
      line += sign === '+' ? 1 : sign === '-' ? -1 : 0
    if (sign === ' ') line = after + last - before
  }
  return { line: Math.max(1, line), isChanged }
}
