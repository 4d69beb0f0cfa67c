import assert from 'node:assert/strict'
import * as fc from 'fast-check'
import { lostWork, reversibleIn } from '../../src/changes/overview.ts'
import { restoreFile, restoreLosses } from '../../src/changes/undo/restore.ts'
import { undo } from '../../src/changes/undo/undo.ts'
import { LINES, type Tree, treeTest, withAndWithoutWatch } from './work-tree.ts'

const restoreLoss = async (tree: Tree, { replacing, ...loss }: any) =>
  (await restoreLosses(tree, [loss], replacing)).get(loss.id)

const restore = async (tree: Tree, path: string): Promise<any> => restoreFile(tree, await tree.folder(), path)
const edited = (...numbers: number[]) => numbers.reduce((text, n) => text.replace(`line ${n}\n`, `new ${n}\n`), LINES)
const DAY = 86_400_000

withAndWithoutWatch('a restore keeps what was added to the file since, committed or not', async tree => {
  await tree.commit({ added: LINES, committed: LINES, stale: LINES })
  for (const path of ['added', 'committed', 'stale']) await tree.write('A', path, edited(1))
  await tree.run('B', 'git checkout -q added committed')
  await tree.write('B', 'stale', edited(5))
  await tree.write('C', 'added', edited(10))
  tree.put('committed', edited(10))
  tree.sh('git commit -qm Mine committed')
  for (const path of ['added', 'committed', 'stale']) assert.equal((await restore(tree, path)).isMerged, true)
  assert.deepEqual(
    [tree.read('added'), tree.read('committed'), tree.read('stale')],
    [edited(1, 10), edited(1, 10), edited(1, 5)],
  )
  assert.deepEqual([await tree.owners(), await tree.losses()], [{ added: 'A C', committed: 'A', stale: 'A B' }, []])
})

treeTest('a restore that cannot merge writes nothing, and replaces only the version that was shown', async tree => {
  await tree.commit({ 'a.ts': 'a\n', 'b.ts': 'b\n' })
  await tree.write('A', 'b.ts', 'by A\n')
  await tree.run('B', 'echo by B > b.ts; git commit -qm B b.ts')
  assert.deepEqual([(await restore(tree, 'b.ts')).presentText, tree.read('b.ts')], ['by B\n', 'by B\n'])

  await tree.write('A', 'a.ts', 'a\nby A\n')
  await tree.run('B', 'git checkout -q a.ts')
  await tree.write('C', 'a.ts', 'a\nby C\n')
  const [loss] = await lostWork(tree.changes)
  const shown: any = await restoreLoss(tree, loss)
  assert.deepEqual([shown.presentText, shown.wantedText, tree.read('a.ts')], ['a\nby C\n', 'a\nby A\n', 'a\nby C\n'])
  tree.put('a.ts', 'a\nby C\nmine\n')
  const again: any = await restoreLoss(tree, { ...loss, replacing: shown.present })
  assert.deepEqual([again.presentText, tree.read('a.ts')], ['a\nby C\nmine\n', 'a\nby C\nmine\n'])
  await restoreLoss(tree, { ...loss, replacing: again.present })
  assert.deepEqual([tree.read('a.ts'), await tree.losses()], ['a\nby A\n', ['b.ts: A by B']])
})

withAndWithoutWatch('a loss leaves the list once all of its work is in the file again', async tree => {
  await tree.commit({ 'a.ts': LINES })
  await tree.write('A', 'a.ts', edited(1, 3))
  await tree.run('B', 'git checkout -q .')
  await tree.write('A', 'a.ts', edited(1, 10))
  assert.deepEqual(await tree.losses(), ['a.ts: A by B'])
  await tree.write('A', 'a.ts', edited(1, 3, 10))
  assert.deepEqual(await tree.losses(), [])
})

