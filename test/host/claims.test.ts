import assert from 'node:assert/strict'
import { existsSync, linkSync, symlinkSync } from 'node:fs'
import { asking, attemptAll } from '../rig/calls.ts'
import { contentOf, read, rewrite, sh, WITH_EDITOR, working } from '../rig/claims.ts'
import { bash, call, hold, say, subagent, write } from '../rig/model.ts'
import { bothWays, hostTest, put } from '../rig/rig.ts'
import { quiet, until } from '../rig/until.ts'

const claim = (...paths: string[]) => call('claim_files', { paths, purpose: 'Schema work' })
const DENIED = /^Error: Nothing was changed/

bothWays('a session holds what it writes until its turn ends, and the next in the queue is woken', async rig => {
  const [a, b, c] = [await rig.session({ title: 'Alpha' }), await rig.session(), await rig.session()]
  await a.turn('First', write('db.ts', 'a0'), say('Done.'))
  await b.turn('Then', ...rewrite('db.ts', 'b0'), say('Done.'))
  assert.equal(contentOf(rig, 'db.ts'), 'b0', 'one session after another is never blocked')

  const holding = await working(a, ...rewrite('db.ts', 'a1'))
  for (const session of [b, c]) {
    const [text, denial] = await attemptAll(session, [
      ['read', { file_path: 'db.ts' }],
      ['write', { file_path: 'db.ts', content: 'x' }],
    ])
    assert.match(text, /a1/)
    assert.match(denial, new RegExp(`"db.ts" is claimed by session "Alpha" \\(${a.id}\\).*woken when it is free`))
  }
  assert.equal(contentOf(rig, 'db.ts'), 'a1')
  assert.deepEqual((await b.call('list_peer_agents')).peers.find(peer => peer.id === a.id).claims, ['db.ts'])

  const woken = hold(read('db.ts'))
  rig.model.on('Free now', woken, write('db.ts', 'b1'), say('Done.'))
  holding.release()
  assert.equal((await woken.reached).sessionId, b.id)
  await a.idle()
  assert.match(await a.attempt('write', { file_path: 'db.ts', content: 'jumped' }), DENIED, 'it is kept for the first')
  assert.deepEqual(await c.mail('claim'), [])
  woken.release()
  await c.received('claim')
  await a.received('claim')
  assert.equal(contentOf(rig, 'db.ts'), 'b1')
  await until('nothing to be left', () => rig.ledger().claims.length + rig.ledger().waits.length === 0)
})

bothWays('of two claims at once one is granted, and the other learns the holder, is denied and can read', async rig => {
  put(rig.path('project/src/db.ts'), 'original')
  const sessions = [await rig.session(), await rig.session()]
  const starts = sessions.map(() => hold(claim('src/db.ts', 'docs')))
  const ends = sessions.map(() => hold())
  for (const [n, session] of sessions.entries()) {
    await session.begin(
      starts[n],
      read('src/db.ts'),
      call('edit', { file_path: 'src/db.ts', old_string: 'original', new_string: `by ${n}` }),
      ends[n],
    )
  }
  await Promise.all(starts.map(start => start.reached))
  for (const start of starts) start.release()
  await Promise.all(ends.map(end => end.reached))

  const results = sessions.map(session => session.requests.slice(1).map(request => request.results[0]))
  const winner = results.findIndex(([claimed]) => JSON.parse(claimed).granted)
  const [lost, text, edit] = results[1 - winner]
  assert.equal(JSON.parse(lost).granted, false)
  assert.deepEqual(
    JSON.parse(lost).conflicts.map(({ path, holder, purpose }) => [path, holder, purpose]),
    ['src/db.ts', 'docs'].map(path => [path, sessions[winner].id, 'Schema work']),
  )
  assert.doesNotMatch(text, /^Error/)
  assert.match(edit, DENIED)
  assert.equal(contentOf(rig, 'src/db.ts'), `by ${winner}`)
})

