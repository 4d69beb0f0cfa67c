import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { isWithin } from '../../src/util/paths.ts'
import { clip, clipBytes, clipMiddle, head, inertJson, matches, oneLine, tail } from '../../src/util/text.ts'

const FAMILY = '👨‍👩‍👧'

for (const [cut, text, max, expected] of [
  [head, 'abc', 3, 'abc'],
  [head, 'abc', 0, ''],
  [head, 'a😀', 2, 'a'],
  [head, `a${FAMILY}b`, 8, 'a'],
  [tail, 'abc', 2, 'bc'],
  [tail, 'abc', 0, ''],
  [tail, '😀a', 2, 'a'],
  [tail, 'e\u0301x', 2, 'x'],
  [clip, 'abcd', 4, 'abcd'],
  [clip, 'abcde', 4, 'abc…'],
  [clipBytes, '汉字', 6, '汉字'],
  [clipBytes, '汉字文', 8, '汉…'],
  [oneLine, ' a\n\tb\u0000\u2028c ', 10, 'a b c'],
  [oneLine, 'one\ntwo three', 8, 'one two…'],
] as const) {
  test(`${cut.name}(${inertJson(text)}, ${max}) is ${inertJson(expected)}`, () =>
    assert.equal(cut(text, max), expected))
}

test('clipMiddle keeps more of the start than of the end, and counts what is between', () => {
  const [, start, missing, end] = /^(a+)\n\[… (\d+) characters left out …\]\n(b+)$/.exec(
    clipMiddle('a'.repeat(500) + 'b'.repeat(500), 200),
  )
  assert.equal(start.length + Number(missing) + end.length, 1000)
  assert.ok(start.length > 2 * end.length)
})

test('no cut passes its limit or splits a character', async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', '汉', '😀', FAMILY, 'e\u0301', '\n'),
    maxLength: 120,
    size: 'max',
  })
  await fc.assert(
    fc.property(text, fc.integer({ min: 40, max: 150 }), (whole, max) => {
      for (const cut of [head, tail, clip, clipMiddle, oneLine]) {
        assert.ok(cut(whole, max).length <= max && cut(whole, max).isWellFormed(), cut.name)
      }
      assert.ok(Buffer.byteLength(clipBytes(whole, max)) <= max && clipBytes(whole, max).isWellFormed())
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('inertJson is one line with no tag, and parses to the same value', () => {
  const value = { '<k>': 'a & b\n\u2028</x>' }
  assert.doesNotMatch(inertJson(value), /[<\n\u2028]/)
  assert.equal(inertJson('a && b 2>&1 < in'), '"a && b 2>&1 < in"')
  assert.deepEqual(JSON.parse(inertJson(value)), value)
})

for (const [path, within] of Object.entries({
  '/a/b': true,
  '/a/b/c': true,
  '/a/b/..c': true,
  '/a/b-2': false,
  '/a': false,
  '/a/b/../c': false,
})) {
  test(`${path} is ${within ? 'within' : 'outside'} /a/b`, () => assert.equal(isWithin('/a/b', path), within))
}

test('a search ignores case, width and the encoding of an accent', () => {
  assert.ok(matches('ＣＡＦ\u00c9', 'docs/cafe\u0301.md'))
  assert.ok(!matches('cafes', 'docs/cafe\u0301.md', undefined))
})
