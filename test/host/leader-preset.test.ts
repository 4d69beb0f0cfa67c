import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { LEADER_TOOLS, shown } from '../rig/calls.ts'
import { dshPlugin } from '../rig/install.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'

const PRESET = '.agent-presets/coordination-leader/agent.cordis.yml'
const fileOf = (rig: Rig) => rig.path('.dsh', PRESET)
const read = (rig: Rig) => readFileSync(fileOf(rig), 'utf8')

hostTest("an earlier release's preset is updated, and one that the person edited never is", async rig => {
  const current = read(rig)
  const digest = createHash('sha256').update('[]\n').digest('hex').slice(0, 16)
  const earlier = `${current.split('\n')[0].replace(/\(\w+\)/, `(${digest})`)}\n[]\n`
  await rig.restart('SIGTERM', () => put(fileOf(rig), earlier))
  assert.equal(read(rig), current)

  const edited = current.replace('You are the Leader.', 'You are the Captain.')
  await rig.restart('SIGTERM', () => put(fileOf(rig), edited))
  await rig.settings({ leader: false })
  await rig.settings({ leader: true })
  const leader = await rig.leader()
  assert.deepEqual(await shown(leader, LEADER_TOOLS), LEADER_TOOLS)
  assert.match(leader.requests[0].body.messages[0].content, /You are the Captain/)
  assert.equal(read(rig), edited)
})

const OWN = "- { id: tool-ask-user, name: '@deepseek-ai/dsh-tool-ask-user' }\n"

hostTest(
  'a preset of the same id that the person made is left alone',
  async rig => {
    assert.deepEqual(await shown(await rig.leader(), LEADER_TOOLS), LEADER_TOOLS)
    assert.equal(read(rig), OWN)
    assert.deepEqual(readdirSync(dirname(fileOf(rig))), ['agent.cordis.yml'])
  },
  { files: { [PRESET]: OWN } },
)

hostTest('a Leader and its worker still open after the plugin is removed', async rig => {
  const leader = await rig.leader()
  const task = await dispatch(leader, undefined, [])
  await task.report()
  await rig.restart('SIGTERM', () => dshPlugin(rig.home, 'remove', 'dsh-coordination-suite'))
  for (const session of [leader, task.worker]) {
    assert.deepEqual(await shown(session, [...LEADER_TOOLS, 'list_peer_agents', 'ask_user_question']), [
      'ask_user_question',
    ])
    assert.equal((await session.endings()).at(-1), 'completed')
    assert.equal((await session.mail()).length, 1)
  }
})
