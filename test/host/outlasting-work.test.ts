// Reminders, goals, teams, jobs and subagents, which go on after the turn that started them.
import assert from 'node:assert/strict'
import { contentOf, repository, sh } from '../rig/claims.ts'
import { bash, call, hold, say, subagent, write } from '../rig/model.ts'
import { bothWays, hostTest, type Rig } from '../rig/rig.ts'
import { field, type Session } from '../rig/session.ts'
import { dispatch, jobUntil } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const remind = (prompt: string, when: object) => call('schedule_create', { title: 'Later', prompt, ...when })
const reminders = (session: Session) => session.rig.dsh.rpc('schedule/list', { request: { sessionId: session.id } })

async function handOff(rig: Rig, session: Session) {
  const { ok, value, error } = await rig.dsh.action('handoff', { sessionId: session.id })
  assert.ok(ok, error)
  return rig.attach(value.sessionId)
}

hostTest("a task waits for its one-time reminder, and a cancel ends the task's reminders and no others", async rig => {
  const [leader, worker] = [await rig.leader(), await rig.session()]
  const woken = hold(say('Status: blocked. CI failed.'))
  rig.model.on('LOOK AT CI', woken)
  const task = await dispatch(leader, worker, [remind('LOOK AT CI', { after_seconds: 2 }), say('Status: done for now')])
  await woken.reached
  assert.deepEqual(await task.mail('report'), [])
  woken.release()
  assert.match((await leader.received('notice'))[0].text, /is blocked[^]+CI failed/)
  await worker.turn('Ignore it.', say('Status: done'))
  await task.report()

  await worker.turn('Remind me', remind('MINE', { after_seconds: 900 }), say('I will.'))
  const steps = [remind('ONCE', { after_seconds: 600 }), remind('OFTEN', { every_seconds: 600 }), say('Waiting.')]
  const cancelled = await dispatch(leader, worker, steps)
  await cancelled.reaches('waiting')
  assert.match(cancelled.recorded().note, /waits for a reminder that it set, due at 20/)
  await cancelled.cancel()
  assert.deepEqual(
    (await reminders(worker)).map(each => each.prompt),
    ['MINE'],
  )
})

bothWays('a handoff moves reminders, a running goal and the working directory', async rig => {
  repository(rig, { 'pkg/a/index.js': '' })
  const old = await rig.session()
  const daily = { daily: { time: '03:00:00', time_zone: 'Asia/Shanghai' } }
  const steps = [
    remind('ONCE', { after_seconds: 600 }),
    remind('DAILY', daily),
    call('working_directory', { cd: 'pkg/a' }),
  ]
  await old.turn('Set up', ...steps, say('Done.'))
  const terms = async (session: Session) =>
    (await reminders(session)).map(({ prompt, scheduledAt, time }) => [prompt, scheduledAt, time]).sort()
  const before = await terms(old)
  const [round, nextRound] = [hold(), hold()]
  rig.model.on('<goal_round>', round)
  await old.command('/goal SHIP IT')
  await round.reached

  rig.model.on('Handoff from', write('here.txt', 'x'), say('Taken over.'))
  rig.model.on('<goal_round>', nextRound)
  const successor = await handOff(rig, old)
  const { sessionId, fresh } = await nextRound.reached
  assert.equal(sessionId, successor.id)
  assert.match(fresh, /SHIP IT/)
  assert.match(successor.requests[0].fresh, /^Handoff from/)
  assert.equal(contentOf(rig, 'pkg/a/here.txt'), 'x')
  assert.deepEqual([await terms(successor), await terms(old)], [before, []])
  assert.equal(old.requests.length, 5)
})

