import assert from 'node:assert/strict'
import { button, gone, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { script, SSH_URL, sshRemote, WITH_SSH } from '../rig/forge.ts'
import { call, say } from '../rig/model.ts'
import { does, plan } from '../rig/plans.ts'
import { sandboxedLeader, UNASKED } from '../rig/tasks.ts'

const HTML = 'feat: <img src=x onerror=alert(1)>'
const LINK = 'https://forge.invalid/test/project/compare/main...clock'

webTest(
  'the person publishes from the review, takes in the commits of others, and sees the work merged',
  async (web, rig) => {
    const git = repository(rig, { file: '' })
    const { remote, other, pushes } = sshRemote(rig)
    script(rig.path('remote.git/hooks/post-receive'), `echo 'Create a new pull request:'; echo '  ${LINK}'`)
    pushes('main', 'Taken', { taken: '' })
    remote('branch', 'taken', 'main')
    const leader = await sandboxedLeader(rig)
    const tasks = {
      clock: { steps: does('echo tick > clock'), commit_message: 'feat: add a clock\n\nIt ticks once a second.' },
      bell: { steps: does('echo ring > bell'), commit_message: HTML, after: ['clock'] },
    }
    const run = await plan(leader, tasks, { title: 'A clock with a bell', deliver: 'pull_request' })
    await run.report()

    await leader.begin(call('publish_task', { task_id: run.id }), say('Noted.'))
    const page = await web.open(leader)
    const card = page.locator('.cs-approval')
    await shows(card, SSH_URL, 'feat: add a clock', HTML)
    await web.inspect('publish-card', card)

    const review = page.locator('.cs-review')
    const dialog = review.getByRole('group', { name: 'Publish', exact: true })
    const field = (name: string) => dialog.getByRole('textbox', { name })
    await button(card, 'Review').click()
    await button(review, 'Publish…').click()
    await shows(dialog, SSH_URL, 'It ticks once a second.', HTML)
    assert.equal(await review.locator('img').count(), 0)
    await field('Title').fill('feat: my own title')
    await field('Branch').fill('no..name')
    await shows(review.getByRole('alert'), 'no..name')
    assert.equal(await button(review, 'Publish').isDisabled(), true)
    await field('Branch').fill('taken')
    await shows(dialog, 'pushed as taken')
    await button(review, 'Publish').click()
    await shows(review.getByRole('alert'), 'taken')
    await field('Branch').fill('clock')
    await shows(dialog, 'pushed as clock')
    assert.equal(await field('Title').inputValue(), 'feat: my own title')
    await web.inspect('publish-dialog', review)
    await button(review, 'Publish').click()
    await shows(review, /Published/, 'clock on origin')
    await gone(button(review, 'Merge'))
    assert.equal(remote('log', '--format=%s', 'main..clock'), `${HTML}\nfeat: add a clock`)
    await page.keyboard.press('Escape')
    await gone(card)
    await leader.idle()

    const board = await openBoard(page)
    const [needs, plans] = [region(board, 'Needs you'), region(board, 'Plans')]
    await shows(needs, 'Nothing needs you')
    assert.equal(await plans.getByRole('link').getAttribute('href'), LINK)
    await button(plans, 'See if it is merged').click()
    await shows(plans, 'It is not merged yet.')
    await web.inspect('publish-board', board)

    pushes('clock', 'fix: a suggestion', { theirs: '' })
    rig.model.on('Louder.', ...does('echo RING > bell'))
    await run.amend('bell', { message: 'Louder.' })
    await run.report(2)
    await shows(needs, 'Has unpublished work')
    await button(needs, 'Review').click()
    await button(review, 'Update the pull request…').click()
    await shows(dialog, 'Others have pushed to this branch.', 'fix: a suggestion')
    await web.inspect('publish-update', review)
    rig.model.on('Faster.', ...does('echo TICK > clock'))
    await run.amend('clock', { message: 'Faster.' })
    await run.report(3)
    await button(review, 'Show it as it is now').click()
    await shows(dialog, 'It ticks once a second.')
    await button(review, 'Take in their commits and publish').click()
    await shows(review, /Published/)
    assert.deepEqual([remote('show', 'clock:bell'), remote('show', 'clock:theirs')], ['RING', ''])

    other('fetch', '--quiet')
    other('checkout', '--quiet', '--detach', 'origin/main')
    other('merge', '--quiet', '--squash', 'origin/clock')
    other('commit', '--quiet', '--message=Squashed')
    other('push', '--quiet', 'origin', 'HEAD:main')
    await button(review, 'See if it is merged').click()
    await shows(review, 'Merged into main')
    assert.equal(git('log', '--format=%s'), 'Start')
  },
  { ...WITH_SSH, settings: UNASKED },
)
