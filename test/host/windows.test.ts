import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { powerShellLine, powerShellProgram } from '../../src/host/powershell.ts'
import { contentOf, repository, rewrite } from '../rig/claims.ts'
import { doctor } from '../rig/doctor.ts'
import { program, sandboxRequests } from '../rig/launcher.ts'
import { write } from '../rig/model.ts'
import { DONE, plan } from '../rig/plans.ts'
import type { Session } from '../rig/session.ts'
import { dispatch, isolated, sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { ensureTool } from '../rig/tools.mjs'
import { until } from '../rig/until.ts'
import { AS_OF_OLD, NOISE, pwsh, QUIET, windowsTest } from '../rig/windows.ts'

const run = (session: Session, command: string) => session.attempt('pwsh', { command, description: 'Run a command' })

const LONG_PATH = `${'a folder with a long name/'.repeat(11)}文件.txt`
const TITLE = `Don’t "quote" $(this)`

windowsTest(
  'a plan with a set-up, a conflict and a hook that cannot run is merged',
  async (rig, ignoresCase) => {
    const git = repository(rig, { '.gitignore': 'made\n', 'list.txt': 'start\n', 'readme.md': 'Read me.\n' })
    writeFileSync(rig.path('project/.git/hooks/pre-commit'), '#!/bin/sh\nexit 0\n', { mode: 0o755 })
    assert.equal(existsSync(rig.path('project/LIST.TXT')), ignoresCase)
    const leader = await sandboxedLeader(rig)
    // Each worker waits for the other's checkout, so that both start from the same commit.
    const together = async () => {
      await until('both checkouts', () => rig.ledger().plans[0].works.every(work => work.checkout), 60_000)
      return pwsh('Set-Content cache.txt $env:npm_config_cache')
    }
    rig.model.on('conflict', pwsh("Set-Content list.txt 'one', 'two'"), DONE)
    const it = await plan(
      leader,
      {
        one: {
          title: TITLE,
          steps: [together, pwsh('rm cache.txt; Set-Content list.txt one; git mv readme.md README.md'), DONE],
        },
        two: { steps: [together, ...rewrite('list.txt', 'two\n'), write(LONG_PATH, '内容\n'), DONE] },
      },
      { setup: 'npm --version && Set-Content made "a && b"', check: "(Get-Content made) -eq 'a && b' || exit 3" },
    )
    const { evidence, text } = await it.report()
    assert.equal(evidence.verdict, 'doubtful', text)
    assert.match(text, /pre-commit hook could not run/)
    assert.doesNotMatch(text, /refuses the commit/)
    assert.match((await leader.command(`/merge ${it.id}`)).text, /is merged into main/)

    assert.deepEqual([contentOf(rig, 'list.txt'), contentOf(rig, LONG_PATH)], ['one\ntwo\n', '内容\n'])
    assert.ok(contentOf(rig, 'cache.txt').startsWith(rig.dir), 'the profile keeps the name of the home')
    assert.ok(git('log', '--format=%s').split('\n').includes(TITLE))
    assert.ok(readdirSync(rig.path('project')).includes('README.md'))
    assert.deepEqual([git('status', '--porcelain'), git('fsck', '--no-dangling')], ['', ''])
    const ours = sandboxRequests(rig).filter(({ command }) => /^\S*\/git /.test(command))
    assert.ok(ours.length > 0 && ours.every(({ command }) => command.includes('core.longpaths=true')))
  },
  { settings: UNASKED },
)

windowsTest(
  'an append loses nothing, lost work is restored, a task is undone, and the doctor finds no fault',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n', 'b.txt': 'b\n', 'c.txt': 'c\n' })
    const [alpha, beta] = [await rig.session({ title: 'Alpha' }), await rig.session({ title: 'Beta' })]
    const refusals = await run(beta, "git -c 'alias.x=!true;' x; $LASTEXITCODE; npm --version")
    assert.match(refusals, new RegExp(`^1\\n[^]*${NOISE}[^]*scripts is disabled`), 'the imitation is at work')

    await run(alpha, 'Add-Content a.txt 甲')
    await run(beta, 'Add-Content a.txt more')
    assert.doesNotMatch((await alpha.command('/changes')).text, /Lost work|Not covered/)
    await run(beta, 'Set-Content a.txt a')
    assert.match((await alpha.command('/changes')).text, /Lost work.*\na\.txt — work of session "Alpha"/)
    assert.match((await alpha.command('/restore a.txt')).text, /^Restored/)
    assert.match(contentOf(rig, 'a.txt'), /^a\n甲\n/)

    const leader = await sandboxedLeader(rig)
    const task = await dispatch(leader, undefined, [
      ...rewrite('b.txt', 'x\n'),
      pwsh('rm c.txt'),
      pwsh('Set-Content new.txt x'),
      DONE,
    ])
    await task.report()
    const [{ files, left }] = (await leader.call('discard_task', { task_id: task.id })).undone
    // A command of PowerShell's own names no file for the plugin, so only the person can undo what it wrote.
    assert.deepEqual(
      [files, left.map(({ path }) => path), git('status', '--porcelain')],
      [2, ['new.txt'], ' M a.txt\n?? new.txt'],
    )
    assert.doesNotMatch((await alpha.command('/changes')).text, /^[bc]\.txt/m)
    const { failed, checks } = await doctor(beta)
    assert.deepEqual(failed, [])
    assert.match(checks.checkouts, /^ok /)
  },
  { settings: UNASKED },
)

