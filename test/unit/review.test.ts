import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { pageOf, wholeFile } from '../../src/runtime/review/rows.ts'
import { linesBetween } from '../../src/runtime/review/shared.ts'
import { layOutAll } from '../../ui/board/graph-layout.ts'
import { lookAt, newsSince } from '../../ui/board/news.ts'
import { spansOf } from '../../ui/plans/spans.ts'
import { fromText, toText } from '../../ui/settings/fields.ts'
import { parseCount } from '../../ui/settings/numbers.ts'
import { needsOf } from '../../ui/state/needs.ts'

const pageFor = (lines: string[], from = 0) => pageOf({ lines, notes: [] }, from)

test('each row of a diff has the number of its line, and the changed rows turn the old text into the new', async () => {
  const lines = fc.array(fc.constantFrom('a', 'b', '', '+x', '-x', '@@ -1 +1 @@', '\\ y', 'diff --git'), {
    maxLength: 30,
  })
  const textOf = (all: string[]) => all.map(line => `${line}\n`).join('')
  await fc.assert(
    fc.property(lines, lines, (before, after) => {
      const { rows } = pageFor(linesBetween(textOf(before), textOf(after)))
      for (const [, old, now, text] of rows) {
        if (old) assert.equal(before[old - 1], text)
        if (now) assert.equal(after[now - 1], text)
      }
      const result = before.filter((_, index) => !rows.some(([sign, old]) => sign === '-' && old === index + 1))
      for (const [sign, , now, text] of rows) if (sign === '+') result.splice(now - 1, 0, text)
      assert.deepEqual(result, after)
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('a page of a diff is bounded by rows and by characters, and the pages leave nothing out', () => {
  const lines = wholeFile(`${'x'.repeat(6000)}\n`.repeat(100), '+')
  let [count, pages] = [0, 0]
  for (let more = 1; more > 0; pages++) {
    const page = pageFor(lines, count)
    assert.ok(JSON.stringify(page).length < 220_000)
    assert.deepEqual(page.notes, ['long-lines'])
    count += page.rows.length
    more = page.more
  }
  assert.deepEqual([count, pages], [101, 3])
})

test('CRLF is one note where all lines have it, and a change of line endings stays in view', () => {
  assert.deepEqual(pageFor(wholeFile('a\r\nb', '+')), {
    rows: [
      ['@', 0, 0, '@@ -0,0 +1,2 @@'],
      ['+', 0, 1, 'a'],
      ['+', 0, 2, 'b'],
      ['\\', 0, 0, ''],
    ],
    more: 0,
    notes: ['crlf'],
  })
  assert.deepEqual(pageFor(linesBetween('a\r\n', 'a\n')).rows.slice(1), [
    ['-', 1, 0, 'a\r'],
    ['+', 0, 1, 'a'],
  ])
})

test('numbers and folders are read as people type them', () => {
  assert.deepEqual(
    ['1,500,000', '1,500k', '1.500.000', '1.5M', '150万', '１２k', '0'].map(parseCount),
    [1_500_000, 1_500_000, 1_500_000, 1_500_000, 1_500_000, 12_000, 0],
  )
  for (const wrong of ['', 'lots', '-1', '1.5', '1,5', '9'.repeat(30)])
    assert.equal(parseCount(wrong), undefined, wrong)
  assert.deepEqual(
    [fromText('number', '1,440.5'), fromText('share', '0,650'), fromText('share', '６５％')],
    ['1440.5', '0,650', '65%'],
  )
  assert.deepEqual(fromText('folders', '~/a，～/b、/c, d'), ['~/a', '~/b', '/c, d'])
  assert.equal(toText(33.3 / 100), '0.333')
})

test("a plan's graph has every task, also where one names a later one or the order has a cycle", () => {
  const placed = (order: Record<string, string[]>) =>
    layOutAll(Object.entries(order).map(([id, after]) => ({ id, after, open: true }))).nodes.map(
      ({ task, column }) => `${task.id}${column}`,
    )
  assert.deepEqual(placed({ a: ['b'], b: ['c'], c: [], d: ['unknown'] }), ['c0', 'b1', 'a2', 'd0'])
  assert.deepEqual(placed({ a: ['b'], b: ['a'] }), ['b0', 'a1'])
})

test('a timeline has a gap while a task had ended, and runs on while it is open', () => {
  assert.deepEqual(
    spansOf(
      [
        [0, 'working'],
        [5, 'checking'],
        [8, 'working'],
        [9, 'ended'],
        [20, 'working'],
      ],
      30,
    ),
    [
      { phase: 'working', from: 0, to: 5 },
      { phase: 'checking', from: 5, to: 8 },
      { phase: 'working', from: 20, to: 30 },
    ],
  )
})

test('the news are what has ended otherwise since the last look, and an ended plan stands for its tasks', () => {
  const work = (id: string, status: string, more = {}): any => ({
    id,
    status,
    at: 1,
    open: status === 'running',
    ...more,
  })
  const look = lookAt(
    {
      tasks: [work('old', 'completed'), work('unmerged', 'completed'), work('again', 'failed')],
      tokens: { old: 5, gone: 9 },
    },
    2,
  )
  const { tokens, ...groups } = newsSince(look, {
    plans: [work('done', 'completed'), work('going', 'running')],
    tasks: [
      work('old', 'completed'),
      work('unmerged', 'completed', { merge: { state: 'merged' } }),
      work('again', 'failed', { at: 3 }),
      work('of done', 'completed', { plan: 'done' }),
      work('of going', 'completed', { plan: 'going' }),
    ],
    tokens: { old: 5, again: 7 },
  })
  const ids = Object.entries(groups).map(([outcome, all]) => [outcome, all.map(({ id }) => id)])
  assert.deepEqual(Object.fromEntries(ids), { finished: ['done', 'of going'], merged: ['unmerged'], failed: ['again'] })
  assert.equal(tokens, 7)
})

test("a Leader's request to merge and the review of the same work are one need", () => {
  const plans: any = [{ id: 'P-1', at: 1, open: false, needsPerson: true }]
  const approvals: any = [{ id: 'a', tool: 'merge_task', args: { task_id: 'p-1' } }]
  const [review] = needsOf({ plans })
  assert.deepEqual(
    needsOf({ plans, approvals }).map(({ key, kind }) => [key, kind]),
    [[review.key, 'approval']],
  )
})

test('a change in the middle of a minified line shows on both sides', () => {
  const line = (middle: string) => `${'a;'.repeat(100_000)}${middle}${'b;'.repeat(100_000)}`
  const [, before, after] = pageFor(['@@ -1 +1 @@', `-${line('safe()')}`, `+${line('evil()')}`]).rows
  assert.match(before[3], /^….{100}safe\(\)/)
  assert.match(after[3], /^….{100}evil\(\)/)
  assert.ok(after[3].length < 5010)
})

test('the first page of a file that was rewritten has old and new lines, and the pages lose none', () => {
  const side = (sign: string, count: number) => Array.from({ length: count }, (_, n) => `${sign}${n + 1}`)
  const lines = ['@@ -1,1000 +1,250 @@', ...side('-', 1000), ...side('+', 250), ' end']
  const first = pageFor(lines)
  assert.deepEqual(first.rows[101], ['+', 0, 1, '1'])
  const all = [...first.rows, ...pageFor(lines, first.rows.length).rows].map(([sign, , , text]) => sign + text)
  for (const sign of '-+ ')
    assert.deepEqual(
      all.filter(line => line[0] === sign),
      lines.filter(line => line[0] === sign),
    )
})
