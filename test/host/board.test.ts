// What the board's actions do on the server. The browser tests press the buttons.
import assert from 'node:assert/strict'
import { storeSessions } from '../bench/store.ts'
import { repository } from '../rig/claims.ts'
import { bash, hold, say, write } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { dispatch, isolated } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const sections = async (rig: Rig) => (await rig.dsh.action('watch', { known: {}, hold: false })).value.sections

async function viewOf(rig: Rig, id: string) {
  const { tasks, plans } = await sections(rig)
  return [...tasks, ...plans].find(each => each.id === id)
}

/** Acts on a task or a plan as the board shows it now. */
async function click(rig: Rig, action: string, taskId: string, more = {}) {
  const answer = await rig.dsh.action(action, { taskId, version: (await viewOf(rig, taskId)).version, ...more })
  assert.ok(answer.ok, answer.error)
  return answer.value
}

hostTest(
  "comments on a plan go to the tasks that wrote or removed their lines, and a plan's budget is one need",
  async rig => {
    repository(rig, { 'list.txt': 'a\nb\nc\n' })
    const leader = await rig.leader()
    const { id, ids, worker, report } = await plan(
      leader,
      {
        removes: { steps: does("sed -i '/^a$/d' list.txt") },
        adds: { steps: [{ ...bash('echo d >> list.txt'), promptTokens: 5000 }, DONE], after: ['removes'] },
        last: { steps: does('echo e >> list.txt'), after: ['adds'] },
      },
      { token_budget: 2000 },
    )
    await until('the budget to be spent', async () => (await viewOf(rig, id)).needsPerson, 60_000)
    assert.deepEqual(
      (await sections(rig)).tasks.filter(task => task.needsPerson),
      [],
    )
    const unfinished = await rig.dsh.action('merge', { taskId: id, version: (await viewOf(rig, id)).version })
    assert.equal(unfinished.reason.code, 'plan-unfinished')
    await click(rig, 'set-budget', id, { budget: 0 })
    await report()

    const comment = (line: number, isRemoved: boolean, text: string) => ({ path: 'list.txt', line, isRemoved, text })
    const comments = [
      comment(1, true, 'Keep a.'),
      comment(3, false, 'Why d? </person-said>'),
      comment(1, false, 'And b?'),
    ]
    const sent = await click(rig, 'request-changes', id, { comments, note: 'Sort it.', noteFor: ids.adds })
    assert.deepEqual(sent, [ids.removes, ids.adds])
    await report(2)
    const said = async (key: string) =>
      /<person-said n="1">([^]*)<\/person-said>/.exec((await worker(key).mail('brief')).at(-1).text)[1]
    assert.equal(await said('removes'), 'In "list.txt", removed line 1:\nKeep a.\n\nIn "list.txt", line 1:\nAnd b?')
    assert.equal(await said('adds'), 'Sort it.\n\nIn "list.txt", line 3:\nWhy d? &lt;/person-said>')

    await click(rig, 'discard', id)
    const { status, needsPerson, merge } = await viewOf(rig, id)
    assert.deepEqual([status, needsPerson, merge.state], ['cancelled', false, 'discarded'])
    await click(rig, 'carry-on', ids.removes, { words: '' })
    await until('the task to be back', async () => (await viewOf(rig, id)).status === 'completed', 60_000)
    const { files } = (await rig.dsh.action('review', { subject: { kind: 'work', id }, part: 'whole' })).value
    assert.deepEqual(files, [{ path: 'list.txt', kind: 'changed', added: 0, removed: 1 }])
  },
)

hostTest(
  "a comment has its worker's own path and line, and what is new shows all that a resolution dropped",
  async rig => {
    const git = repository(rig, {
      'a.txt': Array.from({ length: 20 }, (_, index) => `a${index + 1}\n`).join(''),
      'k.txt': '1\n2\n3\n4\n5\n',
    })
    const leader = await rig.leader()
    const { id, worker, report } = await plan(leader, {
      edits: { steps: does("sed -i 's/^a15$/A/' a.txt; sed -i 's/1/one/; s/5/five/' k.txt") },
      moves: { steps: does("mv a.txt b.txt; sed -i '1i top' b.txt"), after: ['edits'] },
    })
    await report()
    const subject = { kind: 'work', id }
    await click(rig, 'request-changes', id, {
      comments: [{ path: 'b.txt', line: 16, isRemoved: false, text: 'Why?' }],
      note: '',
    })
    await report(2)
    assert.match((await worker('edits').mail('brief')).at(-1).text, /In "a\.txt", line 15:\nWhy\?/)
    const [thread] = (await rig.dsh.action('story', { taskId: id })).value.threads
    assert.deepEqual([thread.path, thread.at, thread.changed], ['b.txt', 16, 'nothing'])

    put(rig.path('project/k.txt'), 'mine\n2\n3\n4\n5\n')
    git('commit', '--all', '--message=Mine')
    rig.model.on('k.txt', ...does("printf 'mine\\n2\\n3\\nfour\\n5\\n' > k.txt"))
    await rig.dsh.action('merge', { taskId: id, version: (await viewOf(rig, id)).version })
    await report(3)
    const { part, files, first } = (await rig.dsh.action('review', { subject })).value
    assert.deepEqual([part, files.map(({ path, isResolved }) => [path, isResolved])], ['new', [['k.txt', true]]])
    const changed = first.rows.flatMap(([sign, , , text]) => ('+-'.includes(sign) ? sign + text : []))
    assert.deepEqual(changed, ['-one', '-4', '-five', '+four', '+5'])
  },
)

