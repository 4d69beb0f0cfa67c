// Workers that move to another folder or checkout, and checks that a signal ends.
import assert from 'node:assert/strict'
import { contentOf, repository } from '../rig/claims.ts'
import { bash, call, say, write } from '../rig/model.ts'
import { signalProgram } from '../rig/processes.ts'
import { hostTest, put, sandboxTest } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { dispatch } from '../rig/tasks.ts'

const cd = (folder: string) => call('working_directory', { cd: folder })

hostTest('a task starts at its root, wherever its session was left, and its brief names that folder', async rig => {
  repository(rig, { 'pkg/a/index.js': '' })
  const [leader, worker] = [await rig.leader(), await rig.session()]
  await worker.turn('Look at a', cd('pkg/a'), say('I am there.'))
  const task = await dispatch(leader, worker, [write('done.txt', 'x'), say('Status: done')], {
    check: 'test -e done.txt',
  })
  const { evidence } = await task.report()
  assert.deepEqual([evidence.verdict, evidence.check.runs, evidence.files_changed], ['passed', 1, ['done.txt']])
  assert.equal(field((await worker.mail('brief'))[0], 'folder'), rig.path('project'))
})

hostTest(
  'a check does not pass while the work lies in another checkout',
  async rig => {
    const git = repository(rig, { 'a.txt': 'good\n' })
    const leader = await rig.leader()
    const check = { check: 'grep -q good a.txt' }
    const breakIt = bash(`node -e "require('fs').writeFileSync('a.txt', 'broken')"`)
    const lost = await dispatch(
      leader,
      undefined,
      [call('create_worktree', { name: 'mine' }), breakIt, say('Status: done')],
      check,
    )
    const { status, evidence } = await lost.report()
    assert.deepEqual([status, evidence.verdict, evidence.check.ended], ['failed', 'failed', 'did not run'])
    assert.match(evidence.check.output, /would not see these changes in .*mine: a\.txt/)
    assert.match(evidence.findings.join(), /also worked in .*mine/)

    git('clone', '.', rig.path('copy'))
    rig.model.on(
      'would not see these changes in ' + rig.path('copy'),
      bash(`cp b.txt ${rig.path('project')}`),
      say('Status: done'),
    )
    const mended = await dispatch(
      leader,
      undefined,
      [cd(rig.path('copy')), write('b.txt', 'new\n'), say('Status: done')],
      check,
    )
    const second = (await mended.report()).evidence
    assert.deepEqual([second.verdict, second.check.runs, contentOf(rig, 'b.txt')], ['passed', 2, 'new\n'])
  },
  {
    rows: [{ insert: ['worktree', 'tool-worktree'].map(id => ({ id, name: `@deepseek-ai/dsh-experimental-${id}` })) }],
  },
)

sandboxTest('a check that a signal ends is no verdict, whether or not DSH stops too', async rig => {
  const leader = await rig.leader({ permission: 'workspace-write' })
  await rig.settings({ writeTools: [] })
  const task = await dispatch(leader, undefined, [say('Status: done')], { check: '[ -e go ] || sleep 30; [ -e go ]' })
  await signalProgram(rig, 'sleep 30')
  await rig.restart('SIGTERM')
  assert.equal(task.recorded().check.runs, 0)

  await signalProgram(rig, 'sleep 30')
  put(rig.path('project/go'), '')
  const { status, evidence } = await task.report()
  assert.deepEqual([status, evidence.verdict, evidence.check.runs], ['completed', 'passed', 1])
  assert.deepEqual(await task.worker.mail('check'), [])
})
