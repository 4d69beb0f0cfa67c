// Repositories as people have them: with their own settings, LFS, submodules, sparse checkouts and linked worktrees.
import assert from 'node:assert/strict'
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { contentOf, repository, rewrite } from '../rig/claims.ts'
import { bash, write } from '../rig/model.ts'
import { hostTest, put, sandboxTest } from '../rig/rig.ts'
import { isolated, keptOf, merge, sandboxedLeader, treeOf, UNASKED } from '../rig/tasks.ts'

const TITLE = `Don’t crash; 修复‘登录 按钮’的问题 '$(touch ran)' \`touch ran\``

hostTest(
  "git's settings, a rewritten or renamed target, a lock and a full disk lead to a merge or to the cause",
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n', 'mine.txt': 'mine\n' })
    const settings = {
      'branch.main.mergeoptions': '--squash',
      'merge.verifySignatures': 'true',
      'merge.ff': 'false',
      'log.showSignature': 'true',
      'status.showUntrackedFiles': 'no',
      'diff.noprefix': 'true',
      'color.ui': 'always',
      'user.name': 'The "One" Person',
      'user.email': 'person@localhost',
    }
    for (const setting of Object.entries(settings)) git('config', ...setting)
    put(rig.path('project/dropped.txt'), '')
    git('add', '.')
    git('commit', '--message=Dropped later')
    const leader = await rig.leader()
    const task = await isolated(leader, [...rewrite('a.txt', 'task\n'), write('new.txt', '')], { title: TITLE })
    await task.report()
    git('reset', '--hard', 'HEAD~')
    const before = git('rev-parse', 'main')
    async function isRefused(cause: RegExp) {
      assert.match((await merge(leader, task)).reason, cause)
      assert.deepEqual([git('rev-parse', 'HEAD'), existsSync(rig.path('project/new.txt'))], [before, false])
    }

    git('branch', '--move', 'main', 'trunk')
    await isRefused(/target branch main was renamed or deleted/)
    git('branch', '--move', 'trunk', 'main')
    put(rig.path('project/.git/index.lock'), '')
    await isRefused(/Another git is at work.*index\.lock/)
    rmSync(rig.path('project/.git/index.lock'))
    git('update-index', '--assume-unchanged', 'a.txt')
    put(rig.path('project/a.txt'), 'hidden from git\n')
    await isRefused(/uncommitted changes in a\.txt/)
    git('update-index', '--no-assume-unchanged', 'a.txt')
    git('restore', 'a.txt')
    // The system's own device that is always full stands where the checkout's next note goes.
    put(treeOf(task, 'later.txt'), 'later\n')
    symlinkSync('/dev/full', treeOf(task, '../.private/notes.json.writing'))
    await isRefused(/disk .* is full/)

    put(rig.path('project/mine.txt'), 'staged\n')
    git('add', 'mine.txt')
    assert.equal((await merge(leader, task)).merged, true)
    assert.deepEqual(
      [
        git('log', '--format=%an %s', 'main~..main'),
        git('ls-tree', '--name-only', 'main'),
        git('status', '--porcelain'),
      ],
      [`The "One" Person ${TITLE}`, 'a.txt\nlater.txt\nmine.txt\nnew.txt', 'M  mine.txt'],
    )
  },
)

sandboxTest(
  'LFS files of any size are changed, added and merged, also from a workspace that is a linked worktree',
  async rig => {
    const git = repository(rig, { '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n' })
    git('lfs', 'install', '--local')
    for (const name of ['old.bin', 'same.bin']) put(rig.path('project', name), `${name}\n`)
    git('add', '.')
    git('commit', '--message=Assets')
    git('worktree', 'add', '-b', 'topic', rig.path('linked'))
    const leader = await sandboxedLeader(rig)
    const work = 'echo more >> old.bin && head -c 6000000 /dev/zero > new.bin && git diff && git add . && cat same.bin'
    const task = await isolated(leader, [bash(work)], {
      workspace_id: (await rig.workspace('linked')).id,
      check: 'grep more old.bin',
    })
    const { evidence } = await task.report()
    assert.deepEqual(
      [(await task.details()).evidence.commands[0].ended, evidence.files_changed, evidence.left_out],
      ['exit 0', ['new.bin', 'old.bin'], undefined],
    )

    assert.equal((await merge(leader, task)).merged, true)
    assert.match(git('show', 'topic:new.bin'), /^version https:\/\/git-lfs/)
    assert.deepEqual(
      [
        readFileSync(rig.path('linked/old.bin'), 'utf8'),
        statSync(rig.path('linked/new.bin')).size,
        contentOf(rig, 'old.bin'),
      ],
      ['old.bin\nmore\n', 6_000_000, 'old.bin\n'],
    )
    assert.deepEqual(
      [git('-C', rig.path('linked'), 'status', '--porcelain'), git('-C', rig.path('linked'), 'lfs', 'fsck')],
      ['', 'Git LFS fsck OK'],
    )
  },
  { settings: UNASKED },
)

