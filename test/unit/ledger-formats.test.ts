import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test, type TestContext } from 'node:test'
import { openLedger } from '../../src/ledger/formats/open.ts'
import { Ledger } from '../../src/ledger/ledger.ts'
import { asFormat1 } from '../fixtures/as-format-1.ts'
import { asFormat2 } from '../fixtures/as-format-2.ts'

// A fixture is never edited. A new format gets a new one, and the older ones must still open.
const fixture = (name: string | number) =>
  readFileSync(join(import.meta.dirname, `../fixtures/ledger-${name}.json`), 'utf8')

function homeWith(t: TestContext, text: string) {
  const home = mkdtempSync(join(tmpdir(), 'dsh-ledger-'))
  const file = join(home, 'coordination-suite/ledger.json')
  mkdirSync(dirname(file))
  writeFileSync(file, text)
  t.after(() => rmSync(home, { recursive: true }))
  async function run() {
    const ledger = new Ledger(home, '')
    try {
      await ledger.update(() => {})
    } finally {
      await ledger.close()
    }
  }
  return { file, run, files: () => readdirSync(dirname(file)).filter(name => !name.endsWith('.lock')) }
}

function opened(text: string) {
  const result = openLedger(text)
  assert.equal(result.kind, 'whole', JSON.stringify(result))
  return JSON.parse(JSON.stringify((result as any).data))
}

/**
 * Format 3 has no use for the check that a review was of, nor for the last check of a plan that is still open. A plan
 * whose tasks are all discarded has nothing landed, and a merge that is under way replaces the one before it.
 */
function withoutSpentFields(ledger: any) {
  for (const { worktree = {} } of ledger.tasks) {
    delete worktree.review?.check
    if (worktree.merging) delete worktree.merged
    if (!worktree.removed) delete worktree.removed
  }
  for (const plan of ledger.plans ?? []) {
    if (ledger.tasks.every(task => task.plan?.id !== plan.id || task.worktree.discardedAt)) {
      plan.landed = []
      delete plan.ended
    }
    if (!plan.ended) delete plan.checked
  }
  return ledger
}

test('a ledger of the present format, with every field and state of a plan, opens unchanged', async t => {
  const { file, run, files } = homeWith(t, fixture(3))
  await run()
  const stored = JSON.parse(fixture(3))
  assert.deepEqual([opened(fixture(3)), JSON.parse(readFileSync(file, 'utf8'))], [stored, stored])
  assert.deepEqual(files(), ['ledger.json'])
  const kindsOf = (records: any[]) => [...new Set(records.map(({ state }) => state.kind))].sort().join(' ')
  assert.equal(kindsOf(stored.plans), 'delivered delivering open ready')
  assert.equal(kindsOf(stored.plans.flatMap(({ works }) => works)), 'accepted discarded landed saved working')
})

const HOME = readFileSync(join(import.meta.dirname, '../fixtures/home-0.3/coordination-suite/ledger.json'), 'utf8')

for (const [name, text] of Object.entries({ 2: fixture(2), '2-plans': fixture('2-plans'), 'home-0.3': HOME })) {
  test(`the ledger ${name} says after its upgrade all that it said before`, () => {
    assert.deepEqual(asFormat2(opened(text)), withoutSpentFields(JSON.parse(text)))
  })
}

const byId = (list: any[]) => Object.fromEntries(list.map(each => [each.id, each]))
const statesOf = ({ state, works }: any) => [state, ...works.map(work => work.state)].map(({ kind }) => kind).join(' ')

/** Upgrades a fixture of format 2 after `edit` has changed its tasks and plans, and gives those by their ids. */
function upgraded(name: string | number, edit: (tasks: any, plans: any) => void) {
  const old = JSON.parse(fixture(name))
  edit(byId(old.tasks), byId(old.plans ?? []))
  const { tasks, plans } = opened(JSON.stringify(old))
  return { tasks: byId(tasks), plans: byId(plans) }
}

test("the last check of a lone task's merge becomes its plan's verdict, unless the task has changed since", () => {
  const run = { passed: false, ended: { code: 'killed' }, output: 'no' }
  const planAfter = (edit: (task: any, round: any) => unknown) =>
    upgraded(2, ({ 'T-000004': task, 'T-000001': round }) => {
      task.mergeCheck = { at: task.state.at, command: 'npm test', run }
      edit(task, round)
    }).plans['T-000004']
  const failed = planAfter(() => {})
  assert.deepEqual(
    [statesOf(failed), failed.state.verdict, failed.landed[0].commit],
    ['ready landed', { passed: [], failed: { command: 'npm test', run }, doubts: [] }, failed.works[0].checkout.saved],
  )
  const passed = planAfter(task => (task.mergeCheck.run = { ...run, passed: true }))
  assert.deepEqual(passed.state.verdict, { passed: ['npm test'], doubts: [] })

  const outdated = [
    planAfter(task => task.state.at++),
    planAfter((task, round) => (round.inWorktreeOf = task.id)),
    planAfter(task => (task.worktree.discardedAt = task.state.at)),
  ]
  assert.deepEqual(outdated.map(statesOf), ['open accepted', 'open accepted', 'open discarded'])
  assert.ok(outdated.every(({ landed }) => landed.length === 0))
})

