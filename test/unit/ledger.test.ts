import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, promises, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test, type TestContext } from 'node:test'
import { setImmediate as tick } from 'node:timers/promises'
import * as fc from 'fast-check'
import { Ledger } from '../../src/ledger/ledger.ts'
import { PairCounts } from '../../src/features/peers/limits.ts'
import { MailStore } from '../../src/mail/store.ts'
import { LineStore } from '../../src/sessions/lines/store.ts'
import { PlanStore } from '../../src/work/store/plans.ts'
import { TaskStore } from '../../src/work/store/tasks.ts'
import { emptyLedger, type LedgerData } from '../../src/ledger/schema.ts'
import { toModel } from '../../src/wording/say.ts'

function setUp(t: TestContext) {
  const home = mkdtempSync(join(tmpdir(), 'dsh-ledger-'))
  const file = join(home, 'coordination-suite', 'ledger.json')
  const opened: Ledger[] = []
  t.after(async () => {
    for (const ledger of opened) await ledger.close()
    rmSync(home, { recursive: true })
  })
  return {
    home,
    file,
    open: (at = home, path = '') => opened[opened.push(new Ledger(at, path)) - 1],
    onDisk: () => ids(JSON.parse(readFileSync(file, 'utf8'))),
  }
}

const owners = new WeakMap<Ledger, any>()
function add(ledger: Ledger, id: string) {
  if (!owners.has(ledger)) owners.set(ledger, ledger.own(['workspaces']))
  return ledger.update(write => owners.get(ledger)(write).workspaces.push({ id, purpose: 'private words' }))
}
const ids = (data: LedgerData) => data.workspaces.map(each => each.id)

test('a change shows at once, is on disk when it settles, and is private to the user', async t => {
  const { open, file, onDisk } = setUp(t)
  const ledger = open()
  const writing = add(ledger, 'a')
  assert.deepEqual(ids(ledger.data), ['a'])
  await writing
  assert.deepEqual(onDisk(), ['a'])
  assert.deepEqual(
    [file, dirname(file)].map(path => statSync(path).mode & 0o777),
    [0o600, 0o700],
  )
  await ledger.close()
  await assert.rejects(add(ledger, 'b'), /shutting down/)
  assert.deepEqual(ids(open().data), ['a'])
})

test('of many concurrent changes none is lost, and each is on disk when it settles', async t => {
  const { open, onDisk } = setUp(t)
  const ledger = open()
  const wanted = Array.from({ length: 400 }, (_, index) => String(index))
  const writes = []
  for (const id of wanted) {
    writes.push(add(ledger, id).then(() => assert.ok(onDisk().includes(id))))
    if (id.endsWith('0')) await tick()
  }
  await Promise.all(writes)
  assert.deepEqual(onDisk(), wanted)
})

test('a change that refuses does not take others with it', async t => {
  const { open, onDisk } = setUp(t)
  const ledger = open()
  await Promise.all([
    assert.rejects(
      ledger.update(() => assert.fail('refused')),
      /refused/,
    ),
    add(ledger, 'a'),
  ])
  assert.deepEqual(onDisk(), ['a'])
})

test('a write that fails undoes all that is not on disk, leaves no file behind, and the next one works', async t => {
  const { open, file, onDisk } = setUp(t)
  const ledger = open()
  await add(ledger, 'kept')
  const files = readdirSync(dirname(file))
  rmSync(file)
  mkdirSync(file)
  const first = assert.rejects(add(ledger, 'lost'), /cannot be written.*Nothing was changed/)
  await tick()
  const second = assert.rejects(add(ledger, 'lost too'), /cannot be written/)
  assert.equal(await ledger.flushed(), false)
  await Promise.all([first, second])
  assert.deepEqual([ids(ledger.data), readdirSync(dirname(file))], [['kept'], files])

  rmSync(file, { recursive: true })
  await add(ledger, 'next')
  assert.deepEqual(onDisk(), ['kept', 'next'])
})

for (const [text, cause] of [
  ['', /is damaged/],
  ['null', /is damaged/],
  ['{"version":1', /is damaged/],
  [JSON.stringify({ ...emptyLedger(), workspaces: ['private words'] }), /is damaged \(at workspaces\.0\)/],
  ['{"version":999}', /format 999, from a newer release/],
] as const) {
  test(`a file of ${JSON.stringify(text.slice(0, 20))} is refused without being quoted or overwritten`, async t => {
    const { open, file } = setUp(t)
    mkdirSync(dirname(file))
    writeFileSync(file, text)
    const ledger = open()
    assert.match(toModel(ledger.fault), cause)
    assert.doesNotMatch(toModel(ledger.fault), /private words/)
    await assert.rejects(add(ledger, 'a'), cause)
    assert.equal(readFileSync(file, 'utf8'), text)
  })
}

test('a file that an editor saved with a byte order mark is read', t => {
  const { open, file } = setUp(t)
  mkdirSync(dirname(file))
  writeFileSync(file, `\uFEFF${JSON.stringify(emptyLedger())}`)
  assert.equal(open().fault, undefined)
})

