// A checkout is ready to work in, in projects with real dependencies and under default permissions.
import assert from 'node:assert/strict'
import { existsSync, globSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { asking } from '../rig/calls.ts'
import { repository, rewrite } from '../rig/claims.ts'
import { bash, call, hold, runCode, say, write } from '../rig/model.ts'
import { asPerson, nodeProject, testFile } from '../rig/packages.ts'
import { hostTest, put, sandboxTest } from '../rig/rig.ts'
import { isolated, keptOf, merge, sandboxedLeader, treeOf, UNASKED } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const SLOW_MS = 120_000

const NEEDS_ALL = testFile(
  "import * as v from 'valibot'\nimport { readFileSync } from 'node:fs'",
  "assert.ok(v.is(v.literal('PORT=1\\n'), readFileSync('.env', 'utf8')))",
)

for (const [manager, install] of [
  ['npm', 'npm ci'],
  ['pnpm', 'pnpm install --frozen-lockfile'],
] as const) {
  sandboxTest(
    `with ${manager}, a task has its dependencies and its .env, may install and commit, and merges one file`,
    async rig => {
      const files = { 'app.test.js': NEEDS_ALL, '.env': 'PORT=1\n', '.worktreeinclude': '.env\n' }
      const { git } = await nodeProject(rig, manager, files)
      const leader = await sandboxedLeader(rig)
      const work = `rm -r node_modules && ${install} && touch new.txt && git add new.txt && git commit -m Mine && git stash list`
      const task = await isolated(leader, [bash(work), bash(': > .gitignore'), bash('git restore .gitignore')], {
        check: `${manager} test`,
      })
      const { evidence } = await task.report(SLOW_MS)
      assert.equal(task.result.setup, install)
      assert.deepEqual((await task.details()).evidence.commands[0], { command: work, ended: 'exit 0' })
      assert.deepEqual(
        [evidence.verdict, evidence.files_changed, evidence.left_out],
        ['passed', ['new.txt'], undefined],
      )

      const outcome = await merge(leader, task)
      assert.deepEqual([outcome.check.passed, outcome.worktree], [true, 'removed'])
      assert.deepEqual(
        [git('show', '--name-only', '--format=%s', 'main'), existsSync(keptOf(task, 'files'))],
        ['Mine\n\nnew.txt', false],
      )
    },
    { settings: UNASKED },
  )
}

hostTest(
  "in npm workspaces, the check sees the task's copy of a package, and a merge gets no help from leftovers",
  async rig => {
    const { git, registry } = await nodeProject(
      rig,
      'npm',
      {
        'packages/sum/package.json': '{"name":"sum","version":"1.0.0","type":"module","main":"index.js"}',
        'packages/sum/index.js': 'export const sum = (a, b) => a + b\n',
        'app.test.js': testFile("import { sum } from 'sum'", 'assert.equal(sum(1, 2), 3)'),
      },
      { workspaces: ['packages/*'] },
    )
    const leader = await sandboxedLeader(rig)
    const broken = await isolated(leader, rewrite('packages/sum/index.js', 'export const sum = () => 0\n'), {
      check: 'node --test',
    })
    assert.equal((await broken.report(SLOW_MS)).evidence.verdict, 'failed')

    const install = () =>
      globSync(join(rig.home, 'coordination-suite/checkouts/*/*/.private/notes.json'))
        .map(file => JSON.parse(readFileSync(file, 'utf8')))
        .find(notes => notes.role === 'check')?.installed?.digest
    let tasks = 0
    async function merges(check: string) {
      const task = await isolated(leader, [bash(`touch file-${++tasks}`)], { check })
      assert.equal((await task.report(SLOW_MS)).evidence.verdict, 'passed')
      const before = await until('the spare', install)
      return { task, ...(await merge(leader, task)), reinstalled: install() !== before }
    }
    const leaves =
      'touch .env node_modules/.cache && git config my.flag 1 && git update-index --skip-worktree .npmrc && echo "#" >> .npmrc'
    const needs = 'test -e .env || test -e node_modules/.cache || git config my.flag || grep "#" .npmrc'
    const needy = await isolated(leader, [write('.env', ''), write('needy', '')], { check: needs })
    const patched = await isolated(leader, [bash('touch patched node_modules/valibot/mine')], {
      check: 'test -e node_modules/valibot/mine',
    })
    const reports = await Promise.all([needy.report(SLOW_MS), patched.report(SLOW_MS)])
    assert.deepEqual(
      reports.map(({ status, evidence }) => [
        status,
        /which lacks what the worker had in (.*)\.$/.exec(evidence.findings[0])?.[1],
      ]),
      [
        ['failed', '.env'],
        ['failed', 'node_modules'],
      ],
    )

    const downloads = registry.downloads.length
    const first = await merges(leaves)
    assert.deepEqual([first.merged, first.reinstalled, registry.downloads.length], [true, false, downloads])
    assert.match((await leader.command(`/merge ${needy.id}`)).text, /check failed on the merged result/)
    assert.equal((await merges('touch node_modules/valibot/mine')).merged, true)
    assert.match((await merge(leader, patched)).reason, /check failed on the merged result/)
    assert.equal(git('ls-tree', '--name-only', 'main', 'needy', 'patched', '.env'), '')
    await asPerson(rig, 'node --test')
  },
  { settings: UNASKED },
)

hostTest('the card shows the set-up and the copied files, and the set-up is remembered', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n', 'uv.lock': '', '.gitignore': '.env*\nlocal/\n' })
  put(rig.path('project/.env'), 'A=1\n')
  put(rig.path('project/local/密钥 1.json'), '{}')
  put(rig.path('project/not-ignored'), '')
  put(rig.path('project/node_modules/dotenv/.env'), '')
  symlinkSync(rig.path('project/.env'), rig.path('project/.env.link'))
  put(rig.path('project/.worktreeinclude'), '\uFEFF# Local files\r\n ./.env*  \r\n\r\nlocal/\r\nnot-ignored\r\n')
  const leader = await sandboxedLeader(rig)
  const order = { title: 'T', brief: 'B', isolation: 'worktree', workspace_id: 'project' }
  const cardFor = async (more = {}) => {
    const card = await asking(leader, 'dispatch_task', { ...order, ...more })
    await card.reject()
    return card.text
  }
  assert.match(await cardFor({ setup: 'never approved' }), /`never approved`/)
  assert.match(await cardFor(), /copied into it: \.env, \.env\.link, local\/密钥 1\.json\.\n.*\n.*`uv sync --frozen`/)

  await rig.settings(UNASKED)
  const setup = 'echo made > generated.txt; echo more >> a.txt'
  const task = await isolated(leader, [bash(': > .gitignore; echo B=2 > .env.link; cat .env generated.txt local/*')], {
    setup,
  })
  const { evidence } = await task.report()
  assert.match(task.worker.requests.at(-1).results[0], /B=2\nmade\n\{\}/)
  assert.deepEqual(
    [readFileSync(rig.path('project/.env'), 'utf8'), existsSync(treeOf(task, 'not-ignored'))],
    ['A=1\n', false],
  )
  assert.deepEqual(evidence.files_changed, ['.gitignore'])
  assert.deepEqual(
    evidence.left_out,
    ['a.txt', 'generated.txt'].map(path => ({ path, reason: 'written by the set-up' })),
  )

  assert.equal((await isolated(leader, [])).result.setup, setup)
  await isolated(leader, [], { setup: '' })
  assert.equal((await isolated(leader, [])).result.setup, undefined)
  assert.match(
    await leader.refused('dispatch_task', { ...order, isolation: 'shared', setup }),
    /setup is for a new worktree/,
  )

  const endless = await isolated(leader, [], { setup: 'touch begun; sleep 600' })
  await until('the set-up to run', () => endless.recorded().checkout && existsSync(treeOf(endless, 'begun')))
  await endless.cancel()
  assert.equal(endless.recorded().status, 'cancelled')
  await leader.call('discard_task', { task_id: endless.id })
  await until('the worktree to go', () => endless.recorded().isRemoved)
  assert.doesNotMatch(git('branch'), new RegExp(endless.id))
})

