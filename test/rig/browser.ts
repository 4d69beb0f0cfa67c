// DSH's page in a real Chromium.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Browser, type BrowserContext, chromium, type Locator, type Page } from 'playwright-core'
import { hostTest, type Options, type Rig } from './rig.ts'
import type { Session } from './session.ts'
import { ensureChromium } from './setup.mjs'
import { until } from './until.ts'

const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update']

/** A test's page is open for only seconds, so these save time there. The benchmark's page does not get them. */
const LEAN_FLAGS = [
  '--js-flags=--max-opt=2 --single-threaded --min-semi-space-size=32',
  '--num-raster-threads=1',
  '--process-per-site',
]

/** What the browser and DSH's own page say while the host is down. One that starts or stops has only some of its routes. */
const HOST_IS_DOWN =
  /net::ERR_(CONNECTION_|SOCKET_|EMPTY_RESPONSE|INCOMPLETE)|WebSocket connection to|Failed to fetch|status of 40[45]/

/** DSH's sidebar says this when the person leaves a session that is still opening. */
const LEFT_EARLY = /^Sidebar Session opening failed: Error: Session reference "[\w-]+" is released/

const { SCREENSHOTS } = process.env

const PAGE_CHANGES = readFileSync(join(import.meta.dirname, '../browser/page-changes.js'), 'utf8')

/** Members are named by their path, such as `sessions.list.getSnapshot`. A slot can be missing too. */
export interface PageChanges {
  missing?: string[]
  /** Functions that answer in an unknown shape. */
  strange?: string[]
  throws?: string[]
}

export class Web {
  /** Console errors, uncaught exceptions, and requests that were aimed at anything but the host. */
  readonly errors: string[] = []
  #hostWasDown = false

  private constructor(
    readonly rig: Rig,
    private readonly browser: Browser,
    readonly context: BrowserContext,
  ) {}

  static async start(rig: Rig, options: Parameters<Browser['newContext']>[0] = {}) {
    await rig.settings({ welcomeNoticeVersion: '2026-09-28.1' }, 'ui-settings-general')
    const browser = await chromium.launch({
      executablePath: ensureChromium(),
      args: rig.options.lean ? [...FLAGS, ...LEAN_FLAGS] : FLAGS,
    })
    const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, locale: 'en-US', ...options })
    const web = new Web(rig, browser, context)
    context.setDefaultTimeout(60_000)
    context.on('weberror', error => web.errors.push(String(error.error().stack)))
    context.on('console', message => {
      const expected = LEFT_EARLY.test(message.text()) || (web.#hostWasDown && HOST_IS_DOWN.test(message.text()))
      if (message.type() === 'error' && !expected) web.errors.push(message.text())
    })
    context.on('request', request => {
      const url = request.url()
      if (url.startsWith('http') && !url.startsWith(`${rig.dsh.url}/`)) web.errors.push(`A request to ${url}`)
    })
    return web
  }

  /** A new tab, showing `session`. */
  async open(session?: Session) {
    const page = await this.openChanged({}, session)
    await boardButton(page).waitFor()
    return page
  }

  /** A new tab in which the plugin finds DSH's page changed. It does not wait for the plugin. */
  async openChanged(changes: PageChanges, session?: Session) {
    const page = await this.context.newPage()
    const { later } = this.rig.options
    if (later || Object.keys(changes).length > 0)
      await page.addInitScript(`window.pageChanges = ${JSON.stringify({ later, ...changes })}\n${PAGE_CHANGES}`)
    if (session) {
      const selection = JSON.stringify({ sessionId: session.id })
      await page.addInitScript(`localStorage.setItem('dsh.sessions.current', ${JSON.stringify(selection)})`)
    }
    await page.goto(this.rig.dsh.loginUrl)
    return page
  }

  /** The host comes back on the same port, so that open tabs find it again. */
  async restart(signal: NodeJS.Signals, meanwhile?: () => unknown) {
    const port = Number(new URL(this.rig.dsh.url).port)
    await this.stopHost(signal)
    await meanwhile?.()
    await this.rig.start({ port })
  }

  async stopHost(signal: NodeJS.Signals) {
    this.#hostWasDown = true
    await this.rig.dsh.stop(signal)
    this.rig.model.forget()
  }

  language(preference: 'en' | 'zh') {
    return this.rig.settings({ preference }, 'locale')
  }

  theme(preference: 'light' | 'dark') {
    return this.rig.settings({ preference }, 'ui-theme')
  }

  /**
   * Checks that a surface fits, wide and at 400 px, in both languages. With `SCREENSHOTS` set to a folder,
   * it also leaves a picture of each there, in both themes.
   */
  async inspect(name: string, surface: Locator) {
    const page = surface.page()
    const size = page.viewportSize()
    for (const language of ['zh', 'en'] as const) {
      await this.language(language)
      await page.locator(`html[lang^=${language}]`).waitFor()
      for (const width of [400, size.width]) {
        await page.setViewportSize({ ...size, width })
        await assertFits(surface)
        for (const theme of SCREENSHOTS ? (['dark', 'light'] as const) : []) {
          await this.theme(theme)
          await page.locator('body[data-ds-dark-theme]').waitFor({ state: theme === 'dark' ? 'attached' : 'detached' })
          await this.photograph(page, `${name}-${language}-${theme}-${width}`)
        }
      }
    }
  }

  /** Leaves a picture, if `SCREENSHOTS` names a folder. */
  async photograph(page: Page, name: string) {
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), animations: 'disabled' })
  }

  stop() {
    return this.browser.close()
  }
}

