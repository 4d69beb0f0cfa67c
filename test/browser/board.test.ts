import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import type { Request } from 'playwright-core'
import { boardButton, button, gone, input, isShowing, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { ask, bash, call, hold, say, write } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'
import { dispatch, needsApproval } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

webTest('the board shows what needs the person, live, and lets them act there', async (web, rig) => {
  const page = await web.open()
  await boardButton(page).press('Enter')
  const board = page.locator('dialog.cs-board')
  await shows(board, 'Nothing here yet')
  await web.inspect('board-empty', board)
  const colours = () => board.evaluate(each => [getComputedStyle(each).color, getComputedStyle(each).backgroundColor])
  const light = await colours()
  await web.theme('dark')
  await until('it to follow the theme', async () => (await colours()).every((each, index) => each !== light[index]))
  await web.theme('light')

  const [allowed, rejected, asker] = await Promise.all(
    ['Deploy', 'Clean up', 'Schema'].map(title => rig.session({ title })),
  )
  const broken = await rig.session({ title: 'Docs', workspace: 'website' })
  const leader = await rig.leader()
  await broken.turn('Rewrite the guide.', { status: 400 })
  const todos = [{ content: 'Choose a database', status: 'in_progress' }]
  await asker.begin(call('todo_write', { todos }), { ...ask('Which database?'), promptTokens: 420_000 })
  await allowed.begin(needsApproval('touch allowed\necho second line'))
  await rejected.begin(needsApproval('touch rejected'))
  const done = await dispatch(leader, undefined, [write('a.js', ''), bash('true'), say('It is written.')], {
    title: 'Write the lexer',
  })
  await done.report()
  const failed = await dispatch(leader, undefined, [{ text: 'There is no grammar.', finish: 'max_tokens' }], {
    title: 'Write the parser',
  })
  await failed.report()
  const midway = hold()
  const running = await dispatch(leader, broken, [midway], { title: 'Update the guide' })
  await midway.reached

  const needs = region(board, 'Needs you')
  const need = (hasText: string) => needs.getByRole('listitem').filter({ hasText })
  const line = (title: string) => board.locator('.cs-line', { has: button(page, title) })
  await page.locator('[aria-label="Board: 4 need you"]').waitFor()
  await shows(need('Deploy'), 'It needs more access.', /\$ touch allowed\secho second line/)
  await shows(line('Schema'), 'Waits for you', 'Choose a database', '42%', /just now|min ago/)
  await shows(region(board, 'website'), 'Running', `${running.id} Update the guide`)
  await web.inspect('board', board)

  await button(need('Deploy'), 'Allow once').dblclick()
  await gone(need('Deploy'))
  await allowed.idle()
  await button(need('Clean up'), 'Reject').press('Enter')
  await gone(need('Clean up'))
  await rejected.idle()
  assert.deepEqual(
    ['allowed', 'rejected'].map(file => existsSync(rig.path('project', file))),
    [true, false],
  )
  await rejected.turn('Try again.', { status: 400 })
  await shows(line('Clean up'), 'Last turn failed')

  await button(need('Write the parser'), 'Report and evidence').click()
  await shows(need('Write the parser'), 'There is no grammar.', 'Nothing ran')
  await button(need('Write the parser'), 'Dismiss').click()
  await gone(need('Write the parser'))
  await shows(region(board, 'Failed'), 'Write the parser')
  await button(region(board, 'Completed'), /Write the lexer/).click()
  await shows(region(board, 'Completed'), done.brief, 'It is written.', 'a.js', 'exit 0')

  await button(region(board, 'Running'), 'Cancel').click()
  await running.stays('running')
  await button(board, 'Cancel the task').click()
  await shows(region(board, 'Cancelled'), 'Update the guide', 'You cancelled it.')
  assert.equal((await rig.dsh.action('cancel-task', { taskId: running.id })).value, false)
  await quiet()
  const { status, note } = await running.report()
  assert.deepEqual([status, note], ['cancelled', 'The person cancelled it.'])
  await broken.idle()

  await board.getByRole('textbox', { name: /^Filter/ }).fill('LEXER')
  await gone(region(board, 'Failed'))
  assert.equal(await board.locator('.cs-line, .cs-task').count(), 2)
  await rig.settings({ leader: false })
  await gone(region(board, 'Tasks'))

  const stops = await board.locator('button, input, [tabindex="0"]').count()
  for (let presses = 0; presses < stops + 2; presses++) {
    await page.keyboard.press('Tab')
    assert.equal(await page.locator(':focus:not(dialog *, dialog, body)').count(), 0, 'the focus stays in the board')
  }
  await board.getByRole('textbox', { name: /^Filter/ }).press('Escape')
  await page.locator('.cs-board-button:focus').waitFor()
  await page.keyboard.press('Enter')
  await button(need('Which database?'), 'Schema').press('Enter')
  await gone(board)
  await isShowing(page, asker.id)

  await openBoard(page)
  await web.restart('SIGKILL', async () => {
    await shows(board.getByRole('alert'), 'DSH is not answering')
    await page.locator('[aria-label="Board: there is a problem"]').waitFor()
  })
  await shows(need('Schema'), 'Not answered: Which database?')
  assert.equal(await board.getByRole('alert').count(), 0)
  assert.equal((await running.mail('report')).length, 1)
})

webTest('tabs share one held request, and leave DSH a connection however many it can have', async (web, rig) => {
  const session = await rig.session({ title: 'Deploy' })
  const held = new Set<Request>()
  web.context.on('request', request => request.postData()?.includes('"hold":true') && held.add(request))
  web.context.on('requestfinished', request => held.delete(request))
  web.context.on('requestfailed', request => held.delete(request))
  const tabs = [await web.open(), await web.open(), await web.open()]
  await quiet()
  await until('one request to be held', () => held.size === 1)

  await session.begin(needsApproval('true'))
  for (const tab of tabs) await button(tab, 'Board: 1 needs you').waitFor()
  const poller = (await until('the next request', () => [...held][0])).frame().page()
  await tabs.splice(tabs.indexOf(poller), 1)[0].close()
  // A closed tab reports no end of its request.
  for (const request of held) if (request.frame().page() === poller) held.delete(request)
  const [one, other] = [await openBoard(tabs[0]), await openBoard(tabs[1])]
  await button(other, 'Allow once').waitFor()
  await button(one, 'Allow once').click()
  for (const board of [one, other]) await shows(board, 'Nothing needs you right now.')
  await session.idle()

  // A browser has six connections to a host, and DSH holds one in each tab.
  while (tabs.length < 5) tabs.push(await web.open())
  await until('no request to be held', () => held.size === 0)
  await session.begin(needsApproval('false'))
  for (const tab of tabs) await button(tab, 'Board: 1 needs you').waitFor()
  await button(other, 'Reject').click()
  for (const tab of tabs) await button(tab, 'Board').waitFor()
  assert.equal(held.size, 0)
  assert.deepEqual(
    (await session.events('approval/decided')).map(({ data }) => data.outcome),
    ['allowed-once', 'rejected'],
  )
})

hostTest('every request from the page is checked', async rig => {
  const post = (action: string, payload: unknown) => rig.dsh.action(action, payload)
  for (const action of [
    'watch',
    'check-setting',
    'setting-choices',
    'has-tool',
    'clear-problems',
    'continue',
    'dismiss-interruption',
    'handoff',
    'handoff-preview',
    'handoff-decline',
    'task',
    'cancel-task',
    'dismiss-task',
    'release-claim',
    'find-lines',
    'review',
    'diff',
    'undo-preview',
    'undo',
    'take-back',
    'restore',
    'dismiss-loss',
    'drop-prompt',
    'timeline',
    'merge',
    'request-changes',
    'discard',
    'carry-on',
    'set-budget',
    'add-task',
    'pause-plan',
    'share-answer',
    'notes',
  ]) {
    for (const payload of [null, 'text', { taskId: 1, sessionId: [], known: 2, key: {} }]) {
      assert.match((await post(action, payload)).error, /^The request is malformed/, action)
    }
  }
  assert.equal((await post('task', { taskId: 'T-none' })).reason.code, 'no-task')
  assert.deepEqual((await post('check-setting', { key: '__proto__', value: 1 })).value, { valid: false })
  const status = async (headers: object) => {
    const all = { 'content-type': 'application/json', ...headers }
    const body = JSON.stringify({ action: 'clear-problems', payload: {} })
    return (await fetch(`${rig.dsh.url}/api/coordination-suite/call`, { method: 'POST', headers: all, body })).status
  }
  const { cookie } = rig.dsh
  assert.equal(await status({ cookie }), 200)
  assert.equal(await status({}), 401)
  assert.equal(await status({ cookie, origin: rig.model.url }), 403)
})

webTest('a fault while the plugin starts leaves the page working', async (web, rig) => {
  await web.context.addInitScript('window.BroadcastChannel = function () { throw new Error("Scripted fault") }')
  const page = await web.openChanged({}, await rig.session())
  await input(page).waitFor()
  await until('the fault to be reported', () => web.errors.length > 0)
  assert.match(web.errors.pop(), /^\[coordination-suite\] Starting failed\..*Scripted fault/)
  assert.equal(await boardButton(page).count(), 0)
})
