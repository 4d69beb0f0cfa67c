import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { button, gone, input, openBoard, shows, webTest } from '../rig/browser.ts'
import { contentOf, repository } from '../rig/claims.ts'
import { bash } from '../rig/model.ts'
import { until } from '../rig/until.ts'

webTest('the person lists the versions of a file in the conversation, and brings one back', async (web, rig) => {
  repository(rig, { 'my notes.md': 'start\n' })
  const writer = await rig.session({ title: 'Writer' })
  await writer.turn('Write.', ...['first', 'second', 'third'].map(word => bash(`echo ${word} > 'my notes.md'`)))
  const page = await web.open(writer)
  async function enter(line: string) {
    await input(page).fill(line)
    await page.keyboard.press('Enter')
  }

  await enter('/changes ')
  await shows(page.locator('body'), 'my notes.md — session "Writer"')
  await enter('/changes "my notes.md"')
  await shows(page.locator('body'), 'These versions of')
  await web.photograph(page, 'versions')
  const rows = (await writer.command('/changes my notes.md')).text.split('\n').slice(1)
  assert.deepEqual(
    rows.map(row => row.split(' — ').slice(2).join(', ')),
    ['6 B, session "Writer", in the file now', '7 B, session "Writer"', '6 B, session "Writer"'],
  )
  await enter(`/restore "my notes.md" ${rows[2].slice(0, 8).toUpperCase()}`)
  await until('the first version', () => contentOf(rig, 'my notes.md') === 'first\n')
  assert.match((await writer.command('/restore my notes.md 00000000')).text, /^No version 00000000 of my notes\.md/)
  assert.equal((await writer.command('/changes other.md')).text, 'No version of other.md has a copy.')
})

webTest('Restore merges or shows what would go, and can be taken back after a reload', async (web, rig) => {
  repository(rig, { 'merges.txt': '1\n2\n3\n4\n5\n', 'clashes.txt': '1\n2\n' })
  const [writer, other] = [await rig.session({ title: 'Writer' }), await rig.session({ title: 'Other' })]
  await writer.turn('Write.', bash('sed -i s/1/lost/ merges.txt clashes.txt'))
  await other.turn('Reset.', bash('git archive HEAD | tar x'))
  await other.turn('Add.', bash('sed -i s/5/newer/ merges.txt; sed -i "s/1/<b>newer<\\/b>/" clashes.txt'))
  const page = await web.open()
  const board = await openBoard(page)
  const lost = board.getByRole('listitem', { name: 'Lost work' })
  const files = () => [contentOf(rig, 'merges.txt'), contentOf(rig, 'clashes.txt')]

  const focus = () => page.evaluate(() => document.activeElement.ariaLabel)
  await button(lost, 'Restore all 2').press('Enter')
  const clash = lost.getByRole('group', { name: 'clashes.txt' })
  await shows(clash.locator('[data-sign="-"]'), '<b>newer</b>')
  await shows(board.getByRole('status'), '1 file restored.')
  assert.deepEqual(files(), ['lost\n2\n3\n4\nnewer\n', '<b>newer</b>\n2\n'])
  assert.equal(await focus(), 'Lost work')
  await web.inspect('clash', board)
  await button(clash, 'Replace the file').press('Enter')
  await gone(lost)
  assert.equal(await focus(), 'Needs you')
  assert.equal(files()[1], 'lost\n2\n')

  await page.reload()
  await openBoard(page)
  await button(board, 'Restores and undos that you can take back (2)').click()
  await web.inspect('reversible', board)
  await button(board.getByRole('status').filter({ hasText: 'merges.txt' }), 'Take it back').click()
  await shows(lost, 'merges.txt')
  await shows(board, 'you can take back (1)')
  assert.deepEqual(files(), ['1\n2\n3\n4\nnewer\n', 'lost\n2\n'])
})

webTest('Restore all brings back more files than are listed, in one request', async (web, rig) => {
  repository(rig, { file: '' })
  const [writer, other] = [await rig.session(), await rig.session()]
  await writer.turn('Write.', bash('mkdir drafts; for n in $(seq 230); do echo $n > drafts/$n; done'))
  await other.turn('Tidy up.', bash(`node -e "fs.rmSync('dra' + 'fts', { recursive: true })"`))
  const page = await web.open()
  const board = await openBoard(page)
  const requests = []
  page.on('request', request => /restore/.test(request.url() + request.postData()) && requests.push(request))
  await button(board, 'Restore all 230').click()
  await shows(board.getByRole('status'), '230 files restored.')
  assert.deepEqual([readdirSync(rig.path('project/drafts')).length, requests.length], [230, 1])
})
