// The browser is Chinese, and no language was ever chosen in DSH.
import assert from 'node:assert/strict'
import { button, input, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { bash, call, say, write } from '../rig/model.ts'
import { until } from '../rig/until.ts'

const CHINESE = { browser: { locale: 'zh-CN' } }

webTest(
  'the preset, an approval and a report are in the language of the browser, and the model reads English',
  async (web, rig) => {
    const page = await web.open(await rig.session())
    // DSH closes this menu when the session finishes opening.
    await until('the preset in the menu', async () => {
      const presets = page.getByRole('menuitem')
      if ((await presets.count()) === 0) await button(page, '标准模式').click()
      return presets.filter({ hasText: /Leader 模式\s*问清你的需求/ }).isVisible()
    })
    await web.photograph(page, 'chinese-preset')
    await page.close()

    const leader = await rig.leader({ permission: 'workspace-write' })
    rig.model.on('Fix it.', bash('node --test missing.test.js'), write('parser.js', ''), say('Status: done'))
    const order = { title: 'Parser', brief: 'Fix it.', workspace_id: 'project', check: 'sleep 30' }
    await leader.begin(call('dispatch_task', order), say('Dispatched.'))
    const tab = await web.open(leader)
    await shows(region(tab, '等待审批'), '在工作区“project”新建会话。')
    await web.photograph(tab, 'chinese-approval')
    await button(tab, '允许一次').click()

    const report = tab.getByRole('article', { name: '任务报告' })
    await shows(report, '第 3 次检查未通过（1 秒后超时）', '的最后一次运行失败（退出码 1）', '之后又改动了：parser.js')
    await shows(report, '[此后检查未通过，任务退回给了执行会话。]')
    assert.doesNotMatch(await report.innerText(), /timed out|exit 1|The last run|The check failed/)
    await report.scrollIntoViewIfNeeded()
    await web.photograph(tab, 'chinese-report')
    const [{ text }] = await leader.received('report')
    assert.match(text, /Its check failed \(timed out after 1 s\)/)
    assert.doesNotMatch(text, /\p{Script=Han}/u)

    const board = await openBoard(tab)
    await button(board, '报告与证据').click()
    await shows(region(board, '证据'), '1 秒后超时', '的最后一次运行失败（退出码 1）')
    await shows(board, '[此后检查未通过，任务退回给了执行会话。]')
    await web.photograph(tab, 'chinese-board')
  },
  { ...CHINESE, settings: { checkSeconds: 1 } },
)

webTest(
  'commands, their errors and notices are in the language of the browser, until another is chosen in DSH',
  async (web, rig) => {
    const [holder, writer] = [await rig.session({ title: 'Lexer' }), await rig.session({ title: 'Parser' })]
    await holder.call('claim_files', { paths: ['lexer.js'], purpose: 'Tokens' })
    await writer.turn('Hello.')
    const page = await web.open(writer)
    await input(page).pressSequentially('/hand')
    await shows(page.getByRole('option'), '将这项工作交接给一个新会话')
    await web.photograph(page, 'chinese-commands')
    await input(page).press('Escape')

    await writer.begin(write('lexer.js', ''), say('Done.'))
    await shows(page.locator('body'), '"lexer.js" 已被会话 "Lexer"')
    await web.photograph(page, 'chinese-claim')
    await button(page, '拒绝').click()
    await writer.idle()

    assert.deepEqual(await writer.command('/continue'), {
      kind: 'error',
      text: '无需继续：该会话没有被重启打断，或已经恢复。',
    })
    assert.match((await writer.command('/release ../outside')).text, /^“\.\.\/outside”不在工作区/)
    assert.match((await writer.command('/coordination-doctor')).text, /^所有检查均未失败。[^]*\nok {4}账本：格式/)
    assert.equal(
      (await writer.command('/release lexer.js')).text,
      '已从以下认领中释放 lexer.js：\nlexer.js — Lexer：Tokens',
    )
    await shows(page.locator('body'), '无需继续', '所有检查均未失败')
    await web.photograph(page, 'chinese-answers')

    // The plugin keeps no language on disk, so a page that stays open has to tell it again.
    await writer.busy()
    await web.restart('SIGKILL')
    await button(page.locator('.cs-strip'), '继续').click()
    await shows(page.getByRole('article', { name: '插件通知' }), '重启后继续')
    await writer.idle()

    // The page does not follow a handoff away from a draft. A busy editor can miss the key that empties it.
    await until('the draft to go', async () => {
      await input(page).fill('')
      return (await input(page).innerText()).trim() === ''
    })
    assert.match((await writer.command('/handoff')).text, /^已交接。/)
    const summary = page.getByRole('article', { name: '交接包' }).getByRole('group', { name: '摘要（根据日志生成）' })
    await shows(summary, '现状（智能体最后的说法）：Noted.', '未完成的事项：日志中没有。', '下一步：完成尚未结束的任务')
    await shows(page.locator('body'), 'Parser · 第 2 部分')
    await web.photograph(page, 'chinese-handoff')

    await web.language('en')
    const described = async () => JSON.stringify(await holder.open())
    await until('the commands to be English', async () => (await described()).includes('Move this work to a fresh'))
    assert.equal((await holder.command('/claims')).text, 'No file in this workspace is claimed.')
  },
  CHINESE,
)
