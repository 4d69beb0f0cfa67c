import assert from 'node:assert/strict'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test, type TestContext } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import * as fc from 'fast-check'
import { Ledger } from '../../src/ledger/ledger.ts'
import { LEDGER_VERSION } from '../../src/ledger/schema.ts'

function scratch(t: TestContext) {
  const home = mkdtempSync(join(tmpdir(), 'dsh-ledger-'))
  t.after(() => rmSync(home, { recursive: true }))
  return { home, file: join(home, 'coordination-suite/ledger.json') }
}

// A fixture is never edited. A new format gets a new one, and the older ones must still open.
for (let version = 1; version <= LEDGER_VERSION; version++) {
  test(`a ledger of format ${version} opens whole, and is whole after a write`, async t => {
    const { home, file } = scratch(t)
    cpSync(join(import.meta.dirname, `../fixtures/ledger-${version}.json`), file)
    const stored = JSON.parse(readFileSync(file, 'utf8'))
    const ledger = new Ledger(home, '')
    assert.equal(ledger.fault, undefined)
    await ledger.update(data => data.workspaces.push({ id: 'added', purpose: '' }))
    await ledger.close()
    stored.workspaces.push({ id: 'added', purpose: '' })
    assert.deepEqual(JSON.parse(readFileSync(file, 'utf8')), stored)
  })
}

test('through any changes, refusals, failed writes and restarts, the ledger has exactly the changes that were confirmed', async t => {
  const step = fc.constantFrom('change', 'change', 'change', 'refuse', 'pause', 'break', 'mend', 'restart')
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async steps => {
      const { home, file } = scratch(t)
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
            ledger
              .update(data => data.workspaces.push({ id, purpose: '' }))
              .then(
                () => confirmed.push(id),
                () => {},
              ),
          )
        if (act === 'refuse') pending.push(assert.rejects(ledger.update(() => assert.fail('No.'))))
        if (act === 'pause') await setImmediate()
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
