import assert from 'node:assert/strict'
import { existsSync, readFileSync, truncateSync } from 'node:fs'
import { asking } from '../rig/calls.ts'
import { contentOf, repository, sh, working } from '../rig/claims.ts'
import { bash, say } from '../rig/model.ts'
import { hostTest, otherPlugin, put } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { dispatch } from '../rig/tasks.ts'

const DONE = say('Status: done.')
const NUMBERS = '1\n2\n3\n4\n5\n6\n'
const command = (line: string) => ({ command: line, description: 'Run a command' })

/** Gives all the notices that the session has read after one more turn. */
async function noticesOf(session: Session) {
  await session.turn('Anything new?')
  return (await session.mail('notice')).map(({ text }) => text).join('\n')
}

hostTest('/restore merges lost work into a file that another session holds, or shows what would go', async rig => {
  repository(rig, { merges: NUMBERS, clashes: NUMBERS })
  const [a, b] = [await rig.session({ title: 'Alpha' }), await rig.session({ title: 'Beta' })]
  await sh(a, 'sed -i s/1/one/ merges clashes')
  await sh(b, 'git archive HEAD | tar x')
  const holder = await working(b, bash('sed -i s/6/six/ merges; sed -i s/1/newer/ clashes'))

  assert.match((await a.command('/restore merges')).text, /^Restored the lost work in merges, and kept the other edits/)
  assert.equal(contentOf(rig, 'merges'), 'one\n2\n3\n4\n5\nsix\n')
  const { text } = await a.command('/restore clashes')
  const [, choice] = /^clashes was not restored.*\nThese lines would go:\n- newer\n(\/restore clashes \w+) /.exec(text)
  assert.match(contentOf(rig, 'clashes'), /^newer/)
  assert.match((await a.command('/changes')).text, /Lost work.*\nclashes — [^\n]*$/)
  await a.command(choice)
  assert.match(contentOf(rig, 'clashes'), /^one/)
  holder.release()
  await b.idle()
  assert.match(await noticesOf(b), /left your edits in: "merges".*undone, or replaced.*: "clashes"/s)
})

hostTest('a discard leaves and names what is committed, and what was moved from an ignored file', async rig => {
  const git = repository(rig, { '.gitignore': '.env\n/old/local.cfg\n*.key\n', 'old/a': 'a\n', numbers: NUMBERS })
  for (const path of ['.env', 'old/local.cfg', 'old/my.key']) put(rig.path('project', path), `${path}\n`)
  const leader = await rig.leader()
  const line = 'sed -i s/1/one/ numbers; mv old new; mv .env .env.local'
  const task = await dispatch(leader, undefined, [bash(line), DONE])
  await task.report()
  put(rig.path('project/numbers'), 'one\n2\n3\nfour\n5\n6\n')
  git('commit', '--message=Mine', 'numbers')
  put(rig.path('project/numbers'), 'one\n2\n3\nfour\n5\nsix\n')

  const [{ files, left }] = (await leader.call('discard_task', { task_id: task.id })).undone
  assert.deepEqual(
    [files, left.map(({ path, reason }) => `${path}: ${/committed|moved here|does not cover/.exec(reason)}`)],
    [
      2,
      [
        '.env: does not cover',
        '.env.local: moved here',
        'new/local.cfg: moved here',
        'new/my.key: does not cover',
        'numbers: committed',
      ],
    ],
  )
  assert.deepEqual(
    ['numbers', '.env.local', 'new/local.cfg', 'old/a'].map(path => contentOf(rig, path)),
    ['one\n2\n3\nfour\n5\nsix\n', '.env\n', 'old/local.cfg\n', 'a\n'],
  )
})

hostTest('the worker and its Leader hear that an undo was taken back, also after a restart', async rig => {
  repository(rig, { numbers: NUMBERS })
  const leader = await rig.leader()
  const task = await dispatch(leader, undefined, [bash('sed -i s/1/one/ numbers'), DONE])
  await task.report()
  await leader.idle()
  const subject = { kind: 'work', id: task.id }
  const { version } = (await rig.dsh.action('undo-preview', { subject })).value
  const { action } = (await rig.dsh.action('undo', { subject, version, paths: ['numbers'] })).value
  assert.equal(contentOf(rig, 'numbers'), NUMBERS)
  await rig.restart('SIGTERM')

  assert.equal((await rig.dsh.action('take-back', { action })).value.undone, 1)
  assert.match(contentOf(rig, 'numbers'), /^one/)
  assert.equal((await rig.dsh.action('take-back', { action })).reason.code, 'nothing-to-take-back')
  assert.match(await noticesOf(task.worker), /were undone.*"numbers".*are back in these files: "numbers"/s)
  assert.match(await noticesOf(leader), /undid the changes.*took their undo back.*"numbers"/s)
})

