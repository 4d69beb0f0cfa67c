import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { attemptAll, LEADER_TOOLS, PEER_TOOLS, shown } from '../rig/calls.ts'
import { hostTest, otherPlugin, plainTool, put } from '../rig/rig.ts'

const HOST_TOOLS = ['bash', 'read', 'write', 'edit', 'glob', 'grep', 'todo_write', 'web_search', 'subagent', 'run_code']

hostTest('a Leader has its persona, its own tools and questions; every other tool is hidden and denied', async rig => {
  const leader = await rig.leader()
  const own = [...LEADER_TOOLS, 'ask_user_question']
  assert.deepEqual(await shown(leader, [...own, ...HOST_TOOLS, ...PEER_TOOLS]), own)
  const system = leader.requests[0].body.messages[0].content
  assert.match(system, /You do no work yourself/)
  assert.match(system, /the goal, the scope.*the deliverable, how it will be accepted, and the workspace/)

  const results = await attemptAll(leader, [
    ['bash', { command: 'touch by-bash', description: 'Touch' }],
    ['write', { file_path: 'by-write', content: 'x' }],
    ['subagent', { description: 'Help', prompt: 'Help.' }],
    ['list_peer_agents', {}],
  ])
  for (const result of results) assert.match(result, /^Error: (A Leader may not use|unknown tool)/)
  assert.ok(!existsSync(rig.path('project/by-bash')) && !existsSync(rig.path('project/by-write')))

  const fork = rig.attach((await leader.rpc('fork')).sessionId)
  await rig.restart()
  for (const session of [leader, fork]) assert.deepEqual(await shown(session, [...own, ...HOST_TOOLS]), own)
})

hostTest(
  'a tool that appears later is hidden and denied too, until allowTools lists it',
  async rig => {
    const [leader, session] = [await rig.leader(), await rig.session()]
    put(rig.path('project/notes.txt'), 'Some notes')
    assert.deepEqual(await shown(leader, ['early']), [])
    await session.attempt('early')
    assert.deepEqual(await shown(session, ['early', 'late']), ['early', 'late'])
    assert.deepEqual(await shown(leader, ['early', 'late']), [])
    assert.match(await leader.refused('late'), /A Leader may not use late.*dispatch_task/)

    await rig.settings({ allowTools: ['late', 'read'] })
    assert.deepEqual(await shown(leader, ['early', 'late', 'read', 'write']), ['late', 'read'])
    assert.equal(await leader.attempt('late'), 'other late')
    assert.match(await leader.attempt('read', { file_path: 'notes.txt' }), /Some notes/)
    await rig.settings({ allowTools: [] })
    await leader.refused('late')
  },
  {
    files: otherPlugin(`${plainTool('early')}
      ctx.on('tools/pre-execute', (exec, next) => {
        if (exec.name === 'early') ${plainTool('late')}
        return next()
      })`),
  },
)

hostTest("an ordinary session neither sees nor can call a Leader's tools, even under Full access", async rig => {
  await (await rig.leader()).tools()
  const session = await rig.session({ permission: 'danger-full-access' })
  assert.deepEqual(await shown(session, LEADER_TOOLS), [])
  const args = { title: 'x', brief: 'x', workspace_id: 'project' }
  for (const result of await attemptAll(
    session,
    LEADER_TOOLS.map(tool => [tool, args]),
  )) {
    assert.match(result, /^Error: unknown tool/)
  }
  const coder = await rig.session({ preset: 'code', permission: 'danger-full-access' })
  await coder.refused('run_code', {
    code: `return tools.dispatch_task(${JSON.stringify(args)})`,
    description: 'Dispatch',
  })
  assert.doesNotMatch(JSON.stringify(coder.requests[0].body), /list_workspaces/)
  assert.deepEqual(rig.ledger().tasks, [])
})

hostTest('a blank session follows the preset that is chosen last', async rig => {
  const session = await rig.leader()
  await rig.dsh.rpc('agentPreset.select', { sessionId: session.id, agentPreset: 'standard' })
  assert.deepEqual(await shown(session, [...LEADER_TOOLS, ...PEER_TOOLS, 'bash']), [...PEER_TOOLS, 'bash'])

  const chosen = await rig.session()
  await rig.dsh.rpc('agentPreset.select', { sessionId: chosen.id, agentPreset: 'coordination-leader' })
  await rig.restart()
  assert.deepEqual((await session.call('list_peer_agents')).peers, [])
  assert.deepEqual(await shown(chosen, [...LEADER_TOOLS, ...PEER_TOOLS, 'bash']), LEADER_TOOLS)
})
