import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { queued } from '../rig/calls.ts'
import { repository } from '../rig/claims.ts'
import { call, hold, say, write } from '../rig/model.ts'
import { bothWays, hostTest } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { dispatch, quoted } from '../rig/tasks.ts'

const permissionOf = async (session: Session) => (await session.row()).projections.values.permissions.currentValue
const modelsOf = (session: Session) => session.requests.map(request => request.body.model)

hostTest('a worker runs one task at a time, in order, and each has its own report', async rig => {
  const leader = await rig.leader()
  const work = hold(say('One.'))
  const one = await dispatch(leader, undefined, [work])
  const two = await dispatch(leader, one.worker, [say('Two.')])
  const three = await dispatch(leader, one.worker, [say('Three.')])
  assert.match(two.result.note, new RegExp(`one task at a time, and is on ${one.id}`))
  await two.stays('waiting')
  work.release()
  for (const [task, words] of [
    [one, 'One.'],
    [two, 'Two.'],
    [three, 'Three.'],
  ] as const) {
    assert.equal((await task.report()).words, words)
  }
  const briefs = await one.worker.mail('brief')
  assert.deepEqual(
    briefs.map(mail => quoted(mail.text)),
    [one.brief, two.brief, three.brief],
  )
  assert.deepEqual(
    briefs.map(mail => mail.text.includes('Status: needs-decision')),
    [true, false, false],
  )
})

hostTest('tasks beyond maxWorkers wait, with no session made, until one ends or the setting rises', async rig => {
  await rig.settings({ maxWorkers: 1 })
  const leader = await rig.leader()
  const holds = [hold(), hold(), hold(), hold()]
  const tasks = []
  for (const work of holds) tasks.push(await dispatch(leader, undefined, [work]))
  const statuses = async () => (await leader.call('task_status')).tasks.map(task => task.status).reverse()
  await tasks[0].reaches('running')
  assert.match(tasks[1].result.note, /maxWorkers/)
  assert.equal(await tasks[1].worker.row(), undefined)

  holds[0].release()
  await tasks[1].reaches('running')
  assert.deepEqual(await statuses(), ['completed', 'running', 'waiting', 'waiting'])
  await rig.settings({ maxWorkers: 2 })
  await tasks[2].reaches('running')
  assert.deepEqual(await statuses(), ['completed', 'running', 'running', 'waiting'])
  await tasks[1].cancel()
  await tasks[3].reaches('running')
})

hostTest('a brief in steer mode amends the running task, and one report covers both', async rig => {
  const leader = await rig.leader()
  const work = hold(say('The first part.'))
  const task = await dispatch(leader, undefined, [work])
  await work.reached
  const change = await dispatch(leader, task.worker, [say('The change too.')], { mode: 'steer' })
  assert.deepEqual([change.id, change.result.amended], [task.id, true])
  work.release()
  assert.equal((await task.report()).words, 'The first part.\n\nThe change too.')
  assert.equal((await task.details()).brief, `${task.brief}\n\n${change.brief}`)
  assert.equal(rig.ledger().tasks.length, 1)
})

hostTest("an amendment to a queued task follows its brief, and stays out of the person's turn", async rig => {
  const [leader, worker] = [await rig.leader(), await rig.session()]
  const own = await worker.busy()
  const task = await dispatch(leader, worker, [say('The first part.')])
  await queued(worker, task.recorded().briefs[0])
  const change = await dispatch(leader, worker, [say('The change too.')], { mode: 'steer' })
  own.release()
  assert.equal((await task.report()).words, 'The first part.\n\nThe change too.')
  assert.deepEqual(
    worker.requests.map(request => quoted(request.fresh)),
    ['', task.brief, change.brief],
  )
})

hostTest('a brief loads a worker that is offline', async rig => {
  const [leader, worker] = [await rig.leader(), await rig.session()]
  await worker.turn('Hello.')
  await rig.restart()
  assert.equal((await (await dispatch(leader, worker, [say('Back.')])).report()).words, 'Back.')
})

hostTest("a new worker's permissions are its Leader's, whatever the default is", async rig => {
  await rig.settings({ defaultPreset: 'danger-full-access' }, 'permission')
  await rig.settings({ writeTools: [] })
  for (const permission of ['read-only', 'workspace-write', 'danger-full-access']) {
    const task = await dispatch(await rig.leader({ permission }), undefined, [write(permission, 'x')])
    await task.report()
    assert.equal(await permissionOf(task.worker), permission)
    assert.equal(existsSync(rig.path('project', permission)), permission !== 'read-only')
  }
})

