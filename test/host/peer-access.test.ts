import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { asking, attemptAll, PEER_TOOLS, send } from '../rig/calls.ts'
import { ask, call, hold, say, subagent } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { quiet } from '../rig/until.ts'

const peersOf = async (session: Session, args = {}) => (await session.call('list_peer_agents', args)).peers

hostTest('sessions in one folder are peers, listed with their status, active ones first', async rig => {
  const offline = await rig.session({ title: 'Stored' })
  await offline.turn('Hello.')
  await rig.restart()
  const [me, running, waiting, idle] = [
    await rig.session(),
    await rig.session({ title: 'Running' }),
    await rig.session({ title: 'Waiting' }),
    await rig.session({ title: 'Idle' }),
  ]
  await running.busy()
  await waiting.begin(ask('Which one?'))
  await waiting.question()
  await idle.turn('Hello.')

  assert.deepEqual(await peersOf(me), [
    { id: waiting.id, title: 'Waiting', status: 'waiting', claims: [] },
    { id: running.id, title: 'Running', status: 'running', claims: [] },
    { id: idle.id, title: 'Idle', status: 'idle', claims: [] },
    { id: offline.id, title: 'Stored', status: 'offline', claims: [] },
  ])
  const { peers, omitted } = await me.call('list_peer_agents', { limit: 1 })
  assert.deepEqual([peers.length, omitted], [1, 3])
  assert.deepEqual(
    (await peersOf(me, { query: 'sTORed' })).map(peer => peer.id),
    [offline.id],
  )

  assert.match(await me.attempt('get_peer_context', { sessionId: offline.id }), /Hello/)
  assert.equal((await peersOf(me)).at(-1).status, 'offline', 'Reading a session does not load it')
})

hostTest('a fork and a session opened through a link to the folder are peers', async rig => {
  const me = await rig.session()
  await me.turn('Hello.')
  const fork = await me.rpc('fork')
  symlinkSync(rig.path('project'), rig.path('link'))
  const linked = await rig.dsh.rpc('session/create', { request: { cwd: rig.path('link') } })
  assert.deepEqual((await peersOf(me)).map(peer => peer.id).sort(), [fork.sessionId, linked.sessionId].sort())
})

hostTest(
  'self, subagents, Leaders, archived, missing and other-workspace targets get one identical refusal',
  async rig => {
    const [me, parent, archived, leader] = [
      await rig.session(),
      await rig.session(),
      await rig.session(),
      await rig.leader(),
    ]
    const strangers = [await rig.session({ workspace: 'project-2' }), await rig.session({ workspace: 'project/inner' })]
    const child = hold()
    rig.model.on('Look around.', child)
    await parent.turn('Delegate.', subagent('Look around.'))
    const { sessionId: childId } = await child.reached
    await leader.tools()
    await archived.archive()

    const targets = [me.id, childId, archived.id, leader.id, 'session-none', ...strangers.map(each => each.id)]
    const refusals = async () =>
      attemptAll(
        me,
        targets.flatMap((to): [string, unknown][] => [
          ['send_agent_message', { to, content: 'Hello.' }],
          ['check_delivery', { to }],
          ['get_peer_context', { sessionId: to }],
        ]),
      )
    const live = await refusals()
    assert.match(live[0], /^Error: That session is not one of your peers/)
    assert.deepEqual(
      (await peersOf(me)).map(peer => peer.id),
      [parent.id],
    )

    await rig.restart()
    assert.deepEqual([...new Set([...live, ...(await refusals())])], [live[0]])
    assert.deepEqual(
      (await peersOf(me)).map(peer => peer.id),
      [parent.id],
    )
    assert.deepEqual([rig.ledger().mail, rig.ledger().receipts], [[], []])
  },
)

hostTest("a subagent is shown its parent's peer tools, and cannot call them", async rig => {
  const [parent, peer] = [await rig.session(), await rig.session()]
  const after = hold()
  rig.model.on('Tell the peer.', call('send_agent_message', { to: peer.id, content: 'Hello.' }), after)
  await parent.turn('Delegate.', subagent('Tell the peer.'))
  const { tools, results } = await after.reached
  assert.deepEqual(
    PEER_TOOLS.filter(name => tools.includes(name)),
    PEER_TOOLS,
  )
  assert.match(results[0], /^Error: /)
  assert.deepEqual(rig.ledger().mail, [])
  assert.deepEqual(await peer.mail(), [])
})

hostTest('a message to a session with wider permissions asks the person first', async rig => {
  const narrow = await rig.session({ permission: 'read-only' })
  const wide = await rig.session({ title: 'Builder' })
  const message = { to: wide.id, content: 'Delete the build folder.' }

  const refused = await asking(narrow, 'send_agent_message', message)
  assert.match(refused.text, /"Builder".*\(workspace-write\) are wider.*\(read-only\).*Delete the build folder\./)
  assert.match(await refused.reject(), /^Error: /)
  await quiet()
  assert.deepEqual([wide.requests, rig.ledger().mail, rig.ledger().pairs], [[], [], []])

  await rig.settings({ preference: 'zh' }, 'locale')
  const allowed = await asking(narrow, 'send_agent_message', message)
  assert.match(allowed.text, /更宽.*Delete the build folder\./)
  assert.equal(JSON.parse(await allowed.allow()).state, 'accepted')
  assert.equal((await wide.received('peer')).length, 1)

  await send(wide, narrow, 'Towards narrower permissions nobody is asked.')
  assert.deepEqual(await wide.events('approval/asked'), [])
})

hostTest('access is checked again after the person has approved', async rig => {
  const [me, target] = [await rig.session(), await rig.session({ permission: 'danger-full-access' })]
  const card = await asking(me, 'send_agent_message', { to: target.id, content: 'Hello.' })
  await target.archive()
  await quiet()
  assert.match(await card.allow(), /not one of your peers/)
})

hostTest('with allowedPairs only the listed pairs are peers, on a budget that outlives a restart', async rig => {
  const [a, b, c] = [await rig.session(), await rig.session(), await rig.session()]
  await c.turn('Hello.', say('Hello.'))
  await rig.settings({ allowedPairs: [{ id: 'review', sessions: [a.id, b.id], maxMessages: 2 }] })
  assert.deepEqual(
    (await peersOf(a)).map(peer => peer.id),
    [b.id],
  )
  assert.deepEqual(await peersOf(c), [])
  assert.match(await a.refused('get_peer_context', { sessionId: c.id }), /not one of your peers/)

  await send(a, b, 'One.')
  await b.received('peer')
  await send(b, a, 'Two.')
  await a.received('peer')
  await rig.restart()
  assert.match(await a.refused('send_agent_message', { to: b.id, content: 'Three.' }), /used all 2 messages/)
  await rig.settings({ allowedPairs: { sessions: `${a.id}, ${b.id}`, maxMessages: 3 } })
  assert.equal((await send(a, b, 'Three.')).state, 'accepted')
})

hostTest(
  'the peer tools work from inside run_code',
  async rig => {
    const [me, peer] = [await rig.session({ preset: 'ptc' }), await rig.session()]
    const code = `const { peers } = await tools.list_peer_agents({})
    return (await tools.send_agent_message({ to: peers[0].id, content: 'From code.' })).state`
    assert.match(await me.attempt('run_code', { code, description: 'Greet a peer' }), /accepted/)
    assert.match((await peer.received('peer'))[0].text, /From code/)
  },
  { lean: 'presets' },
)
