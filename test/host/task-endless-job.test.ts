// This takes the real minute for which a job keeps a task open.
import assert from 'node:assert/strict'
import { say } from '../rig/model.ts'
import { hostTest, put } from '../rig/rig.ts'
import { dispatch, jobUntil } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

hostTest('a job that never ends is reported as still running, and its later end is no second report', async rig => {
  const leader = await rig.leader()
  const task = await dispatch(leader, undefined, [jobUntil('stop'), say('The server is up.')])
  const { status, words, evidence } = await task.report(120_000)
  assert.deepEqual([status, words], ['completed', 'The server is up.'])
  assert.equal(evidence.commands[0].ended, 'running in the background')
  assert.match(evidence.findings.join('\n'), /is still running/)
  assert.match(await task.worker.attempt('job_list'), /running/)

  put(rig.path('project/stop'), '')
  await until("the job's notice", async () => (await task.worker.endings()).length === 3)
  await quiet()
  assert.equal((await leader.mail()).length, 1)
  assert.equal((await task.details()).report, 'The server is up.')
})
