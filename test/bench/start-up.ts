// Starting after a crash with 1,000 stored sessions and 20 open tasks, against the same home without the plugin.
//
// The set-up: 1,000 stored sessions, and 20 tasks that a SIGKILL cut off. That home is restored before each of 7 starts
// a side, once with the plugin removed.
//
// The figures: from the start of the process until the list of sessions is answered.
import assert from 'node:assert/strict'
import { cpSync, rmSync } from 'node:fs'
import { dshPlugin } from '../rig/install.ts'
import { hold } from '../rig/model.ts'
import { dispatch } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'
import { type Measure, Samples } from './measure.ts'
import { storeSessions } from './store.ts'

const [STORED, TASKS, ROUNDS] = [1000, 20, 7]

function copy(from: string, to: string) {
  rmSync(to, { recursive: true, force: true })
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true })
}

export const startUp: Measure = async start => {
  const rig = await start({ settings: { maxWorkers: TASKS } })
  await storeSessions(rig, STORED)
  const leader = await rig.leader()
  for (let count = 0; count < TASKS; count++) {
    const working = hold()
    await dispatch(leader, undefined, [working])
    await working.reached
  }
  await quiet()
  await rig.dsh.stop('SIGKILL')
  const [crashed, bare] = [rig.path('crashed'), rig.path('bare')]
  copy(rig.home, crashed)
  await dshPlugin(rig.home, 'remove', 'dsh-coordination-suite')
  copy(rig.home, bare)

  /** Until the page would have its list of sessions. */
  async function timeStart(snapshot: string, recovered?: () => boolean) {
    copy(snapshot, rig.home)
    const began = performance.now()
    await rig.start()
    assert.equal((await rig.sessions()).length, STORED + TASKS + 1)
    const ms = performance.now() - began
    if (recovered) await until('the tasks to be interrupted', recovered)
    await rig.dsh.stop('SIGKILL')
    return ms
  }

  const samples = new Samples<'plugin' | 'bare'>()
  await samples.take(ROUNDS, {
    plugin: () => timeStart(crashed, () => rig.ledger().tasks.every(task => task.status === 'interrupted')),
    bare: () => timeStart(bare),
  })
  const what = 'start-up at 1,000 stored sessions and 20 open tasks / without the plugin'
  return [{ what, ...samples.compare('plugin', 'bare'), limit: 1.2 }]
}
