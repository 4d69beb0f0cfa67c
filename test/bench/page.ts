// The page in Chromium: how soon a change shows, what an idle page asks, a crowded board, a large diff, a large store
// and the bundle's size.
//
// The set-up: Chromium. The crowded host has 5 Leaders and 45 workers, and 500 real tasks.
//
// The figures: from the model's `claim_files` until the board shows it, against your prompt until the conversation
// shows it (15 samples); a click until its frame is drawn (7 samples); all requests of a page with the board open,
// DSH's own included; from the click on Review until the first file shows; on a store of 10,000 sessions, the size of
// the board's first answer and a Leader's first `dispatch_task`.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import type { Locator, Page } from 'playwright-core'
import { boardButton, button, gone, openBoard, region, shows, Web } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { ROOT } from '../rig/install.ts'
import { bash, hold } from '../rig/model.ts'
import type { Rig } from '../rig/rig.ts'
import { isolated } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'
import { Caller, type Measure, median, Samples } from './measure.ts'
import { storeSessions } from './store.ts'

const LEADERS = 5
const WORKERS_A_LEADER = 9
const TASKS_A_LEADER = 100
/** Each worker completes this many, and then stays at work on the next. */
const COMPLETED_A_WORKER = 2

const [DIFF_FILES, LINES_A_FILE] = [200, 50]
const STORED = 10_000

const CHANGE_ROUNDS = 15
const CLICK_ROUNDS = 7
/** For the turn, the writes and the drawing that follow a sample, which would else be charged to the next. */
const SETTLE_MS = 300
/** From this many tabs on, no request is held, and each tab asks for itself. */
const MANY_TABS = 4
const IDLE_AFTER_MS = 6000
const MINUTE_MS = 60_000

let cues = 0

/** From the start of `cause` until the page holds the text that it was given. Both read the machine's clock. */
async function timeToShow(page: Page, selector: string, cause: (text: string) => Promise<unknown>) {
  const text = `Cue ${++cues}.`
  const watch = await page.evaluateHandle(
    ([where, wanted]) => ({
      seen: new Promise<number>(resolve => {
        const observer = new MutationObserver(() => {
          if (![...document.querySelectorAll(where)].some(each => each.textContent.includes(wanted))) return
          observer.disconnect()
          resolve(Date.now())
        })
        observer.observe(document.body, { childList: true, characterData: true, subtree: true })
      }),
    }),
    [selector, text],
  )
  const start = Date.now()
  const [shownAt] = await Promise.all([watch.evaluate(({ seen }) => seen), cause(text)])
  await sleep(SETTLE_MS)
  return shownAt - start
}

/** A claim, from the model's call to the board, against the person's message, from its request to the conversation. */
async function compareChanges(web: Web) {
  const session = await web.rig.session({ title: 'Chat' })
  const other = await web.rig.session({ title: 'Other' })
  for (const each of [session, other]) await each.turn('Hello.')
  // Tabs share DSH's note of the present session, so the second tab opens once the first has read it.
  const chat = await web.open(session)
  await shows(chat.locator('[data-chat-flow-kind]'), 'Hello.')
  const board = await openBoard(await web.open(other))
  const claimer = await Caller.in(await web.rig.session({ title: 'Claimer' }))
  const probes = {
    value: () =>
      timeToShow(board.page(), '.cs-claim', purpose => claimer.call('claim_files', { paths: ['notes.md'], purpose })),
    baseline: () => timeToShow(chat, '[data-chat-flow-kind]', text => session.prompt(text)),
  }
  await new Samples().take(1, probes)
  const samples = new Samples<keyof typeof probes>()
  await samples.take(CHANGE_ROUNDS, probes)
  claimer.end()
  await Promise.all([board.page().close(), chat.close()])
  return { ...samples.compare('value', 'baseline'), limit: 3 }
}

/** All that the page asks in a minute with the board open, DSH's own requests included. */
async function idleRequests(web: Web, tabs: number) {
  for (let others = 1; others < tabs; others++) await web.open()
  const board = await openBoard(await web.open())
  await region(board, 'Lines of work').waitFor()
  await sleep(IDLE_AFTER_MS)
  let count = 0
  board.page().on('request', () => count++)
  await sleep(MINUTE_MS)
  return count
}

