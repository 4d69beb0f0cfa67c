import assert from 'node:assert/strict'
import { refsOf } from '../rig/claims.ts'
import { asPerson } from '../rig/packages.ts'
import { reviewerOf } from '../rig/reviews.ts'
import { hostTest } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { playStory } from '../rig/story.ts'
import { until } from '../rig/until.ts'

hostTest('a four-task plan gets through a question, a conflict, an outage and a kill, with five actions', async rig => {
  const { git, leader, actions, task, question, cards, ...counts } = await playStory(rig)
  assert.deepEqual(actions, ['the request', 'the approval', 'the answer', 'Continue all', 'the merge'])
  assert.equal(rig.ledger().tasks.filter(each => !each.reviews).length, 4)
  assert.equal(leader.requests.length, 8)
  assert.deepEqual(
    (await leader.mail()).map(({ kind }) => kind),
    ['notice', 'report'],
  )
  assert.equal((await leader.events('approval/asked')).length, 2)
  assert.deepEqual([counts.commitsBeforeMerge, counts.requestsBeforeContinue], ['1', 0])
  assert.ok(counts.chars <= 18_000, `${counts.chars} characters`)

  assert.match(
    cards.plan,
    /4 tasks[^]+`npm ci`[^]+`npm test`[^]+4\. “Document them” starts after 1, 2, 3\.[^]+│ List the three/,
  )
  assert.match(question.text, /^> Should isEmail\(\) accept/m)
  const received = async (key: string) => (await rig.attach(task(key).worker).mail()).map(({ kind }) => kind)
  assert.deepEqual(await received('clip'), ['brief', 'brief'])
  assert.deepEqual(await received('email'), ['brief', 'remark'])
  assert.deepEqual(await received('docs'), ['brief', 'retry', 'continue'])

  const [report] = await leader.mail('report')
  const { verdict, diffstat, usage } = field(report, 'evidence')
  assert.deepEqual([verdict, diffstat.files], ['passed', 8])
  // The stream that was cut is no answer, and two of the Leader's requests come after the report.
  assert.equal(usage.requests, rig.model.requests.length - 3)
  for (const summary of ['slug() lowers', 'clip() cuts', 'isEmail() uses', 'README.md lists'])
    assert.ok(report.text.includes(summary))
  assert.match(cards.merge, /one commit for each task:\n(?:- T-.*\n){4}8 files changed[^]+`npm test` must pass/)

  assert.deepEqual(git('log', '--format=%s').split('\n').sort(), [
    'Add clip()',
    'Add isEmail()',
    'Add slug()',
    'Document them',
    'Start',
  ])
  assert.match(git('show', 'main:src/index.js'), /^export .*trim.*\nexport .*slug.*\nexport .*clip.*$/)
  assert.match((await asPerson(rig, 'npm test')).stdout, /pass 4/)
  await until('the reviewer to be archived', () => reviewerOf(rig, task('docs').plan.id).place.work.isShelved)
  assert.deepEqual([git('status', '--porcelain'), refsOf(git)], ['', 'refs/heads/main'])
  assert.deepEqual(
    (await rig.workspaces()).map(({ title }) => title),
    ['project'],
  )
})
