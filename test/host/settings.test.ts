import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { LEADER_TOOLS, PEER_TOOLS, shown } from '../rig/calls.ts'
import { hostTest, put } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const PATCH = 'profiles/web/cordis.patch.yml'
const row = (config: string) => ({ [PATCH]: `- id: coordination-suite\n  config: ${config}\n` })

hostTest('settings work as people type them: ~, a trailing slash, one string for a list, "off"', async rig => {
  await rig.settings({ workspaceRoots: '~/Code/', allowTools: 'read, grep', peers: 'off', maxWorkers: '2' })
  const leader = await rig.leader()
  const { workspace } = await leader.call('create_workspace', { name: 'app', purpose: 'An app' })
  assert.equal(workspace.path, rig.path('Code/app'))
  assert.deepEqual(await shown(leader, ['read', 'grep', 'write']), ['read', 'grep'])
  assert.deepEqual(await shown(await rig.session(), PEER_TOOLS), [])
})

hostTest(
  'a hand-edited row with wrong values names each and costs only that setting',
  async rig => {
    const printed = rig.problems.join('\n')
    assert.match(printed, /maxWorkers is "many"\. It must be a whole number/)
    assert.match(printed, /peers is \[1\]\. It must be true or false/)
    assert.match(printed, /There is no setting "leeder"/)
    assert.deepEqual(await shown(await rig.session(), PEER_TOOLS), PEER_TOOLS)
    const leader = await rig.leader()
    assert.deepEqual(await shown(leader, ['read']), ['read'])
    assert.equal((await (await dispatch(leader, undefined, [])).report()).status, 'completed')

    put(rig.path('.dsh', PATCH), row('{ peers: off }')[PATCH])
    const session = await rig.session()
    await until('the edit to apply', async () => (await shown(session, PEER_TOOLS)).length === 0)
  },
  {
    files: row('{ maxWorkers: many, peers: [1], leeder: false, allowTools: read }'),
    problems: /maxWorkers|peers|leeder/,
  },
)

hostTest(
  'a wrong setting that guards something fails shut until it is corrected',
  async rig => {
    const [a, b, leader] = [await rig.session(), await rig.session(), await rig.leader()]
    await rig.settings({ allowedPairs: [{ sessions: [a.id] }], workspaceRoots: 'relative/path', fullAccessPresets: 7 })
    assert.deepEqual((await a.call('list_peer_agents')).peers, [])
    assert.match(await leader.refused('create_workspace', { name: 'x', purpose: 'x' }), /workspaceRoots/)
    assert.match(
      await leader.refused('dispatch_task', { title: 'x', brief: 'x', session_id: b.id }),
      /fullAccessPresets/,
    )
    assert.equal(rig.problems.length, 3)

    await rig.settings({ allowedPairs: [] })
    assert.equal((await a.call('list_peer_agents')).peers[0].id, b.id)
  },
  { problems: /The setting (allowedPairs|workspaceRoots|fullAccessPresets) is/ },
)

for (const [what, files] of [
  ["a wrong value in the plugin's row", row('{ maxWorkers: -1, presetId: ../x }')],
  ["a plugin's row whose config is no mapping", row('nonsense')],
] as const) {
  hostTest(
    `${what} stops neither the host nor the plugin`,
    async rig => {
      assert.notDeepEqual(rig.problems, [])
      assert.deepEqual((await (await rig.session()).call('list_peer_agents')).peers, [])
      assert.deepEqual(await shown(await rig.leader(), LEADER_TOOLS), LEADER_TOOLS)
    },
    { files, problems: /setting/i },
  )
}

hostTest(
  "the plugin's row sets values, and a change in Settings replaces them",
  async rig => {
    const session = await rig.session()
    assert.deepEqual(await shown(session, PEER_TOOLS), [])
    await rig.settings({ peers: true })
    assert.deepEqual(await shown(session, PEER_TOOLS), PEER_TOOLS)
  },
  { files: row('{ peers: false }') },
)

hostTest(
  'ledgerFile and presetId move the ledger and the preset',
  async rig => {
    const leader = await rig.leader({ preset: 'boss' })
    const { task_id } = await leader.call('dispatch_task', { title: 'x', brief: 'x', workspace_id: 'project' })
    await leader.received('report')
    assert.equal(JSON.parse(readFileSync(rig.path('state/tasks.json'), 'utf8')).tasks[0].id, task_id)
    assert.equal(rig.ledger(), undefined)
  },
  { settings: { ledgerFile: '~/state/tasks.json', presetId: 'boss' } },
)
