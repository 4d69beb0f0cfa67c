import assert from 'node:assert/strict'
import { readlinkSync, statSync, utimesSync } from 'node:fs'
import { join, relative } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Call } from '../../src/changes/change.ts'
import { lostWork } from '../../src/changes/overview.ts'
import { dismissLosses } from '../../src/changes/undo/restore.ts'
import { previewUndo, undo, type UndoFile } from '../../src/changes/undo/undo.ts'
import { diffOf, diffstatOf } from '../../src/changes/work.ts'
import { LINES, type Tree, treeTest, withAndWithoutWatch } from './work-tree.ts'

const A = { lines: ['A'] }

const brief = (tree: Tree, files: readonly UndoFile[]) =>
  files.map(({ file, effect, doubt, obstacle }) =>
    [relative(tree.root, file), effect, doubt, obstacle?.code].filter(Boolean).join(' '),
  )

withAndWithoutWatch("an undo takes out one line's changes and no others, and can be undone", async tree => {
  await tree.commit({
    'shared.ts': LINES,
    'clash.ts': LINES,
    'old.ts': 'old\n',
    'done.ts': 'd\n',
    lock: '1\n',
    'logo.png': '\0\xff\n',
  })
  await tree.write('A', 'shared.ts', LINES.replace('line 1\n', 'by A\n'))
  await tree.write('A', 'clash.ts', LINES.replace('line 1\n', 'by A\nand more\n'))
  await tree.write('A', 'new/file.ts', 'x = [1,2]\n')
  await tree.write('A', 'done.ts', 'committed\n')
  await tree.run('A', 'git commit -qm A done.ts; git mv old.ts renamed.ts; rm logo.png', [
    'old.ts',
    'renamed.ts',
    'logo.png',
  ])
  await tree.run('A', 'echo 2 > lock; echo "x = [1, 2];" > new/file.ts')
  await tree.write('B', 'shared.ts', tree.read('shared.ts').replace('line 10', 'by B'), 'edit')
  await tree.write('B', 'clash.ts', tree.read('clash.ts').replace('and more', 'by B'), 'edit')
  await tree.write('A', 'shared.ts', tree.read('shared.ts').replace('line 5', 'by A again'), 'edit')
  await tree.run('B', 'echo B > b.ts; git add b.ts')

  const stat = await diffstatOf(tree, A)
  assert.deepEqual(
    stat.map(({ file, kind, added, removed }) => `${relative(tree.root, file)} ${kind} +${added} -${removed}`).sort(),
    [
      'clash.ts changed +2 -1',
      'done.ts changed +1 -1',
      'lock changed +1 -1',
      'logo.png deleted +0 -0',
      'new/file.ts added +1 -0',
      'old.ts deleted +0 -1',
      'renamed.ts added +1 -0',
      'shared.ts changed +2 -2',
    ],
  )
  assert.deepEqual(await diffOf(tree, A, join(tree.root, 'shared.ts')), {
    oldText: LINES,
    newText: LINES.replace('line 1\n', 'by A\n').replace('line 5', 'by A again'),
    isMixed: false,
  })
  assert.equal(await diffOf(tree, A, join(tree.root, 'b.ts')), undefined)

  const files = () => tree.sh('find . -type f -not -path "./.git/*" | sort | xargs sha1sum')
  const [before, owners] = [files(), await tree.owners()]
  const clean = [
    'logo.png bring-back',
    'new/file.ts delete',
    'old.ts bring-back',
    'renamed.ts delete',
    'shared.ts merge',
  ]
  const left = ['clash.ts undo-conflict', 'done.ts undo-committed', 'lock revert person']
  assert.deepEqual([brief(tree, await previewUndo(tree, A)), files()], [[...left, ...clean], before])

  const done = await undo(tree, A)
  assert.deepEqual([brief(tree, done.undone), brief(tree, done.left)], [clean, left])
  assert.equal(tree.read('shared.ts'), LINES.replace('line 10', 'by B'))
  assert.equal(
    tree.sh('git status --porcelain; ls -d new 2>&1 | grep -c "No such"'),
    'A  b.ts\n M clash.ts\n M lock\n M shared.ts\n1\n',
  )
  assert.deepEqual(await tree.owners(), { 'b.ts': 'B?', 'clash.ts': 'A B', lock: 'A?', 'shared.ts': 'B' })

  tree.restart()
  assert.equal((await undo(tree, { action: done.action })).undone.length, 5)
  assert.deepEqual([files(), await tree.owners(), await tree.losses()], [before, owners, []])
  assert.deepEqual(brief(tree, (await undo(tree, A, [join(tree.root, 'lock')])).undone), ['lock revert person'])
  assert.equal(tree.read('lock'), '1\n')
})

