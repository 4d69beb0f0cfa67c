import assert from 'node:assert/strict'
import { churn } from '../rig/churn.ts'
import { hostTest } from '../rig/rig.ts'

hostTest(
  'when eight sessions edit, format, delete and reset in one checkout, with kills, no version is lost',
  async rig => {
    const { copied, lost } = await churn(rig, { calls: 50, kills: 2, seed: 1 })
    assert.deepEqual(lost, [])
    assert.ok(copied.length > 10, `only ${copied.length} versions depended on a copy`)
  },
)
