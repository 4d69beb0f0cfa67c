import assert from 'node:assert/strict'
import { queued, send } from '../rig/calls.ts'
import { API_KEY } from '../rig/dsh.ts'
import { ask, bash, call, say, subagent, write } from '../rig/model.ts'
import { otherPlugin, put, wholeHostTest } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { dispatch, needsApproval } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const view = (me: Session, peer: Session, more = {}) =>
  me.call('get_peer_context', { sessionId: peer.id, maxMessages: 8, ...more })
const texts = context => context.conversation.messages.map(message => message.text)
const markers = (value: unknown) => [...new Set(JSON.stringify(value).match(/HIDDEN_[A-Z]+/g))].sort()

// Adds what only a plugin can: context, a scheduled message, and a block that is not text.
const MEDDLER = otherPlugin(`ctx.on('agent/pre-step', async ({ messages }, next) => {
  const decision = await next()
  if (!JSON.stringify(messages).includes('Fix the parser.')) return decision
  const message = (id, source) => ({ id, role: 'user', content: [{ type: 'text', text: id }], source })
  return { ...decision, messages: [
    ...decision.messages,
    message('HIDDEN_PLUGIN', { kind: 'plugin:other' }),
    message('HIDDEN_SCHEDULED', { kind: 'schedule' }),
  ] }
})`)

wholeHostTest(
  "a peer sees the person's text, completed replies and tool names, and nothing else",
  async rig => {
    put(rig.path('project/AGENTS.md'), 'HIDDEN_INSTRUCTIONS')
    put(rig.path('project/data.txt'), 'HIDDEN_RESULT')
    const [me, peer] = [await rig.session(), await rig.session({ title: 'Parser' })]
    await queued(peer, (await send(me, peer, 'HIDDEN_RELAYED', 'inject')).messageId)
    rig.model.on('HIDDEN_SUBPROMPT', say('HIDDEN_SUBREPLY'))
    rig.model.on(
      'Fix the parser.',
      { reasoning: 'HIDDEN_REASONING', text: 'Looking.', ...bash('cat data.txt # HIDDEN_ARGUMENT') },
      call('todo_write', { todos: [{ content: 'HIDDEN_TODO', status: 'pending' }] }),
      call('read', { file_path: 'HIDDEN_MISSING' }),
      call('HIDDEN_NAME with spaces'),
      call('subagent', { description: 'Help', prompt: 'HIDDEN_SUBPROMPT', run_in_background: false }),
      ask('HIDDEN_QUESTION'),
      bash('true', { sandbox_permissions: 'danger-full-access', justification: 'HIDDEN_APPROVAL' }),
    )
    await peer.prompt('Fix the parser.')
    await (await peer.question()).answer('HIDDEN_ANSWER')
    await peer.card()
    await peer.prompt('HIDDEN_QUEUED')
    assert.equal(markers(await peer.events()).length, 16, 'Every marker was planted')

    const context = await view(me, peer)
    assert.deepEqual(markers(context), [])
    assert.deepEqual(texts(context), ['Fix the parser.', 'Looking.'])
    assert.deepEqual(Object.keys(context), [
      'schemaVersion',
      'sessionId',
      'title',
      'runtimeStatus',
      'trustWarning',
      'capturedThroughSeq',
      'capturedAt',
      'conversation',
      'activity',
    ])
    assert.deepEqual(Object.keys(context.conversation.messages[0]), ['seq', 'time', 'role', 'checkpoint', 'text'])
    const { turn, step, tools } = context.activity
    assert.deepEqual(
      [context.runtimeStatus, turn.state, step],
      ['waiting', 'running', { state: 'running', turn: 1, step: 7 }],
    )
    assert.deepEqual(
      tools.map(({ name, status }) => `${name} ${status}`),
      [
        'bash completed',
        'todo_write completed',
        'read error',
        'unknown error',
        'subagent completed',
        'ask_user_question completed',
        'bash running',
      ],
    )
    for (const tool of tools) {
      assert.deepEqual(Object.keys(tool), [
        'name',
        'status',
        'time',
        'callId',
        ...(tool.status === 'error' ? ['errorCode'] : []),
      ])
      assert.match(tool.callId, /^[\da-f]{12}$/)
    }
    assert.equal((await view(me, peer, { view: 'activity' })).conversation, undefined)
    assert.equal((await view(me, peer, { view: 'conversation' })).activity, undefined)

    const digest = await (await rig.leader()).call('read_session', { session_id: peer.id })
    assert.deepEqual(markers(digest), ['HIDDEN_TODO'])
    await rig.restart()
    assert.deepEqual(markers(await view(me, peer)), [])
    assert.deepEqual(markers([rig.ledger(), rig.problems, await me.mail('presence')]), [])
  },
  { files: MEDDLER },
)

