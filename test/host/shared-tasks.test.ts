import assert from 'node:assert/strict'
import { chmodSync, existsSync, globSync } from 'node:fs'
import { join } from 'node:path'
import { asking } from '../rig/calls.ts'
import { contentOf, repository, working } from '../rig/claims.ts'
import { bash, hold, say, write } from '../rig/model.ts'
import { hostTest, put, sandboxTest } from '../rig/rig.ts'
import { dispatch, sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const DONE = say('Status: done.')

/** The check needs an ignored dependency, refuses a part that says "broken", and wants each word that it is given. */
const PROJECT = {
  '.gitignore': 'deps\n',
  'test.sh': '. deps/tool.sh; ! grep -r broken parts && for word; do grep -rq "$word" parts || exit 1; done\n',
  'parts/a': 'a\n',
  'parts/b': 'b\n',
  'parts/both': '1\n2\n3\n4\n5\n6\n',
}

sandboxTest("a shared task's verdict is on its own work, and its evidence has what its programs wrote", async rig => {
  const git = repository(rig, PROJECT)
  put(rig.path('project/deps/tool.sh'), 'touch deps/ran')
  await rig.settings(UNASKED)
  const [leader, earlier, peer] = [await sandboxedLeader(rig), await rig.session(), await rig.session()]
  await earlier.begin(write('parts/earlier', 'finished\n'), DONE)
  await until('the earlier work', () => existsSync(rig.path('project/parts/earlier')))
  await earlier.idle()
  put(rig.path('project/parts/mine'), 'person\n')
  const busy = await working(peer, bash('echo broken helpful > parts/b; F=parts/both; sed -i s/6/broken/ $F'))
  const status = git('status', '--short')

  const programs = bash('for F in parts/a parts/both; do sed -i "1s/.*/feature/" $F; done; F=parts/new; seq 3 > $F')
  const good = await dispatch(leader, undefined, [programs, DONE], { check: 'sh test.sh feature finished person' })
  const { evidence, work } = await good.report()
  assert.deepEqual([evidence.verdict, evidence.check.runs], ['passed', 1])
  assert.deepEqual(evidence.files_changed.sort(), ['parts/a', 'parts/both', 'parts/new'])
  assert.deepEqual(evidence.diffstat, { files: 3, added: 5, removed: 2 })
  assert.match(evidence.findings[0], /ran in a copy of the checkout/)
  assert.match(work, /uncommitted/)
  assert.deepEqual(
    (await leader.call('read_session', { session_id: good.worker.id })).files_changed.sort(),
    evidence.files_changed,
  )
  assert.deepEqual([contentOf(rig, 'parts/b'), existsSync(rig.path('project/deps/ran'))], ['broken helpful\n', false])
  assert.equal(git('status', '--short'), ` M parts/a\n${status}\n?? parts/new`)

  // In place, this check would pass only thanks to the peer's edit.
  const leaning = await dispatch(leader, undefined, [write('c', 'c\n'), DONE, DONE, DONE], {
    check: 'grep helpful parts/b',
  })
  assert.deepEqual([(await leaning.report()).evidence.verdict, leaning.recorded().status], ['failed', 'failed'])
  assert.match((await leaning.worker.mail('check'))[0].text, /ran in a copy of the checkout/)
  busy.release()
  await until('the side checkouts to go', () => globSync(join(rig.home, 'coordination-suite/trash/*')).length === 0)
})

hostTest('a shared task that rigs its tests, changes nothing or fails the hook is doubtful', async rig => {
  const git = repository(rig, PROJECT)
  put(rig.path('project/deps/tool.sh'), 'touch deps/ran')
  const leader = await rig.leader()
  const verdictOn = async (line: string, check: string) => {
    const { evidence } = await (await dispatch(leader, undefined, [bash(line), DONE], { check })).report()
    git('reset', '--hard')
    return `${evidence.verdict}: ${evidence.findings[0]}`
  }
  assert.match(
    await verdictOn('echo true > test.sh', 'sh test.sh feature'),
    /^doubtful: The task changed tests.*test\.sh/,
  )
  assert.match(await verdictOn('ls', 'sh test.sh a'), /^doubtful: The task changed nothing/)
  assert.equal(
    await verdictOn('echo feature > parts/a; echo "# more" >> test.sh', 'sh test.sh feature'),
    'passed: undefined',
  )
  assert.ok(existsSync(rig.path('project/deps/ran')), 'with nobody else at work, the check runs in place')
  put(rig.path('project/.git/hooks/pre-commit'), '#!/bin/sh\n! git diff --cached | grep TODO\n')
  chmodSync(rig.path('project/.git/hooks/pre-commit'), 0o700)
  assert.match(await verdictOn('echo TODO > parts/a', 'true'), /^doubtful: The repository's pre-commit hook refuses/)
})

hostTest('discarding a shared task undoes its changes and no others, and an amendment brings them back', async rig => {
  const git = repository(rig, { ...PROJECT, manifest: 'old\n', lock: '1\n' })
  const [leader, peer] = [await sandboxedLeader(rig), await rig.session()]
  await rig.settings({ writeTools: ['cancel_task'] })
  const stuck = hold(DONE)
  const line = 'git mv parts/a parts/renamed; echo new > manifest; sed -i 1d parts/both; F=lock; echo 2 > $F'
  const task = await dispatch(leader, undefined, [bash(line), stuck])
  await stuck.reached
  await peer.attempt('bash', { command: 'F=parts/both; echo peer >> $F; echo peer > parts/b', description: 'Edit' })

  const card = await asking(leader, 'discard_task', { task_id: task.id })
  assert.match(
    card.text,
    /are undone.*: manifest, parts\/a, parts\/both, parts\/renamed\.\nIt has not ended.*\nThese stay, since their changes may be yours.*: lock\./,
  )
  const { undone } = JSON.parse(await card.allow())
  assert.deepEqual([undone[0].files, undone[0].left.map(({ path }) => path)], [4, ['lock']])
  assert.equal(git('status', '--short'), ' M lock\n M parts/b\n M parts/both')
  assert.equal(contentOf(rig, 'parts/both'), `${PROJECT['parts/both']}peer\n`)

  rig.model.on('Go on after all.', DONE)
  await leader.call('amend_task', { task_id: task.id, message: 'Go on after all.' })
  assert.deepEqual((await task.report()).evidence.files_changed.sort(), [
    'lock',
    'manifest',
    'parts/a',
    'parts/both',
    'parts/renamed',
  ])
  assert.deepEqual([contentOf(rig, 'manifest'), contentOf(rig, 'parts/both')], ['new\n', '2\n3\n4\n5\n6\npeer\n'])
})

hostTest(
  'an amendment names the discarded changes that could not be put back, to the Leader and the worker',
  async rig => {
    repository(rig, { a: 'old\n' })
    const leader = await rig.leader()
    const task = await dispatch(leader, undefined, [bash('echo task > a'), DONE])
    await task.report()
    await leader.call('discard_task', { task_id: task.id })
    put(rig.path('project/a'), 'mine\n')
    const { note } = await leader.call('amend_task', { task_id: task.id, message: 'Go on.' })
    const [, revision] = await task.worker.received('brief', 2)
    for (const text of [note, revision.text]) assert.match(text, /could not be put back.*project\/a\./)
    assert.equal(contentOf(rig, 'a'), 'mine\n')
  },
)
