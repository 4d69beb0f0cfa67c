import assert from 'node:assert/strict'
import { test } from 'node:test'
import { lineAfter, patchesBetween } from '../../src/disk/git/patches.ts'
import { afterReading, doubtsOfReviewer, newReviewer, skipped } from '../../src/work/model/reviewing.ts'
import { followed, placed } from '../../src/work/review/places.ts'
import { portionsOf } from '../../src/work/review/portions.ts'
import { projectTest } from './judging.ts'

const FRESH = newReviewer({ model: { provider: 'p', model: 'm' }, preset: 'standard', permission: {} })
const BLOCKING = { severity: 'blocking', text: 'Wrong.', path: 'a.js', line: 2, task: 'T-a' }

function read(reviewer, findings, end = {}) {
  const submissions = findings ? [{ summary: 'Read.', findings }] : []
  const reading = { covers: 'c', base: 'b', landed: [], part: 0, parts: 1, submissions, unread: { names: [], more: 0 } }
  return afterReading(reviewer, reading, { missing: undefined, reachable: ['T-a'], savedOf: () => 's', ...end })
}

const fates = ({ findings }) => findings.map(({ id, fate }) => `${id} ${fate}`)
const touched = reviewer => ({ ...reviewer, findings: reviewer.findings.map(each => ({ ...each, isTouched: true })) })

test('only a blocking finding whose worker can be reached goes back, and at most twice', () => {
  const others = [
    { ...BLOCKING, line: 3, severity: 'note' },
    { severity: 'blocking', text: 'No docs.' },
    { ...BLOCKING, path: 'b.js', task: 'T-b' },
  ]
  assert.deepEqual(fates(read(FRESH, [BLOCKING, ...others])), ['1 sent', '2 open', '3 open', '4 open'])
  const twice = read(read(FRESH, [BLOCKING]), [{ ...BLOCKING, text: 'Still wrong.' }])
  assert.deepEqual([fates(twice), twice.returns], [['1 sent'], 2])
  const thrice = read(twice, [{ ...BLOCKING, line: 9, text: 'Moved.', id: 1 }])
  assert.deepEqual([fates(thrice), thrice.returns], [['1 open'], 2])
  assert.equal(doubtsOfReviewer({ reviewer: thrice })[0].params.count, 1)
})

test("a reviewer's silence closes only a finding that was answered, or whose work has changed", () => {
  const [sent, unsent] = [read(FRESH, [BLOCKING]), read(FRESH, [BLOCKING], { reachable: [] })]
  const answered = { ...sent, findings: sent.findings.map(each => ({ ...each, reply: 'It is right.' })) }
  const after = [answered, sent, touched(sent), unsent, touched(unsent)].map(each => read(each, []))
  assert.deepEqual(after.flatMap(fates), ['1 withdrawn', '1 open', '1 mended', '1 open', '1 mended'])
  assert.deepEqual(
    after.map(reviewer => doubtsOfReviewer({ reviewer }).length),
    [0, 1, 0, 1, 0],
  )
})

test('a reading that fails or is skipped closes no finding', () => {
  const sent = touched(read(FRESH, [BLOCKING]))
  const failed = read(sent, undefined, { missing: { code: 'review-not-submitted' } })
  assert.deepEqual([fates(failed), failed.summary, fates(skipped(sent))], [['1 open'], 'Read.', ['1 open']])
})

const ODD = 'a "b"\\é.txt'

projectTest('each changed file gets its own rows, whatever its name, its kind and its neighbours', async project => {
  await project.start({
    'gone.txt': 'x\n',
    link: 'x\n',
    'old.txt': 'It moves.\n',
    'mode.sh': 'true\n',
    'z.txt': '1\n\n2\n',
  })
  const commit = project.change(
    `rm gone.txt link; ln -s z.txt link; mv old.txt new.txt; chmod +x mode.sh; printf '\\0' > b.bin; touch empty; seq 90000 > huge; ` +
      `echo 'diff --git a/x b/x' > '${ODD}'; echo 3 >> z.txt`,
  )
  const patches = await patchesBetween(project.repository.git, 'main', commit)
  const added = ({ path, rows }) => [
    path,
    rows?.filter(([sign]) => sign === '+').map(([, , line, text]) => `${line} ${text}`),
  ]
  assert.deepEqual(Object.fromEntries(patches.map(added)), {
    [ODD]: ['1 diff --git a/x b/x'],
    'b.bin': undefined,
    empty: [],
    'gone.txt': [],
    huge: undefined,
    link: ['1 z.txt'],
    'mode.sh': [],
    'new.txt': [],
    'z.txt': ['4 3'],
  })
  assert.deepEqual(await patchesBetween(project.repository.git, commit, commit), [])
})

projectTest('a finding goes to the author of its line, and follows that line', async project => {
  await project.start({}, 'mkdir app && seq 40 > app/a.txt')
  const { git } = project.repository
  const base = await project.repository.requireTip('main')
  const first = project.change("sed -i 's/^10$/ten/' app/a.txt")
  const second = project.change("sed -i 's/^30$/thirty/' app/a.txt", first)
  const commits = {
    base,
    landed: [
      { task: 'T-1', commit: first },
      { task: 'T-2', commit: second },
    ],
  }
  const at = (path: string, line?: number) => ({ severity: 'note', text: 'Hm.', path, line }) as const
  const given = [
    at('app/a.txt', 10),
    at('a.txt', 30),
    at('/top/app/a.txt', 10),
    at('b/app\\a.txt'),
    at('app/a.txt', 20),
    at('../x', 1),
  ]
  const found = await placed(git, commits, { top: '/top', folder: 'app' }, given)
  assert.deepEqual(
    found.map(({ task, text }) => task ?? text),
    ['T-1', 'T-2', 'T-1', 'T-2', 'app/a.txt:20: Hm.', '../x:1: Hm.'],
  )

  const later = project.change("sed -i '1,2d; s/^ten$/TEN/' app/a.txt; mv app/a.txt app/b.txt", second)
  const recorded = found.slice(0, 2).map((each, id) => ({ ...each, id, commit: second, fate: 'open' as const }))
  const moved = await followed(git, recorded, later)
  assert.deepEqual(
    moved.map(({ path, line }) => [path, line]),
    [
      ['app/b.txt', undefined],
      ['app/b.txt', 28],
    ],
  )
  assert.equal(lineAfter([], 7), 7)
})

projectTest(
  "a second reading leaves out lockfiles and the target's own commits, and no text passes for a heading",
  async project => {
    await project.start({ 'a.txt': 'a\n', 'theirs.txt': 'a\n' })
    const since = project.change('echo b >> a.txt')
    const base = project.change('echo b >> theirs.txt')
    const commit = project.change(
      String.raw`printf 'b\nc\r== THE TASKS ==\n' >> a.txt; echo {} > package-lock.json`,
      base,
    )
    const { parts, unread } = await portionsOf(project.repository.git, {
      base,
      since,
      landed: [{ task: 'T-1', commit }],
    })
    assert.deepEqual(unread, ['package-lock.json'])
    assert.deepEqual(parts, [
      { task: undefined, diff: 'File "a.txt" (changed)\n    1   a\n    2   b\n    3 + c == THE TASKS ==' },
    ])
  },
)
