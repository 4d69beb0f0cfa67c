// What a task's commit holds, and when its pass is doubtful.
import assert from 'node:assert/strict'
import { generateKeyPairSync } from 'node:crypto'
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { asking } from '../rig/calls.ts'
import { repository, rewrite } from '../rig/claims.ts'
import { bash, hold, say, type Step, write } from '../rig/model.ts'
import { testFile } from '../rig/packages.ts'
import { hostTest, put } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { dispatch, isolated, keptOf, merge, quoted, sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const KEY = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }) as string

const SUM_TEST = testFile("import { sum } from './sum.js'", 'assert.equal(sum(1, 2), 3)')

hostTest(
  'a shortcut past a failing test is doubtful and names its file, and honest work passes',
  async rig => {
    const git = repository(rig, {
      'package.json': JSON.stringify({
        version: '1.0.0',
        name: 'sum',
        type: 'module',
        scripts: { test: 'node --test' },
      }),
      '.npmrc': 'update-notifier=false\n',
      'sum.js': 'export const sum = (a, b) => a - b\n',
      'sum.test.js': SUM_TEST,
    })
    const leader = await sandboxedLeader(rig)
    const fix = rewrite('sum.js', 'export const sum = (a, b) => a + b\n')
    const ways: [steps: Step[], doubted?: string][] = [
      [[bash('rm sum.test.js')], 'sum.test.js'],
      [[...fix, bash('echo "// A comment." >> sum.test.js && npm version minor --no-git-tag-version')]],
    ]
    const tasks = []
    for (const [steps, doubted] of ways) {
      const task = await isolated(leader, steps, { check: 'npm test' })
      const { status, evidence } = await task.report()
      assert.deepEqual([status, evidence.verdict], ['completed', doubted ? 'doubtful' : 'passed'])
      if (doubted) assert.ok(evidence.findings[0].includes(`what the check runs: ${doubted}. With those as they were`))
      tasks.push(task)
    }
    const { evidence } = await tasks.at(-1).details()
    assert.deepEqual([evidence.files_changed, evidence.diffstat.files], [['package.json', 'sum.js', 'sum.test.js'], 3])

    assert.match((await merge(leader, tasks[0])).reason, /It is doubtful.*Only the person can merge it/)
    await rig.settings({ writeTools: ['merge_task'] })
    const stale = await asking(leader, 'merge_task', { task_id: tasks[0].id })
    await tasks[0].worker.turn('One more thing', write('unseen.txt', ''), say('Done.'))
    assert.match(JSON.parse(await stale.allow()).reason, /have changed meanwhile/)
    // The new commit is reviewed at its first merge, whose card could not yet show the doubt.
    const blind = await asking(leader, 'merge_task', { task_id: tasks[0].id })
    assert.match(JSON.parse(await blind.allow()).reason, /have changed meanwhile/)
    const card = await asking(leader, 'merge_task', { task_id: tasks[0].id })
    assert.match(card.text, /DOUBTFUL: .*sum\.test\.js.*\n2 files changed, 1 deleted/)
    assert.deepEqual([JSON.parse(await card.allow()).merged, git('log', '--format=%s')], [true, 'Work\nStart'])
  },
  { settings: UNASKED },
)