hostTest(
  'a team that cannot move is named before the handoff',
  async rig => {
    const old = await rig.session()
    const mate = hold()
    rig.model.on('REVIEW IT', mate)
    await old.turn(
      'Form a team',
      call('spawn_teammate', { name: 'reviewer', description: 'Reviews', prompt: 'REVIEW IT' }),
      say('Formed.'),
    )
    const { sessionId: mateId } = await mate.reached
    const first = await old.command('/handoff')
    assert.match(first.text, /^Not handed off yet\. .*team \("reviewer"\) cannot move/)
    assert.equal(await rig.dsh.observe('running', mateId), true)

    const [parcel] = await (await handOff(rig, old)).received('handoff')
    assert.match(field(parcel, 'left_behind')[0], /reviewer/)
    assert.equal(await rig.dsh.observe('running', mateId), false)
  },
  {
    rows: [
      ...['tool-subagent-control', 'tool-subagent-list-agents'].map(id => ({ id, disabled: true })),
      { insert: ['agent-team', 'tool-agent-team'].map(id => ({ id, name: `@deepseek-ai/dsh-experimental-${id}` })) },
    ],
  },
)

bothWays(
  'the report on a cancelled task is written once its job, command and subagents have stopped',
  async rig => {
    const leader = await rig.leader()
    const grandchild = hold()
    rig.model.on('GRAND TASK', grandchild)
    rig.model.on('CHILD TASK', subagent('GRAND TASK'), say('Waiting for mine.'))
    const task = await dispatch(leader, undefined, [
      jobUntil('never'),
      subagent('CHILD TASK'),
      bash('touch started; sleep 30'),
    ])
    const { sessionId } = await grandchild.reached
    await until('the command to start', async () => (await task.worker.events('job/registered')).length === 2)
    const requests = () => rig.model.requests.filter(request => request.sessionId !== leader.id).length
    await quiet()
    const before = requests()

    assert.deepEqual(await rig.dsh.action('cancel-task', { taskId: task.id }), { ok: true, value: true })
    const { evidence } = await task.report()
    assert.deepEqual(
      evidence.commands.map(command => command.ended),
      ['stopped', 'stopped'],
    )
    assert.doesNotMatch(evidence.findings.join(), /still running|failed|unknown/)
    assert.equal(await rig.dsh.observe('running', sessionId), false)
    await quiet()
    assert.equal(requests(), before)
  },
  { rows: [{ id: 'subagent', config: { maxDepth: 3 } }] },
)

hostTest("a subagent's claim outlasts a crash, also when its parent has had a later turn", async rig => {
  const [parent, peer] = [await rig.session(), await rig.session({ permission: 'danger-full-access' })]
  const midway = hold()
  rig.model.on('CHILD', write('half.txt', 'half'), midway)
  await parent.turn('Delegate', subagent('CHILD'), say('Waiting.'))
  await midway.reached
  await parent.turn('How is it going?', say('It is at work.'))
  assert.match(await sh(peer, 'echo theirs > half.txt'), /is claimed by/)
  await quiet()
  await rig.restart('SIGKILL')

  assert.match((await peer.command('/claims')).text, /half\.txt/)
  await quiet()
  assert.deepEqual(await peer.mail('claim'), [])
  assert.equal(contentOf(rig, 'half.txt'), 'half')
})

bothWays("an archived Leader's report and waiting tasks wait until it is brought back", async rig => {
  const leader = await rig.leader()
  const working = hold(say('Status: done'))
  const first = await dispatch(leader, undefined, [working])
  const second = await dispatch(leader, undefined, [say('Status: done')], { after: [first.id] })
  await working.reached
  await leader.archive()
  working.release()
  await first.reaches('completed')
  await until('the note', () => second.recorded().note.includes('archive'))
  await rig.restart()
  await second.stays('waiting')
  assert.deepEqual(await leader.mail('report'), [])

  await leader.unarchive()
  assert.deepEqual([(await first.report()).status, (await second.report()).status], ['completed', 'completed'])
})

hostTest('a report that the person removes from the queue does not read as delivered', async rig => {
  const leader = await rig.leader()
  const working = hold(say('Status: done'))
  const task = await dispatch(leader, undefined, [working])
  const busy = await leader.busy()
  working.release()
  const [itemId] = await until(
    'the report to be queued',
    async () => (await leader.queue()).length > 0 && leader.queue(),
  )
  await leader.rpc('updateQueue', { itemId, action: { kind: 'remove' } })
  await until('the removal', () => task.recorded().state.report?.discarded)
  busy.release()
  await leader.idle()
  assert.equal((await task.details()).report_state, 'discarded')
})
