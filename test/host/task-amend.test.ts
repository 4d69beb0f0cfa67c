import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { asking } from '../rig/calls.ts'
import { contentOf, refsOf, repository } from '../rig/claims.ts'
import { bash, hold, say, write } from '../rig/model.ts'
import { does, DONE } from '../rig/plans.ts'
import { hostTest, put } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { dispatch, isolated, merge, quoted, sandboxedLeader, treeOf, UNASKED } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const amend = (leader, task, args: object) => leader.call('amend_task', { task_id: task.id, ...args })

hostTest(
  'a worker that needs a decision is blocked, keeps its dependents, and goes on under the same id',
  async rig => {
    const leader = await rig.leader()
    await rig.settings({ maxWorkers: 1 })
    const task = await dispatch(leader, undefined, [say('Status: needs-decision\nTabs or spaces?')], {
      check: 'test -e a && true',
    })
    const next = await dispatch(leader, undefined, [DONE], { after: [task.id] })
    const [notice] = await leader.received('notice')
    assert.deepEqual(
      [field(notice, 'task').status, quoted(notice.text)],
      ['blocked', 'Status: needs-decision\nTabs or spaces?'],
    )
    assert.match((await task.worker.mail('brief'))[0].text, /^check: "test -e a && true"$/m)
    assert.equal((await (await dispatch(leader, undefined, [DONE])).report()).status, 'completed', 'its slot is free')
    const same = await dispatch(leader, task.worker, [DONE])
    assert.match(same.result.note, /waits for a decision\. Give that with amend_task/)
    await same.cancel()

    // A Leader that the kill cuts off would get no mail until it is continued.
    await until('the Leader to be at rest', () => {
      const { mail, lines } = rig.ledger()
      return mail.length === 0 && !lines.some(line => line.id === leader.id && line.unsettled)
    })
    await rig.restart('SIGKILL')
    await task.worker.turn('What do you mean?', say('Indentation. Tabs or spaces?'))
    assert.equal(quoted((await leader.received('notice', 2))[1].text), 'Indentation. Tabs or spaces?')
    assert.match(task.worker.requests.at(-1).fresh, /is still open.*"Status: needs-decision"/)
    await next.stays('waiting')

    rig.model.on('Use tabs.', write('a', ''), say('Status: done\n```yaml\nstatus: blocked\n```'))
    assert.equal((await amend(leader, task, { message: 'Use tabs.' })).status, 'running')
    const { status, evidence, work } = await task.report()
    assert.deepEqual([status, evidence.verdict, evidence.commands], ['completed', 'passed', undefined])
    assert.match(work, /uncommitted/)
    assert.equal((await next.report()).status, 'completed')
  },
)

hostTest('amend_task revises a waiting, a failed and a finished task, and its card shows each change', async rig => {
  repository(rig, { 'a.txt': 'a\n' })
  const leader = await sandboxedLeader(rig)
  await rig.settings(UNASKED)
  const failed = await isolated(leader, [bash('touch one')], { check: 'test ! -e one || test -e $HOME/ready' })
  assert.equal((await failed.report()).status, 'failed')
  const other = await dispatch(leader, undefined, [hold()])
  const waiting = await isolated(leader, [bash('test -e one && touch two')], {
    after: [failed.id, other.id],
  })
  assert.match(waiting.result.note, new RegExp(`waits for ${failed.id}, which did not complete`))

  for (const [args, cause] of [
    [{}, /at least one of message/],
    [{ after: [waiting.id] }, /cycle/],
    [{ task_id: other.id, after: [] }, /is running already/],
    [{ task_id: 'T-none', message: 'x' }, /no task "T-none"/],
  ] as const)
    assert.match(await leader.refused('amend_task', { task_id: failed.id, ...args }), cause)

  await rig.settings({ writeTools: ['dispatch_task'] })
  const card = await asking(leader, 'amend_task', {
    task_id: waiting.id,
    message: 'Also this.',
    check: 'test -e two',
    after: [failed.id],
    token_budget: 9000,
  })
  assert.match(
    card.text,
    /^Change T-\w+ “Work” \(waiting\)\?\nIts check becomes `test -e two`.*\nIt starts after T-\w+\.\n.*9,000 tokens\.\n\n.*\nAlso this\.$/,
  )
  assert.equal(JSON.parse(await card.allow()).status, 'waiting')
  await rig.settings(UNASKED)

  put(rig.path('ready'), '')
  await amend(leader, failed, { message: 'Try again.' })
  assert.equal((await failed.report(undefined, 1)).evidence.verdict, 'passed')
  assert.equal(quoted((await failed.worker.mail('brief'))[1].text), 'Try again.')

  rig.model.on('The check of task', ...does('touch more'))
  await amend(leader, failed, { check: 'test ! -e one || test -e more' })
  assert.deepEqual((await failed.report(undefined, 2)).evidence.files_changed, ['more', 'one'])
  assert.equal((await merge(leader, failed)).merged, true)
  assert.equal((await waiting.report()).evidence.check.command, 'test -e two')
  assert.match(quoted((await waiting.worker.mail('brief'))[0].text), /Also this\.$/)
})