hostTest('claims take files, folders and globs with any name, all or none, and a file has one spelling', async rig => {
  const [a, b] = [await rig.session(), await rig.session()]
  for (const file of ['real/a.ts', 'app/[id]/page.tsx']) put(rig.path('project', file), 'x')
  symlinkSync('real', rig.path('project/link'))
  symlinkSync('real/new.ts', rig.path('project/dangling'))
  linkSync(rig.path('project/real/a.ts'), rig.path('project/twin.ts'))
  await working(
    a,
    claim('real/a.ts', 'real/new.ts', 'src/api/', '**/*.{css,scss}', 'app/[id]/page.tsx', '我的 文件.md', '-rf'),
  )

  const held = [
    './real/../real/a.ts',
    rig.path('project/real/a.ts'),
    'link/a.ts',
    'link/new.ts',
    'dangling',
    'twin.ts',
    'src/api/deep/x.ts',
    'ui/a.scss',
    'app/[id]/page.tsx',
    '我的 文件.md',
    '-rf',
  ]
  const free = ['src/api-v2/x.ts', 'ui/a.css.map', 'app/i/page.tsx', 'real/b.ts']
  const results = await attemptAll(
    b,
    [...held, ...free].map(file_path => ['write', { file_path, content: 'y' }]),
  )
  assert.deepEqual(
    [...held, ...free].filter((_, n) => DENIED.test(results[n])),
    held,
  )
  assert.deepEqual(
    free.map(file => contentOf(rig, file)),
    ['y', 'y', 'y', 'y'],
  )

  assert.equal((await b.call('claim_files', { paths: ['mine.ts', 'ui/theme.*'], purpose: 'Both' })).granted, false)
  assert.ok(rig.ledger().claims.every(each => each.line === a.id))
  assert.equal((await b.call('claim_files', { paths: ['ui/**/*.tsx', 'src/*.ts'], purpose: 'Apart' })).granted, true)

  const before = rig.ledger().claims
  const wrong = [
    [['../outside'], /outside the workspace/],
    [['link/../../x'], /outside the workspace/],
    [[' '], /is empty/],
    [[], /is empty/],
    [['src/{a,b'], /malformed glob/],
    [['src/[ab'], /malformed glob/],
    [['*/../../x'], /malformed glob/],
    [Array(201).fill('a'), /201 entries; the limit is 200/],
  ] as const
  const errors = await attemptAll(
    b,
    wrong.map(([paths]) => [
      'claim_files',
      { paths: paths.length === 1 ? ['fine.ts', ...paths] : paths, purpose: 'Bad' },
    ]),
  )
  wrong.forEach(([, cause], n) => assert.match(errors[n], cause))
  assert.deepEqual(rig.ledger().claims, before)
})

bothWays(
  "claims cover every preset's writers, run_code and subagents, who count as their root",
  async rig => {
    const [owner, minimal, code, parent] = await Promise.all(
      [{}, { preset: 'minimal' }, { preset: 'ptc' }, {}].map(options => rig.session(options)),
    )
    const child = hold()
    rig.model.on('CHILD', write('own.ts', 'child'), write('held.ts', 'child'), child)
    await working(owner, claim('own.ts'), subagent('CHILD'))
    await child.reached
    assert.deepEqual([contentOf(rig, 'own.ts'), contentOf(rig, 'held.ts')], ['child', 'child'])

    const path = rig.path('project/held.ts')
    assert.match(
      await minimal.attempt('str_replace_editor', { command: 'insert', path, insert_line: 0, new_str: 'x' }),
      DENIED,
    )
    assert.match(await minimal.attempt('str_replace_editor', { command: 'view', path }), /child/)
    assert.match(await minimal.attempt('bash', { command: 'echo x > held.ts' }), DENIED)
    // Its shell stays where an earlier call went.
    for (const command of ['mkdir sub; cd sub', 'cd nowhere', 'echo mine > held.ts'])
      await minimal.attempt('bash', { command })
    assert.equal(contentOf(rig, 'sub/held.ts'), 'mine\n')
    assert.match(await minimal.attempt('bash', { command: 'echo x > ../held.ts' }), DENIED)
    await minimal.attempt('bash', { command: 'exit' })
    assert.match(await minimal.attempt('bash', { command: 'echo x > held.ts' }), DENIED)
    const program = `await tools.read({ file_path: 'held.ts' }); await tools.write({ file_path: 'held.ts', content: 'x' })`
    assert.match(
      await code.attempt('run_code', { code: program, description: 'Write' }),
      new RegExp(`is claimed by .*${owner.id}`),
    )
    const other = hold()
    rig.model.on('OTHER', ...rewrite('held.ts', 'x'), other)
    await parent.begin(subagent('OTHER'))
    assert.match((await other.reached).results[0], /Your parent session will be woken/)
    assert.equal(contentOf(rig, 'held.ts'), 'child')
  },
  { rows: WITH_EDITOR },
)