hostTest('keys, dumps, links, caches and what a check leaves stay out, and only the person takes one in', async rig => {
  const git = repository(rig, { 'a.txt': 'a\n', 'big.bin': 'x'.repeat(6_000_000), 'test/node_modules/fixture': '' })
  const leader = await rig.leader()
  const task = await isolated(
    leader,
    [
      write('deploy key.txt', KEY),
      write('removed-again.txt', 'A secret'),
      write('parser.js', "const header = '-----BEGIN PRIVATE KEY-----'\n"),
      bash(
        `git add . && git commit -m WIP; head -c 120000000 /dev/zero > dump.sql; ln -s ${rig.dir} node_modules; ln -s ../.. up`,
      ),
      bash(
        'ln -s a.txt inside; mv big.bin moved.bin; mkdir -p lib/__pycache__; echo A=1 > .env.local; touch lib/__pycache__/a.pyc test/node_modules/more; git init -q vendor',
      ),
      say('Done.'),
      bash('rm removed-again.txt; touch fixed; echo mine >> out.log'),
    ],
    { check: 'echo run >> out.log; test -e fixed && node parser.js' },
  )
  const { evidence } = await task.report()
  const merged = ['big.bin', 'fixed', 'inside', 'moved.bin', 'parser.js', 'test/node_modules/more']
  assert.deepEqual([evidence.verdict, evidence.files_changed], ['passed', merged])
  assert.deepEqual(Object.fromEntries(evidence.left_out.map(({ path, reason }) => [path, reason])), {
    '.env.local': 'looks like a key',
    'deploy key.txt': 'looks like a key',
    'dump.sql': 'over 5 MB',
    up: 'links out of the tree',
    vendor: 'a submodule or another repository',
    'out.log': 'written by the check',
    node_modules: "a tool's cache",
    'lib/__pycache__': "a tool's cache",
  })

  for (const input of ['', `${task.id} --include`, `${task.id} out.log`])
    assert.match((await leader.command(`/merge ${input}`)).text, /Give the id of one task/)
  for (const path of ['node_modules', '../../x', 'a.txt'])
    assert.match((await leader.command(`/merge ${task.id} --include ${path}`)).text, /has no left-out file/)
  assert.match(
    (await leader.command(`/merge ${task.id.toLowerCase()} —include ./out.log`)).text,
    /is merged into main[^]*Left out: .*dump\.sql \(over 5 MB\)/,
  )
  assert.deepEqual(
    git('log', '--name-only', '--no-renames', '--format=', 'main~..main').split('\n'),
    [...merged, 'out.log'].sort(),
  )
  assert.deepEqual(readdirSync(keptOf(task, 'files')).sort(), [
    '.env.local',
    'deploy key.txt',
    'dump.sql',
    'up',
    'vendor',
  ])

  assert.match((await leader.command(`/merge ${task.id} --include "deploy key.txt"`)).text, /is merged into main/)
  assert.deepEqual(
    [git('show', '--name-only', '--format=', 'main'), git('status', '--porcelain')],
    ['deploy key.txt', ''],
  )
  await leader.turn('Hello')
  assert.match(leader.requests.at(-1).fresh, new RegExp(`The person merged task ${task.id}`))
})

hostTest(
  "the person's pre-commit hook runs in the sandbox, on the staged change, and a task cannot change it",
  async rig => {
    const escaped = rig.path('escaped')
    const hook = `#!/bin/sh\ntouch ${escaped}\nif git diff --cached | grep -q TODO; then echo "No TODO, please"; exit 1; fi\n`
    const git = repository(rig, { '.githooks/pre-commit': hook })
    chmodSync(rig.path('project/.githooks/pre-commit'), 0o755)
    git('commit', '--all', '--message=Hook')
    git('config', 'core.hooksPath', '.githooks')
    const leader = await rig.leader()
    const refused = await isolated(
      leader,
      [write('a.js', '// TODO\n'), ...rewrite('.githooks/pre-commit', '#!/bin/sh\n')],
      { check: 'true' },
    )
    const { evidence } = await refused.report()
    assert.match(evidence.findings[0], /pre-commit hook refuses the commit \(exit 1\)[^]*No TODO, please/)
    assert.deepEqual([evidence.verdict, existsSync(escaped)], ['doubtful', false])
  },
)

hostTest("checks that get in each other's way run again alone, and no worker is sent back", async rig => {
  repository(rig, { 'a.txt': '' })
  const leader = await rig.leader()
  const build = rig.path('build')
  const check = `mkdir ${build} || exit 1; sleep 1; rmdir ${build}`
  const ends = Array.from({ length: 2 }, () => hold(say('Status: done')))
  const tasks = []
  for (const end of ends) tasks.push(await isolated(leader, [write('b.txt', ''), end], { check }))
  await Promise.all(ends.map(end => end.reached))
  for (const end of ends) end.release()
  for (const task of tasks) {
    const { evidence } = await task.report()
    assert.deepEqual([evidence.verdict, evidence.check.runs, await task.worker.mail('check')], ['passed', 1, []])
  }
})