treeTest('a loss is listed again when its restore or undo is taken back, which can be done for days', async tree => {
  await tree.commit({ 'a.ts': 'a\n' })
  await tree.write('A', 'a.ts', 'by A\n')
  await tree.write('B', 'a.ts', 'by B\n')
  const ways = async () => (await reversibleIn(tree.changes)).map(({ kind, paths }) => `${kind} ${paths}`)
  for (const [kind, act] of [
    ['restore', () => restore(tree, 'a.ts')],
    ['undo', () => undo(tree, { lines: ['B'] })],
  ] as const) {
    const { action } = await act()
    tree.restart()
    tree.ahead += 6 * DAY
    assert.deepEqual([tree.read('a.ts'), await tree.losses(), await ways()], ['by A\n', [], [`${kind} a.ts`]])
    await undo(tree, { action })
    assert.deepEqual([tree.read('a.ts'), await tree.losses(), await ways()], ['by B\n', ['a.ts: A by B'], []])
  }
  await restore(tree, 'a.ts')
  await restore(tree, 'a.ts')
  assert.deepEqual([tree.read('a.ts'), await tree.losses()], ['by B\n', ['a.ts: A by B']])
  tree.ahead += 15 * DAY
  assert.deepEqual(await ways(), [])
})

treeTest('a restore that the person has committed is not taken back', async tree => {
  await tree.commit({ 'a.ts': LINES })
  await tree.write('A', 'a.ts', edited(1))
  await tree.run('B', 'git checkout -q .')
  const { action } = await restore(tree, 'a.ts')
  tree.sh('git commit -qam Keep')
  const { left } = await undo(tree, { action })
  assert.deepEqual([left.map(({ obstacle }) => obstacle.code), tree.read('a.ts')], [['undo-in-commit'], edited(1)])
})

withAndWithoutWatch("no session's ignore rule deletes a copy, and the person's deletes only their own", async tree => {
  await tree.commit({ '.gitignore': '' })
  for (const path of ['notes/a', 'drafts/b', 'ideas/c', 'my.key']) tree.put(path, `my ${path}\n`)
  await tree.write('A', 'notes/a', 'by A\n')
  await tree.write('A', '.gitignore', 'notes\n')
  await tree.run('A', 'echo secret > drafts/b; echo drafts >> .gitignore', ['drafts/b', '.gitignore'])
  await tree.write('B', 'ideas/c', 'by B\n')
  await tree.owners()
  tree.restart()
  await tree.owners()
  tree.sh('echo "*.key" >> .gitignore; echo ideas >> .gitignore')
  const copies = await tree.copies()
  assert.deepEqual(
    ['my notes/a\n', 'my drafts/b\n', 'my ideas/c\n', 'my my.key\n', 'secret\n'].map(text => copies.includes(text)),
    [true, true, true, false, false],
  )
  assert.deepEqual([await tree.losses(), Object.keys(await tree.owners())], [['drafts/b: person by A'], ['.gitignore']])
  await undo(tree, { lines: ['A'] })
  await restore(tree, 'ideas/c')
  assert.deepEqual(
    ['notes/a', 'drafts/b', 'ideas/c'].map(path => tree.read(path)),
    ['my notes/a\n', 'my drafts/b\n', 'my ideas/c\n'],
  )
})

treeTest(
  'whatever the person does meanwhile, an undo or a restore takes out no line but the ones it is for',
  async tree => {
    await tree.commit({ first: '' })
    const step = fc.record({
      act: fc.constantFrom(
        'A',
        'A',
        'A',
        'C',
        'person',
        'person',
        'reset',
        'commit',
        'stash',
        'switch',
        'kill',
        'undo',
        'restore',
        'restore',
        'take back',
      ),
      at: fc.nat(11),
      looks: fc.boolean(),
    })
    let runs = 0
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 16, maxLength: 16 }), async steps => {
        const [path, actions] = [`file-${runs++}`, [] as string[]]
        tree.put(path, LINES)
        tree.sh('git add -A; git commit -qm Next')
        const lines = () => tree.read(path).split('\n')
        for (const [n, { act, at, looks }] of steps.entries()) {
          const [before, committed] = [lines(), tree.sh(`git show HEAD:${path}`).split('\n')]
          const added = tree.read(path).replace(`line ${at}\n`, `$&by ${act} ${n}\n`)
          const gone = () => before.filter(line => !lines().includes(line))
          if (act === 'A' || act === 'C') await tree.write(act, path, added, 'edit')
          else if (act === 'person') tree.put(path, added)
          else if (act === 'reset') await tree.run('B', `git checkout -q ${path}`)
          else if (act === 'commit') tree.sh('git commit -qam Mine --allow-empty')
          else if (act === 'stash')
            tree.sh('git stash -q; git commit -qm Other --allow-empty; git stash pop -q 2>&1 || :')
          else if (act === 'switch') tree.sh(`git switch -qc ${path}-${n}`)
          else if (act === 'kill') await tree.owners().then(() => tree.restart())
          else if (act === 'undo') {
            const { action, left } = await undo(tree, { lines: ['A'] })
            const isOpenOfA = (line: string) => line.startsWith('by A') && !committed.includes(line)
            assert.deepEqual(
              gone().filter(line => !isOpenOfA(line)),
              [],
            )
            if (!left.some(({ file }) => file.endsWith(path))) assert.deepEqual(lines().filter(isOpenOfA), [])
            actions.push(action)
          } else if (act === 'restore') {
            await tree.owners()
            const loss = (await lostWork(tree.changes)).find(each => each.path === path)
            if (loss) actions.push(((await restoreLoss(tree, loss)) as any).action)
            assert.deepEqual(gone(), [])
          } else if (actions.length > 0) {
            await undo(tree, { action: actions.pop() ?? 'none' })
            assert.deepEqual(
              gone().filter(line => committed.includes(line)),
              [],
            )
          }
          // Without a watch, a save just before a call could count as that call's.
          if (looks || act === 'A' || act === 'C') await tree.owners()
        }
      }),
      { seed: 21, numRuns: 4 },
    )
  },
)

