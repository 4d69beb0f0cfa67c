import assert from 'node:assert/strict'
import { button, gone, openBoard, region, shows, webTest } from '../rig/browser.ts'
import { bash, hold, say } from '../rig/model.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { adds, blocking, CHECK, reviewerPlays, smallProject, submit } from '../rig/reviews.ts'

const HTML = '<img src=x onerror=alert(1)>'

webTest(
  'the review has each proof and the findings on their lines, and a reviewer can be skipped',
  async (web, rig) => {
    smallProject(rig)
    const leader = await rig.leader()
    const first = [
      blocking('src/next.js', 2, 'A text is joined and not added: `next("1")` gives "11".'),
      { path: 'src/next.js', line: 1, severity: 'note', text: `Nothing documents this. ${HTML}` },
    ]
    const second = [blocking(undefined, undefined, 'The changelog that was asked for is missing.')]
    reviewerPlays(
      rig,
      [submit(first), DONE],
      [submit(second, 'It adds `next`. I ran the tests and tried a text.'), DONE],
    )
    const tasks = {
      'Add next': { steps: [...adds('next'), say('Status: done\nEvery caller passes a number.')] },
      'Explain double': { kind: 'refactor', steps: does('echo "// It squares." >> src/double.js') },
    }
    const made = await plan(leader, tasks, { check: CHECK, review: true })
    await made.report()

    const page = await web.open()
    const board = await openBoard(page)
    const need = region(board, 'Needs you').getByRole('listitem')
    await shows(need, 'Doubtful', 'Reviewed · 1 blocking, 1 note')
    await button(need, 'Review').click()
    const review = page.locator('.cs-review')
    await shows(
      review.getByRole('group', { name: 'Tasks' }),
      /Add next.*fails without this change/,
      /Refactoring.*reads this code/,
    )
    await shows(region(review, 'Reviewer'), 'I ran the tests', /On the whole.*changelog/, '1 finding settled')
    await region(review, 'src/next.js').scrollIntoViewIfNeeded()
    await shows(
      region(review, 'src/next.js'),
      /next\(n\) \{Note.*onerror.*n \+ 1Blocking.*withdrawn.*Every caller passes a number/,
    )
    assert.equal(await review.locator('img').count(), 0)
    await web.inspect('reviewer', review)
    await button(review, 'Merge despite the doubts').click()
    await shows(review, 'Merged')
    await page.keyboard.press('Escape')

    const reading = hold(bash('true'))
    reviewerPlays(rig, [reading])
    const skipped = await plan(leader, { Notes: { steps: does('touch notes.md') } }, { title: 'Notes', review: true })
    await reading.reached
    const row = region(board, 'Plans').getByRole('listitem', { name: 'Notes' })
    await shows(row, 'Being reviewed')
    await button(row, /Notes/).click()
    await web.inspect('reviewer-reading', board)
    await button(row, 'Skip review').click()
    await gone(button(row, 'Skip review'))
    await shows(row, 'Review skipped')
    assert.match((await skipped.report()).evidence.review.missing, /skipped/)
  },
)