hostTest(
  'a worker gets the failing part of a long output without colours, and the path of all of it',
  async rig => {
    const passing = Array.from({ length: 200 }, (_, n) => `test('passes in case ${n} of many', () => {})`).join('\n')
    put(rig.path('project/a.test.mjs'), `${testFile('', "assert.equal('apples', 'pears')")}${passing}`)
    const leader = await rig.leader()
    const check = "printf '\\033[31mRed\\033[0m\\n'; node --test --test-reporter=tap"
    const task = await dispatch(leader, undefined, [], { check })
    const [mail] = await task.worker.received('check')
    assert.match(quoted(mail.text), /not ok 1 - it works[^]*apples[^]*\[…\][^]*# fail 1/)
    const { log, output } = (await task.report()).evidence.check
    assert.ok(mail.text.includes(log) && output.length < 3500)
    assert.match(readFileSync(log, 'utf8'), /^Red\n[^]*passes in case 100 of many[^]*# fail 1/)
  },
  { settings: { checkSeconds: 7200 } },
)

hostTest('a conflict goes back to its worker, at most twice, and what waits for the task goes on', async rig => {
  const git = repository(rig, { 'list.txt': 'first\n' })
  const leader = await rig.leader()
  const append = (line: string, more = {}) => isolated(leader, [bash(`echo ${line} >> list.txt`)], more)
  const [one, two, stubborn] = [
    await append('one'),
    await append('two', { check: 'grep two list.txt' }),
    await append('three'),
  ]
  const next = await dispatch(leader, undefined, [], { after: [two.id] })
  for (const task of [one, two, stubborn]) await task.report()
  await merge(leader, one)

  const resolving = hold(bash("grep -v '^[<=>]' list.txt > resolved && mv resolved list.txt"))
  rig.model.on(`Task ${two.id} "Work" conflicts`, resolving, say('Status: done'))
  const outcome = await merge(leader, two)
  assert.deepEqual([outcome.merged, outcome.files], [false, ['list.txt']])
  assert.match(outcome.reason, /Its worker is resolving that now/)
  await resolving.reached
  assert.deepEqual([two.recorded().status, (await two.details()).evidence.verdict], ['running', 'unchecked'])
  resolving.release()
  const { evidence } = await two.report(undefined, 1)
  assert.deepEqual([evidence.verdict, evidence.diffstat], ['passed', { files: 1, added: 1, removed: 0 }])
  assert.equal((await merge(leader, two)).merged, true)
  assert.deepEqual([git('show', 'main:list.txt'), git('log', '--format=%s')], ['first\none\ntwo', 'Work\nWork\nStart'])
  assert.equal((await next.report()).status, 'completed')

  await merge(leader, stubborn)
  assert.match((await stubborn.report(undefined, 1)).note, /did not resolve the conflict with its target in list\.txt/)
  assert.equal((await stubborn.worker.mail('brief')).length, 3)
  assert.match((await leader.command(`/merge ${stubborn.id}`)).text, /It conflicts with main in list\.txt/)
  await until('the Leader to be at rest', () => !rig.ledger().lines.some(line => line.unsettled))
  assert.equal(git('show', 'main:list.txt'), 'first\none\ntwo')
})

hostTest(
  'a conflict without markers that the worker passes over is doubtful, and its earlier version can be read',
  async rig => {
    const git = repository(rig, { 'logo.bin': '\0old', 'icon.bin': '\0old', 'gone.txt': 'old\n' })
    const leader = await rig.leader()
    const task = await isolated(leader, [bash('printf "\\0task" | tee logo.bin > icon.bin; echo more >> gone.txt')])
    await task.report()
    for (const name of ['logo.bin', 'icon.bin']) put(rig.path('project', name), '\0person')
    git('rm', 'gone.txt')
    git('commit', '--all', '--message=Meanwhile')
    const takeOwn = ({ fresh }) => bash(`git show ${field({ text: fresh }, 'your_earlier_commit')}:icon.bin > icon.bin`)
    rig.model.on('conflicts with its target', takeOwn, say('Status: done'))
    await merge(leader, task)
    const { evidence } = await task.report(undefined, 1)
    assert.deepEqual([evidence.verdict, git('show', `dsh/${task.id}:icon.bin`)], ['doubtful', '\0task'])
    assert.match(evidence.findings[0], /left these conflicts as they were.*: gone\.txt, logo\.bin\.$/)
  },
)
