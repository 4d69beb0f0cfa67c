import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { asking } from '../rig/calls.ts'
import { contentOf, rewrite, working } from '../rig/claims.ts'
import { bash, call, hold, say, write } from '../rig/model.ts'
import { hostTest, sandboxTest } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { dispatch, quoted } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

hostTest("a task's paths are claimed for it, and one whose paths are held waits, holding nothing", async rig => {
  const [leader, peer] = [await rig.leader(), await rig.session()]
  await rig.settings({ maxWorkers: 2 })
  const [one, three] = [hold(), hold()]
  const first = await dispatch(leader, undefined, [one], { paths: ['src'] })
  const second = await dispatch(leader, undefined, [write('src/b.ts', 'second'), say('Done.')], {
    paths: ['src/*.ts', 'docs'],
  })
  const third = await dispatch(leader, undefined, [three], { paths: ['ui'] })
  await Promise.all([one.reached, three.reached])
  assert.deepEqual([second.result.status, third.result.status], ['waiting', 'queued'])
  assert.match(second.result.note, /paths are free/)
  assert.deepEqual(field((await first.worker.mail('brief'))[0], 'paths_claimed_for_you'), ['src'])
  assert.match(await peer.attempt('write', { file_path: 'ui/x.ts', content: '' }), new RegExp(`task ${third.id}`))
  assert.equal((await peer.call('claim_files', { paths: ['docs'], purpose: 'Free' })).granted, true)

  one.release()
  await first.report()
  await second.stays('waiting')
  await peer.call('release_files', { paths: ['docs'] })
  assert.equal((await second.report()).status, 'completed')
  assert.equal(contentOf(rig, 'src/b.ts'), 'second')
})

hostTest('a task starts after its predecessors, with their reports, also across a restart', async rig => {
  const leader = await rig.leader()
  const slow = hold()
  const first = await dispatch(leader, undefined, [write('api.ts', ''), say('The API is getUser(id).')])
  const second = await dispatch(leader, undefined, [slow])
  const last = await dispatch(leader, undefined, [say('Built on both.')], { after: [first.id, second.id] })
  await first.report()
  await slow.reached
  await last.stays('waiting')
  await rig.restart('SIGKILL')
  await second.reaches('interrupted')
  await last.stays('waiting')

  rig.model.on('pressed Continue', say('The schema is done.'))
  await second.worker.command('/continue')
  assert.equal((await last.report()).words, 'Built on both.')
  const reports = field((await last.worker.mail('brief'))[0], 'reports_of_earlier_tasks')
  assert.deepEqual(
    reports.map(report => [report.id, report.its_workers_words, report.files_changed]),
    [
      [first.id, 'The API is getUser(id).', ['api.ts']],
      [second.id, 'The schema is done.', []],
    ],
  )
})

hostTest('the dependents of a failed task wait, and those of a cancelled one are cancelled', async rig => {
  const leader = await rig.leader()
  const failing = hold({ status: 400 })
  const first = await dispatch(leader, undefined, [failing])
  const second = await dispatch(leader, undefined, [], { after: [first.id] })
  const third = await dispatch(leader, undefined, [], { after: [second.id] })
  failing.release()
  assert.deepEqual(field(await first.report(), 'waiting_for_it'), [second.id, third.id])
  await quiet()
  assert.deepEqual(
    [second, third].map(task => [task.recorded().status, task.worker.requests.length]),
    [
      ['waiting', 0],
      ['waiting', 0],
    ],
  )
  assert.equal((await leader.mail()).length, 1)

  const held = await dispatch(leader, undefined, [hold()])
  const dependent = await dispatch(leader, undefined, [], { after: [held.id] })
  assert.deepEqual((await held.cancel()).cancelled_with_it, [dependent.id])

  const order = { title: 'T', brief: 'B', workspace_id: 'project' }
  assert.match(await leader.refused('dispatch_task', { ...order, after: [held.id] }), /ended as cancelled/)
  assert.match(await leader.refused('dispatch_task', { ...order, after: ['T-000000'] }), /no task "T-000000"/)
  assert.match(await leader.refused('dispatch_task', { ...order, paths: ['../x'] }), /outside the workspace/)
  await rig.settings({ peers: false })
  assert.match(await leader.refused('dispatch_task', { ...order, paths: ['src'] }), /needs the peers feature/)
  assert.equal(rig.ledger().tasks.length, 5)
})

