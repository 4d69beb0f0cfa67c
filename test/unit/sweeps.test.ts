import assert from 'node:assert/strict'
import { relative } from 'node:path'
import { test } from 'node:test'
import { riskyGitIn } from '../../src/changes/intent.ts'
import { mostTelling, uncopiedIn } from '../../src/changes/swept.ts'
import { withoutAliases, withSubmodules } from '../../src/disk/shell/indirect.ts'
import { invocationsOf } from '../../src/disk/shell/parse.ts'
import { type Tree, treeTest, withAndWithoutWatch } from './work-tree.ts'

/** Holds each line to the files without a copy that it can discard. */
async function expect(tree: Tree, cases: Record<string, string>) {
  for (const [line, wanted] of Object.entries(cases)) {
    const invocations = await withoutAliases(tree.host, invocationsOf(line, tree.root).flatMap(withSubmodules))
    const files = new Set<string>()
    for (const command of await riskyGitIn(invocations, tree.root)) {
      await (await tree.changes.open(command.checkout)).refresh(true)
      for (const file of await uncopiedIn(tree, 'A', command)) files.add(relative(tree.root, file))
    }
    assert.equal([...files].sort().join(' '), wanted, line)
  }
}

withAndWithoutWatch('a clean reaches the ignored files whose rule the same line takes away first', async tree => {
  await tree.commit({ '.gitignore': '', 'src/a': 'a\n' })
  tree.sh(
    'git branch old; echo "*.db" > .gitignore; git commit -qam Rule; printf ".env\\ndata/\\nnode_modules\\n" >> .gitignore',
  )
  tree.sh('echo local >> .git/info/exclude')
  tree.put('hooks/.gitignore', '*\n')
  for (const path of ['.env', 'data/x', 'src/app.db', 'node_modules/x', 'local', 'hooks/run']) tree.put(path, 'x\n')
  await expect(tree, {
    'git clean -fd': '',
    'git clean -fd; git reset --hard': '',
    'git add -A; echo x > src/a; git clean -fd': '',
    'git reset --hard && git clean -fd': '.env data',
    'git checkout . && git stash -u': '.env data',
    'git stash && git clean -fd src': '',
    'git checkout -f old && git clean -fd': '.env data src/app.db',
    'git rm -f .gitignore; git clean -fd': '.env data src/app.db',
    ': > .git/info/exclude; git clean -fd': 'local',
  })
  tree.sh('git commit -qam Rules')
  await expect(tree, { 'git reset --hard && git clean -fd': '' })
})

treeTest('a switch reaches the ignored files that its revision tracks', async tree => {
  await tree.commit({ '.gitignore': '.env\n*.db\n', 'a.ts': 'a\n' })
  tree.sh('git switch -qc other; touch .env gone.db; git add -f .env gone.db; git commit -qm Other; git switch -q main')
  tree.sh('git update-ref refs/remotes/origin/theirs other; echo mine > .env; echo mine > app.db')
  await expect(tree, {
    'git checkout other': '.env',
    'git switch -': '.env',
    'git switch theirs': '.env',
    'git reset --hard other': '.env',
    'git restore --source other .': '.env',
    'git checkout other -- a.ts': '',
    'git checkout a.ts': '',
    'git switch -c new': '',
  })
})

treeTest('a sweep is followed into repositories, submodules and aliases', async tree => {
  await tree.commit({ '.gitignore': '.env\nvendor\n' })
  const start = 'git init -q; echo .env > .gitignore; git add -A; git commit -qm Start'
  tree.sh(`for each in ../lib drafts/proto vendor; do (mkdir -p $each; cd $each; ${start}); done`)
  tree.sh('git -c protocol.file.allow=always submodule -q add ../lib lib; git commit -qm Lib; touch .env lib/.env')
  tree.sh("git config alias.nuke 'clean -fx'; git config alias.fresh '!git reset --hard && git nuke'")
  await expect(tree, {
    'git clean -fd': '',
    'git clean -ffd': 'drafts/proto',
    'git clean -f --force -dx': '.env drafts/proto vendor',
    'git submodule foreach --recursive git clean -fdx': 'lib/.env',
    "git submodule foreach 'git status; git clean -fdx'": 'lib/.env',
    'git submodule deinit -f lib': 'lib/.env',
    'git submodule update': '',
    'git nuke': '.env',
    'git nuke -n': '',
    'cd drafts && git fresh': '.env',
  })
  const before = tree.gits.length
  await withoutAliases(tree.host, invocationsOf('git status; git diff; git log; npm test', tree.root))
  assert.equal(tree.gits.length, before)
})

test('a list that is cut names the files of a rare kind', () => {
  const files = ['a.o', 'b.o', 'c.o', 'd.o', 'secrets.env', 'src/.env']
  assert.deepEqual(mostTelling(files, 3), ['secrets.env', 'src/.env', 'a.o'])
  assert.deepEqual(mostTelling(files, 6), files)
})
