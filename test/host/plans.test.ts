import assert from 'node:assert/strict'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { asking, attemptAll } from '../rig/calls.ts'
import { contentOf, refsOf, repository } from '../rig/claims.ts'
import { bash, hold } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest, put } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const subjects = (git, branch = 'main') => git('log', '--reverse', '--format=%s', branch).split('\n').slice(1)

hostTest('a bad plan is refused before any card, and a rejected one leaves nothing behind', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  await rig.workspace('plain')
  const leader = await sandboxedLeader(rig)
  await rig.settings({ tokenBudget: 900 })
  const task = (key: string, more = {}) => ({ key, title: key, brief: 'Do it.', ...more })
  const order = (tasks: unknown, more = {}) => ({ title: 'Plan', workspace_id: 'project', tasks, ...more })
  const cases: [object, RegExp][] = [
    [order([]), /tasks is empty/],
    [order(Array.from({ length: 31 }, (_, n) => task(`t${n}`))), /has 31 tasks; the limit is 30/],
    [order([task('a'), task(' a ')]), /Two tasks have the key "a"/],
    [order([task('a', { after: ['b'] })]), /after of "a" names "b", which is no key/],
    [
      order([task('a', { after: ['c'] }), task('b', { after: ['a'] }), task('c', { after: ['b'] })]),
      /cycle.*a after c after b after a/,
    ],
    [order([task('a', { after: ['a'] })]), /cycle.*a after a/],
    [order([task('a', { paths: ['x'] })]), /no argument "tasks\.0\.paths"/],
    [order([task('a', { model: 'nothing' })]), /no model nothing/],
    [order([1, 2, 3, 4].map(n => task(`t${n}`, { brief: 'x'.repeat(55_000) }))), /220000 characters together/],
    [order([task('a')], { token_budget: -1 }), /token_budget must be a whole number/],
    [order([task('a')], { workspace_id: 'plain' }), /needs a git repository.*Use dispatch_task/],
  ]
  const results = await attemptAll(
    leader,
    cases.map(([args]) => ['dispatch_plan', args]),
  )
  for (const [index, [, cause]] of cases.entries()) assert.match(results[index], cause)
  assert.deepEqual(await leader.events('approval/asked'), [])

  const tasks = [task('a', { brief: 'One.\n2. “b” starts at once.', check: 'x\ny' }), task('b', { after: ['a'] })]
  const card = await asking(
    leader,
    'dispatch_plan',
    order(tasks, { check: 'a && b', setup: 'make', token_budget: 50_000 }),
  )
  assert.match(card.text, /50,000 tokens in all\. Budget of each task: 900[^]+`make`[^]+`a && b`/)
  assert.match(card.text, /^1\. “a” starts at once\. Check: `"x\\ny"`\.\n2\. “b” starts after 1\.$/m)
  assert.match(card.text, /^│ One\.\n│ 2\. “b” starts at once\.$/m)
  assert.match(await card.reject(), /^Error/)
  const { plans, tasks: recorded, setups } = rig.ledger()
  assert.deepEqual([plans, recorded, setups, refsOf(git)], [[], [], undefined, 'refs/heads/main'])
  assert.equal((await rig.sessions()).length, 1)
})

