import assert from 'node:assert/strict'
import { existsSync, writeFileSync } from 'node:fs'
import { asking } from '../rig/calls.ts'
import { refsOf } from '../rig/claims.ts'
import { bash, say } from '../rig/model.ts'
import { DONE, plan } from '../rig/plans.ts'
import { adds, CHECK, code, puts, smallProject, testOf } from '../rig/reviews.ts'
import { hostTest } from '../rig/rig.ts'
import { dispatch, isolated, keptOf, merge, sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const FIX = puts({ 'src/double.js': code('double', '2 * n') })
const ITS_TEST = puts({ 'test/three.test.js': testOf('double', 'double(3) === 6') })

const askedForTest = async worker => (await worker.mail('brief')).filter(({ text }) => text.includes('needs a test'))

hostTest('each task of a plan lands with its true label, and a change that is not proved goes back once', async rig => {
  const git = smallProject(rig, {
    'src/half.js': code('half', 'n / 2'),
    'test/half.test.js': testOf('half', 'half(2) === 1'),
    'src/same.js': code('same', 'n'),
    'test/same.test.js': testOf('same', 'same(2) === 2'),
  })
  await rig.settings(UNASKED)
  const leader = await sandboxedLeader(rig)
  const it = await plan(
    leader,
    {
      tested: { steps: adds('next') },
      late: { steps: [FIX, DONE, ITS_TEST, DONE] },
      comment: { steps: [bash('echo "// Fixed." >> src/half.js'), DONE, DONE] },
      unread: { steps: [puts({ 'src/unused.js': code('unused', 'n') }), DONE, DONE] },
      tidy: { kind: 'refactor', steps: [puts({ 'src/same.js': code('same', '0 + n') }), DONE] },
      docs: { steps: [bash('echo Words > README.md'), DONE] },
      study: {
        kind: 'research',
        steps: [bash('echo scratch > notes.txt'), say('Status: done\nIt is\nin src/double.js.')],
      },
    },
    { check: CHECK },
  )
  const { evidence, words } = await it.report()
  const labels = Object.fromEntries(Object.entries(it.ids).map(([key, id]) => [key, evidence.proofs[id]]))
  assert.deepEqual(labels, {
    tested: 'proved',
    late: 'proved',
    comment: 'exercised',
    unread: 'none',
    tidy: 'exercised',
    docs: 'not-needed',
    study: undefined,
  })
  const asked = await Promise.all(Object.keys(it.ids).map(async key => (await askedForTest(it.worker(key))).length))
  assert.deepEqual(asked, [0, 1, 1, 1, 0, 0, 0])
  assert.equal(evidence.verdict, 'doubtful')
  assert.deepEqual(
    evidence.findings.map(text => /“(\w+)”: The check reads none/.exec(text)?.[1]),
    ['unread'],
  )
  assert.match(words, /study: It is\nin src\/double\.js/)
  assert.ok(!git('ls-tree', '--name-only', it.branch).includes('notes.txt'))
  assert.equal((await it.merge()).merged, false)

  await rig.settings({ writeTools: ['merge_task'] })
  const card = await asking(leader, 'merge_task', { task_id: it.id })
  assert.match(
    card.text,
    /“late” \(.*\) · the check fails without this change\n.*“comment” \(.*\) · the check reads this code/,
  )
  await card.allow()
  await until('the merge', () => it.recorded().mergedAs)
  assert.equal((await leader.call('task_status', { task_id: it.ids.late })).task.evidence.proof, 'proved')
})

hostTest(
  'a task starts while the one that it builds on is being proved, and a crash only repeats that proof',
  async rig => {
    // Without the first task's code, the check waits for this file.
    const go = rig.path('go')
    smallProject(rig)
    const check = `if [ -e test/next.test.js ] && ! grep -qs 'n + 1' src/next.js; then until [ -e ${go} ]; do sleep 0.1; done; fi; ${CHECK}`
    const leader = await rig.leader()
    const it = await plan(
      leader,
      { first: { steps: adds('next') }, second: { after: ['first'], steps: adds('more') } },
      { check },
    )
    await until('the second task to have saved its work', () => it.task('second').checkout?.changes?.files)
    assert.equal(it.task('first').place.work.proof, undefined)
    assert.equal(it.recorded().state.kind, 'open')
    await rig.restart('SIGKILL', () => rig.model.forget())
    writeFileSync(go, '')
    assert.deepEqual(Object.values((await it.report()).evidence.proofs), ['proved', 'proved'])
  },
)

hostTest("a proof does not outlive its check, or a later task's removal of its test", async rig => {
  smallProject(rig)
  const leader = await rig.leader()
  const tasks = { a: { steps: adds('next') }, b: { after: ['a'], steps: [bash('rm test/next.test.js'), DONE] } }
  const it = await plan(leader, tasks, { check: CHECK })
  const { evidence } = await it.report()
  assert.deepEqual([evidence.verdict, evidence.proofs[it.ids.a]], ['doubtful', 'proved'])
  assert.match(evidence.findings.join(), /^A later task removed .* test\/next\.test\.js/)
  await leader.call('amend_task', { task_id: it.id, check: 'true' })
  assert.equal((await it.report(2)).evidence.proofs[it.ids.a], 'none')
})

hostTest('a lone task is proved before its report, in a worktree and in a shared checkout', async rig => {
  const git = smallProject(rig)
  const leader = await rig.leader()
  const apart = await isolated(leader, [FIX, DONE, ITS_TEST], { check: CHECK })
  const { evidence } = await apart.report()
  assert.deepEqual([evidence.verdict, evidence.proof, evidence.check.runs], ['passed', 'proved', 1])
  assert.equal((await askedForTest(apart.worker)).length, 1)
  assert.equal((await merge(leader, apart)).merged, true)

  const shared = await dispatch(leader, undefined, [puts({ 'src/unused.js': code('unused', 'n') }), DONE, DONE], {
    check: CHECK,
  })
  const report = await shared.report()
  assert.deepEqual([report.status, report.evidence.verdict, report.evidence.proof], ['completed', 'doubtful', 'none'])
  assert.equal(git('status', '--porcelain'), '?? src/unused.js')

  assert.match(
    await leader.refused('dispatch_task', {
      title: 'A',
      brief: 'B',
      workspace_id: 'project',
      kind: 'research',
      check: 'true',
    }),
    /research, which has no check/,
  )
  const study = await isolated(leader, [bash('echo scratch > notes.txt')], { kind: 'research' })
  const found = await study.report()
  assert.deepEqual(
    [found.evidence.verdict, found.evidence.files_changed, found.evidence.findings],
    ['unchecked', [], []],
  )
  const survey = await plan(leader, { a: { kind: 'research', steps: [DONE] } }, { check: 'false' })
  assert.match((await survey.report()).text, /: completed\n[^]+nothing to merge/)
  await rig.restart('SIGTERM', () =>
    rig.editLedger(({ tasks }) => tasks.forEach(({ state }) => (state.at -= 90_000_000))),
  )
  await until('the research to be cleared away', () => study.recorded().isRemoved && refsOf(git) === 'refs/heads/main')
  assert.ok(existsSync(keptOf(study, 'files/notes.txt')))
})
