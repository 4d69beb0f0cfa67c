// Listing many stored sessions, against a tool that has next to nothing to do on the same host without the plugin.
//
// The set-up: DSH writes one session with a title and a turn, and its files are copied until one workspace has 1,000,
// or 10,000. DSH is restarted before each tool is measured.
//
// The figures: the call, against `job_list` on a host without the plugin that has the same store (48 samples). A
// Leader's requests are quicker for having few tools, so the baseline of `list_sessions` is a preset with only the job
// tools.
import assert from 'node:assert/strict'
import type { Session } from '../rig/session.ts'
import { Caller, compareHosts, type Measure, type Row, type Start } from './measure.ts'
import { storeSessions } from './store.ts'

/** A Leader's requests are quicker for having few tools, so its baseline is a session that has few too. */
const FEW_TOOLS = {
  id: 'preset-few-tools',
  name: '@deepseek-ai/dsh-agent-preset',
  config: { id: 'few-tools', plugins: [{ id: 'tool-jobs', name: '@deepseek-ai/dsh-tool-jobs' }] },
}

async function firstCall(session: Session, tool: string) {
  const caller = await Caller.in(session)
  return caller.call(tool).finally(() => caller.end())
}

async function listsOf(start: Start, stored: number): Promise<Row[]> {
  const rigs = [await start(), await start({ install: false, rows: [{ insert: [FEW_TOOLS] }] })]
  const [rig, bare] = rigs
  for (const each of rigs) await storeSessions(each, stored)
  const compare = (newCaller: (side: number) => Promise<Session>, tool: string) =>
    compareHosts(newCaller, side => [side === 0 ? tool : 'job_list'], 12)

  const first = await firstCall(await rig.session(), 'list_peer_agents')
  const listed = JSON.parse(first.result)
  assert.equal(listed.peers.length + listed.omitted, stored)
  const peers = await compare(side => rigs[side].session(), 'list_peer_agents')

  for (const each of rigs) await each.restart()
  const { sessions: shown, omitted } = JSON.parse((await firstCall(await rig.leader(), 'list_sessions')).result)
  assert.ok(omitted > stored - 100)
  assert.ok(
    shown.every(session => session.last_request),
    'DSH can read the copied logs',
  )
  const sessions = await compare(
    side => (side === 0 ? rig.leader() : bare.session({ preset: 'few-tools' })),
    'list_sessions',
  )
  for (const each of rigs) await each.dsh.stop()

  const size = `${stored.toLocaleString('en')} stored sessions`
  return [
    { what: `list_peer_agents at ${size} / job_list without the plugin`, ...peers, limit: 2 },
    { what: `list_sessions at ${size} / job_list without the plugin`, ...sessions, limit: 2 },
    { what: `the default peer list at ${size}`, value: first.result.length, unit: 'chars', limit: 4000 },
    { what: `first list_peer_agents at ${size}`, value: first.ms, unit: 'ms' },
  ]
}

export const lists: Measure = async start => [...(await listsOf(start, 1000)), ...(await listsOf(start, 10_000))]
