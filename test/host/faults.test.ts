import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, renameSync, rmdirSync, statSync } from 'node:fs'
import { PEER_TOOLS, send, shown } from '../rig/calls.ts'
import { hold, say } from '../rig/model.ts'
import { hostTest, otherPlugin, plainTool, put, type Rig } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

async function ordinaryWorkGoesOn(rig: Rig) {
  const session = await rig.session()
  assert.match(await session.attempt('bash', { command: 'echo still works', description: 'Echo' }), /^still works/)
  assert.deepEqual(await session.endings(), ['completed'])
  return session
}

for (const [what, text, cause] of [
  ['a cut-off', '{"version":1,"lines":[{"id":"s', /is damaged/],
  ['an empty', '', /is damaged/],
  ['a misshapen', '{"version":1,"lines":[],"mail":"none"}', /is damaged \(at mail\)/],
  ['a newer', '{"version":999,"future":true}', /newer release/],
] as const) {
  hostTest(
    `${what} ledger is left untouched, the tools say why, and ordinary work goes on`,
    async rig => {
      const session = await ordinaryWorkGoesOn(rig)
      assert.match(await session.refused('list_peer_agents'), cause)
      assert.match(rig.problems.join('\n'), cause)
      await rig.dsh.stop()
      assert.equal(readFileSync(rig.ledgerFile, 'utf8'), text)
    },
    { files: { 'coordination-suite/ledger.json': text }, problems: cause },
  )
}

hostTest(
  'a Leader stays restricted while the ledger is damaged',
  async rig => {
    const leader = await rig.leader()
    await leader.tools()
    await rig.restart('SIGTERM', () => put(rig.ledgerFile, 'oops'))
    assert.match(
      await leader.refused('bash', { command: 'true', description: 'Run' }),
      /A Leader may not use bash|unknown tool/,
    )
    assert.match(await leader.refused('task_status'), /is damaged/)
  },
  { problems: /is damaged/ },
)

hostTest(
  'while the ledger cannot be written a send is refused and never arrives, and ordinary work goes on',
  async rig => {
    const [a, b] = [await rig.session(), await rig.session()]
    await a.tools()
    await until('the ledger to be at rest', () => rig.ledger().lines.length === 0)
    assert.equal(statSync(rig.ledgerFile).mode & 0o777, 0o600)
    renameSync(rig.ledgerFile, `${rig.ledgerFile}.aside`)
    mkdirSync(rig.ledgerFile)
    assert.match(await a.refused('send_agent_message', { to: b.id, content: 'Lost.' }), /cannot be written/)
    await ordinaryWorkGoesOn(rig)

    rmdirSync(rig.ledgerFile)
    await send(a, b, 'Kept.')
    const mail = await b.received('peer')
    assert.deepEqual(
      mail.map(each => /^> (.*)$/m.exec(each.text)[1]),
      ['Kept.'],
    )
  },
  { problems: /cannot be written/ },
)

// The gate's rules call these host services, so a service that throws is a rule that throws.
const BREAKABLE = otherPlugin(
  `const presets = ctx.permissionPresets
  const resolve = presets.resolve
  let broken = false
  presets.resolve = function (...args) {
    if (broken && new Error().stack.includes('node_modules/dsh-coordination-suite')) throw new Error('broken on purpose')
    return resolve.apply(this, args)
  }
  ctx.on('tools/pre-execute', (exec, next) => ((broken ||= exec.name === 'break_it'), next()))
  ${plainTool('break_it')}`,
  ['tools', 'permissionPresets'],
)

hostTest(
  'a rule that throws refuses only the call that it guards',
  async rig => {
    const [leader, session] = [await rig.leader(), await rig.session()]
    await session.attempt('break_it')
    const refusal = await leader.refused('dispatch_task', { title: 'x', brief: 'x', session_id: session.id })
    assert.match(refusal, /broken on purpose/)
    assert.deepEqual((await leader.call('task_status')).tasks, [])
    await ordinaryWorkGoesOn(rig)
  },
  { files: BREAKABLE, problems: /broken on purpose/ },
)

hostTest(
  'a tool name that another plugin took first stays theirs, and our other tools work',
  async rig => {
    const session = await ordinaryWorkGoesOn(rig)
    assert.equal(await session.attempt('list_peer_agents'), 'other list_peer_agents')
    assert.deepEqual(await shown(session, PEER_TOOLS), PEER_TOOLS)
    const peer = await rig.session()
    assert.equal((await send(session, peer, 'Hello.')).state, 'accepted')
    assert.equal(rig.problems.length, 1)

    assert.equal(await session.attempt('list_sessions'), 'other list_sessions')
    assert.equal((await (await rig.leader()).call('list_sessions')).truncated, false)
  },
  {
    files: otherPlugin(`${plainTool('list_peer_agents')}\n${plainTool('list_sessions')}`),
    problems: /Another plugin has a tool named list_peer_agents/,
  },
)

hostTest(
  'a plugin that loads later can take one of our tool names without a fault',
  async rig => {
    const early = await rig.session()
    assert.equal(await early.attempt('load_more'), 'other load_more')
    assert.deepEqual((await early.call('list_peer_agents')).peers, [])
    const late = await ordinaryWorkGoesOn(rig)
    assert.equal(await late.attempt('list_peer_agents'), 'other list_peer_agents')
    assert.equal((await send(late, early, 'Hello.')).state, 'accepted')
  },
  {
    files: otherPlugin(`${plainTool('load_more')}
      ctx.on('tools/pre-execute', (exec, next) => {
        if (exec.name === 'load_more') ${plainTool('list_peer_agents')}
        return next()
      })`),
    problems: /Another plugin has a tool named list_peer_agents/,
  },
)

hostTest(
  "the gate never loosens another plugin's denial",
  async rig => {
    const [a, b] = [await rig.session({ permission: 'read-only' }), await rig.session()]
    assert.match(await a.refused('send_agent_message', { to: b.id, content: 'Hello.' }), /house rule/)
    assert.deepEqual(await b.mail(), [])
  },
  { files: otherPlugin(`ctx.on('tools/pre-execute', () => ({ kind: 'deny', reason: 'house rule' }))`) },
)

hostTest(
  'a second host on the same home does nothing, says why, and leaves the first one at work',
  async rig => {
    const leader = await rig.leader()
    const work = hold(say('Undisturbed.'))
    const task = await dispatch(leader, undefined, [work])
    await task.reaches('running')

    const first = rig.dsh
    await rig.start()
    const second = rig.dsh
    await until('the second host to say why', () => /Another DSH process holds/.test(second.output))
    const { sessionId } = await second.rpc('session/create', { request: { cwd: rig.dir } })
    assert.match(await rig.attach(sessionId).refused('list_peer_agents'), /Another DSH process holds/)
    await second.stop()
    rig.dsh = first

    await task.stays('running')
    work.release()
    assert.equal((await task.report()).words, 'Undisturbed.')
    assert.deepEqual(await leader.mail('notice'), [])
    assert.doesNotMatch(first.output, /\[coordination-suite\]/)
  },
  { problems: /Another DSH process holds/ },
)
