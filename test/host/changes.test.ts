import assert from 'node:assert/strict'
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { asking, attemptAll } from '../rig/calls.ts'
import { contentOf, read, repository, rewrite, sh, working } from '../rig/claims.ts'
import { doctor } from '../rig/doctor.ts'
import { bash, call, type Reply, say, subagent, write } from '../rig/model.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { until } from '../rig/until.ts'
import { NO_WATCH } from '../rig/windows.ts'

const FULL = { permission: 'danger-full-access' }
const command = (line: string) => ({ command: line, description: 'Run a command' })
const stateOf = (rig: Rig, file: string) => (existsSync(rig.path('project', file)) ? contentOf(rig, file) : undefined)
const changesIn = async (session: Session) => (await session.command('/changes')).text

let turns = 0

/** Plays one turn, and gives all that the model was told in it. */
async function play(session: Session, ...steps: Reply[]) {
  const earlier = session.requests.length
  await session.turn(`Turn ${++turns}.`, ...steps, say('Done.'))
  return session.requests
    .slice(earlier)
    .map(({ fresh }) => fresh)
    .join('\n')
}

/** Each way destroys the file `_`. Git does not know the file of a way that is marked as new. */
const WAYS: Record<string, (file: string) => Reply[]> = {
  ...Object.fromEntries(
    [
      'echo gone > _',
      'rm _',
      'cp other.txt _',
      'F=_; : > "$F"',
      'rm $(ls _)',
      `python3 -c "open('_', 'w').write('gone')"`,
      `node -e "require('fs').rmSync('_')"`,
      'echo _ | xargs sed -i s/precious/gone/',
      'find . -name _ -delete',
      'dd if=/dev/null of=_',
      'git archive HEAD _ | tar x',
      'git diff _ | git apply -R',
      'sh reset.sh',
      'git checkout .',
      'git reset --hard',
      'git stash',
      'git clean -fd # new',
    ].map(line => [line, (file: string) => [bash(line.replaceAll('_', file))]]),
  ),
  'the write tool': file => rewrite(file, 'gone\n') as Reply[],
  'a background job': file => [
    bash(`sleep 0.2; F=${file}; rm $F`, { run_in_background: true }),
    bash('sleep 0.7'),
    bash('true'),
  ],
  run_code: file => [
    call('run_code', { description: 'Write', code: `(await import('node:fs')).writeFileSync('${file}', 'gone')` }),
  ],
}

async function noWayDestroysWork(rig: Rig) {
  const ways = Object.entries(WAYS).map(([way, steps], n) => ({ way, steps, file: `f${n}.txt` }))
  const tracked = ways.filter(({ way }) => !way.endsWith('# new')).map(({ file }) => [file, 'start\n'])
  const git = repository(rig, { ...Object.fromEntries(tracked), 'other.txt': 'o\n', 'reset.sh': 'git checkout -q .' })
  const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session({ title: 'Beta', ...FULL })]
  const coder = await rig.session({ title: 'Beta', preset: 'ptc', ...FULL })
  const refused = []
  assert.equal(ways.length, 20)

  for (const { way, steps, file } of ways) {
    const work = `precious work in ${file}\n`
    await play(a, bash(`echo '${work.trim()}' > ${file}`))
    const requests = a.requests.length
    let told = await play(way === 'run_code' ? coder : b, ...steps(file))
    if (told.includes('Error: Not run')) {
      assert.match(told, new RegExp(`would discard.*session "Alpha".* changed "${file}"`))
      assert.equal(stateOf(rig, file), work)
      refused.push(way)
      told = await play(b, ...steps(file))
    }
    assert.notEqual(stateOf(rig, file), work, way)
    assert.match(told, new RegExp(`not yours was lost:\n- "${file}": \\w+, with work of session "Alpha"`), way)
    await until('the notice', async () => (await a.queue()).length > 0)
    assert.equal(a.requests.length, requests, 'an idle owner is not woken')
    const notice = new RegExp(`work of yours was lost:\n- "${file}": .* session "Beta".* That version is in (".*")`)
    assert.equal(readFileSync(JSON.parse(notice.exec(await play(a))[1]), 'utf8'), work, way)
    assert.match(
      await changesIn(b),
      new RegExp(`Lost work.*\n${file} — work of session "Alpha", lost to session "Beta"`),
    )
    assert.match((await b.command(`/restore ${file}`)).text, /^Restored/)
    assert.deepEqual([stateOf(rig, file), await changesIn(b)], [work, `${file} — session "Alpha"`], way)
    git('add', '--all')
    git('commit', '--quiet', '--message=Keep')
  }
  assert.deepEqual(refused, ['git checkout .', 'git reset --hard', 'git stash', 'git clean -fd # new'])
}

