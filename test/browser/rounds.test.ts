import assert from 'node:assert/strict'
import { button, gone, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { gitea } from '../rig/forge.ts'
import { bash, hold, say } from '../rig/model.ts'
import { does, plan } from '../rig/plans.ts'
import { put } from '../rig/rig.ts'
import { until } from '../rig/until.ts'

const CART = [
  '// A cart holds items, each with a price and a count.',
  'export function total(items) {',
  '  let sum = 0',
  '  for (const item of items) sum += item.price',
  '  return sum',
  '}',
  ...Array.from({ length: 30 }, (_, index) => `export const LIMIT_${index} = ${index}`),
  "export const label = 'Cart'",
  '',
].join('\n')

const WORDS = {
  en: {
    needs: 'Needs you',
    review: 'Review',
    line: (number: number) => `Comment on line ${number}`,
    goesTo: (title: string) => `Goes to “${title}”`,
    request: /^Request changes/,
    send: 'Send',
    read: 'Read',
    changes: 'Changes',
    context: 'Show 26 lines',
    asLastRead: 'as you last read them',
    isChanged: 'This code has changed',
    isSame: 'These lines are unchanged',
    moved: 'main has 1 newer commit',
    unsent: '1 unsent comment',
    sendFirst: 'Send them first',
    open: 'Publish…',
    publish: 'Publish',
    published: /Published/,
  },
  zh: {
    needs: '需要你处理',
    review: '审阅',
    line: (number: number) => `评论第 ${number} 行`,
    goesTo: (title: string) => `将发给“${title}”`,
    request: /^要求修改/,
    send: '发送',
    read: '已读',
    changes: '改动',
    context: '显示 26 行',
    asLastRead: '上次阅读时的改动',
    isChanged: '这段代码已修改',
    isSame: '这几行未变',
    moved: 'main 上有 1 个更新的提交',
    unsent: '1 条未发送的评论',
    sendFirst: '先发送',
    open: '发布…',
    publish: '发布',
    published: /已发布/,
  },
}

for (const [language, words] of Object.entries(WORDS))
  webTest(`a plan goes through two rounds of comments to a pull request (${language})`, async (web, rig) => {
    const git = repository(rig, { 'cart.js': CART, 'notes.md': 'Notes\n' })
    await using forge = await gitea(rig, git)
    const leader = await rig.leader()
    await leader.turn('Count each item, and call the cart a basket.')
    const counting = bash(`sed -i 's/sum += item.price/sum += item.price * item.count/' cart.js`)
    const run = await plan(leader, {
      Count: { steps: [counting, say('Each price is now multiplied by its count.\nStatus: done')] },
      Rename: { steps: does(`sed -i "s/'Cart'/'Basket'/" cart.js; echo Basket >> notes.md`), after: ['Count'] },
    })
    await run.report()
    await web.language(language as 'en')
    const page = await web.open()
    const review = page.locator('.cs-review')
    const [cart, notes] = [region(review, 'cart.js'), region(review, 'notes.md')]
    const chooser = review.getByRole('combobox', { name: words.changes })
    const openReview = async () => button(region(await openBoard(page), words.needs), words.review).click()
    const inspect = (name: string) => language === 'en' && web.inspect(name, review)

    await openReview()
    await shows(review, 'call the cart a basket', 'Each price is now multiplied by its count.')
    await inspect('story')
    await cart.scrollIntoViewIfNeeded()
    await shows(cart.locator('mark'), 'Basket')
    await cart.locator('code [style*="color"]').first().waitFor()
    await button(cart, words.context).click()
    await shows(cart, 'LIMIT_15')
    await notes.getByRole('checkbox', { name: words.read }).check()
    await button(cart, words.line(4)).click()
    await button(cart, words.line(36)).click({ modifiers: ['Shift'] })
    await shows(cart.locator('.cs-comment'), '36', words.goesTo('Count'))
    await cart.locator('.cs-comment').getByRole('button').click()
    await button(cart, words.line(2)).click()
    await button(cart, words.line(3)).click({ modifiers: ['Shift'] })
    await cart.getByRole('textbox').fill('Use reduce here.')
    await shows(cart, words.goesTo('Count'))
    await button(cart, words.line(37)).click()
    await page.keyboard.type('Call it a bag.')
    await shows(cart, words.goesTo('Rename'))
    await page.keyboard.press('Escape')
    await shows(page.locator('.cs-file:focus'), words.goesTo('Rename'))
    await cart.locator('[data-row="-4"]').click()
    await page.keyboard.type('Why did this go?')
    await inspect('comments')

    await page.reload()
    await openReview()
    const answering = hold(say('I did NOT make this change, because a loop is faster.\nStatus: done'))
    rig.model.on('Use reduce here.', bash(`sed -i '1i // Nobody asked for this line.' cart.js`), answering)
    rig.model.on('Call it a bag.', bash(`sed -i "s/'Basket'/'Bag'/" cart.js`), say('It is a bag now.\nStatus: done'))
    await button(review, words.request).click()
    await button(review, words.send).click()
    await answering.reached
    await shows(review, words.asLastRead, 'item.count')
    answering.release()
    await run.report(2)

    await web.restart('SIGTERM')
    await page.reload()
    await openReview()
    await cart.scrollIntoViewIfNeeded()
    assert.equal(await chooser.inputValue(), 'new')
    await shows(cart, 'Nobody asked for this line.')
    assert.deepEqual(await cart.locator('[data-sign="+"] code').allTextContents(), [
      '// Nobody asked for this line.',
      "export const label = 'Bag'",
    ])
    assert.equal(await notes.count(), 0)
    await shows(
      cart.getByRole('note').filter({ hasText: 'Use reduce here.' }),
      'I did NOT make this change',
      words.isSame,
    )
    await shows(review.locator('.cs-story .cs-was').first(), 'function total', 'let sum')
    await shows(cart.getByRole('note').filter({ hasText: 'Call it a bag.' }), 'It is a bag now.', words.isChanged)
    await page.keyboard.press('n')
    await shows(page.locator('.cs-remark:focus'), 'Why did this go?')
    await page.keyboard.press('n')
    await shows(page.locator('.cs-remark:focus'), 'Use reduce here.')
    await inspect('second-round')
    await chooser.selectOption(run.ids.Rename)
    await shows(notes.locator('header'), 'notes.md')
    assert.equal(await cart.getByText('item.count').count(), 0)
    await chooser.selectOption('whole')
    await shows(cart, 'item.count')
    await shows(cart.locator('[data-sign="-"] + .cs-remark'), 'Why did this go?')
    assert.equal(await notes.getByRole('checkbox').isChecked(), true)

    put(rig.path('project/other.md'), '')
    git('add', 'other.md')
    git('commit', '--message=Move on')
    put(rig.path('project/notes.md'), 'Mine\n')
    await shows(review.locator('.cs-review-foot'), words.moved, 'notes.md')
    await page.setViewportSize({ width: 1500, height: 900 })
    await cart.locator('.cs-pair').first().waitFor()
    await button(cart, words.line(1)).click()
    await page.keyboard.type('Take this out.')
    await inspect('side-by-side')
    rig.model.on('Take this out.', ...does(`sed -i 1d cart.js`))
    await button(review, words.open).click()
    await shows(review, words.unsent)
    await button(review, words.sendFirst).click()
    await button(review, words.send).click()
    await until('the third report', async () => (await rig.attach(leader.id).mail('report')).length === 3, 90_000)
    await shows(cart.locator('[data-sign="-"]'), 'Nobody asked for this line.')
    await gone(notes)

    await button(review, words.open).click()
    await button(review, words.publish).click()
    await shows(review, words.published)
    assert.equal(await review.getByRole('link').first().getAttribute('href'), `${forge.site}/test/project/pulls/1`)
    const { content } = await forge.repo('GET', `contents/cart.js?ref=${run.branch}`)
    assert.equal(atob(content), CART.replace('item.price', '$& * item.count').replace("'Cart'", "'Bag'"))
  })

webTest(
  'pictures, generated files and minified lines show sensibly, a task is dropped, and a discarded plan comes back',
  async (web, rig) => {
    const svg = (colour: string) =>
      `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="60" onload="console.error(1)"><script>console.error(2)</script><image href="/nothing.png"/><rect width="80" height="60" fill="${colour}"/></svg>`
    repository(rig, { 'logo.svg': svg('teal') })
    const leader = await rig.leader()
    const run = await plan(leader, {
      Logo: {
        steps: does(`sed -i s/teal/orange/ logo.svg; seq 900 > package-lock.json; seq 90000 | tr '\\n' ';' > app.js`),
      },
      Extra: { steps: does('echo more > extra.txt') },
      After: { steps: does('echo last > z.txt'), after: ['Logo'] },
    })
    await run.report()
    const page = await web.open(leader)
    await button(region(await openBoard(page), 'Needs you'), 'Review').click()
    const review = page.locator('.cs-review')
    await button(review.getByRole('listitem', { name: 'Extra' }), 'Drop…').click()
    await button(review, 'Drop the task').click()
    await shows(review.getByRole('group', { name: 'Dropped' }), 'Extra')
    await run.report(2)
    await gone(region(review, 'extra.txt'))
    await review.getByRole('combobox', { name: 'Changes' }).selectOption('new')
    await shows(region(review, 'extra.txt'), 'Deleted')
    await review.getByRole('combobox', { name: 'Changes' }).selectOption('whole')
    await gone(region(review, 'extra.txt'))

    await button(review, 'Go to the changes').click()
    await shows(region(review, 'app.js'), '1;2;3;')
    assert.ok((await region(review, 'app.js').textContent()).length < 6000)
    await page.keyboard.press('j')
    await page.keyboard.press('j')
    await shows(page.locator('.cs-file:focus'), 'logo.svg', 'Before · 80 × 60', 'After · 80 × 60')
    assert.equal(await review.locator('script').count(), 0)
    const lock = region(review, 'package-lock.json')
    await shows(lock, 'Generated')
    assert.equal(await lock.locator('.cs-diff-row').count(), 0)
    await web.inspect('pictures', review)

    const listed = () => page.getByRole('treeitem').count()
    assert.ok((await listed()) > 2)
    await button(review, 'Discard').click()
    await button(review, 'Discard the work').click()
    await until('the workers to be archived', () => run.recorded().works.every(work => work.isShelved))
    await until('only the Leader to be listed', async () => (await listed()) === 2)
    await button(review, 'Back to the board').click()
    const plans = region(page, 'Plans')
    await gone(plans.locator('.cs-plan'))
    await button(plans, 'Discarded plans (1)').click()
    await button(plans, 'Review').click()
    await region(review, 'z.txt').waitFor()
    assert.equal(await button(review, 'Merge').count(), 0)
    const turns = () =>
      [run.ids.Logo, run.ids.After].map(id => rig.ledger().tasks.find(task => task.id === id).briefs.length)
    const before = turns()
    await button(review, 'Bring it back').click()
    await until('the plan to be ready again', () => run.recorded().state.kind === 'ready', 90_000)
    assert.deepEqual(
      run.recorded().landed.map(({ task }) => task),
      [run.ids.Logo, run.ids.After],
    )
    assert.deepEqual(turns(), before)
  },
)
