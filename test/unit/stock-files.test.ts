// The files of an install, on their way into a stock and out of it.
import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { capture, editedIn, isIntact, replicate } from '../../src/checkouts/files-thread/stock-files.ts'

const CODE = 'node_modules/lib/index.js'

function stockTest(name: string, run: (stocked: ReturnType<typeof stockIn>) => void) {
  test(name, t => {
    const top = fs.mkdtempSync(join(tmpdir(), 'stock-'))
    t.after(() => fs.rmSync(top, { recursive: true }))
    run(stockIn(join(top, '0a0a0a0a')))
  })
}

function stockIn(pool: string) {
  const stock = join(pool, 'stock')
  const bayOf = (name: string, isShared = true) => {
    const [bay, tree] = [join(pool, name), join(pool, name, '张 三')]
    return { stock, bay, tree, isShared, at: (path: string) => join(tree, path) }
  }
  const first = bayOf('11111111')
  const files = {
    [CODE]: 'original 11111111',
    'node_modules/lib/paths.bin': `\0${first.tree}\0C:\\\\0a0a0a0a\\\\11111111\0`,
    'node_modules/.modules.yaml': 'state',
    'node_modules/.pnpm/lib@1/node_modules/.prisma/client.js': 'generated',
    'dist/app.js': 'built',
    '.husky/_/h': 'hook',
  }
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(first.at(path)), { recursive: true })
    fs.writeFileSync(first.at(path), text, { mode: 0o755 })
  }
  fs.symlinkSync(first.at('dist'), first.at('node_modules/app'))
  assert.equal(capture(first, ['node_modules', 'dist', '.husky/_/h'], ['node_modules']), true)
  return { stock, first, bayOf, paths: Object.keys(files) }
}

stockTest(
  'a checkout shares the packages, and has its own bookkeeping, output and paths',
  ({ first, bayOf, paths }) => {
    const other = bayOf('22222222')
    assert.equal(replicate(other), true)
    assert.deepEqual(
      paths.filter(path => fs.statSync(first.at(path)).ino === fs.statSync(other.at(path)).ino),
      [CODE],
    )
    assert.deepEqual(
      [CODE, 'node_modules/lib/paths.bin'].map(path => fs.readFileSync(other.at(path), 'utf8')),
      ['original 11111111', `\0${other.tree}\0C:\\\\0a0a0a0a\\\\22222222\0`],
    )
    assert.equal(fs.readlinkSync(other.at('node_modules/app')), other.at('dist'))
    assert.equal(fs.statSync(other.at('dist/app.js')).mode & 0o100, 0o100)
  },
)

stockTest(
  'a write in place is listed and stops the stock, and a replaced file does neither',
  ({ stock, first, bayOf }) => {
    const other = bayOf('22222222')
    replicate(other)
    fs.rmSync(other.at(CODE))
    fs.writeFileSync(other.at(CODE), 'replaced')
    assert.deepEqual([editedIn(stock), isIntact(stock)], [[], true])
    fs.appendFileSync(first.at(CODE), '!')
    assert.deepEqual([editedIn(stock).map(({ path }) => path), replicate(bayOf('33333333'))], [[CODE], false])
  },
)

stockTest('an edit that keeps the size and the time reaches no copy and no verdict', ({ stock, first, bayOf }) => {
  assert.equal(isIntact(stock), true)
  const { mtimeMs, ctimeMs } = fs.statSync(first.at(CODE))
  // The kernel's clock for files moves in steps of some milliseconds.
  while (fs.statSync(first.at(CODE)).ctimeMs === ctimeMs) {
    fs.writeFileSync(first.at(CODE), 'ORIGINAL 11111111')
    fs.utimesSync(first.at(CODE), mtimeMs / 1000, mtimeMs / 1000)
  }
  assert.deepEqual([editedIn(stock), isIntact(stock), replicate(bayOf('22222222', false))], [[], false, false])
})

stockTest("an install that has written its checkout's port is of no use to another", ({ first }) => {
  fs.writeFileSync(first.at('.env.local'), 'PORT=20010\n')
  const capturesWith = (port: number) =>
    capture({ ...first, stock: `${first.stock}-${port}` }, ['.env.local'], [], port)
  assert.deepEqual([capturesWith(20_010), capturesWith(20_020)], [false, true])
})
