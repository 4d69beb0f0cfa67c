import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate as nextTick } from 'node:timers/promises'
import { lull } from '../../src/util/lull.ts'

/** Keeps the event loop at work until `isDone` says so. */
async function work(isDone: () => boolean) {
  while (!isDone()) {
    for (const end = performance.now() + 10; performance.now() < end;);
    await nextTick()
  }
}

test('a lull comes only when the work has ended', async t => {
  const alive = setInterval(() => {}, 1000)
  t.after(() => clearInterval(alive))
  let came = false
  const waiting = lull(Infinity).then(() => (came = true))
  let rounds = 0
  await work(() => ++rounds > 35)
  assert.equal(came, false)
  await waiting
})

test('the wait for a lull ends although the work goes on', async () => {
  let ended = false
  void lull(150).then(() => (ended = true))
  let rounds = 0
  await work(() => ended || ++rounds > 300)
  assert.equal(ended, true)
})
