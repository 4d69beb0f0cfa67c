import assert from 'node:assert/strict'
import { LEADER_TOOLS, PEER_TOOLS, queued, send, shown } from '../rig/calls.ts'
import { hold, say } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'

hostTest(
  'the peers toggle takes the tools from open sessions and gives them back; accepted mail goes on',
  async rig => {
    const [a, b] = [await rig.session(), await rig.session()]
    assert.deepEqual(await shown(a, PEER_TOOLS), PEER_TOOLS)
    const busy = await b.busy()
    await queued(b, (await send(a, b, 'Sent while it was on.', 'followup')).messageId)

    await rig.settings({ peers: false })
    assert.deepEqual(await shown(a, PEER_TOOLS), [])
    assert.match(await a.refused('list_peer_agents'), /unknown tool/i)
    assert.deepEqual(await shown(await rig.leader(), LEADER_TOOLS), LEADER_TOOLS)
    busy.release()
    assert.equal((await b.received('peer')).length, 1)

    await rig.settings({ peers: true })
    assert.deepEqual(await shown(a, PEER_TOOLS), PEER_TOOLS)
    assert.equal((await a.call('check_delivery', { to: b.id })).entries[0].state, 'claimed')
  },
)

hostTest('with the leader toggle off, a Leader loses its tools, stays restricted and still gets reports', async rig => {
  const leader = await rig.leader()
  const work = hold(say('Finished while it was off.'))
  const task = await dispatch(leader, undefined, [work])

  await rig.settings({ leader: false })
  assert.deepEqual(await shown(leader, [...LEADER_TOOLS, ...PEER_TOOLS, 'bash', 'write']), [])
  assert.match(await leader.refused('write', { file_path: 'a.txt', content: 'a' }), /leader feature is off/)
  await leader.refused('task_status')
  work.release()
  assert.equal((await task.report()).words, 'Finished while it was off.')

  await rig.settings({ leader: true })
  assert.equal((await task.details()).status, 'completed')
})

hostTest(
  'a host that starts with all four toggles off adds no tool until one is turned on',
  async rig => {
    const session = await rig.session()
    assert.deepEqual(await shown(session, [...PEER_TOOLS, ...LEADER_TOOLS, 'bash']), ['bash'])
    // The preset is there all the same, since DSH could not load an earlier Leader without it.
    const leader = await rig.leader()
    assert.deepEqual(await shown(leader, [...LEADER_TOOLS, 'bash']), [])

    await rig.settings({ leader: true })
    assert.deepEqual(await shown(leader, LEADER_TOOLS), LEADER_TOOLS)
    assert.deepEqual(await shown(session, PEER_TOOLS), [])
  },
  { settings: { peers: false, leader: false, resume: false, handoff: false } },
)

hostTest(
  "all of the plugin's tool schemas take at most 4,000 characters of an ordinary session's request",
  async rig => {
    const session = await rig.session()
    await session.tools()
    const all = session.requests.at(-1).body.tools
    await rig.settings({ peers: false, leader: false, resume: false, handoff: false })
    const hosts = await session.tools()
    const ours = all.filter(tool => !hosts.includes(tool.name))
    assert.ok(ours.length >= PEER_TOOLS.length)
    assert.ok(JSON.stringify(ours).length <= 4000, `They take ${JSON.stringify(ours).length}`)
  },
)
