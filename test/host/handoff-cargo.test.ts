// Nothing of the person's is lost in a handoff or through a crash.
import assert from 'node:assert/strict'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { queued, send } from '../rig/calls.ts'
import { repository, working } from '../rig/claims.ts'
import { bash, call, hold, say, write } from '../rig/model.ts'
import { DONE } from '../rig/plans.ts'
import { hostTest, otherPlugin, put } from '../rig/rig.ts'
import { field, type Session } from '../rig/session.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
const SLOW = 'echo run >> runs.txt; [ -e once ] || { touch once; sleep 30; }'

/** While the file `wait` exists, no step begins, so mail stays in the ledger. */
const WAITS = `ctx.on('agent/pre-step', async (_, next) => {
  while (process.getBuiltinModule('fs').existsSync(process.env.HOME + '/wait')) await new Promise(go => setTimeout(go, 10))
  return next()
})`

const saidIn = (text: string) => [...text.matchAll(/<person-said[^>]*>([^]*?)<\/person-said>/g)].map(match => match[1])

async function handOff(session: Session, next = '') {
  const { kind, text } = await session.command(`/handoff ${next}`)
  assert.equal(kind, 'success', text)
  return session.rig.attach(/\((session-[\w-]+)\)/.exec(text)[1])
}

hostTest('a command that a handoff cuts off is named, and its repeat asks', async rig => {
  const old = await rig.session()
  await old.begin(bash(SLOW))
  await until('the command to start', () => existsSync(rig.path('project/once')))
  assert.match((await old.command('/handoff-preview --exact')).text, /calls_of_unknown_outcome.*echo run/)
  rig.model.on('Handoff from', bash(SLOW))
  const successor = await handOff(old)
  assert.match((await successor.card()).text, /outcome is unknown/)
  assert.equal(field((await successor.mail('handoff'))[0], 'calls_of_unknown_outcome')[0].call, `bash: ${SLOW}`)
  assert.equal(readFileSync(rig.path('project/runs.txt'), 'utf8'), 'run\n')
})

hostTest(
  "the person's words reach their successors unchanged, and the ledger never has them",
  async rig => {
    const words = [
      'Set max_token=100000, 最大 token：128000 and secret=process.env.SECRET. $& costs $1.',
      'Use password=hunter2hunter2',
    ]
    const [old, peer] = [await rig.session(), await rig.session()]
    await old.turn(words[0], say('Set secret=agentsown123.'))
    put(rig.path('wait'), '')
    const second = await handOff(old, words[1])
    const ledger = readFileSync(rig.ledgerFile, 'utf8')
    rmSync(rig.path('wait'))
    const [first] = await second.received('handoff')
    assert.deepEqual(saidIn(first.text), words)
    assert.ok(first.text.includes(`> Next step: ${words[1]}`) && first.text.includes('secret=[masked]'))
    assert.match(ledger, /Handoff from/)
    assert.doesNotMatch(ledger, /100000|process\.env|hunter2|agentsown/)
    assert.doesNotMatch(await peer.attempt('get_peer_context', { sessionId: second.id }), /hunter2|process\.env/)

    await rig.restart()
    const third = await handOff(second)
    assert.deepEqual(saidIn((await third.received('handoff'))[0].text), words)
    assert.deepEqual(
      (await third.call('read_handoff')).requests.map(({ text }) => text),
      words,
    )
  },
  { files: otherPlugin(WAITS) },
)

