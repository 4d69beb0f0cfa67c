// The person goes on with their own git while a plan runs and while it is merged.
import assert from 'node:assert/strict'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { contentOf, refsOf, repository } from '../rig/claims.ts'
import { bash, hold } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { isolated, merge, sandboxedLeader, treeOf } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const KEEP_BOTH = "sed -i '/^[<=>]\\{7\\}/d' list"

/** A check that the test can hold, and a function that does `act` in the middle of the merge's run of it. */
function heldCheck(rig: Rig) {
  const [gate, running] = [rig.path('gate'), rig.path('running')]
  async function during<T>(start: () => Promise<T>, act: () => unknown) {
    put(gate, '')
    const outcome = start()
    await until('the check to run', () => existsSync(running))
    act()
    for (const file of [gate, running]) rmSync(file)
    return outcome
  }
  return { check: `if [ -e ${gate} ]; then touch ${running}; while [ -e ${gate} ]; do sleep 0.05; done; fi`, during }
}

hostTest(
  "a merge goes by the checkout as it is after the check, and its commit outlasts the person's reset",
  async rig => {
    const git = repository(rig, { list: 'start\n' })
    git('switch', '--create', 'feature')
    put(rig.path('project/list'), 'start\nfeature\n')
    git('commit', '--all', '--message=Feature')
    git('switch', 'main')
    const [start, feature] = git('rev-parse', 'main', 'feature').split('\n')
    const leader = await rig.leader()
    const { check, during } = heldCheck(rig)
    const it = await plan(leader, { a: { steps: does('echo task >> list') } }, { check })
    await it.report()

    const rebasing = await during(it.merge, () => assert.throws(() => git('rebase', '--root', '--exec=false')))
    assert.match(rebasing.reason, /a rebase.* is unfinished/)
    git('rebase', '--abort')
    assert.deepEqual([git('rev-parse', 'main'), git('for-each-ref', 'refs/dsh/merged')], [start, ''])

    const { commit } = await during(it.merge, () => git('switch', 'feature'))
    assert.deepEqual(
      [git('rev-parse', 'main', 'feature'), contentOf(rig, 'list'), git('status', '--porcelain')],
      [`${commit}\n${feature}`, 'start\nfeature\n', ''],
    )

    const task = await isolated(leader, [bash('touch new')], { check })
    await task.report()
    git('switch', 'main')
    const { worktree } = await during(
      () => merge(leader, task),
      () => (git('switch', 'feature'), put(treeOf(task, 'late'), '')),
    )
    assert.match(worktree, /stays: it has newer work/)
    await leader.call('discard_task', { task_id: task.id })
    assert.deepEqual([git('status', '--porcelain'), git('rev-parse', 'ORIG_HEAD')], ['', feature])

    git('branch', '--force', 'main', start)
    await until("the plan's branch to go", () => !git('branch').includes('dsh/'))
    git('reflog', 'expire', '--expire=now', '--all')
    git('gc', '--prune=now')
    assert.equal(git('show', `${commit}:list`), 'start\ntask')
    const ref = git('for-each-ref', '--format=%(refname)', `--points-at=${commit}`)
    await rig.restart('SIGTERM', () => {
      git('update-ref', ref.replace(/\d+$/, String(Date.now() - 15 * 86_400_000)), commit)
      git('update-ref', '-d', ref)
    })
    await until('the older ref to expire', () => git('for-each-ref', `--points-at=${commit}`) === '')
    assert.match(git('for-each-ref', 'refs/dsh/merged'), new RegExp(`^.*${task.id}.*$`))
  },
)

hostTest('work that the person has merged or squashed by hand is seen to be merged, and wakes no worker', async rig => {
  const git = repository(rig, { list: 'start\n' })
  const leader = await rig.leader()
  const ways = [
    ['merge', '--no-ff', '--message=By hand'],
    ['merge', '--squash'],
  ]
  for (const [round, way] of ways.entries()) {
    const tasks = {
      a: { steps: does(`echo a${round} >> list`) },
      b: { steps: does(`echo b${round} >> list`), after: ['a'] },
    }
    const it = await plan(leader, tasks, { check: 'test ! -e broken' })
    await it.report()
    git(...way, it.branch)
    put(rig.path('project/broken'), '')
    git('add', 'broken')
    git('commit', '--message=Mine')
    const tip = git('rev-parse', 'main')
    assert.equal((await it.merge()).merged, true)
    assert.deepEqual(
      [git('rev-parse', 'main'), it.worker('a').requests.length, it.worker('b').requests.length],
      [tip, 2, 2],
    )
    await until("the plan's refs to go", () => refsOf(git) === 'refs/heads/main')
    git('rm', 'broken')
    git('commit', '--message=Mended')
  }

  const task = await isolated(leader, [bash('echo lone >> list')])
  await task.report()
  git('merge', `dsh/${task.id}`)
  put(rig.path('project/list'), 'rewritten\n')
  git('commit', '--all', '--message=Rewritten')
  assert.match((await merge(leader, task)).note, /no change that the target lacks/)

  const revised = await isolated(leader, [bash('touch kept junk')])
  await revised.report()
  git('commit', '--allow-empty', '--message=Meanwhile')
  git('cherry-pick', `dsh/${revised.id}`)
  rig.model.on('Drop the junk.', ...does('rm junk'))
  await leader.call('amend_task', { task_id: revised.id, message: 'Drop the junk.' })
  await revised.report(undefined, 1)
  await merge(leader, revised)
  assert.equal(git('ls-files'), 'kept\nlist')
})

