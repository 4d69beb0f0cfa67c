import assert from 'node:assert/strict'
import { continueUntil, killAtEachWrite } from '../rig/crash.ts'
import { call, hold, say } from '../rig/model.ts'
import { hostTest, type Rig } from '../rig/rig.ts'
import { field, type Session } from '../rig/session.ts'
import { until } from '../rig/until.ts'

const tasksOf = (rig: Rig, leader: Session) => rig.ledger()?.tasks.filter(task => task.leader === leader.id) ?? []

async function assertEachTaskRanAndReportedOnce(rig: Rig, leader: Session, folder: string) {
  await continueUntil(rig, 'the tasks to end', async () => tasksOf(rig, leader).every(task => task.finishedAt))
  const tasks = tasksOf(rig, leader)
  if (tasks.length > 0) await leader.received('report')
  const items = await rig.sessions()
  const workers = items.filter(item => item.cwd === rig.path(folder) && item.sessionId !== leader.id)
  assert.deepEqual(
    workers.map(item => item.sessionId),
    tasks.map(task => task.worker),
    'no worker is an orphan',
  )
  assert.deepEqual(
    (await leader.mail('report')).map(report => field(report, 'task')).map(({ id, status }) => [id, status]),
    tasks.map(task => [task.id, 'completed']),
  )
  for (const { worker } of tasks) {
    assert.equal((await rig.attach(worker).mail('brief')).length, 1)
    assert.equal((await rig.attach(worker).events('sandbox/mode')).at(-1).data.mode, 'danger-full-access')
  }
  return tasks.length
}

hostTest('a kill at any step of a dispatch leaves one task that runs and reports, or nothing', async rig => {
  const outcomes = new Set<number>()
  await killAtEachWrite(rig, async write => {
    const workspace = `project-${write}`
    const leader = await rig.leader({ workspace })
    await leader.turn('Hello')
    return {
      act: () =>
        leader.begin(call('dispatch_task', { title: 'T', brief: 'Do it', workspace_id: workspace }), say('Sent.')),
      done: () => rig.ledger().receipts.some(receipt => receipt.from === leader.id),
      async check() {
        const count = await assertEachTaskRanAndReportedOnce(rig, leader, workspace)
        if (JSON.stringify(await leader.events('tool/result')).includes('task_id')) assert.equal(count, 1)
        outcomes.add(count)
      },
    }
  })
  assert.deepEqual(outcomes, new Set([0, 1]))
})

hostTest('a kill at any step of a report delivers it once', async rig => {
  const kills = await killAtEachWrite(rig, async write => {
    const workspace = `project-${write}`
    const leader = await rig.leader({ workspace })
    const working = hold(say('The result.'))
    rig.model.on(`BRIEF ${write}`, working)
    await leader.call('dispatch_task', { title: 'T', brief: `BRIEF ${write}`, workspace_id: workspace })
    await working.reached
    await until('the brief to be closed', () => rig.ledger().mail.length === 0)
    return {
      act: async () => working.release(),
      done: () => tasksOf(rig, leader)[0].finishedAt && rig.ledger().mail.length === 0,
      check: async () => assert.equal(await assertEachTaskRanAndReportedOnce(rig, leader, workspace), 1),
    }
  })
  assert.ok(kills >= 3)
})
