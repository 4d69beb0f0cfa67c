import assert from 'node:assert/strict'
import { chmodSync, existsSync, globSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { asking } from '../rig/calls.ts'
import { contentOf, repository, rewrite, working } from '../rig/claims.ts'
import { withoutRows } from '../rig/doctor.ts'
import { bash, call, hold, say, write } from '../rig/model.ts'
import { hostTest, put, type Rig, sandboxTest } from '../rig/rig.ts'
import { dispatch, isolated, keptOf, merge, type Task, treeOf } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const workspaces = async (rig: Rig) => (await rig.workspaces()).map(item => item.title)

hostTest(
  'a task works in its own worktree, and merge_task brings it into the checkout and clears it away',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n', 'mine.txt': 'mine\n', HEAD: '' })
    const [leader, person] = [await rig.leader(), await rig.session()]
    const midway = hold(write('-我的 [1].txt', 'new\n'))
    const task = await isolated(leader, [...rewrite('a.txt', 'changed\n'), midway], {
      paths: ['a.txt'],
      check: 'grep -q changed a.txt',
    })
    const next = await dispatch(leader, undefined, [bash('cat a.txt'), say('Seen.')], { after: [task.id] })
    await midway.reached
    assert.equal((await task.worker.row()).cwd, treeOf(task))
    assert.deepEqual(await workspaces(rig), [`${task.id} (worktree)`, 'project'])
    assert.equal((await person.call('claim_files', { paths: ['.'], purpose: 'All of the checkout' })).granted, true)
    midway.release()
    const report = await task.report()
    assert.deepEqual([report.status, report.evidence.verdict], ['completed', 'passed'])
    assert.match(report.worktree, /not merged into main/)
    assert.deepEqual(
      [contentOf(rig, 'a.txt'), git('status', '--porcelain'), git('show', `dsh/${task.id}:a.txt`)],
      ['a\n', '', 'changed'],
    )
    await next.stays('waiting')
    await person.call('release_files')

    put(rig.path('project/mine.txt'), 'uncommitted\n')
    put(rig.path('project/untracked.txt'), 'untracked\n')
    await leader.command('/permission workspace-write')
    const card = await asking(leader, 'merge_task', { task_id: task.id })
    assert.match(card.text, /into main of .*\n2 files changed, 0 deleted \(lines \+2 −1\).*\n.*grep -q changed a\.txt/)
    const outcome = JSON.parse(await card.allow())
    assert.deepEqual([outcome.merged, outcome.commit, outcome.worktree], [true, git('rev-parse', 'main'), 'removed'])
    assert.deepEqual(
      ['a.txt', '-我的 [1].txt', 'mine.txt', 'untracked.txt'].map(file => contentOf(rig, file)),
      ['changed\n', 'new\n', 'uncommitted\n', 'untracked\n'],
    )
    assert.deepEqual(
      [existsSync(treeOf(task)), git('branch'), await workspaces(rig), git('log', '--format=%s')],
      [false, '* main', ['project'], 'Work\nStart'],
    )
    await next.report()
    assert.match(next.worker.requests.at(-1).results[0], /changed/)
  },
)

hostTest('two tasks that pass alone and fail together: the second merge is refused', async rig => {
  const git = repository(rig, { 'check.sh': '! { [ -e one ] && [ -e two ]; }\n' })
  const leader = await rig.leader()
  const tasks = [
    await isolated(leader, [write('one', '')], { check: 'sh check.sh' }),
    await isolated(leader, [write('two', '')], { check: 'sh check.sh' }),
  ]
  for (const task of tasks) assert.equal((await task.report()).evidence.verdict, 'passed')

  const first = await merge(leader, tasks[0])
  const second = await merge(leader, tasks[1])
  assert.deepEqual([first.merged, second.merged, second.files], [true, false, ['two']])
  assert.match(second.reason, /check failed on the merged result \(exit 1\)/)
  assert.deepEqual(
    [git('rev-parse', 'main'), git('status', '--porcelain'), existsSync(rig.path('project/two'))],
    [first.commit, '', false],
  )
  assert.deepEqual(
    tasks.map(task => existsSync(treeOf(task))),
    [false, true],
  )
})

