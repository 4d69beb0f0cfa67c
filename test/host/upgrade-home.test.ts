// A home that release 0.3.1 of the plugin (commit ee83bd1) filled goes on whole. `fixtures/home-0.3.ts` describes it.
//
// The test must hold for every later format of the ledger. So it uses only tools, commands, the board and git, and none
// of the rig's helpers that read the ledger's tasks or plans.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { PLANS, restoreHome, SESSIONS, TASKS } from '../fixtures/home-0.3.ts'
import { attemptAll } from '../rig/calls.ts'
import { contentOf } from '../rig/claims.ts'
import { bash, say } from '../rig/model.ts'
import { hostTest, type Rig } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { until } from '../rig/until.ts'

type Home = Awaited<ReturnType<typeof upgrade>>

const DONE = say('Status: done')
const PATIENCE_MS = 90_000

/** Starts DSH on the old home, in which only the installation is kept from the rig's own first start. */
async function upgrade(rig: Rig) {
  let gits: ReturnType<typeof restoreHome>
  await rig.restart('SIGTERM', () => (gits = restoreHome(rig)))
  const { project: git, library } = gits
  const leader = rig.attach(SESSIONS.leader)
  const reports = async (id: string) => (await leader.mail('report')).filter(mail => field(mail, 'task').id === id)

  /** Gives the subjects of the commits that `act` adds to `main`, and the files that they change. */
  async function gained(act: () => Promise<unknown>) {
    const before = git('rev-parse', 'main')
    await act()
    const lists = [git('log', '--format=%s', `${before}..main`), git('diff', '--name-only', before, 'main')]
    return lists.map(list => list.split('\n').filter(Boolean).toSorted().join(' '))
  }

  return {
    rig,
    git,
    library,
    leader,
    amend: (task_id: string, args: object) => leader.call('amend_task', { task_id, ...args }),
    merge: (task_id: string) =>
      gained(async () => {
        const outcome = await leader.call('merge_task', { task_id })
        assert.equal(outcome.merged, true, outcome.reason)
      }),
    mergeByCommand: (args: string) =>
      gained(async () => {
        const { kind, text } = await leader.command(`/merge ${args}`)
        assert.equal(kind, 'success', text)
      }),
    /** Runs `act`, after which one more report on this task or plan must come. Gives its status and its verdict. */
    async reportAfter(id: string, act: () => Promise<unknown>) {
      const earlier = (await reports(id)).length
      await act()
      await leader.untilMessage(`a report on ${id}`, async () => (await reports(id)).length > earlier, PATIENCE_MS)
      await leader.idle()
      const added = (await reports(id)).slice(earlier)
      return added.map(mail => `${field(mail, 'task').status} ${field(mail, 'evidence').verdict}`).join()
    },
    /** Gives what `task_status` says of each of these tasks or plans, under the same names. */
    async details(ids: Record<string, string>): Promise<Record<string, any>> {
      const results = await attemptAll(
        leader,
        Object.values(ids).map(task_id => ['task_status', { task_id }]),
      )
      return Object.fromEntries(Object.keys(ids).map((name, index) => [name, JSON.parse(results[index]).task]))
    },
    /** The person presses Continue, and the worker runs `command` and is done. */
    async resume(sessionId: string, command: string) {
      rig.model.on('pressed Continue', bash(command), DONE)
      assert.equal((await rig.dsh.action('continue', { sessionId })).ok, true)
    },
  }
}

/** Groups the names of tasks or plans by their status and their verdict. */
function byStanding(details: Record<string, any>) {
  const groups = Map.groupBy(Object.keys(details), name => `${details[name].status} ${details[name].evidence.verdict}`)
  return Object.fromEntries([...groups].map(([standing, names]) => [standing, names.join(' ')]))
}

async function cutOffMergesAreFinished({ rig, git, library, mergeByCommand, leader }: Home) {
  const isTidy = (name: string) => !readdirSync(rig.path(name, '.git')).some(file => /lock|dsh/.test(file))
  const isOver = () => !git('branch').includes(TASKS.cut) && library('branch') === '* main'
  await until('both merges to be finished', () => isOver() && isTidy('project') && isTidy('library'), PATIENCE_MS)

  assert.deepEqual(await mergeByCommand(TASKS.cut), ['', ''])
  assert.equal((await leader.command(`/merge ${PLANS.cut}`)).kind, 'success')
  assert.equal(git('log', '--format=%s'), 'cut\nMeanwhile\ngone\nshipped\nStart')
  assert.deepEqual([contentOf(rig, 'cut-1.txt'), contentOf(rig, 'cut-2.txt')], ['new\n', 'new\n'])
  assert.equal(git('status', '--porcelain'), ' M notes.txt\n?? shared.txt')
  assert.equal(library('log', '--format=%s'), 'b\na\nMeanwhile\nStart')
  assert.deepEqual([library('grep', '-h', '.'), library('status', '--porcelain')], ['new\nnew\nperson', ''])
}

