import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { button, gone, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

webTest('an old failure is one decision with both outputs, and a Retry can name a model', async (web, rig) => {
  repository(rig, { 'check.sh': 'echo saw *.md; echo "FAIL parses a date"; false\n', 'README.md': '' })
  const leader = await rig.leader()
  const tasks = { Guide: { steps: does('touch guide.md') }, Notes: { steps: does('touch notes.md') } }
  const made = await plan(leader, tasks, { check: 'sh check.sh' })
  await Promise.all([made.reaches('Guide', 'blocked'), made.reaches('Notes', 'blocked'), made.hears('notice')])
  const failed = await dispatch(leader, undefined, [DONE, DONE, DONE], { check: 'test -e ready' })
  await failed.report()

  const board = await openBoard(await web.open())
  const need = (name: string) => region(board, 'Needs you').getByRole('listitem', { name })
  await shows(need('Check was failing'), 'may differ', 'saw README.md guide.md', 'Without the work', '“Notes”')
  assert.equal(await region(board, 'Needs you').getByRole('listitem').count(), 2)
  await web.inspect('old-failure', board)

  rig.model.on('The check of task', ...does('touch ready'))
  await need('Failed task').getByLabel('Model for the retry').selectOption('deepseek-official/deepseek-v4-pro')
  await button(need('Failed task'), 'Retry').click()
  assert.equal((await failed.report(undefined, 1)).status, 'completed')
  assert.equal(failed.worker.requests.at(-1).body.model, 'deepseek-v4-pro')

  await button(need('Check was failing'), 'Accept as doubtful').click()
  await gone(need('Check was failing'))
  await button(need('To review'), 'Review').click()
  await shows(board, 'saw README.md guide.md notes.md', 'Without the work')
  await web.inspect('old-failure-review', board)
  await button(board, 'Merge despite the doubts').click()
  await until('the merge', () => existsSync(rig.path('project/notes.md')))
})
