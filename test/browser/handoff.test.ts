import assert from 'node:assert/strict'
import {
  boardButton,
  button,
  gone,
  input,
  isShowing,
  openBoard,
  openSettings,
  region,
  shows,
  webTest,
  webTestBothWays,
} from '../rig/browser.ts'
import { call, say, write } from '../rig/model.ts'
import { quiet, until } from '../rig/until.ts'

webTestBothWays(
  'the handoff strip previews the exact package, and the page follows to the successor',
  async (web, rig) => {
    const session = await rig.session({ title: 'Parser', permission: 'danger-full-access' })
    const grow = (promptTokens: number) =>
      session.turn(`Go on to ${promptTokens}.`, { text: 'Going on.', promptTokens })
    const todos = [{ content: 'Parse strings', status: 'in_progress' }]
    await session.turn('Write the parser.\n> Keep the API.', write('parser.js', ''), call('todo_write', { todos }))
    const page = await web.open(session)
    const strip = region(page, 'The context is filling up')
    await grow(660_000)
    await shows(strip, '66% · 660K of 1M tokens')
    assert.ok((await strip.boundingBox()).width > 600, 'the strip is as wide as the input')
    assert.ok((await boardButton(page).getByText('Board').boundingBox()).height < 30, 'the label has one line')

    await button(strip, 'Not now').click()
    await gone(strip)
    await grow(750_000)
    const board = await openBoard(page)
    await shows(board, '75%')
    assert.equal(await strip.count(), 0, 'silent until it has grown by a tenth of the window')
    await page.keyboard.press('Escape')
    await grow(770_000)

    const next = strip.getByRole('textbox')
    await next.fill('x'.repeat(2000))
    await button(strip, 'Hand off').click()
    await shows(strip.getByRole('alert'), "Shorten it, or raise the summary's length")
    await next.fill('Finish the strings.')
    await gone(strip.getByRole('alert'))
    await button(strip, 'Preview the package').click()
    await shows(strip, 'Next step: Finish the strings.')
    await web.inspect('handoff', page.locator('.cs-strip'))
    assert.doesNotMatch(await strip.textContent(), /<coordination-mail/)
    await button(strip, 'Exact text').click()
    const preview = await strip.locator('.cs-preview .cs-mono').textContent()

    const bystander = await web.open(await rig.session({ title: 'Other' }))
    await next.press('Enter')
    const card = page.getByRole('article', { name: 'Handoff package' })
    await shows(card, 'Handoff from', 'Finish the strings.', 'Keep the API.', 'Parse strings', 'parser.js')
    const successor = rig.attach(rig.ledger().lines.find(line => line.handoffs).sessions[1])
    assert.equal((await successor.received('handoff'))[0].text, preview)
    assert.equal(await bystander.getByRole('article').count(), 0)
    await bystander.close()
    await web.inspect('package', page.locator('.cs-card'))

    await button(card, 'Parser').click()
    await shows(region(page, 'Handed off to'), 'Parser · part 2')
    await quiet()
    await web.inspect('handed-off', page.locator('.cs-strip'))
    await button(region(page, 'Handed off to'), 'Parser · part 2').click()
    await isShowing(page, successor.id)
    await button(page, 'Open the session that handed off to this one').click()
    await isShowing(page, session.id)
    await button(page, 'Open the session that took over').click()
    await isShowing(page, successor.id)

    await successor.begin(call('handoff_session', { note: 'Strings are done. Numbers are next.' }))
    await shows(card, 'written by the previous agent', 'Numbers are next.')
    const third = await until('the line to move', () => rig.ledger().lines.find(line => line.handoffs).sessions[2])
    await isShowing(page, third)
    await openBoard(page)
    assert.deepEqual(await board.locator('.cs-line .cs-name.cs-link').allTextContents(), [
      'Parser · part 3',
      'Parser',
      'Parser · part 2',
    ])
  },
  { settings: { minTurns: 1 } },
)

webTest(
  'the strip and the card name what a handoff leaves behind',
  async (web, rig) => {
    const bundle = { name: '@deepseek-ai/dsh-experimental-agent-team-profile', enabled: true }
    await rig.dsh.rpc('pluginManager/setBundleEnabled', bundle)
    const session = await rig.session({ title: 'Parser' })
    const teammate = { name: 'reviewer', description: 'Reviews the parser', prompt: 'Review it.' }
    rig.model.otherwise = { ...say('Noted.'), promptTokens: 700_000 }
    await session.turn('Get a review.', call('spawn_teammate', teammate))
    const page = await web.open(session)
    const strip = region(page, 'The context is filling up')

    await button(strip, 'Hand off').click()
    await shows(strip.getByRole('alert'), 'Not handed off yet.', '"reviewer"')
    await button(strip, 'Preview the package').click()
    await shows(strip.locator('.cs-finding'), 'team ("reviewer") cannot move')
    await web.language('zh')
    await shows(page.locator('.cs-strip').getByRole('alert'), '尚未交接。')
    await button(page, '交接').click()
    await shows(page.getByRole('article', { name: '交接包' }).locator('.cs-finding'), '团队（"reviewer"）无法交接')
  },
  { settings: { minTurns: 1 } },
)

webTest(
  'a handoff takes nothing away that the person is typing',
  async (web, rig) => {
    const session = await rig.session({ title: 'Parser', permission: 'danger-full-access' })
    await session.turn('Write the parser.', { text: 'Going on.', promptTokens: 700_000 })
    const sessions = () => rig.ledger().lines.find(line => line.handoffs)?.sessions ?? []
    const page = await web.open(session)
    const next = region(page, 'The context is filling up').getByRole('textbox')
    await next.fill('Finish the strings.')
    await openSettings(page)
    await page.getByRole('treeitem', { name: /Parser/ }).click()
    assert.equal(await next.inputValue(), 'Finish the strings.')

    await input(page).click()
    await page.keyboard.type('Whatever you do, do NOT ')
    await rig.dsh.action('handoff', { sessionId: session.id, next: '' })
    await shows(region(page, 'Handed off to'), 'Parser · part 2')
    await page.keyboard.type('delete the vendor folder.')
    await web.inspect('draft', page.locator('.cs-strip'))
    await button(page, 'Take my draft there').click()
    await isShowing(page, sessions()[1])
    await shows(input(page), 'Whatever you do, do NOT delete the vendor folder.')
    await input(page).press('Enter')
    const successor = rig.attach(sessions()[1])
    await until('the whole message', () =>
      successor.requests.some(({ fresh }) => fresh.includes('do NOT delete the vendor')),
    )
    await successor.idle()

    const card = await openSettings(page)
    await button(region(card, 'Leader'), /settings$/).click()
    const field = card.getByLabel('Tasks at once', { exact: true })
    await field.fill('1')
    await rig.dsh.action('handoff', { sessionId: successor.id, next: '' })
    await page.getByRole('treeitem', { name: /part 3/ }).waitFor()
    await quiet()
    await page.keyboard.type('2')
    assert.equal(await field.inputValue(), '12')
    await page.getByRole('treeitem', { name: /^Parser(?! ·)/ }).click()
    await region(page, 'Handed off to').waitFor()
    assert.equal((await input(page).innerText()).trim(), '', 'the draft has moved, and was not copied')

    await button(region(page, 'Handed off to'), 'Parser · part 3').click()
    await isShowing(page, sessions()[2])
    await rig.attach(sessions()[2]).idle()
    await input(page).fill('/handoff Go on.')
    await input(page).press('Enter')
    await isShowing(page, await until('the typed command to hand off', () => sessions()[3]))
  },
  { settings: { minTurns: 1 } },
)