bothWays("a worker keeps the model that was chosen for it, and the person's default is untouched", async rig => {
  const [leader, bystander] = [await rig.leader(), await rig.session()]
  const choice = { model: 'deepseek-v4-pro', reasoning_effort: 'max' }
  const task = await dispatch(leader, undefined, [write('a.txt', 'a'), say('Done.')], choice)
  await task.report()
  assert.equal(task.result.model, 'deepseek-official/deepseek-v4-pro (max)')
  await task.worker.turn('Once more.')
  await rig.restart()
  await task.worker.turn('And after a restart.')
  assert.deepEqual(modelsOf(task.worker), Array(4).fill('deepseek-v4-pro'))
  assert.deepEqual(
    task.worker.requests.map(request => request.body.output_config.effort),
    Array(4).fill('max'),
  )

  for (const session of [bystander, await rig.session()]) {
    await session.turn('Hello.')
    assert.deepEqual(modelsOf(session), ['deepseek-flash'])
  }
  assert.equal((await leader.call('list_models')).host_default.model, 'deepseek-flash')
})

bothWays("an idle session's model can be changed with a task, and a busy one's cannot", async rig => {
  const [leader, worker] = [await rig.leader(), await rig.session()]
  const own = await worker.busy()
  const args = { title: 'x', brief: 'x', session_id: worker.id, model: 'deepseek-v4-pro' }
  assert.match(await leader.refused('dispatch_task', args), /busy session's model cannot be changed/)
  own.release()
  await worker.idle()
  const task = await dispatch(leader, worker, [write('a.txt', 'a'), say('Done.')], { model: args.model })
  await task.report()
  assert.match(task.result.previous_model, /deepseek-flash/)
  assert.deepEqual(modelsOf(worker), ['deepseek-flash', 'deepseek-v4-pro', 'deepseek-v4-pro'])
})

hostTest(
  'tasks run with the model and the permission of their card, whatever the person picks meanwhile',
  async rig => {
    repository(rig, { 'a.txt': 'a' })
    const [leader, blank, other] = [
      await rig.leader({ permission: 'workspace-write' }),
      await rig.session(),
      await rig.session(),
    ]
    const pick = (model: string) => other.rpc('selectModel', { provider: 'deepseek-official', model })
    const first = hold(say('Status: done'))
    rig.model.on('FIRST', first)
    const tasks = [
      { key: 'a', title: 'A', brief: 'FIRST' },
      { key: 'b', title: 'B', brief: 'Second', after: ['a'] },
    ]
    const plan = { title: 'Plan', workspace_id: 'project', tasks }
    for (const [tool, args] of [
      ['dispatch_plan', plan],
      ['dispatch_task', { title: 'New', brief: 'Third', workspace_id: 'project' }],
      ['dispatch_task', { title: 'Blank', brief: 'Fourth', session_id: blank.id }],
    ] as const) {
      await pick('deepseek-flash')
      await leader.idle()
      await leader.begin(call(tool, args))
      const card = await leader.card()
      assert.match(card.text, /deepseek-flash/)
      await pick('deepseek-v4-pro')
      await card.allow()
      await leader.idle()
    }
    await leader.received('report', 2)

    await leader.begin(call('dispatch_plan', { ...plan, tasks: [{ ...tasks[0], model: 'deepseek-flash' }] }))
    const unused = await leader.card()
    assert.deepEqual(unused.text.match(/Model: \S+/g), ['Model: deepseek-official/deepseek-flash.'])
    await unused.reject()
    await leader.idle()

    await leader.command('/permission danger-full-access')
    first.release()
    await leader.received('report', 3)
    const workers = rig.ledger().tasks.map(task => rig.attach(task.worker))
    assert.deepEqual(workers.flatMap(modelsOf), Array(4).fill('deepseek-flash'))
    assert.equal(await permissionOf(workers[1]), 'workspace-write')
  },
)

hostTest('a new worker is never a Leader, by default preset or by workerPreset', async rig => {
  await rig.settings({ selectedDefault: 'coordination-leader' }, 'agent-preset-registry')
  const leader = await rig.leader()
  const task = await dispatch(leader, undefined, [])
  assert.equal((await task.worker.row()).projections.values.agentPreset, 'standard')
  for (const workerPreset of ['coordination-leader', 'no-such-preset']) {
    await rig.settings({ workerPreset })
    const refusal = await leader.refused('dispatch_task', { title: 'x', brief: 'x', workspace_id: 'project' })
    assert.match(refusal, /workerPreset.*one of: standard/)
  }
  assert.equal(rig.ledger().tasks.length, 1)
})
