import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after } from 'node:test'
import { pathToFileURL } from 'node:url'
import { asking, send } from '../rig/calls.ts'
import { ROOT, tarball } from '../rig/install.ts'
import { bash, say, write } from '../rig/model.ts'
import { type Rig, wholeHostTest } from '../rig/rig.ts'
import { field } from '../rig/session.ts'

/** A repository outside the checkout that holds the tracked files and nothing else. */
function clone() {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-clone-'))
  after(() => rmSync(folder, { recursive: true, force: true }))
  tarball() // Builds lib/.
  const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' }).split('\0')
  for (const file of tracked) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file))
  const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, stdio: 'pipe' })
  git('init')
  git('add', '.')
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '--no-gpg-sign', '-m', 'Release')
  return folder
}

async function peersAndLeaderWork(rig: Rig) {
  const [a, b] = [await rig.session({ title: 'A' }), await rig.session({ title: 'B' })]
  await b.turn('Review the parser.', say('The parser is fine.'))
  assert.deepEqual(
    (await a.call('list_peer_agents')).peers.map(peer => peer.id),
    [b.id],
  )
  assert.match(await a.attempt('get_peer_context', { sessionId: b.id }), /The parser is fine/)
  await send(a, b, 'I am on the lexer.')
  assert.match((await b.received('peer'))[0].text, /^> I am on the lexer\.$/m)

  const { presets } = await rig.dsh.rpc('agentPresets/list')
  const leader = await rig.session()
  const agentPreset = presets.find(preset => preset.name === 'Leader').id
  await rig.dsh.rpc('agentPresets/select', { agentId: leader.id, agentPreset })
  const brief = 'Write a greeting to hello.txt.'
  rig.model.on(brief, write('hello.txt', 'Hello\n'), bash('cat hello.txt'), say('Status: done. I wrote it.'))
  const card = await asking(leader, 'dispatch_task', { title: 'Greet', brief, workspace_id: 'project' })
  assert.ok(card.text.includes(brief))
  const { task_id } = JSON.parse(await card.allow())

  const [report, ...others] = await leader.received('report')
  assert.deepEqual(others, [])
  assert.deepEqual([field(report, 'task').id, field(report, 'task').status], [task_id, 'completed'])
  assert.deepEqual(field(report, 'evidence').files_changed, ['hello.txt'])
  assert.match(leader.requests.at(-1).fresh, /^> Status: done\. I wrote it\.$/m)
  assert.ok(!leader.requests.at(-1).tools.includes('bash'))
  assert.equal(readFileSync(rig.path('project/hello.txt'), 'utf8'), 'Hello\n')
}

wholeHostTest(
  'after an install from the tarball, peers meet and an approved brief comes back as a report',
  peersAndLeaderWork,
)

const cloned = clone()

// DSH turns the README's `file:.` into the second of these.
for (const [from, install] of [
  ['a git URL', `git+${pathToFileURL(cloned)}`],
  ['a clone', `file:${cloned}`],
]) {
  wholeHostTest(
    `after an install from ${from}, peers meet and an approved brief comes back as a report`,
    peersAndLeaderWork,
    { install },
  )
}