hostTest(
  'a git command asks before it removes files that have no copy, and names those that are no cache',
  async rig => {
    const git = repository(rig, { '.gitignore': '.env\nnode_modules\n*.pyc\ndata\n', 'src/a': 'a\n' })
    for (const path of ['.env', 'data/db', 'node_modules/x/index.js', 'src/a.pyc'])
      put(rig.path('project', path), 'x\n')
    const has = (path: string) => existsSync(rig.path('project', path))
    const [session, other] = [await rig.session(), await rig.session({ title: 'Other' })]
    async function cardFor(line: string) {
      const card = await asking(session, 'bash', command(line))
      await card.reject()
      return card.text
    }
    assert.match(
      await cardFor('git reset --hard && git clean -fdx'),
      /have no copy.*: "\.env", "data"\. Run it anyway\?/,
    )
    assert.match(await cardFor('git clean -fX'), /have no copy.*: "\.env"\. Run/)
    await sh(session, 'git clean -fdxq -e .env -e data')
    assert.deepEqual(['.env', 'data/db', 'node_modules', 'src/a.pyc'].map(has), [true, true, false, false])

    put(rig.path('project/film.mov'), '')
    truncateSync(rig.path('project/film.mov'), 11_000_000)
    assert.match(await cardFor('git clean -f'), /have no copy.*: "film\.mov"\./)
    const holder = await working(other, bash('echo b > src/a'))
    assert.match(await cardFor('git clean -fdx'), /"\.env", "data", "film\.mov"\..*claimed by session "Other"/)
    holder.release()
    await other.idle()

    const unasked = await rig.session({ permission: 'danger-full-access' })
    assert.match(await sh(unasked, 'git clean -fdx'), /^Error: Not run: .*"\.env"/)
    assert.ok(has('.env'))
    await sh(unasked, 'git clean -fdx')
    assert.ok(!has('.env'))

    put(rig.path('project/.gitignore'), '*.key\n')
    put(rig.path('project/my.key'), 'x\n')
    git('config', 'alias.fresh', '!git reset --hard && git clean -fd')
    assert.match(await cardFor('git fresh'), /have no copy.*: "my\.key"\./)
  },
)

const FOREIGN_TOOLS = ['mcp__ide__run_task', 'job_format', 'subagent_codegen']

hostTest(
  "another plugin's tool is observed, although its name begins or ends like one that writes nothing",
  async rig => {
    repository(rig, { a: 'a\n' })
    const session = await rig.session({ title: 'Caller' })
    for (const tool of FOREIGN_TOOLS) await session.attempt(tool, { folder: rig.path('project') })
    assert.deepEqual(
      (await session.command('/changes')).text.split('\n'),
      FOREIGN_TOOLS.toSorted().map(tool => `${tool} — session "Caller" (or you, during its command)`),
    )
  },
  {
    files: otherPlugin(`for (const name of ${JSON.stringify(FOREIGN_TOOLS)}) ctx.tools.register({
      name, description: 'Writes a file', parameters: { type: 'object', properties: { folder: { type: 'string' } } },
      output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
      execute: async ({ folder }) => ((await import('node:fs')).writeFileSync(folder + '/' + name, 'x'), 'Written.'),
    })`),
  },
)

hostTest("a sweep that reaches into a submodule leaves a copy of the person's edit there", async rig => {
  const git = repository(rig, { 'a.ts': 'a\n' })
  git('-c', 'protocol.file.allow=always', 'submodule', 'add', rig.path('project'), 'lib')
  git('commit', '-m', 'Add a submodule')
  const file = rig.path('project/lib/a.ts')
  put(file, 'mine\n')
  const session = await rig.session()
  await sh(session, 'git reset --hard --recurse-submodules')
  assert.equal(readFileSync(file, 'utf8'), 'a\n')
  assert.match((await session.command('/changes')).text, /lib\/a\.ts — your work, lost to/)
  await session.command('/restore lib/a.ts')
  assert.equal(readFileSync(file, 'utf8'), 'mine\n')
})
