import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { riskyGitCommandsOf } from '../../src/disk/shell/git.ts'
import { invocationsOf } from '../../src/disk/shell/parse.ts'
import { writtenBy } from '../../src/disk/shell/writes.ts'

const written = (line: string) => invocationsOf(line, '/w').flatMap(each => writtenBy(each))
const sweeps = (line: string) => invocationsOf(line, '/w').flatMap(each => riskyGitCommandsOf(each))

for (const [line, reach] of [
  ['git reset --hard HEAD~1', 'all'],
  ['git reset a.ts', undefined],
  ['git checkout -b topic', 'all'],
  ['git checkout main -- a.ts', ['/w/a.ts']],
  ['git restore --source HEAD a.ts', ['/w/a.ts']],
  ["git restore '*.ts'", ['/w']],
  ['git add src/a*/x.ts', ['/w/src']],
  ["git add 'app/[id]/page.tsx' {a,b}.ts", ['/w/app/[id]/page.tsx', '/w/a.ts', '/w/b.ts']],
  ["git add . ':!dist'", 'all'],
  ['git commit -s -a -m wip', 'all'],
  ['git restore -s HEAD a.ts', ['/w/a.ts']],
  ['git stash pop', 'all'],
  ['git stash show -p', undefined],
  ['git stash push -m wip -- a.ts', ['/w/a.ts']],
  ['git clean -fdx', ['/w']],
  ['git clean -nd', undefined],
  ['git add -u', 'all'],
  ['git add $FILES', 'all'],
  ['git -C sub -c core.x=y add a.ts', ['/w/sub/a.ts']],
  ['git commit -qam wip', 'all'],
  ['git commit --amend -m wip a.ts', ['/w/a.ts']],
  ['git pull --autostash', 'all'],
  ['git log --all', undefined],
] as const) {
  test(`${line} reaches ${reach ?? 'nothing'}`, () => {
    const [sweep] = sweeps(line)
    assert.deepEqual(sweep && (sweep.paths ?? 'all'), reach)
  })
}

test('what a git command surely does to uncommitted work, and to which', () => {
  const cases = {
    'git reset --hard': ['discard tracked'],
    'git read-tree -u --reset HEAD': ['discard tracked'],
    'git checkout-index -f -a': ['discard tracked'],
    'git checkout-index -f a.ts': ['discard tracked /w/a.ts'],
    'git rebase --skip': ['discard tracked'],
    'git checkout .': ['discard tracked /w'],
    'git checkout -f main': ['discard tracked'],
    'git checkout -bfix': [],
    'git switch -c fix': [],
    'git restore --staged .': [],
    'git clean -fd -enode_modules': ['discard untracked /w'],
    'git clean -fdX': [],
    'git stash -u': ['discard all'],
    'git stash push -m wip a.ts': ['discard tracked /w/a.ts'],
    'git stash pop': [],
    'git add -A': ['commit all'],
    'git commit -am"add x"': ['commit tracked'],
    'git commit -m"add x"': ['commit staged'],
    'git commit -m "add all"': ['commit staged'],
    'git commit -s -uall -m wip': ['commit staged'],
  }
  const described = (line: string) =>
    sweeps(line).flatMap(({ sweep, paths = [] }) => (sweep ? [sweep.does, sweep.files, ...paths].join(' ') : []))
  assert.deepEqual(Object.fromEntries(Object.keys(cases).map(line => [line, described(line)])), cases)
})

test('which ignored files a git command removes, as the arguments of a dry run', () => {
  const cases = {
    'git clean -fd': undefined,
    'git clean -fdx': '-d --',
    'git clean -fX "*.log"': '-- *.log',
    'git clean -fdx -e .env --exclude=data -eout $WHERE': '-d --exclude=!.env --exclude=!data --exclude=!out --',
    'git clean -fX --exclude tmp': '--exclude=tmp --',
    'git stash -u': undefined,
    'git stash push --all -m wip src': '-d -- src',
  }
  assert.deepEqual(
    Object.fromEntries(Object.keys(cases).map(line => [line, sweeps(line)[0].ignored?.join(' ')])),
    cases,
  )
})

test("a write is found behind a wrapper's own options", () => {
  for (const wrapper of [
    'sudo -u bob',
    'env -u X',
    'timeout -s KILL 5',
    'nice -n 5 /usr/bin/env -i A=1',
    'sudo -Eu bob --',
  ])
    assert.deepEqual(written(`${wrapper} rm a.ts`), ['/w/a.ts'], wrapper)
  assert.deepEqual(written('env -C sub rm a.ts > log'), ['/w/log', '/w/sub/a.ts'])
})

test('a line past the limit is one unknown program', () => {
  const line = 'rm a.ts && '.repeat(6000)
  assert.deepEqual(
    [written(`${line.slice(0, 55_000)}true`).length, invocationsOf(`${line}true`, '/w').map(each => each.program)],
    [5000, [undefined]],
  )
})

const name = fc
  .string({ unit: fc.constantFrom('a', ' ', '字', '$', '"', "'", ';', '>', '(', '#', '\\', '-'), maxLength: 8 })
  .map(text => `f${text}`)
const quoted = fc.constantFrom(
  (text: string) => `'${text.replaceAll("'", "'\\''")}'`,
  (text: string) => `"${text.replace(/[$"\\]/g, '\\$&')}"`,
  (text: string) => text.replace(/[^\w字]/g, '\\$&'),
)
const wrapped = fc.constantFrom(
  '_',
  'true && _',
  '( _ )',
  '{ _; } 2>/dev/null',
  'if true; then _; fi',
  'X=1 env Y=2 _',
  'for n in 1; do _; done',
  'echo "$( _ )"',
)
const fill = (template: string, text: string) => template.replace('_', () => text)

test('a plain write is found under any quoting and in any construct', async () => {
  const writer = fc.constantFrom(
    'echo x > _',
    'echo x >>_',
    'rm -f _',
    'sed -i s/a/b/ _',
    'cp /etc/hosts _',
    'tee -a _',
  )
  await fc.assert(
    fc.property(name, quoted, writer, wrapped, (file, quote, command, wrapper) => {
      assert.deepEqual(written(fill(wrapper, fill(command, quote(file)))), [`/w/${file}`])
    }),
    { seed: 6, numRuns: 400 },
  )
})

test('reading a file, or printing a command, is never taken for a write or a sweep', async () => {
  const reader = fc.constantFrom(
    'cat _',
    'grep -i x _',
    'sed -n 1p _',
    'wc -l < _',
    'git diff _',
    'echo git stash rm _',
  )
  await fc.assert(
    fc.property(name, quoted, reader, wrapped, (file, quote, command, wrapper) => {
      const line = fill(wrapper, fill(command, quote(file)))
      assert.deepEqual([written(line), sweeps(line)], [[], []])
    }),
    { seed: 6, numRuns: 400 },
  )
})

test('no line, however broken, makes the rules throw', async () => {
  const token = fc.constantFrom(
    'git',
    'rm',
    'cp',
    'sed',
    '-i',
    '--',
    '-C',
    '-t',
    '>',
    '|',
    '&&',
    '(',
    ')',
    '"',
    "'",
    '$(',
    '<<E',
    '\n',
    'bash',
    '-c',
    'cd',
    'env',
    'a',
  )
  await fc.assert(
    fc.property(fc.array(token, { maxLength: 12 }), tokens => {
      for (const path of [
        ...written(tokens.join(' ')),
        ...sweeps(tokens.join(' ')).flatMap(sweep => sweep.paths ?? []),
      ])
        assert.match(path, /^\//)
    }),
    { seed: 6, numRuns: 1000 },
  )
})