const NO_WAY = "none of 20 ordinary ways destroys another session's work unnoticed or for good"
hostTest(NO_WAY, noWayDestroysWork, { lean: 'presets' })
hostTest(`${NO_WAY}, also with no watch, as on macOS`, noWayDestroysWork, { lean: 'presets', env: NO_WATCH })

hostTest('a sweep of finished work asks, and a commit only where the sessions worked at the same time', async rig => {
  const files = Array.from({ length: 22 }, (_, n) => `lib/f${n}.js`)
  const git = repository(rig, {
    'a.js': 'a\n',
    'mine.js': 'm\n',
    ...Object.fromEntries(files.map(file => [file, 'x=1\n'])),
  })
  const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session({ title: 'Beta' })]
  await play(a, bash('echo "y=2" >> a.js'))
  for (const line of ['git checkout .', 'git reset --hard']) {
    const card = await asking(b, 'bash', command(line))
    assert.match(
      card.text,
      /would discard or move away another session's uncommitted work: session "Alpha" changed "a\.js"/,
    )
    await card.reject()
  }
  const harmless = ['git checkout -b topic', 'git checkout lib', 'git clean -fd', 'git commit --allow-empty -m x']
  await attemptAll(
    b,
    [...harmless, 'git -c user.name=B -c user.email=b@localhost commit -am "After A"'].map(line => [
      'bash',
      command(line),
    ]),
  )
  assert.deepEqual([(await b.events('approval/asked')).length, git('status', '--short')], [2, ''])

  // Beta's formatter runs while Alpha is at work, and also passes over Alpha's file.
  const alpha = await working(a, bash('echo "z=3" >> a.js'))
  const beta = await working(b, bash(`find . -name '*.js' | xargs sed -i 's/=/ = /'`))
  assert.match(b.requests.at(-1).fresh, /changed files that also have uncommitted edits of session "Alpha".*: "a\.js"/)
  const third = await rig.session()
  assert.match(await sh(third, 'echo x > lib/f3.js'), /^Error: .*"lib\/f3\.js" is claimed by session "Beta"/)
  await third.call('release_files')
  beta.release()
  await b.idle()
  alpha.release()
  await a.idle()
  const card = await asking(a, 'bash', command('git commit -am "Only mine"'))
  assert.match(card.text, /would stage or commit .*session "Beta" changed .*"lib\/f\d+\.js".* and 18 more/)
  await card.reject()
  assert.match(
    (await a.mail('notice'))[0].text,
    /^Files that you have changed were also changed by session "Beta".*"a\.js"/,
  )
  const listed = await changesIn(a)
  assert.match(listed, /^a\.js — session "Alpha", session "Beta" \(or you, during its command\)$/m)
  assert.doesNotMatch(listed, /Lost work/)

  // The person saves a file while the card is open.
  const sweep = await asking(a, 'bash', command('git checkout .'))
  put(rig.path('project', 'mine.js'), 'saved just now\n')
  await sweep.allow()
  assert.equal(contentOf(rig, 'mine.js'), 'm\n')
  await a.command('/restore "mine.js"')
  assert.equal(contentOf(rig, 'mine.js'), 'saved just now\n')
  assert.deepEqual(
    [(await a.command('/restore')).text, (await a.command('/restore ../outside')).text].map(text => text.slice(0, 12)),
    ['Name a file:', 'No version o'],
  )
})

hostTest('what programs and subagents wrote keeps its owner and its claim through a kill and a handoff', async rig => {
  repository(rig, { 'a.js': 'a\n' })
  const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session({ title: 'Beta' })]
  rig.model.on('Help me.', bash('F=helped.js; echo helped > $F'), say('Helped.'))
  await play(a, subagent('Help me.'))
  await until('the subagent', () => stateOf(rig, 'helped.js'))
  await until('its change', async () => (await changesIn(b)).startsWith('helped.js — session "Alpha"'))
  await a.idle()
  await a.begin(bash('F=a.js; echo program > $F; sleep 60'))
  await until('the write', () => contentOf(rig, 'a.js') === 'program\n')
  await rig.restart('SIGKILL')
  const card = await asking(b, 'bash', command('echo x > a.js'))
  assert.match(card.text, /"a\.js" is claimed by session "Alpha"/)
  await card.reject()

  const [, successor] = /\((session-.*)\)/.exec((await a.command('/handoff')).text)
  await rig.attach(successor).received('handoff')
  await play(b, bash('F=helped.js; rm $F'))
  await until('the notice', async () => (await rig.attach(successor).queue()).length > 0)
  assert.match(
    await play(rig.attach(successor)),
    /work of yours was lost:\n- "helped\.js": deleted during a command of session "Beta"/,
  )
})

