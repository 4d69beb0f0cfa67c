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
  assert.match(stdout, /Approval card +Plan “Repair the checkout”: 4 tasks in workspace “shop”/)
  assert.equal(stdout.match(/Approval card/g).length, 2)
  assert.match(stdout, /Intro +← Message from the agent of session "Typos"/)
  assert.match(stdout, /Nothing was changed\. "README\.md" is claimed by session/)
  assert.match(stdout, /outcome is unknown[^]+- "bash: node build\.js"/)
  assert.match(stdout, /Successor +← Handoff from session/)
  assert.match(stdout, /Tests pass\.\n +Successor +← The check of task T-\w+ "Fix the receipt" failed \(exit 1\)/)
  assert.match(stdout, /Successor +← Task T-\w+ "Fix the receipt" conflicts/)
  assert.match(stdout, /Paused +The provider \S+ has an outage/)
  assert.match(stdout, /Typos +← Free now/)
  assert.equal(stdout.match(/← Report on/g).length, 1)
  assert.match(stdout, /Usage worker +← Findings on task/)
  assert.match(stdout, /check passed: npm test\n +proofs: proved, proved, proved, not-needed/)
  assert.match(stdout, /check on the merged result: exit 0\n +git log main +\w+ Document the total/)
  assert.match(stdout, /All \d+ scenes played\.\n$/)
})
