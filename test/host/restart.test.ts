import assert from 'node:assert/strict'
import { bash, hold, say, subagent } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'
import { field, type Session } from '../rig/session.ts'
import { quiet, until } from '../rig/until.ts'

const bodies = async (session: Session, kind = 'peer') =>
  (await session.mail(kind)).map(mail => /^> (.*)$/m.exec(mail.text)[1])
const statusOf = async (leader: Session, task_id: string) => (await leader.call('task_status', { task_id })).task.status
const dispatch = (leader: Session, brief: string) =>
  leader.call('dispatch_task', { title: 'T', brief, workspace_id: 'project' })

for (const signal of ['SIGKILL', 'SIGTERM'] as const) {
  hostTest(`after ${signal}, queued mail waits for the person, then arrives once and in order`, async rig => {
    const [sender, target] = [await rig.session(), await rig.session()]
    await target.busy()
    const ids = []
    for (const content of ['one', 'two', 'removed', 'three']) {
      ids.push((await sender.call('send_agent_message', { to: target.id, content, mode: 'followup' })).messageId)
    }
    await target.rpc('updateQueue', { itemId: ids[2], action: { kind: 'remove' } })
    await until('the removal', () => rig.ledger().mail.length === 3)
    await quiet()
    await rig.restart(signal)

    await target.open()
    const late = await sender.call('send_agent_message', { to: target.id, content: 'four', mode: 'followup' })
    assert.match(late.reason, /interrupted.*until the person continues/)
    const { entries } = await sender.call('check_delivery', { to: target.id })
    assert.deepEqual(
      entries.map(entry => entry.state),
      ['pending', 'pending', 'discarded', 'pending', 'pending'],
    )
    assert.match(entries[0].reason, /interrupted/)
    assert.equal(target.requests.length, 1)

    await (signal === 'SIGKILL' ? target.command('/continue') : target.prompt('I am back'))
    await target.received('peer', 4)
    await rig.restart(signal)
    await target.open()
    await quiet()
    assert.deepEqual(await bodies(target), ['one', 'two', 'three', 'four'])
    await until('the texts to be dropped', () => rig.ledger().mail.length === 0)
  })

  hostTest(`after ${signal}, a cut-off task is interrupted, its Leader hears once, and it still reports`, async rig => {
    const leader = await rig.leader()
    const working = hold()
    rig.model.on('BRIEF', bash('echo early > early.txt'), working)
    const { task_id, session_id } = await dispatch(leader, 'BRIEF')
    await working.reached
    await until('the Leader to settle', () => rig.ledger().lines.filter(line => line.unsettled).length === 1)
    await rig.restart(signal)

    const [notice] = await leader.unread()
    assert.equal(field(notice, 'task').status, 'interrupted')
    await rig.restart(signal)
    assert.equal(await statusOf(leader, task_id), 'interrupted')

    const worker = rig.attach(session_id)
    const finishing = hold(say('Finished after all.'))
    rig.model.on(signal === 'SIGKILL' ? 'pressed Continue' : 'Go on', finishing)
    await (signal === 'SIGKILL' ? worker.command('/continue') : worker.prompt('Go on'))
    await finishing.reached
    assert.equal(await statusOf(leader, task_id), 'running')
    finishing.release()
    const [report, ...more] = await leader.received('report')
    assert.match(report.text, /^> Finished after all\.$/m)
    assert.equal(field(report, 'task').status, 'completed')
    assert.deepEqual(field(report, 'evidence').files_changed, ['early.txt'])
    assert.deepEqual([more.length, (await leader.mail('notice')).length], [0, 1])
  })
}

hostTest('mail that an idle session had not taken survives an ordinary stop', async rig => {
  const [sender, target] = [await rig.session(), await rig.session()]
  await target.turn('Hello')
  await sender.call('send_agent_message', { to: target.id, content: 'for later', mode: 'inject' })
  await until('the handover', async () => (await target.queue()).length === 1)
  await rig.restart('SIGTERM')
  await target.turn('Anything new?')
  await target.received('peer')
  assert.deepEqual(await bodies(target), ['for later'])
})

