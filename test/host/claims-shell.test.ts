import assert from 'node:assert/strict'
import { asking, attemptAll } from '../rig/calls.ts'
import { contentOf, repository, rewrite, sh, working } from '../rig/claims.ts'
import { bash, call } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'

const FILES = { 'src/a.ts': 'a\n', 'src/b.ts': 'b\n', 'notes.md': 'n\n' }
const runAll = (session: Session, commands: string[]) =>
  attemptAll(
    session,
    commands.map(command => ['bash', { command, description: 'Run a command' }]),
  )

hostTest("a plain shell write into another's claim is denied, and reading passes", async rig => {
  repository(rig, { ...FILES, 'lib/m.js': '', 'lib/n.js': '', 'template/t.txt': '' })
  const [a, b] = [await rig.session(), await rig.session()]
  await working(a, ...rewrite('src/a.ts', 'mine\n'), bash('sed -i s/x/y/ lib/*.js'))
  const denied = [
    'echo x > src/a.ts',
    'cd src && echo x >> ./a.ts',
    "sed -i 's/mine/x/' src/*.ts",
    'rm -rf src',
    'mv src/a.ts src/c.ts',
    'cp notes.md src/a.ts',
    'mkdir -p tmp && touch tmp/a.ts && cp tmp/a.ts src',
    'echo x | tee -a "src/a.ts"',
    'cat > src/a.ts <<EOF\nx\nEOF',
    `bash -c 'rm src/a.ts'`,
    'git rm -f src/a.ts',
    'rm src/{a,b}.ts',
    'rm src/[a-c].ts',
    'echo x > lib/n.js',
  ]
  const passing = [
    'cat src/a.ts',
    'grep -r mine src > found.txt',
    "sed 's/a/b/' src/a.ts",
    'cp src/a.ts copy.ts',
    'cp notes.md src',
    'echo "rm src/a.ts"',
    'rm -f *.log',
    'touch src/[!a].ts lib/new.js',
    'cp template/* .',
    'cp -r template/. .',
    'echo x > src/b.ts',
  ]
  const results = await runAll(b, [...denied, ...passing])
  assert.deepEqual(
    [...denied, ...passing].filter((_, n) => results[n].startsWith('Error')),
    denied,
  )
  assert.deepEqual(
    ['src/a.ts', 'copy.ts', 'src/b.ts'].map(file => contentOf(rig, file)),
    ['mine\n', 'mine\n', 'x\n'],
  )
})

hostTest(
  "git that would sweep up another's work asks and names the holder, and is denied under Full access",
  async rig => {
    const git = repository(rig, FILES)
    git('branch', 'other')
    const [a, b, full] = [
      await rig.session({ title: 'Alpha' }),
      await rig.session(),
      await rig.session({ permission: 'danger-full-access' }),
    ]
    await runAll(b, ['git switch other', 'git checkout main', 'git reset --hard', 'git add -A', 'git clean -fd'])
    assert.deepEqual(await b.events('approval/asked'), [], 'with no foreign claim nothing is asked')

    const holding = await working(a, ...rewrite('src/a.ts', 'mine\n'))
    for (const command of ['git switch other', 'git stash']) {
      const card = await asking(b, 'bash', { command, description: 'Run git' })
      assert.match(card.text, /could discard, move or commit.*"src\/a\.ts" is claimed by session "Alpha"/)
      await card.reject()
    }
    const denied = [
      'git reset --hard',
      'git checkout other',
      'git checkout -- .',
      'git switch other',
      'git restore src',
      'git stash -u',
      'git clean -fd',
      'git add -A',
      'git add .',
      'git add src/[ab].ts',
      'git commit -am wip',
      'cd .. && git -C project stash',
    ]
    const passing = [
      'git status',
      'git stash list',
      'git diff',
      'git log',
      'git clean -n',
      'git restore src/b.ts',
      'git add notes.md',
      'git reset',
    ]
    const results = await runAll(full, [...denied, ...passing])
    assert.deepEqual(
      [...denied, ...passing].filter((_, n) => /^Error: Not run: git \w+ could discard.*Alpha/.test(results[n])),
      denied,
    )
    assert.deepEqual([contentOf(rig, 'src/a.ts'), git('branch', '--show-current')], ['mine\n', 'main'])

    await (await asking(b, 'bash', { command: 'git switch other', description: 'Run git' })).allow()
    assert.equal(git('branch', '--show-current'), 'other')
    holding.release()
    await a.idle()
    await (await asking(b, 'bash', { command: 'git restore .', description: 'Run git' })).allow()
    assert.equal(contentOf(rig, 'src/a.ts'), 'a\n')

    git('init', 'apps/web')
    await working(a, call('claim_files', { paths: ['apps'], purpose: 'Several repositories' }))
    assert.match(await sh(full, 'git -C apps/web stash'), /^Error: Not run: git stash/)
  },
)
