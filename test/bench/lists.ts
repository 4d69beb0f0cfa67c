// Listing 1,000 stored sessions, against a host tool that has next to nothing to do.
import assert from 'node:assert/strict'
import { manySessions } from './fixtures.ts'
import { compareCalls, type Measure } from './measure.ts'

const STORED = 1000

export const lists: Measure = async start => {
  // A Leader has no job_list. Of the host's tools that its preset can be allowed, this one does least.
  const rig = await start({ settings: { allowTools: ['todo_write'] } })
  await manySessions(rig, STORED)

  await rig.restart()
  const peers = await compareCalls(() => rig.session(), ['list_peer_agents'], ['job_list'])
  const listed = JSON.parse(peers.first.result)
  assert.equal(listed.peers.length + listed.omitted, STORED)

  await rig.restart()
  const sessions = await compareCalls(() => rig.leader(), ['list_sessions'], ['todo_write', { todos: [] }])
  assert.ok(JSON.parse(sessions.first.result).omitted > STORED - 100)

  return [
    { what: 'list_peer_agents at 1,000 stored sessions / job_list', ...peers.medians, limit: 2 },
    { what: 'list_sessions at 1,000 stored sessions / todo_write', ...sessions.medians, limit: 2 },
    { what: 'the default peer list', value: peers.first.result.length, unit: 'chars', limit: 4000 },
    { what: 'first list_peer_agents after a start', value: peers.first.ms, unit: 'ms' },
    { what: 'first list_sessions after a start', value: sessions.first.ms, unit: 'ms' },
  ]
}