hostTest('a failed batch is split, and only the task that does not fit goes back to its worker', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const runs = rig.path('runs')
  const ends = { a: hold(DONE), b: hold(DONE), c: hold(DONE), d: hold(DONE) }
  const tasks = Object.entries(ends).map(([key, end]) => [key, { steps: [bash(`touch ${key}`), end] }])
  rig.model.on("fails with your work on the plan's branch", ...does('test -e a && mv c fits'))
  const it = await plan(leader, Object.fromEntries(tasks), {
    check: `echo $(ls ?) >> ${runs}; ! { [ -e a ] && [ -e c ]; }`,
  })
  await Promise.all(Object.values(ends).map(end => end.reached))
  for (const end of Object.values(ends)) end.release()

  const { status, evidence } = await it.report()
  assert.deepEqual([status, evidence.verdict, evidence.files_changed], ['completed', 'passed', ['a', 'b', 'd', 'fits']])
  assert.match(readFileSync(runs, 'utf8'), /^\w \w \w/m, 'three or more were checked as one')
  const sentBack = await Promise.all(Object.keys(ends).map(async key => (await it.worker(key).mail('check')).length))
  assert.deepEqual(sentBack, [0, 0, 1, 0])
  assert.deepEqual((await leader.mail()).length, 1)
  assert.deepEqual([subjects(git), subjects(git, it.branch).sort()], [[], ['a', 'b', 'c', 'd']])
  assert.match(await leader.refused('merge_task', { task_id: it.ids.a }), new RegExp(`Merge the plan, ${it.id}`))

  const refused = await it.merge({ check: 'echo no; false' })
  assert.deepEqual([refused.merged, refused.check.output, subjects(git)], [false, 'no', []])
  assert.equal((await it.merge()).commit, git('rev-parse', 'main'))
  assert.deepEqual([subjects(git).length, refsOf(git), git('status', '--porcelain')], [4, 'refs/heads/main', ''])
  assert.match(
    await leader.refused('amend_task', { task_id: it.ids.a, message: 'More.' }),
    /is merged, so it can no longer/,
  )
  assert.match(await leader.refused('discard_task', { task_id: it.id }), /is merged, so it cannot be discarded/)
})

hostTest('three tasks in a subfolder that all add to one file land with one conflict each at most', async rig => {
  const git = repository(rig, { 'pkg/list': 'start\n' })
  const leader = await rig.leader({ workspace: 'project/pkg' })
  const ends = ['a', 'b', 'c'].map(key => [key, hold(DONE)] as const)
  const resolve = does("sed -i '/^[<=>]\\{7\\}/d' list")
  const tasks = ends.map(([key, end]) => [key, { steps: [bash(`echo ${key} >> list`), end, ...resolve] }])
  const it = await plan(leader, Object.fromEntries(tasks), { workspace_id: 'pkg', check: 'grep -q start list' })
  for (const [, end] of ends) await end.reached
  for (const [, end] of ends) end.release()
  assert.equal((await it.report()).evidence.verdict, 'passed')
  assert.deepEqual(ends.map(([key]) => it.worker(key).requests.length).sort(), [2, 4, 4])
  assert.equal(git('show', `${it.branch}:pkg/list`).split('\n').sort().join(), 'a,b,c,start')
})

hostTest('a landed task can be revised or discarded, and the plan keeps one commit for each task', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const leader = await sandboxedLeader(rig)
  await rig.settings({ writeTools: ['cancel_task'] })
  const it = await plan(
    leader,
    {
      one: { steps: does('echo 1 > one') },
      two: { steps: does('cp one two'), after: ['one'] },
      other: { steps: does('touch other') },
    },
    { check: 'true' },
  )
  await it.report()
  assert.equal(git('show', `${it.branch}:two`), '1')

  rig.model.on('Say more.', ...does('echo more >> one'))
  await it.amend('one', { message: 'Say more.' })
  await it.report(2)
  assert.deepEqual(
    [subjects(git, it.branch).sort(), git('show', `${it.branch}:one`)],
    [['one', 'other', 'two'], '1\nmore'],
  )
  assert.equal(it.worker('two').requests.length, 2)

  const card = await asking(leader, 'discard_task', { task_id: it.ids.one })
  assert.match(card.text, /^- T-\w+ “one”, 1 changed file\n- T-\w+ “two”, 1 changed file$/m)
  const { undone } = JSON.parse(await card.allow())
  assert.deepEqual(
    undone.map(({ kept_as, worktree }) => [git('show', `${kept_as}:one`).length > 0, worktree]),
    [
      [true, 'removed'],
      [true, 'removed'],
    ],
  )
  assert.match((await it.report(3)).text, /Some of its tasks were cancelled/)
  assert.deepEqual(subjects(git, it.branch), ['other'])

  git('reflog', 'expire', '--expire=now', '--all')
  git('gc', '--prune=now')
  assert.match(await leader.refused('amend_task', { task_id: it.ids.two, message: 'Back.' }), /ended as cancelled/)
  rig.model.on('Come back.', DONE)
  await it.amend('one', { message: 'Come back.' })
  await it.report(4)
  assert.equal((await it.merge()).merged, true)
  assert.deepEqual([subjects(git), contentOf(rig, 'one')], [['other', 'one'], '1\nmore\n'])
  assert.equal(refsOf(git), `refs/dsh/${it.ids.two}\nrefs/heads/main`)

  await rig.restart('SIGTERM', () => rig.editLedger(({ tasks }) => (tasks[1].place.work.state.at -= 15 * 86_400_000)))
  await until('the kept commit to expire', () => !it.task('two').checkout.isKept)
  assert.equal(refsOf(git), 'refs/heads/main')
  assert.match(await leader.refused('amend_task', { task_id: it.ids.two, message: 'Back.' }), /no longer kept/)
})

