import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { riskyGitCommandOf } from '../../src/disk/shell/git.ts'
import { invocationsOf } from '../../src/disk/shell/parse.ts'
import { writtenBy } from '../../src/disk/shell/writes.ts'

const written = (line: string) => invocationsOf(line, '/w').flatMap(each => writtenBy(each))
const sweeps = (line: string) => invocationsOf(line, '/w').flatMap(each => riskyGitCommandOf(each) ?? [])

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
  ['git commit -s -m wip', undefined],
  ['git restore -s HEAD a.ts', ['/w/a.ts']],
  ['git stash pop', 'all'],
  ['git stash show -p', undefined],
  ['git stash push -m wip -- a.ts', ['/w/a.ts']],
  ['git clean -fdx', ['/w']],
  ['git clean -nd', undefined],
  ['git add -u', 'all'],
  ['git add $FILES', 'all'],
  ['git -C sub -c core.x=y add a.ts', ['/w/sub/a.ts']],
  ['git commit -m "add all"', undefined],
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
