import assert from 'node:assert/strict'
import { test } from 'node:test'
import { lostPrompts } from '../../src/host/lost-prompts.ts'

test('a cancelled prompt counts as lost only right after the plugin stopped', () => {
  const prompt = { id: 'p', role: 'user', content: [], source: { kind: 'user' } }
  const splice = (seq: number, time: number, data: object) => ({
    type: 'agent/inbox/spliced',
    seq,
    time,
    data: { target: 'next-turn', start: 0, inserted: [], ...data },
  })
  const log = [splice(0, 0, { inserted: [prompt] }), splice(1, 9000, { removedCount: 1, outcome: 'canceled' })]
  assert.deepEqual(lostPrompts(log, 0, { seq: 0, at: 8990 }), [prompt])
  assert.deepEqual(lostPrompts(log, 0, undefined), [])
  assert.deepEqual(lostPrompts(log, 0, { seq: 1, at: 9000 }), [], 'removed just before the stop')
  assert.deepEqual(lostPrompts(log, 0, { seq: 0, at: 5000 }), [], 'removed while the plugin was off')
  assert.deepEqual(lostPrompts([...log, splice(2, 20_000, { inserted: [prompt] })], 0, { seq: 0, at: 8990 }), [])
})
