// The story. A scene scripts the model and the person, and asserts that the host and the plugin did the rest.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash } from '../rig/model.ts'
import { field } from '../rig/session.ts'
import { until } from '../rig/until.ts'
import { narrate, type Scene, type Stage } from './stage.ts'

const RECEIPT_TESTS = 'node --test test/receipt.test.js'
const FIX_TYPO = { file_path: 'README.md', old_string: 'chekout', new_string: 'checkout' }
const RULES = 'Add a line to CHANGES.md. Leave the tests alone.'

const TASKS = [
  {
    key: 'price',
    title: 'Fix the discount',
    brief: `Make discounted() in src/price.js take a percentage off. ${RULES}`,
    check: 'node --test test/price.test.js',
  },
  {
    key: 'receipt',
    title: 'Fix the receipt',
    brief: `Make money() in src/receipt.js show dollars. ${RULES}`,
    check: RECEIPT_TESTS,
  },
  {
    key: 'total',
    title: 'Add the total',
    brief: 'Write total() in src/total.js, from discounted() and money(). Leave the tests alone.',
    after: ['price', 'receipt'],
  },
  { key: 'usage', title: 'Document the total', brief: 'Show how to call total() in USAGE.md.', after: ['total'] },
]

const taskOf = ({ rig }: Stage, key: string) => rig.ledger().tasks.find(task => task.plan?.key === key)

async function lands(stage: Stage, key: string) {
  const { id } = stage.rig.ledger().plans[0]
  const isThere = () => stage.git('log', '--format=%s', `dsh/${id}`).includes(taskOf(stage, key).title)
  await until(`${key} to land`, isThere)
  narrate('Merge queue', `“${taskOf(stage, key).title}” is checked, and has landed on dsh/${id}.`, 'green')
}

const plan: Scene = {
  title: 'The Leader looks at the repository, and the person approves one plan of four tasks',
  async play(stage) {
    await stage.rig.settings({ reviewPlans: true })
    const leader = (stage.cast.leader = await stage.open('Leader', 'coordination-leader'))
    await leader.hears(
      'The checkout in "shop" gets discounts and receipts wrong, and has no total. Have that fixed, and leave the tests alone.',
    )
    const { workspace_id, check, tree } = JSON.parse(await leader.uses('survey_workspace', { workspace_id: 'shop' }))
    narrate('', tree.join('\n'))
    const order = { title: 'Repair the checkout', workspace_id, check, tasks: TASKS }
    await leader.uses('dispatch_plan', order, () => leader.isAllowed('plan'))
    await leader.says('Two workers are on it, and two more tasks follow them. You need not stay.')
    for (const { key } of TASKS)
      stage.cast[key] = stage.adopt(`${key[0].toUpperCase()}${key.slice(1)} worker`, taskOf(stage, key).worker)
    await stage.cast.price.receives('brief')
    await stage.cast.receipt.receives('brief')
  },
}

const landing: Scene = {
  title: "A task ends, and lands on the plan's branch with no card and no turn of the Leader's",
  async play(stage) {
    const { price } = stage.cast
    await price.edits('src/price.js', 'cents - percent', 'Math.round((cents * (100 - percent)) / 100)')
    await price.runs('echo "- Discounts are percentages." >> CHANGES.md && node --test test/price.test.js')
    await price.says('Status: done. The discount is now a percentage, rounded to the cent.')
    await lands(stage, 'price')
    assert.equal(stage.git('log', '--format=%s'), 'Add the checkout')
  },
}

