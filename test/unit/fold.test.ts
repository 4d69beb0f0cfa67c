import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { openTurn, waitOf } from '../../src/sessions/log/facts.ts'
import { fold, foldLog } from '../../src/sessions/log/fold.ts'
import { toModel } from '../../src/wording/say.ts'

const HEADER = { id: 's', createdAt: 0, cwd: '/w' }
const text = (words: string) => [{ type: 'text', text: words }]
const event = (type: string, data: unknown, more = {}) => ({ type, data, ...more })
const start = event('turn/start', { turn: 1 })
const end = (kind: string, cause?: string) => event('turn/end', { reason: { kind, reason: cause && { kind: cause } } })
const message = (id: string, source: object, more = {}) =>
  event('user/message', { id, content: text(id), source }, more)
const person = (words: string) => message(words, { kind: 'user' })
const mail = (id: string) => message(id, { kind: 'plugin:dsh-coordination-suite' })
const checkpoint = (...seqs: number[]) =>
  message('summary', { kind: 'compact-checkpoint' }, { surfaceOp: { op: 'replace' }, sourceEventSeqs: seqs })
const reply = (words: string, interrupted?: boolean) =>
  event('assistant/message', {
    message: { content: [{ type: 'reasoning', text: 'hidden' }, ...text(words)] },
    interrupted,
  })
const called = (callId: string, name: string, args: object) =>
  event('tool/call', { callId, name, arguments: JSON.stringify(args) })
const result = (callId: string, output: string, isError = false) =>
  event('tool/result', {
    message: { source: { callId }, content: text(output), isError },
  })
const asked = event('approval/asked', { id: 'a', toolName: 'bash', callId: 'c' })
const decided = event('approval/decided', { id: 'a', outcome: 'allowed-once' })
const command = called('c', 'bash', { command: 'touch f' })

const logOf = (events: object[]) => events.map((each, seq) => ({ ...each, seq, time: 1000 + seq }))
const factsOf = (...events: object[]) => foldLog(HEADER, logOf(events))

for (const [what, events, context] of [
  ["the person's text and replies", [start, person('Hi'), reply('Hello')], ['Hi', 'Hello']],
  ['no mail or plugin text', [start, mail('peer-1'), message('x', { kind: 'plugin:other' })], []],
  ['no interrupted reply', [start, reply('Hal', true)], []],
  ['no reply that a token limit cut', [start, reply('Hal'), end('max-tokens')], []],
  [
    'a checkpoint in place of what it replaced',
    [start, person('Old'), reply('Older'), person('New'), checkpoint(1, 2)],
    ['summary', 'New'],
  ],
] as [string, object[], string[]][]) {
  test(`the context has ${what}`, () =>
    assert.deepEqual(
      factsOf(...events).context.map(said => said.text),
      context,
    ))
}

for (const [what, events, halt] of [
  ['a completed turn', [start, end('completed')], undefined],
  ["a plugin's cancel", [start, end('aborted', 'hook')], undefined],
  ["the person's stop", [start, end('aborted', 'user')], 'stopped'],
  ['a shutdown', [start, end('aborted', 'disposed')], 'interrupted'],
  ["a crash and a peer's message", [start, end('interrupted'), start, mail('peer-1')], 'interrupted'],
  ["a crash and the person's word", [start, end('interrupted'), start, person('Go on')], undefined],
  ['a stop and a new brief', [start, end('aborted', 'user'), start, mail('brief-1')], undefined],
] as [string, object[], string?][]) {
  test(`after ${what} the halt is ${halt}`, () => assert.equal(factsOf(...events).halt?.kind, halt))
}

for (const [what, events, on] of [
  ['an open approval', [command, asked], 'approval'],
  ['a decided approval', [command, asked, decided], undefined],
  ['an approval in a turn that ended', [command, asked, end('interrupted')], undefined],
  ['an open question', [called('q', 'ask_user_question', {})], 'question'],
  ['an answered question', [called('q', 'ask_user_question', {}), result('q', 'yes')], undefined],
] as [string, object[], string?][]) {
  test(`with ${what} the wait is ${on}`, () => assert.equal(waitOf(openTurn(factsOf(start, ...events)))?.on, on))
}

test('a command that a crash cut off has an unknown end, unless it was still waiting for approval', () => {
  const ended = (...events: object[]) =>
    toModel(factsOf(start, command, ...events, end('interrupted')).turns[0].calls[0].command.ended)
  assert.deepEqual([ended(), ended(asked), ended(asked, decided)], ['unknown', 'did not run', 'unknown'])
})

test("a fork owns neither its parent's mail nor its parent's stop", () => {
  const facts = foldLog(
    { ...HEADER, seedLength: 3 },
    logOf([start, mail('brief-1'), end('aborted', 'user'), start, mail('peer-2')]),
  )
  assert.deepEqual([[...facts.mail.keys()], facts.halt], [['peer-2'], undefined])
})

test('unknown and misshapen events change nothing', () => {
  const facts = factsOf(start)
  const before = structuredClone(facts)
  const misshapen = logOf([
    start,
    event('future/event', {}),
    event('constructor', {}),
    event('user/message', { id: 1 }),
  ])
  for (const raw of [null, 'text', {}, ...misshapen.slice(1)]) assert.equal(fold(facts, raw), false)
  assert.deepEqual(facts, before)
})

test('any split of a log folds alike, even where the parts overlap', async () => {
  const events = fc.constantFrom(
    start,
    start,
    end('completed'),
    end('max-tokens'),
    end('interrupted'),
    end('aborted', 'user'),
    person('Hi'),
    mail('brief-1'),
    reply('汉字'),
    reply('Hal', true),
    checkpoint(1, 2, 3, 5, 8),
    command,
    called('w', 'write', { file_path: 'a' }),
    asked,
    decided,
    event('job/registered', { jobId: 'j', label: 'touch f', toolCall: { callId: 'c' } }),
    event('job/settled', { jobId: 'j', status: 'completed', detail: 'exit code: 0' }),
    result('c', '[exit code: 1]'),
    result('c', 'started background job j'),
    result('w', ''),
    result('w', '', true),
  )
  await fc.assert(
    fc.property(fc.array(events, { maxLength: 60, size: 'max' }), fc.nat(60), fc.nat(5), (drawn, split, overlap) => {
      const log = logOf(drawn)
      const facts = structuredClone(foldLog(HEADER, log.slice(0, split)))
      for (const each of log.slice(Math.max(0, split - overlap))) fold(facts, each)
      assert.deepEqual(facts, foldLog(HEADER, log))
      assert.equal(facts.contextBytes, Buffer.byteLength(facts.context.map(said => said.text).join('')))
    }),
    { seed: 1, numRuns: 300 },
  )
})