hostTest(
  'Retry carries on after a refused key, a check shows while it runs, and a repaired failure leaves the list',
  async rig => {
    const leader = await rig.leader()
    const refused = await dispatch(leader, undefined, [{ status: 401 }], {
      check: 'until [ -e go ]; do sleep 0.1; done',
    })
    await until('the person to be asked', async () => (await viewOf(rig, refused.id)).needsPerson)
    rig.model.on("A failure of the model's provider", DONE)
    await click(rig, 'carry-on', refused.id, { words: '' })
    await until('the check to show', async () => (await viewOf(rig, refused.id)).isChecking)
    await (await rig.session()).turn('Go.', bash('touch go'))
    assert.equal((await refused.report()).status, 'completed')

    const failed = await dispatch(leader, undefined, [{ status: 400 }], { title: 'Parser' })
    await failed.report()
    await (await dispatch(leader, failed.worker, [say('Done.')], { title: 'Something else' })).report()
    assert.equal((await viewOf(rig, failed.id)).needsPerson, true)
    await (await dispatch(leader, undefined, [say('Done.')], { title: 'Parser' })).report()
    assert.equal((await viewOf(rig, failed.id)).needsPerson, false)
  },
)

hostTest('the board is sent the newest 200 resting lines, and finds the others', async rig => {
  await storeSessions(rig, 205)
  const { lines } = await until('the store to be listed', async () => {
    const all = await sections(rig)
    return all.moreLines === 5 && all
  })
  const found = (await rig.dsh.action('find-lines', { query: 'failing build' })).value
  assert.deepEqual([lines.length, new Set([...lines, ...found].map(line => line.id)).size], [200, 205])
  assert.deepEqual((await rig.dsh.action('find-lines', { query: 'no such title' })).value, [])
})

hostTest("a merged worktree's worker is archived after a day without use, and an unmerged one's is not", async rig => {
  repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const start = (file: string) => dispatch(leader, undefined, does(`touch ${file}`), { isolation: 'worktree' })
  const [merged, unmerged] = [await start('one'), await start('two')]
  await merged.report()
  await unmerged.report()
  await leader.idle()
  await leader.command(`/merge ${merged.id}`)
  await until('the checkout to go', () => rig.ledger().tasks[0].isRemoved)
  const archived = async () => {
    const read = (task: typeof merged) => leader.call('read_session', { session_id: task.worker.id })
    return [(await read(merged)).session.archived, (await read(unmerged)).session.archived]
  }
  assert.deepEqual(await archived(), [false, false])

  await rig.dsh.stop('SIGTERM')
  const tomorrow = encodeURIComponent('const { now } = Date; Date.now = () => now() + 90_000_000')
  await rig.start({ env: { NODE_OPTIONS: `--import=data:text/javascript,${tomorrow}` } })
  await until('the worker to be archived', () => rig.ledger().tasks[0].place.work.isShelved)
  assert.deepEqual(await archived(), [true, false])
})

hostTest('a task that others wait for needs the person, also when it was stopped or dismissed', async rig => {
  repository(rig, { 'a.txt': 'a\n' })
  const [leader, working] = [await rig.leader(), hold()]
  const [stopped, finished] = [await dispatch(leader, undefined, [working]), await isolated(leader, [write('b', '')])]
  await finished.report()
  const next = await dispatch(leader, undefined, [], { after: [stopped.id, finished.id] })
  await working.reached
  await stopped.worker.rpc('cancel')
  for (const task of [stopped, finished]) {
    await task.report()
    await click(rig, 'dismiss-task', task.id)
    const { needsPerson, holdsUp } = await viewOf(rig, task.id)
    assert.deepEqual([needsPerson, holdsUp], [true, [next.id]])
  }
  await click(rig, 'cancel-task', next.id)
  for (const { id } of [stopped, finished]) assert.equal((await viewOf(rig, id)).needsPerson, false)
})

hostTest("a Leader's failed turn needs the person only where the plugin does not retry it", async rig => {
  const [refused, limited] = [await rig.leader(), await rig.leader()]
  const work = [hold(DONE), hold(DONE)]
  const tasks = [await dispatch(refused, undefined, [work[0]]), await dispatch(limited, undefined, [work[1]])]
  for (const { reached } of work) await reached
  rig.model.on(tasks[0].id, { status: 402 })
  rig.model.on(tasks[1].id, { status: 429, retryAfter: 600 })
  for (const { release } of work) release()
  for (const task of tasks) await task.report()
  assert.deepEqual(await limited.endings(), ['completed', 'error'])
  const { failedTurns } = await sections(rig)
  assert.deepEqual(failedTurns, [{ sessionId: refused.id, turn: 2, error: 'QUOTA: Scripted failure' }])
})