hostTest('when two wait for each other, the younger yields and both are told', async rig => {
  const [older, younger] = [await rig.session(), await rig.session()]
  const [olderGoes, youngerGoes, olderEnds] = [
    hold(write('b.ts', 'older')),
    hold(write('a.ts', 'younger')),
    hold(read('b.ts')),
  ]
  const youngerWaits = hold()
  await older.begin(write('a.ts', 'older'), olderGoes, olderEnds, write('b.ts', 'older'), say('Done.'))
  await olderGoes.reached
  await younger.begin(write('b.ts', 'younger'), youngerGoes, youngerWaits)
  await youngerGoes.reached
  olderGoes.release()
  assert.match((await olderEnds.reached).results[0], DENIED)
  youngerGoes.release()
  assert.match((await youngerWaits.reached).results[0], DENIED)

  olderEnds.release()
  assert.match((await older.received('claim'))[0].text, /waiting for each other, and it has yielded to you/)
  assert.deepEqual([contentOf(rig, 'a.ts'), contentOf(rig, 'b.ts')], ['older', 'older'])
  youngerWaits.release()
  assert.match(
    (await younger.received('notice'))[0].text,
    /no longer hold ".*b\.ts": you and another session were waiting/,
  )
  assert.match((await younger.received('claim'))[0].text, /a\.ts/)
})

hostTest("a write into an idle line's claim asks once, ends the claim and tells its holder", async rig => {
  const [a, b, full] = [
    await rig.session({ title: 'Alpha' }),
    await rig.session(),
    await rig.session({ permission: 'danger-full-access' }),
  ]
  await a.call('claim_files', { paths: ['src', 'docs', 'ui', 'lib'], purpose: 'Later' })
  const first = await asking(b, 'write', { file_path: 'src/x.ts', content: 'b' })
  assert.match(first.text, /"src" is claimed by session "Alpha".*not running/)
  assert.match(await first.reject(), /rejected/)
  assert.equal(rig.ledger().claims.length, 4)
  await (await asking(b, 'write', { file_path: 'src/x.ts', content: 'b' })).allow()
  await b.attempt('write', { file_path: 'src/y.ts', content: 'b' })
  await full.attempt('write', { file_path: 'docs/z.md', content: 'full' })
  assert.deepEqual(
    ['src/x.ts', 'src/y.ts', 'docs/z.md'].map(file => contentOf(rig, file)),
    ['b', 'b', 'full'],
  )

  await asking(b, 'write', { file_path: 'lib/v.ts', content: 'b' })
  await full.command('/release lib')
  await b.idle()
  await until('the card to go', () => rig.dsh.pending.length === 0)
  assert.equal(contentOf(rig, 'lib/v.ts'), 'b')

  const late = await asking(b, 'write', { file_path: 'ui/w.ts', content: 'b' })
  await working(a)
  assert.match(await late.allow(), DENIED, 'the holder went back to work while the card was open')
  assert.equal(existsSync(rig.path('project/ui/w.ts')), false)
  assert.deepEqual(
    (await a.mail('notice')).map(mail => /no longer hold ".*\/(\w+)"/.exec(mail.text)[1]),
    ['src', 'docs', 'lib'],
  )
})

