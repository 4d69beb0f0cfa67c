import assert from 'node:assert/strict'
import { readlinkSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { previewUndo, undo, type UndoFile } from '../../src/changes/undo/undo.ts'
import { diffOf, diffstatOf } from '../../src/changes/work.ts'
import { type Tree, treeTest, withAndWithoutWatch } from './work-tree.ts'

const A = { lines: ['A'] }
const LINES = Array.from({ length: 12 }, (_, n) => `line ${n}\n`).join('')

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
