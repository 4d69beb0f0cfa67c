import assert from 'node:assert/strict'
import { existsSync, rmSync } from 'node:fs'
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

hostTest(
  'a turn goes on when its preset is composed again, and the next turn has the new rows',
  async rig => {
    const [leader, idle] = [await rig.leader(), await rig.leader()]
    await leader.prompt('PAUSE')
    await until('the turn to pause', () => existsSync(rig.path('paused')))
    await rig.settings({ allowTools: ['todo_write'] })
    // The plugin binds the sessions in the order in which they were loaded, so it has been past the first by then.
    await until('the idle Leader to have the tool', async () => (await idle.tools()).includes('todo_write'))
    rmSync(rig.path('paused'))
    await leader.idle()
    assert.deepEqual(await leader.endings(), ['completed'])
    assert.deepEqual(await shown(leader, ['todo_write']), ['todo_write'])
  },
  {
    // The preset's row `time-context` wraps this hook, and uses its own context once the hook has returned.
    files: otherPlugin(`const { existsSync, writeFileSync } = process.getBuiltinModule('node:fs')
    ctx.on('agent/pre-step', async ({ messages }, next) => {
      if (!JSON.stringify(messages).includes('PAUSE')) return next()
      writeFileSync('paused', '')
      while (existsSync('paused')) await new Promise(resolve => setTimeout(resolve, 20))
      return next()
    })`),
  },
)
