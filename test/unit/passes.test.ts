// When a pass of a check is used again, and how checks share a machine.
import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Bay } from '../../src/checkouts/bay.ts'
import { runCheck } from '../../src/checks/check.ts'
import { watchImports } from '../../src/checks/imports.ts'
import { readsOutside } from '../../src/checks/outside.ts'
import { theChecks } from '../../src/work/landing/stages.ts'
import { until } from '../rig/until.ts'
import { type Project, projectTest } from './judging.ts'

/** Judges the commit, and says whether the check had to run for that. */
async function runs(project: Project, commit: string, { check = 'true', ...terms }: any = {}) {
  project.commands.length = 0
  await project.judge(commit, { checks: [check], stages: [theChecks], ...terms })
  return project.commands.includes(check)
}

projectTest('a pass holds for the same tree in any commit, and then needs no checkout', async project => {
  await project.start({ a: '' })
  const first = project.change('touch b')
  const same = project.change('rm c; touch b', project.change('touch c'))
  assert.equal(await runs(project, first), true)
  project.gits.length = 0
  assert.deepEqual([await runs(project, first), await runs(project, same)], [false, false])
  assert.ok(!project.gits.flat().includes('read-tree'))
  assert.equal(await runs(project, project.change('touch b; chmod +x b')), true)
})

projectTest('another command, set-up, folder or sandbox runs the check again', async project => {
  await project.start({ 'sub/a': '' })
  const commit = project.change('touch b')
  const variations = [
    {},
    { check: 'true && true' },
    { setup: { command: ': one', folder: '' } },
    { setup: { command: ': two', folder: '' } },
    { setup: { command: ': two', folder: 'sub' } },
    { folder: 'sub' },
    { sandbox: 'danger-full-access' },
  ]
  for (const expected of [true, false])
    for (const terms of variations) assert.equal(await runs(project, commit, terms), expected, JSON.stringify(terms))
})

projectTest('an included file that comes, changes or goes runs the check again, and no other does', async project => {
  await project.start({ '.gitignore': '*.env\nnotes\n', '.worktreeinclude': '*.env\n' })
  const commit = project.change('touch b')
  const after = (line: string) => (project.sh(line), runs(project, commit))
  assert.deepEqual([await after('echo 1 > a.env'), await after('touch notes uncommitted')], [true, false])
  assert.deepEqual([await after('echo 22 > a.env'), await after('touch b.env')], [true, true])
  assert.equal(await after('rm a.env'), true)
})

projectTest('a submodule that the person checks out runs the check again', async project => {
  const library = project.beside('library')
  project.sh(`git init -q ${library} && cd ${library} && touch code && git add . && git commit -q -m Start`)
  const submodule = 'git -c protocol.file.allow=always submodule -q'
  await project.start({ a: '' }, `${submodule} add ${library} library`)
  const commit = project.change('touch b')
  project.sh(`${submodule} deinit library`)
  assert.deepEqual([await runs(project, commit), await runs(project, commit)], [true, false])
  project.sh(`${submodule} update --init`)
  assert.deepEqual([await runs(project, commit), await runs(project, commit)], [true, false])
})

projectTest('a failure, a doubtful pass and one that read outside the tree are not remembered', async project => {
  await project.start({ a: '' })
  const commit = project.change('touch b')
  for (const check of ['false', `true "PATH=x:${project.root}/a"`, `test -e ${project.top}`])
    assert.deepEqual([await runs(project, commit, { check }), [...project.passes]], [true, []], check)
})

projectTest('a check sees the commit alone, without what an earlier run left', async project => {
  await project.start({ '.gitignore': 'built\n' })
  const check = 'test ! -e built && test ! -e left && touch built left'
  for (const line of ['touch a', 'touch b'])
    assert.deepEqual(await project.judge(project.change(line), { checks: [check] }), { passed: [check], doubts: [] })
})