/** A test with a host and a browser of its own. It fails on any error in the page. */
export function webTest(
  name: string,
  run: (web: Web, rig: Rig) => Promise<void>,
  options?: Options & { problems?: RegExp; browser?: { locale: string } },
) {
  const inBrowser = async (rig: Rig) => {
    // Without a GPU, DSH's spinners take a quarter of a core for as long as a session runs.
    const web = await Web.start(rig, { reducedMotion: 'reduce', ...options?.browser })
    try {
      await run(web, rig)
      for (const page of web.context.pages()) assert.equal(await page.locator('[data-slot-error]').count(), 0)
    } catch (error) {
      for (const [index, page] of web.context.pages().entries())
        await web.photograph(page, `failed-${name.replace(/\W+/g, '-').slice(0, 40)}-${index}`)
      throw new Error(`${error.stack}\nErrors in the page: ${JSON.stringify(web.errors)}`)
    } finally {
      await web.stop()
    }
    assert.deepEqual(web.errors, [])
  }
  hostTest(name, inBrowser, { lean: 'page', ...options })
}

/** A test that runs on the page as it is, and again with the behaviour that is described for later releases. */
export const webTestBothWays: typeof webTest = (name, run, options) => {
  webTest(name, run, options)
  webTest(`${name} (with later behaviour)`, run, { ...options, later: true })
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true })
export const region = (within: Page | Locator, name: string) => within.getByRole('region', { name, exact: true })
export const boardButton = (page: Page) => page.locator('.cs-board-button')
export const input = (page: Page) => page.locator('[contenteditable="true"]')
export const gone = (locator: Locator) => locator.waitFor({ state: 'detached' })

/** Waits until all of these texts stand in it. */
export async function shows(locator: Locator, ...texts: (string | RegExp)[]) {
  for (const hasText of texts) await locator.filter({ hasText }).first().waitFor()
}

export async function openBoard(page: Page) {
  await boardButton(page).click()
  return page.locator('dialog.cs-board')
}

export async function openPlugins(page: Page) {
  await button(page, /^(Plugins|插件)$/).click()
}

export async function openSettings(page: Page) {
  await openPlugins(page)
  await page.getByText(/^(Coordination|多会话协作)$/).click()
  return page.locator('.cs-settings')
}

export function isShowing(page: Page, sessionId: string) {
  return page.waitForFunction(id => localStorage.getItem('dsh.sessions.current')?.includes(id), sessionId)
}

/** Gives WCAG's contrast of a tag of each tone on this surface. A canvas blends the colours as the page does. */
export function contrastOfTags(surface: Locator) {
  return surface.evaluate(root =>
    ['done', 'warning', 'ongoing', 'error', 'quiet'].map(tone => {
      const tag = root.appendChild(Object.assign(document.createElement('span'), { className: 'cs-tag' }))
      tag.dataset.tone = tone
      const { color, backgroundColor } = getComputedStyle(tag)
      const canvas = new OffscreenCanvas(1, 1).getContext('2d')
      const [, behind, text] = [getComputedStyle(root).backgroundColor, backgroundColor, color].map(fill => {
        canvas.fillStyle = fill
        canvas.fillRect(0, 0, 1, 1)
        const [red, green, blue] = Array.from(canvas.getImageData(0, 0, 1, 1).data, byte =>
          byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
      })
      tag.remove()
      return [tone, Math.max(text / behind, behind / text)] as const
    }),
  )
}

/** Nothing in it scrolls sideways, and no control lies outside it or outside the window. */
async function assertFits(locator: Locator) {
  const sticksOut = () =>
    locator.evaluate(root => {
      const edge = Math.min(root.getBoundingClientRect().right, innerWidth) + 1
      return [root, ...root.querySelectorAll('.cs-board-body, .cs-text, button, input, select, textarea')]
        .filter(each => !each.closest('.cs-graph'))
        .filter(
          each =>
            each.getBoundingClientRect().right > edge ||
            (each.closest('.cs-review-foot') && each.getBoundingClientRect().bottom > innerHeight) ||
            (!each.matches('button, input, select') && each.scrollWidth > each.clientWidth + 1),
        )
        .map(each => each.outerHTML.slice(0, 120))
    })
  // The page's columns slide for a moment after a resize.
  await until('it to fit', async () => (await sticksOut()).length === 0).catch(async () =>
    assert.deepEqual(await sticksOut(), []),
  )
}
