// The translations for DSH 0.2, on shapes that its source declares. No 0.2 host produced these.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readSettings } from '../../src/config.ts'
import { isOurs, messageOfOurs } from '../../src/host/common/messages.ts'
import { Config, valuesOf } from '../../src/host/common/row-config.ts'
import { OUR_KIND } from '../../src/host/names.ts'
import { declarationOf } from '../../src/host/v02/preset.ts'
import { respond } from '../../src/host/v02/route.ts'
import { headerOf, selectionOf, storedSessionOf } from '../../src/host/v02/translate.ts'
import { PERSONA } from '../../src/leader/persona.ts'
import { foldLog } from '../../src/log/fold.ts'
import { mailTextOf, toolCallOf } from '../../ui/host/events.ts'
import { findApproval, shownIn } from '../../ui/host/v02-state.ts'

const header = { version: 4, id: 's', createdAt: 100, cwd: '/w', isSeeded: true }
const logged = (...events: [type: string, data: object][]) =>
  events.map(([type, data], seq) => ({ type, data, seq, time: seq, surfaceOp: 'append' }))

test('a message of ours has only the fields that 0.2 takes, and the reader and the page know it', () => {
  const relay = messageOfOurs({ id: 'peer-1', text: 'Hi' }, { kind: OUR_KIND })
  const notice = messageOfOurs({ id: 'notice-1', text: 'Hi', summary: 'A line' }, { kind: OUR_KIND })
  assert.deepEqual(relay.source, { kind: 'plugin:dsh-coordination-suite', form: 'relay' })
  assert.deepEqual(notice.source, { kind: 'plugin:dsh-coordination-suite', form: 'notice', summary: 'A line' })

  const other = { ...relay, id: 'peer-2', source: { kind: 'plugin:other', form: 'relay' } }
  const log = logged(['turn/start', { turn: 1 }], ['user/message', relay], ['user/message', other])
  assert.deepEqual([relay, other].map(isOurs), [true, false])
  assert.deepEqual([...foldLog(header, log).mail.keys()], ['peer-1'])
  assert.deepEqual(log.map(mailTextOf), [undefined, 'Hi', undefined])
  assert.equal(mailTextOf({ ...log[1], surfaceOp: { op: 'replace' } }), undefined)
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

for (const [what, values, title, updatedAt] of [
  ['no cache', undefined, undefined, 100],
  ['a blank session', { title: null, sessionListMetadata: { blank: true, lastPromptAt: null } }, undefined, 100],
  ['a title from an older format', { title: 'Old' }, 'Old', 100],
  ['a prompt', { title: 'T', sessionListMetadata: { blank: false, lastPromptAt: 250 } }, 'T', 250],
  ["a fork's inherited prompt", { title: 'T', sessionListMetadata: { blank: false, lastPromptAt: 50 } }, 'T', 100],
] as const) {
  test(`a stored session with ${what}`, () => {
    assert.deepEqual(storedSessionOf(header, values && { values }), { header, title, updatedAt })
  })
}

test('a model selection has no undefined in it', () => {
  const choice = { provider: 'p', model: 'm' }
  assert.deepEqual(selectionOf({ ...choice, reasoningEffort: undefined }), choice)
  assert.deepEqual(selectionOf({ ...choice, reasoningEffort: 'max' }), { ...choice, reasoningEffort: 'max' })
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

test("the preset has the persona as a prefix with no template in it, and the platform's one shell", () => {
  const preset = { id: 'boss', name: 'Leader', description: 'Leads.', persona: PERSONA }
  const { plugins } = declarationOf(preset, 'linux')
  assert.deepEqual(plugins[0], { id: 'persona', name: '@deepseek-ai/dsh-persona', config: { prefix: PERSONA } })
  assert.doesNotMatch(PERSONA, /\{\{/)
  const shells = (platform: string) =>
    declarationOf(preset, platform).plugins.flatMap(({ id }) => id.match(/bash|pwsh/) ?? [])
  assert.deepEqual([shells('linux'), shells('win32')], [['bash'], ['pwsh']])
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

test('a tool card gets the arguments and the result of each phase', () => {
  const content = [{ type: 'text', text: 'No.' }]
  const blocks = [
    { phase: 'preparing', callId: 'c' },
    { phase: 'start', callId: 'c', argsRaw: '{}' },
    { kind: 'tool-result', call: { argsRaw: '{}' }, content, isError: true },
  ] as const
  assert.deepEqual(blocks.map(toolCallOf), [
    { args: '', result: undefined },
    { args: '{}', result: undefined },
    { args: '{}', result: { text: 'No.', isError: true } },
  ])
})

test('the session that shows is the one that the main view holds', () => {
  const byId = { a: { retainedBy: {} }, b: { retainedBy: { sidebar: 1 } } }
  assert.equal(shownIn({ byId }), undefined)
  assert.equal(shownIn({ byId: { ...byId, c: { retainedBy: { mainView: 1 } } } }), 'c')
})

test('an approval is found only by its own call', () => {
  const approval = { kind: 'approval', callId: 'c' }
  const pending = new Map<string, any>([
    ['s', approval],
    ['asking', { kind: 'question', callId: 'c' }],
    ['no-call', { kind: 'approval' }],
  ])
  const find = (sessionId: string, callId?: string) => findApproval(pending, { sessionId, id: 'a', callId })
  assert.equal(find('s', 'c'), approval)
  for (const found of [find('s', 'later'), find('asking', 'c'), find('no-call'), find('other', 'c')]) {
    assert.equal(found, undefined)
  }
})
