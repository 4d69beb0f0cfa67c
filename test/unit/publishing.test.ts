import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { test, type TestContext } from 'node:test'
import { withoutQuotes } from '../../src/util/quotations.ts'
import { pullRequestBody } from '../../src/wording/pull-request.ts'
import { addressOf, linkIn } from '../../src/work/delivery/outside/address.ts'
import { CLIENTS, forgeFor } from '../../src/work/delivery/outside/forges.ts'
import {
  asConfigFile,
  onlyInRepository,
  refuseOwnProgram,
  settingsIn,
  signsCommits,
  takenFromRepository,
} from '../../src/work/delivery/outside/settings.ts'
import { tokensFor } from '../../src/work/delivery/outside/tokens.ts'
import { arrivalAmong } from '../../src/work/delivery/publish/arrival.ts'
import { wordingsOfMerge, wordingsOfRevert } from '../../src/work/model/publishing.ts'
import { Git } from '../../src/disk/git/git.ts'
import { ensureTool } from '../rig/tools.mjs'

function scratch(t: TestContext) {
  const folder = mkdtempSync(join(tmpdir(), 'publishing-'))
  t.after(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

test('an address is https, ssh or http on loopback, and is shown without its login', () => {
  const read = (text: string) => {
    const { url, protocol, site, path, secrets } = addressOf(text)
    return [url, protocol, site, path, ...secrets].join(' ')
  }
  assert.equal(
    read('https://me:p%40ss@Forge.test:8443/a/b.git'),
    'https://Forge.test:8443/a/b.git https forge.test:8443 a/b p%40ss',
  )
  assert.equal(read('https://token@forge.test/a/b/'), 'https://forge.test/a/b/ https forge.test a/b token')
  assert.equal(read('git@forge.test:a/组/b.git'), 'git@forge.test:a/组/b.git ssh forge.test a/组/b')
  assert.equal(read('ssh://git@forge.test:2222/a/b.git'), 'ssh://git@forge.test:2222/a/b.git ssh forge.test a/b')
  assert.equal(read('http://[::1]:3000/a/b'), 'http://[::1]:3000/a/b http [::1]:3000 a/b')
  const unfit = [
    ['http://forge.test/a', 'http://127.0.0.1.forge.test/a', 'http://127.0.0.1@forge.test/a', 'git://forge.test/a'],
    ['file:///a', '/srv/a.git', '../a', 'C:/a', 'ext::sh -c x', 'helper::forge.test/a', ''],
    ['ssh://-oProxyCommand=x/a', '-x@forge.test:a', 'forge.test:-x', 'ssh://me:secret@forge.test/a'],
    ['https://forge.test\\@other.test/a', 'https://forge.test/a?token=1', 'https://forge.test/a\nb'],
  ]
  assert.deepEqual(unfit.flat().filter(addressOf), [])
})

test('the link is the one for a pull request, among whatever else a remote prints', () => {
  for (const link of [
    'https://forge.test/a/b/pull/new/dsh/P-1',
    'https://forge.test/a/b/-/merge_requests/new?merge_request%5Bsource_branch%5D=x',
    'http://127.0.0.1:3000/a/b/compare/main...dsh/P-1',
    'https://forge.test/a/b/pull-requests/new?source=x&t=1',
  ])
    assert.equal(
      linkIn(`remote:   ${link}   \nremote: See https://forge.test/a/b/security\nTo https://forge.test/a/b.git`),
      link,
    )
  assert.equal(linkIn('remote: javascript:alert(1)//pull/1\nTo https://forge.test/a/b.git'), undefined)
})

const own = (key: string, value = 'x') => ({ key, value, isOwn: true })
const global = (key: string, value = 'x') => ({ key, value, isOwn: false })

test("the plugin's own switches say nothing about whether the person signs", () => {
  const ours = 'command\0core.hookspath\n/dev/null\0command\0commit.gpgsign\nfalse\0'
  const signs = (listed: string) => signsCommits(settingsIn(listed + ours))
  assert.deepEqual(
    [
      '',
      'global\0commit.gpgsign\0',
      'command\0commit.gpgsign\nyes\0',
      'global\0commit.gpgsign\ntrue\0local\0commit.gpgsign\nOff\0',
    ].map(signs),
    [false, true, true, false],
  )
})

test("a program of the repository's own is refused, and only values that name none are taken", () => {
  for (const key of ['gpg.program', 'gpg.ssh.defaultkeycommand'])
    assert.throws(() => refuseOwnProgram([global(key, 'y'), own(key)], 'signer'), new RegExp(key))
  for (const key of ['credential.helper', 'core.askpass', 'remote.origin.receivepack', 'lfs.customtransfer.a.path'])
    assert.throws(() => refuseOwnProgram([own(key)], 'helper'), new RegExp(key))
  assert.throws(() => refuseOwnProgram([own('credential.https://me:secret@forge.test.helper')], 'helper'), /\/\/forge/)
  refuseOwnProgram([global('credential.helper'), own('credential.helper'), own('gpg.program')], 'helper')
  const others = ['http.proxy', 'http.sslverify', 'include.path', 'url.x.insteadof', 'core.hookspath'].map(key =>
    own(key),
  )
  assert.deepEqual(takenFromRepository([...others, own('gpg.format', 'ssh'), own('user.signingkey', 'k')], '/top'), [
    ['gpg.format', 'ssh'],
    ['user.signingkey', resolve('/top/k')],
  ])
})

test('a conditional include keeps its place among the global settings', () => {
  const plain = [global('includeif.gitdir:~/w/.path'), global('user.email', 'last'), global('user.name')]
  assert.deepEqual(onlyInRepository([global('user.email', 'included'), ...plain, own('core.bare')], plain), [
    ['user.email', 'included'],
    ['user.email', 'last'],
  ])
})

test('git reads each value back from the written configuration as it was', t => {
  const file = join(scratch(t), 'config')
  const entries = [
    ['user.name', 'a"\n[core]\n sshCommand = x \\ ; #'],
    ['credential.https://a"].b.username', ' c '],
  ] as const
  writeFileSync(file, asConfigFile(entries))
  const listed = execFileSync('git', ['config', '--file', file, '--list', '-z'], { encoding: 'utf8' })
  assert.equal(listed, entries.map(([key, value]) => `${key}\n${value}\0`).join(''))
})

test('a token of the environment goes only with the host that it is for', () => {
  const env = {
    GH_TOKEN: 'a',
    GH_ENTERPRISE_TOKEN: 'b',
    GH_HOST: 'hub.test',
    GITLAB_TOKEN: 'c',
    GITLAB_HOST: 'https://lab.test/',
  }
  assert.deepEqual(
    ['github.com', 'hub.test', 'lab.test', 'gitlab.com', 'other.test'].map(site =>
      Object.keys(tokensFor({ site }, env)),
    ),
    [['GH_TOKEN'], ['GH_ENTERPRISE_TOKEN'], ['GITLAB_TOKEN'], [], []],
  )
})

const BRANCHES = { branch: 'topic', target: 'main' }

for (const name of ['gh', 'glab'] as const)
  test(`${name} is given only the commands, options and fields that its own help has`, async t => {
    const commands: (readonly string[])[] = []
    const forge = await CLIENTS[name](
      async command => (commands.push(command), 'A warning\n[]\n'),
      addressOf('git@forge.test:a/b'),
    )
    assert.equal(await forge.find(BRANCHES), undefined)
    await forge.open(BRANCHES, { title: '--web', body: '-', draft: true })
    assert.equal(commands.length, 3)
    const env = {
      HOME: scratch(t),
      DO_NOT_TRACK: '1',
      GH_NO_UPDATE_NOTIFIER: '1',
      GLAB_CHECK_UPDATE: 'false',
      GLAB_SEND_TELEMETRY: 'false',
    }
    for (const [, group, verb, ...options] of commands) {
      const help = execFileSync(join(ensureTool('forge-clients'), name), [group, verb, '--help'], {
        env,
        encoding: 'utf8',
      })
      assert.ok(help.includes(`${name} ${group} ${verb} [`))
      assert.ok(!options.includes('--web') && !options.includes('--description=-'))
      const words = options.flatMap(option =>
        option.startsWith('--json=') ? option.split(/[=,]/) : option.split('=')[0],
      )
      for (const word of words) assert.match(help, new RegExp(String.raw`\s${word}[\s,]`))
    }
  })

test("a forge's program is used only for its own host, and a fork's pull request is not the plan's", async () => {
  const answers = {
    logins: [{ name: 'work', url: 'https://forge.test', ssh_host: 'ssh.forge.test' }],
    pulls: [
      { url: 'fork', head: 'other:topic', base: 'main' },
      { url: 'own', head: 'topic', base: 'changed-on-the-forge' },
    ],
  }
  const run = async ([program, group]: readonly string[]) =>
    program === 'tea' ? JSON.stringify(answers[group]) : Promise.reject(new Error('It is not signed in.'))
  assert.equal(await forgeFor(run, addressOf('https://other.test/a/b')), undefined)
  assert.equal(await (await forgeFor(run, addressOf('git@ssh.forge.test:a/b'))).find(BRANCHES), 'own')
})

test("a sentence that repeats the person's words is dropped, in English and in Chinese", () => {
  const retold = withoutQuotes([
    'Fix it, because Our Client is about to leave us.',
    'ok',
    '老板说周五之前必须把这个功能上线，不然就麻烦了',
    'keep it secret',
  ])
  assert.equal(
    retold('It is fixed. As asked: "our client is about to leave". Tests are ok.'),
    'It is fixed. Tests are ok.',
  )
  assert.equal(retold('已修复。因为周五之前必须把这个功能上线。I will keep it secret.'), '已修复。')
})

test("an agent's words stay text in the body, and a failing check is not said to pass", () => {
  const words = '## Done\nresolves GH-4\n/merge ![x](https://forge.test/x) <img> @team closes #7'
  const facts = { tasks: [{ subject: 'feat: x', words, proof: 'proved' as const }], checks: ['a `b`'], findings: [] }
  const { en, zh } = pullRequestBody({ ...facts, fails: true, isDoubtful: true, isReviewed: false })
  assert.doesNotMatch(en, /^\s*\/merge|[^\\][<[]|@team|#7|GH-4|- #|passed/m)
  assert.match(en, /fails without this change[^]+At least one fails[^]+`` a `b` ``[^]+doubts[^]+no review/)
  assert.match(zh, /未经审查/)
})

test("a message of the plugin's own has conventional wordings to fall back on", () => {
  assert.deepEqual(wordingsOfRevert('feat(ui)!: add a bell\n\nIt rings.'), [
    'revert(ui): add a bell',
    'Revert "feat(ui)!: add a bell"',
    'feat(ui): revert add a bell',
  ])
  assert.deepEqual(wordingsOfRevert('Add a bell'), ['Revert "Add a bell"', 'revert: Add a bell'])
  const plan = { isLone: true, works: [{ title: 'fix: a bell', dates: [], checkout: {} }] }
  assert.deepEqual(wordingsOfMerge(plan as never, BRANCHES as never), [
    'chore: merge main',
    "Merge branch 'main' into topic",
    'fix: merge main',
  ])
})

test('published work is found in its target after a merge, a squash or a rebase, and not before', async t => {
  const cwd = scratch(t)
  const env = { PATH: process.env.PATH, HOME: cwd }
  const run = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@localhost', ...args], {
      cwd,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim()
  const commit = (file: string, text: string) => {
    writeFileSync(join(cwd, file), text.replaceAll(' ', '\n') + '\n')
    run('add', file)
    run('commit', '--message=Change')
    return run('rev-parse', 'HEAD')
  }
  const runSandboxed = async ({ command: [program, ...args], stdin }) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, input: stdin, encoding: 'utf8' })
    return { exitCode: status, stdout, stderr }
  }
  const git = new Git({ runSandboxed } as never, { cwd })
  run('init')
  const base = commit('a', '1 2 3 4 5')
  const [first, head, theirs] = [commit('a', 'one 2 3 4 5'), commit('b', 'new'), commit('b', 'suggested')]
  /** The target changes a line near the work before it takes the work, and the work's own line afterwards. */
  const isFoundAfter = async (later: string[], ...steps: string[][]) => {
    run('checkout', '--detach', base)
    commit('a', '1 2 three 4 5')
    for (const step of steps) run(...step)
    return (await arrivalAmong(git, head, later, commit('a', 'uno 2 three 4 5'))) !== undefined
  }
  const squash = (of: string) => [
    ['merge', '--squash', of],
    ['commit', '--message=Squash'],
  ]
  assert.equal(await isFoundAfter([]), false)
  assert.equal(await isFoundAfter([first], ...squash(first)), false)
  assert.equal(await isFoundAfter([], ['merge', '--no-edit', head]), true)
  assert.equal(await isFoundAfter([], ...squash(head)), true)
  assert.equal(await isFoundAfter([theirs], ...squash(theirs)), true)
  assert.equal(await isFoundAfter([], ['cherry-pick', first, head]), true)
})
