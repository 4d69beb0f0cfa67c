// A home that release 0.1.0 of the plugin (commit 74b721e) filled on DSH 0.1.0-rc.8 goes on under today's DSH and plugin.
//
// That commit's test rig made `fixtures/home-0.1/` on the real host. A Leader had the lexer written, had the parser
// fixed in a worktree that it did not merge, and ordered a review to follow the merge. The session "Docs" claimed a
// folder and handed off. A last worker was in mid-turn when DSH got SIGTERM, and mail was queued for it and for the
// successor. The logs were then unpacked, the rig's folder became `{root}`, and DSH's own prompts, notices and tool
// schemas were cut, but for the exit marker that the shell's description names. DSH's
// profile folder, which holds only the installation, was left out.
import assert from 'node:assert/strict'
import { appendFileSync, existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { restoreHome } from '../fixtures/home-0.1.ts'
import { LEADER_TOOLS, shown } from '../rig/calls.ts'
import { contentOf, working } from '../rig/claims.ts'
import { dshPlugin, tarball } from '../rig/install.ts'
import { say } from '../rig/model.ts'
import { type Rig, sandboxTest, wholeHostTest } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { dispatch, quoted } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const [LEXER, PARSER, REVIEW, NOTES] = ['T-3ea62a', 'T-adb826', 'T-9ef61f', 'T-39f56f']
const SESSIONS = {
  leader: 'session-619938fd-4e23-4f64-8515-b25606dad76f',
  docs: 'session-6466b269-22c9-4e61-814a-617d7326d4df',
  successor: 'session-078b0f6c-8385-4bf8-935a-8c96dddc7a64',
  notes: 'session-7f4deaad-af9f-4a1a-b829-f5a5baaf180b',
}

/** Starts DSH on the old home, in which only the installation is kept from the rig's own first start. */
async function upgrade(rig: Rig, edit?: () => void) {
  let git: ReturnType<typeof restoreHome>
  await rig.restart('SIGTERM', () => {
    for (const made of ['storages', 'coordination-suite'])
      rmSync(join(rig.home, made), { recursive: true, force: true })
    git = restoreHome(rig, PARSER)
    edit?.()
  })
  return git
}

async function goesOnWhole(rig: Rig, git: ReturnType<typeof restoreHome>) {
  const [leader, docs, successor, notes] = Object.values(SESSIONS).map(id => rig.attach(id))
  const details = async (task_id: string) => (await leader.call('task_status', { task_id })).task
  const reports = async (count: number) =>
    (await leader.received('report', count)).map(mail => `${field(mail, 'task').id} ${field(mail, 'task').status}`)

  assert.match(field((await leader.unread())[0], 'task').status, /interrupted/)
  await until('allowTools to apply', async () => (await shown(leader, ['read'])).length > 0)
  assert.deepEqual(await shown(leader, [...LEADER_TOOLS, 'bash', 'write']), LEADER_TOOLS)

  const [lexer, parser] = [await details(LEXER), await details(PARSER)]
  assert.deepEqual(
    [lexer.status, lexer.brief, lexer.report],
    ['completed', 'Brief 1.', 'The lexer is written.\nStatus: done'],
  )
  assert.deepEqual(
    [lexer.evidence.verdict, lexer.evidence.files_changed, lexer.evidence.findings],
    ['passed', ['lexer.js'], []],
  )
  assert.deepEqual(lexer.evidence.commands, [
    { command: 'sh test.sh', ended: 'exit 1' },
    { command: 'sh test.sh', ended: 'exit 0' },
  ])
  assert.deepEqual(
    [parser.report, parser.evidence.files_changed],
    ['The parser returns a list.\nStatus: done', ['parser.js']],
  )
  assert.equal((await details(REVIEW)).status, 'waiting')

  assert.deepEqual([await notes.mail('peer'), await successor.mail('peer')], [[], []], 'the mail is still held')
  const writing = await working(successor)
  const peer = await rig.session()
  assert.match(
    await peer.attempt('write', { file_path: 'docs/a.md', content: '' }),
    new RegExp(`claimed.*${successor.id}`),
  )
  writing.release()
  await peer.call('send_agent_message', { to: docs.id, content: 'To the old id.' })
  await successor.received('peer', 2)
  assert.equal((await successor.call('read_handoff')).requests[0].text, 'Write the manual. Never touch vendor/.')

  rig.model.on('pressed Continue', say('The notes are written.'))
  await notes.command('/continue')
  await notes.received('peer')
  await reports(3)
  assert.deepEqual((await details(NOTES)).evidence.files_changed, ['notes.md'])

  const { merged, check, worktree } = await leader.call('merge_task', { task_id: PARSER })
  assert.deepEqual([merged, check.passed, worktree], [true, true, 'removed'])
  assert.deepEqual(
    [git('diff', '--name-status', 'main~', 'main'), contentOf(rig, 'parser.js')],
    ['M\tparser.js', 'export const parse = () => []\n'],
  )
  assert.deepEqual(
    await reports(4),
    [LEXER, PARSER, NOTES, REVIEW].map(id => `${id} completed`),
  )

  await rig.restart()
  assert.deepEqual(await shown(leader, ['read']), ['read'])
  assert.equal((await (await dispatch(leader, notes, [say('New work.')])).report()).words, 'New work.')
  await successor.turn('Anything else?')
  const mail = [...(await notes.mail('peer')), ...(await successor.mail('peer'))]
  assert.deepEqual(
    mail.map(each => quoted(each.text)),
    ['Mention the lexer in the notes.', 'The lexer needs a page too.', 'To the old id.'],
  )
}

sandboxTest(
  'a home from DSH 0.1 goes on with its settings, Leader, tasks, mail, claim and worktree',
  async rig => goesOnWhole(rig, await upgrade(rig)),
  { lean: false },
)

wholeHostTest(
  'it also does when the new DSH first ran without the plugin, once settings.yaml has its name back',
  async rig => {
    const git = await upgrade(rig)
    const settings = join(rig.home, 'settings.yaml')
    await rig.attach(SESSIONS.docs).open()
    await rig.restart('SIGTERM', async () => {
      await dshPlugin(rig.home, 'add', tarball())
      // DSH imports the file once, and skips the section of a plugin that is not running.
      renameSync(`${settings}.imported`, settings)
    })
    await goesOnWhole(rig, git)
  },
  { install: false },
)

wholeHostTest('a ledger that the old settings keep elsewhere is opened in the first run', async rig => {
  await upgrade(rig, () => {
    renameSync(rig.ledgerFile, rig.path('elsewhere.json'))
    appendFileSync(join(rig.home, 'settings.yaml'), '  ledgerFile: ~/elsewhere.json\n')
  })
  const leader = rig.attach(SESSIONS.leader)
  await until('that ledger to be upgraded', () => existsSync(rig.path('elsewhere.json.format-1')))
  assert.equal((await leader.call('task_status')).tasks.length, 4)
})

wholeHostTest('the Leader preset has the id that the old settings give it in the first run', async rig => {
  await upgrade(rig, () => {
    rmSync(rig.ledgerFile)
    appendFileSync(join(rig.home, 'settings.yaml'), '  presetId: boss\n')
  })
  // DSH imports the old settings while it already answers requests.
  await until('the preset', async () =>
    (await rig.dsh.rpc('agentPresets/list')).presets.some(({ id }) => id === 'boss'),
  )
  assert.deepEqual(await shown(await rig.leader({ preset: 'boss' }), LEADER_TOOLS), LEADER_TOOLS)
})
