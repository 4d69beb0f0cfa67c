// The real host with one member at a time taken away from the plugin, or answering in an unknown shape.
import assert from 'node:assert/strict'
import { DETAILS, MEMBERS } from '../../src/host/members.ts'
import { unmetNeeds } from '../../src/host/needs.ts'
import { FEATURE_NAMES } from '../../src/protocol/names.ts'
import { send } from '../rig/calls.ts'
import { repository, sh } from '../rig/claims.ts'
import { doctor, switchPlugin, withoutMember } from '../rig/doctor.ts'
import { write } from '../rig/model.ts'
import { hostTest, otherPlugin, type Rig } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const NEEDED = Object.values(MEMBERS)
  .flat()
  .map(member => member.replace('?', ''))

/** The members whose answers the plugin reads. */
const ANSWERING = [
  'agents.list',
  'sessionQuery.listSessions',
  'sessionQuery.observeSession',
  'sessionController.resolveAgent',
  'sessionController.create',
  'workspaceRegistry.resolveByPath',
  'workspaceRegistry.list',
  'workspaceRegistry.create',
  'credentials.resolve',
  'credentials.listRecords',
  'permissionPresets.resolve',
  'agentDefaultModel.currentSelection',
  'workingDirectory.get',
  'jobs.list',
  'goals.get',
  'schedule.catalog',
  'agentPresets.list',
  'shell.resolve',
  'shell.execute',
  'sandboxPolicy.resolve',
]

const EXPECTED = /is off, because|no usable|shape that this plugin does not know|The doctor's check/
const options = { rows: withoutMember(), problems: EXPECTED }

function featuresThatNeed(member: string) {
  const lacks = Object.fromEntries(
    Object.entries(MEMBERS).map(([ability, all]) => [ability, all.filter(each => each.replace('?', '') === member)]),
  )
  return FEATURE_NAMES.filter(feature => unmetNeeds(feature, { lacks } as any).length > 0)
}

/** The features that the page is told stand down for want of this member. */
async function standingDown(rig: Rig, member: string) {
  const { value } = await rig.dsh.action('watch', { known: {} }).catch(() => ({}))
  const unmet = value?.sections.settings.unmet ?? {}
  return FEATURE_NAMES.filter(feature => unmet[feature]?.includes(member))
}

async function startWithout(rig: Rig, person: Session, member = '', odd = '') {
  await switchPlugin(rig, false)
  // This host keeps a session's model in its controller.
  await person.command(
    `/take-away ${member === 'agent.model' ? 'sessionController.agents.selectionFor' : member} ${odd}`,
  )
  await switchPlugin(rig, true)
}

async function assertStandsDown(rig: Rig, person: Session, member: string) {
  const expected = featuresThatNeed(member)
  await until(`${expected} to stand down without ${member}`, async () => (await standingDown(rig, member)).length > 0)
  assert.deepEqual(await standingDown(rig, member), expected, member)
  // Without the list of agents, the plugin knows only the sessions that load after it.
  const { checks } = await doctor(member === 'agents.list' ? await rig.session() : person)
  for (const feature of FEATURE_NAMES) {
    if (expected.includes(feature))
      assert.ok(checks[feature].startsWith('FAIL') && checks[feature].includes(member), member)
    else assert.equal(checks[feature], 'ok on', `${feature} without ${member}`)
  }
  assert.match(await sh(person, 'echo worked | tee file.txt'), /^worked/, member)
}

/** Makes a held message, a claim and a task that waits for it. The returned check lets them all come to their end. */
async function records(rig: Rig, person: Session) {
  const [leader, stopped] = [await rig.leader(), await rig.session()]
  await stopped.busy()
  await stopped.rpc('cancel')
  await stopped.idle()
  const { messageId } = await send(person, stopped, 'Held')
  await person.call('claim_files', { paths: ['held.txt'], purpose: 'Mine' })
  const task = await dispatch(leader, undefined, [write('held.txt', 'x')], { paths: ['held.txt'], check: 'true' })
  return {
    leader,
    task,
    assertKept(member: string) {
      const { mail, receipts, claims } = rig.ledger()
      const state = [mail.some(({ id }) => id === messageId), receipts.some(({ id }) => id === messageId)]
      assert.deepEqual([...state, claims[0].purpose, task.recorded().status], [true, false, 'Mine', 'waiting'], member)
    },
    async assertGoOn() {
      await startWithout(rig, person)
      await person.call('release_files')
      await stopped.turn('I am back')
      assert.equal((await stopped.received('peer')).length, 1)
      assert.equal((await task.report()).evidence.verdict, 'passed')
      assert.deepEqual(new Set(await person.endings()), new Set(['completed']))
    },
  }
}

