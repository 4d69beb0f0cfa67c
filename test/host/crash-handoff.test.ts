import assert from 'node:assert/strict'
import { continueUntil, killAtEachWrite } from '../rig/crash.ts'
import { switchPlugin, withoutMember } from '../rig/doctor.ts'
import { hold } from '../rig/model.ts'
import { hostTest } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { quiet, until } from '../rig/until.ts'

hostTest('a kill at any step of a handoff ends in one successor, with the task, the mail and the prompt', async rig => {
  const outcomes = new Set<number>()
  await killAtEachWrite(rig, async write => {
    const workspace = `project-${write}`
    const [leader, peer] = [
      await rig.leader({ workspace }),
      await rig.session({ workspace, permission: 'danger-full-access' }),
    ]
    const working = hold()
    rig.model.on(`BRIEF ${write}`, working)
    const { session_id } = await leader.call('dispatch_task', {
      title: 'T',
      brief: `BRIEF ${write}`,
      workspace_id: workspace,
    })
    const old = rig.attach(session_id)
    await working.reached
    await old.prompt('A queued prompt')
    await peer.call('send_agent_message', { to: old.id, content: 'Waiting mail', mode: 'followup' })
    await quiet()
    const line = () => rig.ledger().lines.find(each => each.id === old.id)

    return {
      act: () => old.command('/handoff'),
      done: () => line()?.handoffs && !rig.ledger().mail.some(mail => mail.id.startsWith('handoff')),
      async check() {
        await until('the handoff to be finished', () => !line()?.moving)
        await continueUntil(rig, 'the report', async () => (await leader.mail('report')).length > 0)
        const items = await rig.sessions()
        const workers = items
          .filter(
            item => item.cwd === rig.path(workspace) && item.sessionId !== leader.id && item.sessionId !== peer.id,
          )
          .map(item => rig.attach(item.sessionId))
        assert.deepEqual(new Set(workers.map(worker => worker.id)), new Set(line()?.sessions ?? [old.id]))

        const taken = JSON.stringify(await Promise.all(workers.map(worker => worker.events('user/message'))))
        const times = (text: string) => taken.split(text).length - 1
        assert.deepEqual(['Handoff from session', '> Waiting mail', '"text":"A queued prompt"'].map(times), [
          workers.length - 1,
          1,
          1,
        ])
        assert.deepEqual(
          (await leader.mail('report')).map(report => field(report, 'task').status),
          ['completed'],
        )
        outcomes.add(workers.length - 1)
      },
    }
  })
  assert.ok(outcomes.has(1) && !outcomes.has(2))
})

for (const woken of ['old session', 'successor']) {
  hostTest(
    `a queued prompt runs once if the person writes in the ${woken} before a killed handoff goes on`,
    async rig => {
      let wasInBoth = false
      await killAtEachWrite(rig, async write => {
        const old = await rig.session({ workspace: `project-${write}` })
        const allowHandoffs = async () => {
          await switchPlugin(rig, false)
          await old.command('/take-away')
          await switchPlugin(rig, true)
          await until(
            'the plugin to start',
            async () => (await rig.dsh.action('watch', { known: {} }).catch(() => ({}))).ok,
          )
        }
        await allowHandoffs()
        await old.busy()
        await old.prompt('A queued prompt')
        await quiet()
        const [prompt] = await old.queue()
        const line = () => rig.ledger().lines.find(each => each.id === old.id)

        return {
          act: () => old.command('/handoff'),
          done: () => line()?.handoffs,
          async check() {
            const sessions = (await rig.sessions())
              .filter(item => item.cwd === rig.path(`project-${write}`))
              .map(item => rig.attach(item.sessionId))
            const queues = await Promise.all(sessions.map(session => session.queue()))
            wasInBoth ||= queues.filter(queue => queue.includes(prompt)).length === 2
            await (woken === 'successor' ? sessions.find(({ id }) => id !== old.id) : old)?.turn('A later prompt')
            await allowHandoffs()
            await until('the handoff to be finished', () => !line()?.moving)
            const all = [...new Set([old.id, ...(line()?.sessions ?? [])])].map(id => rig.attach(id))
            for (const session of all) await session.turn('The last prompt')
            const taken = (await Promise.all(all.map(session => session.events('user/message')))).flat()
            assert.equal(taken.filter(({ data }) => data.id === prompt).length, 1)
          },
        }
      })
      assert.ok(wasInBoth)
    },
    // Each start lacks a member that a handoff needs, so the person always comes first.
    { rows: withoutMember('goals.create'), problems: /is off, because/ },
  )
}
