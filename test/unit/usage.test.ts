import assert from 'node:assert/strict'
import { test } from 'node:test'
import { requestIn } from '../../src/host/usage.ts'
import { dollars } from '../../src/util/text.ts'
import { costOf, shownUsage, sumOf, usageOfRequests } from '../../src/work/logs/usage.ts'
import { requestsByWork } from '../../src/work/workers/leader-usage.ts'
import { parseDollars } from '../../ui/settings/numbers.ts'

const NONE = { input: 0, cached: 0, written: 0, output: 0 }

const request = (tokens: object, hour = 12, provider = 'deepseek-official', model = 'deepseek-flash') => ({
  seq: 0,
  time: Date.UTC(2027, 0, 4, hour),
  model: { provider, model },
  tokens: { ...NONE, ...tokens },
})
const cost = async (...requests) => costOf(await usageOfRequests(requests))

test('a request costs by its model, its cache and its hour', async () => {
  const [fresh, cached] = [await cost(request({ input: 1e6 })), await cost(request({ cached: 1e6 }))]
  assert.ok(cached > 0 && cached < fresh / 10)
  assert.ok((await cost(request({ input: 1e6 }, 2))) > fresh)
  assert.equal(await cost(request({ input: 1e6 }, 12, 'deepseek-account')), fresh)
  const claude = (tokens: object) => cost(request(tokens, 12, 'anthropic', 'claude-sonnet-4-5'))
  assert.ok((await claude({ input: 1000, written: 1000 })) > (await claude({ input: 1000 })))
})

test('there is no total with a local model, an unknown one, or tokens from before models were recorded', async () => {
  const priced = request({ input: 1000 })
  assert.equal(await cost(priced, request({ input: 1 }, 12, 'ollama')), undefined)
  assert.equal(await cost(priced, { ...priced, model: undefined }), undefined)
  const old = { requests: 1, input: 5, cached: 0, output: 1 }
  assert.equal(shownUsage(sumOf([old, await usageOfRequests([priced])])).cost, undefined)
})

test('a request that gave no reply counts only where the provider has said what it used', () => {
  const chunk = (inputTokens: number) => ({
    type: 'chunk',
    chunk: { type: 'usage', usage: { inputTokens, outputTokens: 1 } },
  })
  const attempt = (...stream: object[]) => requestIn({ type: 'assistant/attempt', data: { stream } })
  assert.equal(attempt({ type: 'text' }), undefined)
  assert.equal(attempt(chunk(1), chunk(7), { type: 'text' }).tokens.input, 7)
})

test("a Leader's request is about the work that its turn names, or that it reads a workspace for", () => {
  const turn = (seqs: number[], name = '', ...mentions: [number, string][]): any => ({
    inputs: [],
    calls: [{ name, seq: mentions[0]?.[0] }],
    answered: seqs.map(seq => ({ seq })),
    mentions: mentions.map(([seq, id]) => ({ seq, id })),
  })
  const beside = [{ seq: 19, opens: true, author: 'person' }, { seq: 20 }]
  const turns = [
    turn([0]),
    turn([1], 'read_workspace'),
    turn([2, 4, 6], 'dispatch_plan', [3, 'a'], [5, 'b']),
    turn([7], 'read_workspace'),
    turn([9], 'task_status', [8, 'a']),
    { ...turn([21], '', [20, 'a']), inputs: beside },
  ]
  const found = Array.from(requestsByWork(turns), ([id, own]) => `${id}:${own.map(({ seq }) => seq).sort()}`)
  assert.deepEqual(found.sort(), [':0,21,7', 'a:1,2,9', 'b:4,6'])
})

test('dollars are read as people type them, and a small amount is not shown as nothing', () => {
  for (const text of ['2.5', '$2.50', '2,50', ' ＄２．５ ', '2.5 美元', '2.5 usd'])
    assert.equal(parseDollars(text), 2.5, text)
  assert.deepEqual(['1,200', '0,500', '0', '', '-1', '2 euros', '¥5'].map(parseDollars), [
    1200,
    0.5,
    0,
    ...Array(4).fill(undefined),
  ])
  assert.deepEqual([0, 0.00123, 0.5, 1234.567].map(dollars), ['$0.00', '$0.0012', '$0.50', '$1,234.57'])
})
