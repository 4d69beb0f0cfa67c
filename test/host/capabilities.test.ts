// Profiles of the real host with one of its own rows turned off.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { send } from '../rig/calls.ts'
import { doctor, withoutRows } from '../rig/doctor.ts'
import { Dsh } from '../rig/dsh.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { until } from '../rig/until.ts'

async function peersWork(rig: Rig) {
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
      text: 'The handoff feature is off, because this DSH profile lacks permission presets.',
    })
    const { checks, failed } = await doctor(session)
    assert.deepEqual(failed, ['leader', 'handoff', 'permission presets'])
    assert.deepEqual([checks.peers, checks.resume], ['ok on', 'ok on'])
    assert.equal(rig.problems.length, 2)
  },
  { files: withoutRows('permission'), problems: /(leader|handoff) feature is off, because .* permission presets/ },
)

hostTest(
  'without agent presets only the Leader is off, and a handoff goes through',
  async rig => {
    const session = await peersWork(rig)
    assert.deepEqual((await doctor(session)).failed, ['leader', 'Leader preset'])
    assert.match((await session.command('/handoff')).text, /^Handed off\./)
  },
  { files: withoutRows('agent-presets'), problems: /leader feature is off, because .* agent presets/ },
)

hostTest(
  'without titles every feature stays on, and the doctor notes it',
  async rig => {
    const { checks, failed } = await doctor(await peersWork(rig))
    assert.deepEqual(failed, [])
    assert.equal(checks['optional services'], 'note missing: sessionTitle')
  },
  { files: withoutRows('session-title', 'session-title-llm') },
)

hostTest(
  "without DSH's settings the plugin's row still sets values",
  async rig => {
    const { checks, failed } = await doctor(await peersWork(rig))
    assert.deepEqual(failed, [])
    assert.deepEqual([checks.resume, checks['optional services']], ['note turned off', 'note missing: settings'])
  },
  {
    files: {
      'profiles/web/cordis.patch.yml':
        '- { id: settings, disabled: true }\n- { id: coordination-suite, config: { resume: false } }\n',
    },
  },
)

hostTest('without the service that makes sessions the plugin stays off, and says what is missing', async rig => {
  await rig.dsh.stop()
  for (const [name, text] of Object.entries(withoutRows('api-gateway'))) put(join(rig.home, name), text)
  // This host has no API, so the rig cannot connect to it.
  const dsh = new Dsh({ home: rig.home, userHome: rig.dir, modelUrl: rig.model.url })
  try {
    const line = await until('the plugin to say why', () => /\[coordination-suite\] (.*)\n/.exec(dsh.output)?.[1])
    assert.equal(
      line,
      'Coordination is off. This profile lacks the services apiProxy (DSH 0.1) or sessionController (DSH 0.2).',
    )
  } finally {
    await dsh.stop()
  }
})