hostTest("a worker is told of a discarded task's lines, and is doubted if it brings them back", async rig => {
  const git = repository(rig, { list: 'start\n' })
  const leader = await rig.leader()
  const [late, revision] = [hold(DONE), 'Leave out what is not yours.']
  const it = await plan(
    leader,
    {
      a: { steps: does('echo from a >> list') },
      b: { steps: [bash('echo from b >> list'), late, ...does(KEEP_BOTH), ...does(KEEP_BOTH)] },
    },
    { check: 'true' },
  )
  await Promise.all([late.reached, it.lands('a')])
  late.release()
  assert.equal((await it.report()).evidence.verdict, 'passed')

  await leader.call('discard_task', { task_id: it.ids.a })
  const { evidence } = await it.report(2)
  const [, first, second] = await it.worker('b').mail('brief')
  assert.deepEqual([first.text.includes('taken_out'), field(second, 'taken_out')], [false, ['from a']])
  assert.equal(evidence.verdict, 'doubtful')
  assert.match(evidence.findings[0], /brought back lines .*: "from a"\.$/)
  assert.match((await it.merge()).reason, /It is doubtful/)

  rig.model.on(revision, ...does("sed -i '/from a/d' list"))
  await it.amend('b', { message: revision })
  assert.equal((await it.report(3)).evidence.verdict, 'passed')
  await it.merge()
  assert.equal(git('show', 'main:list'), 'start\nfrom b')
})

hostTest(
  "what a worker pulls in is not its work, and a resolution that drops the person's line is a doubt",
  async rig => {
    const git = repository(rig, { list: 'start\n' })
    const leader = await rig.leader()
    const pull = hold(bash(`git pull -q ${rig.path('project')} main; echo task >> list`))
    const task = await isolated(leader, [pull], { check: 'true' })
    await pull.reached
    put(rig.path('project/secret'), '')
    git('add', 'secret')
    git('commit', '--message=By mistake')
    pull.release()
    assert.deepEqual((await task.report()).evidence.files_changed, ['list'])

    git('rm', 'secret')
    put(rig.path('project/list'), 'start\nmy line\n')
    git('commit', '--all', '--message=Mine')
    rig.model.on('conflicts with its target', ...does("printf 'start\\n=======\\ntask\\n' > list"))
    await merge(leader, task)
    const { findings, files_changed } = (await task.report(undefined, 1)).evidence
    assert.match(findings.join(), /dropped what the other side had added: "my line".*markers are still in list/)
    assert.deepEqual(files_changed, ['list'])
  },
)

hostTest('a file takes the place of an empty folder, and marks and a sparse cone hold through a merge', async rig => {
  const git = repository(rig, { 'in/docs/a.md': '', 'in/local.cfg': 'old\n', 'out/b': 'old\n' })
  const leader = await rig.leader()
  const states = () => [git('ls-files', '-v'), git('status', '--porcelain')]
  mkdirSync(rig.path('project/in/docs/empty'))
  git('update-index', '--skip-worktree', 'in/local.cfg')
  const first = await isolated(leader, [bash('rm -r in/docs; echo file > in/docs; echo new > in/local.cfg')])
  await first.report()
  await merge(leader, first)
  assert.deepEqual([contentOf(rig, 'in/docs'), contentOf(rig, 'in/local.cfg')], ['file\n', 'new\n'])
  assert.deepEqual(states(), ['H in/docs\nS in/local.cfg\nH out/b', ''])

  git('sparse-checkout', 'set', 'in')
  const second = await isolated(leader, [bash('echo new | tee out/b out/c in/d')])
  await second.report()
  await merge(leader, second)
  assert.deepEqual(states(), ['H in/d\nH in/docs\nH in/local.cfg\nS out/b\nS out/c', ''])
  assert.deepEqual([existsSync(rig.path('project/out')), git('show', 'main:out/c')], [false, 'new'])
})

const ORDERS = {
  dispatch_plan: { title: 'P', workspace_id: 'project', tasks: [{ key: 'a', title: 'A', brief: 'B' }] },
  dispatch_task: { title: 'T', workspace_id: 'project', brief: 'B', isolation: 'worktree' },
}

hostTest('a branch named dsh refuses a dispatch before its card, with the remedy', async rig => {
  repository(rig, { 'a.txt': '' })('branch', 'dsh')
  const leader = await sandboxedLeader(rig)
  for (const [tool, order] of Object.entries(ORDERS))
    assert.match(await leader.refused(tool, order), /has a branch named dsh.*git branch --move dsh/)
  assert.deepEqual(await leader.events('approval/asked'), [])
})

hostTest(
  "a repository that git does not trust is refused with git's cause, and works once it is trusted",
  async rig => {
    const git = repository(rig, { 'a.txt': '' })
    const leader = await rig.leader()
    for (const [tool, order] of Object.entries({ ...ORDERS, survey_workspace: { workspace_id: 'project' } }))
      assert.match(await leader.refused(tool, order), /dubious ownership[^]+safe\.directory/)
    git('config', '--global', 'safe.directory', '*')
    const task = await isolated(leader, [bash('touch b.txt')])
    await task.report()
    assert.equal((await merge(leader, task)).merged, true)
  },
  // With this variable, git takes every repository for another user's.
  { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } },
)
