import assert from 'node:assert/strict'
import { ask, hold, say } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { dispatch, needsApproval } from '../rig/tasks.ts'

hostTest(
  'a worker that waits on an approval is blocked; the Leader is not woken, and the answer clears it',
  async rig => {
    const [leader, worker] = [await rig.leader(), await rig.session()]
    const rest = hold(say('Deployed.'))
    const task = await dispatch(leader, worker, [needsApproval('echo deploy'), rest])
    const card = await worker.card()
    const [notice] = await leader.unread()
    await task.stays('blocked')
    assert.equal(leader.requests.length, 2)
    const { note, ...told } = field(notice, 'task')
    assert.deepEqual(told, { id: task.id, status: 'blocked', session_id: worker.id })
    assert.match(note, /approval for bash/)
    assert.equal((await task.details()).status, 'blocked')
    assert.equal((await leader.call('read_session', { session_id: worker.id })).session.waiting_for_approval, true)
    await task.stays('blocked')
    assert.deepEqual(await worker.events('approval/decided'), [])

    await card.allow()
    await task.reaches('running')
    rest.release()
    assert.equal((await task.report()).status, 'completed')
    assert.equal((await leader.mail('notice')).length, 1)
  },
)

hostTest(
  'a worker that waits on a question is blocked, and the Leader hears nothing of a wait that is over',
  async rig => {
    const leader = await rig.leader()
    const between = hold(ask('And which port?'))
    const task = await dispatch(leader, undefined, [ask('Which database?'), between, say('Set up.')])
    assert.match(field((await leader.unread())[0], 'task').note, /answer to a question/)
    await task.stays('blocked')
    await (await task.worker.question()).answer('SQLite')
    await task.reaches('running')
    between.release()
    await task.reaches('blocked')
    await (await task.worker.question()).answer('8080')
    assert.equal((await task.report()).words, 'Set up.')
    assert.deepEqual(await leader.mail('notice'), [])
  },
)

hostTest('a command that the person rejects is evidence of nothing having run', async rig => {
  const [leader, worker] = [await rig.leader(), await rig.session()]
  const task = await dispatch(leader, worker, [needsApproval('npm test'), say('Tests pass.')])
  await (await worker.card()).reject()
  const { evidence } = await task.report()
  assert.deepEqual(evidence.commands, [{ command: 'npm test', ended: 'did not run' }])
  assert.match(evidence.findings[0], /^Nothing ran/)
})

hostTest("a question in the person's own turn does not block a task that is queued behind it", async rig => {
  const [leader, worker] = [await rig.leader(), await rig.session()]
  await worker.begin(ask('Which one?'))
  const question = await worker.question()
  const task = await dispatch(leader, worker, [say('Done.')])
  await task.stays('queued')
  await question.answer('That one')
  await task.report()
  assert.deepEqual(await leader.mail('notice'), [])
})
