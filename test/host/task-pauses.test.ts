import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { contentOf, repository, sh, working } from '../rig/claims.ts'
import { bash, call, hold, type Reply, say, subagent, write } from '../rig/model.ts'
import { DONE, plan } from '../rig/plans.ts'
import { hostTest, otherPlugin, put } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { dispatch, jobUntil } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const times = (count: number, ...round: Reply[]) => Array.from({ length: count }, () => round).flat()
const notices = async (leader, count = 1) => (await leader.received('notice', count)).map(each => field(each, 'task'))

hostTest('in a rate limit no task starts, one retry goes out at a time, and then all twelve complete', async rig => {
  const leader = await rig.leader()
  await rig.settings({ maxWorkers: 3 })
  const [gate, quick] = [hold(), hold(DONE)]
  const first = await dispatch(leader, undefined, [quick])
  const limited = Promise.withResolvers<Reply>()
  const tasks = []
  for (let n = 0; n < 12; n++) tasks.push(await dispatch(leader, undefined, n < 3 ? [() => limited.promise] : []))

  // DSH itself does not retry an answer that asks for more than ten seconds.
  const LIMIT = { status: 429, retryAfter: 11 }
  rig.model.otherwise = LIMIT
  quick.release()
  await until('the Leader to fail on the report', async () => (await leader.endings()).includes('error'))
  await tasks[2].reaches('running')
  await until('three workers to ask', () => tasks[2].worker.requests.length > 0)
  const limitedAt = performance.now()
  limited.resolve(LIMIT)
  for (const task of tasks.slice(0, 3)) await task.reaches('paused')
  assert.match(tasks[0].recorded().note, /outage \(RATE_LIMIT/)
  await rig.settings({ maxWorkers: 6 })
  await until('the fourth to wait', () => /answers again/.test(tasks[3].recorded().note))

  const before = rig.model.requests.length
  rig.model.otherwise = gate
  const { at, sessionId } = await gate.reached
  assert.ok(at - limitedAt >= 11_000)
  assert.equal(sessionId, leader.id)
  await quiet()
  assert.equal(rig.model.requests.length, before + 1)
  rig.model.otherwise = DONE
  gate.release()
  for (const task of [first, ...tasks]) assert.equal((await task.report()).status, 'completed')
  assert.deepEqual(await leader.mail('notice'), [])
  assert.equal((await leader.mail('retry')).length, 1)
})

hostTest(
  'the delay grows after a server error or a dead connection, and after a crash only Continue retries',
  async rig => {
    const leader = await rig.leader()
    const down = { status: 503, retryAfter: 0.01 }
    const task = await dispatch(leader, undefined, [{ text: 'I', cut: true }, ...times(6, down), ...times(6, down)])
    await until(
      'the second retry to fail',
      () => task.worker.requests.length === 13 && task.recorded().status === 'paused',
    )
    const at = task.worker.requests.map(request => request.at)
    assert.ok(at[1] - at[0] >= 2000 && at[7] - at[6] >= 4000)
    await until('the wait to be recorded', () => rig.ledger().lines.some(line => line.unsettled?.awaitsRetry))

    await rig.restart('SIGKILL')
    await task.reaches('interrupted')
    await sleep(2500)
    assert.equal(task.worker.requests.length, 13)
    rig.model.on('pressed Continue', DONE)
    await rig.dsh.action('continue', { sessionId: task.worker.id })
    assert.equal((await task.report()).status, 'completed')
  },
)

hostTest(
  'a wrong key or an empty balance pauses at once and through a restart, and all goes on when the person has put it right',
  async rig => {
    const leader = await rig.leader()
    const ends = [hold({ status: 401 }), hold({ status: 402 })]
    const tasks = [
      await dispatch(leader, undefined, [ends[0], DONE]),
      await dispatch(leader, undefined, [ends[1], DONE]),
    ]
    for (const end of ends) await end.reached
    for (const end of ends) end.release()
    for (const { status, note } of (await leader.unread(2)).map(each => field(each, 'task')))
      assert.match(`${status} ${note}`, /^paused .*refuses the key or the account/)
    const { value } = await rig.dsh.action('watch', { known: {}, hold: false })
    assert.deepEqual(
      value.sections.tasks.map(each => each.needsPerson),
      [true, true],
    )
    await sleep(2500)
    await rig.restart()
    for (const task of tasks) await task.stays('paused')
    assert.deepEqual(
      tasks.map(({ worker }) => worker.requests.length),
      [1, 1],
    )

    await leader.turn('I have topped it up.')
    for (const task of tasks) assert.equal((await task.report()).status, 'completed')
  },
)

hostTest('a circle is paused after the reminders, and neither progress on disk nor polling a job is one', async rig => {
  repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const stuck = await dispatch(leader, undefined, times(12, bash('cat a.txt; echo "took 0.$RANDOM s"')))
  const [notice] = await notices(leader)
  assert.match(`${notice.status} ${notice.note}`, /^paused .*circle: 12 times.*cat a\.txt/)
  assert.equal(stuck.worker.requests.length, 12)
  assert.match(stuck.worker.requests[8].fresh, /Repeated tool call detected/)
  rig.model.on('Stop reading.', DONE)
  await leader.call('amend_task', { task_id: stuck.id, message: 'Stop reading.' })
  assert.equal((await stuck.report()).status, 'completed')

  const toAndFro = await dispatch(leader, undefined, times(12, bash('echo 1 > b.txt'), bash('echo 2 > b.txt')))
  await toAndFro.reaches('paused')
  await toAndFro.worker.turn('Enough.', DONE)
  assert.equal((await toAndFro.report()).status, 'completed')

  const poll = call('job_list')
  const busy = await dispatch(leader, undefined, [
    ...times(14, bash('echo x >> log')),
    jobUntil('end'),
    ...times(14, poll),
    write('end', ''),
    DONE,
    DONE,
  ])
  assert.equal((await busy.report()).status, 'completed')
  assert.equal((await leader.mail('notice')).length, 2)
})

hostTest('a stalled stream is reported once, and a long command or a slow stream is not', async rig => {
  const leader = await rig.leader()
  await rig.settings({ quietMinutes: 0.025 })
  const slow = await dispatch(leader, undefined, [
    bash('sleep 3'),
    { text: 'Status: done', trickle: true, pauseMs: 250 },
  ])
  const stalled = await dispatch(leader, undefined, [{ text: 'Let me', stall: true }])
  const notice = field((await leader.unread())[0], 'task')
  assert.deepEqual([notice.id, notice.status], [stalled.id, 'running'])
  assert.match(notice.note, /silent since/)
  await slow.report()
  assert.equal((await leader.mail('notice')).length, 1)
})

hostTest('usage counts subagents, and a task at its budget makes no request until that is raised', async rig => {
  const leader = await rig.leader()
  const costs = (promptTokens: number, reply: Reply) => ({ ...reply, promptTokens, cachedTokens: 40 })
  rig.model.on('HELP', costs(450, say('Helped.')))
  const waits = { calls: [...subagent('HELP').calls, ...bash('until [ -e go ]; do sleep 0.1; done').calls] }
  const task = await dispatch(leader, undefined, [costs(450, waits), costs(950, DONE)], {
    token_budget: 1000,
    check: 'test -e a',
  })
  await until(
    'the subagent to be done',
    async () => (await task.worker.queue()).length > 0 && task.worker.requests.length > 0,
  )
  put(rig.path('project/go'), '')
  assert.match((await notices(leader))[0].note, /budget of 1,000 tokens/)
  const { cost, ...tokens } = (await task.details()).evidence.usage
  assert.deepEqual([tokens, cost > 0], [{ requests: 2, input: 900, cached: 80, output: 20 }, true])
  await task.stays('paused')

  // The reply that spends the new budget fails the check, whose letter then has to wait.
  await leader.call('amend_task', { task_id: task.id, token_budget: 2000 })
  assert.match((await notices(leader, 2))[1].note, /budget of 2,000 tokens/)
  assert.match(task.worker.requests[1].fresh, /Helped\./)
  await rig.restart()
  await task.stays('paused')
  assert.equal(task.worker.requests.length, 2)
  rig.model.on('The check of task', write('a', ''), DONE)
  await leader.call('amend_task', { task_id: task.id, token_budget: 0 })
  const { status, evidence } = await task.report()
  assert.deepEqual([status, evidence.usage.requests], ['completed', 5])
})

hostTest("a plan's budget pauses all its tasks, and its Leader hears of that once", async rig => {
  repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const firsts = ['a', 'b'].map(name => hold({ ...write(name, ''), promptTokens: 600 }))
  const it = await plan(
    leader,
    {
      a: { steps: [firsts[0], DONE] },
      b: { steps: [firsts[1], DONE] },
      c: { steps: [write('c', ''), DONE], after: ['a'] },
    },
    { token_budget: 500 },
  )
  for (const first of firsts) await first.reached
  for (const first of firsts) first.release()
  assert.match((await it.hears('notice')).note, /P-\w+ has spent its budget of 500/)
  await Promise.all([it.reaches('a', 'paused'), it.reaches('b', 'paused')])
  assert.equal((await leader.call('amend_task', { task_id: it.id, token_budget: 9000 })).status, 'running')
  // The Leader's two requests for the dispatch, one for the notice and two for the raise are the plan's too.
  assert.equal((await it.report()).evidence.usage.requests, 6 + 5)
  assert.equal((await leader.mail()).length, 2)
})

hostTest(
  "a teammate's files, commands and tokens are the task's",
  async rig => {
    const leader = await rig.leader()
    rig.model.on('BUILD IT', write('mate.txt', ''), bash('npm test'), say('Built.'))
    const spawn = call('spawn_teammate', { name: 'builder', description: 'Builds', prompt: 'BUILD IT' })
    const { evidence } = await (await dispatch(leader, undefined, [spawn, DONE])).report()
    assert.deepEqual(evidence.files_changed, ['mate.txt'])
    assert.match(evidence.findings.join(), /`npm test` failed/)
    assert.ok(evidence.usage.requests >= 5)
  },
  {
    rows: [
      ...['tool-subagent-control', 'tool-subagent-list-agents'].map(id => ({ id, disabled: true })),
      { insert: ['agent-team', 'tool-agent-team'].map(id => ({ id, name: `@deepseek-ai/dsh-experimental-${id}` })) },
    ],
  },
)

hostTest(
  'eight hours of sleep end no retries, no claim and no wait for a job, and make no worker silent',
  async rig => {
    const [leader, editor, other] = [await rig.leader(), await rig.session(), await rig.session()]
    await working(editor, write('mine.txt', 'mine'))
    const [thinking, retry] = [hold(DONE), hold({ status: 408 })]
    const slow = await dispatch(leader, undefined, [thinking])
    const building = await dispatch(leader, undefined, [jobUntil('built'), DONE, DONE])
    await until('the job to outlast its turn', async () => (await building.worker.endings()).length > 0)
    await thinking.reached
    const down = await dispatch(leader, undefined, [{ status: 408 }, retry, DONE])
    await retry.reached

    await other.command('/sleep')
    // A change of a setting makes the plugin look at every task.
    await rig.settings({ maxWorkers: 5 })
    retry.release()
    assert.match(await sh(other, 'echo theirs > mine.txt'), /is claimed by/)
    assert.equal(contentOf(rig, 'mine.txt'), 'mine')
    assert.equal((await down.report()).status, 'completed')
    assert.deepEqual([slow.recorded().state, building.recorded().state], [{ kind: 'running' }, { kind: 'running' }])
    assert.deepEqual(await leader.mail('notice'), [])
    put(rig.path('project', 'built'), '')
  },
  {
    files: otherPlugin(
      `ctx.commands.register({ name: 'sleep', description: 'Sleep', handler() {
        const { now } = Date
        Date.now = () => now() + 8 * 3_600_000
        return { kind: 'success', text: 'Done.' }
      } })`,
      ['commands'],
    ),
  },
)