treeTest("an undo brings back the person's work that the line destroyed, and keeps to its time", async tree => {
  await tree.commit({ 'a.ts': 'a\n', 'run.sh': 'true\n' })
  await tree.write('A', 'earlier.ts', 'an earlier task\n')
  await tree.owners()
  tree.ahead = 1000
  const since = tree.host.clock.now()
  tree.sh('echo mine > a.ts; echo key > notes; chmod 600 notes; ln -s a.ts link')
  await tree.write('A', 'a.ts', 'mine\nby A\n')
  await tree.run('A', 'git checkout -q a.ts; rm notes link; chmod +x run.sh', ['a.ts', 'notes', 'link', 'run.sh'])
  await undo(tree, { ...A, since })
  assert.deepEqual(
    [tree.read('a.ts'), tree.read('notes'), readlinkSync(join(tree.root, 'link'))],
    ['mine\n', 'key\n', 'a.ts'],
  )
  assert.deepEqual(
    ['notes', 'run.sh'].map(path => statSync(join(tree.root, path)).mode & 0o177),
    [0, 0o044],
  )
  assert.deepEqual(
    [await tree.owners(), await tree.losses()],
    [{ 'a.ts': 'person', 'earlier.ts': 'A', link: 'person', notes: 'person' }, []],
  )
})

treeTest('an undo follows no link, and replaces no version that has no copy', async tree => {
  await tree.commit({ 'src/a.ts': 'a\n', 'b.ts': 'b\n', 'c.ts': 'c\n' })
  tree.sh('mkdir ../outside; echo outside > ../outside/b.ts')
  await tree.run('A', 'rm -r src; ln -sf ../outside/b.ts b.ts; truncate -s 11M c.ts', ['src', 'b.ts', 'c.ts'])
  await tree.run('B', 'ln -s ../outside src')
  const { undone, left } = await undo(tree, A)
  assert.deepEqual(
    [brief(tree, undone), brief(tree, left)],
    [['b.ts revert'], ['c.ts undo-no-copy', 'src/a.ts undo-blocked']],
  )
  assert.deepEqual([tree.sh('ls ../outside; cat ../outside/b.ts'), tree.read('b.ts')], ['b.ts\noutside\n', 'b\n'])
})

withAndWithoutWatch('an undo leaves and names what the person has committed, also adjusted or in part', async tree => {
  const paths = ['adjusted', 'part', 'beside', 'again']
  await tree.commit(Object.fromEntries(paths.map(path => [path, LINES])))
  const byA = LINES.replace('line 1\n', 'line 1\nfirst by A\n').replace('line 5\n', 'line 5\nsecond by A\n')
  for (const path of paths) await tree.write('A', path, byA)
  await tree.owners()
  const committed = {
    adjusted: byA.replace('line 8', 'adjusted'),
    part: byA.replace('second by A\n', ''),
    beside: LINES.replace('line 8', 'mine'),
    again: byA.replace('line 8', 'adjusted'),
  }
  for (const path of paths) tree.put(path, committed[path])
  tree.sh('git commit -qam Mine')
  tree.put('adjusted', `${committed.adjusted}later\n`)
  tree.put('part', byA)
  tree.put('beside', byA.replace('line 8', 'mine'))
  tree.put('again', `${committed.again}later\n`)
  await tree.write('A', 'again', `top by A\n${committed.again}later\n`)

  const { undone, left } = await undo(tree, A)
  assert.deepEqual(
    [brief(tree, undone), brief(tree, left)],
    [
      ['again revert', 'beside merge'],
      ['adjusted undo-committed', 'again undo-partly-committed', 'part undo-in-commit'],
    ],
  )
  assert.deepEqual(
    paths.map(path => tree.read(path)),
    [`${committed.adjusted}later\n`, byA, committed.beside, `${committed.again}later\n`],
  )
  assert.deepEqual(await tree.owners(), { adjusted: 'person', again: 'person', part: 'A' })
})

