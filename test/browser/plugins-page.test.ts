import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { openPlugins, openSettings, shows, webTest } from '../rig/browser.ts'
import { ROOT } from '../rig/install.ts'

webTest('the Plugins page shows a title, a description and an icon, in both languages', async web => {
  const page = await web.open()
  await openPlugins(page)
  const icon = page.locator(`img[src$="${readFileSync(join(ROOT, 'icon.svg'), 'base64')}"]`).first()
  for (const [language, title, description] of [
    ['zh', '多会话协作', '让多个会话在同一个仓库中协同工作'],
    ['en', 'Coordination', 'Lets several sessions work on one repository together'],
  ] as const) {
    await web.language(language)
    await page.getByText(title, { exact: true }).waitFor()
    await page.getByText(description).waitFor()
    await icon.scrollIntoViewIfNeeded()
    assert.equal(await icon.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth)), 36)
    await web.photograph(page, `plugins-${language}`)
  }
  await shows(await openSettings(page), 'Peers', 'Leader', 'Continue', 'Handoff')
  await icon.waitFor()
})