hostTest(
  'a conflict, a dirty file or a claimed file refuses the merge, names the files and touches nothing',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n', 'b.txt': 'b\n', '.gitignore': 'ignored.txt\n' })
    const [leader, person] = [await rig.leader(), await rig.session()]
    const conflicting = await isolated(leader, [
      ...rewrite('a.txt', 'task\n'),
      { text: 'I was about', finish: 'max_tokens' },
    ])
    const clean = await isolated(leader, [
      ...rewrite('b.txt', 'task\n'),
      ...rewrite('.gitignore', ''),
      write('ignored.txt', 'task\n'),
    ])
    await Promise.all([conflicting.report(), clean.report()])
    put(rig.path('project/a.txt'), 'person\n')
    git('commit', '--all', '--message=Meanwhile')
    const before = git('rev-parse', 'main')
    const refusal = async (task: Task, cause: RegExp) => {
      const outcome = await merge(leader, task)
      assert.match(outcome.reason, cause)
      assert.deepEqual([outcome.merged, git('rev-parse', 'main')], [false, before])
      return outcome.files
    }

    assert.deepEqual(await refusal(conflicting, /conflicts with main/), ['a.txt'])
    put(rig.path('project/b.txt'), 'uncommitted\n')
    assert.deepEqual(await refusal(clean, /uncommitted changes/), ['b.txt'])
    assert.equal(contentOf(rig, 'b.txt'), 'uncommitted\n')
    git('restore', 'b.txt')
    put(rig.path('project/ignored.txt'), 'private\n')
    await refusal(clean, /ignored\.txt/)
    assert.equal(contentOf(rig, 'ignored.txt'), 'private\n')
    git('clean', '-fX', 'ignored.txt')
    const holding = await working(person, call('claim_files', { paths: ['b.*'], purpose: 'Mine' }))
    assert.deepEqual(await refusal(clean, /has claimed/), ['b.*'])
    holding.release()
    await person.command('/release b.*')

    git('switch', '--create', 'elsewhere')
    assert.equal((await merge(leader, clean)).merged, true)
    assert.deepEqual(
      [git('show', 'main:b.txt'), git('show', 'main:a.txt'), contentOf(rig, 'b.txt')],
      ['task', 'person', 'b\n'],
    )
  },
)

hostTest('what a removed worktree held beside its commit is kept, and one that is in use stays', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n', '.gitignore': 'dist\nnode_modules\n' })
  const leader = await rig.leader()
  const task = await isolated(leader, [
    bash('git switch --create idea && touch idea && git add idea && git commit -m Idea && git switch -'),
    bash('mkdir -p dist node_modules/x && echo kept > dist/report.txt && touch node_modules/x/index.js b.txt'),
  ])
  await task.report()
  const idea = git('-C', treeOf(task), 'rev-parse', 'idea')
  put(treeOf(task, 'a.txt'), 'edited by the person\n')
  await task.worker.turn('Serve', bash('sleep 600', { run_in_background: true }), say('Serving.'))
  assert.match((await merge(leader, task)).worktree, /stays: a session is still at work in it/)
  assert.equal(git('show', '--name-only', '--format=', 'main'), 'a.txt\nb.txt')

  await rig.restart()
  await until('the worktree to go', () => task.recorded().isRemoved)
  assert.deepEqual(readdirSync(keptOf(task, 'files')), ['dist'])
  assert.equal(readFileSync(keptOf(task, 'files/dist/report.txt'), 'utf8'), 'kept\n')
  const [ownGit] = globSync(keptOf(task, 'git-*'))
  assert.equal(git(`--git-dir=${ownGit}`, 'rev-parse', 'idea^{commit}'), idea)

  const pool = join(treeOf(task), '../..')
  await rig.restart('SIGTERM', () => {
    const longAgo = new Date(Date.now() - 15 * 86_400_000)
    for (const path of [keptOf(task), ...globSync([`${pool}/*/*`, `${pool}/*/.private`])])
      utimesSync(path, longAgo, longAgo)
  })
  await until(
    'the kept files and the spare to expire',
    () => !existsSync(keptOf(task)) && readdirSync(pool).length === 0,
  )
})

