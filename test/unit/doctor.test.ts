import assert from 'node:assert/strict'
import { readFile } from 'node:fs/promises'
import { test } from 'node:test'
import { runCheck } from '../../src/features/doctor/check.ts'
import { Problems } from '../../src/util/problems.ts'

test('a check that never answers fails', async () => {
  assert.deepEqual(await runCheck(['hang', () => new Promise(() => {})], new Problems(), 10), [
    'FAIL',
    { en: 'no answer in 0.01 s', zh: '0.01 秒内没有响应' },
  ])
})

const host: any = {}
for (const [what, run, detail] of [
  ['a method that the host lacks', () => host.observeSession(), /^host\.observeSession is not a function$/],
  ['a service that the host lacks', () => host.jobs.list(), /^Cannot read properties of undefined \(reading 'list'\)$/],
  ['a missing file', () => readFile('/MARKER/log'), /^ENOENT;/],
  ['a log that does not parse', () => JSON.parse('MARKER said'), /^SyntaxError;/],
  ['a type error that quotes data', () => Promise.reject(new TypeError('bad title "MARKER"')), /^TypeError;/],
  ['a code that is a path', () => Promise.reject({ code: '/home/MARKER' }), /^Error;/],
] as const) {
  test(`${what} is named without its text`, async t => {
    const problems = new Problems()
    const print = t.mock.method(problems, 'print', () => {})
    const [status, shown] = await runCheck(['trial', run as () => any], problems)
    assert.equal(status, 'FAIL')
    assert.match(shown.en, detail)
    assert.doesNotMatch(JSON.stringify(shown), /MARKER/)
    assert.equal(print.mock.callCount(), 1)
  })
}
