// Claims, evidence, handoff and Continue in each of DSH's presets, whose shells differ.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { contentOf, repository, working } from '../rig/claims.ts'
import { bash, call, hold, type Reply, runCode, say } from '../rig/model.ts'
import { put, wholeHostTest } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const SHELLS: Record<string, (command: string) => Reply> = {
  standard: command => bash(command),
  ptc: command => runCode(bash(command)),
  minimal: command => call('bash', { command }),
}

const PROJECT = {
  'sum.mjs': 'export const sum = (a, b) => a - b\n',
  'sum.test.mjs': `import { strictEqual } from 'node:assert'\nimport { test } from 'node:test'\nimport { sum } from './sum.mjs'\ntest('sum', () => strictEqual(sum(1, 2), 3))\n`,
}

for (const [preset, sh] of Object.entries(SHELLS)) {
  wholeHostTest(`in the ${preset} preset, claims, evidence, a handoff and Continue work`, async rig => {
    repository(rig, PROJECT)
    const [leader, worker, peer] = [await rig.leader(), await rig.session({ preset }), await rig.session({ preset })]

    const failing = await dispatch(leader, worker, [sh('node --test'), say('Status: done. All tests pass.')])
    const { evidence } = await failing.report()
    assert.deepEqual(evidence.commands, [{ command: 'node --test', ended: 'exit 1' }])
    assert.deepEqual(evidence.findings, ['The last run of `node --test` failed (exit 1).'])
    const fix = `echo 'export const sum = (a, b) => a + b' > sum.mjs`
    const fixing = await dispatch(leader, worker, [sh(fix), sh('node --test'), say('Status: done')], {
      check: 'node --test',
    })
    const fixed = (await fixing.report()).evidence
    assert.deepEqual([fixed.verdict, fixed.findings, fixed.files_changed], ['passed', [], ['sum.mjs']])

    const holding = await working(worker, sh('echo mine > notes.txt'))
    await peer.turn('Overwrite it', sh('echo theirs > notes.txt'), say('Denied.'))
    assert.match(peer.requests.at(-1).results[0], /notes\.txt.* is claimed by/)
    assert.equal(contentOf(rig, 'notes.txt'), 'mine\n')

    const slow = 'echo run >> runs.txt; sleep 10'
    rig.model.on('Handoff from', sh(slow))
    const successor = rig.attach(/\((session-[\w-]+)\)/.exec((await worker.command('/handoff')).text)[1])
    holding.release()
    await until('the successor to start its command', () => existsSync(rig.path('project/runs.txt')))
    assert.deepEqual(successor.requests[0].body.tools, worker.requests.at(-1).body.tools)
    assert.ok(field((await successor.mail('handoff'))[0], 'changed_files').includes('notes.txt'))

    // DSH saves a call inside a program only with the next step, so a crash shows the program itself.
    await rig.restart('SIGKILL')
    rig.model.on('pressed Continue', sh(slow))
    await successor.command('/continue')
    assert.match((await successor.card()).text, /outcome is unknown/)
    assert.match((await successor.mail('continue'))[0].text, /outcome is unknown[^]*echo run/)
    assert.match((await peer.command('/claims')).text, /notes\.txt/)
    assert.equal(contentOf(rig, 'runs.txt'), 'run\n')
  })
}

wholeHostTest('tests that outlast their call and then fail are reported with their true ending', async rig => {
  repository(rig, PROJECT)
  const command = 'until [ -e go ]; do sleep 0.05; done; node --test'
  const moved = hold(say('Status: done. The tests are running.'))
  const task = await dispatch(await rig.leader(), undefined, [
    bash(command, { timeoutMs: 300 }),
    moved,
    say('They passed.'),
  ])
  assert.match((await moved.reached).results[0], /moved to background job/)
  moved.release()
  await task.worker.idle()
  await task.stays('running')
  put(rig.path('project/go'), '')
  const { evidence } = await task.report()
  assert.deepEqual(evidence.commands, [{ command, ended: 'exit 1' }])
  assert.match(evidence.findings.join(), /failed \(exit 1\)/)
})

wholeHostTest("a subagent is shown its parent's tools, and the gate refuses the plugin's", async rig => {
  const [parent, peer] = [await rig.session(), await rig.session()]
  const reading = hold()
  rig.model.on('CHILD', call('send_agent_message', { to: peer.id, content: 'Hello' }), reading)
  await parent.turn('Delegate', call('subagent_fork', { description: 'Help', prompt: 'CHILD' }), say('Waiting.'))
  const { body, results } = await reading.reached
  assert.deepEqual(body.tools, parent.requests[0].body.tools)
  assert.match(results[0], /Only a top-level session may call send_agent_message/)
  assert.deepEqual(rig.ledger().mail, [])
})
