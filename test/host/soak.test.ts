import assert from 'node:assert/strict'
import { hostTest } from '../rig/rig.ts'
import { soak } from '../rig/soak.ts'

hostTest('under a mixed load with a person at work and random kills, nothing is lost or doubled', async rig => {
  const { messages, tasks, steps } = await soak(rig, 8, 1)
  assert.ok(messages + tasks > 0, 'the load did some work between the kills')
  assert.ok(steps >= 8, `the person took only ${steps} steps`)
})