bothWays('claims end on release, /release, archive and inactivity, and their waiters are woken', async rig => {
  const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session()]
  const releasing = hold(call('release_files', { paths: ['src/one.ts'] }))
  const rest = hold()
  await a.begin(claim('src', 'my file.ts', 'three.ts'), releasing, rest)
  await releasing.reached
  const files = ['src/one.ts', 'my file.ts', 'three.ts', 'src/four.ts']
  await attemptAll(
    b,
    files.map(file_path => ['write', { file_path, content: 'b' }]),
  )
  assert.equal(
    (await b.command('/claims')).text,
    ['src', 'my file.ts', 'three.ts'].map(path => `${path} — Alpha: Schema work`).join('\n'),
  )
  const freed = async (count: number) =>
    (await b.received('claim', count)).map(mail => /project\/([^"]*)"/.exec(mail.text)[1])

  releasing.release()
  assert.deepEqual(JSON.parse((await rest.reached).results[0]).released, ['src/one.ts'])
  assert.deepEqual(await freed(1), files.slice(0, 1))
  assert.match((await b.command('/release "my file.ts"')).text, /^Released/)
  assert.deepEqual(await freed(2), files.slice(0, 2))
  assert.match((await b.command('/release nothing.ts')).text, /^Nobody holds nothing\.ts/)
  await a.archive()
  assert.deepEqual(await freed(4), files)

  const c = await rig.session()
  await working(c, claim('slow.ts'))
  assert.match(await b.attempt('write', { file_path: 'slow.ts', content: 'b' }), DENIED)
  await rig.settings({ claimMinutes: 0.01 })
  assert.equal((await freed(5)).at(-1), 'slow.ts')
})

hostTest('claims stay through a crash and move with a handoff', async rig => {
  const [a, b] = [await rig.session(), await rig.session()]
  await a.turn('Earlier', write('done.ts', 'a'), write('glob.ts', 'a'), say('Done.'))
  await b.turn('Hello')
  const child = hold()
  rig.model.on('CHILD', write('child.ts', 'a'), child)
  await working(
    a,
    claim('explicit.ts'),
    write('auto.ts', 'a'),
    bash('echo a > shell.ts; sed -i s/a/b/ glob*'),
    subagent('CHILD'),
  )
  await child.reached
  await rig.restart('SIGKILL')
  const held = async () =>
    (await b.command('/claims')).text
      .split('\n')
      .map(row => row.split(' — ')[0])
      .sort()
  const all = ['auto.ts', 'child.ts', 'explicit.ts', 'glob.ts', 'shell.ts']
  assert.deepEqual(await held(), all)

  const [continued, started] = [hold(), hold()]
  rig.model.on('pressed Continue', continued)
  await a.command('/continue')
  await continued.reached
  assert.deepEqual(await held(), all)
  rig.model.on('Handoff from', started)
  await a.command('/handoff')
  const { sessionId } = await started.reached
  assert.match(await b.attempt('write', { file_path: 'auto.ts', content: 'b' }), new RegExp(sessionId))
  assert.deepEqual(await held(), all)
  started.release()
  await b.received('claim')
  assert.deepEqual(await held(), ['explicit.ts'])
})

hostTest('a holder is named only to its peers, and with peers or autoClaim off nothing is in the way', async rig => {
  const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session()]
  const stranger = await rig.session({ workspace: 'elsewhere', permission: 'danger-full-access' })
  await working(a, claim('a.ts'))
  const denial = await stranger.attempt('write', { file_path: rig.path('project/a.ts'), content: 'x' })
  assert.match(denial, /is claimed by another session\./)
  assert.doesNotMatch(denial, new RegExp(`Alpha|Schema work|${a.id}`))

  await rig.settings({ autoClaim: false })
  await working(await rig.session(), write('b.ts', 'c'))
  await b.turn('Overwrite', ...rewrite('b.ts', 'b'), say('Done.'))
  await rig.settings({ peers: false })
  await stranger.received('claim')
  await sh(b, 'echo b > a.ts')
  assert.deepEqual([contentOf(rig, 'a.ts'), contentOf(rig, 'b.ts')], ['b\n', 'b'])
  assert.match((await b.command('/claims')).text, /^The peers feature is off/)
  assert.ok(
    rig.ledger().claims.some(each => each.line === a.id),
    'off removes no record',
  )
})

hostTest('a session hears who else is at work once, and again only when that changes', async rig => {
  const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session()]
  await working(await rig.session({ workspace: 'elsewhere' }))
  await b.turn('Alone', bash('true'), say('Done.'))
  assert.deepEqual(await b.mail('presence'), [])

  const claiming = hold(claim('src'))
  const rest = hold()
  await a.begin(claiming, write('other.ts', ''), rest)
  await claiming.reached
  await b.turn('Together', bash('true'), bash('true'), say('Done.'))
  await b.turn('Still together')
  assert.deepEqual(
    (await b.mail('presence')).map(mail => JSON.parse(mail.text.split('\n')[1])),
    [{ id: a.id, title: 'Alpha' }],
  )
  claiming.release()
  await rest.reached
  await b.turn('Changed')
  assert.deepEqual(JSON.parse((await b.mail('presence'))[1].text.split('\n')[1]).claims, ['src'])
  await quiet()
  assert.equal(b.requests.length, 7, 'a notice never costs a request of its own')
})
