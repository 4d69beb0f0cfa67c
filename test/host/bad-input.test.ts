import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { attemptAll } from '../rig/calls.ts'
import { hostTest } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'

async function refusesAll(session: Session, cases: [tool: string, args: unknown, cause: RegExp][]) {
  const results = await attemptAll(
    session,
    cases.map(([tool, args]) => [tool, args]),
  )
  cases.forEach(([, , cause], index) => {
    assert.match(results[index], /^Error: /)
    assert.match(results[index], cause)
    assert.ok(results[index].length < 1000, 'An error does not repeat a long argument')
  })
}

hostTest(
  'a bad argument to a peer tool gets an error that names the cause, and nothing is sent',
  async rig => {
    const [a, b] = [await rig.session(), await rig.session()]
    const to = b.id
    await refusesAll(a, [
      ['list_peer_agents', { limit: 'ten' }, /limit must be number, not "ten"/],
      ['list_peer_agents', { limit: 101 }, /limit must be a whole number from 1 to 100/],
      ['list_peer_agents', { limit: 1.5 }, /limit must be a whole number/],
      ['list_peer_agents', { all: true }, /no argument "all" \(there are: query, limit\)/],
      ['send_agent_message', { to }, /content is required/],
      ['send_agent_message', { to: [to], content: 'x' }, /to must be string/],
      ['send_agent_message', { to, content: ' \n' }, /content is empty/],
      ['send_agent_message', { to, content: 'x'.repeat(16_001) }, /16001 characters long; the limit is 16000/],
      ['send_agent_message', { to, content: 'x', mode: 'shout' }, /mode must be .*followup.*not "shout"/],
      ['send_agent_message', { to, content: 'x', from: 'the person' }, /no argument "from"/],
      ['send_agent_message', { to: '../../etc', content: 'x' }, /not one of your peers/],
      ['check_delivery', { to, messageId: 5 }, /messageId must be string/],
      ['get_peer_context', { sessionId: to, view: 'raw' }, /view must be/],
      ['get_peer_context', { sessionId: to, maxMessages: 9 }, /from 1 to 8/],
    ])
    // DSH fails a reply whose arguments are no object, so only a program can pass such a value on.
    const program = await rig.session({ preset: 'ptc' })
    for (const args of ['"everything"', '[]']) {
      const code = `return await tools.list_peer_agents(${args})`
      assert.match(await program.attempt('run_code', { code, description: 'List' }), /must be a JSON object/)
    }
    const { mail, receipts, pairs } = rig.ledger()
    assert.deepEqual([mail, receipts, pairs, b.requests], [[], [], [], []])
    assert.equal((await a.call('send_agent_message', { to, content: 'x'.repeat(16_000) })).state, 'accepted')
  },
  { lean: 'presets' },
)

hostTest('a bad argument to a Leader tool names the cause, asks the person nothing and changes nothing', async rig => {
  const leader = await rig.leader({ permission: 'workspace-write' })
  const [other, archived] = [await rig.leader(), await rig.session()]
  await archived.archive()
  await rig.workspace('one/twin')
  await rig.workspace('two/twin')
  const sessions = (await rig.sessions()).length
  const task = { title: 'Work', brief: 'Do it.' }
  const inProject = { ...task, workspace_id: 'project' }
  await refusesAll(leader, [
    ['list_workspaces', { all: true }, /no argument "all"/],
    ['list_sessions', { workspace_id: 'nowhere' }, /no workspace "nowhere"/],
    ['list_sessions', { limit: 0 }, /from 1 to 100/],
    ['list_models', { provider: 'acme' }, /no provider "acme"/],
    ['read_session', { session_id: 'session-none' }, /no session "session-none"/],
    ['read_session', { session_id: other.id, recent_turns: 11 }, /from 1 to 10/],
    ['task_status', { task_id: 'T-000000' }, /no task "T-000000"/],
    ['task_status', { include_report: 'yes' }, /include_report must be boolean/],
    ['cancel_task', {}, /task_id is required/],
    ['cancel_task', { task_id: 'T-000000' }, /no task "T-000000"/],
    ['dispatch_task', task, /exactly one of session_id/],
    ['dispatch_task', { ...inProject, session_id: archived.id }, /exactly one of session_id/],
    ['dispatch_task', { ...inProject, title: 'x'.repeat(121) }, /title is 121 characters long/],
    ['dispatch_task', { ...inProject, brief: 'x'.repeat(60_001) }, /the limit is 60000/],
    ['dispatch_task', { ...inProject, brief: 7 }, /brief must be string/],
    ['dispatch_task', { ...inProject, permission: 'danger-full-access' }, /no argument "permission"/],
    ['dispatch_task', { ...inProject, model: 'gpt-0' }, /no model gpt-0/],
    ['dispatch_task', { ...inProject, provider: 'deepseek-official' }, /provider needs model/],
    ['dispatch_task', { ...inProject, reasoning_effort: 'extreme' }, /no reasoning_effort "extreme"/],
    ['dispatch_task', { ...task, workspace_id: 'twin' }, /Several workspaces/],
    ['dispatch_task', { ...task, session_id: 'session-none' }, /no session "session-none"/],
    ['dispatch_task', { ...task, session_id: leader.id }, /your own session/],
    ['dispatch_task', { ...task, session_id: other.id }, /another Leader/],
    ['dispatch_task', { ...task, session_id: archived.id }, /archived/],
    ['create_workspace', { name: 'app' }, /purpose is required/],
    ['create_workspace', { name: 'app', purpose: 'x'.repeat(2001) }, /the limit is 2000/],
    ['create_workspace', { name: 'app', purpose: 'x', git_init: 'true' }, /git_init must be boolean/],
  ])
  assert.deepEqual(await leader.events('approval/asked'), [])
  assert.deepEqual([rig.ledger().tasks, rig.ledger().mail, rig.ledger().workspaces], [[], [], []])
  assert.equal((await rig.sessions()).length, sessions)
  assert.ok(!existsSync(rig.path('Work')))
})