async function allStandsAsItWas({ rig, git, details }: Home) {
  const isLanded = () => git('ls-tree', `dsh/${PLANS.open}`, 'finished.txt')
  await until('the task that had only completed to land', isLanded, PATIENCE_MS)

  const [plans, tasks] = [await details(PLANS), await details(TASKS)]
  assert.deepEqual(byStanding(plans), {
    'completed passed': 'merged ready refused cut',
    'completed doubtful': 'doubtful',
    'failed failed': 'unsound',
    'cancelled unchecked': 'discarded',
    'blocked unchecked': 'stalled open',
  })
  assert.deepEqual(byStanding(tasks), {
    'completed passed': 'shipped gone first second part late done host guest cut shared a b landed finished',
    'completed doubtful': 'cheat',
    'failed failed': 'typo failed',
    'cancelled unchecked': 'dropped binned',
    'waiting unchecked': 'sequel pending',
    'interrupted unchecked': 'clash running',
    'blocked unchecked': 'asking',
  })
  assert.match(plans.doubtful.evidence.findings.join(), /“cheat”: .*test\/check\.sh/)
  assert.match(plans.refused.note, /uncommitted changes in late\.txt/)
  assert.equal(plans.unsound.evidence.check.command, 'test -e whole.txt')
  assert.deepEqual(plans.ready.evidence.files_changed, ['first.txt', 'second.txt'])
  assert.equal(plans.ready.token_budget, 100_000)
  assert.deepEqual(
    [plans.merged, tasks.done].map(({ evidence }) => evidence.left_out.map(({ path }) => path)),
    [['.env'], ['test/.env']],
  )
  assert.equal(plans.merged.worktree, `merged into main as ${git('rev-parse', 'main~3')}`)
  assert.match(tasks.gone.worktree, new RegExp(`merged into main as ${git('rev-parse', 'main~2')}`))
  assert.deepEqual([tasks.done.report, tasks.failed.evidence.check.runs], ['Status: done', 3])
  assert.deepEqual([tasks.pending.after, tasks.pending.plan_id], [[TASKS.running], PLANS.open])

  const { value } = await rig.dsh.action('watch', { known: {}, hold: false })
  const board = JSON.stringify(value.sections)
  const unmerged = [PLANS.open, PLANS.ready, PLANS.doubtful, TASKS.done, TASKS.failed, TASKS.clash]
  assert.deepEqual(
    unmerged.filter(id => !board.includes(id)),
    [],
  )
}

async function sharedWorkIsRestoredAndUndone({ rig, git, leader }: Home) {
  const alpha = rig.attach(SESSIONS.alpha)
  assert.match((await alpha.command('/changes')).text, /notes\.txt — work of session "Alpha", lost to session "Beta"/)
  assert.equal((await alpha.command('/restore notes.txt')).kind, 'success')
  assert.equal(contentOf(rig, 'notes.txt'), 'start\nprecious\n')

  assert.equal((await leader.call('discard_task', { task_id: TASKS.shared })).discarded, true)
  assert.equal(git('status', '--porcelain'), ' M notes.txt')
}

async function finishedWorkMerges({ rig, leader, merge, mergeByCommand }: Home) {
  assert.deepEqual(await merge(PLANS.ready), ['first second', 'first.txt second.txt'])
  assert.deepEqual(await merge(PLANS.refused), ['late', 'late.txt'])
  assert.deepEqual(await merge(TASKS.guest), ['host', 'guest.txt host.txt'])
  assert.deepEqual(await mergeByCommand(`${TASKS.done} --include test/.env`), ['done', 'done.txt test/.env'])
  assert.equal((await mergeByCommand(`${PLANS.merged} --include .env`))[1], '.env')
  assert.deepEqual([contentOf(rig, '.env'), contentOf(rig, 'test/.env')], ['MODE=plan\n', 'MODE=task\n'])

  assert.match((await leader.call('merge_task', { task_id: PLANS.doubtful })).reason, /doubtful/)
  assert.deepEqual(await mergeByCommand(PLANS.doubtful), ['cheat', 'cheat.txt test/check.sh'])
}

