import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { asking, attemptAll } from '../rig/calls.ts'
import { hostTest, put, type Rig, sandboxTest } from '../rig/rig.ts'

const purpose = 'A place to work'
const titles = async (rig: Rig) => (await rig.workspaces()).map(each => each.title).sort()

/** Makes every ssh URL lead to a script that serves a local repository, so that nothing touches a network. */
function serveOverSsh(rig: Rig) {
  put(rig.path('origin/README.md'), 'From the origin\n')
  const git = (...args: string[]) => execFileSync('git', args, { cwd: rig.path('origin'), stdio: 'pipe' })
  git('init')
  git('add', '.')
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '--no-gpg-sign', '-m', 'Start')
  put(
    rig.path('ssh.sh'),
    `case "$2" in *origin.git*) exec git upload-pack '${rig.path('origin')}' ;; esac\necho 'No such repository' >&2\nexit 1\n`,
  )
  put(rig.path('.gitconfig'), `[core]\n\tsshCommand = sh '${rig.path('ssh.sh')}'\n[ssh]\n\tvariant = simple\n`)
}

sandboxTest('create_workspace makes the folder, records its purpose, and keeps what is already there', async rig => {
  const leader = await rig.leader()
  const { created, workspace } = await leader.call('create_workspace', {
    name: 'app',
    title: 'App',
    purpose,
    git_init: true,
  })
  assert.deepEqual([created, workspace.path, workspace.title], [true, rig.path('Work/app'), 'App'])
  assert.deepEqual(readdirSync(workspace.path).sort(), ['.git', 'AGENTS.md'])
  assert.equal(readFileSync(rig.path('Work/app/AGENTS.md'), 'utf8'), `# App\n\n${purpose}\n`)

  put(rig.path('Work/old/AGENTS.md'), 'My own rules')
  assert.match(await leader.refused('create_workspace', { name: 'old', purpose }), /not empty.*register_existing/)
  await leader.call('create_workspace', { name: 'old', purpose, register_existing: true })
  assert.equal(readFileSync(rig.path('Work/old/AGENTS.md'), 'utf8'), 'My own rules')
  await leader.call('create_workspace', { name: '裸仓', purpose, root: '~/Work/team/', write_agents_md: false })
  assert.deepEqual(readdirSync(rig.path('Work/team/裸仓')), [])

  await rig.restart()
  assert.equal(
    (await leader.call('list_workspaces')).workspaces.find(each => each.id === workspace.id).purpose,
    purpose,
  )
  const { session_id } = await leader.call('dispatch_task', { title: 'x', brief: 'x', workspace_id: 'App' })
  assert.equal((await rig.attach(session_id).row()).cwd, workspace.path)
})

hostTest('create_workspace stays inside workspaceRoots, through .. and links', async rig => {
  const leader = await rig.leader()
  mkdirSync(rig.path('outside'))
  put(rig.path('Work/file'), '')
  symlinkSync(rig.path('outside'), rig.path('Work/link'))
  symlinkSync(rig.path('outside/absent'), rig.path('Work/dangling'))
  const cases = [
    [{ name: '..' }, /name must be/],
    [{ name: '../outside' }, /name must be/],
    [{ name: rig.path('outside') }, /name must be/],
    [{ name: '-rf' }, /name must be/],
    [{ name: 'x', root: '~/Work/../outside' }, /outside workspaceRoots/],
    [{ name: 'x', root: '~/Work-2' }, /outside workspaceRoots/],
    [{ name: 'Work', root: '~', register_existing: true }, /outside workspaceRoots/],
    [{ name: 'x', root: 'Work' }, /absolute path/],
    [{ name: 'link', register_existing: true }, /outside workspaceRoots/],
    [{ name: 'x', root: '~/Work/link/deeper' }, /outside workspaceRoots/],
    [{ name: 'dangling' }, /link that leads nowhere/],
    [{ name: 'file' }, /not a folder/],
    [{ name: 'x', root: '~/Work/file' }, /not a (folder|directory)/],
  ] as const
  const results = await attemptAll(
    leader,
    cases.map(([args]) => ['create_workspace', { purpose, ...args }]),
  )
  cases.forEach(([, cause], index) => assert.match(results[index], cause))
  assert.deepEqual(readdirSync(rig.path('outside')), [])
  assert.deepEqual(readdirSync(rig.path('Work')).sort(), ['dangling', 'file', 'link'])
  assert.deepEqual(await titles(rig), ['project'])
})

hostTest('a link that appears while the card is open does not lead out either', async rig => {
  const leader = await rig.leader({ permission: 'workspace-write' })
  for (const folder of ['outside', 'Work']) mkdirSync(rig.path(folder))
  const card = await asking(leader, 'create_workspace', { name: 'app', purpose })
  symlinkSync(rig.path('outside'), rig.path('Work/app'))
  assert.match(await card.allow(), /outside workspaceRoots/)
  assert.deepEqual(readdirSync(rig.path('outside')), [])
})

hostTest('a clone URL that looks like an option, or is neither https nor ssh, is refused', async rig => {
  serveOverSsh(rig)
  const urls = [
    `--upload-pack=touch ${rig.path('ran')}`,
    '--bare',
    'ssh://-oProxyCommand=false/origin.git',
    '-git@localhost:origin.git',
    'git@localhost:-origin.git',
    'ext::false',
    `file://${rig.path('origin')}`,
    rig.path('origin'),
    `${rig.model.url}/origin.git`,
    rig.model.url.replace('http://', 'https://me:secret@') + '/origin.git',
  ]
  const calls = urls.map((git_clone_url): [string, unknown] => [
    'create_workspace',
    { name: 'app', purpose, git_clone_url },
  ])
  for (const result of await attemptAll(await rig.leader(), calls))
    assert.match(result, /^Error: git_clone_url must be/)
  assert.ok(!existsSync(rig.path('Work')) && !existsSync(rig.path('ran')))
})

sandboxTest('create_workspace clones a repository, and a clone that fails leaves nothing', async rig => {
  serveOverSsh(rig)
  const leader = await rig.leader()
  const clone = (repository: string) => ({ name: 'app', purpose, git_clone_url: `ssh://git@localhost/${repository}` })
  assert.match(await leader.refused('create_workspace', clone('absent.git')), /git clone failed[^]*No such repository/)
  assert.ok(!existsSync(rig.path('Work')))
  assert.deepEqual([await titles(rig), rig.ledger().workspaces], [['project'], []])

  const { steps } = await leader.call('create_workspace', clone('origin.git'))
  assert.ok(steps.includes('cloned the repository'))
  assert.equal(readFileSync(rig.path('Work/app/README.md'), 'utf8'), 'From the origin\n')
  assert.match(await leader.refused('create_workspace', clone('origin.git')), /not empty/)
})
