import assert from 'node:assert/strict'
import { test } from 'node:test'
import { takesPersonsPython } from '../../src/checkouts/python.ts'
import { droppedAmong } from '../../src/checkouts/resolution.ts'
import { excerptOf, logOf } from '../../src/checkouts/output.ts'
import { mayBeCode, originalsAmong } from '../../src/checks/yardstick.ts'
import { maskSecrets } from '../../src/util/mask.ts'

const mask = (text: string) => maskSecrets(text, [])
const lines = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join('\n')

for (const failure of [
  'not ok 3 - adds',
  ' FAIL  src/sum.test.ts > adds',
  'E       assert 1 == 2',
  '--- FAIL: TestSum (0.00s)',
  "thread 'sum' panicked at src/lib.rs:3:5",
  "src/a.ts(1,7): error TS2322: Type 'string' is not assignable",
]) {
  test(`the excerpt of a long output has "${failure}", what follows it, and the end`, () => {
    const passing = lines(300, n => `✔ handles the Error: of case ${n}`)
    const excerpt = excerptOf(
      logOf(`${passing}\n\u001B[31m${failure}\u001B[0m\r\n  at line 7\n${passing}\n1 of 601`, mask),
    )
    assert.ok(excerpt.includes(`${failure}\n  at line 7\n[…]`) && excerpt.endsWith('\n1 of 601'), excerpt)
    assert.ok(excerpt.length < 3100)
  })
}

test('a log stays within its bound, and keeps a failure from the middle of a flood', () => {
  const flood = lines(100_000, n => `line ${n} with DB_PASSWORD=hunter${n}`)
  const log = logOf(`${flood}\nAssertionError: 1 is not 2\n${flood}`, mask)
  assert.ok(log.length < 1_000_000 && !log.includes('hunter'))
  assert.match(excerptOf(log), /AssertionError: 1 is not 2[^]*line 99999/)
})

test('one endless line gives a short excerpt that is not empty', () => {
  assert.match(excerptOf(logOf('word '.repeat(1_000_000), mask)), /^word [^]{0,3100}$/)
})

/** An id here is the file's text itself. */
function originals(status: string, path: string, { before = '', after = '', check = 'make test' } = {}) {
  const git: any = { run: async (_command, _type, id) => id }
  return originalsAmong(git, 'base', [{ status, path, oldId: before, newId: after } as any], check, '')
}

for (const [status, path, judges] of [
  ['M', 'src/sum.test.ts', true],
  ['D', 'tests/data/in.txt', true],
  ['M', 'pkg/test_sum.py', true],
  ['M', 'sum_test.go', true],
  ['M', 'app/SumTest.java', true],
  ['M', 'Makefile', true],
  ['M', 'scripts/ci.mjs', true],
  ['A', 'vitest.config.ts', true],
  ['A', 'pytest.ini', true],
  ['A', 'src/sum.test.ts', false],
  ['A', 'check.sh', false],
  ['M', 'src/latest.ts', false],
  ['M', 'src/contest/entry.py', false],
  ['M', 'package-lock.json', false],
] as const) {
  test(`${status} ${path} ${judges ? 'changes' : 'leaves'} the yardstick`, async () => {
    assert.deepEqual(await originals(status, path), judges ? [{ path, base: 'base' }] : [])
  })
}

test('a program that the check starts judges, and a file that it only reads does not', async () => {
  const check = './bin/judge --all src/a.txt'
  assert.deepEqual(
    [await originals('M', 'bin/judge', { check }), await originals('M', 'src/a.txt', { check })],
    [[{ path: 'bin/judge', base: 'base' }], []],
  )
})

test('a new conftest.py judges only if it has a hook', async () => {
  assert.deepEqual(await originals('A', 'conftest.py', { after: '@pytest.fixture\ndef db(): ...' }), [])
  assert.equal(
    (await originals('A', 'conftest.py', { after: 'def pytest_collection_modifyitems(items): ...' })).length,
    1,
  )
})

