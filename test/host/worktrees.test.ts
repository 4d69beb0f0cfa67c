import assert from 'node:assert/strict'
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { asking } from '../rig/calls.ts'
import { contentOf, repository, rewrite, working } from '../rig/claims.ts'
import { withoutRows } from '../rig/doctor.ts'
import { bash, call, hold, say, write } from '../rig/model.ts'
import { put, type Rig, sandboxTest } from '../rig/rig.ts'
import { dispatch, isolated, merge, type Task, treeOf } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const workspaces = async (rig: Rig) => (await rig.workspaces()).map(item => item.title)

sandboxTest(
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
    assert.equal((await task.worker.row()).cwd, treeOf(rig, task))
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
    assert.match(card.text, /into main of .*grep -q changed a\.txt/)
    const outcome = JSON.parse(await card.allow())
    assert.deepEqual([outcome.merged, outcome.commit, outcome.worktree], [true, git('rev-parse', 'main'), 'removed'])
    assert.deepEqual(
      ['a.txt', '-我的 [1].txt', 'mine.txt', 'untracked.txt'].map(file => contentOf(rig, file)),
      ['changed\n', 'new\n', 'uncommitted\n', 'untracked\n'],
    )
    assert.deepEqual(
      [readdirSync(rig.path('project/.dsh-worktrees')), git('branch'), await workspaces(rig)],
      [['.gitignore'], '* main', ['project']],
    )
    await next.report()
    assert.match(next.worker.requests.at(-1).results[0], /changed/)
  },
)

sandboxTest('two tasks that pass alone and fail together: the second merge is refused', async rig => {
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
  assert.deepEqual(readdirSync(rig.path('project/.dsh-worktrees')), ['.gitignore', tasks[1].id])
})

sandboxTest(
  'a conflict, a dirty file or a claimed file refuses the merge, names the files and touches nothing',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n', 'b.txt': 'b\n', '.gitignore': 'ignored.txt\n' })
    const [leader, person] = [await rig.leader(), await rig.session()]
    const conflicting = await isolated(leader, rewrite('a.txt', 'task\n'))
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

sandboxTest(
  'a worktree with an edit, an untracked file or a commit on no branch outlasts its merge, session and task',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n', '.gitignore': 'dist\n' })
    const leader = await rig.leader()
    const [task, built] = [
      await isolated(leader, [write('b.txt', 'b\n')]),
      await isolated(leader, [write('dist/report.txt', 'kept')]),
    ]
    await Promise.all([task.report(), built.report()])
    const inTree = (...args: string[]) => git('-C', treeOf(rig, task), ...args)
    inTree('switch', '--detach')
    inTree('commit', '--allow-empty', '--message=On no branch')
    const stray = inTree('rev-parse', 'HEAD')
    inTree('switch', `dsh/${task.id}`)
    assert.match(
      (await merge(leader, task)).worktree,
      new RegExp(`stays: it holds a commit that is on no branch: ${stray}`),
    )
    assert.match((await merge(leader, built)).worktree, /stays: it holds files that are not committed: dist/)

    mkdirSync(rig.path('project/module'))
    git('update-index', '--add', '--cacheinfo', `160000,${stray},module`)
    git('commit', '--message=Add a submodule')
    const inModule = await isolated(leader, [write('module/work.txt', 'kept')])
    await inModule.report()
    assert.match((await merge(leader, inModule)).worktree, /stays: it holds files in a submodule.*module/)
    assert.equal(readFileSync(treeOf(rig, inModule, 'module/work.txt'), 'utf8'), 'kept')

    inTree('switch', '--detach', stray)
    put(treeOf(rig, task, 'a.txt'), 'edited\n')
    put(treeOf(rig, task, 'untracked.txt'), 'untracked\n')
    assert.match((await merge(leader, task)).worktree, /stays: .*a\.txt, untracked\.txt/)
    await task.worker.archive()
    await rig.restart('SIGTERM', () =>
      rig.editLedger(data => {
        const later = { ...task.recorded(), worktree: undefined, state: { ...task.recorded().state, at: Date.now() } }
        data.tasks.push(...Array.from({ length: 300 }, (_, n) => ({ ...later, id: `T-old${n}` })))
      }),
    )
    await leader.turn('Hello')
    await until('the task to be pruned', () => !task.recorded())
    assert.deepEqual(
      ['a.txt', 'untracked.txt'].map(file => readFileSync(treeOf(rig, task, file), 'utf8')),
      ['edited\n', 'untracked\n'],
    )
    assert.equal(inTree('rev-parse', 'HEAD'), stray)
  },
)

