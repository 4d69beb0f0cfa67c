import assert from 'node:assert/strict'
import { cachedValue } from '../rig/logs.ts'
import { bash, call, hold, say, subagent, write } from '../rig/model.ts'
import { bothWays, hostTest } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

bothWays('a Leader lists workspaces, sessions and models, without blank, archived and subagent sessions', async rig => {
  const leader = await rig.leader()
  const [api, archived] = [await rig.session({ title: 'API' }), await rig.session()]
  const site = await rig.session({ title: 'Site', workspace: 'website' })
  const blank = await rig.session({ title: 'Blank' })
  await archived.turn('Hello.')
  await archived.archive()
  const child = hold()
  rig.model.on('Look around.', child)
  await api.turn('Fix\nthe API.', subagent('Look around.'))
  const { sessionId: childId } = await child.reached
  await site.turn('Style the site.')
  // A stored session with a cached title is the one that could be taken for a used one.
  await until('the title to be cached', () => cachedValue(rig, blank.id, 'title'))

  for (const restarted of [false, true]) {
    if (restarted) await rig.restart()
    const { sessions } = await leader.call('list_sessions')
    assert.deepEqual(
      sessions.map(({ id, title, workspace, last_request }) => [id, title, workspace, last_request]).sort(),
      [
        [site.id, 'Site', 'website', 'Style the site.'],
        [api.id, 'API', 'project', 'Fix the API.'],
      ].sort(),
    )
    const { workspaces } = await leader.call('list_workspaces')
    assert.deepEqual(workspaces.map(each => [each.title, each.sessions]).sort(), [
      ['project', 1],
      ['website', 1],
    ])
  }
  const ids = async args => (await leader.call('list_sessions', args)).sessions.map(session => session.id)
  assert.deepEqual(await ids({ workspace_id: 'project' }), [api.id])
  assert.deepEqual(await ids({ query: 'WEBSITE' }), [site.id])
  const { truncated, omitted } = await leader.call('list_sessions', { limit: 1 })
  assert.deepEqual([truncated, omitted], [true, 1])
  assert.match(await leader.refused('read_session', { session_id: childId }), /is a subagent/)

  const { host_default, providers } = await leader.call('list_models', { query: 'PRO' })
  assert.equal(host_default.model, 'deepseek-flash')
  assert.deepEqual(
    providers.flatMap(each => each.models.map(model => model.id)),
    ['deepseek-v4-pro'],
  )
})

hostTest('read_session gives a digest of requests, turns, todos and files that really changed', async rig => {
  const [leader, worker] = [await rig.leader(), await rig.session({ title: 'Worker' })]
  await worker.turn('The first request.')
  await worker.turn(
    'The second request.',
    write('a.txt', 'a'),
    call('edit', { file_path: 'missing.txt', old_string: 'a', new_string: 'b' }),
    bash('echo b > b.txt'),
    say('Two files.'),
  )
  const todos = [{ content: 'Test it', status: 'pending' }]
  const task = await dispatch(leader, worker, [call('todo_write', { todos }), say('Planned.')])
  await task.report()
  await rig.restart()

  const digest = await leader.call('read_session', { session_id: worker.id, recent_turns: 2 })
  assert.deepEqual([digest.session.title, digest.session.status, digest.exchanges_total], ['Worker', 'offline', 3])
  assert.deepEqual(digest.earlier_requests, ['The first request.'])
  assert.deepEqual(
    digest.recent.map(({ from, request, reply, tool_calls, ended }) => [from, request, reply, tool_calls, ended]),
    [
      ['person', 'The second request.', 'Two files.', 3, 'completed'],
      ['brief', task.brief, 'Planned.', 1, 'completed'],
    ],
  )
  assert.deepEqual([digest.todos, digest.files_changed], [todos, ['a.txt', 'b.txt']])
  assert.deepEqual(digest.leader_tasks, [{ id: task.id, title: 'Work', status: 'completed' }])

  const { brief, report, report_state } = await task.details()
  assert.deepEqual([brief, report, report_state], [task.brief, 'Planned.', 'delivered'])
  assert.equal((await leader.call('task_status', { include_report: true })).tasks[0].report, 'Planned.')
})

hostTest("a Leader can neither read, cancel nor steer another Leader's task", async rig => {
  const [owner, other] = [await rig.leader(), await rig.leader()]
  const task = await dispatch(owner, undefined, [hold()])
  await task.reaches('running')
  assert.deepEqual((await other.call('task_status')).tasks, [])
  for (const tool of ['task_status', 'cancel_task'])
    assert.match(await other.refused(tool, { task_id: task.id }), /no task/)
  const steer = { title: 'x', brief: 'x', session_id: task.worker.id, mode: 'steer' }
  assert.match(await other.refused('dispatch_task', steer), /another Leader/)
  await task.stays('running')
})
