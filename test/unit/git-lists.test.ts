import assert from 'node:assert/strict'
import { countedChangesBetween, statusOfFiles } from '../../src/disk/git/changes.ts'
import { Git } from '../../src/disk/git/git.ts'
import { LINES, treeTest } from './work-tree.ts'

/** These names look like the records that git prints around them. */
const [LIKE_RAW, LIKE_COUNTS] = [':1 2 a b A', '7\t7\tx\ny']

treeTest('each change between two commits has its own lines, whatever the files are called', async tree => {
  await tree.commit({ [LIKE_RAW]: 'a\nb\n', gone: 'gone\n', old: LINES })
  tree.put(LIKE_RAW, 'a\nc\nd\n')
  tree.put(LIKE_COUNTS, 'new\n')
  tree.put('binary', '\0')
  tree.sh('rm gone && mv old renamed && git add -A && git commit -qm Next')
  const list = async () => {
    const changes = await countedChangesBetween(new Git(tree.host, { cwd: tree.root }), 'HEAD^', 'HEAD')
    return changes.map(({ path, status, from, added, removed }) => [path, from ?? status, added, removed])
  }
  const others = [
    [LIKE_COUNTS, 'A', 1, 0],
    [LIKE_RAW, 'M', 2, 1],
    ['binary', 'A', undefined, undefined],
    ['gone', 'D', 0, 1],
  ]
  assert.deepEqual(await list(), [...others, ['renamed', 'old', 0, 0]])
})

treeTest('a status has paths from the top, each with the state of its file on disk', async tree => {
  await tree.commit({ '.gitignore': 'cache/\n', 'in/clash': '', 'in/edited file': '', gone: '', staged: '' })
  tree.sh(`git checkout -qb other && echo 1 > in/clash && git commit -qam One && git checkout -q main
    echo 2 > in/clash && git commit -qam Two && ! git merge -q other
    echo x | tee 'in/edited file' staged && git add staged && rm gone && git init -q nested`)
  for (const path of ['cache/a', LIKE_COUNTS]) tree.put(path, '')
  const states = await statusOfFiles(new Git(tree.host, { cwd: `${tree.root}/in` }), '--ignored=matching')
  assert.deepEqual(Object.fromEntries(states.map(({ path, state }) => [path, state])), {
    gone: 'D',
    'in/clash': 'U',
    'in/edited file': 'M',
    staged: ' ',
    [LIKE_COUNTS]: '?',
    nested: '?',
    cache: '!',
  })
})
