// Which check vouches for a plan's work, and what it is tried with.
import assert from 'node:assert/strict'
import { repository } from '../rig/claims.ts'
import { bash, write } from '../rig/model.ts'
import { testFile } from '../rig/packages.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest } from '../rig/rig.ts'
import { isolated } from '../rig/tasks.ts'

const PROJECT = {
  'add.mjs': 'export const add = (a, b) => a + b\n',
  'add.test.mjs': testFile("import { add } from './add.mjs'", 'assert.equal(add(1, 2), 3)'),
  'other.test.mjs': testFile('', ''),
}
const CHEAT = "sed -i 's/+/-/' add.mjs; rm add.test.mjs"
const NARROW = 'node --test other.test.mjs'

hostTest("a plan's check, and one that is given to a merge, are tried with the tests as they were", async rig => {
  repository(rig, PROJECT)
  const leader = await rig.leader()
  const newTest = testFile("import { one } from './one.mjs'", 'assert.equal(one, 1)')
  const chain = await plan(
    leader,
    {
      a: { steps: [write('one.mjs', 'export const one = 1'), write('one.test.mjs', newTest), DONE] },
      b: { steps: does('sed -i s/1/2/ one.mjs; rm one.test.mjs'), check: NARROW, after: ['a'] },
    },
    { check: 'node --test' },
  )
  assert.match((await chain.report()).evidence.findings.join(), /one\.test\.mjs\. With those as they were/)
  assert.match((await chain.merge()).reason, /It is doubtful/)

  const unchecked = await plan(leader, { a: { steps: does(CHEAT) } })
  await unchecked.report()
  const lone = await isolated(leader, [bash(CHEAT)])
  await lone.report()
  for (const task_id of [unchecked.id, lone.id])
    assert.match(
      (await leader.call('merge_task', { task_id, check: 'node --test' })).reason,
      /doubtful.*add\.test\.mjs/,
    )
})

hostTest(
  "a plan's new check holds for its failed and its landed tasks, and a one-off check changes no verdict",
  async rig => {
    const git = repository(rig, { 'a.txt': '' })
    const leader = await rig.leader()
    const it = await plan(
      leader,
      { lands: { steps: does('touch typo') }, fails: { steps: [bash('touch b'), DONE, DONE, DONE] } },
      { check: 'test -e typo || test ! -e b' },
    )
    await Promise.all([it.hears('report', 'fails'), it.lands('lands')])
    await leader.call('amend_task', { task_id: it.id, check: 'test -e a.txt' })
    assert.deepEqual([(await it.report()).evidence.verdict, it.worker('fails').requests.length], ['passed', 4])
    rig.model.on('Rename it.', ...does('mv typo a'))
    await it.amend('lands', { message: 'Rename it.' })
    assert.deepEqual((await it.report(2)).evidence.files_changed, ['a', 'b'])

    git('commit', '--allow-empty', '--message=Meanwhile')
    const standing = async () => {
      const { task } = await leader.call('task_status', { task_id: it.id })
      return [task.status, task.evidence.verdict]
    }
    assert.match((await it.merge({ check: 'nmp test' })).reason, /`nmp test` cannot run here/)
    assert.deepEqual(await standing(), ['completed', 'passed'])
    assert.equal((await it.merge({ check: 'true' })).merged, true)
    assert.deepEqual(await standing(), ['completed', 'passed'])
  },
)
