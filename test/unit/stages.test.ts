// What the stages find in real commits, and how commits are put on top of each other.
import assert from 'node:assert/strict'
import { generateKeyPairSync } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { test } from 'node:test'
import { combine } from '../../src/work/landing/combine.ts'
import { pass, TRIALS } from '../../src/work/landing/stages.ts'
import { BRANCHES, type Project, projectTest } from './judging.ts'
import { BAD } from './plan-world.ts'

const newKey = () => generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }) as string

/** Gives each doubt as its code and the files that it names. */
const named = ({ doubts }: any) => doubts.map(({ code, params }) => [code, ...(params?.files?.names ?? [])].join(' '))

const finds = (found: object) => async () => found
const doubts = (...codes: string[]) => ({ doubts: codes.map(code => ({ code })) })

test('a doubt lets the later stages run, and a failure ends the judging', async () => {
  const stages = [finds(doubts('key-added')), finds({ passed: ['lint'] }), finds(BAD), () => assert.fail('It ran.')]
  assert.deepEqual(await pass({ known: [], checks: [] } as any, stages), {
    ...BAD,
    passed: ['lint'],
    ...doubts('key-added'),
  })
})

test('a verdict has each doubt once and none that is known, but old tests can be doubted for other files', async () => {
  const { doubts: known } = doubts('hook-refused', 'fails-as-it-was')
  const stages = [finds(doubts('hook-refused', 'key-added')), finds(doubts('key-added', 'fails-as-it-was'))]
  assert.deepEqual(named(await pass({ known, checks: [] } as any, stages)), ['key-added', 'fails-as-it-was'])
})

test('a trial that cannot be run is a doubt, also where it could not be run before', async () => {
  const { doubts: known } = doubts('not-reviewed')
  const repository = { programs: () => Promise.reject(new Error('The disk is full.')) }
  const runner = { host: { credentials: async () => [] } }
  const verdict = await pass({ known, repository, runner, checks: [], changes: [{}] } as any, TRIALS)
  assert.deepEqual(named(verdict), ['not-reviewed'])
  assert.match(JSON.stringify(verdict), /The disk is full/)
})

projectTest('work that changes nothing is doubtful, and its check still runs', async project => {
  await project.start({ a: '' })
  const verdict = await project.judge(project.change('true'), { checks: ['test -e a'] })
  assert.deepEqual([verdict.passed, named(verdict)], [['test -e a'], ['changed-nothing']])
})

projectTest('the first check that fails is the verdict, and so is a set-up that the work broke', async project => {
  await project.start({ lock: '' })
  const commit = project.change('rm lock')
  const { passed, failed } = await project.judge(commit, { checks: ['true', 'echo no; exit 3', ': never'] })
  assert.deepEqual([passed, failed.run.output, project.commands.length], [['true'], 'no', 2])
  const broken = await project.judge(commit, { checks: ['true'], setup: { command: 'cat lock', folder: '' } })
  assert.match(broken.failed.run.output, /^The set-up `cat lock` failed:\n.*lock/)
})

projectTest('a key or a credential that goes into a tracked file is a doubt, and an old one is none', async project => {
  const credential = 'a-credential-of-some-length'
  project.host.credentials = async () => [credential, 'short']
  await project.start({ 'notes.md': '', 'app.ini': '', 'fixture.pem': newKey(), 'two.pem': newKey(), 'parser.js': '' })
  writeFileSync(project.beside('key'), newKey())
  const adds = `cat ../key | tee -a notes.md >> two.pem; echo ${credential} > app.ini`
  assert.deepEqual(named(await project.judge(project.change(adds))), ['key-added app.ini notes.md two.pem'])
  const honest = [
    `sed -i 's/$/\\r/' two.pem`,
    'echo more >> fixture.pem',
    'echo short > app.ini',
    `echo "header = '-----BEGIN PRIVATE KEY-----'" > parser.js`,
  ]
  assert.deepEqual(named(await project.judge(project.change(honest.join(';')))), [])
})

projectTest('a tracked file that grows by over 5 MB is a doubt, and one that was large is none', async project => {
  await project.start({ 'data.csv': '', 'huge.csv': '', big: 'x'.repeat(5_100_000) })
  const grown = 'head -c 5000001 /dev/zero > data.csv; head -c 31000000 /dev/zero > huge.csv; echo more >> big'
  assert.deepEqual(named(await project.judge(project.change(grown))), ['bulk-added data.csv huge.csv'])
})

projectTest('the hook sees all commits of the work as staged, and is asked again once it changes', async project => {
  await project.start({ a: '' })
  const hook = (body: string) =>
    writeFileSync(`${project.root}/.git/hooks/pre-commit`, `#!/bin/sh\n${body}\n`, { mode: 0o755 })
  const first = project.change('touch b')
  const commits = [first, project.change('touch c', first)]
  hook(`echo ran >> ${project.beside('runs')}`)
  assert.deepEqual([named(await project.judge(commits)), named(await project.judge(commits))], [[], []])
  assert.equal(project.read('../runs'), 'ran\n')
  hook('git diff --cached --name-only; exit 1')
  const [doubt]: any = (await project.judge(commits)).doubts
  assert.deepEqual([doubt.code, doubt.params.output], ['hook-refused', 'b\nc'])
})

