// A checkout has ports of its own, and what it has started or made elsewhere ends with it.
import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { asking } from '../rig/calls.ts'
import { repository } from '../rig/claims.ts'
import { bash, hold } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest, put, sandboxTest } from '../rig/rig.ts'
import { isolated, merge, sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const SERVER = `require('http').createServer((_, response) => response.end(process.cwd()))
  .listen(process.env.DSH_TASK_PORT, '127.0.0.1', () => process.argv[2] && process.exit())\n`

sandboxTest(
  'each worker serves on its own port, the check does not wait for a server that is left running, and that ends',
  async rig => {
    repository(rig, { 'server.js': SERVER })
    const leader = await sandboxedLeader(rig)
    const ends = { a: hold(DONE), b: hold(DONE) }
    const steps = key => [
      bash(`echo $DSH_TASK_PORT > ${key}`),
      bash('node server.js', { run_in_background: true }),
      ends[key],
    ]
    const made = await plan(
      leader,
      { a: { steps: steps('a') }, b: { steps: steps('b') } },
      { check: 'node server.js once' },
    )
    await Promise.all([ends.a.reached, ends.b.reached])
    const trees = ['a', 'b'].map(key => made.task(key).checkout.path)
    const ports = ['a', 'b'].map((key, index) => Number(readFileSync(`${trees[index]}/${key}`, 'utf8')))
    assert.ok(ports[0] >= 20_000 && Math.abs(ports[0] - ports[1]) >= 10, `${ports}`)
    const answerAt = (port: number) =>
      fetch(`http://127.0.0.1:${port}`).then(
        response => response.text(),
        () => undefined,
      )
    for (const [index, port] of ports.entries())
      assert.equal(await until('the server', () => answerAt(port)), trees[index])

    ends.a.release()
    ends.b.release()
    await until('both tasks to land', () => made.task('a').arrivedAs && made.task('b').arrivedAs, 40_000)
    assert.equal((await made.report()).evidence.verdict, 'passed')
    assert.equal((await made.merge()).merged, true)
    assert.deepEqual(await Promise.all(ports.map(answerAt)), [undefined, undefined])
    assert.deepEqual([trees.map(existsSync), made.worker('a').requests.length], [[false, false], 3])
  },
  { settings: UNASKED },
)

hostTest('a teardown is on the card, undoes each run of the set-up, outlasts a crash and is remembered', async rig => {
  repository(rig, { 'a.txt': 'a\n' })
  const databases = rig.path('databases')
  mkdirSync(databases)
  const commands = { setup: `mkdir ${databases}/$DSH_TASK_PORT`, teardown: `rmdir ${databases}/$DSH_TASK_PORT` }
  const asker = await rig.leader({ permission: 'asks-with-full-access' })
  const card = await asking(asker, 'dispatch_task', {
    title: 'T',
    brief: 'B',
    isolation: 'worktree',
    workspace_id: 'project',
    ...commands,
  })
  await card.reject()
  assert.match(card.text, /teardown runs there before the checkout goes: `rmdir /)

  const leader = await rig.leader()
  const check = `test -d ${databases}/$DSH_TASK_PORT`
  const made = await plan(
    leader,
    { a: { steps: does(`${check} && touch a`) }, b: { steps: does(`${check} && touch b`) } },
    { ...commands, check },
  )
  assert.deepEqual((await made.report()).evidence.files_changed, ['a', 'b'])
  assert.equal((await made.merge()).merged, true)
  await until('the teardowns', () => readdirSync(databases).length === 0)

  const waits = `touch ${rig.path('checking')}; until [ -e ${rig.path('go')} ]; do sleep 0.1; done`
  const task = await isolated(leader, [bash('touch c')], { check: `${check} && ${waits}` })
  await until('the check to run', () => existsSync(rig.path('checking')))
  assert.equal(readdirSync(databases).length, 2)
  await rig.restart('SIGKILL', () => put(rig.path('go'), ''))
  assert.equal((await task.report()).evidence.verdict, 'passed')
  assert.equal((await merge(leader, task)).merged, true)
  await until('the last teardown', () => readdirSync(databases).length === 0)
})