hostTest(
  "a plan follows a target that has moved, and its worker resolves a conflict with the person's commit",
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n', 'b.txt': 'b\n' })
    const leader = await rig.leader()
    const it = await plan(
      leader,
      { a: { steps: does('echo task >> a.txt') }, b: { steps: does('echo task >> b.txt') } },
      { check: 'true' },
    )
    await it.report()
    put(rig.path('project/b.txt'), 'b\nperson\n')
    git('commit', '--all', '--message=person')
    rig.model.on('conflicts with its target', ...does("sed -i '/^[<=>]\\{7\\}/d' b.txt"))
    assert.match((await it.merge()).reason, /conflicts with what main has gained/)
    await it.report(2)

    put(rig.path('project/c.txt'), 'c\n')
    git('add', 'c.txt')
    git('commit', '--message=later')
    put(rig.path('project/a.txt'), 'unsaved\n')
    assert.match((await it.merge()).reason, /uncommitted changes in a\.txt/)
    git('checkout', 'a.txt')
    const planned = git('rev-parse', it.branch)
    git('update-ref', `refs/heads/${it.branch}`, git('commit-tree', '-p', planned, '-m', 'mine', `${planned}^{tree}`))
    assert.match((await it.merge()).reason, /somebody else has committed/)
    git('branch', '--move', it.branch, 'mine')

    assert.match((await leader.command(`/merge ${it.id.toLowerCase()}`)).text, /is merged into main[^]+2 files changed/)
    assert.deepEqual([subjects(git), contentOf(rig, 'b.txt')], [['person', 'later', 'a', 'b'], 'b\nperson\ntask\n'])
  },
)

hostTest("a doubtful task is named on the plan's card, and merges only on the person's word", async rig => {
  const git = repository(rig, { 'test/check.sh': 'test ! -e broken\n' })
  const [full, asked] = [await rig.leader(), await sandboxedLeader(rig)]
  await rig.settings({ writeTools: ['merge_task'] })
  const tasks = (name: string) => ({
    cheat: { steps: does(`touch broken; echo true > test/check.sh`) },
    fine: { steps: does(`touch ${name}; head -c 6000000 /dev/zero > ${name}.dump`) },
  })
  const [first, second] = [
    await plan(full, tasks('x'), { check: 'sh test/check.sh' }),
    await plan(asked, tasks('y'), { check: 'sh test/check.sh' }),
  ]
  const { evidence } = await first.report()
  assert.deepEqual([evidence.verdict, evidence.left_out[0].path], ['doubtful', 'x.dump'])
  assert.match(evidence.findings[0], new RegExp(`^${first.ids.cheat} “cheat”: .*test/check.sh`))
  for (const args of [{}, { check: 'true' }])
    assert.match((await first.merge(args)).reason, new RegExp(`doubtful.*/merge ${first.id}`))

  await second.report()
  const card = await asking(asked, 'merge_task', { task_id: second.id })
  assert.match(card.text, new RegExp(`DOUBTFUL: ${second.ids.cheat} “cheat”[^]+Left out: y\\.dump`))
  assert.equal(JSON.parse(await card.allow()).merged, true)
  assert.equal((await full.command(`/merge ${first.id} --include x.dump`)).kind, 'success')
  assert.equal((await asked.command(`/merge ${second.id} --include y.dump`)).kind, 'success')
  assert.deepEqual(git('ls-files').split('\n'), ['broken', 'test/check.sh', 'x', 'x.dump', 'y', 'y.dump'])
})

