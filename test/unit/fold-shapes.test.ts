// Events that a host test cannot bring about at will, among them those that only later releases of DSH log.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { evidenceOf } from '../../src/work/reports/evidence.ts'
import { waitOf } from '../../src/sessions/log/facts.ts'
import { foldLog } from '../../src/sessions/log/fold.ts'
import { intentOf } from '../../src/changes/intent.ts'
import { toModel } from '../../src/wording/say.ts'

const blocks = (text: string) => [{ type: 'text', text }]
const start = ['turn/start', { turn: 1 }]
const end = (reason: object) => ['turn/end', { turn: 1, reason }]
const from = (source: object, text = '', id = 'm') => [
  'user/message',
  { id, role: 'user', content: blocks(text), source },
]
const calls = (name: string, args: object, callId = 'c') => [
  'tool/call',
  { callId, name, arguments: JSON.stringify(args) },
]
const answer = (text: string, code?: string, callId = 'c') => [
  'tool/result',
  {
    message: {
      role: 'tool',
      toolCallId: callId,
      source: { kind: 'tool', callId },
      content: blocks(text),
      isError: !!code,
    },
    error: code && { name: 'Error', code },
  },
]
const patch = (...lines: string[]) => ({ input: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') })

function read(events: unknown[][], seedLength = 0) {
  const log = events.map(([type, data, more], seq) => ({ type, data, seq, time: seq + 1, ...(more as object) }))
  return foldLog({ id: 's', createdAt: 0, cwd: '/w', seedLength }, log)
}
const firstCall = (...events: unknown[][]) => read([start, ...events]).turns[0].calls[0]

test('a tool result is read from the message itself', () => {
  const npmTest = calls('bash', { command: 'npm test' })
  assert.equal(toModel(firstCall(npmTest, answer('1 failed\n[exit code: 1]')).command.ended), 'exit 1')
  assert.equal(toModel(firstCall(npmTest, answer('(no output)')).command.ended), 'unknown')
  const [type, data] = answer('(no output)')
  assert.equal(
    toModel(firstCall(npmTest, [type, { ...(data as object), meta: { cwd: '/w' } }]).command.ended),
    'exit 0',
  )
  const denied = firstCall(calls('write', { file_path: 'a' }), answer('Error: no', 'FS_DENIED'))
  assert.deepEqual([denied.status, denied.errorCode, denied.changed], ['error', 'FS_DENIED', []])
})

test('a call from inside run_code counts, with its error code', () => {
  const nested = {
    rootCallId: 'c',
    parentCallId: 'c',
    subCallId: 'c:ptc:1',
    name: 'bash',
    arguments: { command: 'rm a' },
  }
  const settled = (more: object) =>
    firstCall(['tool/ptc-dispatch-start', nested], ['tool/ptc-dispatch', { ...nested, content: [], ...more }])
  assert.deepEqual(settled({ isError: false }).changed, ['/w/a'])
  assert.equal(
    toModel(settled({ isError: true, error: { name: 'Error', code: 'TOOL_TIMEOUT' } }).command.ended),
    'timed out',
  )
})

test("our mail is known by its kind, and another plugin's is not", () => {
  const ours = from({ kind: 'plugin:dsh-coordination-suite', form: 'relay' }, 'Hi', 'peer-1')
  const facts = read([start, ours, from({ kind: 'plugin:other' }, 'Hi', 'peer-2')])
  assert.deepEqual([[...facts.mail.keys()], facts.context], [['peer-1'], []])
})

test('a checkpoint replaces what it summarises', () => {
  const replace = { surfaceOp: { op: 'replace', startSeq: 1, endSeq: 1 }, sourceEventSeqs: [1] }
  const facts = read([
    start,
    from({ kind: 'user' }, 'Long'),
    [...from({ kind: 'compact-checkpoint' }, 'Short'), replace],
  ])
  assert.deepEqual([facts.checkpoint, facts.context.map(said => said.text)], ['Short', ['Short']])
})

test("system and developer messages, attempts and a reply's stream leave no text", () => {
  const message = { content: blocks('HIDDEN') }
  const stream = [{ text: 'HIDDEN' }]
  const facts = read([
    start,
    ['system/message', { message }],
    ['developer/message', { message }],
    ['assistant/attempt', { stream }],
    ['assistant/message', { message: { content: blocks('Shown') }, stream }],
  ])
  assert.equal(facts.turns[0].replies[0].text, 'Shown')
  assert.doesNotMatch(JSON.stringify(facts), /HIDDEN/)
})

test("a fork's copied turn, closed after the cut, brings no mail and no halt", () => {
  const mail = from({ kind: 'plugin:dsh-coordination-suite' }, 'Do it', 'brief-1')
  const facts = read([start, mail, ['session/end-seed', { inherited: true }], end({ kind: 'forked' })], 2)
  assert.deepEqual([facts.turns[0].inherited, facts.mail.size, facts.halt], [true, 0, undefined])
})

test('a shutdown is an interruption, and the call that it aborted has an unknown outcome', () => {
  const aborted = [start, calls('bash', { command: 'git push' }), answer('Error: aborted', 'ABORTED')]
  const shutDown = read([...aborted, end({ kind: 'aborted', reason: { kind: 'disposed' } })])
  assert.deepEqual([shutDown.halt.kind, shutDown.unknownCalls.size], ['interrupted', 1])
  assert.deepEqual(shutDown.turns[0].calls[0].args, { command: 'git push' })
  const stopped = read([...aborted, end({ kind: 'aborted', reason: { kind: 'user' } })])
  assert.deepEqual([stopped.halt.kind, stopped.unknownCalls.size], ['stopped', 0])
})

test('a retry is the person acting, but no request', () => {
  const retry = ['user/message', { id: 'r', content: [], source: { kind: 'retry', rpcId: '1' } }]
  const facts = read([start, end({ kind: 'interrupted' }), start, retry])
  assert.deepEqual([facts.halt, facts.requests, facts.turns[1].inputs[0].author], [undefined, [], 'person'])
})

test('a timed question stops waiting when it returns as pending, and its late answer is kept', () => {
  const questions = [{ id: 'db', question: 'Which database?' }]
  const asked = [start, calls('ask_user_question', { questions })]
  assert.equal(waitOf(read(asked).turns[0]).on, 'question')
  const pending = [...asked, answer(JSON.stringify({ pending: true, callId: 'c', message: 'Later' }))]
  assert.deepEqual([waitOf(read(pending).turns[0]), read(pending).answers], [undefined, []])

  const reply = JSON.stringify({ questions, answers: [{ id: 'db', selected: ['SQLite'] }] })
  const facts = read([...pending, from({ kind: 'user-question-reply', callId: 'c', outcome: 'answered' }, reply)])
  assert.deepEqual(
    facts.answers.map(({ question, text }) => [question, text]),
    [['Which database?', 'SQLite']],
  )
  assert.deepEqual([facts.turns[0].inputs[0].text, facts.requests, facts.context], ['SQLite', [], []])
})

test('a command that moved to a job has not passed until the job says so', () => {
  const moved = [
    calls('bash', { command: 'npm test' }),
    ['job/registered', { jobId: 'bash-a1', label: 'npm test', toolCall: { callId: 'c' } }],
    answer('ok\n[still running after 9ms; moved to background job bash-a1]'),
  ]
  assert.match(
    evidenceOf([firstCall(...moved)], '/w', text => text)
      .findings.map(toModel)
      .join(),
    /still running/,
  )
  const settled = ['job/settled', { jobId: 'bash-a1', status: 'completed', detail: 'exit code: 2' }]
  assert.equal(toModel(firstCall(...moved, settled).command.ended), 'exit 2')
  const resumed = ['request/header', { header: { config: { provider: 'p', model: 'm' } }, reason: 'resume' }]
  assert.equal(toModel(firstCall(...moved, resumed).command.ended), 'interrupted')
})

for (const type of ['working-directory/change', 'workspace-root/change'])
  test(`after ${type}, relative paths lead from where each call began`, () => {
    const write = (id: string) => calls('write', { file_path: id }, id)
    const done = (id: string) => answer('Done', undefined, id)
    const move = [type, { cwd: '/w/sub' }]
    const facts = read([
      start,
      write('a'),
      move,
      done('a'),
      write('b'),
      done('b'),
      calls('bash', { command: 'rm c' }),
      answer(''),
    ])
    assert.deepEqual([...facts.changedFiles], ['/w/a', '/w/sub/b', '/w/sub/c'])
    assert.deepEqual([facts.cwd, facts.header.cwd], ['/w/sub', '/w'])
  })

test('a chosen model shows before any request has used it', () => {
  assert.deepEqual(read([['model/selection', { provider: 'p', model: 'm' }]]).model, { provider: 'p', model: 'm' })
})

const threeOperations = patch(
  '*** Add File: a',
  '+*** Delete File: only text',
  '*** Update File: b c\r',
  '*** Move to: /elsewhere/d',
  '@@',
  '*** Delete File: e',
)

test('a patch claims every file that it names, both ends of a move included', async () => {
  const patching = (args: object) => intentOf({ tool: 'apply_patch', args, caller: { cwd: '/w', facts: {} } as any })
  const { writes } = await patching(threeOperations)
  assert.deepEqual(
    writes.map(area => area.path),
    ['/w/a', '/w/b c', '/elsewhere/d', '/w/e'],
  )
  assert.deepEqual((await patching({ input: 7 })).writes, [])
})

for (const [what, result, count] of [
  ['that succeeds changed all its files', answer('Success. Updated the following files:\nA a'), 4],
  ['that is rejected changed none', answer('Error: rejected', 'PATCH_SYNTAX'), 0],
  [
    'that stops changed those before',
    answer('Patch stopped after 1 of 3 operations.\nCompleted:\nA a\nFailed:\n- b'),
    1,
  ],
  [
    'that stops in doubt may have changed the next',
    answer('Patch stopped after 1 of 3 operations.\nOutcome unknown:\n- b'),
    3,
  ],
] as const) {
  test(`a patch ${what}`, () => {
    const { changed } = firstCall(calls('apply_patch', threeOperations), result)
    assert.deepEqual(changed, ['/w/a', '/w/b c', '/elsewhere/d', '/w/e'].slice(0, count))
  })
}