/** The person's own checkout stands in for the bay, since `readsOutside` only reads. */
function asks(project: Project, command: string, { folder = '', commit = 'main', installed = [] as string[] } = {}) {
  const bay = new Bay(project.host, project.repository, project.beside('bay'), project.root)
  Object.assign(bay.notes, { installed: { paths: installed } })
  return readsOutside(bay, commit, command, { folder } as any)
}

projectTest('a command reads outside where it names a path there', async project => {
  await project.start({ 'sub/a': '' })
  const lib = project.beside('lib')
  const outside = [
    `sh ${lib}/check.sh`,
    `${lib}/check.sh --all`,
    '../lib/check.sh',
    'npm test && diff a "../lib/a b"',
    'cat ~/settings',
    'sh "$HOME/check.sh"',
    'cd ../lib && make',
    `tool --config=${lib}/settings`,
    'tool --config=../lib/settings',
    `DATA=${lib} make`,
    `sort < ${lib}/input`,
  ]
  const inside = [
    'npm test',
    './check.sh sub/../a',
    'cd sub && make && cd ../other && make',
    'tool --config=sub/settings',
    'grep -q x /dev/null',
    `make > ${lib}/log 2>&1`,
    `make >> ${lib}/log`,
    'curl http://localhost/health',
  ]
  const found = []
  for (const command of [...outside, ...inside]) if (await asks(project, command)) found.push(command)
  assert.deepEqual(found, outside)
  assert.equal(await asks(project, 'cat ../a', { folder: 'sub' }), false)
})

projectTest('a manifest or a source file reads outside where it names a folder that exists there', async project => {
  await project.start({ 'shared/a': '' })
  mkdirSync(project.beside('lib'))
  for (const [path, text, isOutside] of [
    ['package.json', '{ "dependencies": { "lib": "file:../lib" } }', true],
    ['app/package.json', `{"dependencies":{"lib":"link:${project.beside('lib')}"}}`, true],
    ['Cargo.toml', 'lib = { path = "../lib" }', true],
    ['go.mod', 'replace example.test/lib => ../lib', true],
    ['requirements-dev.txt', '-e ../lib', true],
    ['app/package.json', '{ "dependencies": { "shared": "file:../shared" } }', false],
    ['package.json', '{ "homepage": "https://example.test/lib", "main": "../missing" }', false],
    ['README.md', 'See ../lib', false],
    ['a.test.js', `require('${project.beside('lib')}')`, true],
    ['check.sh', `echo ran >> ${project.beside('lib')}`, false],
    ['run.sh', 'exec /usr/bin/env node server.js /api/users', false],
  ] as const) {
    project.put(path, text)
    const commit = project.sh('git add -A && git write-tree && git reset -q --hard').trim()
    assert.equal(await asks(project, 'true', { commit }), isOutside, text)
  }
})

projectTest('a link reads outside where it is committed, or is a package that the set-up linked', async project => {
  await project.start({ '.gitignore': 'node_modules\n', 'packages/own/a': '' }, 'ln -s packages/own inner')
  const lib = project.beside('lib')
  project.sh(`mkdir ${lib}; touch ${lib}/python`)
  const linked = (from: string, to: string) => {
    project.sh(`rm -rf node_modules; mkdir -p node_modules/@scope; ln -s ${to} node_modules/${from}`)
    return asks(project, 'true', { installed: ['node_modules'] })
  }
  assert.deepEqual([await linked('lib', lib), await linked('@scope/lib', lib)], [true, true])
  assert.deepEqual([await linked('own', '../packages/own'), await linked('python', `${lib}/python`)], [false, false])
  project.sh('ln -s ../lib vendor; git add -A; git commit -q -m Link')
  assert.equal(await asks(project, 'true'), true)
})

