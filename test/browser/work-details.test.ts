import assert from 'node:assert/strict'
import type { Locator, Page } from 'playwright-core'
import { shows, type Web, webTestBothWays } from '../rig/browser.ts'
import { queued, send } from '../rig/calls.ts'
import { working } from '../rig/claims.ts'
import { bash, say, write } from '../rig/model.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

/** The values of DSH's "Work details" setting. Only the last leaves the steps of an ended turn unfolded. */
const WORK_DETAILS = ['compact', 'standard', 'detailed', 'verbose']

/** Scrolled to as the person can, all of it is drawn: no fold hides it, and no box around it cuts it. */
function isInView(card: Locator) {
  return card.evaluate(async element => {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false
    element.scrollIntoView({ block: 'center', behavior: 'instant' })
    const [seen] = await new Promise<IntersectionObserverEntry[]>(done =>
      new IntersectionObserver(done).observe(element),
    )
    return seen.intersectionRatio > 0.99
  })
}

/** Under each setting, the conversation has exactly these cards, and DSH has no row of its own for their messages. */
async function assertCards(web: Web, page: Page, name: string, labels: string[]) {
  const cards = page.locator('article.cs-card')
  const drawn = () => cards.evaluateAll(all => all.map(card => card.ariaLabel))
  await until('the cards', async () => (await drawn()).length >= labels.length)
  for (const transcriptView of WORK_DETAILS) {
    await web.rig.settings({ transcriptView }, 'ui-chat')
    // A new page folds each ended turn at once, so nothing is measured while it is still closing.
    await page.reload()
    await shows(cards.nth(labels.length - 1), /./)
    const step = page.locator('[data-chat-flow-kind="tool-call"]').first()
    await until(
      `the steps under ${transcriptView}`,
      async () => (await step.isVisible()) === (transcriptView === 'verbose'),
    )
    assert.deepEqual(await drawn(), labels)
    for (const card of await cards.all()) await until(`a card in view under ${transcriptView}`, () => isInView(card))
    assert.doesNotMatch(await page.locator('body').innerText(), /Execution requested|<coordination-mail/)
    await web.photograph(page, `${name}-${transcriptView}`)
  }
}

webTestBothWays('after its turn, each card is in view once under every "Work details" setting', async (web, rig) => {
  const [leader, peer] = [await rig.leader(), await rig.session({ title: 'Lexer', permission: 'danger-full-access' })]
  const task = await dispatch(leader, undefined, [bash('true'), say('Done.'), write('a.js', ''), say('It is there.')], {
    title: 'Write the parser',
    check: 'test -e a.js',
  })
  await task.report()
  const { worker } = task

  const leading = await web.open(leader)
  await leading.setViewportSize({ width: 1280, height: 1500 })
  await assertCards(web, leading, 'leader', ['Dispatched task', 'Task report'])
  await leading.close()

  // These arrive while the page looks on: one wakes the session, and one comes in the middle of a turn.
  const page = await web.open(worker)
  await page.setViewportSize({ width: 1280, height: 1500 })
  await rig.settings({ transcriptView: 'compact' }, 'ui-chat')
  await send(peer, worker, 'Tokens now carry their line number.')
  await worker.received('peer')
  const midway = await worker.busy(bash('true'))
  await queued(worker, (await send(peer, worker, 'And their column.')).messageId)
  midway.release()
  await worker.received('peer', 2)
  assert.equal((await worker.endings()).length, 4, 'the second message started no turn')
  for (const text of ['line number', 'their column'])
    await until('the message to be in view', () => isInView(page.getByRole('article').filter({ hasText: text })))
  await assertCards(web, page, 'worker', ['Task brief', 'Failed check', 'Peer message', 'Peer message'])
  await page.close()

  const writing = await working(peer, write('notes.md', 'Notes'))
  rig.model.on('Handoff from', bash('true'), say('I have taken over.'))
  const successor = rig.attach(/session-[\w-]+/.exec((await worker.command('/handoff Parse strings.')).text)[0])
  await successor.received('handoff')
  await successor.refused('write', { file_path: 'notes.md', content: '' })
  writing.release()
  await successor.received('claim')
  const next = await web.open(successor)
  await next.setViewportSize({ width: 1280, height: 1500 })
  await assertCards(web, next, 'successor', ['Handoff package', 'Notice from the plugin'])
  await shows(next.getByRole('article', { name: 'Notice from the plugin' }), 'Free now: ')
})