async function openWorkGoesOn({ rig, amend, merge, reportAfter, resume }: Home) {
  const resolve = () => resume(SESSIONS.clash, "grep -q '^<<<<<<<' list.txt && sed -i '/^[<=>]\\{7\\}/d' list.txt")
  assert.equal(await reportAfter(TASKS.clash, resolve), 'completed passed')
  assert.deepEqual(await merge(TASKS.clash), ['clash', 'list.txt'])
  assert.deepEqual(contentOf(rig, 'list.txt').trim().split('\n').toSorted(), ['person', 'start', 'task'])

  rig.model.on('Brief of pending', bash('cp running.txt pending.txt'), DONE)
  rig.model.on('Use tabs.', bash('echo tabs >> asking.txt'), DONE)
  const goOn = async () => {
    await resume(SESSIONS.running, 'echo whole >> running.txt')
    await amend(TASKS.asking, { message: 'Use tabs.' })
  }
  assert.equal(await reportAfter(PLANS.open, goOn), 'completed passed')
  assert.deepEqual(await merge(PLANS.open), [
    'asking finished landed pending running',
    'asking.txt finished.txt landed.txt pending.txt running.txt',
  ])
  assert.deepEqual([contentOf(rig, 'pending.txt'), contentOf(rig, 'asking.txt')], ['half\nwhole\n', 'draft\ntabs\n'])
}

async function failedWorkIsPutRight({ rig, leader, amend, merge, reportAfter }: Home) {
  rig.model.on('Brief of sequel', bash('cp typo.txt sequel.txt'), DONE)
  const mendCheck = () => amend(TASKS.typo, { check: 'test -e typo.txt' })
  assert.match(await reportAfter(PLANS.stalled, mendCheck), /^completed/)
  assert.deepEqual(await merge(PLANS.stalled), ['sequel typo', 'sequel.txt typo.txt'])

  assert.equal((await leader.call('merge_task', { task_id: PLANS.unsound })).merged, false)
  rig.model.on('Add the whole.', bash('cp part.txt whole.txt'), DONE)
  const addWhole = () => amend(TASKS.part, { message: 'Add the whole.' })
  assert.equal(await reportAfter(PLANS.unsound, addWhole), 'completed passed')
  assert.deepEqual(await merge(PLANS.unsound), ['part', 'part.txt whole.txt'])

  rig.model.on('Mend it.', bash('cp failed.txt mended.txt'), DONE)
  assert.equal(await reportAfter(TASKS.failed, () => amend(TASKS.failed, { message: 'Mend it.' })), 'completed passed')
  assert.deepEqual(await merge(TASKS.failed), ['failed', 'failed.txt mended.txt'])
}

async function discardedWorkComesBack({ rig, leader, amend, merge, reportAfter }: Home) {
  assert.match(await leader.refused('merge_task', { task_id: TASKS.binned }), /discarded/)
  for (const [name, id] of [
    ['binned', TASKS.binned],
    ['dropped', PLANS.discarded],
  ]) {
    rig.model.on('Come back.', bash(`echo back >> ${name}.txt`), DONE)
    assert.equal(await reportAfter(id, () => amend(TASKS[name], { message: 'Come back.' })), 'completed unchecked')
    assert.deepEqual(await merge(id), [name, `${name}.txt`])
    assert.equal(contentOf(rig, `${name}.txt`), `${name}\nback\n`)
  }
}

async function nothingIsLeftOver({ rig, git, details }: Home) {
  await until('the branches to go', () => git('branch') === '* main')
  await until('the checkouts to go', async () => (await rig.workspaces()).length === 2)
  assert.equal(git('status', '--porcelain'), ' M notes.txt')
  for (const [name, plan] of Object.entries(await details(PLANS))) assert.match(plan.worktree, /^merged into/, name)
}

hostTest('a home from release 0.3.1 goes on with its plans, tasks, merges and copies', async rig => {
  const home = await upgrade(rig)
  await cutOffMergesAreFinished(home)
  await allStandsAsItWas(home)
  // The second start reads the ledger as today's plugin has written it.
  await rig.restart()
  await allStandsAsItWas(home)
  await sharedWorkIsRestoredAndUndone(home)
  await finishedWorkMerges(home)
  await openWorkGoesOn(home)
  await failedWorkIsPutRight(home)
  await discardedWorkComesBack(home)
  await nothingIsLeftOver(home)
})