projectTest("a search path into the person's ignored dependencies runs the check each time", async project => {
  await project.start({ '.gitignore': 'node_modules\n' })
  const [commit, variable] = [project.change('touch b'), 'JUDGED_TOOL_PATH']
  project.put('node_modules/.bin/tool', '')
  process.env[variable] = ['/usr/bin', join(project.root, 'node_modules/.bin')].join(delimiter)
  try {
    assert.deepEqual([await runs(project, commit), await runs(project, commit)], [true, true])
  } finally {
    delete process.env[variable]
  }
  assert.deepEqual([await runs(project, commit), await runs(project, commit)], [true, false])
})

projectTest('a check that imported a Python package from outside the tree reads outside', async project => {
  await project.start({ a: '' })
  const { PYTHONPYCACHEPREFIX } = await watchImports(project.root)
  const imports = (folder: string) => {
    mkdirSync(join(PYTHONPYCACHEPREFIX, folder), { recursive: true })
    writeFileSync(join(PYTHONPYCACHEPREFIX, folder, 'module.cpython-312.pyc'), '')
    return asks(project, 'true')
  }
  assert.equal(await imports('/usr/lib/python3.12'), false)
  assert.equal(await imports(join(project.root, '.venv/lib/python3.12/site-packages')), false)
  assert.equal(await imports(project.beside('venv/lib/python3.12/site-packages')), true)
})

/** Checks whose runs last until the test ends them. A name's first letter is that of its repository. */
function heldChecks() {
  const [started, ends]: [string[], Record<string, (exitCode: number) => void>] = [[], {}]
  const runSandboxed = ({ command }) =>
    new Promise(resolve => {
      started.push(command)
      ends[command] = exitCode => resolve({ exitCode, stdout: '', stderr: '' })
    })
  const runner: any = { host: { runSandboxed, credentials: async () => [] }, seconds: 60 }
  const check = (name: string) => runCheck(runner, name, { cwd: `/nowhere/${name[0]}`, bay: undefined })
  const haveStarted = async (...names: string[]) => {
    await until(`${names} to start`, () => started.length >= names.length)
    await sleep(5)
    assert.deepEqual(started, names)
  }
  return { ends, check, haveStarted }
}

test('a check that fails alone runs once', async () => {
  const { ends, check, haveStarted } = heldChecks()
  const result = check('a1')
  await haveStarted('a1')
  ends.a1(1)
  assert.equal((await result).passed, false)
  await haveStarted('a1')
})

test('a check that fails in company runs again alone in its repository, and holds up no other', async () => {
  const { ends, check, haveStarted } = heldChecks()
  const results = ['a1', 'a2', 'b1'].map(check)
  await haveStarted('a1', 'a2', 'b1')
  ends.a1(1)
  await haveStarted('a1', 'a2', 'b1')
  results.push(check('a3'), check('b2'))
  await haveStarted('a1', 'a2', 'b1', 'b2')
  ends.a2(0)
  await haveStarted('a1', 'a2', 'b1', 'b2', 'a1')
  results.push(check('b3'))
  await haveStarted('a1', 'a2', 'b1', 'b2', 'a1', 'b3')
  ends.a1(0)
  await haveStarted('a1', 'a2', 'b1', 'b2', 'a1', 'b3', 'a3')
  for (const end of Object.values(ends)) end(0)
  assert.ok((await Promise.all(results)).every(({ passed }) => passed))
})

projectTest(
  'a check that fails on an old install runs once more on a new one, and on a recent one it does not',
  async project => {
    await project.start({ '.gitignore': 'node_modules\n' })
    const [machine, commit] = [project.beside('machine'), project.change('touch a')]
    const terms = {
      setup: { command: `cp ${machine} node_modules`, folder: '' },
      checks: [`cmp ${machine} node_modules`],
      stages: [theChecks],
    }
    const hasPassedWith = async (version: string) => {
      project.sh(`echo ${version} > ${machine}`)
      project.passes.clear()
      return !(await project.judge(commit, terms)).failed
    }
    assert.deepEqual([await hasPassedWith('3.11'), await hasPassedWith('3.12')], [true, false])
    project.ahead = 2 * 3_600_000
    assert.equal(await hasPassedWith('3.12'), true)
  },
)