const claim: Scene = {
  title: "Meanwhile, one of the person's own sessions is denied a file that another has claimed",
  async play(stage) {
    const intro = (stage.cast.intro = await stage.open('Intro'))
    const typos = (stage.cast.typos = await stage.open('Typos'))
    await intro.hears('Think about a better introduction for the README.')
    await intro.uses('claim_files', { paths: ['README.md', 'INTRO.md'], purpose: 'A new introduction' })

    await typos.hears('Fix the typo in the README.')
    await typos.uses('read', { file_path: 'README.md' })
    const { text, refused } = await typos.tries('edit', FIX_TYPO)
    narrate('', text, 'red')
    assert.ok(refused)
    const [to] = /session-[\w-]+/.exec(text)
    await typos.uses('send_agent_message', {
      to,
      content: 'I only need README.md for one typo. Tell me when it is free.',
    })
    await typos.says('Another session holds README.md. I will fix the typo when it is free.')
    await intro.uses('read', { file_path: 'README.md' })
    await intro.receives('peer')
    await intro.uses('release_files', { paths: ['README.md'] })
    await intro.says('I will draft it in INTRO.md, so README.md is free.')

    await typos.receives('claim')
    await typos.edits(FIX_TYPO.file_path, FIX_TYPO.old_string, FIX_TYPO.new_string)
    await typos.says('The typo is fixed.')
  },
}

const crash: Scene = {
  title: 'DSH is killed in the middle of a task, and the person continues it',
  async play(stage) {
    const { rig, cast } = stage
    const { receipt } = cast
    await receipt.edits('src/receipt.js', '+ cents', '+ cents / 100')
    await stage.answer(receipt, bash('node build.js'))
    await until('the build to start', () => existsSync(join(taskOf(stage, 'receipt').checkout.path, 'dist')))
    narrate(receipt.name, '→ bash node build.js', 'dim')
    await rig.restart('SIGKILL')
    narrate('DSH', '(killed, and started again)', ['red', 'bold'])

    await until('the task to be interrupted', () => taskOf(stage, 'receipt').status === 'interrupted')
    await stage.at('continue', receipt)
    await receipt.commands('/continue')
    const { text } = await receipt.receives('continue')
    const [cutOff] = /^.*outcome is unknown.*\n.*node build\.js.*$/m.exec(text)
    narrate('', cutOff, 'magenta')
  },
}

const handoff: Scene = {
  title: 'The person hands the unfinished task to a fresh session',
  async play(stage) {
    const answer = await stage.cast.receipt.commands('/handoff Finish the receipt, then report.')
    const successor = (stage.cast.receipt = stage.adopt('Successor', /session-[\w-]+/.exec(answer)[0]))
    assert.deepEqual(field(await successor.receives('handoff'), 'changed_files'), ['src/receipt.js'])
  },
}

const falseReport: Scene = {
  title: 'The successor says "tests pass". The check says otherwise, and sends it back to work',
  async play({ cast: { receipt } }) {
    await receipt.says('Status: done. Receipts now show dollars. Tests pass.')
    assert.match((await receipt.receives('check')).text, /failed \(exit 1\)/)
    await receipt.edits('src/receipt.js', 'cents / 100', '(cents / 100).toFixed(2)')
    assert.equal(await receipt.runs(`echo "- Receipts show dollars." >> CHANGES.md && ${RECEIPT_TESTS}`), 0)
    await receipt.says('Status: done. Receipts now show dollars, with two decimals.')
  },
}

const conflict: Scene = {
  title: 'Two tasks have added to one file, and the conflict goes back to the later worker',
  async play(stage) {
    const { receipt } = stage.cast
    assert.match((await receipt.receives('brief')).text, /conflicts with its target/)
    await receipt.runs(`grep -v '^[<=>]' CHANGES.md > both && mv both CHANGES.md && ${RECEIPT_TESTS}`)
    await receipt.says('Status: done. CHANGES.md has both lines.')
    await lands(stage, 'receipt')
  },
}

