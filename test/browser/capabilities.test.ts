import assert from 'node:assert/strict'
import type { Locator } from 'playwright-core'
import { button, openBoard, openSettings, region, shows, webTest } from '../rig/browser.ts'
import { withoutMember } from '../rig/doctor.ts'

const toggle = (card: Locator, name: string, works: boolean) =>
  card.getByRole('switch', { name, exact: true, checked: works, disabled: !works }).waitFor()

webTest(
  'the board and the settings card say which feature stands down and why, and the doctor reads in the chat',
  async (web, rig) => {
    const session = await rig.session()
    await session.tools()
    const page = await web.open(session)
    await session.command('/coordination-doctor')
    const doctor = page.locator('[data-chat-flow-kind="command"]')
    await doctor.getByRole('button').first().click()
    await shows(doctor, /FAIL .*permissionPresets\.set/)

    await button(page, 'Board: there is a problem').waitFor()
    const board = await openBoard(page)
    const why = (feature: string) => `${feature} is off. It needs permissionPresets.set, which this DSH lacks`
    await shows(board.getByRole('alert'), why('Leader'), why('Handoff'))
    assert.doesNotMatch(await board.getByRole('alert').innerText(), /Peers|Continue/)
    await region(board, 'Lines of work').waitFor()
    await web.inspect('board-lacking', board)
    await web.language('zh')
    await shows(board.getByRole('alert'), '“交接”已停用：它需要 permissionPresets.set')
    await web.language('en')
    await page.keyboard.press('Escape')

    const card = await openSettings(page)
    for (const feature of ['Leader', 'Handoff']) {
      await shows(region(card, feature), why(feature))
      await toggle(card, feature, false)
    }
    for (const feature of ['Peers', 'Continue']) {
      await toggle(card, feature, true)
      assert.equal(await region(card, feature).getByRole('status').count(), 0)
    }
    await web.inspect('settings-lacking', card)
    await web.language('zh')
    await shows(region(card, 'Leader'), '“Leader”已停用：它需要 permissionPresets.set')
  },
  { rows: withoutMember('permissionPresets.set'), problems: /is off, because/ },
)

webTest(
  'an open page says so when a feature stands down while DSH runs',
  async (web, rig) => {
    const session = await rig.session()
    const card = await openSettings(await web.open())
    const board = await openBoard(await web.open())
    await toggle(card, 'Peers', true)
    assert.equal(await board.getByRole('alert').count(), 0)

    await session.command('/take-away agent.steer')
    await rig.session()
    for (const feature of ['Peers', 'Leader', 'Continue', 'Handoff']) {
      await shows(board.getByRole('alert'), `${feature} is off. It needs agent.steer`)
      await shows(region(card, feature).getByRole('status'), 'agent.steer')
      await toggle(card, feature, false)
    }
  },
  { rows: withoutMember(), problems: /is off, because/ },
)