test('a home and a ledger each have one owner, until it closes', async t => {
  const { open, home, file } = setUp(t)
  const owner = open()
  const [sameHome, sameFile] = [open(home, join(home, 'other.json')), open(join(home, 'second'), file)]
  for (const { fault } of [sameHome, sameFile]) assert.match(toModel(fault), /Another DSH process holds/)
  await owner.close()
  assert.equal(open().fault, undefined)
})

test('a place that cannot hold a ledger is a fault, not a throw', t => {
  const { open, home } = setUp(t)
  writeFileSync(join(home, 'file'), '')
  assert.match(toModel(open(home, join(home, 'file', 'ledger.json')).fault), /cannot be opened/)
})

test('a section has one owner', t => {
  const ledger = setUp(t).open()
  ledger.own(['mail', 'receipts'])
  assert.throws(() => ledger.own(['receipts']), /receipts already have an owner/)
})

test('pruning drops the oldest finished records, and never live state', async t => {
  const ledger = setUp(t).open()
  const owning = [new LineStore(ledger), new MailStore(ledger), new PairCounts(ledger)]
  owning.push(new TaskStore({ ledger, post: owning[1] } as any, new PlanStore(ledger)) as any)
  const ended = (id: string, at: number, more = {}) => ({ id, state: { kind: 'ended', at, ...more } })
  const many = (make: (index: number) => object): any[] => Array.from({ length: 1000 }, (_, index) => make(index + 1))
  const data: any = Object.assign(ledger.data, {
    lines: [
      { id: 'plain', sessions: ['plain'] },
      { id: 'leader', sessions: ['leader'], leader: true },
      { id: 'moved', sessions: ['moved', 'next'] },
    ],
    mail: [{ id: 'report-1' }],
    receipts: many(at => ({ at })),
    tasks: [
      { id: 'open', state: { kind: 'pending' }, after: ['awaited'] },
      ended('awaited', 0),
      { id: 'stopping', state: { kind: 'stopping', at: 0 } },
      { ...ended('unmerged', 0), work: 'unmerged' },
      { ...ended('never started', 0), work: 'never started' },
      ended('unreported', 0, { report: { id: 'report-1' } }),
      ...many(at => ended(`T${at}`, at)),
    ],
    plans: [
      { id: 'unmerged', works: [{ id: 'unmerged', checkout: { files: 'present' } }] },
      { id: 'never started', works: [{ id: 'never started' }] },
    ],
    pairs: [{ sent: [0], spent: 3 }, ...many(at => ({ sent: [at], spent: 0 }))],
  })
  await ledger.rewrite()
  assert.deepEqual(
    data.lines.map(line => line.id),
    ['leader', 'moved'],
  )
  assert.deepEqual(
    [data.tasks.length, ...data.tasks.slice(0, 6).map(task => task.id)],
    [205, 'open', 'awaited', 'stopping', 'unmerged', 'unreported', 'T801'],
  )
  await ledger.rewrite()
  assert.deepEqual(
    data.plans.map(plan => plan.id),
    ['unmerged'],
  )
  assert.deepEqual([data.receipts.length, data.receipts[0].at], [500, 501])
  assert.deepEqual([data.pairs.length, data.pairs[0].spent, data.pairs[1].sent], [201, 3, [801]])
})

test('a rename that the system refuses for a moment is tried again', async t => {
  const { open, onDisk } = setUp(t)
  const rename = t.mock.method(promises, 'rename')
  for (const [call, code] of ['EPERM', 'EBUSY', 'EACCES'].entries()) {
    rename.mock.mockImplementationOnce(() => Promise.reject(Object.assign(new Error('Held'), { code })), call)
  }
  syncBuiltinESMExports()
  t.after(() => {
    rename.mock.restore()
    syncBuiltinESMExports()
  })
  await add(open(), 'a')
  assert.deepEqual([onDisk(), rename.mock.callCount()], [['a'], 4])
})

test('through any changes, refusals, failed writes and restarts, the ledger has exactly the changes that were confirmed', async t => {
  const step = fc.constantFrom('change', 'change', 'change', 'refuse', 'pause', 'break', 'mend', 'restart')
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async steps => {
      const { home, file } = setUp(t)
      const obstacle = `${file}.writing`
      const confirmed: string[] = []
      const pending: Promise<unknown>[] = []
      let ledger = new Ledger(home, '')
      const reopen = async () => {
        await ledger.close()
        await Promise.allSettled(pending)
        ledger = new Ledger(home, '')
        assert.deepEqual(
          ledger.data.workspaces.map(each => each.id),
          confirmed,
        )
      }
      for (const [n, act] of steps.entries()) {
        const id = String(n)
        if (act === 'change')
          pending.push(
            add(ledger, id).then(
              () => confirmed.push(id),
              () => {},
            ),
          )
        if (act === 'refuse') pending.push(assert.rejects(ledger.update(() => assert.fail('No.'))))
        if (act === 'pause') await tick()
        if (act === 'break') await ledger.flushed().then(() => mkdirSync(obstacle, { recursive: true }))
        if (act === 'mend') await ledger.flushed().then(() => rmSync(obstacle, { recursive: true, force: true }))
        if (act === 'restart') await reopen()
      }
      await reopen()
      await ledger.close()
    }),
    { seed: 7, numRuns: 40 },
  )
})
