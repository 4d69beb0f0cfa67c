import assert from 'node:assert/strict'
import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { attemptAll } from '../rig/calls.ts'
import { repository } from '../rig/claims.ts'
import { does, plan } from '../rig/plans.ts'
import { hostTest, put } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { sandboxedLeader } from '../rig/tasks.ts'

const KEY = `-----BEGIN PRIVATE KEY-----\n${'HIDDEN'.repeat(9)}\nHIDDEN\n-----END PRIVATE KEY-----`

const readAll = (leader: Session, ...asked: object[]) =>
  attemptAll(
    leader,
    asked.map(args => ['read_workspace', { workspace_id: 'project', ...args }]),
  )

hostTest('a Leader reads and searches tracked files with no card, and gets nothing that is hidden', async rig => {
  put(rig.path('outside/file.txt'), 'needle HIDDEN\n')
  put(rig.path('project/a'), '')
  symlinkSync(rig.path('outside/file.txt'), rig.path('project/link.txt'))
  const git = repository(rig, {
    '.gitignore': '*.local\n',
    '.env': 'needle=HIDDEN\n',
    'prod.env': 'needle=HIDDEN\n',
    '.envrc': 'needle=HIDDEN\n',
    '.pgpass': 'needle:HIDDEN\n',
    'split.json': '"api_key":\n  "HIDDEN99"\n',
    '.gitattributes': 'lock.json -diff\n',
    'lock.json': 'pin\n',
    'min.js': `${'é'.repeat(5000)}pin${'y'.repeat(3000)}\n`,
    'src/page.tsx': 'pin\n',
    'forced.local': 'needle HIDDEN\n',
    'src/价格 [1].py': '\uFEFFone\r\n价格 = "needle"\r\nthree\r\n',
    'src/config.py': `password = "HIDDEN99"  # needle\n${KEY}\nlast\n`,
    'swapped/file.txt': 'plain\n',
    'long.txt': 'a line of text that takes some room\n'.repeat(2000),
    'slow.txt': `${'a'.repeat(60)}!b\n`,
    'image.png': 'needle\0',
    'huge.txt': 'x'.repeat(2_000_001),
  })
  git('add', '--force', 'forced.local')
  git('config', 'color.ui', 'always')
  git('config', 'grep.column', 'true')
  put(rig.path('project/untracked.txt'), 'needle HIDDEN\n')
  rmSync(rig.path('project/swapped'), { recursive: true })
  symlinkSync(rig.path('outside'), rig.path('project/swapped'))
  const leader = await sandboxedLeader(rig)

  const found = await readAll(
    leader,
    { pattern: 'needle' },
    { pattern: '[价値]格\\s=', paths: ['src'] },
    { pattern: 'HIDDEN' },
    { paths: ['src\\价格 [1].py:2-', 'src/config.py:3-6', 'long.txt', 'missing.py', 'split.json:2'] },
  )
  assert.doesNotMatch(found.join(), /HIDDEN/)
  const [plain, chinese, secret, { files }] = found.map(text => JSON.parse(text))
  assert.deepEqual(plain.matches, {
    'src/config.py': ['1: password = "[masked]"  # needle'],
    'src/价格 [1].py': ['2: 价格 = "needle"'],
  })
  assert.deepEqual([Object.keys(chinese.matches), secret.matches], [['src/价格 [1].py'], {}])
  assert.deepEqual(files.slice(0, 2), [
    { path: 'src/价格 [1].py', lines: '2-3 of 3', text: '价格 = "needle"\nthree' },
    { path: 'src/config.py', lines: '3-6 of 6', text: '[masked]\n[masked]\n[masked]\nlast' },
  ])
  assert.match(
    `${files[2].lines} ${files[2].rest} ${files[3].error}`,
    /^1-6\d\d of 2000 long\.txt:6\d\d- It is no file/,
  )

  const searches = await readAll(
    leader,
    { pattern: 'pin', paths: ['**/*.{tsx,js}'] },
    { pattern: 'pin', paths: ['lock.json'] },
    { pattern: 'three$' },
    { pattern: '\\p{Han}' },
    { pattern: '[\\x{4e00}-\\x{9fff}]' },
    ...['nowhere', '.env', 'untracked.txt', 'lock.json'].map(path => ({ pattern: 'needle', paths: [path] })),
  )
  const answers = searches.map(text => JSON.parse(text))
  assert.deepEqual(
    answers.map(({ matches, note }) => note?.slice(0, 15) ?? Object.keys(matches).join()),
    [
      'min.js,src/page.tsx',
      'lock.json',
      ...Array(3).fill('src/价格 [1].py'),
      ...Array(3).fill('No file was sea'),
      'Nothing matches',
    ],
  )
  assert.match(answers[0].matches['min.js'][0], /^1: …é{60}piny+…$/)

  const refused = [
    ['prod.env', /may hold secrets/],
    ['.env', /may hold secrets/],
    ['forced.local', /ignore rules/],
    ['untracked.txt', /no file that git tracks/],
    ['.git/config', /no file that git tracks/],
    ['link.txt', /is a link/],
    ['swapped/file.txt', /lies behind one/],
    ['../outside/file.txt', /outside the workspace/],
    ['image.png', /is binary/],
    ['huge.txt', /over 2 MB/],
  ] as const
  const results = await readAll(
    leader,
    ...refused.map(([path]) => ({ paths: [path] })),
    { pattern: '^(a+)+b' },
    { pattern: 'f(' },
    {},
  )
  const causes = [...refused.map(([, cause]) => cause), /would run for too long/, /no regular expression/, /Give paths/]
  for (const [index, cause] of causes.entries()) assert.match(results[index], cause)
  assert.deepEqual(await leader.events('approval/asked'), [])
})

