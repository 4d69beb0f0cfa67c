import assert from 'node:assert/strict'
import { existsSync, writeFileSync } from 'node:fs'
import { button, gone, input, openBoard, region, shows, webTest, webTestBothWays } from '../rig/browser.ts'
import { repository, working } from '../rig/claims.ts'
import { bash, call, runCode, say, write } from '../rig/model.ts'
import { otherPlugin, plainTool } from '../rig/rig.ts'
import { needsApproval } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

/** Another plugin. It asks about one tool at DSH's gate, and the other asks by itself, twice at once. */
const ASKING_PLUGIN = otherPlugin(
  `${plainTool('deploy')}
  ${plainTool('publish')}
  ctx.on('tools/pre-execute', async (exec, next) => {
    if (exec.name === 'deploy') return { kind: 'ask', reason: 'It goes to production.' }
    if (exec.name !== 'publish') return next()
    const ask = (toolName, reason) => ctx.approval.request({ agent: exec.agent, toolName, reason })
    await Promise.all([ask('registry', 'It uses your token.'), ask('mirror', 'It copies the package.')])
    return next()
  })`,
  ['tools', 'approval'],
)

webTestBothWays(
  'the board shows why each approval is asked and what for, and answers it',
  async (web, rig) => {
    const [shell, program, foreign, twice] = await Promise.all([
      rig.session({ title: 'Shell' }),
      rig.session({ title: 'Program', preset: 'ptc' }),
      rig.session({ title: 'Foreign' }),
      rig.session({ title: 'Twice' }),
    ])
    // One waits before the page is opened, and the page never shows any of these sessions.
    await shell.begin(needsApproval('touch first\ntouch second'))
    await shell.card()
    const board = await openBoard(await web.open(await rig.session({ title: 'Other' })))
    await program.begin(runCode(needsApproval('touch nested')))
    await foreign.begin(call('deploy', { target: 'eu-west' }))
    await twice.begin(call('publish'))
    const need = (hasText: string) => board.getByRole('listitem', { name: 'Approval' }).filter({ hasText })

    await shows(need('Shell'), 'with danger-full-access permissions: It needs more access.')
    assert.equal(await need('Shell').locator('.cs-mono').innerText(), '$ touch first\ntouch second')
    await shows(need('Program'), 'danger-full-access', '$ touch nested')
    await shows(need('Foreign'), 'It goes to production.', 'target: eu-west')
    await shows(need('mirror'), 'It copies the package.')
    await shows(need('registry'), 'other approval first')
    await web.inspect('approvals', board)
    await web.language('zh')
    await shows(board, '允许本次操作使用 danger-full-access 权限')
    await web.language('en')

    for (const [text, answer] of [
      ['Shell', 'Allow once'],
      ['Program', 'Reject'],
      ['Foreign', 'Allow once'],
      ['It copies the package.', 'Reject'],
      ['It uses your token.', 'Allow once'],
    ]) {
      await button(need(text), answer).click()
      await gone(need(text))
    }
    const outcomes = []
    for (const session of [shell, program, foreign, twice]) {
      await session.idle()
      outcomes.push((await session.events('approval/decided')).map(({ data }) => data.outcome))
    }
    assert.deepEqual(outcomes, [['allowed-once'], ['rejected'], ['allowed-once'], ['rejected', 'allowed-once']])
    assert.deepEqual(
      ['second', 'nested'].map(file => existsSync(rig.path('project', file))),
      [true, false],
    )
  },
  { files: ASKING_PLUGIN },
)