test('a landed task that was just amended leaves its plan open, with all that landed after it to land again', () => {
  const amended = (id: string) =>
    upgraded('2-plans', tasks => {
      tasks[id].state = { kind: 'pending', order: { brief: 'More.', mode: 'queue' } }
      delete tasks[id].worktree.merged
    }).plans['P-bf00ab']
  const [first, last] = [amended('T-06043c'), amended('T-c89c3e')]
  assert.deepEqual(
    [statesOf(first), first.landed, first.formerTips],
    ['open working accepted discarded', [], [first.branchAt]],
  )
  assert.deepEqual([statesOf(last), last.landed.length], ['open landed working discarded', 1])
})

test('a move that was cut off is delivering, and a lone work that had no review gets one for the commit that moves', () => {
  const ofPlan = upgraded('2-plans', (_tasks, { 'P-bf00ab': old }) => (old.merging = old.branchAt)).plans['P-bf00ab']
  assert.equal(statesOf(ofPlan), 'delivering landed landed discarded')
  const lone = upgraded(2, ({ 'T-000004': { worktree } }) => {
    worktree.merging = 'merged-result'
    delete worktree.review
  }).plans['T-000004']
  const [{ review, checkout }] = lone.works
  assert.deepEqual(
    [statesOf(lone), lone.landed[0].commit, review],
    ['delivering landed', 'merged-result', { commit: checkout.saved, doubts: [] }],
  )
})

test('the upgrade keeps the doubts of a commit and of a plan, what a conflict took out, and a check that is due', () => {
  const [ofCommit, ofPlan] = [{ code: 'left-on-other-commit' }, { code: 'python-reads-checkout' }]
  const takenOut = { files: ['a.txt'], lines: [['an old line', 1]] }
  const conflict = { files: ['a.txt'], before: 'b', after: 'a', from: 'f', takenOut }
  const { tasks, plans } = upgraded('2-plans', (old, oldPlans) => {
    for (const id of ['T-06043c', 'T-18b9ea']) old[id].worktree.changes.doubts = [ofCommit]
    for (const id of ['P-bf00ab', 'P-1fbf87']) oldPlans[id].ended.doubts = [ofPlan]
    old['T-06043c'].worktree.conflict = conflict
    old['T-06043c'].nextCheck = 'npm test'
  })
  const [{ state, works }, { title }] = [plans['P-bf00ab'], tasks['T-18b9ea']]
  assert.deepEqual(
    [state.verdict.doubts, works[0].checkout.changes.doubts, works[0].checkout.conflict, tasks['T-06043c'].nextCheck],
    [[ofPlan], [ofCommit], conflict, 'npm test'],
  )
  // A delivered plan has no works, so its verdict holds their doubts.
  assert.deepEqual(plans['P-1fbf87'].state.verdict.doubts, [
    { code: 'task-in-doubt', params: { task: 'T-18b9ea', title, doubt: ofCommit } },
    ofPlan,
  ])
})

for (const name of ['1', '1-states']) {
  test(`ledger-${name}.json says after its upgrade all that it said before`, () => {
    assert.deepEqual(asFormat1(opened(fixture(name))), { stops: [], ...withoutSpentFields(JSON.parse(fixture(name))) })
  })
}

test('a task that was being cancelled, a discarded report and a reserved file are upgraded too', () => {
  const old = JSON.parse(fixture(1))
  old.tasks[0].undelivered = 'The session no longer exists.'
  old.tasks[1] = {
    ...old.tasks[1],
    plan: undefined,
    status: 'cancelled',
    finishedAt: 5,
    stopping: { byPerson: true, alsoCancelled: [] },
  }
  old.claims[0].kind = 'kept'
  const { tasks, claims } = opened(JSON.stringify(old))
  assert.deepEqual(
    [tasks[0].state.report.discarded, tasks[1].state, claims[0].kind],
    [{ code: 'target-gone' }, { kind: 'stopping', by: 'person', at: 5 }, 'reserved'],
  )
})

test('the upgrade is written once, after a private backup of the very bytes', async t => {
  const old = `\uFEFF${fixture(1).replaceAll('\n', '\r\n')}`
  const { file, run, files } = homeWith(t, old)
  await run()
  assert.deepEqual(JSON.parse(readFileSync(file, 'utf8')), opened(fixture(1)))
  assert.deepEqual([readFileSync(`${file}.format-1`, 'utf8'), statSync(`${file}.format-1`).mode & 0o777], [old, 0o600])
  rmSync(`${file}.format-1`)
  await run()
  assert.deepEqual(files(), ['ledger.json'])
})

test('a ledger that cannot be backed up is not upgraded', async t => {
  const { file, run } = homeWith(t, fixture(1))
  mkdirSync(`${file}.format-1.writing`)
  await assert.rejects(run(), /cannot be written/)
  assert.equal(readFileSync(file, 'utf8'), fixture(1))
})

test('a damaged ledger of an older format is named at its own place, and left alone', async t => {
  const text = fixture(1).replace('"cuts": []', '"cuts": 7')
  const { file, run, files } = homeWith(t, text)
  await assert.rejects(run(), /is damaged \(at tasks\.1\.cuts\)/)
  assert.deepEqual([readFileSync(file, 'utf8'), files()], [text, ['ledger.json']])
})
