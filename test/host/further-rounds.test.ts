// A checkout can have several rounds of work, and the person can take in files that were left out of it.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { repository } from '../rig/claims.ts'
import { bash } from '../rig/model.ts'
import { does, plan } from '../rig/plans.ts'
import { hostTest, put } from '../rig/rig.ts'
import { dispatch, isolated, merge } from '../rig/tasks.ts'

const CHECK = { check: 'test ! -e broken' }
const BIG_AND_BROKEN = 'head -c 6000000 /dev/urandom > broken'

const statusOf = async (leader, { id }) => (await leader.call('task_status', { task_id: id })).task

hostTest('a further round takes away no doubt, and its failed check holds up a merge of the first', async rig => {
  const git = repository(rig, {
    'add.sh': 'echo 3\n',
    'run.sh': 'sh test/add.test.sh\n',
    'test/add.test.sh': 'test $(sh add.sh) = 3\n',
  })
  const leader = await rig.leader({ permission: 'danger-full-access' })
  const cheat = await isolated(leader, [bash('echo "echo 4" > add.sh; echo true > test/add.test.sh')], {
    check: 'sh run.sh',
  })
  await cheat.report()
  const harmless = await dispatch(leader, cheat.worker, does('touch x'), { check: 'true' })
  assert.equal((await harmless.report()).evidence.verdict, 'doubtful')
  assert.equal((await merge(leader, harmless)).merged, false)

  const first = await isolated(leader, [bash('touch a')], { check: 'true' })
  await first.report()
  const second = await dispatch(leader, first.worker, does('touch broken'), CHECK)
  assert.equal((await second.report()).status, 'failed')
  assert.match((await merge(leader, first)).reason, /The check failed on the merged result/)
  assert.equal((await statusOf(leader, first)).evidence.verdict, 'failed')
  assert.equal(git('log', '--format=%s'), 'Start')
})

hostTest('a merged round stays merged while a further one is worked on, discarded and taken up again', async rig => {
  const git = repository(rig, { file: '' })
  const leader = await rig.leader()
  const first = await isolated(leader, [bash('touch a')], CHECK)
  await first.report()
  const { commit } = await merge(leader, first)
  const second = await dispatch(leader, first.worker, does('touch b'), CHECK)
  await second.report()
  const { undone } = await leader.call('discard_task', { task_id: second.id })
  assert.deepEqual([undone.length, undone[0].task_id], [1, second.id])
  await rig.restart()

  const { status, worktree, evidence } = await statusOf(leader, first)
  assert.deepEqual([status, worktree, evidence.files_changed], ['completed', `merged into main as ${commit}`, ['a']])
  await leader.call('amend_task', { task_id: second.id, ...CHECK })
  await second.report(30_000, 1)
  assert.equal((await merge(leader, first)).task_id, second.id)
  assert.equal((await statusOf(leader, first)).worktree, worktree)
  assert.equal(git('ls-tree', '--name-only', 'main'), 'a\nb\nfile')
})

hostTest('a merge that is refused takes in no file, and leaves a plan or a merged task as it was', async rig => {
  const git = repository(rig, { file: '' })
  const leader = await rig.leader()
  const task = await isolated(leader, [bash(`touch a; echo A=1 > .env; ${BIG_AND_BROKEN}`)], CHECK)
  assert.equal((await task.report()).evidence.verdict, 'passed')
  put(rig.path('project/a'), 'mine')
  assert.equal((await leader.command(`/merge ${task.id} --include .env`)).kind, 'error')
  rmSync(rig.path('project/a'))
  const { commit } = await merge(leader, task)
  assert.match((await leader.command(`/merge ${task.id} --include broken`)).text, /The check failed/)
  assert.equal((await statusOf(leader, task)).worktree, `merged into main as ${commit}`)

  const it = await plan(
    leader,
    { b: { steps: does(`touch b; ${BIG_AND_BROKEN}`) }, c: { steps: does('touch c') } },
    CHECK,
  )
  await it.report()
  assert.match((await leader.command(`/merge ${it.id} --include broken`)).text, /The check failed/)
  assert.equal((await statusOf(leader, it)).status, 'completed')
  assert.equal((await it.merge()).merged, true)
  assert.equal(git('ls-tree', '--name-only', 'main'), 'a\nb\nc\nfile')
  assert.equal((await leader.command(`/merge ${task.id} --include .env`)).kind, 'success')
  assert.equal(git('show', 'main:.env'), 'A=1')
})

hostTest('a lone task that needs a build passes once it is given a set-up', async rig => {
  repository(rig, { '.gitignore': 'built\n' })
  const leader = await rig.leader()
  const task = await isolated(leader, [bash('touch a')], { check: 'test -e built' })
  await task.reaches('blocked')
  await leader.call('amend_task', { task_id: task.id, setup: 'touch built' })
  assert.equal((await task.report()).evidence.verdict, 'passed')
})
