import assert from 'node:assert/strict'
import { homedir } from 'node:os'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { readSettings } from '../../src/config.ts'

const { settings: defaults } = readSettings({})
const pair = (maxMessages: number) => [{ sessions: ['a', 'b'], maxMessages }]

test('with nothing set, every feature is on and there is no problem', () => {
  assert.deepEqual(readSettings(undefined), { settings: defaults, problems: [], wrong: [] })
  assert.deepEqual([defaults.peers, defaults.leader, defaults.resume, defaults.handoff], [true, true, true, true])
  assert.deepEqual(
    [defaults.workspaceRoots, defaults.maxWorkers, defaults.reportMaxChars],
    [[`${homedir()}/Work`], 6, 4000],
  )
})

for (const [key, typed, value] of [
  ['peers', ' Off ', false],
  ['peers', 'yes', true],
  ['peers', null, true],
  ['maxWorkers', '12', 12],
  ['reportMaxChars', '10,000', 10_000],
  ['ledgerFile', '~/state/../ledger.json', `${homedir()}/ledger.json`],
  ['workspaceRoots', '~', [homedir()]],
  ['workspaceRoots', '/a/, ~/b', ['/a', `${homedir()}/b`]],
  ['workspaceRoots', '/My Code, Old', ['/My Code, Old']],
  ['workspaceRoots', [' /a// '], ['/a']],
  ['allowTools', 'read', ['read']],
  ['allowTools', 'read, grep，glob ', ['read', 'grep', 'glob']],
  ['allowTools', '', []],
  ['allowedPairs', 'a, b', pair(20)],
  ['allowedPairs', ['a', 'b'], pair(20)],
  ['allowedPairs', [['a', 'b']], pair(20)],
  ['allowedPairs', { sessions: 'a b', maxMessages: '5' }, pair(5)],
  ['allowedPairs', '', []],
  ['retryModel', ' router/maker/big ', 'router/maker/big'],
] as const) {
  test(`${key}: ${JSON.stringify(typed)} is understood`, () => {
    assert.deepEqual(readSettings({ [key]: typed }), {
      settings: { ...defaults, [key]: value },
      problems: [],
      wrong: [],
    })
  })
}

for (const [key, typed, meanwhile = defaults[key]] of [
  ['peers', 'maybe'],
  ['maxWorkers', 0],
  ['maxWorkers', 2.5],
  ['maxWorkers', '1,5'],
  ['reportMaxChars', 199],
  ['ledgerFile', 'ledger.json'],
  ['presetId', '../up'],
  ['presetId', 'standard'],
  ['allowTools', [1]],
  ['reviewerModel', 'big'],
  ['writeTools', 'dispatch'],
  ['workspaceRoots', ['/a', 'b'], []],
  ['fullAccessPresets', true, []],
  ['allowedPairs', [{ sessions: ['a', 'b'], maxMessages: 101 }], [{ sessions: [], maxMessages: 0 }]],
] as [string, unknown, unknown?][]) {
  test(`${key}: ${JSON.stringify(typed)} is named as wrong and costs only itself`, () => {
    const { settings, problems } = readSettings({ [key]: typed, leader: false })
    assert.deepEqual(settings, { ...defaults, leader: false, [key]: meanwhile })
    assert.equal(problems.length, 1)
    assert.match(problems[0], new RegExp(`^The setting ${key} is .* It must be `))
  })
}

test('an unknown setting is named, with those that exist', () => {
  assert.match(readSettings({ peer: false }).problems[0], /no setting "peer".*peers, leader/)
})

test('settings that are no mapping are named as wrong', () => {
  for (const stored of ['off', false, []]) {
    const { settings, problems } = readSettings(stored)
    assert.deepEqual(settings, defaults)
    assert.match(problems.join(), /must be a mapping/)
  }
})

test('any stored value gives a whole set of settings', async () => {
  const stored = fc.dictionary(fc.constantFrom(...Object.keys(defaults)), fc.jsonValue())
  await fc.assert(
    fc.property(stored, value => assert.deepEqual(Object.keys(readSettings(value).settings), Object.keys(defaults))),
    { seed: 1, numRuns: 300 },
  )
})