const question: Scene = {
  title: "A worker needs a decision, and the person gives it in the worker's session",
  async play(stage) {
    const { leader, total } = stage.cast
    await total.receives('brief')
    await total.says('Status: needs-decision. Should total() give a number, or text with a dollar sign?')
    assert.equal(field(await leader.receives('notice'), 'task').status, 'blocked')
    await leader.says('The worker on the total has a question for you. The rest of the plan waits for it.')
    await stage.at('board', leader)
    await total.hears('Text, as on the receipt.')
    await total.uses('write', {
      file_path: 'src/total.js',
      content:
        "import { discounted } from './price.js'\nimport { money } from './receipt.js'\n\n" +
        'export const total = (cents, percent) => money(discounted(cents, percent))\n',
    })
    await total.says('Status: done. total() shows the discounted price.')
    await lands(stage, 'total')
  },
}

const outage: Scene = {
  title: 'The provider fails. The task pauses, and goes on by itself',
  async play(stage) {
    const { usage } = stage.cast
    await usage.receives('brief')
    await stage.answer(usage, { text: 'I will', cut: true })
    await until('the task to pause', () => taskOf(stage, 'usage').status === 'paused')
    narrate('Paused', taskOf(stage, 'usage').note, 'yellow')
    await usage.receives('retry')
    await usage.uses('write', { file_path: 'USAGE.md', content: '`total(2500, 50)` gives `$12.50`.\n' })
    await usage.says('Status: done. USAGE.md has an example.')
  },
}

const review: Scene = {
  title: 'A reviewer runs the finished work, and a finding goes back to the worker who wrote that line',
  async play(stage) {
    const { worker } = await until('the reviewer', () => stage.rig.ledger().tasks.find(task => task.reviews))
    const [reviewer, { usage }] = [stage.adopt('Reviewer', worker), stage.cast]
    await reviewer.receives('brief')
    await reviewer.runs('npm test')
    const note = {
      path: 'src/price.js',
      line: 3,
      severity: 'note',
      text: 'A percentage over 100 gives a negative price.',
    }
    const text = 'Nothing says that the price is in cents, so a reader will pass 25 for $25.'
    const findings = [{ path: 'USAGE.md', line: 1, severity: 'blocking', text }, note]
    await reviewer.uses('submit_review', { summary: 'The code is right, and its example misleads.', findings })
    await reviewer.says('Status: done')

    assert.match((await usage.receives('brief')).text, /^Findings on task[^]+price is in cents/)
    narrate('', text, 'magenta')
    await usage.edits('USAGE.md', '.\n', '. The price is in cents.\n')
    await usage.says('Status: done. The example now names its unit.')
    assert.match((await reviewer.receives('brief')).text, /SINCE YOUR LAST READING[^]+The price is in cents/)
    const summary = 'Discounts, receipts and the total do what you asked, and no test was changed. I ran `npm test`.'
    await reviewer.uses('submit_review', { summary, findings: [] })
    await reviewer.says('Status: done')
  },
}

const merge: Scene = {
  title: "The Leader hears once, and the person's review moves their branch",
  async play({ cast: { leader }, git }) {
    const report = await leader.receives('report')
    const { verdict, check, proofs, files_changed, usage } = field(report, 'evidence')
    narrate('Evidence', `changed: ${files_changed.join(', ')}, in ${usage.requests} requests`)
    narrate('', `check ${verdict}: ${check.command}`, 'green')
    narrate('', `proofs: ${Object.values(proofs).join(', ')}`, 'green')
    assert.equal(verdict, 'passed')
    assert.match(report.text, /Add the total: total\(\) shows the discounted price\./)

    const task_id = field(report, 'task').id
    const merged = JSON.parse(await leader.uses('merge_task', { task_id }, () => leader.isAllowed('review')))
    assert.equal(git('rev-parse', 'main'), merged.commit)
    assert.equal(git('status', '--porcelain'), 'M README.md')
    narrate('', `check on the merged result: ${merged.check.ended}`, 'green')
    narrate('git log main', git('log', '--format=%h %s'))
    await leader.says("All four are merged, and the plugin's run of the whole test suite passed.")
  },
}

export const SCENES = [plan, landing, claim, crash, handoff, falseReport, conflict, question, outage, review, merge]