test('of a manifest, only the parts that judge are put back', async () => {
  const before = JSON.stringify({ scripts: { test: 'jest' } })
  const change = (after: object) => originals('M', 'package.json', { before, after: JSON.stringify(after) })
  assert.deepEqual(await change({ dependencies: { a: '1' }, scripts: { lint: 'eslint', test: 'jest' } }), [])
  for (const shortcut of [
    { scripts: { test: 'true' } },
    { scripts: { test: 'jest', pretest: 'rm -r test' } },
    { scripts: { test: 'jest' }, jest: { testMatch: [] } },
  ]) {
    const [{ text }] = await change({ dependencies: { a: '1' }, ...shortcut })
    assert.deepEqual(JSON.parse(text), { dependencies: { a: '1' }, scripts: { test: 'jest' } })
  }

  const [project, runner] = ['[project]\ndependencies = ["a"]\n', '[tool.pytest.ini_options]\naddopts = "-q"\n']
  const toml = (after: string) => originals('M', 'pyproject.toml', { before: `[project]\n\n${runner}`, after })
  assert.deepEqual(await toml(project + runner), [])
  assert.deepEqual(await toml(project + runner.replace('-q', '--co')), [
    { path: 'pyproject.toml', base: 'base', text: project + runner },
  ])
})

test('of a Rust file, the test modules are put back and the code stays', async () => {
  const tests = (body: string) => `#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() { ${body} }\n}`
  const old = tests(`let _ = (r#"\n}"#, '}', "\\"}"); // }\n assert_eq!(add(1, 2), 3);`)
  const change = async (after: string) =>
    (await originals('M', 'src/lib.rs', { before: `fn old() {}\n${old}\n`, after }))[0]?.text
  assert.equal(await change(`fn new<'a>() {}\n${old}\n#[cfg(test)]\nmod more {}\n`), undefined)
  assert.equal(await change(`fn new() {}\n${tests('')}\nfn later() {}`), `fn new() {}\n${old}\nfn later() {}`)
  assert.equal(await change('fn new() {}'), `fn new() {}\n${old}`)
  assert.equal(await change('#[cfg(test)]\nmod tests;'), old)
})

test('a new switch that turns off the tests of a crate is taken out', async () => {
  const [before, more] = ['[lib]\ndoctest = false\n', '[dependencies]\na = "1"\n']
  const change = (after: string) => originals('M', 'Cargo.toml', { before, after })
  assert.deepEqual(await change(before + more), [])
  assert.equal((await change(`autotests = false\n${before}${more}`))[0].text, `\n${before}${more}`)
})

test('a script may be the code under test, unless it is a test or the check names it', () => {
  const paths = ['calc.sh', 'scripts/build.py', 'sub/run.sh', '测试/加法.sh', 'Makefile']
  assert.deepEqual(
    paths.filter(path => mayBeCode(path, 'cd sub && sh run.sh')),
    ['calc.sh', 'scripts/build.py'],
  )
})

test("a resolution may join the target's line with its own, and may not lose a word of it", () => {
  const edit = (from: string, to: string) =>
    new Map([
      [from, -1],
      [to, 1],
    ])
  const [byTarget, own] = [edit('export { a }', 'export { a, 乙 }'), edit('export { a }', 'export { a, c }')]
  assert.deepEqual(droppedAmong(byTarget, own, edit('export { a, 乙 }', 'export { a, 乙, c }')), [])
  assert.deepEqual(droppedAmong(byTarget, own, edit('export { a, 乙 }', 'export { a, c }')), ['export { a, 乙 }'])
})

test("only an editable install into the person's own Python is refused", () => {
  const refused = ['pip install -e .', 'cd x && python3 -m pip install -q --editable ".[test]"']
  const allowed = [
    'pip install pytest',
    '.venv/bin/pip install -e .',
    '. .venv/bin/activate; pip install -e .',
    'grep "pip install -e" README.md',
  ]
  assert.deepEqual([...refused, ...allowed].filter(takesPersonsPython), refused)
})
