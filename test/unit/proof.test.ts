// Proofs of real commits, with Node's and Python's own test runners. `npm run test:proofs` has projects with real tools.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { changesCode } from '../../src/checks/proof/index.ts'
import { outcomeOf } from '../../src/checks/proof/outcome.ts'
import { type Project, projectTest } from './judging.ts'

const PROVED = { label: 'proved', mayAskForTest: false }
const UNKNOWN = { mayAskForTest: false }
const short = (label: string) => ({ label, mayAskForTest: true })

const CHECK = 'for file in test/*.mjs; do node "$file" || exit 1; done'
const [BROKEN, FIXED] = ['export const add = (a, b) => a - b\n', 'export const add = (a, b) => a + b\n']
const testOf = (names: string, body: string, file = 'add.mjs') =>
  `import assert from 'node:assert'\nimport { ${names} } from '../${file}'\n${body}\n`
const [WEAK, TRUE] = [testOf('add', 'assert.equal(add(1, 0), 1)'), testOf('add', 'assert.equal(add(1, 2), 3)')]
const BASE = { 'add.mjs': BROKEN, 'test/old.mjs': WEAK }
const FIX = { 'add.mjs': FIXED, 'test/new.mjs': TRUE }

const prove = (project: Project, files: Parameters<Project['changeFiles']>[0], check = CHECK, terms = {}) =>
  project.prove(project.changeFiles(files), check, terms)

/** Gives the proof, and the number of runs that it took after the check itself. */
async function counted(...args: Parameters<typeof prove>) {
  const before = args[0].commands.length
  return [await prove(...args), args[0].commands.length - before - 1]
}

test('code is the source of a known language, without tests, their helpers and configuration', () => {
  const isCode = (path: string) => changesCode([{ path, mode: '100644', oldMode: '100644' } as any])
  const code = `a.js src/a.tsx a.cts scripts/release.mjs App.vue pkg/__init__.py pkg/setup.py src/lib.rs cmd/main.go
    src/config.ts src/contest.py src/main/java/app/OpenApiSpec.java src/main/kotlin/A.kt`
  const others = `README.md a.css a.json a.sh package.json a.d.ts vite.config.ts .eslintrc.cjs vitest.setup.ts setup.py
    docs/conf.py build.gradle.kts a.test.js test/helper.js src/__mocks__/a.js src/setupTests.ts fixtures/a.js conftest.py
    test_a.py a_test.go internal/testutil/a.go src/test/java/Helper.java src/integrationTest/java/A.java tests/a.rs`
  assert.deepEqual(
    code.split(/\s+/).filter(path => !isCode(path)),
    [],
  )
  assert.deepEqual(others.split(/\s+/).filter(isCode), [])
  assert.equal(changesCode([{ path: 'vendor/three.js', mode: '160000', oldMode: '160000' } as any]), false)
})

test('only a check that ran to its own end has failed', () => {
  const exited = (exitCode: number) => ({ code: 'exited', params: { exitCode } })
  const outcome = (run: object) => outcomeOf({ passed: false, ended: exited(1), output: '', ...run } as any)
  assert.equal(outcome({}), 'fails')
  for (const run of [
    { ended: { code: 'timed-out-after', params: { seconds: 1 } } },
    { ended: { code: 'killed' } },
    { ended: { code: 'did-not-run' } },
    { ended: exited(127) },
    { ended: exited(137) },
    { isOfSetup: true },
    { output: 'Error: listen EADDRINUSE :::3000' },
    { output: 'No space left on device' },
  ])
    assert.equal(outcome(run), 'unknown', JSON.stringify(run))
})

projectTest('a fix with a true test is proved by two failures, and work without code takes no run', async project => {
  await project.start(BASE)
  assert.deepEqual(await counted(project, FIX), [PROVED, 2])
  const noCode = { 'README.md': 'Adds.', 'test/new.mjs': WEAK }
  assert.deepEqual(await counted(project, noCode), [{ label: 'not-needed', mayAskForTest: false }, 0])
})

projectTest('a comment, a test that passes anyway and a file that does not parse are not proved', async project => {
  await project.start(BASE)
  assert.deepEqual(await prove(project, { 'add.mjs': `// Fixed.\n${BROKEN}` }), short('exercised'))
  assert.deepEqual(await counted(project, { 'add.mjs': FIXED, 'test/new.mjs': WEAK }), [short('exercised'), 3])
  assert.deepEqual(await counted(project, { 'other.mjs': 'export const (' }), [short('none'), 1])
})

projectTest('a refactor only has to be read, and nobody asks for a test where there are none', async project => {
  await project.start({ 'add.mjs': FIXED, 'specs/plan.md': '' })
  const [work, refactor] = [{ 'add.mjs': `${FIXED}\n` }, { kind: 'refactor' }]
  const exercised = { label: 'exercised', mayAskForTest: false }
  assert.deepEqual(await counted(project, work, 'node add.mjs', refactor), [exercised, 2])
  assert.deepEqual(await prove(project, work, 'node add.mjs'), exercised)
  assert.deepEqual(await prove(project, work, 'true', refactor), { label: 'none', mayAskForTest: false })
  project.sh('mkdir test; touch test/a.mjs; git add -A; git commit -qm Test')
  assert.deepEqual(await prove(project, work, 'true', refactor), short('none'))
})

projectTest('a red base proves a fix with no further run, but not a comment beside another cure', async project => {
  await project.start({ ...BASE, 'test/new.mjs': TRUE })
  const check = `test -e off || { ${CHECK}; }`
  assert.deepEqual(await counted(project, { 'add.mjs': FIXED }, check), [PROVED, 1])
  assert.deepEqual(await counted(project, { 'add.mjs': `${FIXED}\n` }, check), [PROVED, 0])
  const comment = { 'add.mjs': `// Fixed.\n${BROKEN}` }
  assert.deepEqual(await prove(project, { ...comment, off: '' }, check), short('none'))
  assert.deepEqual(await prove(project, { ...comment, 'test/new.mjs': undefined }, check), short('exercised'))
})

projectTest('a failure that does not happen again proves nothing', async project => {
  await project.start(BASE)
  const check = `grep -q 'a + b' add.mjs || ! mkdir ${project.beside('failed')}`
  assert.deepEqual(await prove(project, FIX, check), short('none'))
})

projectTest('a set-up that fails, or a check that is killed, gives no label', async project => {
  await project.start(BASE)
  assert.deepEqual(await prove(project, FIX, "grep -q 'a + b' add.mjs || exit 137"), UNKNOWN)
  assert.deepEqual(await prove(project, FIX, CHECK, { setup: { command: 'node test/new.mjs', folder: '' } }), UNKNOWN)
})

projectTest('tests inside the code give no label, and Rust with tests apart is proved', async project => {
  await project.start({ 'src/lib.rs': 'fn a() {}\n', 'tests/a.rs': '', 'a.py': '' })
  const inside = { 'src/lib.rs': 'fn b() {}\n#[cfg(test)]\nmod tests {}\n' }
  assert.deepEqual(await counted(project, inside, 'true'), [UNKNOWN, 0])
  assert.deepEqual(await counted(project, { 'a.py': '"""\n>>> 1\n1\n"""\n' }, 'true'), [UNKNOWN, 0])
  const apart = { 'src/lib.rs': 'fn b() {}\n', 'tests/a.rs': 'fn b' }
  assert.deepEqual(await prove(project, apart, 'grep -qf tests/a.rs src/lib.rs'), PROVED)
})
