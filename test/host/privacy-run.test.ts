import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { readFileSync, watch } from 'node:fs'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import { repository } from '../rig/claims.ts'
import { ask, bash, call, hold, say, write } from '../rig/model.ts'
import { type Rig, wholeHostTest } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'
import { quiet } from '../rig/until.ts'

const markers = (text: string) => [...new Set(text.match(/HIDDEN_[A-Z]+/g))].sort()
const PLANTED = 'ARGUMENT CONTENT INSTRUCTIONS QUESTION QUEUED REASONING RESULT TODO'
  .split(' ')
  .map(each => `HIDDEN_${each}`)
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

/** Uses all four features, with a marker in each place that is to stay in its own session. */
async function useEverything(rig: Rig, restart: () => Promise<unknown>) {
  repository(rig, { 'AGENTS.md': 'HIDDEN_INSTRUCTIONS', 'data.txt': 'HIDDEN_RESULT' })
  const [leader, a, b] = [await rig.leader(), await rig.session({ title: 'A' }), await rig.session({ title: 'B' })]
  const task = await dispatch(
    leader,
    undefined,
    [{ reasoning: 'HIDDEN_REASONING', ...bash('cat data.txt') }, write('new.txt', 'HIDDEN_CONTENT'), say('Done.')],
    { isolation: 'worktree', check: 'cat data.txt' },
  )
  await task.report()
  await leader.call('merge_task', { task_id: task.id })

  const cutOff = hold()
  await a.begin(
    { reasoning: 'HIDDEN_REASONING', ...bash('cat data.txt # HIDDEN_ARGUMENT') },
    write('a.txt', 'HIDDEN_CONTENT'),
    cutOff,
  )
  await cutOff.reached
  await a.prompt('HIDDEN_QUEUED')
  await b.call('send_agent_message', { to: a.id, content: 'Hello' })
  const view = await b.attempt('get_peer_context', { sessionId: a.id })
  const denial = await b.attempt('write', { file_path: 'a.txt', content: 'HIDDEN_CONTENT' })
  // DSH writes a queued prompt a moment later.
  await quiet()
  await restart()
  await a.command('/continue')
  await a.received('peer')
  await b.begin(call('todo_write', { todos: [{ content: 'HIDDEN_TODO', status: 'pending' }] }), ask('HIDDEN_QUESTION'))
  await b.question()
  const { value } = await rig.dsh.action('handoff', { sessionId: leader.id })
  await rig.attach(value.sessionId).received('handoff')
  return [
    view,
    denial,
    await a.attempt('get_peer_context', { sessionId: b.id }),
    JSON.stringify(await b.mail('presence')),
  ].join()
}

wholeHostTest("no marker reaches a peer, any state of the ledger or the plugin's log lines", async rig => {
  const states: string[] = []
  const watcher = watch(
    dirname(rig.ledgerFile),
    (_, name) => name === 'ledger.json' && states.push(readFileSync(rig.ledgerFile, 'utf8')),
  )
  try {
    const seenByPeers = await useEverything(rig, () => rig.restart('SIGKILL'))
    const items = await rig.sessions()
    const logs = await Promise.all(items.map(item => rig.attach(item.sessionId).events()))
    assert.deepEqual(markers(JSON.stringify(logs)), PLANTED)
    assert.ok(
      states.some(state => state.includes('Hello')),
      'the watch sees what passes through the ledger',
    )
    assert.deepEqual(markers([seenByPeers, ...states, ...rig.problems].join()), [])
  } finally {
    watcher.close()
  }
})

wholeHostTest('a run of all four features connects to nothing but the model', async rig => {
  const CONNECTIONS_FILE = rig.path('connections')
  const env = {
    CONNECTIONS_FILE,
    NODE_OPTIONS: `--import ${pathToFileURL(`${import.meta.dirname}/../rig/connections-preload.mjs`)}`,
  }
  const restart = async () => {
    await rig.dsh.stop('SIGKILL')
    rig.model.forget()
    await rig.start({ env })
  }
  await restart()
  await useEverything(rig, restart)
  // The host looks its own address up before it listens.
  const reached = new Set(
    readFileSync(CONNECTIONS_FILE, 'utf8')
      .trim()
      .split('\n')
      .filter(line => line !== 'lookup 127.0.0.1'),
  )
  assert.deepEqual([...reached], [new URL(rig.model.url).host])
})

wholeHostTest("an attachment and its name are not in a peer's view", async rig => {
  const [me, peer] = [await rig.session(), await rig.session()]
  const image = { type: 'image', mediaType: 'image/png', data: PIXEL, name: 'HIDDEN_ATTACHMENT.png' }
  await peer.rpc('prompt', {
    requestId: randomUUID(),
    mode: 'queue',
    content: [{ type: 'text', text: 'Look.' }, image],
  })
  await peer.idle()
  assert.deepEqual(markers(JSON.stringify(await peer.events())), ['HIDDEN_ATTACHMENT'])
  const view = await me.attempt('get_peer_context', { sessionId: peer.id })
  assert.match(view, /"text":"Look\."/)
  assert.deepEqual(markers(view), [])
})