hostTest('a .worktreeinclude that cannot be used is refused with the cause, before anything is made', async rig => {
  repository(rig, { '.gitignore': '*.bin\nlink\n' })
  const leader = await rig.leader()
  const list = rig.path('project/.worktreeinclude')
  async function refusal(content: string | Buffer) {
    writeFileSync(list, content)
    return leader.refused('dispatch_task', { title: 'T', brief: 'B', isolation: 'worktree', workspace_id: 'project' })
  }
  assert.match(await refusal(Buffer.from('\uFEFF.env\r\n', 'utf16le')), /is not a plain UTF-8 text file/)
  for (const line of ['../secrets', 'config\\.env', '[unclosed', '".env"', '.env # mine']) {
    assert.ok((await refusal(`${line}\n`)).includes(`the line \`${line}\` is not a .gitignore pattern`), line)
  }
  put(rig.path('project/model.bin'), '')
  truncateSync(rig.path('project/model.bin'), 1_000_000_000)
  assert.match(await refusal('*.bin\n'), /more than 200 MB.*model\.bin/)
  symlinkSync(rig.home, rig.path('project/link'))
  assert.match(await refusal('link\n'), /names link, which is a link out of the repository/)
  rmSync(list)
  assert.deepEqual([rig.ledger().tasks, existsSync(join(rig.home, 'coordination-suite/checkouts'))], [[], false])
})

