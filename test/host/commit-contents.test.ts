// What a task's commit holds of the worker's index, and what it must not hold unnoticed.
import assert from 'node:assert/strict'
import { generateKeyPairSync } from 'node:crypto'
import { readdirSync, statSync } from 'node:fs'
import { repository } from '../rig/claims.ts'
import { API_KEY } from '../rig/dsh.ts'
import { bash } from '../rig/model.ts'
import { hostTest, put } from '../rig/rig.ts'
import { isolated, merge } from '../rig/tasks.ts'

const newKey = () => generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }) as string

hostTest("what a worker says only through git's index is in the commit, or is a doubt", async rig => {
  const files = { '.gitignore': '*.gen\n', 'local.cfg': 'a\n', run: '', 'old.txt': 'old\n', 'button.txt': 'b\n' }
  const git = repository(rig, files)
  git('config', 'core.ignoreCase', 'true')
  const leader = await rig.leader()
  const work = [
    'git rm -q --cached local.cfg && echo local.cfg >> .gitignore',
    'echo made | tee wanted.gen other.gen && git add -f wanted.gen',
    'git update-index --chmod=+x run',
    'git mv old.txt new.txt && echo shim > old.txt',
    'touch tool && git add tool && chmod +x tool',
    // A disk that ignores case goes on showing the file under its old name.
    'git mv button.txt Button.txt && ln Button.txt button.txt',
  ]
  const task = await isolated(leader, [bash(work.join(' && '))], { check: 'test -x run' })
  assert.deepEqual((await task.report()).evidence.findings, [])
  assert.equal((await merge(leader, task)).merged, true)
  assert.deepEqual(git('ls-tree', '--format=%(objectmode) %(path)', 'main').split('\n'), [
    '100644 .gitignore',
    '100644 Button.txt',
    '100644 new.txt',
    '100644 old.txt',
    '100755 run',
    '100755 tool',
    '100644 wanted.gen',
  ])
  assert.deepEqual([git('status', '--porcelain'), statSync(rig.path('project/run')).mode & 0o100], ['', 0o100])
  assert.ok(!readdirSync(rig.path('project')).includes('button.txt'))

  const unclear = await isolated(leader, [bash('git rm -q --cached new.txt; touch more')], { check: 'true' })
  const { evidence } = await unclear.report()
  assert.deepEqual([evidence.verdict, evidence.files_changed], ['doubtful', ['more']])
  assert.match(evidence.findings[0], /took new\.txt out of git's index/)
})

hostTest("a key, one of DSH's credentials or a dump that goes into a tracked file is a doubt", async rig => {
  repository(rig, { 'notes.md': '', 'app.ini': '', 'data.csv': '' })
  put(rig.path('key'), newKey())
  const leader = await rig.leader()
  const work = `cat ${rig.path('key')} > notes.md; echo ${API_KEY} > app.ini; head -c 27000000 /dev/zero > data.csv`
  const task = await isolated(leader, [bash(work)], { check: 'true' })
  const { evidence } = await task.report()
  assert.equal(evidence.verdict, 'doubtful')
  assert.match(evidence.findings[0], /private key or a credential into app\.ini, notes\.md,/)
  assert.match(evidence.findings[1], /more than 5 MB to data\.csv,/)
  assert.match((await merge(leader, task)).reason, /It is doubtful.*notes\.md/)
})

hostTest(
  'a check that needs what the commit lacks fails, and a git that was left in mid-step is a doubt',
  async rig => {
    const git = repository(rig, { '.gitignore': 'lib/\n*.log\n', a: 'a\n' })
    const leader = await rig.leader()
    const ways: [work: string, check: string, finding: RegExp][] = [
      [
        'mkdir lib; echo x > lib/util; touch b',
        'test -e lib/util',
        /on the commit alone, which lacks what the worker had in lib\/util\b/,
      ],
      ['git init -q app; touch app/x b', 'test -e app/x', /which lacks what the worker had in app\./],
      ['echo 1 > a; git stash; touch b', 'true', /stashed changes to a and never took them back/],
    ]
    const tasks = []
    for (const [work, check, finding] of ways) {
      tasks.push(await isolated(leader, [bash(work)], { check }))
      const { verdict, findings } = (await tasks.at(-1).report()).evidence
      assert.equal(verdict, check !== 'true' ? 'failed' : 'doubtful', work)
      assert.match(findings[0], finding)
    }

    const [first] = tasks
    const [told] = await first.worker.mail('check')
    assert.match(
      told.text,
      /passes in the worker's folder, and fails in a clean checkout of its commit, which lacks what the worker has in: lib\/util\./,
    )
    await leader.call('discard_task', { task_id: first.id })
    await leader.call('amend_task', { task_id: first.id, message: 'Come back.' })
    const { evidence } = await first.report(undefined, 1)
    assert.deepEqual(evidence.left_out, [{ path: 'lib/util', reason: 'ignored by git' }])
    assert.equal((await leader.command(`/merge ${first.id} --include lib/util`)).kind, 'success')
    assert.equal(git('show', 'main:lib/util'), 'x')
  },
)
