import assert from 'node:assert/strict'
import { contentOf, repository, working } from '../rig/claims.ts'
import { dshPlugin, tarball } from '../rig/install.ts'
import { call, hold, say, write } from '../rig/model.ts'
import { hostTest, sandboxTest } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'
import { quiet } from '../rig/until.ts'

hostTest('peers off and on in the middle of a claim: it is not enforced meanwhile, and is again after', async rig => {
  const [a, b] = [await rig.session(), await rig.session()]
  await working(a, call('claim_files', { paths: ['src'], purpose: 'Mine' }))
  await rig.settings({ peers: false })
  await b.attempt('write', { file_path: 'src/off.ts', content: 'b' })
  await rig.settings({ peers: true })
  assert.match(await b.attempt('write', { file_path: 'src/on.ts', content: 'b' }), /is claimed by/)
  assert.equal(contentOf(rig, 'src/off.ts'), 'b')
})

sandboxTest(
  'leader off and on in the middle of a worktree task: it is checked, reported and can be merged',
  async rig => {
    repository(rig, { 'a.txt': '' })
    const leader = await rig.leader()
    const midway = hold(write('b.txt', 'b'))
    const task = await dispatch(leader, undefined, [midway, say('Done.')], {
      isolation: 'worktree',
      check: 'test -e b.txt',
    })
    await midway.reached
    await rig.settings({ leader: false })
    midway.release()
    assert.equal((await task.report()).evidence.verdict, 'passed')
    await rig.settings({ leader: true })
    assert.equal((await leader.call('merge_task', { task_id: task.id })).merged, true)
  },
)

hostTest(
  'resume off and on while a session is interrupted: its mail stays held, and Continue comes back',
  async rig => {
    const [sender, cut] = [await rig.session(), await rig.session()]
    await cut.busy()
    await sender.call('send_agent_message', { to: cut.id, content: 'Held', mode: 'followup' })
    await rig.settings({ resume: false })
    await rig.restart('SIGKILL')
    assert.equal((await cut.command('/continue')).kind, 'error')
    await quiet()
    assert.equal(cut.requests.length, 1)
    await rig.settings({ resume: true })
    await cut.command('/continue')
    await cut.received('peer')
  },
)

hostTest(
  'handoff off and on after a handoff: the old id still forwards, and the history is still carried',
  async rig => {
    const [old, peer] = [await rig.session(), await rig.session()]
    await old.turn('The first request')
    const { value } = await rig.dsh.action('handoff', { sessionId: old.id })
    await rig.settings({ handoff: false })
    const successor = rig.attach(value.sessionId)
    await peer.call('send_agent_message', { to: old.id, content: 'Forwarded' })
    await successor.received('peer')
    await rig.settings({ handoff: true })
    assert.equal((await successor.call('read_handoff')).requests[0].text, 'The first request')
  },
)

hostTest(
  'after an uninstall every session but a Leader runs, and after a reinstall the waiting work goes on',
  async rig => {
    const [leader, a, b] = [await rig.leader(), await rig.session(), await rig.session()]
    const midway = hold()
    const task = await dispatch(leader, undefined, [midway])
    await midway.reached
    await a.turn('Start')
    const successor = rig.attach((await rig.dsh.action('handoff', { sessionId: a.id })).value.sessionId)
    await successor.received('handoff')
    await b.call('send_agent_message', { to: successor.id, content: 'Waiting', mode: 'inject' })

    await rig.restart('SIGTERM', () => dshPlugin(rig.home, 'remove', 'dsh-coordination-suite'))
    await task.worker.open()
    // DSH loads no session whose preset is gone.
    await assert.rejects(leader.tools(), /Unknown agent preset: coordination-leader/)
    for (const session of [a, b, successor]) {
      assert.ok(!(await session.tools()).some(tool => /peer|dispatch|handoff/.test(tool)))
      assert.equal((await session.endings()).at(-1), 'completed')
    }

    await rig.restart('SIGTERM', () => dshPlugin(rig.home, 'add', tarball()))
    await task.worker.command('/continue')
    assert.equal((await task.report()).status, 'completed')
    await successor.turn('Anything?')
    assert.equal((await successor.received('peer')).length, 1)
  },
)
