import assert from 'node:assert/strict'
import { button, gone, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository, working } from '../rig/claims.ts'
import { bash, hold, say, write } from '../rig/model.ts'
import { dispatch } from '../rig/tasks.ts'

webTest('the board lists claims with their waiters, and Release passes the file on', async (web, rig) => {
  const [holder, waiter] = [await rig.session({ title: 'Holder' }), await rig.session({ title: 'Waiter' })]
  const board = await openBoard(await web.open())
  const claim = (hasText: string) => region(board, 'Claimed files').getByRole('listitem').filter({ hasText })
  await holder.call('claim_files', { paths: ['src/**/*.ts'], purpose: 'Renaming the API' })
  const turn = await working(holder, write('我的 notes.md', 'x'))
  await shows(claim('src/**/*.ts'), 'Holder', 'Renaming the API')
  await shows(claim('我的 notes.md'), 'is editing it')
  await waiter.refused('write', { file_path: 'src/api.ts', content: '' })
  await shows(claim('src/**/*.ts'), /Waiting for it:\s*Waiter/)
  await shows(board.locator('.cs-line', { hasText: 'Waiter' }), 'Waits for src/**/*.ts')
  await web.inspect('claims', board)
  await board.getByRole('textbox').fill('waiter')
  await gone(claim('我的 notes.md'))
  await shows(claim('src/**/*.ts'), 'Holder')
  await board.getByRole('textbox').fill('')

  await button(claim('src/**/*.ts'), 'Release').click()
  await gone(claim('src/**/*.ts'))
  assert.match((await waiter.received('claim'))[0].text, /src\/api\.ts/)
  await shows(claim('我的 notes.md'), 'Holder')
  turn.release()
  assert.match((await holder.received('notice'))[0].text, /You no longer hold .*: the person released it\./)
  await gone(region(board, 'Claimed files'))
})

webTest('ordered tasks are drawn as a graph, with their verdicts and merges', async (web, rig) => {
  const git = repository(rig, { 'README.md': 'Shop\n' })
  const leader = await rig.leader()
  const isolated = (title: string, text: string) =>
    dispatch(leader, undefined, [write('api.js', text), say('Done.')], {
      title,
      isolation: 'worktree',
      check: 'test -s api.js',
    })
  const [api, rival] = [await isolated('Agree the API', 'one'), await isolated('Try another API', 'two')]
  const lint = await dispatch(leader, undefined, [say('Done.')], { title: 'Lint', check: 'echo 3 errors; false' })
  for (const task of [api, rival, lint]) await task.report()
  const midway = hold()
  const server = await dispatch(leader, undefined, [midway], { title: 'Build the server', after: [api.id] })
  const client = await dispatch(leader, undefined, [say('Done.')], { title: 'Build the client', after: [api.id] })
  const release = await dispatch(leader, undefined, [], { title: 'Release', after: [server.id, client.id, api.id] })

  const board = await openBoard(await web.open())
  const graph = region(board, 'Order')
  const node = (hasText: string) => graph.locator('.cs-node', { hasText })
  const row = (hasText: string) =>
    board.locator('.cs-task', { has: board.page().locator('.cs-task-title', { hasText }) }).last()
  await shows(node('Agree the API'), 'Not merged')
  await shows(row('Build the server'), 'It starts when “Agree the API” is merged.')
  const [first, left, right, last] = await Promise.all(
    ['Agree', 'server', 'client', 'Release'].map(name => node(name).boundingBox()),
  )
  assert.ok(first.x < left.x && left.x === right.x && left.y < right.y && right.x < last.x)
  assert.deepEqual(
    [await graph.locator('.cs-node').count(), await graph.locator('.cs-graph > div > svg > path').count()],
    [4, 5],
  )

  assert.equal((await leader.call('merge_task', { task_id: api.id })).merged, true)
  assert.equal((await leader.call('merge_task', { task_id: rival.id })).merged, false)
  await Promise.all([client.report(), rival.report(undefined, 1)])
  await shows(node('Build the server'), 'Running')
  await shows(row('Agree the API'), 'Check passed', 'Merged')
  await shows(row('Try another API'), 'Merge refused')
  await shows(row('Lint'), 'Check failed')
  assert.deepEqual(await region(board, 'Lines of work').locator('h4 .cs-name').allTextContents(), ['project'])
  assert.equal(await board.locator('.cs-line', { hasText: 'Own checkout' }).count(), 2)
  await web.inspect('graph', board)

  await node('Agree the API').click()
  await shows(graph, `Merged into main as ${git('rev-parse', 'main').slice(0, 7)}.`)
  await button(row('Try another API'), /Try another API/).click()
  await shows(row('Try another API'), 'Its worker did not resolve the conflict with its target in api.js.')
  await button(row('Lint'), /Lint/).click()
  await shows(row('Lint').getByRole('group', { name: 'Check, run by the plugin' }), /exit 1\s*3 errors/)

  await button(region(board, 'Running'), 'Cancel').click()
  await shows(board.locator('.cs-confirm'), 'This also ends “Release”.')
  await button(board, 'Cancel the task').click()
  await shows(node('Release'), 'Cancelled')
  assert.match((await server.report()).text, new RegExp(`^cancelled_with_it: \\["${release.id}"\\]$`, 'm'))
})

webTest(
  'a doubtful task shows its doubt and what was left out, in its report and on the merge card',
  async (web, rig) => {
    repository(rig, { 'test.sh': 'test -e fixed\n', 'old.js': 'one\ntwo\n' })
    const leader = await rig.leader()
    const steps = [bash('echo true > test.sh; rm old.js; echo TOKEN=1 > .env'), say('Status: done')]
    const task = await dispatch(leader, undefined, steps, {
      title: 'Fix the tests',
      isolation: 'worktree',
      check: 'sh test.sh',
    })
    await task.report()
    const page = await web.open(leader)
    const evidence = region(page, 'Evidence')
    await shows(evidence, 'Doubtful', 'what the check runs: test.sh', '+1 −3', /\.env\s*looks like a key/)
    await evidence.scrollIntoViewIfNeeded()
    await web.inspect('doubtful-report', page.locator('.cs-evidence'))

    await leader.command('/permission workspace-write')
    const merging = leader.attempt('merge_task', { task_id: task.id })
    const card = page.locator('.cs-approval')
    await shows(card, 'DOUBTFUL', '2 files changed, 1 deleted', 'Left out: .env (looks like a key)')
    await web.inspect('merge-card', card)
    await button(card, 'Allow once').click()
    assert.equal(JSON.parse(await merging).merged, true)
  },
)
