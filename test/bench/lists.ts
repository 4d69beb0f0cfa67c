// Listing many stored sessions, against a host tool that has next to nothing to do.
import assert from 'node:assert/strict'
import { compareCalls, type Measure, type Row, type Start } from './measure.ts'
import { storeSessions } from './store.ts'

async function listsOf(start: Start, stored: number): Promise<Row[]> {
  // A Leader has no job_list. Of the host's tools that its preset can be allowed, this one does least.
  const rig = await start({ settings: { allowTools: ['todo_write'] } })
  await storeSessions(rig, stored)
  const peers = await compareCalls(() => rig.session(), ['list_peer_agents'], ['job_list'])
  const listed = JSON.parse(peers.first.result)
  assert.equal(listed.peers.length + listed.omitted, stored)

  await rig.restart()
  const sessions = await compareCalls(() => rig.leader(), ['list_sessions'], ['todo_write', { todos: [] }])
  assert.ok(JSON.parse(sessions.first.result).omitted > stored - 100)
  await rig.dsh.stop()

  const size = `${stored.toLocaleString('en')} stored sessions`
  return [
    { what: `list_peer_agents at ${size} / job_list`, ...peers.medians, limit: 2 },
    { what: `list_sessions at ${size} / todo_write`, ...sessions.medians, limit: 2 },
    { what: `the default peer list at ${size}`, value: peers.first.result.length, unit: 'chars', limit: 4000 },
    { what: `first list_peer_agents at ${size}`, value: peers.first.ms, unit: 'ms' },
  ]
}

export const lists: Measure = async start => [...(await listsOf(start, 1000)), ...(await listsOf(start, 10_000))]