hostTest(
  'a job holds the files that it writes after its turn, `cd -` is followed, and a read-only session claims nothing',
  async rig => {
    repository(rig, { 'sub/s.js': 's\n', 'a.js': 'a\n' })
    const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session(FULL)]
    const loop = 'F=unnamed.log; while [ ! -e stop ]; do echo 1 >> named.log; echo 1 >> $F; sleep 0.1; done'
    await play(a, bash(loop, { run_in_background: true }))
    await until('the job', () => stateOf(rig, 'unnamed.log'))
    for (const file of ['named.log', 'unnamed.log'])
      assert.match(await sh(b, `echo x > ${file}`), /^Error: Nothing was changed.*Alpha/)
    put(rig.path('project', 'stop'), '')
    await b.received('claim')
    await a.idle()

    const reader = await rig.session({ permission: 'read-only' })
    await working(reader, write('new.js', 'x\n'), bash('echo x > a.js'))
    assert.doesNotMatch((await b.command('/claims')).text, /\.js/)
    await working(a, ...rewrite('a.js', 'mine\n'))
    const minimal = await rig.session({ preset: 'minimal' })
    const results = await attemptAll(
      minimal,
      ['cd sub', 'pwd', 'cd - && echo x > a.js'].map(line => ['bash', { command: line }]),
    )
    assert.match(results[2], /^Error: Nothing was changed\. "a\.js" is claimed/)
  },
  { lean: 'presets' },
)

hostTest('what cannot be covered stops no command, and /changes and the doctor say what it is', async rig => {
  const git = repository(rig, { 'a.js': 'a\n' })
  const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session()]
  const store = join(rig.home, 'coordination-suite', 'changes')
  writeFileSync(store, 'in the way')
  await play(a, bash('echo b > a.js'))
  assert.match((await doctor(a)).checks.copies, /^FAIL .*cannot be written to DSH's home \(ENOTDIR\)/)
  rmSync(store)

  // A line past the limit is not parsed, so its file is not known to be the session's own.
  await play(a, bash(`${'true && '.repeat(9000)}echo long > long.js; truncate -s 11M private-name.bin`))
  assert.match(
    await changesIn(a),
    /^long\.js — session "Alpha" \(or you.*Not covered:\n.*larger than 10 MB.*private-name\.bin/ms,
  )
  const report = await doctor(a)
  assert.match(report.checks.copies, /^note 1 folder, 0\.0 MB.* 1 file that is larger than 10 MB/)
  assert.doesNotMatch(report.text, /private-name/)

  await rig.settings({ keepChanges: false })
  const copies = globSync('*/copies/*', { cwd: store })
  await play(b, bash('git checkout . && echo off > off.js'))
  assert.deepEqual([contentOf(rig, 'a.js'), globSync('*/copies/*', { cwd: store })], ['a\n', copies])
  assert.match(await changesIn(a), /keepChanges is off/)
  await rig.settings({ keepChanges: true })

  // A repository inside the workspace has a record of its own, which a command in the outer one also keeps.
  git('init', '--quiet', 'inner')
  await play(a, bash('cd inner && echo work > i.js'))
  assert.match(await play(b, bash('F=inner/i.js; rm $F')), /not yours was lost:\n- "inner\/i\.js": deleted/)
  assert.match((await b.command('/restore inner/i.js')).text, /^Restored inner\/i\.js/)

  git('init', '--quiet', rig.dir)
  const atHome = await rig.session({ title: 'Home', workspace: 'notes' })
  await play(atHome, write('named.md', 'named\n'), read('named.md'), bash('F=unnamed.md; echo x > $F'))
  assert.match(
    await changesIn(atHome),
    /^named\.md — session "Home"\n\nNot covered:\nThis repository takes in the whole home folder/,
  )

  put(rig.path('broken', '.git'), 'not a git directory')
  const lost = await rig.session({ workspace: 'broken' })
  assert.doesNotMatch(await sh(lost, 'echo x > x.js'), /^Error/)
  assert.match(await changesIn(lost), /Git cannot be run in this repository/)
})