wholeHostTest("a subagent's closing notice is not taken for the person's text", async rig => {
  const [me, peer] = [await rig.session(), await rig.session()]
  rig.model.on('HIDDEN_SUBPROMPT', say('HIDDEN_SUBREPLY'))
  await peer.turn('Delegate.', subagent('HIDDEN_SUBPROMPT'))
  await until('the notice', () => peer.requests.some(request => request.fresh.includes('HIDDEN_SUBREPLY')))
  assert.deepEqual(markers(await view(me, peer)), [])
})

wholeHostTest(
  'text that was cut off by a token limit or a stop, or is still streaming, is not shown',
  async rig => {
    const [me, peer] = [await rig.session(), await rig.session()]
    await peer.turn('First.', { text: 'HIDDEN_LIMIT', finish: 'max_tokens' })
    await peer.turn('Second.', { text: 'HIDDEN_LIMITCALL', ...bash('true'), finish: 'max_tokens' })
    rig.model.on('Third.', { text: 'HIDDEN_STREAMING', stall: true })
    await peer.prompt('Third.')
    await until('the text to stream', () => rig.dsh.output.includes('HIDDEN_STREAMING'))
    assert.deepEqual(texts(await view(me, peer)), ['First.', 'Second.', 'Third.'])
    await peer.rpc('cancel')
    await peer.idle()
    const context = await view(me, peer)
    assert.deepEqual(texts(context), ['First.', 'Second.', 'Third.'])
    assert.equal(context.activity.turn.lastEndReason, 'stopped')
  },
  // Text that is still streaming is in no log, so this plugin shows when it has reached the host.
  { files: otherPlugin(`ctx.on('agent/assistant-stream', ({ frame }) => console.log(JSON.stringify(frame)))`) },
)

wholeHostTest('after a compaction a peer sees the checkpoint and not what it replaced, in a fork too', async rig => {
  const [me, peer] = [await rig.session({ title: 'Me' }), await rig.session({ title: 'Long' })]
  await peer.turn(`HIDDEN_OLD ${'words '.repeat(3000)}`, say('HIDDEN_OLDREPLY'))
  await peer.turn('Recent.', say('Recent reply.'))
  assert.deepEqual(markers(await view(me, peer)), ['HIDDEN_OLD', 'HIDDEN_OLDREPLY'])
  rig.model.otherwise = say('The summary so far.')
  await peer.command('/compact')
  await until('the compaction', async () => (await peer.events('compaction/end')).length > 0)
  await peer.turn('Afterwards.', say('Fine.'))
  const fork = rig.attach((await peer.rpc('fork')).sessionId)

  for (const session of [peer, fork]) {
    const { conversation } = await view(me, session)
    assert.deepEqual(markers(conversation), [])
    assert.equal(conversation.messages[0].checkpoint, true)
    assert.match(conversation.messages[0].text, /The summary so far/)
    assert.equal(conversation.messages.at(-1).text, 'Fine.')
  }
  const digest = await (await rig.leader()).call('read_session', { session_id: peer.id })
  assert.match(digest.compacted_summary, /The summary so far/)
})

wholeHostTest("a fork shows none of its parent's mail, and later words of either stay apart", async rig => {
  const [me, parent] = [await rig.session(), await rig.session()]
  await send(me, parent, 'HIDDEN_RELAYED')
  await parent.received('peer')
  const fork = rig.attach((await parent.rpc('fork')).sessionId)
  await parent.turn('HIDDEN_PARENT')
  await fork.turn('In the fork.', say('Forked.'))
  assert.deepEqual(texts(await view(me, fork)), ['Noted.', 'In the fork.', 'Forked.'])
  assert.deepEqual((await me.call('check_delivery', { to: fork.id })).entries, [])
})

