// A set-up or a check that the machine cannot run is no worker's failure. The work waits, and the plan says why once.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { repository } from '../rig/claims.ts'
import { bash } from '../rig/model.ts'
import { nodeProject } from '../rig/packages.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest, put, sandboxTest } from '../rig/rig.ts'
import { dispatch, sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { quiet } from '../rig/until.ts'

const three = () => Object.fromEntries(['a', 'b', 'c'].map(key => [key, { steps: does(`touch ${key}.txt`) }]))

hostTest(
  'a set-up that lacks its tool or asks a question gives one message for the plan, which then goes on',
  async rig => {
    repository(rig, { 'old.txt': 'a\n' })
    await rig.settings({ maxWorkers: 2 })
    const leader = await rig.leader()
    const made = await plan(leader, three(), { setup: 'frobnicate install', check: 'true' })
    const missing = await made.hears('notice')
    assert.match(missing.note, /no task has failed: the set-up `frobnicate install` cannot run here: .*not installed/)
    await Promise.all([made.reaches('a', 'blocked'), made.reaches('b', 'blocked')])
    await quiet()
    assert.deepEqual([made.task('c').status, (await leader.mail()).length], ['waiting', 1])

    await leader.call('amend_task', {
      task_id: made.id,
      setup: 'echo "Go on? [y/n]"; read answer && test "$answer" = y',
    })
    assert.match((await made.hears('notice', undefined, 2)).note, /failed \(exit 1\)[^]*Go on\? \[y\/n\]$/)

    // The first of these would never end, and the second replaces it.
    await leader.call('amend_task', { task_id: made.id, setup: 'sleep 600' })
    await leader.call('amend_task', { task_id: made.id, setup: 'true' })
    assert.deepEqual((await made.report()).evidence.files_changed, ['a.txt', 'b.txt', 'c.txt'])
    assert.deepEqual([made.worker('a').requests.length, (await leader.mail()).length], [2, 3])
  },
)

sandboxTest(
  'a check that the sandbox refuses with and without the work waits for another, and a write of the work goes back',
  async rig => {
    const outside = rig.path('outside')
    mkdirSync(outside)
    repository(rig, { 'check.sh': 'true\n' })
    const leader = await sandboxedLeader(rig)
    const made = await plan(leader, three(), { check: `touch ${outside}/cache` })
    assert.match((await made.hears('notice')).note, /the check `touch .*` cannot run here: DSH's sandbox.*Full access/)
    await Promise.all(['a', 'b', 'c'].map(key => made.reaches(key, 'blocked')))
    await leader.call('amend_task', { task_id: made.id, check: 'sh check.sh' })
    assert.equal((await made.report()).evidence.verdict, 'passed')
    assert.deepEqual([made.worker('a').requests.length, (await leader.mail()).length], [2, 2])

    const steps = [...does(`echo 'touch ${outside}/mine' > check.sh`), bash('git restore check.sh; touch d.txt'), DONE]
    const own = await plan(leader, { d: { steps } }, { check: 'sh check.sh' })
    assert.equal((await own.report()).evidence.verdict, 'passed')
    assert.match(own.worker('d').requests[2].fresh, /The check of task .* failed/)
  },
  { settings: UNASKED },
)

hostTest(
  "a check whose program is missing is tried again by the id alone, for a shared task and for a plan's whole",
  async rig => {
    repository(rig, { 'a.txt': 'a\n' })
    const leader = await rig.leader()
    const check = `PATH=$PATH:${rig.path('bin')}; verify-it`
    const task = await dispatch(leader, undefined, does('touch shared.js'), { check })
    const made = await plan(leader, { a: { steps: does('touch a.txt'), check: 'true' } }, { check })
    await task.reaches('blocked')
    assert.match((await made.hears('notice')).text, /amend_task on P-\w+ tries again[^]*verify-it: command not found/)

    put(rig.path('bin/verify-it'), '#!/bin/sh\n')
    chmodSync(rig.path('bin/verify-it'), 0o755)
    for (const { id } of [task, made]) await leader.call('amend_task', { task_id: id })
    assert.deepEqual([(await task.report()).status, (await made.report()).status], ['completed', 'completed'])
    assert.equal(task.worker.requests.length, 2)
  },
)

const canMount = spawnSync('unshare', ['--mount', 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]).status === 0
const diskTest = canMount ? hostTest : (name: string) => test.skip(`${name} (no small disk can be mounted here)`)

diskTest('a full disk gives one message for the plan, which goes on once there is room', async rig => {
  const disk = join(rig.home, 'coordination-suite/checkouts')
  mkdirSync(disk, { recursive: true })
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=1m', 'tmpfs', disk])
  try {
    await nodeProject(rig, 'npm', {})
    const leader = await rig.leader()
    const made = await plan(leader, three(), { check: 'test -e node_modules/valibot/dist/index.mjs' })
    assert.match((await made.hears('notice')).note, /disk .*is full/)
    await Promise.all(['a', 'b', 'c'].map(key => made.reaches(key, 'blocked')))

    execFileSync('mount', ['-o', 'remount,size=200m', disk])
    await leader.call('amend_task', { task_id: made.id })
    const { evidence } = await made.report()
    assert.deepEqual(
      [evidence.verdict, evidence.files_changed, (await leader.mail()).length],
      ['passed', ['a.txt', 'b.txt', 'c.txt'], 2],
    )
  } finally {
    execFileSync('umount', ['--lazy', disk])
  }
})

hostTest('a retry sees a mended commit, a mended included file and a revised earlier task', async rig => {
  const git = repository(rig, { lock: 'stale\n', '.gitignore': '.env\n', '.worktreeinclude': '.env\n' })
  put(rig.path('project/.env'), 'stale\n')
  const leader = await rig.leader()
  const tasks = {
    a: { steps: does('echo stale > lock; touch a') },
    b: { steps: does('test -e a && touch b'), after: ['a'] },
  }
  const made = await plan(leader, tasks, { setup: '! grep stale lock .env' })
  assert.match((await made.hears('notice')).note, /lock:stale\n\.env:stale/)
  put(rig.path('project/.env'), 'good\n')
  put(rig.path('project/lock'), 'good\n')
  git('commit', '-am', 'Mend')
  await leader.call('amend_task', { task_id: made.id })

  assert.match((await made.hears('notice', undefined, 2)).note, /:\nlock:stale$/)
  rig.model.on('Mend the lock.', ...does('echo better > lock'))
  await made.amend('a', { message: 'Mend the lock.' })
  assert.deepEqual((await made.report()).evidence.files_changed, ['a', 'b', 'lock'])
  assert.equal((await made.merge()).merged, true)
})