hostTest("under Full access, a worker may read the person's checkout and not write there", async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const [leader, main] = [await rig.leader(), rig.path('project')]
  const results: string[] = []
  const attempts = [
    write(`${main}/b.txt`, 'b\n'),
    bash(`cd ${main} && echo changed > a.txt`),
    bash(`git -C ${main} reset --hard`),
    bash(`cat ${main}/a.txt`),
    say('Status: done'),
  ]
  const start = hold(attempts[0])
  const task = await isolated(
    leader,
    [start, ...attempts.slice(1).map(reply => request => (results.push(request.results[0]), reply))],
    { check: 'true' },
  )
  start.release()
  const { evidence } = await task.report()
  assert.deepEqual(
    results.map(result => /is in the person's own checkout/.test(result)),
    [true, true, true, false],
  )
  assert.deepEqual(
    [git('status', '--porcelain'), evidence.verdict, evidence.findings[0]],
    ['', 'doubtful', 'The task changed nothing.'],
  )
  assert.match((await merge(leader, task)).reason, new RegExp(`changed nothing.*/merge ${task.id}`))
  assert.match((await leader.command(`/merge ${task.id}`)).text, /has no change that main lacks/)
})

hostTest(
  "in each of DSH's presets a worker's commands find the checkout's caches, and a job keeps its own label",
  async rig => {
    repository(rig, { 'a.txt': 'a\n' })
    const leader = await sandboxedLeader(rig)
    const command = 'mkdir -p "$npm_config_cache" && echo "$npm_config_cache" > where'
    const steps = { standard: bash(command), ptc: runCode(bash(command)), minimal: call('bash', { command }) }
    for (const [workerPreset, step] of Object.entries(steps)) {
      await rig.settings({ workerPreset })
      const task = await isolated(leader, [step])
      assert.deepEqual((await task.report()).evidence.commands, [{ command, ended: 'exit 0' }])
      assert.equal(readFileSync(treeOf(task, 'where'), 'utf8'), `${treeOf(task, '.git/caches/npm')}\n`)
    }

    await rig.settings({ workerPreset: 'standard' })
    const working = hold()
    const { worker } = await isolated(leader, [bash('sleep 600', { run_in_background: true }), working])
    await working.reached
    const { text } = await worker.command('/handoff-preview')
    assert.ok(text.includes('sleep 600') && !text.includes('profile.sh'), text)
  },
  { settings: UNASKED, lean: 'presets' },
)
