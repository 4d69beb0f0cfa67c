// The checkouts in which the person tries work.
import assert from 'node:assert/strict'
import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { repository } from '../rig/claims.ts'
import { bash } from '../rig/model.ts'
import { DONE } from '../rig/plans.ts'
import { hostTest, put } from '../rig/rig.ts'
import { isolated, merge, sandboxedLeader, UNASKED } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

hostTest(
  'a try-out is made once for each commit, also across a kill, and goes with its work unless it was changed',
  async rig => {
    repository(rig, { '.gitignore': '.env\nnode_modules\n', lock: 'old\n' })
    const leader = await sandboxedLeader(rig)
    const setup = `while [ -e ${rig.path('wait')} ]; do sleep 0.1; done; echo new > lock; test ! -e broken`
    const task = await isolated(leader, [bash('echo 1 > a')], { setup })
    await task.report()
    const all = () => rig.ledger().tryouts ?? []
    const recorded = (id: string) => all().find(each => each.id === id)
    const click = async () => (await rig.dsh.action('try-it', { taskId: task.id })).value
    const ready = (id: string) => until(`${id} to be ready`, () => recorded(id).state === 'ready' && recorded(id))
    let reports = 0
    async function revise(line: string) {
      rig.model.on(line, bash(line), DONE)
      await leader.call('amend_task', { task_id: task.id, message: line })
      await task.report(undefined, ++reports)
    }

    put(rig.path('wait'), '')
    const [id, again] = [await click(), await click()]
    assert.equal(again, id)
    await until('its files', () => existsSync(join(recorded(id).checkout?.path ?? '/nowhere', 'a')))
    await rig.restart('SIGKILL', () => execSync(`rm ${rig.path('wait')}`))
    const first = await ready(id)
    await rig.attach(first.session).turn('Run it.', bash('cat a lock > .env'), DONE)
    assert.equal(readFileSync(join(first.checkout.path, '.env'), 'utf8'), '1\nnew\n')

    await revise('echo 2 > a; touch broken')
    const second = await ready(await click())
    assert.equal(second.problem.code, 'setup-failed')
    await until('the changed one to stay', () => recorded(id).state === 'stays')

    await revise('rm broken')
    const third = await ready(await click())
    put(join(third.checkout.path, 'node_modules/.cache/x'), '')
    assert.equal((await merge(leader, task)).merged, true)
    await until('the others to go', () => all().length === 1)
    assert.deepEqual(
      [first, second, third].map(each => existsSync(each.checkout.path)),
      [true, false, false],
    )
    assert.equal((await rig.dsh.action('try-it', { taskId: task.id })).reason.code, 'changed-since-shown')
  },
  { settings: UNASKED },
)
