// The parts of the adapter that need no host.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readSettings } from '../../src/config.ts'
import { isMail, messageOfOurs } from '../../src/host/messages.ts'
import { rowsOf } from '../../src/host/preset-rows.ts'
import { respond } from '../../src/host/route.ts'
import { Config, valuesOf } from '../../src/host/settings.ts'
import { headerOf } from '../../src/host/store.ts'
import { PERSONA } from '../../src/features/leader/persona.ts'
import { foldLog } from '../../src/sessions/log/fold.ts'

const header = { version: 4, id: 's', createdAt: 100, cwd: '/w', isSeeded: true }
const logged = (...events: [type: string, data: object][]) =>
  events.map(([type, data], seq) => ({ type, data, seq, time: seq, surfaceOp: 'append' }))

test('a message of ours has only the fields that DSH takes, and the reader knows it', () => {
  const english = { get: () => 'en' }
  const relay = messageOfOurs({ id: 'peer-1', text: 'Hi' }, english)
  const notice = messageOfOurs(
    { id: 'notice-1', text: 'Hi', summary: { code: 'verbatim', params: { text: 'A line' } } },
    english,
  )
  assert.deepEqual(relay.source, { kind: 'plugin:dsh-coordination-suite', form: 'relay' })
  assert.deepEqual(notice.source, { kind: 'plugin:dsh-coordination-suite', form: 'notice', summary: 'A line' })

  const other = { ...relay, id: 'peer-2', source: { kind: 'plugin:other', form: 'relay' } }
  const log = logged(['turn/start', { turn: 1 }], ['user/message', relay], ['user/message', other])
  assert.deepEqual([relay, other].map(isMail), [true, false])
  assert.deepEqual([...foldLog(header, log).mail.keys()], ['peer-1'])
})

test("a fork's inherited count marks the turns that it copied", () => {
  const log = logged(
    ['turn/start', { turn: 1 }],
    ['turn/end', { turn: 1, reason: { kind: 'completed' } }],
    ['turn/start', { turn: 2 }],
  )
  const { turns } = foldLog(headerOf({ header, inheritedEventCount: 2 }), log)
  assert.deepEqual(
    turns.map(turn => turn.inherited),
    [true, false],
  )
})

const parse = (config: unknown) => (Config as any)['~standard'].validate(config)

test('every setting is volatile, and a changed reference gives the new value', () => {
  const fields = Object.entries<any>((Config as any).dict)
  const defaults = readSettings({})
  assert.deepEqual(
    fields.filter(([, field]) => field.meta.volatile).map(([key]) => key),
    Object.keys(defaults.settings),
  )
  const { value: config } = parse(undefined)
  assert.deepEqual(readSettings(valuesOf(config)), defaults)
  const [write] = Object.getOwnPropertySymbols(config.maxWorkers)
  config.maxWorkers[write](2)
  assert.equal(readSettings(valuesOf(config)).settings.maxWorkers, 2)
})

for (const [config, wrong] of [
  [{ maxWorkers: 'many', leeder: false }, ['leeder', 'maxWorkers']],
  [{ cooldownMs: new Date(0) }, ['cooldownMs']],
  ['nonsense', ['']],
  [['peers'], ['']],
]) {
  test(`the row's config ${JSON.stringify(config)} passes the host's check, and fails ours`, () => {
    const { value, issues } = parse(config)
    assert.equal(issues, undefined)
    assert.deepEqual(readSettings(valuesOf(value)).wrong, wrong)
  })
}

test("the preset has a persona with no template in it, only allowed tools, and the platform's one shell", () => {
  const preset = { id: 'boss', name: 'Leader', description: 'Leads.', persona: PERSONA }
  const toolRows = (tools: string[], platform = 'linux') =>
    rowsOf({ ...preset, tools }, platform).flatMap(({ id }) => (id.startsWith('tool-') ? id : []))
  assert.deepEqual(rowsOf({ ...preset, tools: [] }, 'linux')[0].config, { prefix: PERSONA })
  assert.doesNotMatch(PERSONA, /\{\{/)
  assert.deepEqual(toolRows([]), ['tool-ask-user'])
  assert.deepEqual(toolRows(['bash', 'pwsh']), ['tool-ask-user', 'tool-bash'])
  assert.deepEqual(toolRows(['bash', 'pwsh'], 'win32'), ['tool-ask-user', 'tool-pwsh'])
})

const post = (body: string, type = 'application/json; charset=utf-8', signal?: AbortSignal) =>
  new Request('http://127.0.0.1/api/coordination-suite/call', {
    method: 'POST',
    headers: { 'content-type': type },
    body,
    signal,
  })

test("the page's route hands on the action, the payload and the page's going away", async () => {
  const leaving = new AbortController()
  const request = post('{"action":"watch","payload":{"known":{}}}', undefined, leaving.signal)
  const response = await respond(request, async (action, payload, signal) => {
    leaving.abort()
    return { action, payload, aborted: signal.aborted }
  })
  assert.deepEqual(await response.json(), { action: 'watch', payload: { known: {} }, aborted: true })
})

for (const [body, type, status] of [
  ['{"action":"continue","payload":{}}', 'text/plain', 415],
  ['{"action":"continue","payload":{}}', 'text/plain; application/json', 415],
  ['{"action":', undefined, 400],
  ['{"action":7,"payload":{}}', undefined, 400],
] as const) {
  test(`the page's route refuses ${body} as ${type ?? 'JSON'}`, async () => {
    const response = await respond(post(body, type), () => assert.fail('It reached the board'))
    assert.equal(response.status, status)
  })
}
