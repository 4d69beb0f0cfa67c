import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readSettings } from '../../src/config.ts'
import { boardButton, button, gone, input, openBoard, openSettings, region, shows, webTest } from '../rig/browser.ts'
import { until } from '../rig/until.ts'

webTest(
  'the settings card applies changes at once, explains wrong values and resets them',
  async (web, rig) => {
    const [session, peer] = [await rig.session({ title: 'Parser' }), await rig.session({ title: 'Lexer' })]
    for (const each of [session, peer]) await each.turn('Hello.')
    const stored = async () =>
      (await rig.dsh.rpc('settings/describe')).namespaces.find(({ ns }) => ns === 'coordination-suite').user
    const becomes = (key: string, value: unknown) =>
      until(`${key} to be stored`, async () => JSON.stringify((await stored())[key]) === JSON.stringify(value))
    const page = await web.open()
    await button(page, 'Board: there is a problem').waitFor()
    const card = await openSettings(page)
    const field = (label: string) => card.locator('.cs-field', { has: page.getByLabel(label, { exact: true }) })
    const enter = async (label: string, text: string) => {
      await card.getByLabel(label, { exact: true }).fill(text)
      await card.getByLabel(label, { exact: true }).blur()
    }

    await shows(card, 'maxWorkers has a wrong value', 'There is no setting “pears”.')
    await shows(field('Tasks at once'), 'Enter a whole number from 1 to 100.')
    assert.equal(await card.getByRole('switch', { name: 'Continue' }).isChecked(), false, '"off" counts as false')
    await web.inspect('settings', page.locator('.cs-settings'))
    const wide = page.viewportSize()
    await page.setViewportSize({ ...wide, width: 400 })
    await boardButton(page).click({ trial: true })
    await button(card, 'Reset: Tasks at once').click()
    await page.setViewportSize(wide)
    await gone(field('Tasks at once').getByRole('alert'))
    await becomes('maxWorkers', undefined)
    await until(
      'the default to show',
      async () => (await card.getByLabel('Tasks at once', { exact: true }).inputValue()) === '6',
    )

    for (const feature of ['Peers', 'Handoff']) await button(region(card, feature), /settings$/).click()
    const live = Object.keys(readSettings({}).settings).filter(key => !['ledgerFile', 'presetId'].includes(key))
    const shown = await card.locator('label[title]').evaluateAll(labels => labels.map(label => label.title))
    assert.deepEqual(shown.sort(), live.sort())

    assert.ok((await session.tools()).includes('list_peer_agents'))
    await card.getByRole('switch', { name: 'Peers' }).press('Space')
    await card.getByRole('switch', { name: 'Peers', checked: false }).waitFor()
    assert.ok(!(await session.tools()).includes('list_peer_agents'))

    await card.getByLabel('Tasks at once', { exact: true }).fill('many')
    await button(page, /^Automation/).click()
    await gone(card)
    await openSettings(page)
    await shows(field('Tasks at once').getByRole('alert'), 'from 1 to 100')
    for (const feature of ['Peers', 'Handoff']) await button(region(card, feature), /settings$/).click()

    for (const [label, wrong, explanation, right, key, value] of [
      ['Tasks at once', '0', 'from 1 to 100', '3', 'maxWorkers', 3],
      ['Due at this share of the context', '120%', 'above 0 and up to 1', '33.3％', 'triggerRatio', 0.333],
      ['Report a silent worker after', '0,500', 'Did you mean 0.500?', '0.5', 'quietMinutes', 0.5],
      ['Token budget of a task', 'lots', 'Enter a', '1.5M', 'tokenBudget', 1_500_000],
      ['Minutes until a claim ends', 'a day', 'number of minutes', '1,440', 'claimMinutes', 1440],
      [
        'Folders for new workspaces',
        'src',
        'absolute path',
        '~/my code, ~/a,b\n/srv\n',
        'workspaceRoots',
        ['~/my code', '~/a,b', '/srv'],
      ],
    ] as const) {
      await enter(label, wrong)
      await shows(field(label).getByRole('alert'), explanation)
      assert.equal((await stored())[key], undefined)
      await enter(label, right)
      await becomes(key, value)
      await gone(field(label).getByRole('alert'))
    }
    const tools = card.getByRole('group', { name: 'Other tools for a Leader' })
    await shows(tools, 'raed not found')
    await tools.getByRole('checkbox', { name: 'raed' }).click()
    await becomes('allowTools', [])
    await tools.getByRole('checkbox', { name: 'grep' }).click()
    await becomes('allowTools', ['grep'])
    await tools.getByRole('textbox').fill('grpe')
    await button(tools, 'Add').click()
    await shows(tools.getByRole('alert'), 'No plugin offers a tool named “grpe”')
    await card.getByRole('checkbox', { name: 'dispatch_task' }).click()
    await becomes('writeTools', ['create_workspace', 'cancel_task', 'merge_task'])
    await card.getByRole('checkbox', { name: 'workspace-write' }).click()
    await becomes('fullAccessPresets', ['danger-full-access', 'workspace-write'])
    const pairs = card.getByRole('group', { name: 'Allowed pairs' })
    await pairs.getByLabel('One session').selectOption({ label: 'Parser' })
    await pairs.getByLabel('The other').selectOption({ label: 'Lexer' })
    await pairs.getByRole('textbox').fill('500')
    await button(pairs, 'Add').click()
    await shows(field('Allowed pairs').getByRole('alert'), 'from 1 to 100')
    await pairs.getByRole('textbox').fill('5')
    await button(pairs, 'Add').click()
    await becomes('allowedPairs', [{ sessions: [session.id, peer.id], maxMessages: 5 }])
    await shows(pairs, /Parser\s*↔\s*Lexer\s*up to 5 messages/)
    await web.inspect('settings-pickers', page.locator('.cs-settings'))
    await card.getByLabel('Preset of new workers').selectOption('ptc')
    await becomes('workerPreset', 'ptc')
    await card.getByLabel('Model for a last try').selectOption({ index: 1 })
    await until('the model to be stored', async () => /^.+\/.+$/.test((await stored()).retryModel))
    assert.match(readFileSync(join(rig.home, 'profiles/web/cordis.patch.yml'), 'utf8'), /workerPreset"?: *"?ptc/)

    await card.getByLabel('Tasks at once', { exact: true }).fill('9')
    await button(card, 'Reset: Tasks at once').click()
    await gone(button(card, 'Reset: Tasks at once'))
    await rig.settings({ minTurns: 7 })
    await until(
      'a change from elsewhere to show',
      async () => (await field('Turns before one is due').getByRole('textbox').inputValue()) === '7',
    )
    await becomes('maxWorkers', undefined)

    await enter('Token budget of a task', '0,500')
    await shows(card, 'Enter a whole number from 0 to')
    await enter('Token budget of a task', '1,5M')
    await shows(card, 'Did you mean 1.5M?')
    await enter('Tasks at once', 'many')
    await card
      .getByRole('region', { name: 'Leader' })
      .getByRole('button', { name: /settings$/ })
      .click()
    await shows(card, 'Tasks at once Enter a whole number')
    await web.language('zh')
    await shows(card, '请输入 1 到 100 之间的整数。')
  },
  { settings: { maxWorkers: 'many', pears: true, resume: 'off', allowTools: 'raed' }, problems: /maxWorkers|pears/ },
)

webTest(
  'a damaged ledger and a second host are shown in the page, which goes on working',
  async (web, rig) => {
    const session = await rig.session()
    const page = await web.open(session)
    await input(page).fill('Hello')
    await input(page).press('Enter')
    await shows(page.locator('body'), 'Noted.')
    const board = await openBoard(page)
    await shows(board.getByRole('alert'), `The ledger ${rig.ledgerFile} is damaged`)
    await page.keyboard.press('Escape')
    await shows(await openSettings(page), `The ledger ${rig.ledgerFile} is damaged`)
    await page.close()

    await web.language('zh')
    await rig.start()
    await shows(await openBoard(await web.open()), '另一个 DSH 进程正持有')
  },
  { files: { 'coordination-suite/ledger.json': '{ half' }, problems: /Coordination is off/ },
)