hostTest("a Leader reads a plan's work, in the workspace's own folder, and nothing outside git", async rig => {
  repository(rig, { 'top.txt': 'made above\n', 'web/a.txt': 'a\n' })
  mkdirSync(rig.path('plain'))
  await Promise.all([rig.workspace('plain'), rig.workspace('project/web')])
  const leader = await rig.leader()
  const workspace_id = rig.path('project/web')
  const it = await plan(leader, { b: { steps: does('echo made > b.txt; ln -s a.txt c.txt') } }, { workspace_id })
  await it.report()
  renameSync(rig.path('project/web/a.txt'), rig.path('project/web/moved.txt'))
  const results = await readAll(
    leader,
    { workspace_id, task_id: it.id, pattern: 'ma.e' },
    { workspace_id, task_id: it.ids.b, paths: ['a.txt', 'b.txt', 'c.txt'] },
    { workspace_id, paths: ['a.txt', 'b.txt'] },
    { workspace_id: 'plain', pattern: 'a' },
    { workspace_id, task_id: it.id, pattern: 'absent', paths: ['b.*'] },
    { workspace_id, task_id: it.id, pattern: 'absent', paths: ['z.*'] },
  )
  assert.deepEqual(JSON.parse(results[0]).matches, { 'b.txt': ['1: made'] })
  assert.deepEqual(
    JSON.parse(results[1]).files.map(({ text, error }) => text ?? error),
    ['a', 'made', 'It is a link, or lies behind one.'],
  )
  assert.match(results[2], /a\.txt: It is tracked, and is not on disk\. b\.txt: It is no file/)
  assert.match(results[3], /no git repository/)
  assert.match(results[4] + results[5], /Nothing matches.*No file was searched/)
})

hostTest('a search for a word in thousands of files stops early, and says that there are more', async rig => {
  const nameOf = (n: number) => `${'long'.repeat(40)}/${String(n).padStart(4, '0')}.txt`
  repository(rig, Object.fromEntries(Array.from({ length: 1500 }, (_, n) => [nameOf(n), 'needle\n'])))
  const [result] = await readAll(await sandboxedLeader(rig), { pattern: 'needle' })
  const { matches, note } = JSON.parse(result)
  assert.deepEqual(matches[nameOf(0)], ['1: needle'])
  assert.match(note, /^40 of over 1\d{3} files are shown/)
})
