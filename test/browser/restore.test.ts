import assert from 'node:assert/strict'
import { input, shows, webTest } from '../rig/browser.ts'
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
