// The hooks, the token usage and the clock of the host port, used by a small plugin beside the real one.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { doctor } from '../rig/doctor.ts'
import { bash, call, runCode, say, subagent } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { until } from '../rig/until.ts'

const [bundle] = buildSync({
  entryPoints: [join(import.meta.dirname, '../rig/plugins/port-user.mjs')],
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
}).outputFiles

const options = {
  files: { 'profiles/web/port-user.mjs': bundle.text },
  rows: [{ insert: [{ id: 'port-user', name: './port-user.mjs' }] }],
  problems: /The hook \w+ failed: A listener of the test broke/,
}

const askPort = async (session: Session, question: string) =>
  JSON.parse((await session.command(`/port ${question}`)).text)

hostTest(
  'every listener of a hook counts although one throws, and afterTool sees each call and changes no result',
  async rig => {
    const session = await rig.session()
    const own = { subagent: false }

    await session.turn('Run it.', bash('echo REMARK; exit 3'), say('Done.'))
    assert.match(session.requests.at(-1).results[0], /^REMARK\s+\[exit code: 3\]$/)
    assert.match(session.requests.at(-1).fresh, /First remark\.\nSecond remark\./)
    assert.equal(session.requests.length, 2)
    assert.deepEqual(await askPort(session, 'seen'), [{ ...own, name: 'bash', kind: 'returned', exitCode: 3 }])

    await session.refused('read', { file_path: 'missing.txt' })
    const denied = await session.refused('bash', { command: 'echo ASK DENY REMARK', description: 'Try' })
    assert.equal(denied, 'Error: Denied.')
    assert.match(session.requests.at(-1).fresh, /First remark/)
    assert.deepEqual(await askPort(session, 'seen'), [
      { ...own, name: 'read', kind: 'error' },
      { ...own, name: 'bash', kind: 'error' },
    ])

    await session.begin(bash('echo ASK'), say('Done.'))
    const card = await session.card()
    assert.equal(card.text, 'First asks. Second asks.')
    await card.allow()
    await session.idle()
    await askPort(session, 'seen')

    const coder = await rig.session({ preset: 'ptc' })
    await coder.turn('Run a program.', runCode(bash('echo REMARK')), say('Done.'))
    assert.match(coder.requests.at(-1).fresh, /First remark\.\nSecond remark\./)
    assert.deepEqual(await askPort(session, 'seen'), [
      { ...own, name: 'bash', kind: 'returned', exitCode: 0 },
      { ...own, name: 'run_code', kind: 'returned' },
    ])

    let subagentRead: string | undefined
    rig.model.on('Help out.', bash('echo REMARK'), request => {
      subagentRead = request.fresh
      return say('Helped.')
    })
    await session.turn('Delegate.', subagent('Help out.'), say('Done.'))
    assert.match(await until('the subagent to read its result', () => subagentRead), /First remark/)
    assert.deepEqual(
      (await askPort(session, 'seen')).filter(each => each.subagent),
      [{ name: 'bash', subagent: true, kind: 'returned', exitCode: 0 }],
    )

    for (const hook of ['toolCall', 'afterTool', 'beforeStep', 'leadingNotice', 'stepNotice'])
      assert.ok(
        rig.problems.some(line => line.includes(`The hook ${hook} failed`)),
        hook,
      )
    await askPort(coder, 'dispose')
    await coder.turn('Run another program.', runCode(bash('echo REMARK')), say('Done.'))
    assert.deepEqual(await askPort(coder, 'seen'), [])
    assert.match(coder.requests.at(-1).fresh, /First remark/)
  },
  { ...options, lean: 'presets' },
)

hostTest(
  "the usage of a session and of its fork is that of its own requests, and the clock is the log's",
  async rig => {
    const session = await rig.session()
    const usageOf = async (asked: Session) => (await doctor(asked)).checks['token usage']
    const usage = (requests, input, cached, output) =>
      `ok requests: ${requests}, input: ${input}, cached: ${cached}, output: ${output}`
    assert.equal(await usageOf(session), usage(0, 0, 0, 0))

    const before = await askPort(session, 'now')
    const first = { ...call('list_peer_agents'), promptTokens: 700 }
    await session.turn('Work.', first, { text: 'Done.', promptTokens: 50, cachedTokens: 640 })
    const [{ time }] = await session.events('turn/end')
    assert.ok(before <= time && time <= (await askPort(session, 'now')))
    assert.equal(await usageOf(session), usage(2, 750, 640, 20))

    const fork = rig.attach((await session.rpc('fork')).sessionId)
    await fork.turn('Go on.', { text: 'Done.', promptTokens: 5 })
    assert.equal(await usageOf(fork), usage(1, 5, 0, 10))

    assert.equal((await session.command('/compact')).kind, 'success')
    const compacted = await usageOf(session)
    assert.match(compacted, /^ok requests: 3,/)

    await rig.restart()
    assert.equal(await usageOf(session), compacted)
    assert.equal(await usageOf(fork), usage(1, 5, 0, 10))
  },
  options,
)
