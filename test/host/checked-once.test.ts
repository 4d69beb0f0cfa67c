// Each tree is checked once. `test/unit/passes.test.ts` has all that makes a run another run.
import assert from 'node:assert/strict'
import { generateKeyPairSync } from 'node:crypto'
import { chmodSync, readFileSync, rmSync } from 'node:fs'
import { repository } from '../rig/claims.ts'
import { bash, hold } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { isolated, merge } from '../rig/tasks.ts'

const CHECK = 'sh check.sh'

/** The project's check counts its runs, and fails while the file `broken` lies beside the project. */
function countingProject(rig: Rig, files = {}) {
  put(rig.path('runs'), '')
  const script = `printf x >> ${rig.path('runs')}\ntest ! -e ${rig.path('broken')}\n`
  const git = repository(rig, { 'check.sh': script, ...files })
  return { git, runs: () => readFileSync(rig.path('runs'), 'utf8').length }
}

hostTest('a plan of one task and a lone task each run their check once, also across a restart', async rig => {
  const { git, runs } = countingProject(rig)
  const leader = await rig.leader()
  const it = await plan(leader, { a: { steps: does('touch a') } }, { check: CHECK })
  assert.equal((await it.report()).evidence.verdict, 'passed')
  assert.deepEqual([(await it.merge()).check.passed, runs()], [true, 1])

  const task = await isolated(leader, [bash('touch b')], { check: CHECK })
  assert.equal((await task.report()).evidence.verdict, 'passed')
  await rig.restart()
  assert.deepEqual([(await merge(leader, task)).check.passed, runs()], [true, 2])
  assert.equal(git('ls-tree', '--name-only', 'main'), 'a\nb\ncheck.sh')
})

hostTest('a moved target, a changed included file and a dependency outside the tree each run it again', async rig => {
  const { git, runs } = countingProject(rig, { '.gitignore': '.env\n', '.worktreeinclude': '.env\n' })
  put(rig.path('project/.env'), 'A=1\n')
  put(rig.path('library/index.js'), '')
  const leader = await rig.leader()
  async function runsOf(work: string, meanwhile = () => {}) {
    const before = runs()
    const task = await isolated(leader, [bash(work)], { check: CHECK })
    await task.report()
    meanwhile()
    assert.equal((await merge(leader, task)).merged, true)
    return runs() - before
  }
  function commit() {
    put(rig.path('project/person'), '')
    git('add', 'person')
    git('commit', '--message=Meanwhile')
  }
  assert.equal(await runsOf('touch a', commit), 2)
  assert.equal(await runsOf('touch b', () => put(rig.path('project/.env'), 'A=22\n')), 2)
  assert.equal(await runsOf(`echo '{ "dependencies": { "a": "file:${rig.path('library')}" } }' > package.json`), 2)
})

hostTest('a check that is given to a merge always runs, and after its failure so does the usual one', async rig => {
  const { git, runs } = countingProject(rig)
  const leader = await rig.leader()
  const task = await isolated(leader, [bash('touch a')], { check: CHECK })
  await task.report()
  put(rig.path('broken'), '')
  const given = await leader.call('merge_task', { task_id: task.id, check: CHECK })
  assert.deepEqual([given.merged, runs()], [false, 2])
  // The usual check also fails twice on the base.
  assert.deepEqual([(await merge(leader, task)).merged, runs(), git('log', '--format=%s')], [false, 5, 'Start'])
  rmSync(rig.path('broken'))
  assert.deepEqual([(await merge(leader, task)).merged, runs()], [true, 6])
})

hostTest('the hook and the screen for keys judge a whole plan, where each task alone gives no cause', async rig => {
  repository(rig, { 'notes.md': `${'\n'.repeat(20)}end\n` })
  const hook = rig.path('project/.git/hooks/pre-commit')
  put(hook, '#!/bin/sh\nif [ -e a ] && [ -e b ]; then echo "Not both"; exit 1; fi\n')
  chmodSync(hook, 0o755)
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }) as string
  const [header, body] = key.split('\n')
  const leader = await rig.leader()
  const ends = [hold(DONE), hold(DONE)]
  const it = await plan(
    leader,
    {
      a: { steps: [bash(`touch a; sed -i '1i ${header}' notes.md`), ends[0]] },
      b: { steps: [bash(`touch b; echo ${body} >> notes.md`), ends[1]] },
    },
    { check: 'true' },
  )
  for (const end of ends) await end.reached
  for (const end of ends) end.release()
  const { verdict, findings } = (await it.report()).evidence
  assert.deepEqual([verdict, findings.length], ['doubtful', 2])
  assert.match(findings[0], /private key or a credential into notes\.md/)
  assert.match(findings[1], /pre-commit hook refuses the commit[^]*Not both/)
  assert.deepEqual(
    it.recorded().works.map(({ review }) => review.doubts),
    [[], []],
  )
  assert.match((await it.merge()).reason, /It is doubtful/)
})
