import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { dshVersion, ROOT } from '../rig/install.ts'

test('the demo plays every scene with no API key, and exits when it has no terminal', async t => {
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', 'test/demo/main.ts'], {
    cwd: ROOT,
    env: { ...process.env, DEEPSEEK_API_KEY: undefined, FORCE_COLOR: '0' },
    signal: t.signal,
  })
  assert.match(stdout, /The model is scripted/)
  assert.match(dshVersion(), /^\d+\.\d+\.\d+/)
  assert.ok(stdout.includes(`DSH ${dshVersion()},`))
  assert.match(stdout, /Approval card +New session in workspace “shop”/)
  assert.match(stdout, /Receipt worker +← Message from the agent of session "Docs"/)
  assert.match(stdout, /Nothing was changed\. "src\/receipt\.js" is claimed by session/)
  assert.match(stdout, /check on the merged result: exit 0\n +git log main +\w+ Fix the discount/)
  assert.match(stdout, /outcome is unknown[^]+- "bash: node build\.js"/)
  assert.match(stdout, /Successor +← Handoff from session/)
  assert.equal(stdout.match(/← Report on task/g).length, 3)
  assert.match(stdout, /Tests pass\.\n +Successor +← The check of task T-\w+ "Fix the receipt" failed \(exit 1\)/)
  assert.match(stdout, /Docs +← Free now/)
  assert.match(stdout, /check passed: node --test \(exit 0/)
  assert.match(stdout, /All \d+ scenes played\.\n$/)
})
