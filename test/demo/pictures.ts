// `npm run pictures`. Plays the demo, and photographs the page for the manual at the moments that its scenes mark.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { button, isShowing, openBoard, shows, Web } from '../rig/browser.ts'
import { ROOT } from '../rig/install.ts'
import { Rig } from '../rig/rig.ts'
import { SCENES } from './scenes.ts'
import { type Actor, type Moment, Stage } from './stage.ts'

type Framing = Parameters<Page['screenshot']>[0]

/** The moments that the Chinese README shows too. */
const TRANSLATED: Moment[] = ['board', 'review']

const SUBJECTS = { plan: '.cs-approval', continue: '.cs-strip', board: 'dialog.cs-board', review: '.cs-review' }
const WHOLE_DIALOG: Framing = { style: '.cs-board::backdrop { background: #dcdfe4 !important }' }

/** Each brings the page to what its picture shows, and says how to frame that. */
const POSES: Record<Moment, (page: Page, actor: Actor) => Promise<Framing>> = {
  async plan(page) {
    const card = page.locator('.cs-approval')
    await shows(card, 'Document the total')
    const { x, y, width, height } = await card.boundingBox()
    return { clip: { x: x - 16, y: y - 16, width: width + 32, height: height + 32 } }
  },

  async continue(page, { session }) {
    // DSH's list takes a session that was killed in its first turn for an empty one, so the board opens it.
    await (await openBoard(page)).locator('.cs-need .cs-link', { hasText: 'Fix the receipt' }).click()
    await isShowing(page, session.id)
    const strip = page.locator('.cs-strip')
    await shows(strip, 'node build.js')
    await page.locator('.cs-card').first().waitFor()
    const { x, y, width } = await strip.boundingBox()
    return { clip: { x: x - 36, y: y - 16, width: width + 72, height: 220 } }
  },

  async board(page) {
    const board = await openBoard(page)
    await shows(board, 'a dollar sign')
    await button(board.locator('.cs-plan'), /Repair the checkout/).click()
    await shows(board, 'Document the total')
    return WHOLE_DIALOG
  },

  async review(page) {
    await button(page.locator('.cs-approval'), /^(Review|审阅)$/).click()
    await shows(page.locator('.cs-review'), 'Receipts show dollars.')
    return WHOLE_DIALOG
  },
}

async function photograph(rig: Rig, moment: Moment, actor: Actor) {
  const web = await Web.start(rig, {
    viewport: { width: 1168, height: moment === 'review' ? 1500 : 856 },
    deviceScaleFactor: 1.5,
  })
  try {
    for (const language of TRANSLATED.includes(moment) ? (['zh', 'en'] as const) : (['en'] as const)) {
      await web.language(language)
      const page = await web.open(moment === 'continue' ? undefined : actor.session)
      const framing = await POSES[moment](page, actor)
      await page.mouse.move(0, 0)
      const path = join(ROOT, 'docs/images', `${moment}${language === 'zh' ? '.zh' : ''}.png`)
      const shown = await page.locator(SUBJECTS[moment]).innerText()
      assert.ok(!shown.includes(rig.dir), 'the picture shows a path of this machine')
      await page.screenshot({ path, animations: 'disabled', ...framing })
      await page.close()
    }
    assert.deepEqual(web.errors, [])
  } finally {
    await web.stop()
  }
}

const rig = new Rig()
try {
  const stage = new Stage(await rig.setUp())
  stage.at = (moment, actor) => photograph(rig, moment, actor)
  for (const scene of SCENES) await scene.play(stage)
} finally {
  await rig.tearDown()
}
