import assert from 'node:assert/strict'
import { test } from 'node:test'
import { rangeAfter } from '../../src/disk/git/patches.ts'
import { replayed } from '../../src/runtime/review/replay.ts'
import { pageOf } from '../../src/runtime/review/rows.ts'
import { nearestChange } from '../../src/work/review/places.ts'
import { changedWords, isGap, pairsOf, withContext } from '../../ui/review/layout.ts'

/** The lines of a diff are given with their signs, and with a bar between them. */
const rows = (lines: string) => pageOf({ lines: lines.split('|'), notes: [] }, 0).rows
const textOf = piece => (!piece ? '' : isGap(piece) ? `${piece.from}…${piece.to ?? ''}` : piece[3])

test('a gap stands for the lines that are not shown, and shrinks as they are opened', () => {
  const diff = rows('@@ -10,7 +10,8 @@| a| b| c|+d| e| f| g')
  const shown = (lines: number[], last?: number) =>
    withContext(diff, new Map(lines.map(line => [line, [' ', line, line, `#${line}`]])), last)
      .map(textOf)
      .join(' ')
  assert.equal(shown([]), '1…9 a b c d e f g 17…')
  assert.equal(shown([1, 8, 9, 17], 30), '#1 2…7 #8 #9 a b c d e f g #17 18…30')
  assert.equal(shown([17], 17), '1…9 a b c d e f g #17')
})

test('side by side, a removed line stands beside the one that replaces it', () => {
  const pairs = pairsOf(rows('@@ -1 +1 @@| a|-b|-c|+B| d|+e|-f|+F|+G').slice(1))
  assert.deepEqual(
    pairs.map(pair => pair.map(textOf).join('/')),
    ['a/a', 'b/B', 'c/', 'd/d', '/e', 'f/F', '/G'],
  )
})

test('changed words are marked, in Chinese too, but not in lines that have little in common', () => {
  assert.deepEqual(changedWords('let sum = 0', 'let total = 0'), [[[4, 7]], [[4, 9]]])
  assert.deepEqual(changedWords('购物车是空的', '购物袋是空的'), [[[2, 3]], [[2, 3]]])
  assert.equal(changedWords('return nothing', 'throw failure'), undefined)
})

for (const [what, diff, expected] of [
  ['moves under a new line', '+x| a| b| c| d', { line: 4, isChanged: false }],
  ['stays before a new line', ' a| b| c|+x| d', { line: 3, isChanged: false }],
  ['has a new line among its own', ' a| b|+x| c| d', { line: 4, isChanged: true }],
  ['ends at what replaces its last line', ' a| b|-c|+x|+y| d', { line: 4, isChanged: true }],
  ['moves up', '-a| b| c| d', { line: 2, isChanged: false }],
] as const)
  test(`a thread on lines 2 to 3 ${what}`, () =>
    assert.deepEqual(rangeAfter(rows(`@@ -1 +1 @@|${diff}`), 2, 3), expected))

test('an unchanged line belongs to the nearest change', () => {
  const diff = rows('@@ -1 +1 @@|+a| b| c| d| e|-f| g')
  const nearest = (line: number) => nearestChange(diff, { line, isRemoved: false })
  assert.deepEqual([nearest(2).line, nearest(2).isRemoved, nearest(5).line, nearest(5).isRemoved], [1, false, 5, true])
})

test('a change is made again on a newer text, with both versions of a place that both have touched', () => {
  assert.equal(replayed('a\nb\nc\nd\n', 'a\nb\nc\nD\n', 'x\na\nb\nc\nd\n'), 'x\na\nb\nc\nD\n')
  assert.equal(replayed('a\nb\n', 'A\nb\n', 'a\nB\n'), 'A\nB\n')
  assert.equal(replayed('a\nb\nc\n', 'ours\nb\nC\n', 'theirs\nb\nc\n'), 'theirs\nours\nb\nC\n')
  assert.equal(replayed('a\n', 'a\nsame\n', 'a\nsame\n'), 'a\nsame\n')
})