treeTest(
  'an undo writes nothing once the person has committed during it, and says what is still staged',
  async tree => {
    await tree.commit({ 'a.ts': 'a\n', 'b.ts': 'b\n' })
    await tree.write('A', 'a.ts', 'by A\n')
    const run = tree.host.runSandboxed
    // The undo asks git for the committed content just before it writes.
    tree.host.runSandboxed = request => {
      if (request.command.includes('cat-file')) tree.sh('git commit -qam Mine')
      return run(request)
    }
    assert.deepEqual(brief(tree, (await undo(tree, A)).left), ['a.ts undo-commit-unknown'])
    assert.equal(tree.read('a.ts'), 'by A\n')

    tree.host.runSandboxed = run
    await tree.run('B', 'echo by B > b.ts; git add b.ts; touch .git/index.lock', ['b.ts'])
    assert.deepEqual(brief(tree, (await undo(tree, { lines: ['B'] })).left), ['b.ts undo-still-staged'])
  },
)

withAndWithoutWatch('an undo deletes no file that was moved in from where the record does not reach', async tree => {
  await tree.commit({ '.gitignore': '.env\n/old/local.cfg\n*.key\n__pycache__\n', 'old/a.ts': 'a\n' })
  for (const path of ['.env', 'old/local.cfg', 'old/my.key', 'old/__pycache__/a', '../download', 'notes'])
    tree.put(path, `${path}\n`)
  await tree.write('A', 'made.ts', 'made\n')
  await sleep(50)
  const names = ['old', 'new', '.env', '.env.local', 'download', 'notes', 'notes.md', 'made.ts', 'kept.ts', 'out']
  const moves = 'mv old new; mv .env .env.local; echo more >> .env.local; mv ../download .; mv notes notes.md'
  await tree.run('A', `${moves}; mv made.ts kept.ts`, names)
  await tree.run('A', 'echo out > tmp; mv tmp out', ['out'])
  const log = { files: names.map(name => join(tree.root, name)), cwd: tree.root }
  const { undone, left } = await undo(tree, { ...A, log })
  assert.deepEqual(brief(tree, undone), [
    'kept.ts delete',
    'new/a.ts delete',
    'notes bring-back',
    'notes.md delete',
    'old/a.ts bring-back',
    'out delete',
  ])
  assert.deepEqual(brief(tree, left), [
    '.env undo-unrecorded',
    '.env.local undo-moved-here',
    'download undo-moved-here',
    'new/local.cfg undo-moved-here',
    'new/my.key undo-unrecorded',
  ])
  assert.deepEqual([tree.read('.env.local'), tree.read('new/local.cfg')], ['.env\nmore\n', 'old/local.cfg\n'])
})

treeTest('an undo keeps a new file whose command removed an ignored one', async tree => {
  await tree.commit({ '.gitignore': '.env\n' })
  tree.put('.env', 'key\n')
  await tree.run('A', 'echo more >> .env; echo new > new.ts', ['.env', 'new.ts'])
  await tree.run('A', 'cp .env .env.local; rm .env', ['.env.local', '.env'])
  const { undone, left } = await undo(tree, A)
  assert.deepEqual([brief(tree, undone), brief(tree, left)], [['new.ts delete'], ['.env.local undo-moved-here']])
})

treeTest("another line's builds push out none of a line's work, and an undo names what was pushed out", async tree => {
  // The journal then holds 800 changes.
  tree.settings.keepMegabytes = 2
  await tree.commit({ 'a.ts': LINES })
  tree.put('notes', 'mine\n')
  await tree.write('A', 'notes', 'by A\n')
  await tree.write('A', 'a.ts', `first\n${LINES}`)
  await tree.write('A', 'a.ts', `first\n${LINES}second\n`)
  await tree.owners()
  // The builds fall into one minute.
  const now = Date.now()
  tree.host.clock.now = () => now
  for (let build = 0; build < 5; build++) {
    await tree.run('B', `mkdir -p out; for n in $(seq 250); do echo ${build} $n > out/$n; done`, ['out'])
    await tree.owners()
  }
  const { undone, left } = await undo(tree, A)
  assert.deepEqual([undone.length, left, tree.read('a.ts'), tree.read('notes')], [2, [], LINES, 'mine\n'])
  tree.restart()
  const ofBuilds = await previewUndo(tree, { lines: ['B'] })
  assert.deepEqual(
    [ofBuilds.length, new Set(ofBuilds.map(({ obstacle }) => obstacle?.code))],
    [250, new Set(['undo-forgotten'])],
  )
})

