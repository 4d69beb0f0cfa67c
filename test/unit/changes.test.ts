import assert from 'node:assert/strict'
import { appendFileSync, existsSync, globSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { setTimeout as sleep } from 'node:timers/promises'
import { survivalOf } from '../../src/changes/seeing/survival.ts'
import { canWatch } from '../../src/changes/seeing/watch.ts'
import { restoreFile } from '../../src/changes/undo/restore.ts'
import { versionsOf } from '../../src/changes/versions.ts'
import { Tree, treeTest, withAndWithoutWatch } from './work-tree.ts'

const restore = async (tree: Tree, path: string) => restoreFile(tree, await tree.folder(), path)
const DAY = 86_400_000

withAndWithoutWatch('each change has its author until it is committed or reverted', async tree => {
  await tree.commit({ 'a.ts': 'a\n', 'b.ts': 'b\n', 'c.ts': 'c\n', 'd.ts': 'd\n' })
  await tree.write('A', 'a.ts', 'by A\n')
  await tree.run('B', 'echo more >> b.ts; mkdir -p new/deep; echo new > "new/deep/ü [1].ts"; rm c.ts', ['c.ts'])
  await tree.owners()
  tree.put('d.ts', 'by the person\n')
  const all = { 'a.ts': 'A', 'b.ts': 'B?', 'c.ts': 'B', 'd.ts': 'person', 'new/deep/ü [1].ts': 'B?' }
  assert.deepEqual(await tree.owners(), all)
  tree.restart()
  assert.deepEqual(await tree.owners(), all)

  await tree.run('A', 'git commit -qm A a.ts')
  await tree.run('B', 'git checkout -q b.ts c.ts; rm -r new')
  assert.deepEqual([await tree.owners(), await tree.losses()], [{ 'd.ts': 'person' }, []])
  await tree.run('A', 'git reset -q --soft HEAD~')
  assert.deepEqual(await tree.owners(), { 'a.ts': 'person', 'd.ts': 'person' })
})

withAndWithoutWatch('where commands overlap the author is one of them, unless one names the file', async tree => {
  await tree.commit({ 'a.ts': 'a\n' })
  const [endA, endB] = [await tree.begin('A'), await tree.begin('B', 'command', ['named.ts'])]
  tree.sh('echo 1 > a.ts; echo 2 > named.ts')
  await tree.write('C', 'tool.ts', '3\n')
  await endB()
  await tree.owners()
  tree.put('later.ts', '4\n')
  await endA()
  assert.deepEqual(await tree.owners(), { 'a.ts': 'A|B?', 'named.ts': 'B', 'tool.ts': 'C', 'later.ts': 'A?' })
})

withAndWithoutWatch('a file that the person saves just before a command has its copy', async tree => {
  await tree.commit({ 'a.ts': 'a\n', 'src/b.ts': 'b\n' })
  tree.put('src/b.ts', 'saved just now\n')
  tree.put('fresh/folder/c.ts', 'new just now\n')
  await tree.run('B', 'git checkout -q . && git clean -qfd')
  assert.deepEqual(await tree.losses(), ['fresh/folder/c.ts: person by B', 'src/b.ts: person by B'])
  await restore(tree, 'src/b.ts')
  await restore(tree, 'fresh/folder/c.ts')
  assert.deepEqual([tree.read('src/b.ts'), tree.read('fresh/folder/c.ts')], ['saved just now\n', 'new just now\n'])
  assert.deepEqual([await tree.losses(), Object.values(await tree.owners())], [[], ['person', 'person']])
})

withAndWithoutWatch('a write is copied although a running command destroys it at once', async tree => {
  await tree.commit({ 'a.ts': 'a\n', '.gitignore': '.env\n' })
  const end = await tree.begin('B')
  await tree.write('A', 'a.ts', 'by A\n')
  tree.sh('git checkout -q .')
  await tree.write('A', '.env', 'secret\n')
  tree.sh('rm .env')
  await end()
  assert.deepEqual([await tree.losses(), await tree.copies()], [['a.ts: A by B'], ['by A\n']])
})

withAndWithoutWatch('short commands of two lines take turns, so each version has a copy and one author', async tree => {
  await tree.commit({ 'a.ts': 'a\n', 'b.ts': 'b\n' })
  const order = []
  const play = async (line: string, command: string, names: string[] = []) => {
    const end = await tree.begin(line, 'command', names, names.length > 0)
    order.push(`${line} begins`)
    tree.sh(command)
    await sleep(20)
    order.push(`${line} ends`)
    await end()
  }
  await Promise.all([play('A', 'echo by A > a.ts'), play('B', 'git checkout -q .'), play('C', 'rm b.ts', ['b.ts'])])
  assert.deepEqual(order.splice(0), ['A begins', 'A ends', 'B begins', 'B ends', 'C begins', 'C ends'])
  assert.deepEqual([await tree.losses(), await tree.copies()], [['a.ts: A by B'], ['by A\n']])

  // Commands that show all that they write wait only for each other's files.
  await Promise.all([play('A', 'echo 1 > a.ts', ['a.ts']), play('B', 'echo 2 > c.ts', ['c.ts'])])
  assert.deepEqual(order.slice(0, 2), ['A begins', 'B begins'])
})

if (canWatch(tmpdir())) {
  treeTest(
    'a version that comes and goes while the same commands run can be restored, and alarms nobody',
    async tree => {
      await tree.commit({ 'a.ts': 'a\n', 'b.ts': 'b\n', '.gitignore': '*.key\n' })
      await tree.write('C', 'b.ts', 'by C\n')
      const [folder, endA, endB] = [await tree.folder(), await tree.begin('A'), await tree.begin('B')]
      const steps = [
        'echo first > a.ts; echo new > new.ts; echo secret > new.key; printf half > log',
        'echo second > a.ts; echo " whole" >> log; git stash -q -- b.ts',
        'git checkout -q a.ts; rm new.ts new.key; git stash pop -q',
      ]
      for (const step of steps) {
        tree.sh(step)
        await sleep(30)
      }
      await Promise.all([endA(), endB()])
      assert.deepEqual([await tree.owners(), await tree.losses()], [{ 'b.ts': 'C', log: 'A|B?' }, []])
      assert.deepEqual((await tree.copies()).sort(), ['by C\n', 'first\n', 'half whole\n', 'new\n', 'second\n'])

      const [second, first] = versionsOf(folder.store, 'a.ts')
      tree.restart()
      for (const [{ label, by }, text] of [
        [first, 'first\n'],
        [second, 'second\n'],
      ] as const) {
        await restoreFile(tree, await tree.folder(), 'a.ts', label)
        assert.deepEqual([tree.read('a.ts'), by], [text, ['A', 'B']])
      }
      await assert.rejects(restoreFile(tree, await tree.folder(), 'b.ts', first.label), /No version \w+ of b\.ts/)

      tree.ahead = 15 * DAY
      await tree.changes.tidy()
      assert.deepEqual((await tree.folder()).store.passing.all, [])
    },
  )

  treeTest('a file that the person saves during a command, which then discards it, can be restored', async tree => {
    await tree.commit({ 'a.ts': 'a\n' })
    const end = await tree.begin('A')
    tree.put('a.ts', 'saved meanwhile\n')
    await sleep(200)
    tree.sh('git checkout -q .')
    await end()
    await restore(tree, 'a.ts')
    assert.deepEqual([tree.read('a.ts'), await tree.owners()], ['saved meanwhile\n', { 'a.ts': 'person' }])
  })
}

withAndWithoutWatch(
  "a command that seems to show all that it writes still waits for a copy of the person's file",
  async tree => {
    await tree.commit({ 'a.ts': 'a\n', 'b.ts': 'b\n' })
    tree.put('a.ts', 'saved just now\n')
    const end = await tree.begin('A', 'command', ['b.ts'], true)
    tree.sh('rm b.ts a.ts')
    await end()
    assert.deepEqual([await tree.losses(), await tree.copies()], [['a.ts: person by A'], ['saved just now\n']])
  },
)

withAndWithoutWatch('work that is stashed and brought back is its owner’s again', async tree => {
  await tree.commit({ 'a.ts': 'a\n' })
  await tree.write('A', 'a.ts', 'by A\n')
  await tree.run('B', 'git stash -q')
  assert.deepEqual([await tree.owners(), await tree.losses()], [{}, ['a.ts: A by B']])
  await tree.run('B', 'git stash pop -q')
  assert.deepEqual([await tree.owners(), await tree.losses()], [{ 'a.ts': 'A' }, []])
})

treeTest('a formatter or an edit loses nothing, and a restore keeps the version that it replaces', async tree => {
  await tree.commit({ 'a.ts': 'const a = 1\n' })
  await tree.write('A', 'a.ts', "const a = 1\nrun(a, 'first', {b:2})\nstop(a)\n")
  await tree.run('B', `printf 'const a = 1;\\nrun(\\n  a,\\n  "first",\\n  { b: 2 },\\n);\\nstop(a);\\n// B\\n' > a.ts`)
  await tree.write('C', 'a.ts', tree.read('a.ts').replace('stop(a)', 'halt(a)'), 'edit')
  assert.deepEqual([await tree.owners(), await tree.losses()], [{ 'a.ts': 'A B? C' }, []])

  const together = tree.read('a.ts')
  await tree.write('D', 'a.ts', 'something else\n')
  assert.deepEqual([await tree.owners(), await tree.losses()], [{ 'a.ts': 'D' }, ['a.ts: A,B,C by D']])
  await restore(tree, 'a.ts')
  assert.deepEqual([tree.read('a.ts'), await tree.owners()], [together, { 'a.ts': 'A B? C' }])
  await restore(tree, 'a.ts')
  assert.deepEqual([tree.read('a.ts'), await tree.owners()], ['something else\n', { 'a.ts': 'D' }])
})

withAndWithoutWatch('ignored files have no copy, and the repository is left as it is', async tree => {
  await tree.commit({ '.gitignore': '.env\nbuild/\n', 'a.ts': 'a\n', 'was-tracked.key': 'k\n' })
  const ran = join(tree.top, 'ran')
  tree.sh(`echo '*.ts filter=spy' > .git/info/attributes; echo 'touch ${ran}; cat' > ../spy; chmod +x ../spy`)
  tree.sh(`git config filter.spy.clean ${tree.top}/spy; git config core.fsmonitor ${tree.top}/spy`)
  const state = () => tree.sh('find .git -type f | sort | xargs sha1sum')
  const before = state()
  await tree.write('A', '.env', 'secret 1\n')
  await tree.run('A', 'mkdir build; echo secret 2 > build/out; echo secret 3 > late.key; echo b > a.ts')
  assert.deepEqual((await tree.copies()).sort(), ['b\n', 'secret 3\n'])
  assert.deepEqual([state(), existsSync(ran)], [before, false])

  tree.sh('git config --unset core.fsmonitor')
  await tree.run('A', 'git rm -q --cached was-tracked.key; echo "*.key" >> .gitignore; echo secret 4 > was-tracked.key')
  assert.deepEqual((await tree.copies()).sort(), ['.env\nbuild/\n*.key\n', 'b\n', 'secret 3\n'])
  const stored = globSync('coordination-suite/changes/**', { cwd: tree.host.home }).map(path =>
    statSync(join(tree.host.home, path)),
  )
  assert.deepEqual(new Set(stored.map(each => each.mode & 0o777)), new Set([0o700, 0o600]))

  await tree.run('A', ': > .gitignore')
  await tree.warm()
  await tree.run('B', 'echo seen > build/new')
  assert.equal((await tree.owners())['build/new'], 'B?')
})

withAndWithoutWatch('what a command wrote before a kill is that line’s, and a torn journal still opens', async tree => {
  await tree.commit({ 'a.ts': 'a\n' })
  await tree.write('A', 'a.ts', 'by A\n')
  await tree.begin('B')
  tree.sh('echo by B > a.ts')
  appendFileSync(join((await tree.folder()).store.folder, 'journal.jsonl'), '{"id":99,"path":"../x","by":["')
  tree.restart()
  assert.deepEqual([await tree.owners(), await tree.losses()], [{ 'a.ts': 'B?' }, ['a.ts: A by B']])
  tree.restart()
  tree.put('mine.ts', 'x\n')
  assert.deepEqual(await tree.owners(), { 'a.ts': 'B?', 'mine.ts': 'person' })
})

withAndWithoutWatch('line endings that git converts are no change', async tree => {
  await tree.commit({ '.gitattributes': '*.txt text eol=crlf\n', 'a.txt': 'a\r\n' })
  await tree.write('A', 'a.txt', 'a\r\nb\r\n')
  await tree.run('B', 'git commit -qam B; touch a.txt')
  assert.deepEqual([await tree.owners(), await tree.losses()], [{}, []])
})

treeTest('outside git, the files that file tools wrote are followed', async tree => {
  tree.put('old.txt', 'there before\n')
  await tree.write('A', 'old.txt', 'by A\n')
  await tree.run('B', 'echo other > other.txt; rm old.txt')
  assert.deepEqual(
    [await tree.losses(), (await tree.copies()).sort()],
    [['old.txt: A by B'], ['by A\n', 'there before\n']],
  )
  await restore(tree, 'old.txt')
  assert.deepEqual([tree.read('old.txt'), tree.gits], ['by A\n', []])
  await tree.run('B', 'git init -q')
  assert.deepEqual(Object.keys(await tree.owners()), ['old.txt', 'other.txt'])
})

treeTest('the store keeps to its size and its days, and lost work goes last', async tree => {
  tree.settings.keepMegabytes = 1
  await tree.commit({})
  await tree.write('A', 'precious', 'by A\n')
  await tree.run('B', 'rm precious')
  const { store } = await tree.folder()
  for (let n = 0; n < 500; n++) {
    await tree.write('B', 'big', `${n}\n`.padEnd(n < 30 ? 100_000 : 10))
    assert.ok(store.bytes <= 1_000_000, `${store.bytes} bytes`)
  }
  assert.deepEqual([await tree.gaps(), store.history.size <= 400], [[], true])
  await tree.run('B', 'head -c 900000 /dev/zero > huge; truncate -s 5G sparse')
  assert.deepEqual(await tree.gaps(), ['gap-large', 'gap-full'])
  await restore(tree, 'precious')
  assert.equal(tree.read('precious'), 'by A\n')

  tree.ahead = 13 * DAY
  await tree.write('A', 'young', 'young\n')
  tree.ahead = 15 * DAY
  await tree.owners()
  await tree.changes.tidy()
  assert.deepEqual((await tree.copies()).map(text => text.trim()).sort(), ['499', 'by A', 'young'])
  tree.ahead = 28 * DAY
  await tree.changes.tidy()
  assert.equal(existsSync(store.folder), false)
})

treeTest(
  'a store that cannot be written and a git that cannot run stop no call, and both are made up for',
  async tree => {
    await tree.commit({ 'a.ts': 'a\n' })
    rmSync(tree.host.home, { recursive: true })
    writeFileSync(tree.host.home, 'in the way')
    await tree.write('A', 'a.ts', 'by A\n')
    assert.deepEqual(await tree.gaps(), ['gap-disk'])
    rmSync(tree.host.home)
    assert.deepEqual([await tree.gaps(), await tree.copies()], [[], ['by A\n']])

    tree.hasGit = false
    await tree.write('B', 'b.ts', 'by B\n')
    assert.deepEqual([await tree.gaps(), await tree.copies()], [['gap-no-git'], ['by A\n']])
    tree.hasGit = true
    tree.ahead = 11_000
    assert.deepEqual([await tree.gaps(), await tree.owners()], [[], { 'a.ts': 'A', 'b.ts': 'B' }])
    tree.restart()
    assert.deepEqual(await tree.owners(), { 'a.ts': 'A', 'b.ts': 'B' })
  },
)

treeTest('among too many untracked files, the tracked and the named ones are still followed', async tree => {
  await tree.commit({ 'a.ts': 'a\n' })
  await tree.run('A', 'mkdir deps; cd deps; seq 5001 | xargs touch; echo b > ../a.ts')
  await tree.write('A', 'new.ts', 'by A\n')
  await tree.run('B', 'rm new.ts')
  assert.deepEqual(
    [await tree.gaps(), await tree.owners(), await tree.losses()],
    [['gap-crowded'], { 'a.ts': 'A?' }, ['new.ts: A by B']],
  )
  await tree.write('A', '.gitignore', 'deps\n')
  assert.deepEqual(await tree.gaps(), [])
})

test('what is left of an edit', () => {
  const edit = { before: 'keep\nold line here\n', after: 'keep\nlet x = f(1)\nlet y = 2\n' }
  const left = (next: string) => survivalOf([edit], edit.after, next)
  assert.equal(left('keep;\nlet x = f(\n 1\n); let y = 2;\nadded\n'), 'all')
  assert.equal(left('keep\nlet x = f(1)\nlet y = 20\n'), 'some')
  assert.equal(left(`${edit.after}old line here\n`), 'some')
  assert.equal(left('keep\nother\n'), 'none')
})

test('whatever lines and the person do in turn, every version stays on disk, committed or copied', async () => {
  const file = fc.constantFrom('a', 'b', 'd/c', 'd/e/f')
  const step = fc.record({
    line: fc.constantFrom('A', 'B', 'person'),
    file,
    act: fc.constantFrom(
      'write',
      'write',
      'append',
      'append',
      'rm -f',
      'rm -rf d',
      'mv',
      'git checkout -q .',
      'git clean -qfd',
      'git commit -qam x --allow-empty',
      'kill',
    ),
  })
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 12 }), fc.boolean(), async (steps, watches) => {
      const tree = new Tree(watches && process.platform === 'linux')
      try {
        await tree.commit({ a: 'a\n', 'd/c': 'c\n' })
        const seen = new Set<string>()
        for (const [n, { line, file: path, act }] of steps.entries()) {
          const command =
            { append: `mkdir -p d/e; echo ${n} >> ${path}`, 'rm -f': `rm -f ${path}`, mv: `mv d d${n} 2>&1 || :` }[
              act
            ] ?? act
          if (act === 'kill') tree.restart()
          else if (line === 'person') await tree.owners().then(() => tree.put(path, `saved ${n}\n`))
          else if (act === 'write') await tree.write(line, path, `written ${n}\n`)
          else await tree.run(line, command)
          if (line !== 'person' || steps[n + 1]?.line !== 'person') seen.add(tree.read(path) ?? 'a\n')
          if (steps[n + 1]?.line === 'person') await tree.owners()
        }
        const committed = tree.sh('git cat-file --batch-all-objects --batch')
        const copies = new Set(await tree.copies())
        assert.deepEqual(
          [...seen].filter(text => !copies.has(text) && !committed.includes(`\n${text}\n`)),
          [],
        )
        const dirty = tree
          .sh('git status --porcelain -uall')
          .split('\n')
          .filter(Boolean)
          .map(row => row.slice(3))
        assert.deepEqual(Object.keys(await tree.owners()).sort(), dirty.sort())
      } finally {
        tree.changes.stop()
        rmSync(tree.top, { recursive: true, force: true, maxRetries: 3 })
      }
    }),
    { seed: 15, numRuns: 6 },
  )
})
