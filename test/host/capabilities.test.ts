// Profiles of the real host with one of its own rows turned off.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { send } from '../rig/calls.ts'
import { doctor, withoutRows } from '../rig/doctor.ts'
import { Dsh } from '../rig/dsh.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { until } from '../rig/until.ts'

async function peersWork(rig: Rig) {
  await until('the plugin to start', () => rig.dsh.action('watch', { known: {} }).catch(() => false))
  const [a, b] = [await rig.session(), await rig.session()]
  await send(a, b, 'Still here.')
  assert.match((await b.received('peer'))[0].text, /^> Still here\.$/m)
  return a
}

hostTest(
  'without permission presets the Leader and handoffs are off and say why, and peers work',
  async rig => {
    const session = await peersWork(rig)
    assert.ok(!(await session.tools()).includes('handoff_session'))
    assert.deepEqual(await session.command('/handoff'), {
      kind: 'error',
      text: 'The handoff feature is off, because this DSH has no usable permissionPresets.names, permissionPresets.resolve, or permissionPresets.set.',
    })
    const { checks, failed } = await doctor(session)
    assert.deepEqual(failed, ['leader', 'handoff', 'permission presets'])
    assert.deepEqual([checks.peers, checks.resume], ['ok on', 'ok on'])
    assert.equal(rig.problems.length, 2)
  },
  { rows: withoutRows('permission'), problems: /(leader|handoff) feature is off, because .* permissionPresets/ },
)

hostTest(
  'without agent presets only the Leader is off, and a handoff goes through',
  async rig => {
    const session = await peersWork(rig)
    assert.deepEqual((await doctor(session)).failed, ['leader', 'Leader preset'])
    assert.match((await session.command('/handoff')).text, /^Handed off\./)
  },
  { rows: withoutRows('agent-preset-registry'), problems: /leader feature is off, because .* agentPresets/ },
)

hostTest(
  'without titles every feature stays on, and the doctor notes it',
  async rig => {
    const session = await peersWork(rig)
    const { checks, failed } = await doctor(session)
    assert.deepEqual(failed, [])
    assert.equal(checks['optional members'], 'note missing: sessionTitle.rename')
    assert.match((await session.command('/handoff')).text, /^Handed off\./)
  },
  { rows: withoutRows('session-title', 'session-title-llm') },
)

hostTest(
  "without DSH's settings the plugin's row still sets values",
  async rig => {
    const { checks, failed } = await doctor(await peersWork(rig))
    assert.deepEqual(failed, [])
    assert.equal(checks.resume, 'note turned off')
    assert.equal(checks['optional members'], 'note missing: settings.configure, settings.describe')
  },
  { rows: withoutRows('settings'), settings: { resume: false } },
)

hostTest('without the service that makes sessions the plugin stays off, and says what is missing', async rig => {
  await rig.dsh.stop()
  put(join(rig.home, 'profiles/web/cordis.patch.yml'), JSON.stringify(withoutRows('session-controller')))
  // This host has no sessions, so the rig has nothing to connect to.
  const dsh = new Dsh({ home: rig.home, userHome: rig.dir, modelUrl: rig.model.url })
  try {
    const line = await until('the plugin to say why', () => /\[coordination-suite\] (.*)\n/.exec(dsh.output)?.[1])
    assert.equal(line, 'Coordination is off, because this DSH has no usable sessionController.resolveAgent.')
  } finally {
    await dsh.stop()
  }
})
