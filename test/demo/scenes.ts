// The story. A scene scripts the model and the person, and asserts that the host and the plugin did the rest.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { bash } from '../rig/model.ts'
import { field } from '../rig/session.ts'
import { until } from '../rig/until.ts'
import { type Actor, narrate, type Scene } from './stage.ts'

const PRICE_TESTS = 'node --test test/price.test.js'
const RECEIPT_TESTS = 'node --test test/receipt.test.js'

async function dispatch(leader: Actor, worker: string, title: string, brief: string) {
  const result = await leader.uses('dispatch_task', { title, brief, workspace_id: 'shop' }, () => leader.isAllowed())
  const actor = leader.stage.adopt(worker, JSON.parse(result).session_id)
  await actor.receives('brief')
  return actor
}

async function readReport(leader: Actor) {
  const report = await leader.receives('report')
  const evidence = field(report, 'evidence')
  const commands = evidence.commands.map(({ command, ended }) => `ran: ${command} (${ended})`)
  narrate('Evidence', [`changed: ${evidence.files_changed.join(', ')}`, ...commands].join('\n'))
  for (const finding of evidence.findings) narrate('', `finding: ${finding}`, ['red', 'bold'])
  return { task: field(report, 'task'), evidence }
}

const request: Scene = {
  title: 'The Leader asks before it delegates',
  async play(stage) {
    const leader = (stage.cast.leader = await stage.open('Leader', 'coordination-leader'))
    await leader.hears("The shop's checkout gets discounts and receipts wrong. Have both fixed.")
    const { workspaces } = JSON.parse(await leader.uses('list_workspaces'))
    await leader.asks(
      `I found the workspace "${workspaces[0].title}". When is this done, and may the workers change the tests?`,
      'It is done when the tests pass. Leave the tests alone.',
    )
  },
}

const briefs: Scene = {
  title: 'The person approves each brief, and two workers start',
  async play({ cast }) {
    cast.price = await dispatch(
      cast.leader,
      'Price worker',
      'Fix the discount',
      `Make discounted() in src/price.js take a percentage off. Leave the tests alone. Done when \`${PRICE_TESTS}\` passes.`,
    )
    cast.receipt = await dispatch(
      cast.leader,
      'Receipt worker',
      'Fix the receipt',
      `Make money() in src/receipt.js show dollars. Leave the tests alone. Done when \`${RECEIPT_TESTS}\` passes.`,
    )
    await cast.leader.says('Two workers are on it. I will tell you when they report.')
  },
}

const peers: Scene = {
  title: 'One worker finds the other and sends it a message',
  async play({ cast: { price, receipt } }) {
    await price.edits('src/price.js', 'cents - percent', 'Math.round((cents * (100 - percent)) / 100)')
    const found = JSON.parse(await price.uses('list_peer_agents')).peers
    for (const { title, status } of found) narrate('', `${title} (${status})`)
    assert.deepEqual(
      found.map(({ id }) => id),
      [receipt.session.id],
    )
    const to = receipt.session.id
    await price.uses('send_agent_message', { to, content: 'Prices stay whole cents, so divide by 100 to show them.' })

    assert.equal(await receipt.runs(RECEIPT_TESTS), 1)
    await receipt.receives('peer')
  },
}

const trueReport: Scene = {
  title: 'A report arrives with evidence from the log',
  async play({ cast: { leader, price } }) {
    assert.equal(await price.runs(PRICE_TESTS), 0)
    await price.says('Status: done. The discount is now a percentage, rounded to the cent. Tests pass.')
    const { task, evidence } = await readReport(leader)
    assert.deepEqual([evidence.files_changed, evidence.findings], [['src/price.js'], []])
    await leader.says(`The discount is fixed (${task.id}), and the worker's log shows its tests passing.`)
  },
}

const crash: Scene = {
  title: 'DSH is killed in the middle of a task, and the person continues it',
  async play(stage) {
    const { rig, cast } = stage
    const { leader, receipt } = cast
    await receipt.edits('src/receipt.js', "'$' + cents", "'$' + cents / 100")
    await stage.answer(receipt, bash('node build.js'))
    await until('the build to start', () => existsSync(rig.path('shop/dist')))
    narrate(receipt.name, '→ bash node build.js', 'dim')
    await rig.restart('SIGKILL')
    narrate('DSH', '(killed, and started again)', ['red', 'bold'])

    assert.equal(field(await leader.receives('notice'), 'task').status, 'interrupted')
    await leader.asks(
      'A restart cut the receipt worker off. Will you continue it, or shall I cancel its task?',
      'I will continue it.',
      () => stage.afterCrash(receipt),
    )
    await leader.says('Then its report will still come here.')
    await receipt.commands('/continue')
    const { text } = await receipt.receives('continue')
    const [cutOff] = /^.*outcome is unknown.*\n.*node build\.js.*$/m.exec(text)
    narrate('', cutOff, 'magenta')
  },
}

const handoff: Scene = {
  title: 'The person hands the unfinished task to a fresh session',
  async play(stage) {
    const answer = await stage.cast.receipt.commands('/handoff Run the receipt tests, then report.')
    const successor = (stage.cast.receipt = stage.adopt('Successor', /session-[\w-]+/.exec(answer)[0]))
    assert.deepEqual(field(await successor.receives('handoff'), 'changed_files'), ['src/receipt.js'])
  },
}

const falseReport: Scene = {
  title: 'The successor says "tests pass", and its log says otherwise',
  async play({ cast: { leader, receipt } }) {
    assert.equal(await receipt.runs(RECEIPT_TESTS), 1)
    await receipt.says('Status: done. Receipts now show dollars. Tests pass.')
    const { task, evidence } = await readReport(leader)
    assert.deepEqual(evidence.files_changed, ['src/receipt.js'])
    assert.match(evidence.findings.join(), /failed \(exit 1\)/)
    await leader.says(`The receipt is not fixed (${task.id}), whatever its worker says. ${evidence.findings[0]}`)
  },
}

export const SCENES = [request, briefs, peers, trueReport, crash, handoff, falseReport]
