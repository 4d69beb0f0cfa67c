import assert from 'node:assert/strict'
import { button, gone, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { repository } from '../rig/claims.ts'
import { bash, hold } from '../rig/model.ts'
import { DONE } from '../rig/plans.ts'
import { dispatch } from '../rig/tasks.ts'

webTest(
  'an undone task loses its verdict and holds up its dependents, which hear of a partial undo',
  async (web, rig) => {
    repository(rig, { 'a.txt': 'a\n' })
    const [leader, slowly] = [await rig.leader(), hold(DONE)]
    const steps = [bash('echo api > api.js; echo x > stray.txt'), DONE]
    const api = await dispatch(leader, undefined, steps, { title: 'API', check: 'test -e api.js' })
    await api.report()
    const slow = await dispatch(leader, undefined, [slowly], { title: 'Slow' })
    const user = await dispatch(leader, undefined, [DONE], { title: 'Client', after: [api.id, slow.id] })
    const board = await openBoard(await web.open())
    const [review, row] = [board.locator('.cs-review'), board.locator('.cs-task', { hasText: /^API/ })]
    const stopped = region(board, 'Needs you').getByRole('listitem', { name: 'Stopped task' })
    async function undo(label: string) {
      await button(row, 'Review').click()
      await button(review, 'Undo…').click()
      await shows(review, 'This work is needed by “Client”.')
      if (label === 'Undo 1 file') await review.getByRole('checkbox', { name: 'api.js' }).uncheck()
      await button(review, label).click()
      await shows(review, 'Undone in')
    }

    await undo('Undo 2 files')
    await api.reaches('cancelled')
    await button(review, 'Take it back').click()
    await button(review, 'Back to the board').click()
    await shows(row, 'Check passed')

    await undo('Undo 1 file')
    await button(review, 'Back to the board').click()
    await shows(row, 'You undid its changes to 1 file')
    assert.deepEqual([api.recorded().status, (await api.details()).evidence.verdict], ['completed', 'unchecked'])
    const early = await dispatch(leader, undefined, [DONE], { after: [api.id] })
    assert.match((await early.worker.received('brief'))[0].text, /"unchecked".*The person undid its changes to 1 file/)
    await early.report()

    // The rest is undone as the work of the worker's line, which does not name the task.
    await button(board.locator('.cs-line', { hasText: 'API' }), '1 uncommitted file').click()
    await button(review, 'Undo…').click()
    await button(review, 'Undo 1 file').click()
    await button(review, 'Back to the board').click()
    await shows(stopped, 'You undid its changes to 2 files', 'This holds up “Client”.')
    slowly.release()
    await slow.report()
    await user.stays('waiting')
    assert.doesNotMatch(await row.innerText(), /Check passed/)
    await web.inspect('undone-task', board)

    rig.model.on('The person has undone changes of this task', ...steps)
    await button(stopped, 'Retry').click()
    await gone(stopped)
    assert.equal((await user.report()).status, 'completed')
  },
)
