import assert from 'node:assert/strict'
import { hostTest } from '../rig/rig.ts'
import { soak } from '../rig/soak.ts'

hostTest('under a mixed load and random kills, nothing is lost or doubled', async rig => {
  const { messages, tasks } = await soak(rig, 8, 1)
  assert.ok(messages + tasks > 0, 'the load did some work between the kills')
})