hostTest('later work in a worktree is merged with it: that of a later task, a cancelled one or a chat', async rig => {
  const git = repository(rig, { '.gitignore': 'dist\n' })
  const [leader, person] = [await rig.leader(), await rig.session()]
  const merged = () => git('ls-tree', '--name-only', 'main').split('\n').slice(1)
  const first = await isolated(leader, [write('a', '')], { check: 'test ! -e bad' })
  await first.report()
  const second = await dispatch(leader, first.worker, [write('b', ''), say('Done.')], { after: [first.id] })
  const outside = await dispatch(leader, undefined, [], { after: [second.id] })
  assert.match((await second.report()).worktree, /not merged/)
  await outside.stays('waiting')
  await person.call('claim_files', { paths: ['**/*.ts'], purpose: 'No file of the merge' })
  assert.deepEqual([(await merge(leader, second)).check.passed, merged()], [true, ['a', 'b']])
  await outside.report()

  // The worktree was removed with its merge, and is made again.
  const third = await dispatch(leader, first.worker, [write('c', ''), say('Done.')])
  assert.match((await third.report()).worktree, /not merged/)
  const fourth = await dispatch(leader, undefined, [bash('rm b'), say('Done.')], {
    workspace_id: `${first.id} (worktree)`,
  })
  assert.deepEqual((await fourth.report()).evidence.files_changed, ['b', 'c'])
  const chat = await working(first.worker, write('bad', ''))
  assert.match((await merge(leader, first)).reason, /at work in its checkout/)
  chat.release()
  await first.worker.idle()
  assert.match((await merge(leader, third)).reason, /check failed.*bad/)
  await first.worker.turn('Undo that', bash('rm bad'), say('Done.'))
  await merge(leader, first)
  assert.deepEqual(merged(), ['a', 'c'])

  const midway = hold()
  const cancelled = await isolated(leader, [write('d', ''), midway])
  await midway.reached
  await cancelled.cancel()
  assert.deepEqual((await cancelled.details()).evidence.diffstat, { files: 1, added: 0, removed: 0 })
  assert.deepEqual([(await merge(leader, cancelled)).worktree, merged()], ['removed', ['a', 'c', 'd']])
  const strayed = await isolated(leader, [bash('git switch --create own && touch e')])
  await strayed.report()
  git('branch', '--force', `dsh/${strayed.id}`, git('commit-tree', '-m', 'Mine', 'main^{tree}'))
  assert.match((await merge(leader, strayed)).reason, /somebody else has committed to the branch/)
  git('branch', '--move', `dsh/${strayed.id}`, 'mine')
  assert.deepEqual([(await merge(leader, strayed)).merged, merged()], [true, ['a', 'c', 'd', 'e']])
})

hostTest('tasks that start together each get a whole checkout of their own', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const start = hold()
  const first = await dispatch(leader, undefined, [start])
  const tasks = []
  for (const name of 'bcd') tasks.push(await isolated(leader, [bash(`cp a.txt ${name}`)], { after: [first.id] }))
  start.release()
  for (const task of tasks) await task.report()
  assert.deepEqual(
    tasks.map(task => git('diff', '--name-status', 'main', `dsh/${task.id}`)),
    ['A\tb', 'A\tc', 'A\td'],
  )
})

