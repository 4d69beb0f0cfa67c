// What a proof takes away, and how it makes code unloadable, whatever the files are like.
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { type Project, projectTest } from './judging.ts'

const NODE = 'for file in test/*.mjs; do node "$file" || exit 1; done'
const PYTHON = 'PYTHONPATH=. python3 tests/test_it.py'

async function labelOf(project: Project, files: Parameters<Project['changeFiles']>[0], check: string, terms = {}) {
  return (await project.prove(project.changeFiles(files), check, terms)).label
}

projectTest('a test of something new is proved by what it asserts, and not by its import', async project => {
  await project.start({ 'old.mjs': 'const hidden = () => 1\nexport const a = 1\n', 'old.cjs': 'exports.a = 1\n' })
  const kinds = [
    ['new.mjs', '{ two }', 'export async function other() {}\nexport const two = () => 2\n'],
    ['new.mjs', 'two', 'export default () => 2\n'],
    ['old.mjs', '{ two }', 'const b = () => 2\nexport {\n  b as two, // New.\n}\nexport const a = 1\n'],
    ['old.cjs', '{ two }', 'exports.a = 1\nexports.two = () => 2\n'],
  ]
  for (const [file, names, code] of kinds) {
    const withTest = (body: string) => ({ [file]: code, 'test/a.mjs': `import ${names} from '../${file}'\n${body}\n` })
    assert.equal(await labelOf(project, withTest('two()'), NODE), 'exercised', code)
    assert.equal(await labelOf(project, withTest('if (two() !== 2) process.exit(1)'), NODE), 'proved', code)
  }
  const exported = {
    'old.mjs': 'export const hidden = () => 1\nexport const a = 1\n',
    'test/a.mjs': "import { hidden } from '../old.mjs'\nif (hidden() !== 1) process.exit(1)\n",
  }
  assert.equal(await labelOf(project, exported, NODE), 'exercised')
})

projectTest('a new name in Python has a stub, also behind a star and `__all__`', async project => {
  await project.start({ 'app/__init__.py': 'from .a import *\n', 'app/a.py': '__all__ = []\n' })
  const code = { 'app/a.py': '__all__ = ["two"]\n\ndef two():\n    return 2\n' }
  const withTest = (body: string) => ({ ...code, 'tests/test_it.py': `from app import two\n${body}\n` })
  assert.equal(await labelOf(project, withTest('two()'), PYTHON), 'exercised')
  assert.equal(await labelOf(project, withTest('assert two() == 2'), PYTHON), 'proved')
})

projectTest('unloadable Python still compiles, whatever its first lines are', async project => {
  await project.start({ 'a.py': '' })
  const texts = [
    Buffer.from('#!/usr/bin/python3\n# coding: latin-1\nx = "\xe9"\nraise SystemExit\n', 'latin1'),
    '\uFEFF"""Text."""\r\nfrom __future__ import (\r\n    annotations,\r\n)\r\nx = 1\r\n',
    'from __future__ import division\nfrom __future__ import annotations',
    '# A comment with no line feed',
  ]
  for (const text of texts) {
    const labelBy = (check: string) => labelOf(project, { 'a.py': text }, check, { kind: 'refactor' })
    assert.deepEqual(
      [await labelBy('python3 -m py_compile a.py'), await labelBy('python3 a.py')],
      ['none', 'exercised'],
    )
  }
})

projectTest('only code goes back, a deleted file returns, and the checkout is clean', async project => {
  await project.start({ 'a.js': '// Old.\n', 'gone.js': '// Gone.\n', 'data.json': '1\n', 'package.json': '{}\n' })
  const odd = 'é "b"\\\n.js'
  const work = { 'a.js': '// New.\n', 'gone.js': undefined, [odd]: '', 'data.json': '2\n', 'test/a.txt': 'Test.\n' }
  const seen = project.beside('seen')
  const check = `{ git status --porcelain; cat a.js gone.js data.json test/a.txt; ls | wc -l; } > ${seen}; ! test -e gone.js`
  assert.equal(await labelOf(project, work, check), 'proved')
  assert.match(readFileSync(seen, 'utf8'), /^\/\/ Old\.\n\/\/ Gone\.\n2\nTest\.\n *5\n$/)
})

projectTest('nothing is written through a link, and work that only deletes code has no label', async project => {
  await project.start({ 'gone.js': '' })
  const outside = project.beside('outside.js')
  writeFileSync(outside, '// Mine.\n')
  for (const line of [`ln -s ${outside} link.js`, 'rm gone.js'])
    assert.deepEqual(await project.prove(project.change(line), 'true'), { mayAskForTest: false })
  assert.equal(readFileSync(outside, 'utf8'), '// Mine.\n')
})

projectTest('a script that the check names is a test, also in a subfolder', async project => {
  await project.start({ 'pkg/a.mjs': 'export const a = 1\n' })
  const script = (wanted: number) => `import { a } from './a.mjs'\nprocess.exit(a - ${wanted})\n`
  const labelFor = (a: number) =>
    labelOf(project, { 'pkg/a.mjs': `export const a = ${a} \n`, 'pkg/verify.mjs': script(a) }, 'node ./verify.mjs', {
      folder: 'pkg',
    })
  assert.deepEqual([await labelFor(1), await labelFor(2)], ['exercised', 'proved'])
})

projectTest('5,000 changed files take as few git commands as one', async project => {
  await project.start({ 'test/a.mjs': '' })
  const gitsFor = async (count: number) => {
    const files = Array.from({ length: count }, (_, n) => [`src/m${n}.mjs`, `export const n = ${n}\n`])
    const test = `import { n } from '../src/m${count - 1}.mjs'\nif (n !== ${count - 1}) process.exit(1)\n`
    const commit = project.changeFiles({ ...Object.fromEntries(files), 'test/a.mjs': test })
    const before = project.gits.length
    assert.equal((await project.prove(commit, NODE)).label, 'proved')
    return project.gits.length - before
  }
  const forOne = await gitsFor(1)
  assert.ok((await gitsFor(5000)) <= forOne)
})