windowsTest(
  'a plugin has made the shell bash',
  async rig => {
    repository(rig, { 'a.txt': 'a\n' })
    program(rig, 'powershell', '#!/bin/bash\nline="${*: -1}"\nexec bash -c "${line##*::new(\\$false); }"\n')
    // Where sh is bash, the launcher would take that away too.
    program(rig, 'launcher', '#!/bin/bash\nexec bwrap "$@"\n')
    const task = await isolated(await sandboxedLeader(rig), [write('b.txt', 'b\n')], { check: '[[ -s b.txt ]]' })
    assert.equal((await task.report()).evidence.verdict, 'passed')
  },
  { settings: UNASKED },
)

function inPowerShell(line: string, { isOld = true, env = {} } = {}) {
  const args = ['-NoProfile', '-NonInteractive', '-Command', isOld ? `${AS_OF_OLD}; ${line}` : line]
  const options = { env: { ...process.env, ...QUIET, ...env, WHOLE_LINE: line }, encoding: 'utf8' } as const
  const { status, stdout } = spawnSync(join(ensureTool('pwsh'), 'pwsh'), args, options)
  return { status, stdout }
}

test('a line that is spelled out for PowerShell 5.1 does what release 7 does with the original', () => {
  const lines = [
    "node -e 'process.exit(3)' && echo no",
    `git nothing && echo no || echo 'a && b'; echo "c ||\`" d" && # && no\n  echo e |\n % { $_; 'f' } || echo no`,
  ]
  const original = lines.map(line => inPowerShell(powerShellLine(line, false), { isOld: false }))
  assert.deepEqual(original, [
    { status: 3, stdout: '' },
    { status: 0, stdout: 'a && b\nc ||" d\ne\nf\n' },
  ])
  assert.deepEqual(
    lines.map(line => inPowerShell(powerShellLine(line, true))),
    original,
  )
})

test('a program that has to go through PowerShell 5.1 gets its arguments as they are, and can print bytes', () => {
  const args = ['', 'a "b" c\\', '\\"', '%PATH% $(x) *', '张三’s\nline']
  const script = 'process.stdout.write(JSON.stringify(process.argv.slice(1))); process.exitCode = 4'
  for (const asBase64 of [false, true]) {
    const { line, env } = powerShellProgram([process.execPath, '-e', script, '--', ...args], asBase64)
    const { status, stdout } = inPowerShell(line, { env })
    assert.deepEqual([status, JSON.parse(asBase64 ? Buffer.from(stdout, 'base64').toString() : stdout)], [4, args])
  }
})