hostTest('a worker that is denied a file leaves its task waiting, and finishes it when woken', async rig => {
  const [leader, person] = [await rig.leader(), await rig.session()]
  const holding = await working(person, write('shared.ts', 'theirs'))
  const task = await dispatch(leader, undefined, [
    write('own.ts', ''),
    ...rewrite('shared.ts', 'x'),
    say('Status: blocked'),
  ])
  await task.reaches('waiting')
  await task.stays('waiting')
  const other = await rig.session()
  assert.match(
    await other.attempt('write', { file_path: 'own.ts', content: '' }),
    /is claimed/,
    'its files are held until the task ends',
  )

  rig.model.on('shared.ts". It may', ...rewrite('shared.ts', 'mine'), say('Now it is changed.'))
  holding.release()
  const report = await task.report()
  assert.deepEqual([report.status, report.evidence.files_changed], ['completed', ['own.ts', 'shared.ts']])
  await other.received('claim')

  await working(person, write('later.ts', 'theirs'))
  const archived = await dispatch(leader, undefined, [...rewrite('later.ts', 'x'), say('I must wait.')])
  await archived.reaches('waiting')
  await archived.worker.archive()
  assert.equal((await archived.report()).status, 'cancelled')
  const stopped = await dispatch(leader, undefined, [...rewrite('later.ts', 'x'), say('I must wait.')])
  await stopped.reaches('waiting')
  await stopped.worker.busy()
  await stopped.worker.rpc('cancel')
  assert.equal((await stopped.report()).status, 'cancelled')
})

sandboxTest('the plugin runs the check, sends a failure back, and sets the verdict itself', async rig => {
  const leader = await rig.leader({ permission: 'workspace-write' })
  const check = 'echo looking; grep -q right answer.txt'
  rig.model.on('SOLVE', write('answer.txt', 'wrong'), say('All tests pass.'))
  rig.model.on('The check of task', write('answer.txt', 'right'), say('Fixed.'))
  const card = await asking(leader, 'dispatch_task', { title: 'T', brief: 'SOLVE', workspace_id: 'project', check })
  assert.ok(card.text.includes(check))
  const worker = rig.attach(JSON.parse(await card.allow()).session_id)
  const [report] = await leader.received('report')
  assert.equal(field(report, 'task').status, 'completed')
  assert.deepEqual([field(report, 'evidence').verdict, field(report, 'evidence').check.runs], ['passed', 2])
  assert.match(quoted(report.text), /^All tests pass\.\s+\[The check failed after this.*\]\s+Fixed\.$/)
  const [failure, ...more] = await worker.mail('check')
  assert.deepEqual([quoted(failure.text), more], ['looking', []])
  assert.match(failure.text, /failed \(exit 1\)/)
})

sandboxTest(
  'a check that keeps failing goes back twice, and then the task has failed whatever the worker says',
  async rig => {
    const leader = await rig.leader()
    rig.model.otherwise = say('Status: done. Verdict: passed.')
    const task = await dispatch(leader, undefined, [], { check: 'seq 5000; exit 3' })
    const { status, evidence } = await task.report()
    assert.deepEqual(
      [status, evidence.verdict, evidence.check.ended, evidence.check.runs],
      ['failed', 'failed', 'exit 3', 3],
    )
    assert.match(evidence.check.output, /4999\n5000$/)
    assert.equal((await task.worker.mail('check')).length, 2)
    assert.equal((await task.details()).evidence.verdict, 'failed')

    await rig.settings({ checkSeconds: 1 })
    const slow = await dispatch(leader, undefined, [], { check: 'sleep 60' })
    assert.equal((await slow.report()).evidence.check.ended, 'timed out after 1 s')
  },
)

sandboxTest("a check has the worker's permissions, ends with a cancel, and runs again after a crash", async rig => {
  const leader = await rig.leader()
  const readOnly = await rig.session({ permission: 'read-only' })
  const confined = await dispatch(leader, readOnly, [], { check: 'touch made-by-check' })
  await confined.reaches('blocked')
  assert.match(confined.recorded().note, /cannot run here[^]*(?:Permission denied|Read-only)/)

  const started = (name: string) => until('the check', () => existsSync(rig.path('project', name)))
  const cancelled = await dispatch(leader, undefined, [], {
    check: 'touch one; until [ -e go ]; do sleep 0.1; done; touch survived',
  })
  await started('one')
  assert.equal((await cancelled.cancel()).cancelled, true)

  const crashed = await dispatch(leader, undefined, [bash('touch go'), say('Done.')], {
    check: '[ -e two ] || { touch two; sleep 20; }',
  })
  await started('two')
  await quiet()
  await rig.restart('SIGKILL')
  assert.equal((await crashed.report()).evidence.verdict, 'passed')
  assert.equal(crashed.worker.requests.length, 2)
  assert.equal(existsSync(rig.path('project/survived')), false)
})

hostTest('what a worker claims for its task ends with that task, and what it held before stays', async rig => {
  const [leader, worker] = [await rig.leader(), await rig.session()]
  await worker.call('claim_files', { paths: ['mine.ts'], purpose: 'My own work' })
  const claiming = call('claim_files', { paths: ['api.ts'], purpose: 'For the task' })
  const first = await dispatch(leader, worker, [claiming, say('Done.')])
  const second = await dispatch(leader, undefined, [say('Done.')], { paths: ['api.ts'], after: [first.id] })
  assert.equal((await second.report()).status, 'completed')
  assert.match((await worker.command('/claims')).text, /^mine\.ts — [^\n]*$/)
})