/** Real Leaders dispatch every task, in order, to real workers. */
async function crowd(rig: Rig) {
  for (let team = 1; team <= LEADERS; team++) {
    const workspace = `team-${team}`
    const leader = await rig.leader({ title: `Lead ${team}`, workspace })
    const workers = []
    while (workers.length < WORKERS_A_LEADER)
      workers.push(await rig.session({ title: `Worker ${team}.${workers.length + 1}`, workspace }))
    const caller = await Caller.in(leader, TASKS_A_LEADER)
    const ids: string[] = []
    for (let index = 0; index < TASKS_A_LEADER; index++) {
      const brief = `Move module ${team}.${index} to the new API.`
      const round = Math.floor(index / WORKERS_A_LEADER)
      if (round === COMPLETED_A_WORKER) rig.model.on(brief, hold())
      const { result } = await caller.call('dispatch_task', {
        title: brief,
        brief,
        session_id: workers[index % WORKERS_A_LEADER].id,
        after: round > 0 ? [ids[index - WORKERS_A_LEADER]] : undefined,
      })
      ids.push(JSON.parse(result).task_id)
    }
    caller.end()
  }
  const count = (status: string) => rig.ledger().tasks.filter(task => task.status === status).length
  const workers = LEADERS * WORKERS_A_LEADER
  await until(
    'every worker to be at its last task',
    () => count('completed') === workers * COMPLETED_A_WORKER && count('running') === workers,
  )
  assert.equal(rig.ledger().tasks.length, LEADERS * TASKS_A_LEADER)
}

/** From a click until the frame that holds `selector` has been drawn. */
function timeClick(target: Locator, selector: string) {
  return target.evaluate(async (element: HTMLElement, wanted) => {
    const start = performance.now()
    element.click()
    do await new Promise(requestAnimationFrame)
    while (!document.querySelector(wanted))
    await new Promise(resolve => setTimeout(resolve))
    return performance.now() - start
  }, selector)
}

async function clickThrough(web: Web) {
  const page = await web.open()
  const board = page.locator('dialog.cs-board')
  const opens: number[] = []
  const clicks: number[] = []
  for (let round = 0; round < CLICK_ROUNDS; round++) {
    await sleep(SETTLE_MS)
    opens.push(await timeClick(boardButton(page), 'dialog[open] .cs-task'))
    await sleep(SETTLE_MS)
    clicks.push(await timeClick(board.locator('.cs-task-title').nth(round), '.cs-evidence'))
    await button(board, 'Close').click()
    await gone(board)
  }
  await page.close()
  return { open: median(opens), click: median(clicks) }
}

/** Each round has a task of its own, since the server remembers the list of files of a diff that it has shown. */
async function compareReview(web: Web) {
  const { rig } = web
  repository(rig, { 'README.md': '' })
  const leader = await rig.leader({ title: 'Lead of the diffs' })
  const page = await web.open()
  const board = page.locator('dialog.cs-board')
  const titles = Array.from({ length: CLICK_ROUNDS }, (_, round) => `Large change ${round}.`)
  for (const title of titles) {
    const fill = `for n in $(seq ${DIFF_FILES}); do seq -f "export const line%g = text('${title}', $n)" ${LINES_A_FILE} > "file-$n.js"; done`
    await (await isolated(leader, [bash(fill)], { title })).report()
  }
  const samples = new Samples<'review' | 'board'>()
  for (const hasText of titles) {
    await sleep(SETTLE_MS)
    const opening = await timeClick(boardButton(page), 'dialog[open] .cs-task')
    await sleep(SETTLE_MS)
    const reviewing = await timeClick(button(board.locator('.cs-need', { hasText }), 'Review'), '.cs-diff-row')
    await shows(board, `${DIFF_FILES} files`, `+${(DIFF_FILES * LINES_A_FILE).toLocaleString('en')}`)
    await samples.take(1, { review: async () => reviewing, board: async () => opening })
    await button(board, 'Close').click()
    await gone(board)
  }
  return { ...samples.compare('review', 'board'), limit: 1.5, longestFrame: await scrollThrough(page, titles[0]) }
}

