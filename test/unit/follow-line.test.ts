import assert from 'node:assert/strict'
import { test } from 'node:test'
import { pageOf } from '../../src/runtime/review/rows.ts'
import { followLine } from '../../ui/review/follow-line.ts'

/** The lines of a diff are given with their signs, and with a bar between them. */
const rows = (lines: string) => pageOf({ lines: ['@@ -1 +1 @@', ...lines.split('|')], notes: [] }, 0).rows

for (const [what, earlier, line, present, expected] of [
  ['moves down under new lines', '+a|+b', 2, '+x|+y|+a|+b', 4],
  ['moves up', '+x|+a|+b', 3, '+a|+b', 2],
  ['keeps to its own of two equal lines', '+f|+end|+g|+end', 4, '+x|+y|+f|+end|+g|+end', 6],
  ['is outdated when its line has changed', '+a|+b|+c', 2, '+a|+B|+c', undefined],
  ['is outdated when its line is gone and an equal one stays', '+f|+end|+g|+end', 4, '+f|+end', undefined],
  ['does not go to the bracket of other code', '+f {|+}', 2, '+g {|+h|+}', undefined],
  ['follows a line of any script', '+甲|+乙', 2, '+丙|+丁|+乙', 3],
  ['is outdated when its file has left the diff', '+a', 1, '\\', undefined],
  ['stays on a removed line', ' a|-b|+c', -2, '+x| a|-b|+c', 2],
  ['is outdated when its removed line is back', ' a|-b|+c', -2, ' a| b|+c', undefined],
] as const)
  test(`a comment ${what}`, () =>
    assert.equal(followLine({ line: Math.abs(line), isRemoved: line < 0 }, rows(earlier), rows(present)), expected))

test('a comment in the first rows of a long diff is found among all its rows', () => {
  const lines = Array.from({ length: 3300 }, (_, n) => `+line ${n}`)
  const all = ['+new', ...lines].map((line, n) => ['+', 0, n + 1, line.slice(1)] as const)
  assert.equal(followLine({ line: 200, isRemoved: false }, rows(lines.join('|')), all), 201)
})
