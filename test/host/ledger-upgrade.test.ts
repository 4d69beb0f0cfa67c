// The upgrade of a ledger from format 1, with a task in every state and a kill at each of its steps.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import { asFormat1 } from '../fixtures/as-format-1.ts'
import { send } from '../rig/calls.ts'
import { contentOf, repository } from '../rig/claims.ts'
import { call, hold, say, write } from '../rig/model.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { dispatch, isolated, merge, needsApproval } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'

const PRELOAD = `--import ${pathToFileURL(`${import.meta.dirname}/../rig/upgrade-preload.mjs`)}`

async function fill(rig: Rig) {
  const git = repository(rig, { 'a.txt': 'old\n' })
  const [leader, person, stopped] = [await rig.leader(), await rig.session(), await rig.session()]
  const reaching = async (status: string, dispatching: ReturnType<typeof dispatch>) => {
    const task = await dispatching
    await task.reaches(status)
    await until(
      'the Leader to have its mail',
      () => !rig.ledger().mail.some(({ to, mode }) => to === leader.id && mode !== 'inject'),
    )
    await leader.idle()
    return task
  }
  const interrupted = await reaching('running', dispatch(leader, undefined, [hold()]))
  await rig.restart()
  await reaching('interrupted', Promise.resolve(interrupted))
  const completed = await reaching('completed', isolated(leader, [write('b.txt', 'new\n')], { check: 'test -e b.txt' }))
  const failed = await reaching('failed', dispatch(leader, undefined, [], { check: 'exit 3' }))
  const pending = await dispatch(leader, undefined, [], { after: [completed.id] })
  const cancelled = await dispatch(leader, undefined, [], { after: [pending.id] })
  await cancelled.cancel()
  const running = await reaching('running', dispatch(leader, undefined, [hold()]))
  const blocked = await reaching('blocked', dispatch(leader, await rig.session(), [needsApproval('true')]))
  const remind = call('schedule_create', { title: 'Later', prompt: 'Look again', after_seconds: 3000 })
  const suspended = await reaching('waiting', dispatch(leader, undefined, [remind, say('Waiting.')]))
  await stopped.busy()
  const queued = await dispatch(leader, stopped, [])
  await stopped.rpc('cancel')
  await until('the hold', () => queued.recorded().note)
  await reaching('queued', Promise.resolve(queued))
  const starting = await dispatch(leader, undefined, [])
  await send(person, stopped, 'Held')
  await person.call('claim_files', { paths: ['a.txt'], purpose: 'Mine' })
  await until('the lines at rest', () => rig.ledger().lines.filter(line => line.unsettled).length === 2)
  const tasks = { interrupted, completed, failed, pending, cancelled, running, blocked, suspended, queued, starting }
  return { git, leader, stopped, tasks }
}

hostTest(
  'a ledger of format 1 with a task in every state goes on where it was, after a kill at each step of its upgrade',
  async rig => {
    const { git, leader, stopped, tasks } = await fill(rig)
    await rig.dsh.stop('SIGKILL')
    rig.model.forget()
    const old = asFormat1(rig.ledger())
    // A task has its slot and no brief for a moment only. The last one waits for a slot, and is put into that moment.
    Object.assign(old.tasks.at(-1), { status: 'queued', note: undefined })
    // With format 1, a task had a linked worktree inside the repository.
    const { id, worktree } = old.tasks.find(task => task.worktree)
    for (const field of ['checkout', 'changes', 'review']) delete worktree[field]
    git('worktree', 'add', `.dsh-worktrees/${id}`, `dsh/${id}`)
    const stored = JSON.stringify(old)
    put(rig.ledgerFile, stored)

    for (let step = 1; step <= 6; step++) {
      const killed = rig.spawn({ env: { NODE_OPTIONS: PRELOAD, KILL_AT_STEP: String(step) } })
      await until(`the kill at step ${step}`, () => !killed.alive)
      assert.equal(readFileSync(rig.ledgerFile, 'utf8') === stored, step < 6)
    }
    await rig.start()
    assert.deepEqual([rig.ledger().version, readFileSync(`${rig.ledgerFile}.format-1`, 'utf8')], [3, stored])

    const { interrupted, completed, failed, pending, running, blocked, suspended, queued, starting } = tasks
    await starting.report()
    for (const task of [running, blocked]) await task.reaches('interrupted')
    assert.deepEqual(
      Object.values(tasks)
        .map(task => task.recorded().status)
        .join(' '),
      'interrupted completed failed waiting cancelled interrupted interrupted waiting queued completed',
    )
    assert.equal((await failed.details()).note, 'Its check failed (exit 3), in run 3 of at most 3.')
    assert.match(await (await rig.session()).attempt('claim_files', { paths: ['a.txt'], purpose: 'No' }), /Mine/)
    assert.deepEqual(await stopped.mail('peer'), [])

    await suspended.cancel()
    assert.equal((await merge(leader, completed)).merged, true)
    assert.equal(contentOf(rig, 'b.txt'), 'new\n')
    for (const task of [interrupted, running, blocked]) await task.worker.command('/continue')
    await stopped.turn('I am back')
    for (const task of [interrupted, completed, pending, running, blocked, queued])
      assert.equal((await task.report()).status, 'completed')
    assert.equal((await failed.report()).status, 'failed')
    assert.equal((await stopped.received('peer')).length, 1)
    for (const task of [interrupted, queued]) assert.equal((await task.mail('notice')).length, 1)
    await until('the last write', () => !readdirSync(dirname(rig.ledgerFile)).some(name => name.endsWith('.writing')))
  },
  { settings: { maxWorkers: 5 } },
)
