import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import type { Locator } from 'playwright-core'
import { button, gone, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { bash, hold, say, write } from '../rig/model.ts'
import { DONE, plan } from '../rig/plans.ts'
import { dispatch, isolated, needsApproval } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const LIMITED = { status: 429, retryAfter: 30, text: 'Slow down' }

/** Unlike a locator's click, this does not wait until the control takes one. */
async function clickAtOnce(control: Locator) {
  const { x, y, width, height } = await control.boundingBox()
  await control.page().mouse.click(x + width / 2, y + height / 2)
}

webTest('a control that has just appeared or moved takes no click', async (web, rig) => {
  const [limited, asking] = [await rig.session({ title: 'Limited' }), await rig.session()]
  await limited.turn('Go.', LIMITED)
  const page = await web.open()
  const board = await openBoard(page)
  const [dismiss, allow] = [button(board, 'Dismiss'), button(board, 'Allow once')]
  await dismiss.hover()

  // The page's clock stands still, so whatever happens now has only just happened.
  await page.evaluate('{ const now = performance.now(); performance.now = () => now }')
  await asking.begin(needsApproval('touch allowed'))
  await allow.waitFor()
  for (const control of [allow, dismiss]) await clickAtOnce(control)
  await quiet()
  assert.deepEqual([await allow.count(), await dismiss.count(), existsSync(rig.path('project/allowed'))], [1, 1, false])

  await page.evaluate('delete performance.now')
  await allow.click()
  await until('the command to run', () => existsSync(rig.path('project/allowed')))
  await dismiss.click()
  await shows(board, 'Nothing needs you right now.')
})

webTest('whatever waits for the person is listed once, with its cause', async (web, rig) => {
  repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  // DSH's page takes a blank session for its new one, and can give it the default preset.
  await leader.turn('Hello.')
  const board = await openBoard(await web.open())
  const needs = region(board, 'Needs you')
  const need = (name: string) => needs.getByRole('listitem', { name })

  const question = '我建议不要删除 users 表，可以吗？'
  await dispatch(leader, undefined, [say(`Status: needs-decision\n${question}`)], { title: 'Tables' })
  await shows(need('Decision').locator('.cs-text'), new RegExp(`^${question}$`))

  const broken = await plan(leader, { Lexer: { steps: [{ status: 400 }] }, Parser: { steps: [], after: ['Lexer'] } })
  await broken.hears('report', 'Lexer')
  await rig.dsh.action('dismiss-task', { taskId: broken.ids.Lexer })
  const limited = await rig.session({ title: 'Limited' })
  await limited.turn('Go.', LIMITED)
  await shows(need('Last turn failed'), 'Limited', 'RATE_LIMIT: Slow down')
  await shows(need('Failed task'), 'Lexer', 'This holds up “Plan”.')
  assert.equal(await button(need('Failed task'), 'Dismiss').count(), 0)

  const costly = await dispatch(leader, undefined, [{ ...bash('true'), promptTokens: 90_090 }, DONE], {
    token_budget: 40_000,
  })
  await shows(need('Budget spent'), 'spent 90,100 tokens', 'budget is 40,000')
  await leader.received('notice', 2)
  assert.match(await leader.refused('amend_task', { task_id: costly.id, token_budget: 80_000 }), /spent 90,100 tokens/)

  const slow = hold(DONE)
  const first = await dispatch(leader, undefined, [slow])
  await dispatch(leader, undefined, [DONE], { title: 'Afterwards', after: [first.id] })
  await leader.busy()
  await leader.rpc('cancel')
  slow.release()
  await shows(need('Held tasks'), 'Lead', 'This holds up “Afterwards”.', 'when you continue its Leader')
  assert.equal(await needs.locator('.cs-need').count(), 5)
  await web.inspect('needs-causes', board)

  await leader.turn('Go on.')
  await gone(need('Held tasks'))
  await limited.turn('Again.')
  await gone(need('Last turn failed'))
  assert.equal(await need('Budget spent').getByRole('textbox').inputValue(), '180,000')
  await button(need('Budget spent'), 'Raise the budget').click()
  assert.equal((await costly.report()).status, 'completed')
  await button(need('Failed task'), 'Give up').click()
  await shows(need('Failed task'), 'This also ends “Parser”.')
  await button(need('Failed task'), 'Cancel the task').click()
  await broken.reaches('Parser', 'cancelled')
  await gone(need('Failed task'))
})

webTest('a long question is shown whole, and a draft does not follow to the next one', async (web, rig) => {
  const leader = await rig.leader()
  const long = `Status: needs-decision\n${'I compared both.\n'.repeat(14)}Keep the table?`
  const task = await dispatch(leader, undefined, [say(long)])
  const board = await openBoard(await web.open())
  const decision = board.getByRole('listitem', { name: 'Decision' })
  await shows(decision, 'Keep the table?')
  assert.equal(await decision.locator('.cs-text').evaluate(text => text.scrollHeight - text.clientHeight), 0)
  await decision.getByRole('textbox').fill('Yes')
  await web.photograph(board.page(), 'long-question')

  await task.worker.turn('No.', say('Status: almost there\nDelete the backups too?'))
  await shows(decision, 'Delete the backups too?', 'does not plainly say done')
  assert.equal(await decision.getByRole('textbox').inputValue(), '')

  // What is to be approved scrolls, and has a shadow for as long as more of it is below.
  await (await rig.session()).begin(needsApproval('true\n'.repeat(30)))
  const command = board.getByRole('listitem', { name: 'Approval' }).locator('.cs-mono')
  const hasShadow = () => command.evaluate(box => getComputedStyle(box).boxShadow.includes('-20px'))
  await until('the shadow', hasShadow)
  await web.photograph(board.page(), 'long-approval')
  await command.press('End')
  await until('the shadow to go', async () => !(await hasShadow()))
})

webTest(
  'a comment that is not sent yet follows its line or is marked as outdated, and outlasts a reload',
  async (web, rig) => {
    repository(rig, { 'a.txt': 'a\n' })
    const leader = await rig.leader()
    const task = await isolated(leader, [write('b.js', 'first()\nsecond()\nthird()\n')])
    await task.report()
    const board = await openBoard(await web.open())
    await button(region(board, 'Needs you'), 'Review').click()
    for (const [line, text] of [
      [2, 'Rename this.'],
      [3, 'Drop this.'],
    ] as const) {
      await button(board, `Comment on line ${line}`).click()
      await region(board, 'b.js').getByRole('textbox').last().fill(text)
    }

    rig.model.on('Add imports.', bash(String.raw`printf 'one\ntwo\nfirst()\nsecond()\nother()\n' > b.js`), DONE)
    await leader.call('amend_task', { task_id: task.id, message: 'Add imports.' })
    await task.report(undefined, 1)
    await button(board, 'Show it as it is now').click()
    await shows(region(board, 'Outdated comment'), 'b.js:3', 'third()', 'Drop this.')
    const comment = region(board, 'b.js').locator('.cs-diff-row:has-text("second()") + .cs-comment')
    assert.equal(await comment.getByRole('textbox').inputValue(), 'Rename this.')
    await web.inspect('outdated-comment', board)

    await button(board, 'Request changes (2)').click()
    await board.getByRole('textbox', { name: 'A note on the whole' }).fill('Be brief.')
    await board.page().reload()
    await button(region(await openBoard(board.page()), 'Needs you'), 'Review').click()
    await button(board, 'Request changes (2)').click()
    await button(board, 'Send').click()
    const { text } = (await task.worker.received('brief', 3)).at(-1)
    assert.match(text, /Be brief\.[^]*line 4:\nRename this\.[^]*line 3 of an earlier version.*\nDrop this\./)
  },
)