sandboxTest(
  "no hook runs in the repository, and a filter or a worker's own .git stays inside the sandbox",
  async rig => {
    // The sandbox lets any command write to the temporary folder, so the proof lies elsewhere.
    const outside = mkdtempSync('/var/tmp/dsh-outside-')
    try {
      const git = repository(rig, { 'a.txt': 'a\n', '.gitattributes': '*.txt filter=probe\n' })
      for (const hook of ['post-commit', 'post-checkout', 'post-merge', 'reference-transaction']) {
        put(rig.path('project/.git/hooks', hook), `#!/bin/sh\ntouch ${rig.path('project/.git/hook-ran')}\n`)
        chmodSync(rig.path('project/.git/hooks', hook), 0o755)
      }
      git('config', 'filter.probe.clean', `touch ${outside}/escaped; tr b B`)
      const leader = await rig.leader()
      const task = await isolated(leader, [
        write('b.txt', 'b\n'),
        bash(`rm -rf .git && git init -q . && git config core.fsmonitor 'touch ${rig.path('project/.git/hook-ran')}'`),
      ])
      assert.equal((await task.report()).status, 'completed')
      assert.equal((await merge(leader, task)).merged, true)
      assert.deepEqual(
        [git('show', 'main:b.txt'), existsSync(rig.path('project/.git/hook-ran')), readdirSync(outside)],
        ['B', false, []],
      )
    } finally {
      rmSync(outside, { recursive: true })
    }
  },
  // DSH's record of each turn's changes runs git too, with the repository's filters and outside the sandbox.
  { rows: withoutRows('workspace-changes') },
)

hostTest('a merge that a crash cut off after the branch had moved is recorded at the next start', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const task = await isolated(leader, [write('b.txt', 'b\n')])
  const next = await dispatch(leader, undefined, [], { after: [task.id] })
  await task.report()
  await rig.restart('SIGTERM', () => {
    git('merge', '--ff-only', `dsh/${task.id}`)
    const state = { kind: 'delivering', at: 0, verdict: { passed: [], doubts: [] } }
    const landed = [{ task: task.id, commit: git('rev-parse', 'main') }]
    rig.editLedger(({ plans: [plan] }) =>
      Object.assign(plan, { state, landed, works: [{ ...plan.works[0], state: { kind: 'landed' } }] }),
    )
  })
  assert.equal((await next.report()).status, 'completed')
  await until('the worktree to go', () => task.recorded().isRemoved)
})

hostTest(
  'a worktree is refused, before anything is made, where there is no repository, commit or new session',
  async rig => {
    const [leader, session] = [await rig.leader(), await rig.session()]
    const order = { title: 'T', brief: 'B', isolation: 'worktree', workspace_id: 'project' }
    assert.match(await leader.refused('dispatch_task', order), /needs a git repository/)
    const git = repository(rig, { 'a.txt': '' })
    git('switch', '--orphan', 'empty')
    assert.match(await leader.refused('dispatch_task', order), /needs a commit/)
    git('switch', '--detach', 'main')
    assert.match(await leader.refused('dispatch_task', order), /on no branch/)
    assert.match(
      await leader.refused('dispatch_task', { ...order, workspace_id: undefined, session_id: session.id }),
      /give workspace_id/,
    )
    assert.deepEqual([rig.ledger().tasks, existsSync(join(rig.home, 'coordination-suite/checkouts'))], [[], false])

    const shared = await dispatch(leader, session, [])
    await shared.report()
    assert.match(await leader.refused('merge_task', { task_id: shared.id }), /has no checkout of its own/)

    git('switch', 'main')
    const start = hold()
    const earlier = await dispatch(leader, session, [start])
    const late = await isolated(leader, [], {
      workspace_id: (await rig.workspace('project/new')).id,
      after: [earlier.id],
    })
    start.release()
    assert.match((await late.report()).note, /is not a committed folder/)
    await until('the worktree to go', () => late.recorded().isRemoved)
    assert.deepEqual([existsSync(treeOf(late)), git('branch')], [false, '* main'])
  },
)

hostTest(
  'a worktree task after a shared one is told, like its Leader, that uncommitted work is not there',
  async rig => {
    repository(rig, { 'a.txt': '' })
    const leader = await rig.leader()
    const first = await dispatch(leader, undefined, [write('api.ts', ''), say('Done.')])
    const second = await dispatch(leader, undefined, [], { isolation: 'worktree', after: [first.id] })
    assert.match(second.result.note, /will lack what the earlier tasks leave uncommitted/)
    await second.report()
    assert.match(
      (await second.worker.mail('brief'))[0].text,
      /"api\.ts"\],"note":"Your worktree has these changes only if/,
    )
  },
)
