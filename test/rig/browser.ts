// DSH's page in a real Chromium.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { type Browser, type BrowserContext, chromium, type Locator, type Page } from 'playwright-core'
import { hostTest, type Options, type Rig } from './rig.ts'
import type { Session } from './session.ts'
import { ensureChromium } from './setup.mjs'
import { until } from './until.ts'

const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update']

/** What the browser and DSH's own page say while the host is down. One that starts or stops has only some of its routes. */
const HOST_IS_DOWN =
  /net::ERR_(CONNECTION_|SOCKET_|EMPTY_RESPONSE|INCOMPLETE)|WebSocket connection to|Failed to fetch|status of 40[45]/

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
    await rig.settings({ welcomeNoticeVersion: '2026-08-13.1' }, 'ui-onboarding')
    const browser = await chromium.launch({ executablePath: ensureChromium(), args: FLAGS })
    const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, locale: 'en-US', ...options })
    const web = new Web(rig, browser, context)
    context.setDefaultTimeout(60_000)
    context.on('weberror', error => web.errors.push(String(error.error().stack)))
    context.on('console', message => {
      const expected = web.#hostWasDown && HOST_IS_DOWN.test(message.text())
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
    const page = await this.context.newPage()
    if (session) {
      const selection = JSON.stringify({ sessionId: session.id })
      await page.addInitScript(`localStorage.setItem('dsh.sessions.current', ${JSON.stringify(selection)})`)
    }
    await page.goto(this.rig.dsh.url)
    await boardButton(page).waitFor()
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
    const folder = process.env.SCREENSHOTS
    const size = page.viewportSize()
    for (const language of ['zh', 'en'] as const) {
      await this.language(language)
      await page.locator(`html[lang^=${language}]`).waitFor()
      for (const width of [400, size.width]) {
        await page.setViewportSize({ ...size, width })
        await assertFits(surface)
        for (const theme of folder ? (['dark', 'light'] as const) : []) {
          await this.theme(theme)
          await page.locator('body[data-ds-dark-theme]').waitFor({ state: theme === 'dark' ? 'attached' : 'detached' })
          await page.screenshot({
            path: join(folder, `${name}-${language}-${theme}-${width}.png`),
            animations: 'disabled',
          })
        }
      }
    }
  }

  stop() {
    return this.browser.close()
  }
}

/** A test with a host and a browser of its own. It fails on any error in the page. */
export function webTest(
  name: string,
  run: (web: Web, rig: Rig) => Promise<void>,
  options?: Options & { problems?: RegExp },
) {
  const inBrowser = async (rig: Rig) => {
    const web = await Web.start(rig)
    try {
      await run(web, rig)
      for (const page of web.context.pages()) assert.equal(await page.locator('[data-slot-error]').count(), 0)
    } catch (error) {
      throw new Error(`${error.stack}\nErrors in the page: ${JSON.stringify(web.errors)}`)
    } finally {
      await web.stop()
    }
    assert.deepEqual(web.errors, [])
  }
  hostTest(name, inBrowser, options)
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true })
export const region = (within: Page | Locator, name: string) => within.getByRole('region', { name, exact: true })
export const boardButton = (page: Page) => page.locator('.cs-board-button')
export const gone = (locator: Locator) => locator.waitFor({ state: 'detached' })

/** Waits until all of these texts stand in it. */
export async function shows(locator: Locator, ...texts: (string | RegExp)[]) {
  for (const hasText of texts) await locator.filter({ hasText }).first().waitFor()
}

export async function openBoard(page: Page) {
  await boardButton(page).click()
  return page.locator('dialog.cs-board')
}

export async function openSettings(page: Page) {
  await page.locator('button:has([data-slot="settings.trigger"])').click()
  await button(page.getByRole('dialog'), /^(Plugins|插件)$/).click()
  const card = page.locator('.cs-settings')
  await card.getByRole('button').first().click()
  return card
}

export function isShowing(page: Page, sessionId: string) {
  return page.waitForFunction(id => localStorage.getItem('dsh.sessions.current')?.includes(id), sessionId)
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
            (!each.matches('button, input, select') && each.scrollWidth > each.clientWidth + 1),
        )
        .map(each => each.outerHTML.slice(0, 120))
    })
  // The page's columns slide for a moment after a resize.
  await until('it to fit', async () => (await sticksOut()).length === 0).catch(async () =>
    assert.deepEqual(await sticksOut(), []),
  )
}