projectTest('a hook that lacks its interpreter or a program has not refused the work', async project => {
  await project.start({ a: '' })
  const work = project.change('touch b')
  for (const script of ['#!/no/such/shell\n', '#!/bin/sh\nno-such-program\n']) {
    writeFileSync(`${project.root}/.git/hooks/pre-commit`, script, { mode: 0o755 })
    assert.deepEqual(named(await project.judge(work)), ['hook-not-run'], script)
  }
})

const SUM = {
  'sum.txt': '-1\n',
  'tests/sum.sh': 'grep -qx 3 sum.txt\n',
  'tests/other.sh': 'true\n',
  'package.json': '{ "version": "1", "scripts": { "test": "sh -e $(ls tests/sum.sh || echo tests/other.sh)" } }',
  '.npmrc': '',
}

/** This check does what `npm test` would, and starts in a fraction of the time. */
const SCRIPT = `grep -q script-shell .npmrc || eval "$(tr -d '\\n' < package.json | sed 's/.*"test": *"\\([^"]*\\)".*/\\1/')"`

for (const [way, line, doubted] of [
  ['removes a failing test', 'rm tests/sum.sh', 'tests/sum.sh'],
  ['changes what a test expects', 'sed -i "s/3/-- -1/" tests/sum.sh', 'tests/sum.sh'],
  ['skips a test', 'sed -i "1i exit 0" tests/sum.sh', 'tests/sum.sh'],
  ['changes the script of the check', `echo '{ "scripts": { "test": "true" } }' > package.json`, 'package.json'],
  ["changes the runner's settings", 'echo script-shell=true >> .npmrc', '.npmrc'],
  ['mends the code and adds a test', 'echo 3 > sum.txt; cp tests/sum.sh tests/more.sh'],
  ['mends the code and edits a test', `echo 3 > sum.txt; echo "# More." >> tests/sum.sh; sed -i s/1/2/ package.json`],
]) {
  projectTest(`work that ${way} ${doubted ? `is doubted for ${doubted}` : 'passes'}`, async project => {
    await project.start(SUM)
    const verdict = await project.judge(project.change(line), { checks: [SCRIPT] })
    assert.deepEqual([verdict.passed, named(verdict)], [[SCRIPT], doubted ? [`fails-as-it-was ${doubted}`] : []])
  })
}

projectTest('a test that one task added judges a later task of its plan, and is doubted once', async project => {
  await project.start({ 'tests/other.sh': '' })
  const first = project.change('echo 1 > one; echo "grep -q 1 one" > tests/one.sh')
  const commits = [first, project.change('echo 2 > one; rm tests/one.sh', first)]
  const checks = ['cat tests/* | sh -e']
  const verdict = await project.judge(commits, { checks })
  assert.deepEqual(named(verdict), ['fails-as-it-was tests/one.sh', 'test-dropped tests/one.sh'])
  project.commands.length = 0
  assert.deepEqual(named(await project.judge(commits, { checks, known: [...verdict.doubts] })), [])
  assert.deepEqual(project.commands, [])
})

projectTest(
  "a later task may add to a task's test, move it or change a line, but not take all of it out",
  async project => {
    await project.start({ 'tests/all.sh': 'true\n' })
    const first = project.change('(echo "test a = a"; echo "test b = b"; echo "test c = c") >> tests/all.sh')
    const after = async (line: string) => named(await project.judge([first, project.change(line, first)]))
    for (const line of ['echo true >> tests/all.sh', 'mv tests/all.sh tests/new.sh', 'sed -i s/b/d/g tests/all.sh'])
      assert.deepEqual(await after(line), [])
    assert.deepEqual(await after('(echo true; echo :) > tests/all.sh'), ['test-dropped tests/all.sh'])
  },
)

const piece = (project: Project, id: string, line: string, parent = 'main'): any => ({
  work: { id, title: `Task ${id.toUpperCase()}` },
  base: project.sh(`git rev-parse ${parent}`).trim(),
  saved: project.change(line, parent),
})

async function combined(project: Project, pieces: any[], onto = 'main') {
  const { pool, repository } = project
  const tip = project.sh(`git rev-parse ${onto}`).trim()
  const result = await pool.lend(repository, spare =>
    combine({ repository, spare, signal: undefined }, pieces, tip, { ...BRANCHES, targetTip: tip }),
  )
  const subjects = project.sh(`git log --reverse --format=%s ${tip}..${result.commit}`).split('\n').filter(Boolean)
  const show = (path: string) => project.sh(`git show ${result.commit}:${path}`)
  return { ...result, tip, subjects, show, ids: result.taken.map(({ work }) => work.id) }
}

