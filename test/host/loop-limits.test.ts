import assert from 'node:assert/strict'
import { attemptAll, send } from '../rig/calls.ts'
import { call, say } from '../rig/model.ts'
import { hostTest, type Rig } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { until } from '../rig/until.ts'

/** One reply with this many sends, so that they fall into one minute however slow the machine is. */
async function burst(from: Session, to: Session, count: number) {
  let results: string[]
  const calls = Array.from({ length: count }, (_, index) => ({
    name: 'send_agent_message',
    args: { to: to.id, content: `Number ${index}.`, mode: 'inject' },
  }))
  await from.begin({ calls }, request => ((results = request.results), say('Done.')))
  await until('the results', () => results)
  await from.idle()
  return results
}

const accepted = (results: string[]) => results.filter(result => result.includes('"accepted"')).length

/** Moves the recorded sends, and nothing else, in time. */
const redate = (rig: Rig, to: (at: number) => number) =>
  rig.editLedger(data => data.pairs.forEach(pair => (pair.sent = pair.sent.map(to))))

hostTest('a pair gets 10 messages a minute in both directions together, through a restart', async rig => {
  const [a, b, c] = [await rig.session(), await rig.session(), await rig.session()]
  assert.equal(accepted(await burst(a, b, 4)), 4)
  const results = await burst(b, a, 8)
  assert.equal(accepted(results), 6)
  assert.match(results.at(-1), /^Error: Not sent: .*10 messages in a minute.*possible in \d+ s/)
  assert.equal((await send(a, c, 'Another pair.')).state, 'accepted')

  await rig.restart('SIGKILL', () => redate(rig, () => Date.now()))
  assert.match(await a.refused('send_agent_message', { to: b.id, content: 'More.' }), /10 messages in a minute/)
  await rig.restart('SIGTERM', () => redate(rig, at => at - 61_000))
  assert.equal((await send(a, b, 'A minute later.')).state, 'accepted')
})

hostTest('two agents that answer every message stop by themselves', async rig => {
  const [a, b] = [await rig.session(), await rig.session()]
  let refusal: string
  rig.model.otherwise = ({ sessionId, fresh, results }) => {
    refusal ??= results.find(result => result.startsWith('Error'))
    const to = sessionId === a.id ? b.id : a.id
    return /Ping/.test(fresh) ? call('send_agent_message', { to, content: 'Ping' }) : say('Done.')
  }
  await a.prompt('Ping')
  await until('a refusal', () => refusal)
  await Promise.all([a.idle(), b.idle()])
  assert.match(refusal, /10 messages in a minute/)
  assert.equal((await a.mail('peer')).length + (await b.mail('peer')).length, 10)
})

hostTest('20 messages in a row end a slow loop, through a restart, until the person writes', async rig => {
  // Two sessions that the person never writes in, woken by a third.
  const [a, b, starter] = [await rig.session({ title: 'A' }), await rig.session({ title: 'B' }), await rig.session()]
  let wakes = 0
  async function unprompted() {
    let result: string
    const marker = `Wake ${++wakes}.`
    const message = call('send_agent_message', { to: b.id, content: 'Again.', mode: 'followup' })
    rig.model.on(marker, message, request => (([result] = request.results), say('Done.')))
    await send(starter, a, marker, 'followup')
    await until('the result', () => result)
    await a.idle()
    return result
  }
  assert.match(await unprompted(), /accepted/)
  await b.received('peer')
  await rig.restart('SIGTERM', () =>
    rig.editLedger(data => {
      const pair = data.pairs.find(each => each.lines.includes(b.id))
      pair.sent = Array.from({ length: 19 }, (_, index) => Date.now() - (30 - index) * 60_000)
    }),
  )
  assert.match(await unprompted(), /accepted/)
  assert.match(await unprompted(), /^Error: Not sent: .*20 messages in a row with no word from the person/)
  await b.received('peer', 2)
  await rig.restart()
  assert.match(await unprompted(), /20 messages in a row/)

  await b.turn('Carry on, you two.')
  assert.match(await unprompted(), /accepted/)
})

hostTest('at most 64 messages wait for one target, through a restart', async rig => {
  const target = await rig.session({ title: 'Target' })
  const senders: Session[] = []
  let total = 0
  for (let count = 0; count < 7; count++) {
    senders.push(await rig.session())
    total += accepted(await burst(senders[count], target, 10))
  }
  assert.equal(total, 64)

  await rig.restart()
  const last = senders.at(-1)
  const [refusal] = await attemptAll(last, [['send_agent_message', { to: target.id, content: 'More.' }]])
  assert.match(refusal, /64 messages are already waiting/)
  await target.prompt('Read your mail.')
  assert.equal((await target.received('peer', 64)).length, 64)
  await until('the receipts', () => rig.ledger().mail.length === 0)
  assert.equal((await send(last, target, 'More.')).state, 'accepted')
})