hostTest('a task that finished unreported is reported at the next start', async rig => {
  const leader = await rig.leader()
  const working = hold(say('The result.'))
  rig.model.on('BRIEF', working)
  const { session_id } = await dispatch(leader, 'BRIEF')
  await working.reached
  await until('the task to run', () => rig.ledger().tasks[0].status === 'running' && rig.ledger().mail.length === 0)
  const before = rig.ledger()
  await leader.busy()
  working.release()
  await until('the ending', () => rig.ledger().tasks[0].status === 'completed')
  // The ledger goes back to the moment before the ending was written. The busy Leader had not taken the report.
  await rig.restart('SIGKILL', () => rig.editLedger(data => Object.assign(data, before)))

  await until('the report', () => rig.ledger().tasks[0].status === 'completed')
  await leader.open()
  await quiet()
  assert.deepEqual(await leader.mail('report'), [], 'a report does not resume an interrupted Leader')
  await leader.command('/continue')
  await leader.received('report')
  assert.deepEqual(await bodies(leader, 'report'), ['The result.'])
  assert.equal(rig.attach(session_id).requests.length, 1)
})

hostTest('a task whose subagent alone was cut off is interrupted, not completed', async rig => {
  const leader = await rig.leader()
  const child = hold()
  rig.model.on('CHILD', child)
  rig.model.on('BRIEF', subagent('CHILD'), say('Waiting for my subagent.'))
  const { task_id, session_id } = await dispatch(leader, 'BRIEF')
  const worker = rig.attach(session_id)
  await child.reached
  await worker.idle()
  await quiet()
  await rig.restart('SIGKILL')

  await leader.unread()
  assert.equal(await statusOf(leader, task_id), 'interrupted')
  rig.model.on('pressed Continue', say('Did it myself.'))
  await worker.command('/continue')
  assert.match((await leader.received('report'))[0].text, /Did it myself/)
})

hostTest("an interrupted Leader's waiting task starts only once the Leader is continued", async rig => {
  const leader = await rig.leader()
  await rig.settings({ maxWorkers: 1 })
  const working = hold()
  rig.model.on('FIRST', working)
  const [first, second] = [await dispatch(leader, 'FIRST'), await dispatch(leader, 'SECOND')]
  await working.reached
  await leader.busy()
  await rig.restart('SIGKILL')

  await rig.attach(first.session_id).command('/continue')
  await until('the first to end', () => rig.ledger().tasks[0].status === 'completed')
  await quiet()
  assert.deepEqual(rig.attach(second.session_id).requests, [])
  await leader.command('/continue')
  assert.equal((await leader.received('report', 2)).length, 2)
})

hostTest('a host that died holding the lock leaves nothing to clean up, and no record is lost', async rig => {
  const [sender, target] = [await rig.session(), await rig.session()]
  await target.turn('Hello')
  const first = await sender.call('send_agent_message', { to: target.id, content: 'before', mode: 'inject' })
  await rig.restart('SIGKILL')
  const second = await sender.call('send_agent_message', { to: target.id, content: 'after', mode: 'inject' })
  assert.deepEqual(
    rig.ledger().mail.map(mail => mail.id),
    [first.messageId, second.messageId],
  )
})

hostTest('a Leader gets each report once: during its compaction, after it, and after a restart', async rig => {
  const leader = await rig.leader()
  const holds = [1, 2, 3].map(n => hold(say(`Result ${n}.`)))
  const tasks = []
  for (const [index, step] of holds.entries()) {
    rig.model.on(`BRIEF ${index}`, step)
    tasks.push(await dispatch(leader, `BRIEF ${index} ${'with plenty of detail '.repeat(100)}`))
    await step.reached
  }

  const summarising = hold(say('Three tasks are out.'))
  rig.model.otherwise = summarising
  const compacting = leader.command('/compact')
  await Promise.race([summarising.reached, compacting.then(result => assert.fail(result.text))])
  rig.model.otherwise = say('Noted.')
  holds[0].release()
  await until('the first report to be queued', async () => (await leader.queue()).length === 1)
  summarising.release()
  assert.equal((await compacting).kind, 'success')
  assert.equal((await leader.events('compaction/summary')).length, 1)
  await leader.received('report', 1)
  holds[1].release()
  await leader.received('report', 2)
  await quiet()

  await rig.restart('SIGKILL')
  rig.model.on('pressed Continue', say('Result 3.'))
  await rig.attach(tasks[2].session_id).command('/continue')
  await leader.received('report', 3)
  assert.deepEqual(await bodies(leader, 'report'), ['Result 1.', 'Result 2.', 'Result 3.'])
  const listed = (await leader.call('task_status')).tasks
  assert.deepEqual(
    listed.map(task => [task.id, task.status]).reverse(),
    tasks.map(task => [task.task_id, 'completed']),
  )
})