sandboxTest(
  'later work in a worktree is merged with it: that of a later task, a cancelled one or a chat',
  async rig => {
    const git = repository(rig, { '.gitignore': 'dist\n' })
    const [leader, person] = [await rig.leader(), await rig.session()]
    const merged = () => git('ls-tree', '--name-only', 'main').split('\n').slice(1)
    const first = await isolated(leader, [write('a', ''), write('dist/keeps-it', '')], { check: 'test ! -e bad' })
    await first.report()
    const second = await dispatch(leader, first.worker, [write('b', ''), say('Done.')], { after: [first.id] })
    const outside = await dispatch(leader, undefined, [], { after: [second.id] })
    assert.match((await second.report()).worktree, /not merged/)
    await outside.stays('waiting')
    await person.call('claim_files', { paths: ['**/*.ts'], purpose: 'No file of the merge' })
    assert.deepEqual([(await merge(leader, second)).check.passed, merged()], [true, ['a', 'b']])
    await outside.report()

    const third = await dispatch(leader, undefined, [write('c', ''), say('Done.')], {
      workspace_id: `${first.id} (worktree)`,
    })
    assert.match((await third.report()).worktree, /not merged/)
    await merge(leader, first)
    assert.deepEqual(merged(), ['a', 'b', 'c'])
    const chat = await working(first.worker, write('bad', ''))
    assert.match((await merge(leader, first)).reason, /at work in its worktree/)
    chat.release()
    await first.worker.idle()
    assert.match((await merge(leader, third)).reason, /check failed.*bad/)

    const midway = hold()
    const cancelled = await isolated(leader, [write('d', ''), midway])
    await midway.reached
    await cancelled.cancel()
    await cancelled.worker.idle()
    assert.deepEqual([(await merge(leader, cancelled)).worktree, merged()], ['removed', ['a', 'b', 'c', 'd']])
    const strayed = await isolated(leader, [bash('git switch --create own && touch e')])
    assert.equal((await strayed.report()).status, 'failed')
    assert.match((await merge(leader, strayed)).reason, /no longer on its branch/)
  },
)

sandboxTest('tasks that start together get their worktrees one at a time, as git needs', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n', '.gitattributes': 'a.txt filter=slow\n' })
  const [busy, met] = [rig.path('project/busy'), rig.path('project/met')]
  git('config', 'filter.slow.smudge', `mkdir ${busy} || touch ${met}; sleep 0.3; rmdir ${busy}; cat`)
  const leader = await rig.leader()
  const start = hold()
  const first = await dispatch(leader, undefined, [start])
  const tasks = [await isolated(leader, [], { after: [first.id] }), await isolated(leader, [], { after: [first.id] })]
  start.release()
  for (const task of tasks) assert.equal((await task.report()).status, 'completed')
  assert.equal(existsSync(met), false)
})

sandboxTest(
  "hooks never run, and a filter or a worker's own .git stays inside the sandbox",
  async rig => {
    // The sandbox lets any command write to the temporary folder, so the proof lies elsewhere.
    const outside = mkdtempSync('/var/tmp/dsh-outside-')
    try {
      const git = repository(rig, { 'a.txt': 'a\n', '.gitattributes': '*.txt filter=probe\n' })
      for (const hook of ['pre-commit', 'post-commit', 'post-checkout', 'post-merge', 'reference-transaction']) {
        put(rig.path('project/.git/hooks', hook), `#!/bin/sh\ntouch ${rig.path('project/.git/hook-ran')}\n`)
        chmodSync(rig.path('project/.git/hooks', hook), 0o755)
      }
      git('config', 'filter.probe.clean', `touch ${rig.path('project/.git/filter-ran')} ${outside}/escaped; cat`)
      const leader = await rig.leader()
      const task = await isolated(leader, [
        write('b.txt', 'b\n'),
        bash(
          `mv .git .git-was && git init -q . && git config core.fsmonitor 'touch ${rig.path('project/.git/hook-ran')}'`,
        ),
      ])
      assert.equal((await task.report()).status, 'completed')
      assert.equal((await merge(leader, task)).merged, true)
      assert.equal(contentOf(rig, 'b.txt'), 'b\n')
      assert.deepEqual(
        [
          existsSync(rig.path('project/.git/hook-ran')),
          existsSync(rig.path('project/.git/filter-ran')),
          readdirSync(outside),
        ],
        [false, true, []],
      )
    } finally {
      rmSync(outside, { recursive: true })
    }
  },
  // DSH's record of each turn's changes runs git too, with the repository's filters and outside the sandbox.
  { rows: withoutRows('workspace-changes') },
)

sandboxTest('a merge that a crash cut off after the branch had moved is recorded at the next start', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const task = await isolated(leader, [write('b.txt', 'b\n')])
  const next = await dispatch(leader, undefined, [], { after: [task.id] })
  await task.report()
  await rig.restart('SIGTERM', () => {
    git('merge', '--ff-only', `dsh/${task.id}`)
    rig.editLedger(data => (data.tasks[0].worktree.merging = git('rev-parse', 'main')))
  })
  assert.equal((await next.report()).status, 'completed')
  await until('the worktree to go', () => task.recorded().worktree.removed)
})

sandboxTest(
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
    assert.deepEqual([rig.ledger().tasks, existsSync(rig.path('project/.dsh-worktrees'))], [[], false])

    const shared = await dispatch(leader, session, [])
    await shared.report()
    assert.match(await leader.refused('merge_task', { task_id: shared.id }), /has no worktree/)

    git('switch', 'main')
    const start = hold()
    const earlier = await dispatch(leader, session, [start])
    const late = await isolated(leader, [], {
      workspace_id: (await rig.workspace('project/new')).id,
      after: [earlier.id],
    })
    start.release()
    assert.match((await late.report()).note, /is not a committed folder/)
    assert.deepEqual([existsSync(treeOf(rig, late)), git('branch')], [false, '* main'])
  },
)

sandboxTest(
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
