// The plugin's move of a checkout is held against `git merge --ff-only`, on two copies of one checkout.
import assert from 'node:assert/strict'
import { cpSync, lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { Repository } from '../../src/disk/git/repository.ts'
import { FastForward } from '../../src/work/delivery/fast-forward.ts'
import { Tree, treeTest } from './work-tree.ts'

/** These names are files in one tree and folders in another. */
const PATHS = ['a', 'a/b', 'a/b/c', 'a/d', 'e', 'e/f', 'e/g h', '文件']

const KINDS = {
  one: (tree: Tree, path: string) => tree.put(path, 'one\n'),
  two: (tree: Tree, path: string) => tree.put(path, 'two\n'),
  program: (tree: Tree, path: string) => (tree.put(path, 'one\n'), tree.sh(`chmod +x '${path}'`)),
  link: (tree: Tree, path: string) => {
    mkdirSync(dirname(join(tree.root, path)), { recursive: true })
    symlinkSync('nowhere', join(tree.root, path))
  },
}

/** What the person has done at the path `$1`. A step that cannot be done there is passed over. */
const STEPS = {
  edit: 'mkdir -p "$(dirname "$1")" && [ ! -L "$1" ] && echo mine > "$1"',
  stage: 'mkdir -p "$(dirname "$1")" && [ ! -L "$1" ] && echo staged > "$1" && git add -- "$1"',
  stageOnly: '[ ! -e "$1" ] && [ ! -L "$1" ] && echo staged > "$1" && git add -- "$1" && rm "$1"',
  stageTheirs: 'git checkout to -- "$1"',
  intend: 'git add --intent-to-add -- "$1"',
  remove: 'rm -r "$1"',
  untrack: 'git rm -r --cached -- "$1"',
  folder: 'mkdir -p "$1/empty/inner"',
  ignore: 'echo "/$1" >> .git/info/exclude',
  skip: 'git update-index --skip-worktree -- "$1"',
  assume: 'git update-index --assume-unchanged -- "$1"',
}

/** After any other step there may be work of the person's, which the plugin spares in more cases than git. */
const HARMLESS = ['folder', 'ignore', 'skip', 'assume']

const SPARSE = ['--cone a', '--cone --sparse-index e', '--no-cone /a/b /e']

const anyPath = fc.constantFrom(...PATHS)
const files = fc.array(fc.tuple(anyPath, fc.constantFrom(...Object.keys(KINDS))), { minLength: 2, maxLength: 5 })
const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...HARMLESS), anyPath), { maxLength: 3 })
const sparse = fc.option(fc.constantFrom(...SPARSE), { freq: 2 })

/** Where two of the files cannot both be there, the first one is. */
function commit(tree: Tree, entries: [string, string][], branch: string) {
  for (const name of ['a', 'e', '文件']) rmSync(join(tree.root, name), { recursive: true, force: true })
  const made: string[] = []
  for (const [path, kind] of entries) {
    if (made.some(other => `${path}/`.startsWith(`${other}/`) || other.startsWith(`${path}/`))) continue
    made.push(path)
    KINDS[kind](tree, path)
  }
  tree.sh(`git add -A && git commit -q --allow-empty -m ${branch} && git branch ${branch}`)
}

function onDisk(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder)).flatMap(name => {
    const path = join(folder, name)
    const stats = lstatSync(join(root, path))
    if (stats.isDirectory()) return name === '.git' ? [] : [`${path}/`, ...onDisk(root, path)]
    const content = stats.isFile() ? readFileSync(join(root, path), 'utf8') : readlinkSync(join(root, path))
    return `${path} ${stats.mode.toString(8)} ${content}`
  })
}

function stateOf(tree: Tree, root = tree.root) {
  const git = 'git ls-files --stage -v; git status --porcelain -uall; git rev-parse HEAD; git symbolic-ref HEAD'
  return [...onDisk(root), ...tree.sh(`cd ${root}; export GIT_OPTIONAL_LOCKS=0; ${git}`).split('\n')]
}

async function moveOf(tree: Tree, root = tree.root) {
  const [from, to] = tree.sh(`git -C ${root} rev-parse main to`).split('\n')
  return FastForward.of(await Repository.at(tree.host, root), 'main', from, to)
}

const FRESH = { resumes: false, keptAs: 'refs/kept' }

const NEVER = 'echo untouched > other; git add other'

