// A four-task change to a small library, with a question, a conflict, an outage and a kill. Every action of the
// person's is counted, and the model is scripted as a careful Leader and its workers would act.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { PERSONA } from '../../src/features/leader/persona.ts'
import { LEADER_TOOLS } from './calls.ts'
import { bash, call, hold, say, write } from './model.ts'
import { nodeProject, testFile } from './packages.ts'
import { reviewerPlays, submit } from './reviews.ts'
import type { Rig } from './rig.ts'
import { field } from './session.ts'
import { sandboxedLeader } from './tasks.ts'
import { until } from './until.ts'

const LIBRARY = {
  'README.md': '# textkit\n',
  'src/index.js': "export * from './trim.js'\n",
  'src/trim.js': 'export const trim = text => text.trim()\n',
  'test/trim.test.js': testFile("import { trim } from '../src/index.js'", "assert.equal(trim(' a '), 'a')"),
}

const LIMITS = 'Change no existing test, and add no dependency. It is accepted when the new test and all others pass.'
const TASKS = [
  {
    key: 'slug',
    title: 'Add slug()',
    brief: `Add slug(text) in src/slug.js, export it from src/index.js, and test it.`,
  },
  {
    key: 'clip',
    title: 'Add clip()',
    brief: `Add clip(text, max) in src/clip.js, export it from src/index.js, and test it.`,
  },
  {
    key: 'email',
    title: 'Add isEmail()',
    brief: `Add isEmail(text) in src/email.js with valibot, and test it.`,
  },
  {
    key: 'docs',
    title: 'Document them',
    brief: `List the three new functions in README.md.`,
    after: ['slug', 'clip', 'email'],
  },
]

const adds = (name: string, source: string, assertion: string) => [
  write(`src/${name}.js`, source),
  write(`test/${name}.test.js`, testFile(`import * as it from '../src/${name}.js'`, assertion)),
]
const exports = (name: string) => bash(`echo "export * from './${name}.js'" >> src/index.js && npm test`)
const done = (summary: string) =>
  say(`Status: done\n\n${summary} I ran npm test, and all tests pass. No existing test was changed.`)

/** What the plugin has put into the Leader's context: its persona, its tools, their results and its mail. */
async function addedChars(leader) {
  const { body } = leader.requests.at(-1)
  const results = (await leader.events('tool/result')).map(({ data }) => data.message.content[0].text)
  const mail = (await leader.mail()).map(({ text }) => text)
  const tools = JSON.stringify(body.tools.filter(({ name }) => LEADER_TOOLS.includes(name)))
  assert.ok(JSON.stringify(body.system).includes(JSON.stringify(PERSONA).slice(1, -1)))
  return [PERSONA, tools, ...results, ...mail].join('').length
}

