import assert from 'node:assert/strict'
import { queued } from '../rig/calls.ts'
import { ask, hold, say, subagent } from '../rig/model.ts'
import { bothWays, hostTest } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { dispatch, jobUntil } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const turnsEnded = (session: Session, count: number) =>
  until(`${count} turns to end`, async () => (await session.endings()).length >= count)

/** The status of each of the session's jobs, by the file that it waits for. */
async function jobs(session: Session) {
  const lines = (await session.attempt('job_list')).split('\n')
  return Object.fromEntries(lines.map(line => [/-e (\w+)/.exec(line)?.[1], /running|stopping|killed/.exec(line)?.[0]]))
}

hostTest(
  'cancelling a waiting task leaves the running one alone, and a finished task cannot be cancelled',
  async rig => {
    const leader = await rig.leader()
    const work = hold(say('Finished.'))
    const running = await dispatch(leader, undefined, [work])
    const waiting = await dispatch(leader, running.worker, [])
    assert.equal(waiting.result.status, 'waiting')
    assert.equal((await waiting.cancel()).cancelled, true)
    work.release()
    assert.equal((await running.report()).status, 'completed')
    await waiting.stays('cancelled')
    assert.equal((await running.worker.mail()).length, 1)

    const own = await running.worker.busy()
    const { cancelled, status } = await running.cancel()
    assert.deepEqual([cancelled, status], [false, 'completed'])
    own.release()
    await running.worker.idle()
    assert.deepEqual(await running.worker.endings(), ['completed', 'completed'])
  },
)

hostTest("cancelling a queued task removes its brief and does not stop the person's own turn", async rig => {
  const [leader, worker] = [await rig.leader(), await rig.session()]
  const own = await worker.busy()
  const task = await dispatch(leader, worker, [])
  await queued(worker, task.recorded().briefs[0])
  await task.cancel()
  await until('the brief to leave the queue', async () => (await worker.queue()).length === 0)
  own.release()
  await worker.idle()
  await task.stays('cancelled')
  assert.deepEqual([await worker.endings(), await worker.mail()], [['completed'], []])
})

bothWays(
  "cancelling a running task stops its turn; the person's queued prompt and the next task still run",
  async rig => {
    const leader = await rig.leader()
    const work = hold()
    const task = await dispatch(leader, undefined, [work])
    const next = await dispatch(leader, task.worker, [say('The next one.')])
    await work.reached
    await task.worker.prompt('My own question.')
    assert.deepEqual(await task.cancel(), {
      cancelled: true,
      task_id: task.id,
      session_id: task.worker.id,
      status: 'cancelled',
    })
    assert.equal((await next.report()).words, 'The next one.')
    await task.worker.idle()
    assert.deepEqual(await task.worker.endings(), ['aborted', 'completed', 'completed'])
    assert.match(task.worker.requests[1].fresh, /My own question/)
    await task.stays('cancelled')
  },
)

hostTest('cancelling a blocked task takes its question away', async rig => {
  const leader = await rig.leader()
  const task = await dispatch(leader, undefined, [ask('Which one?')])
  await task.worker.question()
  await task.reaches('blocked')
  await task.cancel()
  await task.worker.idle()
  await until('the question to go', () => rig.dsh.pending.length === 0)
  await task.stays('cancelled')
  assert.equal(task.worker.requests.length, 1)
})

bothWays(
  "cancelling ends the task's jobs and subagents, and spares those that the person's turn started",
  async rig => {
    const [leader, worker] = [await rig.leader(), await rig.session()]
    const [mine, theirs, work] = [hold(say('Mine is through.')), hold(), hold()]
    rig.model.on('Help the person.', mine)
    rig.model.on('Help the task.', theirs)
    await worker.turn('My own work.', jobUntil('mine'), subagent('Help the person.'))
    const task = await dispatch(leader, worker, [jobUntil('theirs'), subagent('Help the task.'), work])
    const [, { sessionId: childId }] = await Promise.all([mine.reached, theirs.reached, work.reached])
    const requests = worker.requests.length

    await task.cancel()
    await worker.idle()
    await task.stays('cancelled')
    assert.equal(worker.requests.length, requests, 'The ends of its job and subagent start no turn')
    await until('the job to be killed', async () => (await jobs(worker)).theirs === 'killed')
    assert.equal((await jobs(worker)).mine, 'running')
    assert.equal((await rig.attach(childId).endings()).at(-1), 'aborted')
    mine.release()
    await until("the person's subagent", () =>
      worker.requests.some(request => request.fresh.includes('Mine is through.')),
    )
  },
)

hostTest("cancelling a task that waits on its job does not stop the person's new turn", async rig => {
  const leader = await rig.leader()
  const task = await dispatch(leader, undefined, [jobUntil('never'), say('Started.')])
  await turnsEnded(task.worker, 1)
  const own = await task.worker.busy()
  assert.equal((await task.cancel()).cancelled, true)
  own.release()
  await task.worker.idle()
  assert.deepEqual(await task.worker.endings(), ['completed', 'completed'])
  await until('the job to be killed', async () => (await jobs(task.worker)).never === 'killed')
})

hostTest(
  "cancelling a task that was steered into the person's turn tells the worker and lets the turn go on",
  async rig => {
    const [leader, worker] = [await rig.leader(), await rig.session()]
    const own = await worker.busy()
    const work = hold()
    const task = await dispatch(leader, worker, [work], { mode: 'steer' })
    await queued(worker, task.recorded().briefs[0])
    own.release()
    await work.reached
    await task.cancel()
    await until('the notice to be queued', async () => (await worker.queue()).length === 1)
    work.release()
    await worker.received('notice')
    assert.match(worker.requests.at(-1).fresh, new RegExp(`Task ${task.id} was cancelled`))
    assert.deepEqual(await worker.endings(), ['completed'])
    await task.stays('cancelled')
  },
)

hostTest("when work moves from A to B and both answer, only B's report settles anything", async rig => {
  const [leader, a] = [await rig.leader(), await rig.session()]
  // Sharing the person's turn, A cannot be stopped, and so does answer late.
  const own = await a.busy()
  const late = hold(say('Status: done. By A.'))
  const first = await dispatch(leader, a, [late], { mode: 'steer' })
  await queued(a, first.recorded().briefs[0])
  own.release()
  await late.reached
  await first.cancel()
  const second = await dispatch(leader, undefined, [say('Status: done. By B.')])
  await second.report()
  late.release()
  await turnsEnded(a, 1)
  await quiet()

  assert.deepEqual(
    (await leader.mail()).map(mail => /By \w/.exec(mail.text)[0]),
    ['By B'],
  )
  const { tasks } = await leader.call('task_status')
  assert.deepEqual(
    tasks.map(({ id, status }) => [id, status]),
    [
      [second.id, 'completed'],
      [first.id, 'cancelled'],
    ],
  )
})