test('a move leaves the checkout as git merge --ff-only does, or refuses and leaves it as it was', async () => {
  const seen = { moved: 0, refused: 0 }
  const property = fc.asyncProperty(files, files, steps, sparse, async (before, after, done, patterns) => {
    const tree = new Tree(false)
    try {
      tree.sh(`git init -q -b main; ${NEVER}`)
      commit(tree, before, 'from')
      commit(tree, [...after, ...before.slice(2)], 'to')
      const acts = done.map(([step, path]) => `set -- '${path}'; (${STEPS[step]}) >/dev/null 2>&1 || true`)
      tree.sh(
        ['git reset -q --hard from', patterns && `git sparse-checkout set --skip-checks ${patterns}`, ...acts].join(
          '\n',
        ),
      )
      // A merge by git also tidies a sparse checkout's other files, which the plugin leaves as they are.
      if (patterns) tree.sh('git sparse-checkout reapply 2>&1')
      const [copy, was] = [join(tree.top, 'copy'), stateOf(tree)]
      cpSync(tree.root, copy, { recursive: true, verbatimSymlinks: true })
      // Git gets the original, since it takes a marked file for edited once that has another inode.
      // With a sparse index, git 2.39 leaves out a file at the top that replaces a folder.
      const byGit = tree.sh('git -c index.sparse=false merge -q --ff-only to 2>/dev/null || echo no')

      const obstacle = await (await moveOf(tree, copy)).run(FRESH)
      seen[obstacle ? 'refused' : 'moved']++
      // Git refuses a folder that has become a file in both the index and the commit, where nothing can be lost.
      if (byGit && !obstacle && done.some(([step]) => step === 'stageTheirs')) return
      if (byGit) assert.ok(obstacle, 'git refuses this')
      assert.deepEqual(stateOf(tree, copy), obstacle ? was : stateOf(tree))
      if (!byGit && done.every(([step]) => HARMLESS.includes(step))) assert.equal(obstacle, undefined)
      assert.deepEqual(
        readdirSync(join(copy, '.git')).filter(name => /lock|dsh/.test(name)),
        [],
      )
    } finally {
      tree.changes.stop()
      rmSync(tree.top, { recursive: true, force: true })
    }
  })
  await fc.assert(property, { seed: Number(process.env.SEED ?? 21), numRuns: Number(process.env.RUNS ?? 80) })
  assert.ok(seen.moved > 20 && seen.refused > 5, JSON.stringify(seen))
})

/** The plugin's move is planned, and the person then does this before it runs. */
const MEANWHILE = [
  ['git switch -q feature', 'merge-checkout-switched'],
  ['git switch -q -c new', 'merge-checkout-switched'],
  ['git switch -q --detach', 'merge-checkout-switched'],
  ['git commit -q --allow-empty -m mine', 'merge-target-moved'],
  ['git merge -q --no-commit --no-ff feature 2>&1', 'merge-checkout-busy'],
  ['git rebase -q --exec false --root 2>&1 || true', 'merge-checkout-'],
  ['git format-patch --stdout -1 --root | git am 2>&1 || true', 'merge-checkout-busy'],
  ['echo mine > a; git add a', 'merge-checkout-dirty'],
]

async function twoBranches(tree: Tree) {
  await tree.commit({ a: 'a\n' })
  tree.sh('git switch -qc to; echo task >> a; git commit -qam task')
  tree.sh('git switch -qc feature main; echo feature >> a; git commit -qam feature; git switch -q main')
}

for (const [command, code] of MEANWHILE) {
  treeTest(
    `a move touches nothing after \`${command}\``,
    async tree => {
      await twoBranches(tree)
      const move = await moveOf(tree)
      tree.sh(command)
      const state = () => [onDisk(tree.root), tree.sh('git for-each-ref; git ls-files --stage')]
      const was = state()
      assert.match((await move.run(FRESH)).why.code, new RegExp(code))
      assert.deepEqual(state(), was)
    },
    false,
  )
}

treeTest(
  'a branch that is not checked out moves alone, unless it is being rebased or has just been checked out',
  async tree => {
    await twoBranches(tree)
    tree.sh('git rebase -q --exec false --root 2>&1 || true')
    assert.equal((await (await moveOf(tree)).run(FRESH)).why.code, 'merge-checkout-busy')
    tree.sh('git rebase --abort; git switch -q feature')
    const move = await moveOf(tree)
    tree.sh('git switch -q main')
    assert.equal((await move.run(FRESH)).why.code, 'merge-checkout-switched')
    tree.sh('git switch -q feature')
    assert.equal(await move.run(FRESH), undefined)
    assert.deepEqual([tree.read('a'), tree.sh('git show main:a; git status -s')], ['a\nfeature\n', 'a\ntask\n'])
  },
  false,
)
