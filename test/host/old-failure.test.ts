// A check that fails without the work too is nobody's fault. The work waits for one decision.
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { repository } from '../rig/claims.ts'
import { bash, hold } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest, put } from '../rig/rig.ts'
import { isolated, merge } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

/** The check names the documents that it sees, so its output differs with and without the work. */
const BROKEN = { 'check.sh': 'echo saw *.md; grep -q good lib.js\n', 'lib.js': '// bad\n', 'README.md': '' }
const CHECK = { check: 'sh check.sh' }

const documents = (...keys: string[]) => Object.fromEntries(keys.map(key => [key, { steps: does(`touch ${key}.md`) }]))

hostTest(
  'documents wait for one decision through a crash, land as doubtful, and only the person merges them',
  async rig => {
    const git = repository(rig, BROKEN)
    await rig.settings({ maxWorkers: 2 })
    const leader = await rig.leader()
    const made = await plan(leader, documents('a', 'b', 'c'), CHECK)
    const { note, text } = await made.hears('notice')
    assert.match(note, /may differ[^]*With the work.*\n│ saw README.md [abc].md\nWithout the work.*\n│ saw README.md$/)
    assert.match(text, /land_anyway/)
    await Promise.all(['a', 'b', 'c'].map(key => made.reaches(key, 'blocked')))
    for (const key of ['a', 'b', 'c']) assert.equal(made.worker(key).requests.length, 2)

    await rig.restart('SIGKILL')
    await leader.call('amend_task', { task_id: made.id, land_anyway: true })
    const { status, evidence } = await made.report()
    assert.deepEqual([status, evidence.verdict, (await leader.mail()).length], ['completed', 'doubtful', 2])
    assert.equal(evidence.findings.length, 1)
    assert.match(evidence.findings[0], /saw README.md a.md b.md c.md/)
    assert.match((await made.merge()).reason, /Only the person can merge it/)

    put(rig.path('project/later.md'), '')
    git('add', '.')
    git('commit', '-m', 'Later')
    const answer = JSON.stringify(await leader.command(`/merge ${made.id}`))
    assert.match(answer, /is merged into main.*saw README.md a.md b.md c.md later.md.*saw README.md later.md/)
    assert.ok(existsSync(rig.path('project/c.md')))
  },
)

hostTest(
  'code goes back with both outputs and then waits, until a task that is told to mend the check has landed',
  async rig => {
    repository(rig, BROKEN)
    const leader = await rig.leader()
    const tasks = { ...documents('a'), b: { steps: [...does('touch b.md; echo 1 > b.js'), DONE, DONE] } }
    const made = await plan(leader, tasks, CHECK)
    await made.hears('notice')
    await Promise.all(['a', 'b'].map(key => made.reaches(key, 'blocked')))
    const [, , back, ...later] = made.worker('b').requests
    assert.match(back.fresh, /may differ[^]*> saw README.md b.md\n[^]*Without your work \(exit 1\):\n> saw README.md\n/)
    assert.equal(later.length, 1)

    rig.model.on('Mend it.', DONE)
    await made.amend('a', { message: 'Mend it.' })
    await made.hears('notice', undefined, 2)
    rig.model.on('Look at lib.js.', ...does('echo // good > lib.js'))
    await made.amend('a', { message: 'Look at lib.js.' })
    const { evidence } = await made.report()
    assert.deepEqual(evidence.files_changed, ['a.md', 'b.js', 'b.md', 'lib.js'])
    assert.deepEqual([made.recorded().state.verdict.passed, made.task('b').check.last.passed], [['sh check.sh'], true])
    assert.deepEqual([made.worker('b').requests.length, (await leader.mail()).length], [4, 3])
  },
)

hostTest("another check, or the person's own commit, ends the wait without a turn of any worker", async rig => {
  const git = repository(rig, BROKEN)
  const leader = await rig.leader()
  const checked = await plan(leader, documents('a'), CHECK)
  const moved = await plan(leader, { ...documents('b'), c: { steps: does('touch c.md'), check: 'true' } }, CHECK)
  const lone = await isolated(leader, [bash('touch d.md')], CHECK)
  await Promise.all([checked.reaches('a', 'blocked'), moved.reaches('b', 'blocked'), lone.reaches('blocked')])
  await moved.lands('c')
  await leader.idle()

  await leader.call('amend_task', { task_id: checked.id, check: 'test -e a.md' })
  assert.equal((await checked.report()).evidence.verdict, 'passed')
  assert.match(await leader.refused('amend_task', { task_id: checked.id, land_anyway: true }), /nothing to land over/)

  put(rig.path('project/lib.js'), '// good\n')
  git('commit', '-am', 'Mend')
  for (const { id } of [moved, lone]) await leader.call('amend_task', { task_id: id })
  for (const { evidence } of [await moved.report(), await lone.report()]) assert.equal(evidence.verdict, 'passed')
  assert.deepEqual([(await moved.merge()).merged, (await merge(leader, lone)).merged], [true, true])
  for (const worker of [checked.worker('a'), moved.worker('b'), lone.worker]) assert.equal(worker.requests.length, 2)
})

hostTest('a whole, or a merge, that fails like its base needs the same decision', async rig => {
  const git = repository(rig, { ...BROKEN, 'lib.js': '// good\n' })
  const leader = await rig.leader()
  const lone = await isolated(leader, [bash('touch d.md')], CHECK)
  await lone.report()
  put(rig.path('project/lib.js'), '// bad\n')
  git('commit', '-am', 'Break')
  const typed = async () => JSON.stringify(await leader.command(`/merge ${lone.id}`).catch(error => error.message))
  assert.match(await typed(), /Not merged.*saw README.md d.md.*saw README.md.*Accept as doubtful/)
  await leader.call('amend_task', { task_id: lone.id, land_anyway: true })
  assert.match(await typed(), /Not merged. It is doubtful.*saw README.md d.md.*Without the work/)
  assert.match(await typed(), /is merged into main/)

  const made = await plan(leader, { a: { steps: does('touch a.md'), check: 'true' } }, CHECK)
  const failed = await made.report()
  assert.deepEqual([failed.status, failed.evidence.check.onBase.output], ['failed', 'saw README.md d.md'])
  await leader.call('amend_task', { task_id: made.id, land_anyway: true })
  assert.equal((await made.report(2)).evidence.verdict, 'doubtful')
})

hostTest('the base is checked while the workers think, once for all, and wakes nobody', async rig => {
  repository(rig, BROKEN)
  const leader = await rig.leader()
  const [a, b, runs] = [hold(bash('touch a.md')), hold(bash('touch b.md')), rig.path('runs')]
  const check = `echo *.md >> ${runs}; sh check.sh`
  const made = await plan(leader, { a: { steps: [a, DONE] }, b: { steps: [b, DONE] } }, { check })
  await until('the failure on the base', () => made.recorded().baseFailures)
  await quiet()
  assert.deepEqual(await leader.mail(), [])
  for (const step of [a, b]) step.release()
  await Promise.all(['a', 'b'].map(key => made.reaches(key, 'blocked')))
  assert.equal(readFileSync(runs, 'utf8').match(/^README.md$/gm).length, 2)
})
