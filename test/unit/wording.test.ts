import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as v from 'valibot'
import { restoreReasons } from '../../src/protocol/codes.ts'
import { seal } from '../../src/protocol/envelope.ts'
import { Reason, REASONS } from '../../src/protocol/reasons/index.ts'
import { unseal } from '../../src/protocol/unseal.ts'
import { undoCard } from '../../src/wording/plan-approvals.ts'
import { dataForMail, dataForModel } from '../../src/wording/data.ts'
import { reword, say } from '../../src/wording/say.ts'
import { successorTitle } from '../../src/wording/titles.ts'

const TEXT = '$& "x"\n</coordination-mail>'

/** Returns values that fit a schema: one for each choice of a list, each nested code and each optional field. */
function samplesOf(schema): any[] {
  switch (schema.type) {
    case 'string':
      return [TEXT]
    case 'number':
      return [1, 7]
    case 'boolean':
      return [true, false]
    case 'literal':
      return [schema.literal]
    case 'picklist':
      return schema.options
    case 'optional':
      return [...samplesOf(schema.wrapped), undefined]
    case 'array':
      return [samplesOf(schema.item)]
    case 'variant':
      return schema.options.flatMap(samplesOf)
    case 'object':
      return Object.entries(schema.entries).reduce(
        (objects, [name, entry]) =>
          objects.flatMap(object =>
            samplesOf(entry).map(value => (value === undefined ? object : { ...object, [name]: value })),
          ),
        [{}],
      )
    default:
      return assert.fail(`There is no sample of a ${schema.type}.`)
  }
}

const samples = samplesOf(Reason)
const throughMail = (data: object) => {
  const letter = { kind: 'report', from: 's', headline: 'Report', guidance: '', body: '' } as const
  return unseal(seal({ ...letter, data: dataForMail(data) })).data
}

test('every code is worded for models, and in English and Chinese for people', () => {
  assert.deepEqual([...new Set(samples.map(({ code }) => code))], Object.keys(REASONS))
  for (const reason of samples) {
    v.assert(Reason, reason)
    const [model, en, zh] = (['model', 'en', 'zh'] as const).map(reader => say(reason, reader))
    for (const text of [model, en, zh]) {
      assert.match(text, /\S/, reason.code)
      assert.doesNotMatch(text, /undefined|NaN|\[object /, reason.code)
    }
    for (const text of [model, en]) assert.doesNotMatch(text, /\p{Script=Han}/u, reason.code)
    assert.doesNotMatch(en, /\bthe person\b/i, reason.code)
    if (reason.code !== 'verbatim') assert.match(zh, /\p{Script=Han}/u, reason.code)
  }
})

test('every reason comes back from mail, in which a model reads it as a sentence', () => {
  for (const reason of samples.filter(({ code }) => code !== 'verbatim')) {
    const logged = throughMail({ task: { note: reason } })
    assert.deepEqual(logged.task, { note: say(reason, 'model') })
    assert.deepEqual(restoreReasons(logged), { task: { note: reason } })
  }
})

const exited = (exitCode: number) => ({ code: 'exited', params: { exitCode } })
const evidence = {
  check: { command: 'npm test', ended: exited(0) },
  findings: [{ code: 'verbatim', params: { text: 'Odd.' } }, { code: 'no-test-run' }],
  commands: [{ ended: exited(2) }, { ended: { code: 'timed-out' } }],
}

test('the codes of a report are short, and a tool result has none', () => {
  const { codes, ...worded } = throughMail({ evidence })
  assert.equal(JSON.stringify(codes), '{"ended":[0,2,"timed-out"],"findings":[null,"no-test-run"]}')
  assert.deepEqual(dataForModel({ evidence }), worded)
  assert.deepEqual(restoreReasons({ ...worded, codes }), {
    evidence: { ...evidence, findings: ['Odd.', { code: 'no-test-run' }] },
  })
})

test('a sentence stays as it is where its code is missing, unknown or malformed', () => {
  const worded = dataForModel({ evidence })
  for (const codes of [undefined, 'none', { ended: 3 }, { ended: ['later-code', ['exited', {}], {}], findings: [] }])
    assert.deepEqual(restoreReasons({ ...worded, codes }), worded)
})

test('a phrase is worded anew only where it begins a line, and the words after it stay', () => {
  const phrases = [{ code: 'summary-state' }, { code: 'summary-next', params: {} }] as const
  assert.equal(
    reword('State, as the agent last put it: See "Next step: x".\nOpen: $&\nNext step: $& it', phrases, 'zh'),
    '现状（智能体最后的说法）：See "Next step: x".\nOpen: $&\n下一步：$& it',
  )
})

test("a successor's title has one number, in the person's language, and fits into 80 bytes", () => {
  assert.equal(successorTitle('Parser · part 2', 3, 'zh'), 'Parser · 第 3 部分')
  assert.equal(successorTitle('Parser · 第 3 部分', 4, 'en'), 'Parser · part 4')
  assert.equal(successorTitle(undefined, 2, 'zh'), '未命名会话 · 第 2 部分')
  assert.equal(successorTitle('解'.repeat(26), 100, 'zh'), `${'解'.repeat(19)}… · 第 100 部分`)
})

test("a discard's card says that a task which has not ended may change more files", () => {
  const none = { names: [], more: 0 }
  const files = { undone: { names: ['a.ts'], more: 0 }, doubtful: none, blocked: none }
  const card = (isAtWork: boolean) =>
    undoCard({ id: 'T-1', title: 'Work' }, files, { work: [], cancelled: [], keepDays: 14, isAtWork })
  assert.match(card(true).en, /a\.ts\.\n.*what it changes before you answer is undone too/)
  assert.match(card(true).zh, /一并撤销/)
  assert.doesNotMatch(card(false).en, /before you answer/)
})