/** Scrolls through the first fifty files at 100 px a frame, and gives the longest time between two frames. */
async function scrollThrough(page: Page, hasText: string) {
  await button((await openBoard(page)).locator('.cs-need', { hasText }), 'Review').click()
  await page.locator('.cs-diff-row code [style]').first().waitFor()
  await sleep(SETTLE_MS)
  return page.locator('.cs-review .cs-board-body').evaluate(async body => {
    let [longest, last] = [0, await new Promise(requestAnimationFrame)]
    while (body.scrollTop + body.clientHeight < body.scrollHeight - 1) {
      body.scrollTop += 100
      const now = await new Promise(requestAnimationFrame)
      ;[longest, last] = [Math.max(longest, now - last), now]
    }
    return longest
  })
}

/** All the stored sessions were active in the last day. The dispatch is the first call after a start, to one of them. */
async function inLargeStore(rig: Rig) {
  await storeSessions(rig, STORED)
  const watch = () => rig.dsh.action('watch', { known: {}, hold: false })
  const whole = await until(
    'the store to be listed',
    async () => {
      const answer = await watch()
      const { lines, moreLines } = answer.value.sections
      return lines.length + moreLines === STORED && answer
    },
    120_000,
  )
  await rig.restart()
  const caller = await Caller.in(await rig.leader())
  const order = { title: 'Work', brief: 'Work.', session_id: whole.value.sections.lines[0].sessionId }
  const { ms, result } = await caller.call('dispatch_task', order)
  assert.ok(JSON.parse(result).task_id)
  caller.end()
  await rig.dsh.stop()
  return { kilobytes: Buffer.byteLength(JSON.stringify(whole)) / 1000, ms }
}

async function inBrowser<Result>(rig: Rig, work: (web: Web) => Promise<Result>) {
  const web = await Web.start(rig)
  try {
    const result = await work(web)
    assert.deepEqual(web.errors, [])
    return result
  } finally {
    await web.stop()
  }
}

export const page: Measure = async start => {
  const quiet = await start()
  const crowded = await start({ settings: { maxWorkers: WORKERS_A_LEADER } })
  const change = await inBrowser(quiet, compareChanges)
  // A count does not suffer from load, so the idle minute passes while the other host is filled.
  const [oneTab, manyTabs] = await Promise.all([
    inBrowser(quiet, web => idleRequests(web, 1)),
    inBrowser(quiet, web => idleRequests(web, MANY_TABS)),
    crowd(crowded),
  ])
  const { open, click } = await inBrowser(crowded, clickThrough)
  const crowdedChange = await inBrowser(crowded, compareChanges)
  const { longestFrame, ...review } = await inBrowser(crowded, compareReview)
  for (const rig of [quiet, crowded]) await rig.dsh.stop()
  const large = await inLargeStore(await start())
  const bundle = gzipSync(readFileSync(join(ROOT, 'lib/client.js'))).length / 1000

  return [
    { what: "a ledger change on the board / the host's own message", ...change },
    { what: 'the same at 50 live sessions and 500 tasks', ...crowdedChange },
    { what: 'opening that board', value: open, unit: 'ms', limit: 500 },
    { what: "a click there, until the task's evidence shows", value: click, unit: 'ms', limit: 200 },
    { what: 'the first file of a diff of 200 files and 10,000 lines there / opening that board', ...review },
    { what: 'the longest frame while scrolling that diff', value: longestFrame, unit: 'ms', limit: 100 },
    { what: "the board's first load at 10,000 stored sessions", value: large.kilobytes, unit: 'kB', limit: 200 },
    { what: 'the first dispatch after a start there', value: large.ms, unit: 'ms', limit: 1000 },
    { what: 'an idle page, in a minute', value: oneTab, unit: 'requests', limit: 3 },
    { what: `the same as one of ${MANY_TABS} tabs`, value: manyTabs, unit: 'requests', limit: 3 },
    { what: 'what every page loads, gzipped', value: bundle, unit: 'kB', limit: 60 },
  ]
}