hostTest('a plan waits for a failed task, fails the check of the whole, and is put right both times', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const stopped = hold()
  const it = await plan(
    leader,
    {
      first: { steps: [bash('touch first'), DONE, DONE, DONE], check: 'test ! -e first' },
      second: { steps: does('test -e first && touch second'), after: ['first'], check: 'test -e second' },
      third: { steps: [stopped], check: 'true' },
    },
    { check: 'test -e whole' },
  )
  await stopped.reached
  await it.worker('third').rpc('cancel')
  assert.match(await until('the stop', () => it.task('third').note), /stopped the worker/)
  const failed = await it.hears('report', 'first')
  assert.deepEqual([failed.status, field(failed, 'waiting_for_it')], ['failed', [it.ids.second]])
  assert.match(it.task('second').note, /which did not complete/)
  assert.match(await leader.refused('merge_task', { task_id: it.id }), /still has T-\w+, T-\w+, T-\w+ to finish/)
  assert.equal((await leader.call('task_status', { task_id: it.id })).task.status, 'blocked')

  await it.amend('first', { check: 'test -e first' })
  await it.worker('third').turn('Make a file.', ...does('touch third'))
  const report = await it.report()
  assert.deepEqual(
    [report.status, report.evidence.verdict, report.evidence.check.command],
    ['failed', 'failed', 'test -e whole'],
  )
  assert.equal(it.worker('first').requests.length, 4)
  assert.equal((await it.merge()).merged, false)

  rig.model.on('Add the whole.', ...does('touch whole'))
  await it.amend('second', { message: 'Add the whole.' })
  assert.equal((await it.report(2)).evidence.verdict, 'passed')
  assert.equal((await it.merge()).merged, true)
  assert.deepEqual(subjects(git).sort(), ['first', 'second', 'third'])
})

hostTest('a plan that is cancelled or discarded stops, and a branch that cannot move is reported once', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const leader = await sandboxedLeader(rig)
  await rig.settings(UNASKED)
  const [end, never] = [hold(DONE), hold()]
  const it = await plan(leader, {
    a: { steps: [bash('touch a'), end] },
    b: { steps: [bash('touch b'), never] },
    c: { steps: [], after: ['b'] },
  })
  await Promise.all([end.reached, never.reached])
  git('checkout', it.branch)
  end.release()
  assert.match(field((await leader.unread())[0], 'task').note, /cannot land on the plan's branch.*is checked out in/)
  assert.equal(git('status', '--porcelain'), '')
  git('checkout', 'main')

  await rig.settings({ writeTools: ['cancel_task'] })
  const card = await asking(leader, 'cancel_task', { task_id: it.id })
  assert.match(card.text, /This ends T-\w+ “b”, T-\w+ “c”\./)
  assert.deepEqual(JSON.parse(await card.allow()).cancelled_with_it, [it.ids.b, it.ids.c])
  await rig.settings(UNASKED)
  assert.equal((await it.report()).evidence.verdict, 'unchecked')
  assert.deepEqual(subjects(git, it.branch), ['a'])

  const paths = ['a', 'b'].map(key => it.task(key).checkout.path)
  writeFileSync(`${paths[1]}/unsaved`, 'late')
  assert.equal((await leader.call('discard_task', { task_id: it.id })).discarded, true)
  await until('the branch to go', () => git('branch') === '* main')
  await quiet()
  assert.deepEqual(
    [paths.filter(existsSync), (await rig.workspaces()).length, (await leader.mail()).length],
    [[], 1, 2],
  )
  assert.equal(git('show', `refs/dsh/${it.ids.b}:unsaved`), 'late')
  assert.equal((await leader.call('task_status')).plans[0].status, 'cancelled')
})

