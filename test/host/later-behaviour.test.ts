// What DSH's upgrade guides describe for later releases, where no test of a feature meets it.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { contentOf, repository, sh, working } from '../rig/claims.ts'
import { write } from '../rig/model.ts'
import { hostTest, otherPlugin, put } from '../rig/rig.ts'
import { isolated, merge } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

hostTest(
  'a side conversation is no peer, takes no task and cannot hand off, and claims still bind it',
  async rig => {
    const [session, leader] = [await rig.session(), await rig.leader()]
    const request = { sessionId: 'side-1', workspaceId: (await rig.workspace()).id }
    const side = rig.attach((await rig.dsh.rpc('session/create', { request })).sessionId)
    await side.turn('A quick question')

    assert.deepEqual((await session.call('list_peer_agents')).peers, [])
    assert.match(await session.refused('send_agent_message', { to: side.id, content: 'Hi' }), /not one of your peers/)
    assert.match(
      await leader.refused('dispatch_task', { title: 'T', brief: 'B', session_id: side.id }),
      /side conversation/,
    )
    assert.equal((await side.command('/handoff')).kind, 'error')
    await working(session, write('a.txt', 'mine'))
    assert.match(await sh(side, 'echo theirs > a.txt'), /is claimed by/)
  },
  { later: true },
)

hostTest(
  "an agent that refuses a send loses neither the person's queued prompt nor Continue",
  async rig => {
    const session = await rig.session()
    await session.busy()
    await session.prompt('QUEUED')
    await quiet()
    await rig.restart('SIGKILL', () => put(rig.path('closing'), ''))
    await session.command('/continue')
    await until('the refusal', () => rig.problems.length > 0)
    assert.equal((await session.queue()).length, 2)

    rmSync(rig.path('closing'))
    assert.equal((await session.received('continue')).length, 1)
    assert.deepEqual(
      session.requests.slice(1).map(({ fresh }) => /pressed Continue|QUEUED/.exec(fresh)[0]),
      ['pressed Continue', 'QUEUED'],
    )
  },
  {
    files: otherPlugin(`ctx.on('agent/created', ({ agent }) => {
      const { send } = agent
      agent.send = (...args) => {
        if (process.getBuiltinModule('fs').existsSync('closing')) throw new Error('The agent is closing.')
        send.apply(agent, args)
      }
    })`),
    problems: /Delivering mail failed: The agent is closing/,
  },
)

hostTest(
  'a sign-in token is masked from the moment that DSH stores it, and the account beside it is not',
  async rig => {
    const [me, peer] = [await rig.session(), await rig.session()]
    await peer.turn('I am someone@example.invalid with plain-words-of-a-sign-in')
    const read = () => me.attempt('get_peer_context', { sessionId: peer.id })
    assert.match(await read(), /plain-words-of-a-sign-in/)
    await me.command('/sign-in')
    assert.match(await read(), /I am someone@example\.invalid with \[masked\]/)
  },
  {
    files: otherPlugin(
      `const payload = { account: 'someone@example.invalid', session: { refreshToken: 'plain-words-of-a-sign-in' } }
      ctx.commands.register({ name: 'sign-in', description: 'Sign in', async handler() {
        await ctx.credentials.modifyRecord('other/account', () => ({ kind: 'grant', payload }))
        return { kind: 'success', text: 'Done.' }
      } })`,
      ['commands', 'credentials'],
    ),
  },
)

hostTest(
  "a Leader finds a workspace's folder by its environment, or else by its sessions, where it has no path",
  async rig => {
    repository(rig, { 'a.txt': 'a\n' })
    const leader = await rig.leader()
    const folders = async () => (await leader.call('list_workspaces')).workspaces.map(({ path }) => path).sort()
    await rig.workspace('empty')
    await (await rig.session({ workspace: 'used' })).turn('Hello.')
    assert.deepEqual(
      await folders(),
      ['empty', 'project', 'used'].map(name => rig.path(name)),
    )

    await rig.restart()
    await leader.command('/take-away workspaceRegistry.environments')
    await until('the stored session to be found', async () => (await folders()).length > 1)
    assert.deepEqual(await folders(), [rig.path('project'), rig.path('used')])
    const task = await isolated(leader, [write('b.txt', 'b\n')], { check: 'test -f b.txt' })
    assert.equal((await task.report()).status, 'completed')
    await merge(leader, task)
    assert.equal(contentOf(rig, 'b.txt'), 'b\n')
  },
  {
    later: true,
    rows: [{ insert: [{ id: 'take-away', name: join(import.meta.dirname, '../rig/plugins/take-away.mjs') }] }],
  },
)
