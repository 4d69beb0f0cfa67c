import assert from 'node:assert/strict'
import {
  boardButton,
  button,
  input,
  openBoard,
  openSettings,
  type PageChanges,
  shows,
  webTest,
} from '../rig/browser.ts'
import { send } from '../rig/calls.ts'
import { call } from '../rig/model.ts'

/** What the plugin gives a session's page, each with the mark by which it is seen to work. */
const IN_SESSION = {
  board: '.cs-board-button',
  chinese: '.cs[aria-label^="看板"], .cs[aria-label="同伴消息"]',
  header: '.cs-session-actions',
  strip: '.cs-strip',
  cards: 'article.cs-card',
  links: '.cs-card .cs-link',
  approvalCard: '.cs-approval',
}
type Part = keyof typeof IN_SESSION | 'boardAnswers' | 'settings' | 'settingsWrite'

const ALLOW = /^(允许一次|Allow once)$/
const REPORTED = /^\[coordination-suite\] Using |Scripted fault/
const GAP = /which this DSH’s page lacks|当前 DSH 的页面缺少/

/** A change to DSH's page, the member that the board then names, and the parts that are lost. */
const CASES: [PageChanges, string | undefined, Part[]][] = [
  [{ missing: ['nothing'] }, undefined, []],
  [{ missing: ['locale'] }, 'locale', ['chinese']],
  [{ strange: ['sessions.list.getSnapshot'] }, 'sessions.list', ['links']],
  [{ missing: ['workspaces.list'] }, 'workspaces.list', []],
  [{ missing: ['uiWorkspace.openSession'] }, 'uiWorkspace.openSession', ['links']],
  [{ missing: ['uiSession.sessionStatus'] }, 'uiSession.pendingInteractions', ['boardAnswers']],
  [{ strange: ['uiSession.sessionStatus.getSnapshot'] }, 'uiSession.pendingInteractions', ['boardAnswers']],
  [{ throws: ['uiConversation.events.register'] }, 'uiConversation.events.register', ['cards', 'links']],
  [{ missing: ['configForms'] }, 'configForms.get', ['settingsWrite']],
  [{ missing: ['configForms.get.unset'] }, 'configForms.get', ['settingsWrite']],
  [{ missing: ['conversation.chat.node'] }, 'conversation.chat.node', ['cards', 'links']],
  [{ missing: ['conversation.composer'] }, 'conversation.composer', ['approvalCard']],
  [{ missing: ['conversation.input.dock'] }, 'conversation.input.dock', ['strip']],
  [{ missing: ['conversation.session.header.utilities'] }, 'conversation.session.header.utilities', ['header']],
  [{ missing: ['plugins.bundle.config'] }, 'plugins.bundle.config', ['settings']],
  [{ missing: ['sidebar.footer.action'] }, 'sidebar.footer.action', ['board']],
  [{ missing: ['primitives'] }, undefined, []],
  [{ throws: ['primitives.IconPaperPlaneOutlineRegular'] }, 'conversation.chat.node', ['cards', 'links']],
]

webTest(
  "where a member of DSH's page is missing or has changed, only what needs it stands down",
  async (web, rig) => {
    const session = await rig.session({ title: 'Parser' })
    const wide = await rig.session({ title: 'Lexer', permission: 'danger-full-access' })
    await send(wide, session, 'Tokens carry their line.')
    await session.received('peer')
    await session.begin({ ...call('send_agent_message', { to: wide.id, content: 'Thanks.' }), promptTokens: 700_000 })
    await session.card()
    await web.language('zh')
    // While a tab of the host is open, Chromium keeps the compiled scripts, and each page opens a third quicker.
    // The tab names an icon, because a whole Chromium would otherwise ask for one that DSH does not have.
    const keeper = await web.context.newPage()
    await keeper.route('**/blank', route =>
      route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
    )
    await keeper.goto(`${rig.dsh.url}/blank`)

    for (const [changes, member, lost] of CASES) {
      const what = JSON.stringify(changes)
      const has = (part: Part) => !lost.includes(part)
      const page = await web.openChanged(changes, session)
      const parts = Object.entries(IN_SESSION) as [Part, string][]
      for (const [part, mark] of parts) if (has(part)) await page.locator(mark).first().waitFor({ state: 'attached' })
      // The person can still read the message and answer the approval, in our cards or in DSH's.
      await button(page, ALLOW).waitFor()
      await (has('cards') ? page.getByText('Tokens carry their line.') : page.locator('[data-turn-trigger]')).waitFor()
      for (const [part, mark] of parts) if (!has(part)) assert.equal(await page.locator(mark).count(), 0, what)

      if (has('board')) {
        const board = await openBoard(page)
        await shows(board.locator('.cs-need'), 'Thanks.')
        assert.equal(await button(board, ALLOW).count(), has('boardAnswers') ? 1 : 0, what)
        const named = await board.getByRole('alert').filter({ hasText: GAP }).allInnerTexts()
        assert.deepEqual(
          named.map(text => /(?:needs|需要) ([^,，]+)/.exec(text)[1]),
          member ? [member] : [],
          what,
        )
        await page.keyboard.press('Escape')
      }
      // The Plugins page is slow to open, so it is looked at only where the change could reach it.
      if (!member || !has('board') || !has('settings') || !has('settingsWrite')) {
        const card = await openSettings(page)
        await page.getByText('dsh-coordination-suite', { exact: true }).first().waitFor()
        if (has('settings'))
          await card
            .getByRole('switch', { disabled: !has('settingsWrite') })
            .first()
            .waitFor()
        else assert.equal(await card.count(), 0)
        if (member && has('settings')) await shows(card.getByRole('alert'), member)
      }
      assert.equal(await page.locator('[data-slot-error]').count(), 0, what)
      await page.close()
      for (const error of web.errors.splice(0)) assert.ok(member && REPORTED.test(error), `${what}: ${error}`)
    }

    // A card that fails gives its place back to DSH's, and the plain stand-ins for DSH's components can be used.
    const failing = await web.openChanged({ throws: ['primitives.StateDot'] }, session)
    await failing.getByRole('group', { name: '审批详情' }).waitFor()
    await failing.close()
    for (const error of web.errors.splice(0)) assert.match(error, REPORTED)
    const plain = await web.openChanged({ missing: ['primitives'] }, session)
    await button(plain.locator('.cs-approval'), ALLOW).click()
    await wide.received('peer')
    await plain.close()

    const bare = await web.openChanged({ missing: ['slots'] }, session)
    await input(bare).waitFor()
    assert.equal(await boardButton(bare).count(), 0)
  },
  { settings: { minTurns: 1 } },
)
