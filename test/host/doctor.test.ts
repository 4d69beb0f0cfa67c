import assert from 'node:assert/strict'
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { TESTED_RELEASES } from '../../src/protocol/names.ts'
import { send } from '../rig/calls.ts'
import { doctor } from '../rig/doctor.ts'
import { API_KEY } from '../rig/dsh.ts'
import { dshPlugin, dshVersion, ROOT } from '../rig/install.ts'
import { otherPlugin, put, type Rig, wholeHostTest } from '../rig/rig.ts'

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))

function assertShareable(text: string, rig: Rig, ...others: string[]) {
  for (const hidden of ['MARKER', rig.dir, API_KEY, ...others])
    assert.ok(!text.includes(hidden), `${hidden} in ${text}`)
}

wholeHostTest(
  'on a sound host no check fails, the report can be shared, and the session is left as it was',
  async rig => {
    const session = await rig.session({ title: 'MARKER title', workspace: 'MARKER-folder' })
    const peer = await rig.session({ workspace: 'MARKER-folder' })
    await send(session, peer, 'MARKER message')
    await session.call('claim_files', { paths: ['MARKER.ts'], purpose: 'MARKER purpose' })
    const [tools, endings] = [await session.tools(), await session.endings()]

    const { text, checks, failed } = await doctor(session)
    assert.deepEqual(failed, [], text)
    assert.deepEqual(
      Object.keys(checks).filter(name => !checks[name].startsWith('ok ')),
      TESTED_RELEASES.includes(dshVersion()) ? [] : ['DSH release'],
    )
    assert.deepEqual(text.split('\n').slice(0, 2), [
      'No check failed.',
      `dsh-coordination-suite ${version}, DSH ${dshVersion()}, Node ${process.versions.node}, ${process.platform} ${process.arch}`,
    ])
    assert.match(checks.ledger, /writable; .* claims: 1$/)
    assert.equal(checks['session list'], 'ok 2 stored, 2 loaded')
    assert.equal(checks['session events'], `ok all followed; turns: ${endings.length}`)
    assert.match(checks.git, /^ok \d+\.\d+/)
    assertShareable(text, rig, session.id)
    assert.deepEqual(await session.endings(), endings)
    assert.deepEqual(await session.tools(), tools)
  },
)

wholeHostTest(
  'it names a read-only ledger, wrong settings and a git that is not there',
  async rig => {
    const bin = rig.path('bin')
    mkdirSync(bin)
    for (const program of ['bash', 'bwrap']) {
      const found = process.env.PATH.split(delimiter)
        .map(folder => join(folder, program))
        .find(existsSync)
      if (found) symlinkSync(found, join(bin, program))
    }
    await rig.dsh.stop()
    await rig.start({ env: { PATH: bin } })
    const session = await rig.session()
    assert.deepEqual((await doctor(session)).failed, ['settings', 'git', 'checkouts'])

    chmodSync(rig.ledgerFile, 0o400)
    const { text, checks, failed } = await doctor(session)
    assert.deepEqual(failed, ['settings', 'ledger', 'git', 'checkouts'])
    assert.match(text, /^4 of \d+ checks failed\./)
    assert.equal(checks.ledger, 'FAIL cannot be written (read-only)')
    assert.equal(checks.settings, 'FAIL wrong values: workspaceRoots; unknown keys: 1')
    assert.match(checks.git, /exit code 127/)
    assert.equal(checks.resume, 'note turned off')
    assertShareable(text, rig)
  },
  {
    settings: { workspaceRoots: 'MARKER/relative', MARKER: 1, resume: false },
    problems: /setting|git: command not found/,
  },
)

wholeHostTest(
  'it works with a damaged ledger and with a newer one, and leaves them as they are',
  async rig => {
    const session = await rig.session()
    await session.tools()
    for (const [content, finding] of [
      ['{"version":1,"lines":[{"id":"MARKER', /^FAIL damaged/],
      ['{"version":999}', /^FAIL written by a newer release/],
    ] as const) {
      await rig.restart('SIGTERM', () => put(rig.ledgerFile, content))
      const { text, checks, failed } = await doctor(session)
      assert.deepEqual(failed, ['ledger'], text)
      assert.match(checks.ledger, finding)
      assert.equal(checks.peers, 'note does nothing without the ledger')
      assertShareable(text, rig)
      assert.equal(readFileSync(rig.ledgerFile, 'utf8'), content)
    }
  },
  { problems: /is damaged|newer release/ },
)

wholeHostTest(
  'in a second host it says who has the ledger',
  async rig => {
    await rig.start()
    const { sessionId } = await rig.dsh.rpc('session/create', { request: { cwd: rig.dir } })
    const { text, checks, failed } = await doctor(rig.attach(sessionId))
    assert.deepEqual(failed, ['ledger'], text)
    assert.match(checks.ledger, /another DSH process holds it/)
    assertShareable(text, rig)
  },
  { problems: /Another DSH process holds/ },
)

wholeHostTest('it names the earlier plugins that are still installed, and no other', async rig => {
  const install = async (name: string, id: string) => {
    const folder = rig.path('plugins', id)
    const dsh = { bundle: { patch: './cordis.patch.yml' } }
    put(join(folder, 'package.json'), JSON.stringify({ name, version: '1.0.0', type: 'module', main: 'index.js', dsh }))
    put(join(folder, 'index.js'), 'export function apply() {}')
    put(join(folder, 'cordis.patch.yml'), `- insert:\n    - { id: ${id}, name: '${name}' }\n`)
    await dshPlugin(rig.home, 'add', folder)
  }
  await rig.restart('SIGTERM', async () => {
    await install('@someone/dsh-auto-handoff', 'auto-handoff')
    await install('dsh-super-leader', 'super-leader')
    await install('dsh-session-resume-extra', 'unrelated')
    put(join(rig.home, 'profiles/web/cordis.patch.yml'), '- { id: super-leader, disabled: true }\n')
  })
  const { checks, failed } = await doctor(await rig.session())
  assert.deepEqual(failed, ['earlier plugins'])
  assert.match(checks['earlier plugins'], /^FAIL dsh-super-leader \(disabled\), dsh-auto-handoff; remove with/)
})

wholeHostTest(
  'a host call that throws fails its own check, and its message stays out of the report',
  async rig => {
    const { text, checks, failed } = await doctor(await rig.session())
    assert.deepEqual(failed, ['shell', 'checkouts'])
    assert.match(checks.checkouts, /^FAIL running a check failed/)
    assert.match(checks.shell, /^FAIL SANDBOX_DOWN;/)
    assertShareable(text, rig)
    assert.match(rig.problems.join('\n'), /check "shell" failed: MARKER/)
  },
  {
    files: otherPlugin(
      `ctx.shell.execute = async () => { throw Object.assign(new Error('MARKER'), { code: 'SANDBOX_DOWN' }) }`,
      ['shell'],
    ),
    problems: /The doctor's check/,
  },
)

wholeHostTest(
  'it says when the release is one that was never tested',
  async rig => {
    const { text, checks, failed } = await doctor(await rig.session())
    assert.deepEqual(failed, [])
    assert.match(text, /, DSH unknown, /)
    assert.match(checks['DSH release'], /^note this one was never tested; the tests ran on 0\.2\.1-rc\.2/)
  },
  // A program that has DSH inside it looks like this.
  { files: otherPlugin('process.argv[1] = process.execPath') },
)
