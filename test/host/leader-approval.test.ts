import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { asking } from '../rig/calls.ts'
import { hold } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'
import { quoted } from '../rig/tasks.ts'
import { quiet } from '../rig/until.ts'

const ASKS = { permission: 'workspace-write' }

hostTest(
  'the card shows the whole brief; a refusal leaves nothing behind, and an approval sends all of it',
  async rig => {
    const leader = await rig.leader(ASKS)
    const brief = `Start.\n${'A long line of the brief. '.repeat(2000)}\nEnd.`
    const args = { title: 'Parser', brief, workspace_id: 'project' }
    const card = await asking(leader, 'dispatch_task', args)
    assert.match(card.text, /^New session in workspace “project”\. Model: \S+-flash\. Permissions: workspace-write\./)
    assert.ok(card.text.endsWith(brief))
    assert.match(await card.reject(), /^Error: /)
    assert.match(
      await (await asking(leader, 'create_workspace', { name: 'app', purpose: 'An app' })).reject(),
      /^Error: /,
    )
    await quiet()
    assert.deepEqual([rig.ledger().tasks, rig.ledger().mail, rig.ledger().workspaces], [[], [], []])
    assert.equal((await rig.sessions()).length, 1)
    assert.ok(!existsSync(rig.path('Work')))

    const { session_id } = JSON.parse(await (await asking(leader, 'dispatch_task', args)).allow())
    assert.equal(quoted((await rig.attach(session_id).received('brief'))[0].text), brief)
  },
)

for (const [language, cards] of Object.entries({
  en: [
    /^Existing session “Builder” in workspace “project”\. It is busy, so this waits.*WIDER than this Leader's[^]*Brief:\nBuild it\.$/,
    /^Cancel task T-\w{6} “Build” \(queued\)/,
    /^Create the workspace \S+Work\/app\. Run git init\..*Purpose: An app$/,
  ],
  zh: [
    /^工作区“project”中的现有会话“Builder”。 它正忙.*更宽[^]*任务说明：\nBuild it\.$/,
    /^取消任务 T-\w{6}“Build”/,
    /^创建工作区 \S+Work\/app。 运行 git init。.*用途：An app$/,
  ],
})) {
  hostTest(`each write tool's card says what will happen (${language})`, async rig => {
    await rig.settings({ preference: language }, 'locale')
    const leader = await rig.leader(ASKS)
    const worker = await rig.session({ title: 'Builder', permission: 'danger-full-access' })
    await worker.busy()
    const dispatching = await asking(leader, 'dispatch_task', {
      title: 'Build',
      brief: 'Build it.',
      session_id: worker.id,
    })
    assert.match(dispatching.text, cards[0])
    const { task_id } = JSON.parse(await dispatching.allow())

    const cancelling = await asking(leader, 'cancel_task', { task_id })
    assert.match(cancelling.text, cards[1])
    await cancelling.reject()
    assert.equal((await leader.call('task_status', { task_id })).task.status, 'queued')

    const creating = await asking(leader, 'create_workspace', { name: 'app', purpose: 'An app', git_init: true })
    assert.match(creating.text, cards[2])
    assert.equal(JSON.parse(await creating.allow()).created, true)
  })
}

hostTest('under Full access the write tools just run, unless fullAccessPresets leaves it out', async rig => {
  const leader = await rig.leader()
  rig.model.on('Keep going.', hold())
  const { workspace } = await leader.call('create_workspace', { name: 'app', purpose: 'An app' })
  const args = { title: 'x', brief: 'Keep going.', workspace_id: workspace.id }
  const { task_id } = await leader.call('dispatch_task', args)
  assert.equal((await leader.call('cancel_task', { task_id })).cancelled, true)
  assert.deepEqual(await leader.events('approval/asked'), [])

  await rig.settings({ fullAccessPresets: [] })
  assert.match(await leader.refused('dispatch_task', args), /needs the person's approval.*cannot ask/)
  assert.equal(rig.ledger().tasks.length, 1)
})

hostTest('writeTools chooses which tools ask', async rig => {
  await rig.settings({ writeTools: 'create_workspace' })
  const leader = await rig.leader(ASKS)
  await leader.call('dispatch_task', { title: 'x', brief: 'x', workspace_id: 'project' })
  const card = await asking(leader, 'create_workspace', { name: 'app', purpose: 'An app' })
  assert.equal(card.tool, 'create_workspace')
  await card.reject()
})

hostTest('a target that is archived while the card is open gets no task', async rig => {
  const [leader, worker] = [await rig.leader(ASKS), await rig.session()]
  const card = await asking(leader, 'dispatch_task', { title: 'x', brief: 'x', session_id: worker.id })
  await worker.archive()
  await quiet()
  assert.match(await card.allow(), /^Error: That session is archived/)
  assert.deepEqual(rig.ledger().tasks, [])
})
