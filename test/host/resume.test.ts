import assert from 'node:assert/strict'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { ask, bash, call, hold, say, subagent } from '../rig/model.ts'
import { signalProgram } from '../rig/processes.ts'
import { bothWays, hostTest, otherPlugin, type Rig, sandboxTest } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { jobUntil } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const press = (rig: Rig, session: Session) => rig.dsh.action('continue', { sessionId: session.id })
const runs = (rig: Rig) => readFileSync(rig.path('project/runs.txt'), 'utf8').split('\n').length - 1

/** Appends a line, and the first time goes on for longer than the host will live. */
const SLOW = 'echo run >> runs.txt; [ -e once ] || { touch once; sleep 10; }'

async function cutOffInCommand(rig: Rig, session: Session) {
  await session.begin(bash(SLOW))
  await until('the command to start', () => existsSync(rig.path('project/once')))
  await rig.restart('SIGKILL')
}

for (const signal of ['SIGKILL', 'SIGTERM'] as const) {
  hostTest(`after ${signal}, Continue starts one turn in a session that is not loaded`, async rig => {
    const [cut, other] = [await rig.session({ title: 'Cut' }), await rig.session()]
    await cut.busy()
    await other.turn('Hello')
    await rig.restart(signal)

    const { peers } = await other.call('list_peer_agents')
    assert.equal(peers.find(peer => peer.id === cut.id).status, 'interrupted')
    assert.equal(cut.requests.length, 1, 'nothing resumes by itself')

    const [first, second] = await Promise.all([press(rig, cut), press(rig, cut)])
    assert.deepEqual([first, second], Array(2).fill({ ok: true, value: { resumedTurn: 1 } }))
    const [notice] = await cut.received('continue')
    await quiet()
    assert.deepEqual(await cut.endings(), ['interrupted', 'completed'])
    assert.deepEqual(notice.source, {
      kind: 'plugin:dsh-coordination-suite',
      form: 'notice',
      summary: 'Continuing after a restart',
    })
    assert.match((await press(rig, cut)).error, /nothing to continue/)
  })
}

hostTest('Continue is not offered after a cancel, an error, a token limit or a finished turn', async rig => {
  const [stopped, failed, long, healthy] = await Promise.all([1, 2, 3, 4].map(() => rig.session()))
  await stopped.busy()
  await stopped.rpc('cancel')
  await stopped.idle()
  await failed.turn('Fail', { status: 400 })
  await long.turn('Ramble', { text: 'On and', finish: 'max_tokens' })
  await healthy.turn('Hello')
  await until('all to settle', () => rig.ledger().lines.length === 0)
  await rig.restart('SIGKILL')

  for (const session of [stopped, failed, long, healthy]) {
    const { kind, text } = await session.command('/continue')
    assert.deepEqual(
      [kind, text],
      ['error', 'There is nothing to continue: no restart has cut this session off, or it has already gone on.'],
    )
    assert.equal((await session.endings()).length, 1)
  }
  await rig.settings({ resume: false })
  assert.match((await healthy.command('/continue')).text, /^The resume feature is off\.[^\n]*$/)
  assert.match((await press(rig, healthy)).error, /feature is off/)
})

