import assert from 'node:assert/strict'
import { asking } from '../rig/calls.ts'
import { button, gone, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { ask, bash, call, hold, say } from '../rig/model.ts'
import { DONE } from '../rig/plans.ts'
import { put } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { sandboxedLeader } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

webTest('the person adds a task, pauses the plan, shares an answer and raises a budget in money', async (web, rig) => {
  repository(rig, { 'a.txt': 'a\n' })
  put(rig.path('project/draft.md'), 'Mine.\n')
  const leader = await sandboxedLeader(rig)
  await leader.turn('Give the cache an expiry.\n\nLeave the clock alone.')
  const [working, added] = [hold(bash('touch store')), hold({ ...bash('touch log'), promptTokens: 400_000 })]
  const note = call('send_agent_message', { to: 'plan', content: 'now() counts <b>milliseconds</b>, and not seconds.' })
  rig.model.on('Write the store.', note, working)
  rig.model.on('Write the manual.', say('Status: needs-decision\nShould a ttl of 0 mean never?'))
  const tasks = [
    { key: 'store', title: 'The store', brief: 'Write the store.' },
    { key: 'docs', title: 'The manual', brief: 'Write the manual.' },
  ]
  const context = 'The clock is in clock.py.\n\nIt counts seconds.'
  const page = await web.open(leader)
  const card = await asking(leader, 'dispatch_plan', {
    title: 'Expiry',
    workspace_id: 'project',
    context,
    tasks,
    cost_budget: 0.05,
  })
  const approval = page.locator('.cs-approval')
  await shows(
    approval,
    'draft.md',
    'Budget: $0.05',
    'It counts seconds.',
    'Leave the clock alone.',
    'Write the manual.',
  )
  await web.inspect('plan-context', approval)
  await card.allow()
  await working.reached
  const task = (key: string) => rig.ledger().tasks.find(each => each.plan.key === key)

  const board = await openBoard(page)
  const row = region(board, 'Plans').getByRole('listitem', { name: 'Expiry' })
  const need = (name: string) => region(board, 'Needs you').getByRole('listitem', { name, exact: true })
  rig.model.on('Yes, never.', ask('Which heading?'), bash('touch manual'), DONE)
  await need('Decision').getByRole('textbox').fill('Yes, never.')
  await need('Decision').getByRole('checkbox').check()
  await web.inspect('answer-as-note', board)
  await button(need('Decision'), 'Answer').click()
  await need('Question').getByRole('textbox').fill('Lifetime')
  await need('Question').getByRole('checkbox').check()
  await button(need('Question'), 'Answer').click()
  await until('three notes', () => rig.ledger().notes.length === 3)

  await button(row, 'Pause').click()
  await shows(row, 'Paused')
  working.release()
  await until('the worker to stop', () => task('store').status === 'paused')
  rig.model.on('Log each expiry', added)
  await button(row, 'Add a task').click()
  await row.getByRole('textbox').fill('Log each expiry\nUse the standard logger.')
  await row.getByRole('button', { name: /Expiry/ }).click()
  await shows(
    region(row, 'Notes'),
    'From “The store”',
    '<b>milliseconds</b>',
    'Your answer to “The manual”',
    'ttl of 0',
    'Lifetime',
  )
  await shows(region(row, 'Cost'), 'deepseek-flash', /\$0\.000\d/, 'the Leader', 'estimate')
  await web.inspect('growing-plan', board)
  await button(row, 'Add').click()
  await gone(row.getByRole('textbox'))
  await shows(row, 'Log each expiry', 'of 3 done')

  rig.model.on('pause of the plan', DONE)
  await button(row, 'Resume').click()
  const { fresh } = await added.reached
  assert.match(fresh, /from the person\n[^]+<person-said n="1">Log each expiry\nUse the standard logger\./)
  assert.deepEqual(
    field({ text: fresh }, 'notes')
      .map(({ text }) => text)
      .slice(1),
    ['Yes, never.', 'Lifetime'],
  )
  assert.ok(task('store').arrivedAs && task('docs').arrivedAs)
  added.release()
  await shows(need('Budget spent'), /spent about \$0\.\d+, and its budget is \$0\.05/)
  await web.inspect('cost-budget', board)
  rig.model.on('now raised', DONE)
  await need('Budget spent').getByRole('textbox').fill('$1,50')
  await button(need('Budget spent'), 'Raise the budget').click()
  await shows(row, 'of $1.50', '3 of 3 done')
  const [report] = await leader.received('report')
  assert.deepEqual(field(report, 'evidence').files_changed, ['log', 'manual', 'store'])

  const ofWorker = await web.open(rig.attach(task('store').worker))
  await shows(ofWorker.getByRole('article', { name: 'From the plan' }), 'Your answer to “The manual”', 'Yes, never.')
  await button(ofWorker, 'What all workers get').click()
  await shows(ofWorker.getByRole('article').first(), 'It counts seconds.', 'The manual')
  await web.inspect('shared-with-worker', ofWorker.getByRole('article').first())
})
