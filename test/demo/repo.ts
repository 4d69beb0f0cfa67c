// The sample repository: a shop's checkout with two faults and a missing function, and a test that fails for each.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { put } from '../rig/rig.ts'

const FILES = {
  'package.json': '{ "name": "shop", "type": "module", "scripts": { "test": "node --test" } }\n',

  '.gitignore': 'dist/\n',

  'README.md': '# The chekout of a shop\n',

  'CHANGES.md': '# Changes\n',

  'build.js': `// The first build is slow.
import { mkdirSync } from 'node:fs'

if (mkdirSync('dist', { recursive: true })) setTimeout(() => {}, 20_000)
`,

  'src/price.js': `/** Prices are whole cents. */
export function discounted(cents, percent) {
  return cents - percent
}
`,

  'src/receipt.js': `export function money(cents) {
  return '$' + cents
}
`,

  'test/price.test.js': `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { discounted } from '../src/price.js'

test('takes a percentage off, to the cent', () => {
  assert.equal(discounted(1999, 10), 1799)
})
`,

  'test/receipt.test.js': `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { money } from '../src/receipt.js'

test('shows dollars with two decimals', () => {
  assert.equal(money(1799), '$17.99')
  assert.equal(money(1250), '$12.50')
})
`,

  'test/total.test.js': `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { total } from '../src/total.js'

test('shows the discounted price', () => {
  assert.equal(total(2500, 50), '$12.50')
})
`,
}

export type Git = (...args: string[]) => string

export function createRepo(folder: string): Git {
  for (const [name, text] of Object.entries(FILES)) put(join(folder, name), text)
  // The machine's git configuration, with its hooks and signing, stays out of it.
  const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: '1' }
  const git: Git = (...args) => execFileSync('git', args, { cwd: folder, env, stdio: 'pipe', encoding: 'utf8' }).trim()
  git('init', '--initial-branch=main')
  git('config', 'user.name', 'Demo')
  git('config', 'user.email', 'demo@example.invalid')
  git('add', '.')
  git('commit', '--message', 'Add the checkout')
  return git
}