hostTest("an approved plan, a picture and the agent's goal are still there two handoffs later", async rig => {
  const old = await rig.session()
  const picture = { type: 'image', mediaType: 'image/png', data: PIXEL, name: 'mockup.png' }
  await old.rpc('prompt', {
    requestId: crypto.randomUUID(),
    mode: 'queue',
    content: [{ type: 'text', text: 'Like this.' }, picture],
  })
  await old.idle()
  await old.command('/plan')
  const goal = call('create_goal', { objective: 'SHIP IT' })
  const atWork = hold()
  await old.begin(
    ...['# First try', '# Second try\nUse a table.'].map(plan => call('exit_plan_mode', { plan })),
    goal,
    atWork,
  )
  await (await old.question()).answer('No lists.')
  await until('the second plan', () =>
    rig.dsh.pending.some(({ request }) => request.questions?.[0].detail.includes('Second')),
  )
  const review = rig.dsh.pending.findLast(({ request }) => request.questions)
  const [{ id, options }] = review.request.questions
  await rig.dsh.respond(review, { answers: [{ id, selected: [options[0].label] }] })
  await atWork.reached

  const holds = [hold(), hold()]
  rig.model.on('Handoff from', holds[0])
  const second = await handOff(old)
  await holds[0].reached
  rig.model.on('Handoff from', holds[1])
  const third = await handOff(second)
  const { fresh, body } = await holds[1].reached
  assert.match(
    fresh,
    /answering="Approve this plan\?">No lists\.<[^]+the person approved.*\n> # Second try\n> Use a table\.\n/,
  )
  assert.doesNotMatch(fresh, /First try/)
  assert.match(fresh, /unfinished_goal: "SHIP IT"/)
  assert.equal(body.messages.flatMap(({ content }) => content).filter(({ type }) => type === 'image').length, 1)
  await third.command('/goal clear')
})

hostTest('Continue is offered again when its turn fails, and a task stays interrupted meanwhile', async rig => {
  const leader = await rig.leader()
  const task = await dispatch(leader, undefined, [bash(SLOW)])
  await until('the command to start', () => existsSync(rig.path('project/once')))
  await rig.restart('SIGKILL')
  const offer = async () => {
    const { value } = await rig.dsh.action('watch', { known: {}, hold: false })
    return value.sections.interruptions.find(({ sessionId, continuing }) => sessionId === task.worker.id && !continuing)
  }
  await task.reaches('interrupted')
  rig.model.on('pressed Continue', { status: 400 })
  await task.worker.command('/continue')
  await until('the turn to fail', async () => (await task.worker.endings()).includes('error'))
  assert.deepEqual((await until('the offer', offer)).cut.unknown, [`bash: ${SLOW}`])
  await task.reaches('interrupted')

  // An outage needs no second press.
  rig.model.on('pressed Continue', { text: 'I', cut: true }, DONE)
  assert.equal((await task.worker.command('/continue')).kind, 'success')
  assert.equal((await task.report()).status, 'completed')
  assert.equal(await offer(), undefined)
})

hostTest(
  "the guard on repeats outlasts another rule's denial, and an edit of queued mail outlasts a restart",
  async rig => {
    const [session, peer] = [
      await rig.session({ permission: 'danger-full-access' }),
      await rig.session({ permission: 'danger-full-access' }),
    ]
    await session.begin(bash(SLOW))
    await until('the command to start', () => existsSync(rig.path('project/once')))
    const { messageId } = await send(peer, session, 'Delete it all.', 'followup')
    await queued(session, messageId)
    await session.rpc('updateQueue', {
      itemId: messageId,
      action: { kind: 'edit', content: [{ type: 'text', text: 'Keep it all.' }] },
    })
    await until('the edit to be kept', () => rig.ledger().mail[0].text === 'Keep it all.')
    await rig.restart()
    await session.turn('Hello')
    assert.equal((await session.received('peer'))[0].text, 'Keep it all.')

    const holder = await working(
      peer,
      call('claim_files', { paths: ['runs.txt'], purpose: 'Mine' }),
      write('other.txt', ''),
    )
    const { args } = bash(SLOW).calls[0]
    assert.match(await session.refused('bash', args), /is claimed/)
    await session.command('/release runs.txt')
    holder.release()
    await session.idle()
    assert.match(await session.refused('bash', args), /Check the state first/)
  },
)

hostTest('a package names the files that a program wrote, and not those of the successor', async rig => {
  repository(rig, { 'make.sh': 'echo made > $1' })
  const old = await rig.session()
  await old.attempt('bash', { command: 'sh make.sh early.txt', description: 'Make' })
  const successor = await handOff(old)
  const [mail] = await until(
    'the package',
    async () => (await successor.mail('handoff'))[0] && successor.mail('handoff'),
  )
  assert.deepEqual(field(mail, 'changed_files'), ['early.txt'])
  await successor.idle()
  await successor.attempt('bash', { command: 'sh make.sh late.txt', description: 'Make' })
  assert.deepEqual((await successor.call('read_handoff', {})).changed_files, ['early.txt'])
})
