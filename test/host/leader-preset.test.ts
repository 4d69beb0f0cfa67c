import assert from 'node:assert/strict'
import { LEADER_TOOLS, shown } from '../rig/calls.ts'
import { doctor } from '../rig/doctor.ts'
import { dshPlugin, tarball } from '../rig/install.ts'
import { hostTest, otherPlugin } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

hostTest('after the plugin is removed a worker still opens, and its Leader does once the plugin is back', async rig => {
  const leader = await rig.leader()
  const task = await dispatch(leader, undefined, [])
  await task.report()
  await rig.restart('SIGTERM', () => dshPlugin(rig.home, 'remove', 'dsh-coordination-suite'))
  assert.deepEqual(await shown(task.worker, ['list_peer_agents', 'ask_user_question']), ['ask_user_question'])
  assert.equal((await task.worker.endings()).at(-1), 'completed')
  assert.deepEqual([(await task.worker.mail()).length, (await leader.mail()).length], [1, 1])

  await rig.restart('SIGTERM', () => dshPlugin(rig.home, 'add', tarball()))
  assert.equal((await task.details()).status, 'completed')
})

/** A host in which the package of one row no longer exists. */
const withoutPackage = (id: string) =>
  otherPlugin(
    `const { register } = Object.getPrototypeOf(ctx.agentPresets)
    Object.getPrototypeOf(ctx.agentPresets).register = function (preset) {
      const plugins = preset.plugins.map(row => row.id === '${id}' ? { ...row, name: row.name + '-removed' } : row)
      return register.call(this, preset.name === 'Leader' ? { ...preset, plugins } : preset)
    }`,
    ['agentPresets'],
  )

hostTest(
  'a row that the host no longer has is left out of the preset, and the doctor names it',
  async rig => {
    const session = await rig.session()
    const finding = async () => (await doctor(session)).checks['Leader preset']
    await until('the preset', async () => (await finding()).includes('without'))
    assert.equal(await finding(), 'FAIL works without these rows, which DSH cannot load: time-context')
    assert.deepEqual(await shown(await rig.leader(), [...LEADER_TOOLS, 'ask_user_question']), [
      ...LEADER_TOOLS,
      'ask_user_question',
    ])
  },
  { files: withoutPackage('time-context') },
)

hostTest(
  'without a persona there is no Leader, and the other features work',
  async rig => {
    await until('the plugin to say why', () => rig.problems.some(line => line.includes('leader feature is off')))
    const { checks, failed } = await doctor(await rig.session())
    assert.deepEqual(failed, ['leader', 'Leader preset'])
    assert.match(checks.leader, /agentPresets\.register/)
  },
  { files: withoutPackage('persona'), problems: /cannot use the preset|leader feature is off/ },
)
