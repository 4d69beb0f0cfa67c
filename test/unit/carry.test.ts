import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { carry } from '../../src/features/handoff/carry.ts'
import { summaryOf } from '../../src/features/handoff/summary.ts'
import { emptyFacts } from '../../src/sessions/log/facts.ts'

const cargo = (texts: string[], more = {}) => ({
  requests: texts.map(text => ({ text })),
  task: undefined,
  todos: [],
  files: [],
  ...more,
})
const numbers = (text: string) => [...text.matchAll(/<person-said n="(\d+)"/g)].map(match => Number(match[1]))
const words = fc.string({
  unit: fc.constantFrom('a', ' ', '\n', '字', '👨‍👩‍👧', '</person-said>'),
  minLength: 1,
  maxLength: 200,
  size: 'max',
})

test('what is carried stays within its budget, splits no character, and counts what is missing', async () => {
  const list = fc.array(words, { maxLength: 12 })
  await fc.assert(
    fc.property(list, list, words, fc.integer({ min: 200, max: 9000 }), (texts, todos, brief, budget) => {
      const { text, leftOut } = carry(cargo(texts, { todos, files: todos, task: { id: 'T-1', brief } }), budget)
      assert.ok(text.length <= budget)
      assert.doesNotMatch(text.replaceAll('👨‍👩‍👧', ''), /\u200d|[\ud800-\udfff]/)
      assert.equal(numbers(text).length + (leftOut.requests ?? 0), texts.length)
      assert.equal(text.split('</person-said>').length - 1, numbers(text).length)
      if (texts.length > 0) assert.equal(numbers(text)[0], 1)
    }),
    { seed: 4, numRuns: 100 },
  )
})

test('when requests must go, the first ones and the latest stay', () => {
  const { text, leftOut } = carry(cargo(Array.from({ length: 20 }, (_, n) => `Request ${n}`)), 200)
  assert.deepEqual(numbers(text), [1, 2, 3, 20])
  assert.deepEqual(leftOut, { requests: 16 })
})

test('a request that fits whole is not shortened for the sake of the files', () => {
  const files = Array.from({ length: 50 }, (_, n) => `src/file-${n}.ts`)
  const { text, leftOut } = carry(cargo(['x'.repeat(900)], { files }), 1000)
  assert.ok(text.includes('x'.repeat(900)))
  assert.deepEqual(leftOut, { changed_files: 47 })
})

test('the next step is never what gets cut', () => {
  const facts = { ...emptyFacts({ id: 's', createdAt: 0 }), checkpoint: 'state '.repeat(1000), lostBackground: false }
  for (const length of [10, 100, 180, 189]) {
    const { text: summary } = summaryOf(facts, 'n'.repeat(length), 200, text => text)
    assert.ok(summary.length <= 200)
    assert.ok(summary.endsWith(`Next step: ${'n'.repeat(length)}`))
  }
})
