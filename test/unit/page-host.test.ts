// How the browser half reads DSH's events and page state. The browser tests cover the usual shapes on a real page.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { OUR_KIND } from '../../src/protocol/names.ts'
import { approvalOf } from '../../ui/host/approvals.ts'
import { callRows, messageRows } from '../../ui/host/rows.ts'
import { shownIn } from '../../ui/host/sessions.ts'

const content = [{ type: 'text', text: 'Hi' }]
const message = (kind: string, surfaceOp: unknown = 'append') => ({
  type: 'user/message',
  seq: 4,
  surfaceOp,
  data: { id: 'peer-1', source: { kind }, content },
})
const called = (name: string, step: number) => ({
  type: 'tool/call',
  seq: 5,
  data: { turn: 1, step, callId: 'c', name, arguments: '{}' },
})
const answered = (step: number) => ({
  type: 'tool/result',
  seq: 6,
  surfaceOp: 'append',
  data: { turn: 1, step, message: { source: { callId: 'c' }, content, isError: true } },
})
const at = event => ({ event, location: undefined })

test("only a message that this plugin added to the conversation takes the place of DSH's row", () => {
  const rows = messageRows('row', () => true)
  assert.deepEqual(rows.match(message(OUR_KIND)), { id: '4', role: 'start', exclusive: true })
  assert.equal(rows.match(message('plugin:other')), null)
  assert.equal(rows.match(message(OUR_KIND, { op: 'replace' })), null)
  assert.equal(messageRows('row', () => false).match(message(OUR_KIND)), null)
})

test('a result goes to the call of its own step, though a provider uses the id again', () => {
  const rows = callRows('row', 'dispatch_task')
  assert.equal(rows.match(called('bash', 1)), null)
  const { id } = rows.match(called('dispatch_task', 2))
  assert.notEqual(rows.match(answered(1)).id, id)
  assert.deepEqual(rows.match(answered(2)), { id, role: 'update' })
  const state = rows.start(undefined, at(called('dispatch_task', 2)))
  assert.deepEqual(rows.update({ state }, at(answered(2))), {
    ...state,
    args: '{}',
    result: { text: 'Hi', isError: true, wasCutOff: false },
  })
  const cutOff = { ...answered(2), data: { ...answered(2).data, error: { code: 'TOOL_OUTCOME_UNKNOWN' } } }
  assert.equal(rows.update({ state }, at(cutOff)).result.wasCutOff, true)
})

test('an event of an unknown shape is left to DSH', () => {
  const odd = [message(OUR_KIND), called('dispatch_task', 1), answered(1)].flatMap(event => [
    { ...event, data: null },
    { ...event, data: { ...event.data, content: 'Hi', arguments: {}, message: 'Hi' } },
  ])
  for (const rows of [messageRows('row', () => true), callRows('row', 'dispatch_task')]) {
    for (const event of [undefined, ...odd]) assert.equal(rows.match(event), null)
  }
})

test('the session that shows is the one that the main view holds', () => {
  const rows = { a: { retainedBy: { mainView: 0 } }, b: { retainedBy: { sidebar: 1 } }, c: null }
  assert.equal(shownIn(rows), undefined)
  assert.equal(shownIn({ ...rows, d: { retainedBy: { mainView: 1 } } }), 'd')
})

test('only an approval can be answered, and an answer that DSH refuses does not count', async () => {
  const pending = { kind: 'approval', toolName: 'bash', reason: 'Why', answer: () => Promise.reject(new Error('Late')) }
  assert.equal(approvalOf({ ...pending, kind: 'question' }), undefined)
  assert.equal(approvalOf({ ...pending, answer: undefined }), undefined)
  assert.deepEqual(approvalOf(pending).reason, { en: 'Why', zh: 'Why' })
  assert.equal(await approvalOf(pending).answer(true), false)
})
