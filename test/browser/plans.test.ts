import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { button, gone, input, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { bash, call, hold, say } from '../rig/model.ts'
import { does, DONE } from '../rig/plans.ts'
import { field } from '../rig/session.ts'
import { sandboxedLeader } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

/** Headless Chromium shows no notification and hides no tab, so the page's two members for those are replaced. */
const WATCHED = `
  window.notified = []
  window.Notification = class extends EventTarget {
    static permission = 'granted'
    constructor(title, { body }) { super(); window.notified.push(title + '. ' + body) }
  }
  Object.defineProperty(document, 'hidden', { get: () => window.isHidden === true })`

const titled = (page: Page, pattern: RegExp) =>
  until(`the title ${pattern}`, async () => pattern.test(await page.title()))

webTest(
  'a plan goes from its approval through an answer and a requested change to its merge, on the page alone',
  async (web, rig) => {
    const git = repository(rig, {
      'src/price.js':
        'export function total(items) {\n  let sum = 0\n  for (const item of items) sum += item.price\n  return sum\n}\n',
      'README.md': '# Shop\n',
    })
    const leader = await sandboxedLeader(rig)
    const tasks = [
      {
        key: 'docs',
        title: 'Describe discounts and tax in the README',
        brief: 'Document both.',
        after: ['discount', 'tax'],
      },
      {
        key: 'discount',
        title: 'Apply discount codes',
        brief: 'Add discounts.\n\n- Keep total() as it is.\n- Add a test.',
      },
      { key: 'tax', title: 'Add sales tax', brief: 'Add tax <b>now</b>.' },
    ]
    const discounting = hold(DONE)
    rig.model.on(
      'Add discounts.',
      bash(
        `printf 'export const discount = sum => sum * 0.9\\n' > src/discount.js; mkdir test; echo '// discounts' > test/discount.test.js; echo KEY=1 > .env`,
      ),
      discounting,
    )
    rig.model.on('Add tax <b>', say('Status: needs-decision\n\nWhich rate applies, 7% or 19%?'))
    rig.model.on('It is 19%.', ...does(`sed -i 's/return sum/return sum * 1.19/' src/price.js`))
    rig.model.on('Document both.', ...does('echo "Discounts and tax." >> README.md'))
    rig.model.on('Round it to cents.', ...does(`sed -i 's|sum \\* 1.19|Math.round(sum * 119) / 100|' src/price.js`))
    rig.model.on(
      'Price the cart',
      call('dispatch_plan', {
        title: 'Discounts and tax',
        workspace_id: 'project',
        check: 'for file in src/*.js; do node $file || exit 1; done',
        token_budget: 5_000_000,
        tasks,
      }),
      say('Three workers are on it.'),
    )
    rig.model.on(
      'Report on plan',
      ({ fresh }) => call('merge_task', { task_id: field({ text: fresh }, 'task').id }),
      say('I will wait.'),
    )

    await web.context.addInitScript(WATCHED)
    const page = await web.open(leader)
    const other = await web.open()
    for (const tab of [page, other])
      await tab.evaluate(`window.isHidden = true; document.dispatchEvent(new Event('visibilitychange'))`)
    const notified = async () =>
      (await Promise.all([page, other].map(tab => tab.evaluate(() => window['notified'])))).flat()
    await input(page).fill('Price the cart.')
    await input(page).press('Enter')
    const card = page.locator('.cs-approval')
    await shows(card, '5,000,000 tokens in all', /starts after 2, 3\.\s*Document both\./, 'Add tax <b>now</b>.')
    assert.deepEqual([await card.locator('.cs-node').count(), await card.locator('svg > path').count()], [3, 2])
    await titled(other, /^\(1\) /)
    await web.inspect('plan-approval', card)
    await button(card, 'Allow once').click()

    const board = await openBoard(page)
    const need = (name: string) => region(board, 'Needs you').getByRole('listitem', { name })
    await shows(need('Decision'), 'Add sales tax', 'Which rate applies, 7% or 19%?')
    const plan = board.locator('.cs-plan')
    await shows(plan, '0 of 3 done', /of 5M tokens/)
    await button(plan, /Discounts and tax/).click()
    await button(plan.locator('.cs-task'), /Apply discount codes/).click()
    await need('Decision').getByRole('textbox').fill('It is 19%.')
    await web.inspect('plan-running', board)
    await button(need('Decision'), 'Answer').click()
    await gone(need('Decision'))
    await button(board, 'Close').click()
    discounting.release()

    await button(card, 'Review').click()
    const review = page.locator('.cs-review')
    await shows(review, 'Check passed', '4 files', /\.env\s*looks like a key/, 'Discounts and tax.')
    await shows(region(review, 'test/discount.test.js'), 'Test')
    const price = region(review, 'src/price.js')
    await price.scrollIntoViewIfNeeded()
    await button(price, 'Comment on line 4').click()
    await page.keyboard.type('Round it to cents.')
    await web.inspect('review', review)
    await button(review, 'Request changes (1)').click()
    await web.inspect('review-request', review)
    const requests = leader.requests.length
    rig.model.on('Report on plan', say('It is ready again.'))
    await button(review, 'Send').click()
    await shows(review, 'Sent to the worker of “Add sales tax”.')
    await gone(card)
    await shows(review, 'Math.round(sum * 119) / 100')
    await until('the second report', async () => (await leader.mail('report')).length === 2)
    await leader.idle()
    assert.ok(leader.requests.length > requests)
    const taxing = rig.attach(rig.ledger().tasks.find(task => task.plan.key === 'tax').worker)
    const [, answer, comment] = (await taxing.mail('brief')).map(({ text }) => text)
    assert.match(answer, /^Change to task .* from the person\n[^]*\n<person-said n="1">It is 19%\.<\/person-said>\n/)
    assert.match(comment, /\n<person-said n="1">In "src\/price.js", line 4:\nRound it to cents\.<\/person-said>\n/)
    await page.keyboard.press('Escape')
    await gone(review)
    await shows(page.getByRole('article', { name: 'Plan report' }).last(), 'Discounts and tax', /\d+ requests\. Tokens/)
    await shows(page.getByRole('article', { name: 'Plan', exact: true }), '3 of 3 done', 'Landed')
    await web.inspect('plan-cards', page.getByRole('article', { name: /^(Plan|计划)$/ }))

    await openBoard(page)
    await shows(region(board, 'Since you last looked'), '1 finished', 'Discounts and tax', 'tokens')
    await shows(plan.locator('.cs-task', { hasText: 'Apply discount codes' }), 'Keep total() as it is.')
    await plan.getByRole('img', { name: /Working .*Stopped .*Working .*Being checked .*In the merge queue/ }).waitFor()
    await web.inspect('plan-finished', board)
    const before = [leader.requests.length, git('rev-list', '--count', 'main')]
    await button(need('To review'), 'Review').click()
    await button(review, 'Merge').click()
    await shows(review, /Merged into main as \w{7}/)
    assert.match(readFileSync(rig.path('project', 'src/price.js'), 'utf8'), /Math\.round/)
    assert.deepEqual([before[1], git('rev-list', '--count', 'main')], ['1', '4'])
    await button(review, 'Back to the board').click()
    await shows(board, 'Nothing needs you right now.')
    await titled(other, /^[^(]/)
    await until('the workers to leave the sidebar', () => rig.ledger().tasks.every(task => task.place.work.isShelved))
    await until('only the Leader to be listed', async () => (await page.getByRole('treeitem').count()) === 2)

    await quiet()
    assert.equal(leader.requests.length, before[0])
    await leader.turn('What now?')
    assert.match(JSON.stringify(leader.requests.at(-1).body.messages), /The person merged task P-/)
    assert.deepEqual(
      (await notified()).sort(),
      ['A plan has finished', 'A plan has finished', 'A task needs your decision', 'An approval waits for you'].map(
        title => `${title}. Click to open the board in DSH.`,
      ),
    )
  },
)
