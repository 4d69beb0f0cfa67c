import assert from 'node:assert/strict'
import { openSettings, region, shows, webTest } from '../rig/browser.ts'
import { withoutRows } from '../rig/doctor.ts'

webTest(
  'the settings card says why the host cannot carry a feature, and the doctor reads in the chat',
  async (web, rig) => {
    const session = await rig.session()
    await session.tools()
    const page = await web.open(session)
    await session.command('/coordination-doctor')
    await page.getByText('3 of', { exact: false }).first().click()
    await shows(page.locator('[data-chat-flow-kind="command"]'), 'FAIL  permission presets: missing')

    const card = await openSettings(page)
    await shows(page.locator('.cs-settings-head'), 'Problem')
    for (const feature of ['Leader', 'Handoff']) {
      await shows(region(card, feature), 'Off, because this DSH profile lacks permission presets.')
      await card.getByRole('switch', { name: feature, exact: true, checked: false, disabled: true }).waitFor()
    }
    for (const feature of ['Peers', 'Continue']) {
      assert.equal(await region(card, feature).getByRole('status').count(), 0)
      await card.getByRole('switch', { name: feature, exact: true, checked: true, disabled: false }).waitFor()
    }
    await web.inspect('settings-lacking', page.locator('.cs-settings'))
    await web.language('zh')
    await shows(region(page.locator('.cs-settings'), 'Leader'), '缺少以下能力：权限预设。')
  },
  { files: withoutRows('permission'), problems: /feature is off, because/ },
)