for (const signal of ['SIGKILL', 'SIGTERM'] as const)
  hostTest(`after ${signal}, the guidance names what was cut off, and goes ahead of the queue`, async rig => {
    const [runner, approver, asker, mover] = await Promise.all([1, 2, 3, 4].map(() => rig.session()))
    const todos = [
      { content: 'Write the parser', status: 'completed' },
      { content: 'Migrate the data', status: 'in_progress' },
    ]
    await approver.begin(bash('touch wider', { sandbox_permissions: 'danger-full-access', justification: 'Needed' }))
    await approver.card()
    await mover.begin(call('handoff_session', { note: 'Go on' }))
    await mover.card()
    await asker.begin(ask('Which database?'))
    await asker.question()
    await runner.begin(call('todo_write', { todos }), { calls: [...bash(SLOW).calls, ...bash('touch later').calls] })
    await until('the command to start', () => existsSync(rig.path('project/once')))
    await runner.prompt('A prompt that was queued')
    await quiet()
    await rig.restart(signal)
    // A stop this early falls into the plugin's own start, which must print no fault for it.
    await rig.restart('SIGTERM')
    await runner.open()
    await rig.restart('SIGTERM')

    const guidance = async (session: Session) => {
      assert.equal((await session.command('/continue')).kind, 'success')
      return (await session.received('continue'))[0].text
    }
    const text = await guidance(runner)
    assert.match(text, /outcome is unknown\. A command may even still be running:\n- "bash: echo run/)
    assert.match(text, /never started:\n- "bash: touch later"/)
    assert.doesNotMatch(text, /subagent|background/)
    assert.match(text, /open todos:\n- "Migrate the data"$/)
    const [continued, queued] = runner.requests.slice(-2)
    assert.ok(continued.fresh.includes('pressed Continue') && !continued.fresh.includes('A prompt that was queued'))
    assert.match(queued.fresh, /A prompt that was queued/)

    const dropped = await guidance(approver)
    assert.match(dropped, /approval that was dropped, so they never ran:\n- "bash: touch wider"/)
    assert.doesNotMatch(dropped, /outcome is unknown/)
    assert.match(await guidance(mover), /approval that was dropped, so they never ran:\n- "handoff_session/)
    assert.match(await guidance(asker), /dropped unanswered.*\n- "Which database\?"/)
  })

hostTest('the first repeat of a cut-off command asks the person, until they allow it', async rig => {
  const session = await rig.session()
  await cutOffInCommand(rig, session)
  const again = bash(SLOW, { description: 'Worded differently' })
  rig.model.on('pressed Continue', bash('cat runs.txt'), again, again, again, say('Done.'))
  await session.command('/continue')
  const first = await session.card()
  assert.match(first.text, /outcome is unknown/)
  await first.reject()
  const second = await session.card()
  assert.equal(runs(rig), 1)
  await second.allow()
  await session.idle()
  assert.equal(runs(rig), 3)
  assert.equal((await session.events('approval/asked')).length, 2)
})

hostTest('under Full access the first repeat is refused once', async rig => {
  const session = await rig.session({ permission: 'danger-full-access' })
  await cutOffInCommand(rig, session)
  const { args } = bash(SLOW).calls[0]
  assert.match(await session.refused('bash', args), /Check the state first/)
  assert.equal(runs(rig), 1)
  await session.attempt('bash', args)
  assert.equal(runs(rig), 2)
})

hostTest('a session whose subagent alone was cut off is interrupted, through two restarts', async rig => {
  const [owner, other] = [await rig.session(), await rig.session()]
  const child = hold()
  rig.model.on('CHILD', child)
  await owner.turn('Delegate', subagent('CHILD'), say('Waiting for it.'))
  const { sessionId: childId } = await child.reached
  await quiet()
  await rig.restart('SIGKILL')
  await until('the start-up scan', () => rig.ledger().lines.some(line => line.interrupted))
  await rig.restart()

  assert.deepEqual(await owner.endings(), ['completed'])
  const sent = await other.call('send_agent_message', { to: owner.id, content: 'Hello', mode: 'followup' })
  assert.match(sent.reason, /interrupted/)
  assert.equal((await other.call('list_peer_agents')).peers[0].status, 'interrupted')
  const resumed = hold()
  rig.model.on('pressed Continue', call('send_message', { agent_id: childId, message: 'GO ON' }))
  rig.model.on('GO ON', resumed)
  await owner.command('/continue')
  const [{ text }] = await owner.received('continue')
  assert.match(text, new RegExp(`subagents were cut off.*send_message:\\n- "${childId}"$`))
  assert.doesNotMatch(text, /background/)
  assert.equal((await resumed.reached).sessionId, childId)
  resumed.release()
  await until('the subagent to report', () => owner.requests.at(-1).fresh.includes('Released.'))
  await owner.received('peer')
  assert.equal((await other.call('list_peer_agents')).peers[0].status, 'idle')
})

bothWays('an ordinary stop keeps the prompts that were queued, and not one that the person removed', async rig => {
  const [several, emptied] = [await rig.session(), await rig.session()]
  for (const session of [several, emptied]) {
    await session.busy()
    await session.prompt('Removed')
  }
  await several.prompt('First', 'steer')
  await several.prompt('Second')
  await several.prompt('Third')
  for (const [session, index] of [
    [several, 1],
    [emptied, 0],
  ] as const) {
    await session.rpc('updateQueue', { itemId: (await session.queue())[index], action: { kind: 'remove' } })
  }
  await rig.restart('SIGTERM')
  await several.open()
  await rig.restart('SIGTERM')
  await rig.restart('SIGTERM')

  const promptsAfterContinue = async (session: Session) => {
    assert.equal(session.requests.length, 1, 'nothing resumes by itself')
    await press(rig, session)
    await session.received('continue')
    const prompts = (await session.events('user/message')).filter(({ data }) => data.source.kind === 'user')
    return prompts.slice(1).map(({ data }) => data.content[0].text)
  }
  assert.deepEqual(await promptsAfterContinue(several), ['First', 'Second', 'Third'])
  assert.deepEqual(await promptsAfterContinue(emptied), [])
  assert.deepEqual(rig.ledger().stops, [])
})

hostTest('resuming a goal ends the interruption, and lets held mail in', async rig => {
  const [session, peer] = [await rig.session(), await rig.session()]
  const [before, after] = [hold(), hold()]
  rig.model.on('THE GOAL', before)
  await session.command('/goal THE GOAL')
  await before.reached
  await rig.restart('SIGKILL')
  assert.match((await peer.call('send_agent_message', { to: session.id, content: 'Held' })).reason, /interrupted/)

  rig.model.on('THE GOAL', after)
  await session.command('/goal resume')
  await after.reached
  await session.command('/goal clear')
  after.release()
  await session.received('peer')
  assert.match((await press(rig, session)).error, /nothing to continue/)
})

hostTest(
  'the guidance names the calls of a turn that another plugin started',
  async rig => {
    const session = await rig.session()
    rig.model.on('FROM A PLUGIN', bash(SLOW))
    await session.prompt('Hello')
    await until('the command to start', () => existsSync(rig.path('project/once')))
    await rig.restart('SIGKILL')
    await press(rig, session)
    const [{ text }] = await session.received('continue')
    assert.match(text, /still be running:\n- "bash: echo run[^\n]*$/)
  },
  {
    files: otherPlugin(`ctx.on('agent/status', ({ agent, status }) => {
      if (status !== 'idle' || agent.session.snapshotEvents().filter(event => event.type === 'turn/end').length > 1) return
      const content = [{ type: 'text', text: 'FROM A PLUGIN' }]
      agent.followup({ id: 'other', role: 'user', content, source: { kind: 'plugin:other' } })
    })`),
  },
)

hostTest('a command in the foreground writes nothing to the ledger, and a job that was cut off is named', async rig => {
  const session = await rig.session()
  const [before, after] = [hold(bash('sleep 0.3')), hold(jobUntil('never'))]
  await session.begin(before, bash('sleep 0.3'), after, say('Started.'))
  await before.reached
  const writtenAt = () => statSync(rig.ledgerFile).mtimeMs
  const first = writtenAt()
  before.release()
  await after.reached
  assert.equal(writtenAt(), first)

  after.release()
  await session.idle()
  await until('the job to be on record', () => rig.ledger().lines[0].unsettled.background)
  await quiet()
  await rig.restart('SIGTERM')
  await press(rig, session)
  const [{ text }] = await session.received('continue')
  assert.match(text, /background jobs were cut off.*\n- "until \[ -e never \][^\n]*$/)
  assert.doesNotMatch(text, /subagent|outcome is unknown/)
})

sandboxTest('a command that a shutdown signals before DSH has an unknown outcome, and its repeat asks', async rig => {
  const session = await rig.session()
  const reading = hold()
  await session.begin(bash(SLOW), reading)
  await signalProgram(rig, 'sleep 10')
  await reading.reached
  await rig.restart('SIGTERM')

  rig.model.on('pressed Continue', bash(SLOW))
  await press(rig, session)
  assert.match((await session.card()).text, /outcome is unknown/)
  assert.match((await session.mail('continue'))[0].text, /outcome is unknown.*\n- "bash: echo run/)
  assert.equal(runs(rig), 1)
})

for (const [when, downMs] of [
  ['after the start', 0],
  ['while DSH is down', 5000],
] as const) {
  hostTest(`a reminder that falls due ${when} comes after word of the crash, and the interruption stays`, async rig => {
    const session = await rig.session()
    const reminder = { title: 'CI', prompt: 'LOOK AT CI', after_seconds: downMs ? 5 : 15 }
    await session.begin(call('schedule_create', reminder), bash(SLOW))
    await until('the command to start', () => existsSync(rig.path('project/once')))
    const woken = hold()
    rig.model.on('LOOK AT CI', woken)
    await rig.restart('SIGKILL', () => sleep(downMs))

    assert.match((await woken.reached).fresh, /has not continued that work yet[^]*bash: echo run[^]*LOOK AT CI/)
    woken.release()
    await session.idle()
    await press(rig, session)
    assert.match((await session.received('continue'))[0].text, /outcome is unknown.*\n- "bash: echo run/)
    assert.equal((await session.mail('restart')).length, 1)
  })
}