treeTest("a restore takes out none of the person's edits unasked, and no edit beside the lost lines", async tree => {
  const paths = ['committed', 'added', 'saved', 'overwritten', 'clashing']
  await tree.commit(Object.fromEntries(paths.map(path => [path, LINES])))
  for (const path of paths) await tree.write('A', path, edited(1))
  await tree.owners()
  tree.sh('git commit -qm Mine committed')
  await tree.owners()
  for (const path of ['committed', 'added']) tree.put(path, edited(1, 10))
  tree.put('saved', edited(2, 10))
  await tree.write('B', 'overwritten', edited(10).replace('line 1\n', 'by B\n'))
  await tree.write('B', 'clashing', LINES.replace('line 1\n', 'by B\n'))
  for (const path of ['committed', 'added']) await assert.rejects(restore(tree, path), /No version of/)
  for (const path of ['saved', 'overwritten']) {
    const before = tree.read(path)
    assert.deepEqual([(await restore(tree, path)).presentText, tree.read(path)], [before, before], path)
  }
  await restore(tree, 'clashing')
  assert.deepEqual([tree.read('committed'), tree.read('clashing')], [edited(1, 10), edited(1)])
})

treeTest('a second restore of a file that was edited since the first keeps the restored work', async tree => {
  await tree.commit({ 'a.ts': LINES })
  await tree.write('A', 'a.ts', edited(1))
  await tree.run('B', 'git checkout -q .')
  await tree.owners()
  tree.put('a.ts', edited(10))
  await restore(tree, 'a.ts')
  tree.put('a.ts', edited(1, 5, 10))
  assert.deepEqual([(await restore(tree, 'a.ts')).action, tree.read('a.ts')], [undefined, edited(1, 5, 10)])
})

treeTest('a restore does not delete a file that a restore or an undo has just brought back', async tree => {
  await tree.commit({})
  tree.put('notes', 'mine\n')
  for (const bringBack of [() => restore(tree, 'notes'), () => undo(tree, { lines: ['A'] })]) {
    await tree.run('A', 'rm notes', ['notes'])
    await bringBack()
    await assert.rejects(restore(tree, 'notes'), /No version of/)
    assert.equal(tree.read('notes'), 'mine\n')
  }
})

treeTest('work that was restored during a rebase comes back again after the rebase is aborted', async tree => {
  await tree.commit({ 'a.ts': LINES })
  tree.sh("git switch -qc other; sed -i 's/line 8/other/' a.ts; git commit -qam Other; git switch -q main")
  tree.sh("sed -i 's/line 8/new 8/' a.ts; git commit -qam Mine")
  await tree.write('A', 'a.ts', edited(1, 8))
  await tree.run('B', 'git checkout -q .')
  await tree.owners()
  tree.sh('git rebase other 2>&1 || :')
  await restore(tree, 'a.ts')
  tree.sh('git rebase --abort')
  await restore(tree, 'a.ts')
  assert.equal(tree.read('a.ts'), edited(1, 8))
})