treeTest('photos that fill the store leave room for every source file, and push out no earlier version', async tree => {
  tree.settings.keepMegabytes = 5
  await tree.commit({ 'a.ts': 'a\n' })
  tree.put('notes', 'mine\n')
  await tree.write('A', 'notes', 'by A\n')
  tree.sh('mkdir photos; for n in $(seq 16); do head -c 262000 /dev/urandom > photos/$n.jpg; done')
  assert.deepEqual(await tree.gaps(), ['gap-full'])
  for (let n = 0; n < 12; n++) tree.put(`src/${n}.ts`, `saved ${n}\n`.padEnd(100_000))
  await tree.write('A', 'a.ts', 'by A\n'.padEnd(400_000))
  await tree.run('B', 'rm -r src')
  assert.equal(
    (
      await undo(
        tree,
        { lines: ['B'] },
        (await previewUndo(tree, { lines: ['B'] })).map(({ file }) => file),
      )
    ).undone.length,
    12,
  )
  assert.deepEqual([(await undo(tree, A)).left, tree.read('a.ts'), tree.read('notes')], [[], 'a\n', 'mine\n'])
  assert.ok((await tree.folder()).store.bytes <= 5_000_000)
})

treeTest('an undo says so where the record passes over files', async tree => {
  tree.settings.keepMegabytes = 1
  await tree.commit({})
  await tree.run('A', 'mkdir out; cd out; seq 210 | xargs touch', ['out'])
  await tree.write('B', 'source.ts', 'by B\n')
  assert.equal((await tree.owners())['source.ts'], 'B')
  const { left } = await undo(tree, A)
  assert.deepEqual(brief(tree, left), ['undo-not-covered'])
})

treeTest('an undo that was taken back does the same again', async tree => {
  await tree.commit({ 'a.ts': 'a\n', old: 'old\n' })
  tree.sh('echo mine > a.ts; echo mine > notes; echo mine > dismissed')
  await sleep(50)
  await tree.run('A', 'git checkout -q a.ts; rm notes dismissed; mv old new', [
    'a.ts',
    'notes',
    'dismissed',
    'old',
    'new',
  ])
  await tree.owners()
  await dismissLosses(
    tree,
    (await lostWork(tree.changes)).filter(({ path }) => path === 'dismissed'),
  )
  for (let round = 0; round < 3; round++) {
    const { action, left } = await undo(tree, A)
    assert.deepEqual(
      [left, ...['a.ts', 'notes', 'dismissed', 'old', 'new'].map(path => tree.read(path))],
      [[], 'mine\n', 'mine\n', 'mine\n', 'old\n', undefined],
    )
    await undo(tree, { action })
  }
})

treeTest('an undo names the files whose changes the person has moved or put through a stash', async tree => {
  await tree.commit({ moved: `moved\n${LINES}`, stashed: LINES })
  tree.sh("git switch -qc other; sed -i 's/line 8/other/' stashed; git commit -qam Other; git switch -q main")
  await tree.write('A', 'stashed', `by A\n${LINES}`)
  await tree.owners()
  tree.sh('git stash -q')
  await tree.owners()
  tree.sh('git switch -q other; git stash pop -q')
  await tree.write('A', 'moved', `by A\nmoved\n${LINES}`)
  await tree.owners()
  tree.sh('git mv moved elsewhere')
  assert.deepEqual(brief(tree, (await undo(tree, A)).left), ['moved undo-taken-away', 'stashed undo-taken-away'])
})

withAndWithoutWatch("a write late in a long command, or just after a call, may be the person's", async tree => {
  await tree.commit({ prompt: LINES, late: LINES, after: LINES })
  const folder = await tree.folder()
  const write = (path: string, time: number) => {
    tree.put(path, `by A\n${LINES}`)
    utimesSync(join(tree.root, path), new Date(time), new Date(time))
  }
  const long: Call = { line: 'A', kind: 'command', names: ['prompt', 'late'], mayLast: true }
  await folder.begin(long, false)
  // The command has been running for a minute.
  long.beganAt -= 60_000
  write('prompt', long.beganAt + 100)
  write('late', long.beganAt + 30_000)
  await folder.end(long)
  await tree.owners()

  const short: Call = { line: 'A', kind: 'edit', names: ['after'] }
  await folder.begin(short, true)
  tree.put('after', 'by A\n')
  await folder.end(short)
  short.beganAt -= 1000
  short.endedAt -= 1000
  write('after', short.endedAt + 50)
  assert.deepEqual(brief(tree, await previewUndo(tree, A)), [
    'after revert person',
    'late revert person',
    'prompt revert',
  ])
})
