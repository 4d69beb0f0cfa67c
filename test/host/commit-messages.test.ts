// Whose words a commit has, who hears of a message that the commit-msg hook refuses, and where work starts and ends.
import assert from 'node:assert/strict'
import { chmodSync } from 'node:fs'
import { repository } from '../rig/claims.ts'
import { bash } from '../rig/model.ts'
import { does, plan } from '../rig/plans.ts'
import { hostTest, put } from '../rig/rig.ts'
import { dispatch, isolated, merge, sandboxedLeader, UNASKED } from '../rig/tasks.ts'

const CONVENTIONAL = `#!/bin/sh
head -1 "$1" | grep -Eq '^(feat|fix)(\\(.+\\))?: ' || { echo 'Not a conventional commit.'; exit 1; }
`
const commits = (file: string, message: string) => `touch ${file}; git add -A; git commit -q -m '${message}'`

hostTest(
  'each commit has the words of the person, the Leader or the worker, and a refusal goes to their author',
  async rig => {
    const git = repository(rig, { file: '' })
    put(rig.path('project/.git/hooks/commit-msg'), CONVENTIONAL)
    chmodSync(rig.path('project/.git/hooks/commit-msg'), 0o755)
    const leader = await sandboxedLeader(rig)
    // This worker adds a commit where it was asked to amend one.
    rig.model.on('"sloppy" was refused', ...does('git commit -q --allow-empty -m "fix: mend the clock"'))
    const run = await plan(leader, {
      own: { steps: does(`${commits('a', 'feat(timed): add a clock\n\nIt ticks.')}; ${commits('a2', 'wip')}`) },
      given: { steps: does(commits('b', 'wip')), commit_message: 'feat: $(touch x) "quoted"\r\n', after: ['own'] },
      sloppy: { steps: does(commits('c', 'did things')), after: ['given'] },
      stubborn: { steps: does(commits('d', 'stuff')), after: ['sloppy'] },
      silent: { steps: does('touch e'), after: ['stubborn'] },
    })
    const { text, evidence } = await run.report()
    assert.equal(evidence.verdict, 'doubtful')
    assert.deepEqual([...new Set(text.match(/(?<=refuses the message \\")\w+/g))], ['stuff', 'silent'])
    const asked = async (key: string) => (await run.worker(key).mail('brief')).map(mail => mail.text)
    const [[own], [given], sloppy, stubborn, silent] = await Promise.all(Object.keys(run.ids).map(asked))
    assert.match(own, /in the style of the repository's git log/)
    assert.match(given, /You need not commit/)
    assert.match(sloppy[1], /^> Not a conventional commit\.$/m)
    assert.deepEqual([sloppy.length, stubborn.length, silent.length], [2, 3, 1])

    const amendment = { task_id: run.ids.silent, commit_message: 'Still wrong' }
    assert.match(await leader.refused('amend_task', amendment), /nothing was changed\. Not a conventional commit/)
    assert.equal((await run.amend('silent', { commit_message: 'feat: from the Leader' })).status, 'completed')
    const reword = (key: string, message: string) => rig.dsh.action('reword', { taskId: run.ids[key], message })
    assert.equal((await reword('stubborn', 'wrong too')).reason.code, 'message-not-taken')
    assert.equal((await reword('stubborn', 'fix: 出自本人')).ok, true)
    const overrule = { task_id: run.ids.stubborn, commit_message: 'fix: other' }
    assert.match(await leader.refused('amend_task', overrule), /The person has written the commit message/)

    assert.equal((await run.merge()).merged, true)
    assert.deepEqual(git('log', '--reverse', '-z', '--format=%B').split('\n\0').slice(1, -1), [
      'feat(timed): add a clock\n\nIt ticks.',
      'feat: $(touch x) "quoted"',
      'fix: mend the clock',
      'fix: 出自本人',
      'feat: from the Leader',
    ])
    assert.equal(git('ls-files'), 'a\na2\nb\nc\nd\ne\nfile')
    assert.equal((await reword('own', 'feat: late')).reason.code, 'amend-merged')
  },
  { settings: UNASKED },
)

hostTest('work starts from the branch that base names, and the person can merge it into another', async rig => {
  const git = repository(rig, { file: '' })
  git('switch', '--quiet', '--create', 'release')
  put(rig.path('project/fetched'), '')
  git('add', '--all')
  git('commit', '--quiet', '--message=Fetched')
  git('remote', 'add', 'team/up', rig.path('nowhere'))
  git('update-ref', 'refs/remotes/team/up/main', 'release')
  git('switch', '--quiet', '--detach', 'main')
  const leader = await rig.leader()
  const asked = { title: 'Work', brief: 'Do it.', workspace_id: 'project', isolation: 'worktree' }
  for (const base of ['main~0', '--all', 'up/main'])
    assert.match(await leader.refused('dispatch_task', { ...asked, base }), /is no branch of .*"team\/up\/main"/)
  const shared = { ...asked, isolation: 'shared', commit_message: 'Words' }
  assert.match(await leader.refused('dispatch_task', shared), /commit_message is for a new worktree/)

  const run = await plan(leader, { a: { steps: does('cp fetched a') } }, { base: 'team/up/main' })
  await run.report()
  assert.equal((await run.merge()).merged, true)
  assert.equal(git('log', '--format=%s', 'main'), 'a\nStart')

  const lone = await isolated(leader, [bash('cp fetched b')], { base: 'release', commit_message: 'First round' })
  await lone.report()
  const retarget = async (target: string) => {
    const { version } = (await rig.dsh.action('review', { subject: { kind: 'work', id: lone.id } })).value
    return rig.dsh.action('retarget', { taskId: lone.id, version, target })
  }
  assert.equal((await retarget(`dsh/${lone.id}`)).reason.code, 'branch-gone')
  assert.equal((await retarget('main')).ok, true)
  await merge(leader, lone)
  const further = await dispatch(leader, lone.worker, does('touch c'), { commit_message: 'Second round' })
  await further.report()
  await merge(leader, further)
  assert.deepEqual(
    ['main', 'release'].map(branch => git('log', '--format=%s', branch)),
    ['Second round\nFirst round\na\nStart', 'Fetched\nStart'],
  )
})
