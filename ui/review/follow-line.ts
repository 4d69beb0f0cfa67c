/** These pure rules find a line of one diff in a later diff of the same file. */
import { diffArrays } from 'diff/lib/diff/array.js'
import type { DiffRow, LineComment } from '../../src/protocol/views.ts'

export type Side = Pick<LineComment, 'line' | 'isRemoved'>

/** Two diffs that take longer than this to compare have little in common. */
const COMPARE_MS = 200

export function sideOf([sign, before, after]: DiffRow): Side {
  return { line: sign === '-' ? before : after, isRemoved: sign === '-' }
}

export function isAt(row: DiffRow, { line, isRemoved }: Side): boolean {
  const side = sideOf(row)
  return side.line === line && side.isRemoved === isRemoved
}

/** Gives the number that the line has now, or nothing if the line has changed or is no longer in the diff. */
export function followLine(side: Side, earlier: readonly DiffRow[], present: readonly DiffRow[]): number | undefined {
  const onSide = (rows: readonly DiffRow[]): DiffRow[] => rows.filter(row => row[side.isRemoved ? 1 : 2] > 0)
  const [before, after] = [onSide(earlier), onSide(present)]
  const wanted = before.findIndex(row => isAt(row, side))
  const parts = diffArrays(before, after, { comparator: (one, other) => one[3] === other[3], timeout: COMPARE_MS })
  let passed = 0
  for (const { added, removed, count, value } of parts ?? []) {
    if (added) continue
    // The rows of a part that both diffs have are those of the later one.
    const row = removed ? undefined : value[wanted - passed]
    // Code that was written anew has brackets and blank lines in common with any other.
    const isChance = (): boolean => count < before.length && !value.some(each => /[\p{L}\p{N}]/u.test(each[3]))
    if (row) return isChance() || sideOf(row).isRemoved !== side.isRemoved ? undefined : sideOf(row).line
    passed += count
  }
  return undefined
}
