import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { button, contrastOfTags, gone, input, isShowing, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { bash, call, hold, say, write } from '../rig/model.ts'
import { dispatch, isolated, sandboxedLeader, treeOf } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const HTML = '<img src=x onerror=alert(1)>.txt'
const ODD_FILES = [
  'seq 50000 > a-long.txt',
  String.raw`printf '\0\1' > b.bin`,
  'mv old.txt c-moved.txt',
  `echo '<script>alert(1)</script>' > '${HTML}'`,
  String.raw`printf 'one\r\n2\r\n' > crlf.txt`,
  String.raw`printf 'caf\xe9\n' > d-latin.txt`,
  String.raw`printf 'a\r\nb \xe2\x80\xae c\n' > e-mixed.txt`,
  'echo true > check.sh',
  'mkdir many && (cd many && seq -w 10000 | xargs touch)',
]

webTest('the review shows any diff as text, and merges only what it showed', async (web, rig) => {
  const git = repository(rig, {
    'old.txt': 'It moves.\n',
    'crlf.txt': 'one\r\ntwo\r\n',
    'check.sh': 'test ! -e bad\n',
    'secret.txt': 'no',
  })
  const leader = await rig.leader()
  const odd = await isolated(leader, [bash(ODD_FILES.join('; '))], { title: 'Odd files' })
  const small = await isolated(leader, [write('api.txt', 'one\n')], {
    title: 'Small',
    check: 'test ! -e bad || ! echo Found bad.',
  })
  for (const task of [odd, small]) await task.report(120_000)
  const page = await web.open()
  const board = await openBoard(page)
  const need = (hasText: string) => region(board, 'Needs you').getByRole('listitem').filter({ hasText })
  const review = page.locator('.cs-review')
  async function file(name: string, ...texts: (string | RegExp)[]) {
    await review.getByRole('textbox', { name: 'Filter files' }).fill(name)
    await shows(region(review, name), ...texts)
  }

  await button(need('Odd files'), 'Review').click()
  await shows(review, '10,008 files', '1–50 of 10,008', HTML, '<script>alert(1)</script>')
  assert.equal(await review.locator('img, script').count(), 0)
  await button(review, 'Next').first().click()
  await shows(review, '51–100 of 10,008', 'There are no lines to show.')
  await file('a-long.txt', '+50,000', 'Show more (49,701 lines left)')
  await button(review, /^Show more/).click()
  await shows(review, '48,701 lines left')
  assert.equal(await review.locator('.cs-diff-row').last().locator('code').textContent(), '1299')
  await file('b.bin', 'This is a binary file.')
  await file('c-moved.txt', 'old.txt → c-moved.txt', 'Its content is the same.')
  await file('crlf.txt', 'These lines end in CRLF.', /-two2\+2$/)
  await file('d-latin.txt', 'caf�', 'not UTF-8')
  await file('e-mixed.txt', 'a‹CR›', 'b ‹U+202E› c')
  await file('check.sh', 'May affect the check')
  await review.getByRole('textbox', { name: 'Filter files' }).fill('e')
  await web.inspect('review-odd', review)

  const subject = { kind: 'work', id: odd.id }
  const { version } = (await rig.dsh.action('review', { subject })).value
  for (const path of ['secret.txt', '../secret.txt', rig.path('project/secret.txt'), '*', 'many', ':(top)secret.txt'])
    assert.equal((await rig.dsh.action('diff', { subject, version, path, from: 0 })).reason.code, 'not-in-diff', path)
  await button(review, 'Discard').click()
  await button(review, 'Discard the work').click()
  await button(review, 'Bring it back').waitFor()
  assert.equal((await rig.dsh.action('merge', { taskId: odd.id, version })).reason.code, 'changed-since-shown')
  await page.keyboard.press('Escape')
  await gone(need('Odd files'))

  await button(need('Small'), 'Review').click()
  await shows(region(review, 'api.txt'), 'one')
  writeFileSync(treeOf(small, 'api.txt'), 'unseen\n')
  await button(review, 'Merge').click()
  await shows(review, 'This has changed since it was shown', /\+unseen/)
  assert.equal(git('rev-list', '--count', 'main'), '1')
  const followUp = await dispatch(leader, small.worker, [bash('echo later > api.txt'), say('Done.')], {
    title: 'Follow up',
  })
  await followUp.report()
  await shows(review.getByRole('alert'), 'This work has changed since you opened it.')
  await shows(review, /\+unseen/)
  await page.keyboard.press('Escape')
  await shows(need('Follow up'), 'Not merged')
  assert.equal(await need('Small').count(), 0)

  writeFileSync(rig.path('project/bad'), '')
  git('add', 'bad')
  git('commit', '--message=Break the check')
  await button(need('Follow up'), 'Review').click()
  await button(review, /^Merge/).click()
  await shows(review.getByRole('group', { name: 'Check, run on the merged result' }), /exit 1\s*Found bad\./)
  await shows(review, 'Check failed', 'Merge refused')
  await web.inspect('review-refused', review)
  git('revert', '--no-edit', 'HEAD')
  writeFileSync(rig.path('project/api.txt'), 'mine\n')
  await button(review, /^Merge/).click()
  await shows(review.locator('.cs-finding'), /uncommitted.*api\.txt|api\.txt.*uncommitted/i)
  await page.keyboard.press('Escape')
  await shows(need('Follow up'), 'Merge refused', 'api.txt')
  rmSync(rig.path('project/api.txt'))
  await button(need('Follow up'), 'Review').click()
  await button(review, /^Merge/).click()
  await shows(review, 'Merged into main', 'Check passed', /\+later/)
  assert.equal(readFileSync(rig.path('project/api.txt'), 'utf8'), 'later\n')
  await until(
    'the notice of the discard',
    async () => {
      const mail = [...rig.ledger().mail, ...(await leader.mail('notice'))]
      return mail.some(({ text }) => text.includes('discarded'))
    },
    120_000,
  )
  await leader.turn('What now?')
  assert.match(JSON.stringify(leader.requests.at(-1).body.messages), new RegExp(`The person discarded ${odd.id}`))
})

webTest(
  'the board restores, undoes, answers, retries and raises a budget in place',
  async (web, rig) => {
    repository(rig, { 'notes.md': 'one\n', 'app.js': 'start\n' })
    const text = (name: string) => readFileSync(rig.path('project', name), 'utf8')
    const [writer, cleaner] = [await rig.session({ title: 'Writer' }), await rig.session({ title: 'Cleaner' })]
    await writer.turn('Write.', bash('echo two >> notes.md; echo draft > draft.md'))
    await cleaner.turn('Tidy up.', bash(`node -e "fs.rmSync('draft' + '.md')"; truncate -s 60M video.mp4`))
    const page = await web.open()
    const board = await openBoard(page)
    const need = (name: string) => region(board, 'Needs you').getByRole('listitem', { name })
    const review = page.locator('.cs-review')

    const leader = await rig.leader()
    const options = [{ label: 'Postgres', description: 'Needs a server' }, { label: 'SQLite' }]
    await cleaner.begin(call('ask_user_question', { questions: [{ id: 'db', question: 'Which database?', options }] }))
    const spent = { ...bash('true'), promptTokens: 2000 }
    const costly = await dispatch(leader, undefined, [spent, say('Status: done')], {
      title: 'Costly',
      token_budget: 1000,
    })
    const failing = await dispatch(leader, undefined, [{ status: 400 }], { title: 'Failing' })
    await failing.report()
    await shows(need('Lost work'), 'Writer', 'Cleaner', /draft\.md\s*Deleted/)
    await shows(need('Budget spent'), 'Costly')
    await need('Question')
      .getByRole('radio', { name: /SQLite/ })
      .check()
    await button(board, 'Not covered by the copies (1)').click()
    await shows(board.locator('.cs-column .cs-fold'), 'video.mp4')
    await web.inspect('needs', board)
    for (const theme of ['dark', 'light'] as const) {
      await web.theme(theme)
      await page.locator('body[data-ds-dark-theme]').waitFor({ state: theme === 'dark' ? 'attached' : 'detached' })
      for (const [tone, ratio] of await contrastOfTags(board)) assert.ok(ratio >= 4.5, `${tone}, ${theme}: ${ratio}`)
    }

    await button(need('Lost work'), 'Restore').click()
    await shows(board.getByRole('status'), '1 file restored.')
    assert.equal(text('draft.md'), 'draft\n')
    await button(need('Question'), 'Answer').click()
    await cleaner.idle()
    assert.match(cleaner.requests.at(-1).results[0], /SQLite/)
    await need('Budget spent').getByRole('textbox').fill('lots')
    await button(need('Budget spent'), 'Raise the budget').click()
    await shows(need('Budget spent').getByRole('alert'), 'above 2,010')
    await need('Budget spent').getByRole('textbox').fill('1.5M')
    await button(need('Budget spent'), 'Raise the budget').click()
    assert.equal((await costly.report()).status, 'completed')
    assert.equal(costly.recorded().budget, 1_500_000)

    await quiet()
    const ledger = readFileSync(rig.ledgerFile)
    mkdirSync(`${rig.ledgerFile}.writing`)
    await button(need('Failed task'), 'Dismiss').click()
    await shows(board.getByRole('alert'), /ledger/i)
    assert.deepEqual(readFileSync(rig.ledgerFile), ledger)
    rmSync(`${rig.ledgerFile}.writing`, { recursive: true })

    // The second command names no file, so what changes while it runs may be the person's.
    const done = hold(say('Status: done'))
    rig.model.on(
      'Use the old API.',
      bash('true\necho fixed >> app.js'),
      bash(`node -e "fs.writeFileSync('ma' + 'de.txt', 'x')"`),
      done,
    )
    await need('Failed task').getByRole('textbox').fill('Use the old API.')
    await button(need('Failed task'), 'Retry').click()
    await done.reached
    await button(board.locator('.cs-task', { hasText: 'Failing' }), 'Review').click()
    await button(review, 'Undo…').click()
    await shows(review.getByRole('alert'), 'Stop it first.')
    await button(review, 'Back').click()
    done.release()
    await failing.report(undefined, 1)
    await shows(region(review, 'made.txt'), 'May be yours')
    assert.equal(await region(review, 'notes.md').count(), 0)
    await button(review, 'Undo…').click()
    assert.equal(
      await review.getByRole('group', { name: 'These changes may be yours' }).getByRole('checkbox').isChecked(),
      false,
    )
    await web.inspect('undo', review)
    await button(review, 'Undo 1 file').click()
    await shows(review, 'Undone in 1 file.')
    assert.deepEqual([text('app.js'), existsSync(rig.path('project/made.txt'))], ['start\n', true])
    await button(review, 'Take it back').click()
    await until('the change to be back', () => text('app.js') === 'start\nfixed\n')
    await button(region(review, 'app.js'), 'Comment on line 2').click()
    await page.keyboard.type('Say mended.')
    rig.model.on('Say mended.', bash('sed -i s/fixed/mended/ app.js'), say('It says so now.\nStatus: done'))
    await button(review, 'Request changes (1)').click()
    await button(review, 'Send').click()
    await shows(region(review, 'app.js').getByRole('note'), 'This code has changed', 'It says so now.')
    await button(review, 'Back to the board').click()
    await button(board, /^Failing/)
      .last()
      .click()
    await shows(board.getByRole('group', { name: 'Commands' }), /true\necho fixed/)

    await button(board.locator('.cs-line', { hasText: 'Writer' }), '2 uncommitted files').click()
    await button(region(review, 'notes.md'), 'Comment on line 2').click()
    await page.keyboard.type('Say more.')
    const subject = { kind: 'line', id: writer.id }
    for (const path of ['app.js', '../ledger.json', rig.ledgerFile])
      assert.equal(
        (await rig.dsh.action('diff', { subject, version: writer.id, path, from: 0 })).reason.code,
        'not-in-diff',
      )
    await button(review, 'Request changes (1)').click()
    await button(review, 'Put it in the input').click()
    await isShowing(page, writer.id)
    await shows(input(page), /In "notes\.md", line 2:\s*Say more\./)
  },
  { problems: /ledger/i },
)

webTest("a merge with a slow check answers the Leader's card, also once the review is closed", async (web, rig) => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const leader = await sandboxedLeader(rig)
  await rig.settings({ writeTools: ['merge_task'] })
  const task = await isolated(leader, [write('b.txt', 'b\n')], { check: 'test ! -e slow || sleep 6' })
  await task.report()
  await leader.idle()
  writeFileSync(rig.path('project/slow'), '')
  git('add', 'slow')
  git('commit', '--message=Slow the check')
  const page = await web.open(leader)
  await leader.begin(call('merge_task', { task_id: task.id }), say('It is merged.'))
  const [card, review] = [page.locator('.cs-approval'), page.locator('.cs-review')]
  await button(card, 'Review').click()
  await button(review, 'Merge').click()
  await shows(review, 'Merging')
  await page.keyboard.press('Escape')
  await gone(review)
  await gone(card)
  await leader.idle()
  const { merged, commit } = JSON.parse(leader.requests.findLast(({ results }) => results.length > 0).results[0])
  assert.deepEqual([merged, commit, git('rev-list', '--count', 'main')], [true, git('rev-parse', 'main'), '3'])
})
