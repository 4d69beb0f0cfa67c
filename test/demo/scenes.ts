// The story. A scene scripts the model and the person, and asserts that the host and the plugin did the rest.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { bash } from '../rig/model.ts'
import { field } from '../rig/session.ts'
import { until } from '../rig/until.ts'
import { type Actor, narrate, type Scene, type Stage } from './stage.ts'

const RECEIPT_TESTS = 'node --test test/receipt.test.js'
const DOCUMENT_MONEY = {
  file_path: 'src/receipt.js',
  old_string: 'export function money',
  new_string: '/** Takes whole cents. */\nexport function money',
}

async function dispatch(stage: Stage, role: string, worker: string, order: object) {
  const { leader } = stage.cast
  const args = { ...order, workspace_id: 'shop' }
  const { task_id, session_id, status } = JSON.parse(await leader.uses('dispatch_task', args, () => leader.isAllowed()))
  stage.tasks[role] = task_id
  stage.cast[role] = stage.adopt(worker, session_id)
  return status
}

async function readReport(leader: Actor) {
  const { verdict, check, files_changed } = field(await leader.receives('report'), 'evidence')
  narrate('Evidence', `changed: ${files_changed.join(', ')}`)
  narrate('', `check ${verdict}: ${check.command} (${check.ended}, run ${check.runs} by the plugin)`, 'green')
  assert.equal(verdict, 'passed')
  return files_changed
}

const request: Scene = {
  title: 'The Leader asks before it delegates',
  async play(stage) {
    const leader = (stage.cast.leader = await stage.open('Leader', 'coordination-leader'))
    await leader.hears("The shop's checkout gets discounts and receipts wrong, and has no total. Have that fixed.")
    const { workspaces } = JSON.parse(await leader.uses('list_workspaces'))
    await leader.asks(
      `I found the workspace "${workspaces[0].title}". When is this done, and may the workers change the tests?`,
      'It is done when the tests pass. Leave the tests alone.',
    )
  },
}

const briefs: Scene = {
  title: 'The person approves three briefs. Two tasks start, and the third waits for both',
  async play(stage) {
    const { cast, tasks } = stage
    await dispatch(stage, 'price', 'Price worker', {
      title: 'Fix the discount',
      brief: 'Make discounted() in src/price.js take a percentage off. Leave the tests alone.',
      isolation: 'worktree',
      check: 'node --test test/price.test.js',
    })
    await cast.price.receives('brief')
    await dispatch(stage, 'receipt', 'Receipt worker', {
      title: 'Fix the receipt',
      brief: 'Make money() in src/receipt.js show dollars. Leave the tests alone.',
      paths: ['src/receipt.js'],
      check: RECEIPT_TESTS,
    })
    await cast.receipt.receives('brief')
    const status = await dispatch(stage, 'total', 'Total worker', {
      title: 'Add the total',
      brief: 'Write total() in src/total.js, from discounted() and money(). Leave the tests alone.',
      paths: ['src/total.js'],
      after: [tasks.price, tasks.receipt],
      check: 'node --test',
    })
    assert.equal(status, 'waiting')
    await cast.leader.says('Two workers are on it, and the total follows them. I will tell you when they report.')
  },
}

const claim: Scene = {
  title: "Another of the person's sessions is denied a claimed file, and writes to its holder",
  async play(stage) {
    const { receipt } = stage.cast
    const docs = (stage.cast.docs = await stage.open('Docs'))
    await docs.hears('Add a doc comment to money().')
    await docs.uses('read', { file_path: DOCUMENT_MONEY.file_path })
    const { text, refused } = await docs.tries('edit', DOCUMENT_MONEY)
    narrate('', text, 'red')
    assert.ok(refused)
    assert.equal(stage.git('status', '--porcelain'), '')

    const [to] = /session-[\w-]+/.exec(text)
    await docs.uses('send_agent_message', { to, content: 'I will document money() after you. Please keep its name.' })
    await docs.says('Another session holds src/receipt.js. I will add the comment when it is free.')
    await receipt.uses('read', { file_path: 'src/receipt.js' })
    await receipt.receives('peer')
  },
}

const merge: Scene = {
  title: 'A task ends in its own worktree, and is merged once its check passes on the merged result',
  async play({ cast: { leader, price }, tasks, git }) {
    await price.edits('src/price.js', 'cents - percent', 'Math.round((cents * (100 - percent)) / 100)')
    await price.says('Status: done. The discount is now a percentage, rounded to the cent.')
    assert.deepEqual(await readReport(leader), ['src/price.js'])
    assert.equal(git('log', '--format=%s'), 'Add the checkout')

    const { commit, check } = JSON.parse(
      await leader.uses('merge_task', { task_id: tasks.price }, () => leader.isAllowed()),
    )
    assert.equal(git('rev-parse', 'main'), commit)
    narrate('', `check on the merged result: ${check.ended}`, 'green')
    narrate('git log main', git('log', '--format=%h %s'))
    await leader.says('The discount is fixed and merged.')
  },
}

const crash: Scene = {
  title: 'DSH is killed in the middle of a task, and the person continues it',
  async play(stage) {
    const { rig, cast } = stage
    const { leader, receipt } = cast
    await receipt.uses('edit', { file_path: 'src/receipt.js', old_string: '+ cents', new_string: '+ cents / 100' })
    await stage.answer(receipt, bash('node build.js'))
    await until('the build to start', () => existsSync(rig.path('shop/dist')))
    narrate(receipt.name, '→ bash node build.js', 'dim')
    await rig.restart('SIGKILL')
    narrate('DSH', '(killed, and started again)', ['red', 'bold'])

    assert.equal(field(await leader.receives('notice'), 'task').status, 'interrupted')
    await leader.asks(
      'A restart cut the receipt worker off. Will you continue it, or shall I cancel its task?',
      'I will continue it.',
      () => stage.afterCrash(receipt),
    )
    await leader.says('Then its report will still come here.')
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
    assert.equal(await receipt.runs(RECEIPT_TESTS), 0)
    await receipt.says('Status: done. Receipts now show dollars, with two decimals.')
  },
}

const waiters: Scene = {
  title: 'The task completes, and what waited for it goes on by itself',
  async play({ cast: { leader, docs, total }, tasks }) {
    assert.deepEqual(await readReport(leader), ['src/receipt.js'])
    await leader.says('The receipt is fixed. The total is next.')

    await docs.receives('claim')
    await docs.edits(DOCUMENT_MONEY.file_path, DOCUMENT_MONEY.old_string, DOCUMENT_MONEY.new_string)
    await docs.says('money() now has its comment.')

    const earlier = field(await total.receives('brief'), 'reports_of_earlier_tasks').map(({ id }) => id)
    assert.deepEqual(earlier, [tasks.price, tasks.receipt])
    narrate('', `with the reports of ${earlier.join(' and ')}`, 'magenta')
    await total.uses('write', {
      file_path: 'src/total.js',
      content:
        "import { discounted } from './price.js'\nimport { money } from './receipt.js'\n\n" +
        'export const total = (cents, percent) => money(discounted(cents, percent))\n',
    })
    await total.says('Status: done. total() shows the discounted price.')
    assert.deepEqual(await readReport(leader), ['src/total.js'])
    await leader.says("All three are done, and the plugin's run of the whole test suite passed.")
  },
}

export const SCENES = [request, briefs, claim, merge, crash, handoff, falseReport, waiters]
