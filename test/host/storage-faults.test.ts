import assert from 'node:assert/strict'
import { chmodSync, readFileSync, symlinkSync } from 'node:fs'
import { contentOf } from '../rig/claims.ts'
import { call, hold, say, write } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const problems = /cannot be written/

hostTest(
  'on a full disk a send is refused with the cause, the ledger is kept, and the next send works',
  async rig => {
    const [sender, target] = [await rig.session(), await rig.session()]
    const [sending, refused] = [hold(call('send_agent_message', { to: target.id, content: 'lost' })), hold()]
    await sender.begin(sending, refused)
    await sending.reached
    await quiet()
    const before = readFileSync(rig.ledgerFile, 'utf8')
    // The system's own device that is always full stands where the next write goes.
    symlinkSync('/dev/full', `${rig.ledgerFile}.writing`)
    sending.release()
    assert.match((await refused.reached).results[0], /cannot be written \(ENOSPC.*Nothing was changed/)
    assert.equal(readFileSync(rig.ledgerFile, 'utf8'), before)

    refused.release()
    await sender.call('send_agent_message', { to: target.id, content: 'kept' })
    assert.deepEqual(
      (await target.received('peer')).map(mail => mail.text.includes('> kept')),
      [true],
    )
  },
  { problems },
)

hostTest(
  'a read-only ledger is kept, sessions go on, and an ending waits until it can be recorded',
  async rig => {
    const [leader, session] = [await rig.leader(), await rig.session()]
    const working = hold(say('The result.'))
    const task = await dispatch(leader, undefined, [working], { check: 'true' })
    await working.reached
    await quiet()
    chmodSync(rig.ledgerFile, 0o400)
    const before = readFileSync(rig.ledgerFile, 'utf8')
    working.release()

    await session.turn('Work', write('a.txt', 'a'), say('Done.'))
    assert.equal(contentOf(rig, 'a.txt'), 'a')
    assert.match(
      await session.refused('claim_files', { paths: ['b.txt'], purpose: 'P' }),
      /cannot be written \(it is read-only\)/,
    )
    assert.match((await session.command('/handoff')).text, /it is read-only/)
    await until('the problem to be printed', () => rig.problems.length > 0)
    assert.equal(readFileSync(rig.ledgerFile, 'utf8'), before)

    chmodSync(rig.ledgerFile, 0o600)
    assert.equal((await task.report()).words, 'The result.')
  },
  { problems },
)
