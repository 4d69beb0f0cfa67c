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

const HOME = readFileSync(join(import.meta.dirname, '../fixtures/home-0.3/coordination-suite/ledger.json'), 'utf8')

for (const [name, text] of Object.entries({ 2: fixture(2), '2-plans': fixture('2-plans'), 'home-0.3': HOME })) {
  test(`the ledger ${name} says after its upgrade all that it said before`, () => {
    assert.deepEqual(asFormat2(opened(text)), withoutSpentFields(JSON.parse(text)))
  })
}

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