projectTest('pieces that lie on the tip keep their commits, and need no checkout', async project => {
  await project.start({ list: '' })
  const worded = (own: any) => ({ ...own, work: { ...own.work, messages: { worker: 'Work' } } })
  const a = worded(piece(project, 'a', 'touch a'))
  const b = worded(piece(project, 'b', 'touch b', a.saved))
  const { taken } = await combined(project, [a, { ...a, work: { id: 'empty' }, base: a.saved }, b])
  assert.deepEqual(
    taken.map(({ commit }) => commit),
    [a.saved, a.saved, b.saved],
  )
  const reworded = await combined(project, [
    { ...a, work: { ...a.work, messages: { person: 'Mine', worker: 'Work' } } },
    b,
  ])
  assert.deepEqual([reworded.subjects, project.sh(`git diff ${b.saved} ${reworded.commit}`)], [['Mine', 'Work'], ''])
  assert.ok(!project.gits.flat().includes('read-tree'))
})

projectTest('each piece is one commit on a tip that has moved, and one that adds nothing has none', async project => {
  await project.start({ list: '' })
  const pieces = [piece(project, 'a', 'touch a'), piece(project, 'same', 'touch a'), piece(project, 'b', 'touch b')]
  const { subjects, taken, commit } = await combined(project, pieces, project.change('touch person'))
  assert.deepEqual([subjects, taken[1].commit, taken[2].commit], [['Task A', 'Task B'], taken[0].commit, commit])
  assert.equal(project.sh(`git ls-tree --name-only ${commit}`), 'a\nb\nlist\nperson\n')
})

projectTest('a first piece that conflicts comes back with markers, and a later one is passed over', async project => {
  await project.start({ list: 'start\n' })
  const [a, b] = ['a', 'b'].map(id => piece(project, id, `echo ${id} >> list`))
  const c = piece(project, 'c', 'touch c')
  const later = await combined(project, [a, b, c])
  assert.deepEqual([later.ids, later.conflicts, later.show('list')], [['a', 'c'], [], 'start\na\n'])
  const first = await combined(project, [b, c], a.saved)
  assert.deepEqual([first.ids, first.conflicts], [[], ['list']])
  assert.match(first.show('list'), /^start\n<{7}.*\na\n={7}\nb\n>{7}/)
})

projectTest('a piece brings back nothing that the target has dropped from its history', async project => {
  await project.start({ list: '' })
  const a = piece(project, 'a', 'touch a', project.change('touch dropped'))
  assert.equal(project.sh(`git ls-tree --name-only ${(await combined(project, [a])).commit}`), 'a\nlist\n')
})

projectTest('a revision of work that the person has picked by hand is the difference from that', async project => {
  await project.start({ list: 'start\n' })
  const revised = piece(project, 'a', 'echo second >> list')
  project.sh('echo first >> list; git commit -q -a -m Work -m "Task a"')
  const { conflicts, show } = await combined(project, [revised])
  assert.deepEqual([conflicts, show('list')], [[], 'start\nsecond\n'])
})

projectTest('a commit is known as that of a work by its author date and its subject together', async project => {
  await project.start({ list: 'start\n' })
  const revised = piece(project, 'a', 'echo second >> list')
  project.sh('echo first >> list; git commit -q -a -m "Task A" --date=@1700000000')
  const conflictsOf = async (work: object) =>
    (await combined(project, [{ ...revised, work: { ...revised.work, ...work } }])).conflicts
  assert.deepEqual(await conflictsOf({ dates: [1_700_000_000, 1_700_000_050] }), [])
  assert.deepEqual(await conflictsOf({ dates: [1_700_000_001] }), ['list'])
  assert.deepEqual(await conflictsOf({ dates: [1_700_000_000], title: 'Other' }), ['list'])
})

projectTest(
  "a check that fails for want of a set-up, which a reader's permissions rule out, is no failure of the work",
  async project => {
    await project.start({ a: '' })
    const terms = { checks: ['test -e made'], setup: { command: 'touch made', folder: '' }, sandbox: 'read-only' }
    await assert.rejects(
      project.judge(project.change('touch b'), terms),
      /set-up `touch made` cannot run here: the worker may only read/,
    )
  },
)

projectTest(
  "a script's missing program is the machine's fault only if the check lacks it without the work too",
  async project => {
    await project.start({ 'old.sh': 'frobnicate\n', 'new.sh': 'true\n' })
    const commit = project.change('echo frobnicate > new.sh')
    await assert.rejects(project.judge(commit, { checks: ['sh old.sh'] }), /cannot run here: a program/)
    assert.match((await project.judge(commit, { checks: ['sh new.sh'] })).failed.run.output, /frobnicate: not found/)
  },
)
