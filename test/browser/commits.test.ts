import assert from 'node:assert/strict'
import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { button, gone, isShowing, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { does, plan } from '../rig/plans.ts'
import { put } from '../rig/rig.ts'
import { until } from '../rig/until.ts'

const HTML = 'feat: <img src=x onerror=alert(1)>'

webTest(
  'in the review the person rewords a commit, tries the work and merges it into another branch',
  async (web, rig) => {
    const git = repository(rig, { '.gitignore': 'made\n' })
    git('branch', 'release')
    put(rig.path('project/.git/hooks/commit-msg'), '#!/bin/sh\ngrep -q "^feat: " "$1" || ! echo Begin with feat.\n')
    chmodSync(rig.path('project/.git/hooks/commit-msg'), 0o755)
    const leader = await rig.leader()
    const tasks = {
      clock: { steps: does('echo tick > clock'), commit_message: 'feat: add a clock\n\nIt ticks once a second.' },
      bell: { steps: does('echo ring > bell'), after: ['clock'] },
    }
    const run = await plan(leader, tasks, { setup: 'echo set up > made' })
    await run.report()
    const page = await web.open()
    const board = await openBoard(page)
    const review = page.locator('.cs-review')
    const openReview = () => button(region(board, 'Needs you'), 'Review').click()

    await openReview()
    await shows(review, 'refuses the message "bell"', 'It ticks once a second.', 'By the Leader')
    await button(review.getByRole('listitem', { name: 'bell' }), 'Edit').click()
    const box = review.getByRole('textbox', { name: 'Commit message of “bell”' })
    await box.fill('Ring')
    await button(review, 'Save the message').click()
    await shows(review.getByRole('alert'), 'nothing was changed. Begin with feat.')
    await web.inspect('review-message', review)
    await box.fill(HTML)
    await button(review, 'Save the message').click()
    await shows(review, HTML, 'By you')
    await gone(review.locator('.cs-finding'))

    await button(review, 'Try it').click()
    await gone(board)
    const [{ session, checkout }] = rig.ledger().tryouts
    await isShowing(page, session)
    const read = (name: string) => readFileSync(join(checkout.path, name), 'utf8')
    assert.deepEqual(['clock', 'bell', 'made'].map(read), ['tick\n', 'ring\n', 'set up\n'])
    await page.locator('.xterm-rows').getByText(/\$|#/).first().waitFor()
    await page.locator('.xterm').click()
    await page.keyboard.type('echo mine > bell\n')
    await until('the terminal to write there', () => read('bell') === 'mine\n')
    await web.photograph(page, 'try-it')

    await openBoard(page)
    await openReview()
    await review.getByRole('combobox', { name: 'Target branch' }).selectOption('release')
    await shows(review, / on release/)
    await web.inspect('review-target', review)
    await button(review, 'Merge').click()
    await shows(review, 'Merged into release')
    assert.deepEqual(
      ['release', 'main'].map(branch => git('log', '--format=%s', branch)),
      [`${HTML}\nfeat: add a clock\nStart`, 'Start'],
    )
    assert.equal(git('show', 'release:bell'), 'ring')

    await page.keyboard.press('Escape')
    const tryouts = region(board, 'Try-outs')
    await shows(tryouts, 'You changed this checkout, so it has stayed.', checkout.path)
    assert.equal(read('bell'), 'mine\n')
    await button(tryouts, 'Remove').click()
    await web.inspect('board-tryout', board)
    await button(tryouts, 'Delete the checkout').click()
    await gone(tryouts)
    await until('the checkout to go', () => !existsSync(checkout.path))
  },
)
