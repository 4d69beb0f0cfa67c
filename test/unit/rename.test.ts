import assert from 'node:assert/strict'
import fs, { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test, type TestContext } from 'node:test'
import { writeVersion } from '../../src/changes/undo/put.ts'
import { versionOf } from '../../src/changes/version.ts'
import { move } from '../../src/disk/files.ts'

/** Gives a file that an editor holds during the first rename, and that it saves then if it is given `saved`. */
function heldFile(t: TestContext, saved?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'rename-'))
  const [next, file] = [join(folder, 'next'), join(folder, 'file')]
  writeFileSync(next, 'next')
  writeFileSync(file, 'old')
  const refuse = (): never => {
    if (saved) writeFileSync(file, saved)
    throw Object.assign(new Error('Held'), { code: 'EBUSY' })
  }
  const mocks = [t.mock.method(fs, 'renameSync'), t.mock.method(fs.promises, 'rename')]
  for (const { mock } of mocks) mock.mockImplementationOnce(refuse)
  syncBuiltinESMExports()
  t.after(() => {
    t.mock.restoreAll()
    syncBuiltinESMExports()
    rmSync(folder, { recursive: true })
  })
  return { next, file, read: () => readFileSync(file, 'utf8') }
}

for (const saved of [undefined, 'saved meanwhile']) {
  const outcome = saved ? 'leaves a file that is saved while it is held' : 'waits for a file that is held'

  test(`a move ${outcome}`, async t => {
    const { next, file, read } = heldFile(t, saved)
    await move(next, file, () => read() === 'old')
    assert.equal(read(), saved ?? 'next')
  })

  test(`a restore ${outcome}`, t => {
    const { file, read } = heldFile(t, saved)
    const isWritten = writeVersion(file, versionOf('100644', '1'.repeat(40)), Buffer.from('next'), false)
    assert.deepEqual([isWritten, read()], [!saved, saved ?? 'next'])
  })
}