hostTest(
  'a cancel or a discard ends the dependents that its card names, and a discarded task can come back',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n' })
    const leader = await sandboxedLeader(rig)
    await rig.settings({ writeTools: ['cancel_task'] })
    const failed = await dispatch(leader, undefined, [{ status: 400 }])
    await failed.report()
    const child = await dispatch(leader, undefined, [DONE], { after: [failed.id], title: 'Child' })
    const grandchild = await dispatch(leader, undefined, [], { after: [child.id], title: 'Grandchild' })
    const cancel = await asking(leader, 'cancel_task', { task_id: failed.id })
    assert.match(cancel.text, /cancelled with it: T-\w+ “Child”, T-\w+ “Grandchild”\./)
    assert.deepEqual(JSON.parse(await cancel.allow()).cancelled_with_it, [child.id, grandchild.id])
    assert.match((await failed.cancel()).reason, /cancelled already/)
    await amend(leader, child, { after: [] })
    assert.equal((await child.report()).status, 'completed')

    const working = hold()
    const task = await isolated(leader, [bash('echo new >> a.txt'), working])
    const later = await dispatch(leader, undefined, [], { after: [task.id], title: 'Later' })
    await working.reached
    const discard = await asking(leader, 'discard_task', { task_id: task.id })
    assert.match(discard.text, /cancelled with it: T-\w+ “Later”[^]+for 14 days/)
    const { discarded, undone, cancelled_with_it } = JSON.parse(await discard.allow())
    assert.deepEqual(
      [discarded, cancelled_with_it, git('show', `${undone[0].kept_as}:a.txt`)],
      [true, [later.id], 'a\nnew'],
    )
    assert.deepEqual([existsSync(treeOf(task)), git('branch'), (await rig.workspaces()).length], [false, '* main', 1])
    assert.match(await leader.refused('merge_task', { task_id: task.id }), /discarded/)

    rig.model.on('Finish it.', ...does('echo more >> a.txt'))
    await amend(leader, task, { message: 'Finish it.' })
    await task.report()
    await merge(leader, task)
    assert.deepEqual([contentOf(rig, 'a.txt'), refsOf(git)], ['a\nnew\nmore\n', 'refs/heads/main'])
  },
)

hostTest(
  'after a crash a cancelled task is not continued, and a continued session hears the news at once',
  async rig => {
    const leader = await rig.leader()
    const [one, two] = [hold(), hold()]
    const [cancelled, kept] = [await dispatch(leader, undefined, [one]), await dispatch(leader, undefined, [two])]
    await Promise.all([one.reached, two.reached, leader.busy()])
    await rig.restart('SIGKILL')
    await Promise.all([cancelled.reaches('interrupted'), kept.reaches('interrupted')])
    await rig.dsh.action('cancel-task', { taskId: cancelled.id })

    const offered = await until('the offers', async () => {
      const { value } = await rig.dsh.action('watch', { known: {}, hold: false })
      const ids = value.sections.interruptions.filter(({ cut }) => cut).map(({ sessionId }) => sessionId)
      return ids.length === 2 && ids
    })
    assert.deepEqual(offered, [kept.worker.id, leader.id])
    const [before, going] = [leader.requests.length, hold()]
    rig.model.on('the person has pressed Continue', going)
    await rig.dsh.action('continue', { sessionId: offered[0] })
    await rig.dsh.action('continue', { sessionId: offered[1] })
    await until('the Leader to go on', () => leader.requests.length > before)
    await quiet()
    assert.equal(leader.requests.length, before + 1)
    assert.match(leader.requests.at(-1).fresh, new RegExp(`Report on task ${cancelled.id}.*: cancelled`))
    assert.doesNotMatch(leader.requests.at(-1).fresh, /is interrupted/)
    assert.equal(cancelled.worker.requests.length, 1)

    await cancelled.worker.command('/continue')
    await until('the worker to go on', () => cancelled.worker.requests.length > 1)
    assert.match(cancelled.worker.requests[1].fresh, /was cancelled by the person/)
  },
)

hostTest(
  'a task whose session another DSH holds says so, and starts once that has let go',
  async rig => {
    const [leader, worker] = [await rig.leader(), await rig.session()]
    await worker.turn('Hello')
    await rig.restart()
    const second = await rig.launch()
    await second.rpc('commands/list', { agentId: worker.id })
    const task = await dispatch(leader, worker, [DONE])
    // The notice waits for the Leader's next turn, unless it comes in time for the dispatch's own.
    const notice = await until('the notice', async () =>
      [...rig.ledger().mail, ...(await leader.mail('notice'))].find(({ id }) => id.startsWith('notice')),
    )
    assert.match(field(notice, 'task').note, /Another DSH process has the session open/)
    await second.stop()
    assert.equal((await task.report()).status, 'completed')
  },
  { problems: /Coordination is off in this DSH process/ },
)
