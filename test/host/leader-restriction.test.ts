import assert from 'node:assert/strict'
import { existsSync, readdirSync } from 'node:fs'
import { attemptAll, LEADER_TOOLS, PEER_TOOLS, shown } from '../rig/calls.ts'
import { doctor, switchPlugin } from '../rig/doctor.ts'
import { bothWays, hostTest, otherPlugin, plainTool, put } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const HOST_TOOLS = [
  'bash',
  'read',
  'write',
  'edit',
  'glob',
  'grep',
  'todo_write',
  'web_search',
  'subagent',
  'run_code',
  'working_directory',
]

bothWays('a Leader has its persona, its own tools and questions; every other tool is hidden and denied', async rig => {
  const leader = await rig.leader()
  const own = [...LEADER_TOOLS, 'ask_user_question']
  assert.deepEqual(await shown(leader, [...own, ...HOST_TOOLS, ...PEER_TOOLS]), own)
  const system = leader.requests[0].body.system
  assert.match(system, /You write no code/)
  assert.match(system, /survey_workspace.*the goal, the scope.*how the work will be accepted/i)

  const results = await attemptAll(leader, [
    ['bash', { command: 'touch by-bash', description: 'Touch' }],
    ['write', { file_path: 'by-write', content: 'x' }],
    ['subagent', { description: 'Help', prompt: 'Help.' }],
    ['list_peer_agents', {}],
  ])
  for (const result of results) assert.match(result, /^Error: (A Leader may not use|unknown tool)/)
  assert.ok(!existsSync(rig.path('project/by-bash')) && !existsSync(rig.path('project/by-write')))

  assert.doesNotMatch(system, /Use the read tool/)

  const fork = rig.attach((await leader.rpc('fork')).sessionId)
  await rig.restart()
  for (const session of [leader, fork]) assert.deepEqual(await shown(session, [...own, ...HOST_TOOLS]), own)
})

bothWays(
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
    await until('the preset to follow', async () => (await leader.tools()).includes('read'))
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

hostTest(
  "an ordinary session neither sees nor can call a Leader's tools, even under Full access",
  async rig => {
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
    const coder = await rig.session({ preset: 'ptc', permission: 'danger-full-access' })
    await coder.refused('run_code', {
      code: `return tools.dispatch_task(${JSON.stringify(args)})`,
      description: 'Dispatch',
    })
    assert.doesNotMatch(JSON.stringify(coder.requests[0].body), /list_workspaces/)
    assert.deepEqual(rig.ledger().tasks, [])
  },
  { lean: 'presets' },
)

hostTest('a blank session follows the preset that is chosen last', async rig => {
  const session = await rig.leader()
  await rig.dsh.rpc('agentPresets/select', { agentId: session.id, agentPreset: 'standard' })
  assert.deepEqual(await shown(session, [...LEADER_TOOLS, ...PEER_TOOLS, 'bash']), [...PEER_TOOLS, 'bash'])

  const chosen = await rig.session()
  await rig.dsh.rpc('agentPresets/select', { agentId: chosen.id, agentPreset: 'coordination-leader' })
  await rig.restart()
  assert.deepEqual((await session.call('list_peer_agents')).peers, [])
  assert.deepEqual(await shown(chosen, [...LEADER_TOOLS, ...PEER_TOOLS, 'bash']), LEADER_TOOLS)
})

hostTest(
  'a loaded Leader gains no tool when the plugin is switched off, and is whole again when it is back',
  async rig => {
    const [leader, blank, changing] = [await rig.leader(), await rig.leader(), await rig.leader()]
    const before = await leader.tools()
    await switchPlugin(rig, false)
    for (const session of [leader, blank]) {
      assert.deepEqual(await session.tools(), ['ask_user_question', 'grep', 'read'])
      await session.refused('bash', { command: 'touch by-bash', description: 'Touch' })
      await session.refused('write', { file_path: 'by-write', content: 'x' })
    }
    assert.deepEqual(readdirSync(rig.path('project')), [])
    await rig.dsh.rpc('agentPresets/select', { agentId: changing.id, agentPreset: 'standard' })
    assert.deepEqual(await shown(changing, ['bash', 'write']), ['bash', 'write'])

    await switchPlugin(rig, true)
    assert.deepEqual(await leader.tools(), before)
  },
  { settings: { allowTools: ['read', 'grep'] } },
)

hostTest(
  'a Leader works where the profile makes run_code the default',
  async rig => {
    const leader = await rig.leader()
    assert.deepEqual(await shown(leader, [...LEADER_TOOLS, 'run_code']), LEADER_TOOLS)
    assert.equal((await (await dispatch(leader, undefined, [])).report()).status, 'completed')
    assert.deepEqual(await (await rig.session()).tools(), ['run_code'])
    assert.deepEqual((await doctor(leader)).failed, [])
  },
  { env: { DSH_TOOLS_MODE: 'ptc' } },
)

hostTest('the model is shown every argument that a tool takes', async rig => {
  for (const [session, names] of [
    [await rig.leader(), LEADER_TOOLS],
    [await rig.session(), PEER_TOOLS],
  ] as const) {
    const refusals = await attemptAll(
      session,
      names.map(name => [name, { no_such_argument: 1 }]),
    )
    for (const [index, name] of names.entries()) {
      const { input_schema } = session.requests[0].body.tools.find(tool => tool.name === name)
      const [, taken] = /\(there are: (.*?)\)/.exec(refusals[index])
      assert.equal(Object.keys(input_schema.properties).join(', ') || 'none', taken, name)
    }
  }
})