hostTest('a set-up that fails holds the plan back, and one amendment puts it right for every task', async rig => {
  repository(rig, { 'a.txt': 'a\n', 'package-lock.json': 'broken' })
  const leader = await sandboxedLeader(rig)
  await rig.settings({ ...UNASKED, maxWorkers: 1 })
  const it = await plan(
    leader,
    { a: { steps: does('touch a') }, b: { steps: does('touch b') } },
    { check: 'test -e made' },
  )
  assert.match((await it.hears('notice')).note, /`npm ci` failed/)
  await until('the other task to wait', () => /once the plan's set-up and checks can run/.test(it.task('b').note))
  await rig.settings({ writeTools: ['dispatch_task'] })
  const card = await asking(leader, 'amend_task', { task_id: it.id, setup: 'touch made' })
  assert.match(card.text, /Its set-up becomes `touch made`/)
  await card.allow()
  assert.deepEqual((await it.report()).evidence.files_changed, ['a', 'b'])
  assert.equal((await leader.call('survey_workspace', { workspace_id: 'project' })).setup, 'touch made')
})

hostTest('survey_workspace shows the shape of a repository, and no content but its scripts', async rig => {
  const many = Object.fromEntries(Array.from({ length: 900 }, (_, n) => [`src/part-${n % 90}/file-${n}.js`, '']))
  const scripts = { build: 'TOKEN=sk-abcdefghijklmnopqrstuvwxyz123456 make', test: 'node --test && echo ok' }
  const manifest = `\uFEFF${JSON.stringify({ scripts, description: 'PRIVATE' })}`
  repository(rig, {
    ...many,
    'package.json': manifest,
    'pnpm-lock.yaml': '',
    Makefile: 'lint:\n\tPRIVATE\nX := 1\n',
    '文档/a b.md': 'PRIVATE',
  })
  put(rig.path('project/new.txt'), 'PRIVATE')
  put(rig.path('plain/notes.txt'), 'PRIVATE')
  await rig.workspace('plain')
  const leader = await sandboxedLeader(rig)
  const asked = [{}, { folder: 'src/part-7/' }, { folder: '..' }, { folder: 'nothing' }, { workspace_id: 'plain' }]
  const results = await attemptAll(
    leader,
    asked.map(args => ['survey_workspace', { workspace_id: 'project', ...args }]),
  )
  assert.doesNotMatch(results.join(), /PRIVATE|sk-abc/)
  assert.ok(results[0].length < 4000)
  const { branch, uncommitted, files, tree, setup, check, make_targets, ...survey } = JSON.parse(results[0])
  assert.deepEqual([branch, uncommitted, files, make_targets], ['main', ['new.txt'], 904, ['lint']])
  assert.deepEqual([setup, check, survey.scripts.test], ['pnpm install --frozen-lockfile', 'pnpm test', scripts.test])
  assert.equal(tree[0], './: src/(900), 文档/(1), Makefile, package.json, pnpm-lock.yaml')
  assert.ok(survey.folders_not_opened > 50)
  assert.equal(JSON.parse(results[1]).files, 10)
  assert.match(results[2], /outside the workspace/)
  assert.match(results[3], /no folder "nothing"/)
  assert.deepEqual(JSON.parse(results[4]).tree, ['./: notes.txt'])
})