wholeHostTest('a view is bounded, keeps the newest, says what it left out, and escapes tags', async rig => {
  const [me, peer] = [await rig.session(), await rig.session()]
  for (const letter of 'abc') await peer.turn(`${letter}${'汉'.repeat(2000)}`, say(`<${letter}>&${'字'.repeat(2000)}`))
  const raw = await me.attempt('get_peer_context', { sessionId: peer.id, maxMessages: 8 })
  assert.doesNotMatch(raw, /</)
  const { messages, retention } = JSON.parse(raw).conversation
  assert.deepEqual(
    messages.map(({ text }) => text.slice(0, 2)),
    ['b汉', '<b', 'c汉', '<c'],
  )
  for (const { text } of messages) assert.ok(Buffer.byteLength(text) <= 4096 && text.endsWith('…'))
  assert.deepEqual([retention.eligibleMessages, retention.returnedMessages, retention.omittedMessages], [6, 4, 2])
  assert.equal(retention.returnedBytes + retention.omittedBytes, retention.eligibleBytes)
  assert.equal(texts(await view(me, peer, { maxMessages: 1 })).length, 1)
})

const STORED = 'plain-words-kept-by-the-host'
const SECRETS = [API_KEY, STORED, 'ghp_' + 'A1b2'.repeat(9), 'sk-' + '0a1b'.repeat(8), 'correcthorse']
const LEAKY = `Use ${SECRETS.slice(0, 4).join(' and ')} at postgres://app:${SECRETS[4]}@db/main`

function assertMasked(value: unknown) {
  const text = JSON.stringify(value)
  assert.deepEqual(
    SECRETS.filter(secret => text.includes(secret)),
    [],
  )
  assert.match(text, /\[masked\]/)
}

wholeHostTest("secrets and the host's credentials are masked in all that a peer reads", async rig => {
  const [me, peer] = [await rig.session(), await rig.session({ title: `Key ${API_KEY}` })]
  await peer.turn(LEAKY, say(LEAKY))
  assert.ok(JSON.stringify(await view(me, peer)).includes(STORED), 'It is no secret until the host holds it')
  await rig.dsh.rpc('credentials/set', { ref: 'ACME_LOGIN', value: STORED })

  const context = await view(me, peer)
  assertMasked(context)
  assert.equal(
    texts(context)[0],
    'Use [masked] and [masked] and [masked] and [masked] at postgres://app:[masked]@db/main',
  )
  assertMasked(await me.call('list_peer_agents'))
  assert.deepEqual((await me.call('list_peer_agents', { query: API_KEY.slice(0, 12) })).peers, [])
  assert.match((await send(peer, me, LEAKY)).note, /Secrets in it were replaced/)
  assertMasked(await me.received('peer'))

  await peer.turn(`${'x '.repeat(2040)}${API_KEY} and more`)
  assert.doesNotMatch(JSON.stringify(await view(me, peer)), /scripted-/, 'A cut leaves no half of a secret')
  await rig.restart()
  assertMasked(await view(me, peer))
})

wholeHostTest('secrets are masked in all that passes between a Leader and its worker', async rig => {
  await rig.dsh.rpc('credentials/set', { ref: 'ACME_LOGIN', value: STORED })
  const [leader, worker] = [await rig.leader(), await rig.session({ title: `Key ${API_KEY}` })]
  await worker.turn(LEAKY, say(LEAKY))
  const todos = [{ content: LEAKY, status: 'pending' }]
  const steps = [
    call('todo_write', { todos }),
    write(`${STORED}.txt`, 'x'),
    needsApproval(`false ${LEAKY}`),
    say(LEAKY),
  ]
  const task = await dispatch(leader, worker, steps, { title: `Rotate ${API_KEY}` })
  const card = await worker.card()
  assertMasked(await leader.unread())
  await card.allow()
  assertMasked((await task.report()).text)
  assertMasked(await task.details())
  assertMasked(await leader.call('list_sessions'))
  assertMasked(await leader.call('read_session', { session_id: worker.id }))
  assertMasked(await leader.call('read_session', { session_id: worker.id, recent_turns: 1 }))

  const failing = await dispatch(leader, worker, [{ status: 400, text: LEAKY }])
  assertMasked((await failing.report()).note)
  const { note } = await leader.call('dispatch_task', { title: 'x', brief: LEAKY, session_id: worker.id })
  assert.match(note, /Secrets in the brief/)
  assertMasked((await worker.received('brief', 3))[2].text)
  assertMasked(rig.ledger())
})
