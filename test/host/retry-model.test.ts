// A task that is stuck can go on with another model.
import assert from 'node:assert/strict'
import { repository } from '../rig/claims.ts'
import { bash, hold } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { dispatch } from '../rig/tasks.ts'

const [WEAK, STRONG] = ['deepseek-flash', 'deepseek-v4-pro']
const modelsOf = (session: Session) => session.requests.map(request => request.body.model)

hostTest('the last try runs on the retryModel of the dispatch, and an amendment can name a model', async rig => {
  repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const check = 'test ! -e bad'
  await rig.settings({ retryModel: 'deepseek-official/gone' })
  assert.match(
    await leader.refused('dispatch_task', { title: 'x', brief: 'x', workspace_id: 'project', check }),
    /DSH does not offer the model deepseek-official\/gone.*retryModel/,
  )

  await rig.settings({ retryModel: `deepseek-official/${STRONG}` })
  const first = hold(bash('touch a bad'))
  const made = await plan(leader, { a: { steps: [first, DONE, DONE, ...does('rm bad')] } }, { check })
  await rig.settings({ retryModel: '' })
  first.release()
  assert.equal((await made.report()).evidence.verdict, 'passed')
  assert.deepEqual(modelsOf(made.worker('a')), [WEAK, WEAK, WEAK, STRONG, STRONG])

  const task = await dispatch(leader, undefined, [...does('touch bad'), DONE, DONE], { check })
  assert.equal((await task.report()).status, 'failed')
  assert.match(await leader.refused('amend_task', { task_id: task.id, model: 'gone' }), /There is no model gone/)
  rig.model.on('The check of task', ...does('rm bad'))
  const amended = await leader.call('amend_task', { task_id: task.id, model: STRONG, reasoning_effort: 'max' })
  assert.equal(amended.model, `deepseek-official/${STRONG} (max)`)
  assert.equal((await task.report(undefined, 1)).status, 'completed')
  assert.deepEqual(modelsOf(task.worker), [WEAK, WEAK, WEAK, WEAK, STRONG, STRONG])
})
