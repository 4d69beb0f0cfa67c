import assert from 'node:assert/strict'
import { churn, restoreWordsFor } from '../rig/churn.ts'
import { contentOf } from '../rig/claims.ts'
import { hostTest } from '../rig/rig.ts'

hostTest(
  'when eight sessions edit, format, delete and reset in one checkout beside a person, with kills, no version is lost',
  async rig => {
    const { restorable, lost, ofPerson } = await churn(rig, { calls: 50, kills: 2, seed: 1, withPerson: true })
    assert.deepEqual(lost, [])
    assert.ok(ofPerson.steps >= 3, `the person took only ${ofPerson.steps} steps`)
    assert.ok(restorable.length > 10, `only ${restorable.length} versions depended on a copy`)
    const session = await rig.session()
    for (const version of restorable.slice(0, 10)) {
      const [file, line] = version.split(' ')
      await session.command(`/restore ${restoreWordsFor(version)}`)
      assert.equal(contentOf(rig, file), `${line}\n`)
    }
  },
)
