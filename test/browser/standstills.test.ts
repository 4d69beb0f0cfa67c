import assert from 'node:assert/strict'
import { chmodSync } from 'node:fs'
import { button, gone, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { bash, hold, write } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { put } from '../rig/rig.ts'
import { dispatch } from '../rig/tasks.ts'

webTest('a stuck plan, a circle and a silent worker need the person until each moves again', async (web, rig) => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const [leader, finishing] = [await rig.leader(), hold(DONE)]
  const stuck = await plan(leader, { only: { steps: [write('b.txt', 'b\n'), finishing] } }, { check: 'true' })
  await finishing.reached
  git('switch', stuck.branch)
  finishing.release()
  await leader.unread()

  const rounds = Array.from({ length: 12 }, () => bash('cat a.txt'))
  const circling = await dispatch(leader, undefined, rounds, { title: 'Circling' })
  await circling.reaches('paused')
  await rig.settings({ quietMinutes: 0.025 })
  const stalled = await dispatch(leader, undefined, [{ text: 'Let me', stall: true }], { title: 'Stalled' })
  await dispatch(leader, undefined, [DONE], { title: 'Afterwards', after: [stalled.id] })

  const board = await openBoard(await web.open())
  const need = (name: string) => region(board, 'Needs you').getByRole('listitem', { name })
  await shows(need('Cannot go on'), 'Plan', stuck.branch)
  await shows(need('Paused'), 'Circling', 'cat a.txt')
  await shows(need('Silent worker'), 'Stalled', 'silent')
  await web.inspect('standstills', board)
  git('switch', 'main')

  rig.model.on('Stop reading.', DONE)
  await need('Paused').getByRole('textbox').fill('Stop reading.')
  await button(need('Paused'), 'Retry').click()
  await gone(need('Paused'))
  assert.equal((await circling.report()).status, 'completed')

  const task = board.locator('.cs-task', { hasText: 'Stalled' }).first()
  await button(task, 'Cancel').click()
  await shows(task.locator('.cs-confirm'), 'Afterwards')
  await task.locator('.cs-confirm').getByRole('button').click()
  await gone(need('Silent worker'))

  assert.equal((await stuck.report()).status, 'completed')
  await gone(need('Cannot go on'))
})

webTest('a plan whose set-up cannot run is one row, whose button has it tried again', async (web, rig) => {
  repository(rig, { 'a.txt': 'a\n' })
  const tasks = { a: { steps: does('touch a') }, b: { steps: does('touch b') } }
  const made = await plan(await rig.leader(), tasks, { setup: `PATH=$PATH:${rig.path('bin')}; poetry-like install` })
  await Promise.all([made.reaches('a', 'blocked'), made.reaches('b', 'blocked')])
  const board = await openBoard(await web.open())
  const rows = region(board, 'Needs you').getByRole('listitem')
  await shows(rows, 'Cannot go on', 'is not installed', 'poetry-like: command not found')
  assert.equal(await rows.count(), 1)
  await web.inspect('cannot-run', board)

  put(rig.path('bin/poetry-like'), '#!/bin/sh\n')
  chmodSync(rig.path('bin/poetry-like'), 0o755)
  await button(rows, 'Retry').click()
  assert.deepEqual((await made.report()).evidence.files_changed, ['a', 'b'])
})