webTestBothWays('what the person approves keeps its lines where they approve it', async (web, rig) => {
  const leader = await rig.leader({ permission: 'workspace-write' })
  const briefOf = (part: string) =>
    `## Goal\nFix the ${part}.\n\n## Steps\n- Run:\n    rm -r build\n    npm test\n- Leave the tests alone.`
  const parts = ['lexer', 'parser', 'printer']
  const calls = parts.flatMap(
    part =>
      call('dispatch_task', {
        title: `Fix the ${part}`,
        brief: briefOf(part),
        workspace_id: 'project',
        check: 'cd .\ntrue',
      }).calls,
  )
  await rig.settings({ transcriptView: 'compact' }, 'ui-chat')
  await leader.begin({ calls }, say('Dispatched.'))
  await leader.card()
  const page = await web.open(leader)

  const approval = region(page, 'Waiting for approval')
  const text = approval.locator('.cs-text')
  const dispatched = page.getByRole('article', { name: 'Dispatched task' })
  const answers = [
    () => button(approval, 'Allow once').dblclick(),
    () => text.press('Escape'),
    () => text.press('Enter'),
  ]
  for (const [index, part] of parts.entries()) {
    await shows(approval, `Fix the ${part}`)
    assert.ok((await text.innerText()).endsWith(`Brief:\n${briefOf(part)}`))
    assert.match(await text.innerText(), /^When it ends, .*"cd \.\\ntrue"`\.$/m)
    assert.equal(await button(page, 'Allow once').count(), 1)
    await shows(dispatched.nth(index), part)
    assert.deepEqual(
      await dispatched.locator('strong').allInnerTexts(),
      parts.slice(0, index + 1).map(each => `Fix the ${each}`),
    )
    if (index === 0) await web.inspect('approval', page.locator('.cs-approval'))
    await answers[index]()
  }
  await input(page).waitFor()
  await until('all three calls to end', async () => (await leader.events('tool/result')).length === 3)
  await shows(dispatched.nth(1), 'Not dispatched')
  assert.deepEqual(
    rig.ledger().tasks.map(task => task.title),
    ['Fix the lexer', 'Fix the printer'],
  )

  // A message to a session with wider permissions is approved too. DSH's own approvals keep DSH's card.
  const [sender, wide] = [await rig.session(), await rig.session({ permission: 'danger-full-access' })]
  await wide.turn('Hello.')
  const content = 'Run these:\nrm -r build\nnpm test'
  await sender.begin(call('send_agent_message', { to: wide.id, content }), needsApproval('true'))
  await sender.card()
  const other = await web.open(sender)
  assert.ok((await other.locator('.cs-approval .cs-text').innerText()).endsWith(content))
  await button(other, 'Reject').click()
  await shows(other.getByRole('group', { name: 'Approval details' }), 'It needs more access.')
  assert.equal(await other.locator('.cs-approval').count(), 0)
})

webTest('a command of several lines keeps them on its approval card', async (web, rig) => {
  repository(rig, { 'a.txt': 'a' })
  const [holder, sweeper] = [await rig.session({ title: 'Holder' }), await rig.session({ title: 'Sweeper' })]
  await working(holder, write('b.txt', 'b'))
  await sweeper.turn('Hello.')
  const page = await web.open(sweeper)
  const card = page.locator('.cs-approval')
  const command = card.locator('.cs-mono')

  // The page hears of the command only after DSH has drawn its own card.
  const heard = Promise.withResolvers<void>()
  await page.route('**/api/coordination-suite/call', async route => {
    await heard.promise
    await route.continue()
  })
  await page.reload()
  await sweeper.begin(
    bash('touch swept\ngit clean -fd'),
    needsApproval('touch first\ntouch second'),
    needsApproval('true'),
  )
  const dshCard = page.getByRole('group', { name: 'Approval details' })
  await shows(dshCard, 'Holder')
  heard.resolve()
  await shows(card, 'Holder', 'b.txt')
  assert.equal(await command.innerText(), '$ touch swept\ngit clean -fd')
  assert.equal(await button(page, 'Allow once').count(), 1)
  await web.inspect('approval-command', card)
  await button(card, 'Reject').click()

  await shows(card, 'danger-full-access', 'It needs more access.')
  assert.equal(await command.innerText(), '$ touch first\ntouch second')
  await command.press('Enter')

  await shows(dshCard, 'true')
  assert.equal(await card.count(), 0)
  assert.deepEqual(
    ['swept', 'b.txt', 'second'].map(file => existsSync(rig.path('project', file))),
    [false, true, true],
  )
})

webTest("a list of files wraps on DSH's own approval card, also in Chinese", async (web, rig) => {
  repository(rig, { '.gitignore': '*.env\n' })
  for (let n = 0; n < 8; n++) writeFileSync(rig.path(`project/secret${n}.env`), 'x')
  const sweeper = await rig.session()
  await sweeper.turn('Hello.')
  await web.language('zh')
  const page = await web.open(sweeper)
  await page.setViewportSize({ width: 400, height: 860 })
  await sweeper.begin(bash('git clean -fdx'))
  const text = page.locator('[data-approval-scroll]')
  await shows(text, '"secret0.env"、"secret1.env"')
  await web.photograph(page, 'sweep-card')
  assert.equal(await text.evaluate(box => box.scrollWidth - box.clientWidth), 0)
})
