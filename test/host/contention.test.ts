import assert from 'node:assert/strict'
import { contend } from '../rig/contention.ts'
import { hostTest } from '../rig/rig.ts'

hostTest('eight sessions make 400 edits on ten files, and no file changes while another holds it', async rig => {
  const { writes, kept, intrusions, denials } = await contend(rig)
  assert.deepEqual({ writes, kept, intrusions }, { writes: 400, kept: 400, intrusions: 0 })
  assert.ok(denials > 0, "they did get in each other's way")
})
