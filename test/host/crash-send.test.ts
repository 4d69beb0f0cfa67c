import assert from 'node:assert/strict'
import { continueUntil, killAtEachWrite } from '../rig/crash.ts'
import { call, say } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'

hostTest('a kill at any step of a send loses no accepted message and doubles none', async rig => {
  const outcomes = new Set<number>()
  await killAtEachWrite(rig, async write => {
    const [sender, target] = [await rig.session(), await rig.session()]
    await Promise.all([sender.turn('Hello'), target.turn('Hello')])
    return {
      act: () =>
        sender.begin(
          call('send_agent_message', { to: target.id, content: `Message ${write}`, mode: 'followup' }),
          say('Sent.'),
        ),
      done: () => rig.ledger().receipts.some(receipt => receipt.to === target.id),
      async check() {
        const { mail, receipts } = rig.ledger()
        const recorded = [...mail, ...receipts].some(each => each.to === target.id && each.from === sender.id)
        await continueUntil(rig, 'the mail to settle', async () => true)
        const accepted = JSON.stringify(await sender.events('tool/result')).includes('accepted')
        const arrived = (await target.mail('peer')).length
        assert.equal(arrived, accepted || recorded ? 1 : 0)
        outcomes.add(arrived)
      },
    }
  })
  assert.deepEqual(outcomes, new Set([0, 1]), 'the kills fall before and after the message is accepted')
})
