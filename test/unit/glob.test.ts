import assert from 'node:assert/strict'
import { test } from 'node:test'
import { expandBraces, shellMatches } from '../../src/disk/glob.ts'

test('braces give their alternatives once each, in the order in which they are written', () => {
  assert.deepEqual(expandBraces('{b,{a,b}}/[id].{ts,css}'), ['b/[id].ts', 'b/[id].css', 'a/[id].ts', 'a/[id].css'])
  assert.equal(expandBraces('{a,b}'.repeat(6)).length, 64)
})

test('braces that cannot be expanded in full give nothing, and never a part of their alternatives', () => {
  const nested = `${'{a,'.repeat(5000)}b${'}'.repeat(5000)}`
  const wrapped = `${'{'.repeat(5000)}a,b${'}'.repeat(5000)}`
  for (const glob of ['{a,b}'.repeat(7), '{a,b}'.repeat(5000), '{1..999999999}', nested, wrapped])
    assert.equal(expandBraces(glob), undefined, glob.slice(0, 20))
})

test('a shell glob that would stall a regular expression is answered', () => {
  assert.equal(shellMatches(`${'*a'.repeat(40)}b`, 'a'.repeat(255)), false)
  assert.equal(shellMatches(`${'*a'.repeat(40)}b`, `${'a'.repeat(254)}b`), true)
})
