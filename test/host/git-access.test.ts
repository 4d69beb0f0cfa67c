// How the plugin starts its own git: in which sandbox, with which settings, and with which of the person's programs.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { contentOf, repository } from '../rig/claims.ts'
import { doctor, withoutMember, withoutRows } from '../rig/doctor.ts'
import { installLauncher, LAUNCHER, sandboxRequests } from '../rig/launcher.ts'
import { bash, hold, write } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest, type Rig, sandboxTest } from '../rig/rig.ts'
import { isolated, merge, sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { pathWith } from '../rig/tools.mjs'
import { until } from '../rig/until.ts'

const hook = (rig: Rig, body: string) =>
  writeFileSync(rig.path('project/.git/hooks/pre-commit'), `#!/bin/sh\n${body}\n`, { mode: 0o755 })

/** A program that should not have run has noted the git that started it in this file. */
const noted = (rig: Rig, name: string) => (existsSync(rig.path(name)) ? readFileSync(rig.path(name), 'utf8') : '')

/** For its card of a turn's edits, DSH runs a git of its own, with the repository's programs and in no sandbox. */
const ONLY_OUR_GIT = withoutRows('workspace-changes')

const grants = (rig: Rig) => sandboxRequests(rig).filter(({ writable }) => writable)
const grantsOnProject = (rig: Rig) => grants(rig).filter(({ writable }) => writable.startsWith(rig.path('project')))

if (process.platform === 'linux') {
  hostTest(
    "under Full access a plan's git asks for no sandbox, while hooks and the repository's own programs stay in it",
    async rig => {
      installLauncher(rig)
      const git = repository(rig, { '.gitattributes': '*.up filter=upper\n' })
      hook(rig, `ps -o args= $PPID >> "${rig.path('escaped')}"; true`)
      const leader = await rig.leader()
      const free = await plan(
        leader,
        { a: { steps: does('echo a > a') }, b: { steps: does('echo b > b') } },
        { check: 'true' },
      )
      assert.equal((await free.report()).evidence.verdict, 'passed')
      assert.equal((await free.merge()).merged, true)
      assert.deepEqual(
        new Set(grants(rig).map(({ command }) => command.replace(/.* hook run/, 'hook'))),
        new Set(['hook --ignore-missing pre-commit --']),
      )

      // A session in the sandbox can write the configuration at any time, as here after the plan has begun.
      const held = hold(write('c.up', 'c\n'))
      const late = await isolated(leader, [held])
      await held.reached
      for (const way of ['clean', 'smudge'])
        git('config', `filter.upper.${way}`, `ps -o args= $PPID >> "${rig.path('escaped')}"; tr a-z A-Z`)
      held.release()
      await late.report()
      assert.equal((await merge(leader, late)).merged, true)
      assert.deepEqual([git('show', 'main:c.up'), noted(rig, 'escaped')], ['C', ''])

      git('config', '--remove-section', 'filter.upper')
      const waiting = hold(DONE)
      const mixed = await plan(leader, {
        d: { steps: does('echo d > d') },
        e: { steps: [bash('echo e > e'), waiting] },
      })
      await Promise.all([waiting.reached, mixed.lands('d')])
      await mixed.worker('e').command('/permission workspace-write')
      const before = grantsOnProject(rig).length
      waiting.release()
      await mixed.report()
      assert.ok(grantsOnProject(rig).length > before, 'one narrower worker brings the sandbox back')
    },
    { rows: [LAUNCHER, ...ONLY_OUR_GIT], lean: 'api' },
  )

  hostTest(
    'where the sandbox cannot start, the doctor says so, a task with Full access works, and its hook is a doubt',
    async rig => {
      installLauncher(rig, { first: 'echo "bwrap: No permissions to create new namespace" >&2; exit 1' })
      repository(rig, { 'a.txt': 'a\n' })
      hook(rig, 'exit 0')
      const { checks } = await doctor(await rig.session())
      for (const name of ['shell', 'git', 'checkouts']) assert.match(checks[name], /^FAIL .*sandbox cannot start/)
      const leader = await rig.leader()
      assert.match((await doctor(leader)).checks.checkouts, /^ok /)
      const task = await isolated(leader, [write('b.txt', 'b\n')], { check: 'test -s b.txt' })
      const { status, evidence, text } = await task.report()
      assert.deepEqual([status, evidence.verdict], ['completed', 'doubtful'])
      assert.match(text, /pre-commit hook could not run.*No permissions to create/)
      assert.match((await leader.command(`/merge ${task.id}`)).text, /is merged into main/)
    },
    { rows: [LAUNCHER], lean: 'api', problems: /The doctor's check|sandbox could not start/ },
  )
}

hostTest(
  "settings for git in the person's environment reach the plugin's git, a check and a worker, but no login does",
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n' })
    const leader = await sandboxedLeader(rig)
    const task = await isolated(leader, [bash('git config user.name > name; env | grep -c hunter2 >> name')], {
      check: 'git config user.name | grep Environment && ! env | grep hunter2',
    })
    assert.equal((await task.report()).evidence.verdict, 'passed')
    assert.equal((await merge(leader, task)).merged, true)
    assert.deepEqual([git('log', '-1', '--format=%an'), contentOf(rig, 'name')], ['Environment', 'Environment\n0\n'])
  },
  {
    settings: UNASKED,
    env: {
      GIT_CONFIG_COUNT: '3',
      GIT_CONFIG_KEY_0: 'user.name',
      GIT_CONFIG_VALUE_0: 'Environment',
      GIT_CONFIG_KEY_1: 'user.email',
      GIT_CONFIG_VALUE_1: 'environment@localhost',
      GIT_CONFIG_KEY_2: 'url.https://me:hunter2@localhost/.insteadOf',
      GIT_CONFIG_VALUE_2: 'https://localhost/',
    },
  },
)

hostTest(
  'hooks that a configuration defines are treated like those in a folder',
  async rig => {
    const PATH = pathWith('new-git')
    await rig.dsh.stop()
    await rig.start({ env: { PATH } })
    const git = repository(rig, { 'a.txt': 'a\n' })
    for (const [name, event] of [
      ['refs', 'reference-transaction'],
      ['a=b', 'post-index-change'],
    ]) {
      git('config', `hook.${name}.event`, event)
      git('config', `hook.${name}.command`, `ps -o args= $PPID >> "${rig.path('ran')}"; true`)
    }
    git('config', 'hook.lint.event', 'pre-commit')
    git('config', 'hook.lint.command', 'if test -e bad.txt; then echo Found bad.txt; exit 1; fi; true')
    const leader = await rig.leader()
    const [good, bad] = [
      await isolated(leader, [write('good.txt', '')], { check: 'true' }),
      await isolated(leader, [write('bad.txt', '')], { check: 'true' }),
    ]
    assert.equal((await good.report()).evidence.verdict, 'passed')
    assert.match((await bad.report()).text, /pre-commit hook refuses the commit.*Found bad\.txt/)
    assert.equal((await merge(leader, good)).merged, true)
    assert.equal(noted(rig, 'ran'), '')
    execFileSync('git', ['branch', 'mine'], { cwd: rig.path('project'), env: { PATH } })
    assert.match(noted(rig, 'ran'), /^git branch mine/)
  },
  { rows: ONLY_OUR_GIT, lean: 'api' },
)

hostTest(
  'where DSH cannot start a program by its arguments, work is still saved and merged, and files are read as bytes',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n' })
    const bytes = Buffer.from([0, 255, 254, 13, 10, 128])
    writeFileSync(rig.path('project/image.bin'), bytes)
    git('add', '--all')
    git('commit', '--message=Image')
    const leader = await sandboxedLeader(rig)
    const task = await isolated(leader, [bash('cp image.bin copy.bin')], { check: 'cmp image.bin copy.bin' })
    await task.report()
    assert.equal((await merge(leader, task)).merged, true)
    assert.deepEqual(readFileSync(rig.path('project/copy.bin')), bytes)

    const shared = await isolated(leader, [bash('rm image.bin a.txt')], { isolation: 'shared' })
    await shared.report()
    await leader.call('discard_task', { task_id: shared.id })
    assert.deepEqual([readFileSync(rig.path('project/image.bin')), git('status', '--porcelain')], [bytes, ''])
  },
  { rows: withoutMember('subprocess.spawn'), lean: 'api', settings: UNASKED },
)

sandboxTest(
  'a git that hangs in a filter dies with DSH',
  async rig => {
    const git = repository(rig, { '.gitattributes': '*.slow filter=slow\n' })
    const pause = `sleep 100.${process.pid}`
    git('config', 'filter.slow.clean', pause)
    const isRunning = () => execFileSync('ps', ['-A', '-o', 'args='], { encoding: 'utf8' }).split('\n').includes(pause)
    await isolated(await sandboxedLeader(rig), [write('a.slow', 'a\n')])
    await until('the filter to start', isRunning)
    await rig.dsh.stop('SIGKILL')
    await until('the filter to end', () => !isRunning(), 5000)
  },
  { rows: ONLY_OUR_GIT, lean: 'api', settings: UNASKED },
)