hostTest(
  'without each member that is needed, its features stand down and say so, the rest stay on, and nothing is lost',
  async rig => {
    const person = await rig.session()
    const kept = await records(rig, person)
    for (const member of NEEDED) {
      await startWithout(rig, person, member)
      await assertStandsDown(rig, person, member)
      kept.assertKept(member)
    }
    await kept.assertGoOn()
  },
  options,
)

hostTest(
  'when a member answers in an unknown shape, its features stand down, and a failing check never passes',
  async rig => {
    repository(rig, { 'a.txt': 'a\n' })
    const person = await rig.session()
    const kept = await records(rig, person)
    for (const member of ANSWERING) {
      await startWithout(rig, person, member, 'odd')
      const isNoticed = async () => (await standingDown(rig, member)).length > 0
      await person.command('/coordination-doctor')
      const task = { title: 'T', brief: 'B', workspace_id: 'project', isolation: 'worktree', check: 'false' }
      if (!(await isNoticed())) await kept.leader.attempt('dispatch_task', task)
      await assertStandsDown(rig, person, member)
      kept.assertKept(member)
    }
    await kept.assertGoOn()
    // The check fails on the base too, so a task that gets as far as its check waits for a decision.
    const isAtRest = task => task.finishedAt ?? task.hindrance?.code === 'awaits-old-failure'
    await until('all tasks to come to rest', () => rig.ledger().tasks.every(isAtRest))
    const others = rig.ledger().tasks.filter(task => task.id !== kept.task.id)
    assert.deepEqual(
      others.filter(task => !['failed', 'blocked'].includes(task.status) || task.check.last?.passed),
      [],
    )
    assert.deepEqual(new Set(await kept.leader.endings()), new Set(['completed']))
  },
  options,
)

hostTest(
  'without a member that only adds detail, every feature stays on, and the doctor notes it',
  async rig => {
    const [person, leader] = [await rig.session(), await rig.leader()]
    for (const member of DETAILS) {
      await startWithout(rig, person, member)
      const task = await dispatch(leader, undefined, [])
      assert.equal((await task.report()).status, 'completed', member)
      // The doctor is a command.
      if (member === 'commands.register') continue
      const { checks, failed } = await doctor(person)
      assert.deepEqual([failed, checks['optional members']], [[], `note missing: ${member}`])
    }

    await startWithout(rig, person, 'sessionController.modelCatalog')
    assert.match(await leader.refused('list_models'), /no list of models/)
    assert.equal((await (await dispatch(leader, undefined, [])).report()).status, 'completed')
  },
  { rows: withoutMember() },
)

hostTest(
  'when a turn is logged in an unknown shape, every feature stands down and the person works on',
  async rig => {
    const person = await rig.session()
    await person.turn('RESHAPE')
    await until('the features to stand down', async () => (await standingDown(rig, 'session/event')).length === 4)
    assert.match(await sh(person, 'echo worked'), /^worked/)
    assert.match((await doctor(person)).checks.resume, /^FAIL .*session\/event/)
  },
  {
    files: otherPlugin(`ctx.on('agent/pre-step', async (_step, next) => {
      const decision = await next()
      const reshape = message => ({ ...message, content: message.content.map(block => ({ ...block, name: { reshaped: true } })) })
      return JSON.stringify(decision).includes('RESHAPE') ? { ...decision, messages: decision.messages.map(reshape) } : decision
    })`),
    problems: EXPECTED,
  },
)
