// A provider's cache holds only while a session's tool list and system prompt stay the same from request to request.
//
// The set-up: a session whose peers come, claim, write to it and finish; a Leader; a worker.
//
// The figures: the requests whose tool list or system prompt differs from that of the request before, which would void
// a provider's cache.
import assert from 'node:assert/strict'
import { send } from '../rig/calls.ts'
import { repository, working } from '../rig/claims.ts'
import { bash, call, hold, type Request, say, write } from '../rig/model.ts'
import { DONE, plan } from '../rig/plans.ts'
import type { Rig } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { dispatch } from '../rig/tasks.ts'
import type { Measure, Row } from './measure.ts'

/** DSH sends a later change of the tools or the prompt as a system message inside the history, so those count too. */
function prefixOf({ body }: Request) {
  return JSON.stringify([body.tools, body.system, body.messages.filter(({ role }) => role === 'system')])
}

function changesIn({ requests }: Session, who: string): Row {
  const prefixes = requests.map(prefixOf)
  assert.ok(prefixes.length > 4)
  return {
    what: `changes of the tool list or system prompt in ${prefixes.length} requests of ${who}`,
    value: prefixes.filter((prefix, index) => index > 0 && prefix !== prefixes[index - 1]).length,
    unit: 'changes',
    limit: 0,
  }
}

/** It starts alone. Then peers come, claim, write to it, deny it a file, wake it and finish. */
async function amongPeers(rig: Rig) {
  const session = await rig.session()
  await session.turn('Alone.', write('own.ts', ''), say('Done.'))
  const [writer, claimer] = [await rig.session(), await rig.session()]
  const writing = await working(writer, write('theirs.ts', ''))
  await claimer.call('claim_files', { paths: ['docs'], purpose: 'The manual' })
  await send(claimer, session, 'I have the manual.')
  await session.received('peer')
  await session.turn('Together.', call('list_peer_agents'), write('theirs.ts', 'denied'), say('I must wait.'))
  writing.release()
  await session.received('claim')
  await session.turn('Alone again.', bash('true'), say('Done.'))
  assert.notDeepEqual(await session.mail('presence'), [])
  return session
}

/** The worker gets a brief, an amendment, a failed check, a second task and a word from the person. */
async function leaderAndWorker(rig: Rig) {
  const leader = await rig.leader()
  const midway = hold(write('first.ts', ''))
  rig.model.on('The check of task', write('second.ts', ''), say('Fixed.'))
  const task = await dispatch(leader, undefined, [midway], { paths: ['*.ts'], check: 'test -e second.ts' })
  await midway.reached
  await dispatch(leader, task.worker, [], { mode: 'steer' })
  midway.release()
  assert.equal((await task.report()).evidence.check.runs, 2)
  await (await dispatch(leader, task.worker, [bash('true'), say('Done.')])).report()
  await task.details()
  await task.worker.turn('Thank you.')
  return [leader, task.worker]
}

/** The worker gets a note while it works, and its plan is paused and gains a task. */
async function inPlan(rig: Rig) {
  repository(rig, { 'a.txt': 'a\n' })
  const leader = await rig.leader()
  const midway = hold(bash('true'))
  const noting = [call('send_agent_message', { to: 'plan', content: 'It is b.' }), DONE]
  const it = await plan(leader, {
    a: { steps: [bash('ls'), midway, bash('touch a'), bash('pwd'), DONE] },
    b: { steps: noting },
  })
  await Promise.all([midway.reached, it.reaches('b', 'completed')])
  await leader.call('add_tasks', { plan_id: it.id, tasks: [{ key: 'c', title: 'c', brief: 'Nothing.' }] })
  await rig.dsh.action('pause-plan', { taskId: it.id, isPaused: true })
  midway.release()
  await it.reaches('a', 'paused')
  await rig.dsh.action('pause-plan', { taskId: it.id, isPaused: false })
  await it.report()
  return [changesIn(leader, "a plan's Leader"), changesIn(it.worker('a'), "a plan's worker")]
}

export const prefix: Measure = async start => {
  const session = await amongPeers(await start())
  const [leader, worker] = await leaderAndWorker(await start())
  return [
    changesIn(session, 'a session among peers'),
    changesIn(leader, 'a Leader'),
    changesIn(worker, 'a worker'),
    ...(await inPlan(await start())),
  ]
}
