import assert from 'node:assert/strict'
import { homedir } from 'node:os'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { invocationsOf } from '../../src/disk/shell/parse.ts'
import { showsAllItWrites, writtenBy } from '../../src/disk/shell/writes.ts'
import { hasSideEffects } from '../../src/sessions/log/side-effects.ts'

// A `!` marks each program whose failure fails the whole line.
for (const [line, programs] of Object.entries({
  a: 'a!',
  'a && b': 'a! b!',
  'a; b': 'a b!',
  'a || b': 'a b!',
  'a | b': 'a b!',
  'a &': 'a',
  '! a': 'a',
  'set -e; a; b': 'set a! b!',
  'set -o pipefail; a | b': 'set a! b!',
  'set -euo pipefail\na | b\nc': 'set a! b! c!',
  'set -e; set +e; a; b': 'set set! a b!',
  'set -o errexit; a; b': 'set a! b!',
  'set +o pipefail; a | b': 'set a b!',
  '(a; b) && { c; }': 'a b! c!',
  'if a; then b; else c; fi': 'a b c',
  'for x in 1 2; do a; done': 'a',
  'for x in $(b); do a; done': 'b a',
  '[[ $(b) ]] && a "${x:-$(c)}" $(($(d)))': 'b c d a!',
  'a <<EOF\n$(b)\nEOF': 'b a!',
  "a <<'EOF'\n$(b)\nEOF": 'a!',
  'a "$(b)"': 'b a!',
  'X=1 env Y=2 timeout 30s /usr/bin/a': 'a!',
  "bash -lc 'a; b'": 'bash! a b!',
  'a "b; c" # d': 'a!',
  'a <<EOF\nb\nEOF': 'a!',
})) {
  test(`${JSON.stringify(line)} runs ${programs}`, () => {
    assert.equal(
      invocationsOf(line, '/w')
        .map(each => each.program + (each.decides ? '!' : ''))
        .join(' '),
      programs,
    )
  })
}

for (const [line, paths] of Object.entries({
  'echo a > f': ['/w/f'],
  'echo a >> "my file"': ['/w/my file'],
  'make >&log 2>&-': ['/w/log'],
  'make &> ../log': ['/log'],
  'echo a > ~/f': [`${homedir()}/f`],
  'cat > f <<EOF\nrm g\nEOF': ['/w/f'],
  '{ a; b; } > f': ['/w/f'],
  'a | tee -a f g': ['/w/f', '/w/g'],
  'rm -rf -- -f d': ['/w/-f', '/w/d'],
  'touch -d yesterday f': ['/w/f'],
  'truncate -s 0 f': ['/w/f'],
  'cp -r a b': ['/w/b'],
  'cp a b d': ['/w/d/a', '/w/d/b'],
  'cp -t d x/a': ['/w/d/a'],
  'mv a d/': ['/w/a', '/w/d/a'],
  'sed -i s/a/b/ f g': ['/w/f', '/w/g'],
  "sed -i '' -e s/a/b/ f": ['/w/f'],
  'sed -Ei.bak s/a/b/ f': ['/w/f'],
  "perl -pi -e 's/a/b/' f": ['/w/f'],
  'perl -0777pi -e s/a/b/ f': ['/w/f'],
  'touch p{1..999999999}': [],
  'rm d/{a,b}.{c,h}': ['/w/d/a.c', '/w/d/a.h', '/w/d/b.c', '/w/d/b.h'],
  'cp "my f"{,.bak}': ['/w/my f.bak'],
  'rm {a,$B} f{1..3}': ['/w/f1', '/w/f2', '/w/f3'],
  'git -C d rm f': ['/w/d/f'],
  'pushd d; touch f; popd; touch g': ['/w/d/f', '/w/g'],
  'cd d && cd - && touch f': ['/w/f'],
  "bash -euo pipefail -c 'touch f'": ['/w/f'],
  'git mv a b': ['/w/a', '/w/b'],
  'cd d && touch f': ['/w/d/f'],
  '(cd d; touch f); touch g': ['/w/d/f', '/w/g'],
  'sudo sh -c "echo a > f"': ['/w/f'],
  'cd "$D" && touch f /abs': ['/abs'],
  'echo a > "$F"': [],
  'a 2>&1 > /dev/null': [],
  'sort < f': [],
  'sed -n 1p f': [],
  'echo "a > f"': [],
  '[[ a > b ]]': [],
  'git status': [],
})) {
  test(`${JSON.stringify(line)} writes ${paths.length} path(s)`, () => {
    assert.deepEqual(
      invocationsOf(line, '/w').flatMap(each => writtenBy(each)),
      paths,
    )
  })
}

for (const [line, kind] of Object.entries({
  'cat f | /usr/bin/wc -l >&2': 'only reads',
  'for f in $(ls); do echo $f; done': 'only reads',
  'mkdir -p d && echo "$HOME" > d/f': 'shows what it writes',
  "cat > f <<'EOF'\n$(make)\nEOF": 'shows what it writes',
  'cat > f <<EOF\n$(make)\nEOF': 'may write anywhere',
  'for f in $(make); do echo $f; done': 'may write anywhere',
  'scripts/diff': 'may write anywhere',
  './rm f': 'may write anywhere',
  'git diff --output=f': 'may write anywhere',
  'rm $F': 'may write anywhere',
  'cd $D && rm f': 'may write anywhere',
})) {
  test(`${JSON.stringify(line)} ${kind}`, () => {
    const writing = invocationsOf(line, '/w').every(showsAllItWrites) ? 'shows what it writes' : 'may write anywhere'
    assert.equal(hasSideEffects('bash', { command: line }) ? writing : 'only reads', kind)
  })
}

test('a line that is nested as deeply as its length allows is read without a throw', () => {
  for (const line of [
    `a $((${'1+'.repeat(30_000)}1))`,
    `[[ ${'a && '.repeat(12_000)}a ]]; a`,
    `a ${'${x:-'.repeat(9000)}`,
  ])
    assert.ok(invocationsOf(line, '/w').length > 0)
})

test('a line that is not valid shell is still read without a throw', async () => {
  const words = [
    'rm',
    'f',
    ' ',
    '"',
    "'",
    '$(',
    ')',
    '(',
    '{',
    '}',
    '|',
    '&&',
    ';',
    '>',
    '<<',
    '\n',
    '`',
    'if ',
    'env ',
    'sh -c ',
    '\\',
  ]
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...words), maxLength: 12 }), line => {
      for (const path of invocationsOf(line, '/w').flatMap(each => writtenBy(each))) assert.match(path, /^\//)
    }),
    { seed: 1, numRuns: 2000 },
  )
})