export async function playStory(rig: Rig) {
  const { git } = await nodeProject(rig, 'npm', LIBRARY)
  const { model } = rig
  const leader = await sandboxedLeader(rig)
  const actions: string[] = []
  const person = (action: string, act: () => Promise<unknown>) => (actions.push(action), act())
  const task = (key: string) => rig.ledger().tasks.find(each => each.plan?.key === key)
  await rig.settings({ reviewPlans: true })
  reviewerPlays(rig, [
    submit([], 'The three functions do what was asked, and each has a test. I ran npm test.'),
    say('Status: done'),
  ])

  const clipEnds = hold(done('clip() cuts a text to a length, and adds an ellipsis.'))
  model.on(
    TASKS[0].brief,
    ...adds(
      'slug',
      "export const slug = text => text.toLowerCase().replace(/\\W+/g, '-')\n",
      "assert.equal(it.slug('A b'), 'a-b')",
    ),
    exports('slug'),
    done('slug() lowers a text and joins its words with dashes.'),
  )
  model.on(
    TASKS[1].brief,
    ...adds(
      'clip',
      "export const clip = (text, max) => (text.length > max ? text.slice(0, max - 1) + '…' : text)\n",
      "assert.equal(it.clip('abcd', 3), 'ab…')",
    ),
    exports('clip'),
    clipEnds,
  )
  model.on(
    'conflicts with its target',
    bash("sed -i '/^[<=>]\\{7\\}/d' src/index.js && npm test"),
    done('I kept both exports in src/index.js.'),
  )
  model.on(
    TASKS[2].brief,
    say('Status: needs-decision\n\nShould isEmail() accept an address with spaces around it, or refuse it?'),
  )
  model.on(
    'Refuse it.',
    ...adds(
      'email',
      "import * as v from 'valibot'\nexport const isEmail = text => v.is(v.pipe(v.string(), v.email()), text)\n",
      "assert.equal(it.isEmail(' a@b.cc'), false)",
    ),
    done('isEmail() uses valibot, and refuses spaces.'),
  )
  model.on(TASKS[3].brief, { text: 'I will start with', cut: true })
  model.on("A failure of the model's provider", bash('touch .git/began; sleep 60'))
  model.on(
    'the person has pressed Continue',
    bash("echo 'slug(), clip(), isEmail()' >> README.md"),
    done('README.md lists the three functions.'),
  )

  let survey
  model.on(
    'textkit',
    call('list_workspaces'),
    ({ results }) => call('survey_workspace', { workspace_id: JSON.parse(results[0]).workspaces[0].id }),
    ({ results }) => {
      survey = JSON.parse(results[0])
      return call('read_workspace', { workspace_id: survey.workspace_id, paths: ['src/index.js', 'test/trim.test.js'] })
    },
    () => {
      const { workspace_id, check } = survey
      return call('dispatch_plan', { title: 'Three new functions', workspace_id, context: LIMITS, check, tasks: TASKS })
    },
    say('Three workers are on it, and the docs follow them.'),
  )
  model.on('is blocked', say('The worker of isEmail() asks whether spaces are allowed. Please answer in its session.'))
  model.on(
    'Report on plan',
    ({ fresh }) => call('merge_task', { task_id: field({ text: fresh }, 'task').id }),
    say('It is merged, and the tests passed.'),
  )

  await person('the request', () => leader.prompt('Add slug(), clip() and isEmail() to textkit, with tests and docs.'))
  const planCard = await leader.card()
  await person('the approval', planCard.allow)
  await until('slug to land', () => rig.ledger()?.plans.length && task('slug').arrivedAs, 120_000)
  clipEnds.release()
  const [question] = await leader.received('notice', 1, 120_000)
  await person('the answer', () => rig.attach(task('email').worker).prompt('Refuse it.'))

  const hasBegun = () => task('docs').checkout && existsSync(join(task('docs').checkout.path, '.git/began'))
  await until('the docs task to be in its command', hasBegun, 120_000)
  await rig.restart('SIGKILL')
  const requestsAtRestart = model.requests.length
  await until('the docs task to be interrupted', () => task('docs').status === 'interrupted')
  const requestsBeforeContinue = model.requests.length - requestsAtRestart
  await person('Continue all', async () => {
    for (const { sessions } of rig.ledger().lines.filter(line => line.interrupted))
      await rig.dsh.action('continue', { sessionId: sessions.at(-1) })
  })

  await leader.untilMessage('the report', async () => (await leader.mail('report')).length > 0, 120_000)
  const mergeCard = await leader.card()
  const commitsBeforeMerge = git('rev-list', '--count', 'main')
  await person('the merge', mergeCard.allow)
  await until('the merge', () => rig.ledger().plans[0].mergedAs, 120_000)
  await leader.idle()
  const cards = { plan: planCard.text, merge: mergeCard.text }
  return {
    git,
    leader,
    actions,
    task,
    question,
    cards,
    commitsBeforeMerge,
    requestsBeforeContinue,
    chars: await addedChars(leader),
  }
}
