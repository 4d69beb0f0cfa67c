// Reading a session of 100,000 events, against the same read of one of 100.
//
// The set-up: DSH writes one turn of 10 steps with 48 file reads each, which is repeated in its log up to 100,000
// events. The short log, of at least 100, has 2 reads a step. Both are read while loaded, then stored after a restart.
//
// The figures: the same call on each. `/handoff-preview` builds a whole package, and is timed as a request of the page.
import assert from 'node:assert/strict'
import type { Session } from '../rig/session.ts'
import { sessionOf } from './fixtures.ts'
import { compareCalls, type Measure, type Row, Samples } from './measure.ts'

async function timePreview(session: Session) {
  const began = performance.now()
  assert.equal((await session.command('/handoff-preview')).kind, 'success')
  return performance.now() - began
}

export const reads: Measure = async start => {
  const rig = await start()
  const long = await sessionOf(rig, 100_000, 48)
  const short = await sessionOf(rig, 100, 2)
  for (const session of [long, short]) await session.open()
  const readers = [
    { tool: 'get_peer_context', key: 'sessionId', newCaller: () => rig.session() },
    { tool: 'read_session', key: 'session_id', newCaller: () => rig.leader() },
  ]

  const packages = new Samples<'long' | 'short'>()
  await packages.take(48, { long: () => timePreview(long), short: () => timePreview(short) })

  const rows: Row[] = [
    { what: '/handoff-preview: 100,000 events / 100', ...packages.compare('long', 'short'), limit: 2 },
  ]
  for (const state of ['live', 'stored']) {
    for (const { tool, key, newCaller } of readers) {
      if (state === 'stored') await rig.restart()
      const { first, medians } = await compareCalls(newCaller, [tool, { [key]: long.id }], [tool, { [key]: short.id }])
      assert.match(first.result, state === 'live' ? /tatus":"idle"/ : /tatus":"offline"/)
      rows.push({ what: `${tool}, ${state}: 100,000 events / 100`, ...medians, limit: 2 })
      if (state === 'stored') rows.push({ what: `first ${tool} of 100,000 stored events`, value: first.ms, unit: 'ms' })
    }
  }
  return rows
}
