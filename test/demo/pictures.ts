// `npm run pictures`. Plays the demo, and photographs the page for both READMEs at the moments that its scenes mark.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { isShowing, openBoard, shows, Web } from '../rig/browser.ts'
import { ROOT } from '../rig/install.ts'
import { Rig } from '../rig/rig.ts'
import { SCENES } from './scenes.ts'
import { Stage } from './stage.ts'

async function photograph(page: Page, suffix: string, hidden: string) {
  const to = (name: string) => ({
    path: join(ROOT, 'docs/images', `${name}${suffix}.png`),
    animations: 'disabled' as const,
  })
  const strip = page.locator('.cs-strip')
  await shows(strip, 'node build.js')
  await page.locator('.cs-card').first().waitFor()
  const { x, y, width } = await strip.boundingBox()
  await page.screenshot({ ...to('continue'), clip: { x: x - 36, y: y - 16, width: width + 72, height: 220 } })

  const board = await openBoard(page)
  await shows(board, 'INTRO.md', 'Add the total')
  assert.ok(!(await board.innerText()).includes(hidden), 'the board shows a path of this machine')
  await page.mouse.move(0, 0)
  await page.screenshot({ ...to('board'), style: '.cs-board::backdrop { background: #dcdfe4 !important }' })
}

const rig = new Rig()
try {
  const stage = new Stage(await rig.setUp())
  stage.afterCrash = async interrupted => {
    const web = await Web.start(rig, { viewport: { width: 1168, height: 856 }, deviceScaleFactor: 1.5 })
    try {
      for (const language of ['zh', 'en'] as const) {
        await web.language(language)
        // DSH's list takes a session that was killed in its first turn for an empty one, so the board opens it.
        const page = await web.open()
        await (await openBoard(page)).locator('.cs-need .cs-link', { hasText: 'Fix the receipt' }).click()
        await isShowing(page, interrupted.session.id)
        await photograph(page, language === 'zh' ? '.zh' : '', rig.dir)
      }
      assert.deepEqual(web.errors, [])
    } finally {
      await web.stop()
    }
  }
  for (const scene of SCENES) await scene.play(stage)
} finally {
  await rig.tearDown()
}
