// Reading a session of 100,000 events, against the same read of one of 100.
import assert from 'node:assert/strict'
import { sessionOf } from './fixtures.ts'
import { compareCalls, type Measure, type Row } from './measure.ts'

export const reads: Measure = async start => {
  const rig = await start()
  const long = await sessionOf(rig, 100_000, 1000)
  const short = await sessionOf(rig, 100, 10)
  const readers = [
    { tool: 'get_peer_context', key: 'sessionId', newCaller: () => rig.session() },
    { tool: 'read_session', key: 'session_id', newCaller: () => rig.leader() },
  ]

  const rows: Row[] = []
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
