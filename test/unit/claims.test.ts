import assert from 'node:assert/strict'
import { linkSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, matchesGlob } from 'node:path'
import { after, test } from 'node:test'
import * as fc from 'fast-check'
import { overlap, parseArea } from '../../src/disk/area.ts'
import { Claims } from '../../src/claims/claims.ts'
import { Holders } from '../../src/claims/holders.ts'
import { hasLapsed } from '../../src/claims/lapse.ts'
import { nearby } from '../../src/claims/nearby.ts'
import { ClaimQueue } from '../../src/claims/queue.ts'
import { foldFor } from '../../src/disk/spelling.ts'
import { emptyLedger } from '../../src/ledger/schema.ts'
import { newMailId } from '../../src/protocol/mail-ids.ts'
import { Problems } from '../../src/util/problems.ts'

const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-claims-')))
after(() => rmSync(cwd, { recursive: true }))
const area = (path: string) => parseArea(path, cwd)

for (const [one, other, expected] of [
  ['src', 'src/a.ts', true],
  ['src/api', 'src/api-v2/a.ts', false],
  ['v1.2', 'v1.2/a.ts', true],
  ['src/*.ts', 'src/a.ts', true],
  ['src/*.ts', 'src/deep/a.ts', false],
  ['src/**/*.ts', 'src/**/*.css', false],
  ['src/a*', 'src/*b', true],
  ['**/*.ts', 'src', true],
  ['**/*.ts', 'src/a.css', false],
  ['{src,ui}/*.ts', 'ui/a.ts', true],
  ['*/', 'src/deep/a.ts', true],
  ['app/[id]/*.tsx', 'app/[id]/page.tsx', true],
  ['app/[id]/*.tsx', 'app/i/page.tsx', false],
] as const) {
  test(`${one} and ${other} ${expected ? 'overlap' : 'are apart'}`, () => {
    assert.deepEqual([overlap(area(one), area(other)), overlap(area(other), area(one))], [expected, expected])
  })
}

test('a new file in a folder whose name looks like a glob is a plain file', () => {
  mkdirSync(join(cwd, 'odd {a,b}'))
  assert.deepEqual(area('odd {a,b}/new.ts').globs, undefined)
})

test('case and Unicode form are joined only where the file system joins them', () => {
  const joins = (ignoringCase: boolean, platform: string) => {
    const fold = foldFor(ignoringCase, platform)
    return [fold('Db.ts') === fold('db.ts'), fold('caf\u00e9') === fold('cafe\u0301')]
  }
  assert.deepEqual(joins(false, 'linux'), [false, false])
  assert.deepEqual(joins(true, 'darwin'), [true, true])
  assert.deepEqual(joins(false, 'darwin'), [false, true])
  assert.deepEqual(joins(true, 'win32'), [true, false])
})

const folders = (name: fc.Arbitrary<string>) => fc.array(name, { maxLength: 2 })
const file = fc
  .tuple(folders(fc.constantFrom('a', 'b', 'ab')), fc.constantFrom('a.ts', 'ab.ts', 'b.css'))
  .map(([way, name]) => [...way, name].join('/'))
const glob = fc
  .tuple(
    folders(fc.constantFrom('a', 'b', '*', '**', '?', '{a,ab}')),
    fc.constantFrom('*.ts', 'a*', '*b.*', '?.css', '*.{ts,css}'),
  )
  .map(([way, name]) => [...way, name].join('/'))

test("a glob covers the files that Node's matcher gives it, and two globs that share a file overlap", async () => {
  await fc.assert(
    fc.property(glob, glob, file, (one, other, path) => {
      assert.equal(overlap(area(one), area(path)), matchesGlob(path, one))
      if (matchesGlob(path, one) && matchesGlob(path, other)) assert.ok(overlap(area(one), area(other)))
    }),
    { seed: 6, numRuns: 500 },
  )
})

test('the index of claims misses none that overlaps', async () => {
  const anywhere = fc.oneof(
    fc.oneof(file, glob, fc.constantFrom('.', 'a', 'a/b', 'ab')).map(area),
    fc.constant({ path: '/', base: '/', folder: true }),
  )
  await fc.assert(
    fc.property(fc.array(anywhere), anywhere, (held: any, wanted) => {
      const overlapping = claims => new Set(claims.filter(claim => overlap(wanted, claim)))
      assert.deepEqual(overlapping(nearby(held, [wanted])), overlapping(held))
    }),
    { seed: 6, numRuns: 500 },
  )
})

function keeping() {
  const data: any = emptyLedger()
  const parts: any = {
    ledger: { data, own: () => () => data, update: async change => change(data) },
    holders: {
      of: () => ({ archived: false, activeAt: Date.now(), restedAt: 0, awaits: () => true, asleepSince: () => 0 }),
      halt: () => undefined,
    },
    settings: () => ({ peers: true, claimMinutes: 60 }),
    problems: new Problems(),
    host: { isArchived: () => false, clock: Date },
    lines: { current: line => line },
    post: {
      add: (_, mail) => data.mail.push(mail),
      send: (_, kind, mail) => data.mail.push({ id: newMailId(kind), ...mail }),
    },
  }
  const claims = new Claims(parts)
  const queue = new ClaimQueue(parts, claims)

  return { data, claims, queue, holders: parts.holders, host: parts.host }
}

