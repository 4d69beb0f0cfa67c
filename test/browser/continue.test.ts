import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { boardButton, button, gone, input, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { bash, call, hold, say, subagent } from '../rig/model.ts'
import { otherPlugin } from '../rig/rig.ts'
import { quiet, until } from '../rig/until.ts'

const TITLE = 'A restart cut this session off'
/** It outlives the host, and ends when the rig's folder is removed. */
const COMMAND = 'touch started; while [ -e started ]; do sleep 1; done'

webTest('a tab that was open through a crash offers Continue, and a click starts one turn', async (web, rig) => {
  const session = await rig.session({ title: 'Migration' })
  await session.begin(bash(COMMAND))
  await until('the command to start', () => existsSync(rig.path('project/started')))
  await session.prompt('Then update the docs.')
  await session.prompt('And drop the old tables.')
  const page = await web.open(session)
  await shows(page.locator('body'), /Then update the docs\.|2 queued/)
  const strip = region(page, TITLE)
  assert.equal(await strip.count(), 0)
  await input(page).fill('A draft')

  await web.restart('SIGKILL')
  await shows(strip, `Outcome unknown: bash: ${COMMAND}`, '2 waiting messages will also run.')
  await button(strip.getByRole('listitem').filter({ hasText: 'And drop the old tables.' }), 'Drop').click()
  await shows(strip, '1 waiting message will also run.', 'Then update the docs.')
  assert.equal(await input(page).innerText(), 'A draft')
  assert.equal(await boardButton(page).getAttribute('aria-label'), 'Board: 1 needs you')
  await web.inspect('continue', page.locator('.cs-strip'))

  await web.restart('SIGKILL', async () => {
    await button(strip, 'Continue').click()
    await shows(strip.getByRole('alert'), 'DSH did not answer')
  })
  await button(page, 'Board: 1 needs you').waitFor()

  const request = Promise.withResolvers<void>()
  await page.route('**/coordination-suite/call', async route => {
    if (route.request().postDataJSON().action === 'continue') await request.promise
    await route.continue()
  })
  const turn = hold(say('Migrated.'))
  rig.model.on('the person has pressed Continue', turn)
  await button(strip, 'Continue').press('Enter')
  await strip.getByRole('button', { name: 'Continue', disabled: true }).waitFor()
  request.resolve()
  await turn.reached
  await gone(strip)
  await button(page, 'Board').waitFor()
  turn.release()
  await until('the queued message to run', async () => (await session.endings()).length === 3)
  assert.deepEqual(await session.endings(), ['interrupted', 'completed', 'completed'])
  assert.equal((await session.mail('continue')).length, 1)
})

webTest('the board continues sessions that are not loaded, and a dismissal lasts', async (web, rig) => {
  const [a, b, dismissed] = await Promise.all(['Lexer', 'Parser', 'Abandoned'].map(title => rig.session({ title })))
  const helping = hold()
  rig.model.on('Look at the lexer.', helping)
  await a.turn('Get help.', subagent('Look at the lexer.'), say('It is under way.'))
  await helping.reached
  await b.turn('Watch the build.', bash(COMMAND, { run_in_background: true }), say('It is under way.'))
  await dismissed.busy()
  await dismissed.prompt('Delete it all.')
  await quiet()
  await web.restart('SIGKILL')

  const page = await web.open()
  const needs = (await openBoard(page)).getByRole('listitem', { name: 'Interrupted' })
  await shows(needs.filter({ hasText: 'Lexer' }), '1 subagent was cut off.')
  await shows(needs.filter({ hasText: 'Parser' }), `Background job cut off: ${COMMAND}`)
  assert.equal(await needs.filter({ hasText: 'No tool was running.' }).count(), 1)
  await button(needs, 'Abandoned').click()
  await shows(region(page, TITLE), 'No tool was running.')
  await rig.settings({ resume: false })
  await gone(region(page, TITLE))
  await rig.settings({ resume: true })
  await button(region(page, TITLE), 'Dismiss').click()
  await gone(button(region(page, TITLE), 'Dismiss'))
  await shows(region(page, TITLE), 'Delete it all.')
  await button(region(page, TITLE), 'Drop').click()
  await gone(region(page, TITLE))

  // The page's held request must not keep the host from an ordinary stop.
  await web.restart('SIGTERM')
  await page.reload()
  await button(page, 'Board: 2 need you').waitFor()
  assert.equal(await region(page, TITLE).count(), 0)
  const board = await openBoard(page)
  rig.model.otherwise = { status: 402, text: 'Insufficient Balance' }
  await button(board, 'Continue all 2').click()
  for (const title of ['Lexer', 'Parser'])
    await shows(needs.filter({ hasText: title }), /failed: .*Insufficient Balance/)
  await web.inspect('continue-failed', board)
  rig.model.otherwise = say('Done.')
  await button(board, 'Continue all 2').click()
  for (const session of [a, b]) assert.equal((await session.received('continue', 2)).length, 2)
  await shows(board, 'Nothing needs you right now.')
  assert.deepEqual(await dismissed.endings(), ['interrupted'])

  await button(board.locator('.cs-line', { hasText: 'Abandoned' }), 'Continue').click()
  await dismissed.received('continue')
  await shows(board.locator('.cs-line', { hasText: 'Abandoned' }), 'Idle')
  assert.doesNotMatch(JSON.stringify(dismissed.requests.at(-1).body.messages), /Delete it all/)
})

webTest(
  'the card of a dispatch that a crash cut off shows no other task of its title, and one strip shows at a time',
  async (web, rig) => {
    const leader = await rig.leader({ permission: 'workspace-write' })
    const order = { title: 'Parser', brief: 'Fix it.', workspace_id: 'project' }
    await rig.settings({ writeTools: [] })
    await leader.call('dispatch_task', order)
    await leader.received('report')
    await rig.settings({ writeTools: ['dispatch_task'] })
    await leader.begin({ ...call('dispatch_task', order), promptTokens: 700_000 })
    await leader.card()
    await quiet()
    await web.restart('SIGKILL')
    const page = await web.open(leader)
    const cards = page.getByRole('article', { name: 'Dispatched task' })
    await shows(cards.nth(1), 'Not dispatched')
    await region(page, TITLE).waitFor()
    assert.equal(await page.locator('.cs-strip').count(), 1)

    await rig.settings({ writeTools: [] })
    await leader.call('dispatch_task', order)
    await leader.received('report', 2)
    await page.reload()
    for (const index of [0, 2]) await shows(cards.nth(index), /T-\w+\s*Completed/)
    await shows(cards.nth(1), 'Not dispatched')

    // This call has recorded its task, and DSH is killed before it logs the result.
    await leader.begin(call('dispatch_task', { ...order, brief: 'HANG' }))
    await until('the task to end', () => rig.ledger().tasks[2]?.status === 'completed')
    await web.restart('SIGKILL')
    await page.reload()
    await shows(cards.nth(3), new RegExp(`${rig.ledger().tasks[2].id}\\s*Completed`))
  },
  {
    settings: { minTurns: 1 },
    files: otherPlugin(`ctx.on('tools/post-execute', (exec, _result, next) =>
      exec.arguments?.brief === 'HANG' ? new Promise(() => {}) : next())`),
  },
)
