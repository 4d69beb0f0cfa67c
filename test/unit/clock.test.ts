import assert from 'node:assert/strict'
import { test, type TestContext } from 'node:test'
import { SystemClock } from '../../src/host/clock.ts'

const [SECOND, HOUR] = [1000, 3_600_000]

/** On some systems the timers go on during a sleep, and on others they stand still. */
function machine(t: TestContext, timersGoOn: boolean) {
  let now = 0
  t.mock.timers.enable({ apis: ['setTimeout', 'setInterval'] })
  t.mock.method(Date, 'now', () => now)
  const clock = new SystemClock()
  t.after(clock.start())
  const run = (seconds: number) => {
    for (let second = 0; second < seconds; second++) {
      now += SECOND
      t.mock.timers.tick(SECOND)
    }
  }
  const sleep = (ms: number) => {
    now += ms
    if (timersGoOn) t.mock.timers.tick(ms)
  }
  return { clock, run, sleep }
}

for (const timersGoOn of [true, false])
  test(`a sleep is no idle time and uses up no time limit, where timers ${timersGoOn ? 'go on' : 'stop'}`, t => {
    const { clock, run, sleep } = machine(t, timersGoOn)
    const limit = t.mock.fn()
    clock.after(600 * SECOND, limit)
    run(100)
    assert.equal(clock.asleepSince(0), 0)
    sleep(8 * HOUR)
    assert.deepEqual([clock.asleepSince(0), clock.asleepSince(clock.now())], [8 * HOUR, 0])
    run(499)
    assert.equal(limit.mock.callCount(), 0)
    run(1)
    assert.equal(limit.mock.callCount(), 1)
  })