hostTest(
  'a checkout has the submodules and all the files of a sparse checkout, and an edit in a submodule is kept apart, as a doubt',
  async rig => {
    const git = repository(rig, { 'app/a.txt': 'a\n', 'other/b.txt': 'b\n' })
    put(rig.path('library/lib.txt'), 'library\n')
    for (const args of [['init'], ['add', '.'], ['commit', '--message=Library']])
      git('-C', rig.path('library'), ...args)
    git('-c', 'protocol.file.allow=always', 'submodule', 'add', rig.path('library'), 'app/library')
    git('commit', '--message=Add a submodule')
    git('sparse-checkout', 'set', 'app')
    const leader = await sandboxedLeader(rig)
    const steps = [
      bash('git status && cat other/b.txt app/library/lib.txt > app/a.txt && echo edit >> app/library/lib.txt'),
    ]
    const task = await isolated(leader, steps, { check: 'test -e other/b.txt && grep library app/library/lib.txt' })
    const { evidence } = await task.report()
    assert.deepEqual(
      [evidence.verdict, evidence.left_out],
      ['doubtful', [{ path: 'app/library', reason: 'a submodule or another repository' }]],
    )
    assert.match(evidence.findings[0], /A part of the work is in the submodule app\/library/)
    const building = await isolated(
      leader,
      [bash('touch c.txt; mkdir app/library/__pycache__; touch app/library/__pycache__/a.pyc app/library/lib.txt')],
      { check: 'true' },
    )
    assert.equal((await building.report()).evidence.verdict, 'passed')

    assert.match((await merge(leader, task)).reason, /It is doubtful/)
    const { text } = await leader.command(`/merge ${task.id}`)
    assert.match(text, /is merged into main[^]+Left out: app\/library/)
    assert.doesNotMatch(text, /--include/)
    assert.deepEqual(
      [contentOf(rig, 'app/a.txt'), existsSync(rig.path('project/other')), git('status', '--porcelain')],
      ['b\nlibrary\n', false, ''],
    )
    assert.equal(readFileSync(keptOf(task, 'files/app/library/lib.txt'), 'utf8'), 'library\nedit\n')

    const inside = await isolated(leader, [write('c.txt', '')], {
      workspace_id: (await rig.workspace('project/app/library')).id,
    })
    await inside.report()
    assert.deepEqual([(await merge(leader, inside)).merged, contentOf(rig, 'app/library/c.txt')], [true, ''])

    git('config', 'remote.origin.promisor', 'true')
    const order = { title: 'T', brief: 'B', isolation: 'worktree', workspace_id: 'project' }
    assert.match(await leader.refused('dispatch_task', order), /sparse checkout of a partial clone/)
  },
  { settings: UNASKED },
)

sandboxTest(
  'a repository in /tmp is refused with the cause where the sandbox hides it, and works elsewhere',
  async rig => {
    const path = mkdtempSync('/tmp/dsh-project-')
    try {
      repository(rig, { 'a.txt': 'a\n' })('clone', '.', path)
      const { workspace } = await rig.dsh.rpc('workspace/create', { request: { path } })
      const leader = await rig.leader()
      if (rig.options.sandbox === 'bubblewrap') {
        const order = { title: 'T', brief: 'B', isolation: 'worktree', workspace_id: workspace.workspaceId }
        return assert.match(await leader.refused('dispatch_task', order), /temporary folder, which DSH's sandbox hides/)
      }
      const task = await isolated(leader, [write('b.txt', '')], { workspace_id: workspace.workspaceId })
      await task.report()
      assert.deepEqual([(await merge(leader, task)).merged, existsSync(`${path}/b.txt`)], [true, true])
    } finally {
      rmSync(path, { recursive: true })
    }
  },
)