test('a ring of waits is broken also where a file is asked for under its second name', () => {
  writeFileSync(join(cwd, 'x.ts'), '')
  linkSync(join(cwd, 'x.ts'), join(cwd, 'twin-of-x.ts'))
  const { data, claims, queue } = keeping()
  claims.acquire(data, [area('y.ts')], { line: 'A', kind: 'explicit', at: Date.now() - 1000 })
  claims.acquire(data, [area('x.ts')], { line: 'B', kind: 'explicit', at: Date.now() })
  queue.join('B', [area('y.ts')])
  queue.join('A', [area('twin-of-x.ts')])
  assert.deepEqual([data.waits.map(wait => wait.line), data.claims.map(claim => claim.line)], [['B'], ['A', 'A']])
})

test('however lines take and free files, none has two holders, and no wait or ring of waits outlasts its cause', async () => {
  const step = fc.record({
    line: fc.constantFrom('A', 'B', 'C', 'D'),
    path: fc.oneof(file, fc.constantFrom('a', 'b', '**/*.ts')),
    act: fc.constantFrom('write', 'write', 'claim', 'finish'),
  })
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), steps => {
      const { data, claims, queue } = keeping()
      for (const { line, path, act } of steps) {
        const wanted = area(path)
        const isFree = claims.against(line, [wanted]).length === 0
        if (act === 'finish') claims.release(claims.all().filter(claim => claim.line === line))
        else if (act === 'claim' && isFree) claims.acquire(data, [wanted], { line, kind: 'explicit', at: Date.now() })
        else if (act === 'write' && !isFree) queue.join(line, [wanted])
        else if (act === 'write' && !wanted.globs && !wanted.folder)
          claims.acquireAutomatic({ ...wanted, line, kind: 'auto', at: Date.now() })
        queue.advance()

        for (const claim of claims.all().filter(each => !each.globs && !each.folder))
          assert.deepEqual(claims.against(claim.line, [claim]), [])
        const edges = data.waits.map(
          wait => [wait.line, claims.against(wait.line, [wait]).map(claim => claim.line)] as const,
        )
        for (const [waiter, holders] of edges) {
          assert.notDeepEqual(holders, [])
          assert.ok(!edges.some(([other, theirs]) => holders.includes(other) && theirs.includes(waiter)))
        }
      }
    }),
    { seed: 6, numRuns: 200 },
  )
})

test('asking about a lapsed claim changes nothing, and acquiring its file ends it for good', () => {
  const { data, claims, holders } = keeping()
  const active = holders.of
  claims.acquire(data, [area('a'), area('b')], { line: 'A', kind: 'explicit', at: 0 })
  holders.of = line => ({ ...active(), activeAt: line === 'A' ? 0 : Date.now() })
  assert.deepEqual([claims.against('B', [area('a/x.ts')]), claims.inForce(() => true), data.claims.length], [[], [], 2])

  claims.acquireAutomatic({ ...area('a/x.ts'), line: 'B', kind: 'auto', at: Date.now() })
  holders.of = active
  assert.deepEqual(claims.against('B', [area('a/x.ts')]), [])
  assert.equal(claims.against('B', [area('b/x.ts')]).length, 1)
})

test("a claim lapses by the host's clock, and its file then goes to the line that waits", () => {
  const { data, claims, queue, holders, host } = keeping()
  const active = holders.of
  holders.of = () => ({ ...active(), activeAt: 0 })
  claims.acquire(data, [area('a')], { line: 'A', kind: 'explicit', at: 0 })
  host.clock = { now: () => 3_599_999 }
  queue.join('B', [area('a/x.ts')])
  assert.deepEqual([data.waits.map(wait => wait.at), data.mail], [[3_599_999], []])

  host.clock = { now: () => 3_600_000 }
  queue.advance()
  assert.deepEqual([data.waits, data.mail.map(mail => [mail.to, mail.at])], [[], [['B', 3_600_000]]])
})

test('unfinished work keeps its claims for as long as DSH was not running, or its provider is being retried', async () => {
  const HOUR = 3_600_000
  const [start, loggedAt] = [performance.timeOrigin, performance.timeOrigin - 8 * HOUR]
  const lapses = async (hoursAfterStart: number, record?: object, state?: object) => {
    const now = start + hoursAfterStart * HOUR
    const holders = new Holders({
      host: { live: () => undefined, isArchived: () => false, clock: { now: () => now, asleepSince: () => 0 } },
      ledger: { data: { mail: [], tasks: state ? [{ id: 'T', worker: 'A', state }] : [] } },
      reader: { read: async () => ({ updatedAt: loggedAt }) },
      lines: { current: line => line, record: () => record },
    } as any)
    await holders.learn('A')
    return hasLapsed({ ...area('a'), line: 'A', kind: 'explicit', at: loggedAt }, holders.of('A'), 60, now)
  }
  const waiting = (code: string) => ({ kind: 'paused', why: { code } })
  assert.equal(await lapses(0.5), true)
  assert.deepEqual([await lapses(0.5, { interrupted: {} }), await lapses(2, { interrupted: {} })], [false, true])
  assert.equal(await lapses(0.5, {}, waiting('provider-given-up')), false)
  assert.equal(await lapses(2, {}, waiting('provider-given-up')), true)
  assert.equal(await lapses(2, {}, waiting('provider-failed')), false)
})
