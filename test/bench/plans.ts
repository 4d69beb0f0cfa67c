// A plan from its approval to the person's branch, against a script that lands the same tasks one by one.
//
// The set-up: independent tasks with `sleep 2` as their check and `maxWorkers: 8`. Those that are proved each add a
// function and its test, which the check then runs, and a scripted reviewer submits at once. The others each add a
// text, and have no reviewer; then the four-task change of `test/rig/story.ts`, with its question, conflict, outage and
// kill.
//
// The figures: from the approval until the target has the commits, with the merge card answered at once. The script
// proves nothing. It adds a worktree for each task in turn, checks it, merges it in another, checks that, and
// fast-forwards (3 samples at 100 files, else 1). The merge onto an unmoved target is a lone task's, from the Leader's
// prompt to the end of its turn (3 samples). The context is the persona, the Leader's tool schemas, their results and
// its mail.
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { repository } from '../rig/claims.ts'
import { bash, call, say, write } from '../rig/model.ts'
import { asPerson } from '../rig/packages.ts'
import { code, reviewerPlays, submit } from '../rig/reviews.ts'
import type { Rig } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { playStory } from '../rig/story.ts'
import { isolated, merge } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'
import { type Measure, type Row, Samples } from './measure.ts'

const ROUNDS = 3

/** This runs all tests in one process, so that a check takes about as long however many there are. */
const RUNNER = `import { readdirSync } from 'node:fs'
for (const name of readdirSync('test')) if (name.endsWith('.test.js')) await import('./' + name)
`

/** A task that is to be proved adds a function and its test. Any other adds a text. */
function workOf(key: string, isProved: boolean) {
  if (!isProved) return write(`new-${key}.txt`, 'new\n')
  const test = `import { next } from '../new-${key}.js'\nif (next(1) !== 2) throw new Error('Wrong.')\n`
  const writes = [write(`new-${key}.js`, code('next', 'n + 1')), write(`test/new-${key}.test.js`, test)]
  return { calls: writes.flatMap(({ calls }) => calls) }
}

/** The checks count their runs in a file outside the checkouts, so they run under Full access. The cards still show. */
async function measurePlan(rig: Rig, size: number, files: number, isProved = false): Promise<Row[]> {
  const sources = Array.from({ length: files }, (_, n) => [`src/${n % 50}/file-${n}.js`, `export const value = ${n}\n`])
  const git = repository(rig, {
    ...Object.fromEntries(sources),
    'package.json': '{ "type": "module" }\n',
    'test/all.js': RUNNER,
  })
  git('config', 'user.name', 'Test')
  git('config', 'user.email', 'test@localhost')
  await rig.restart()
  await rig.settings({ maxWorkers: 8, reviewPlans: isProved })
  const runs = rig.path('runs')
  const check = `echo >> ${runs}; sleep 2${isProved ? '; node test/all.js' : ''}`
  const counts = { runs: 0, cards: 0 }
  let made = 0

  async function byPlan() {
    const leader = await rig.leader({ permission: 'asks-with-full-access' })
    const tasks = Array.from({ length: size }, () => ({
      key: `${++made}`,
      title: `Task ${made}`,
      brief: `Task number ${made}.`,
    }))
    for (const { key, brief } of tasks) rig.model.on(brief, workOf(key, isProved), say('Status: done'))
    if (isProved) reviewerPlays(rig, [submit(), say('Status: done')])
    rig.model.on('Report on plan', ({ fresh }) => call('merge_task', { task_id: field({ text: fresh }, 'task').id }))
    writeFileSync(runs, '')
    const before = git('rev-parse', 'main')
    await leader.begin(call('dispatch_plan', { title: 'Plan', workspace_id: 'project', check, tasks }))
    const card = await leader.card()
    const start = performance.now()
    await card.allow()
    await leader.untilMessage('the report', async () => (await leader.mail('report')).length > 0, 300_000)
    await (await leader.card()).allow()
    await until('the merge', () => rig.ledger().plans.findLast(plan => !plan.isLone).mergedAs, 300_000)
    const ms = performance.now() - start
    await leader.idle()
    assert.equal(git('rev-list', '--count', `${before}..main`), `${size}`)
    if (isProved) {
      const { proofs, review } = field((await leader.mail('report'))[0], 'evidence')
      assert.deepEqual([Object.values(proofs), review.summary], [tasks.map(() => 'proved'), 'I read it.'])
    }
    counts.runs = Math.max(counts.runs, readFileSync(runs, 'utf8').length)
    counts.cards = Math.max(counts.cards, (await leader.events('approval/asked')).length)
    return ms
  }

  async function byScript() {
    const steps = Array.from({ length: size }, () => [
      `git worktree add -q -b bare-${++made} ../bare main`,
      `(cd ../bare && touch bare-${made}.js && git add . && git commit -qm bare && sleep 2)`,
      'git worktree add -q --detach ../side main',
      `(cd ../side && git merge -q --no-edit bare-${made} && sleep 2)`,
      'git merge -q --ff-only $(git -C ../side rev-parse HEAD)',
      'git worktree remove --force ../side && git worktree remove --force ../bare',
    ])
    const start = performance.now()
    await asPerson(rig, steps.flat().join(' && '))
    return performance.now() - start
  }

  const samples = new Samples<'plan' | 'script'>()
  await samples.take(files < 1000 ? ROUNDS : 1, { plan: byPlan, script: byScript })
  const what = `a plan of ${size} ${size === 1 ? 'task' : 'tasks'}${isProved ? ', proved and reviewed' : ''}, ${files.toLocaleString('en')} files`
  return [
    {
      what: `${what}, from approval to the target branch / bare git, one by one`,
      ...samples.compare('plan', 'script'),
      limit: isProved ? 0.6 : size === 1 ? 0.9 : 0.3,
    },
    {
      what: `${what}, most check runs`,
      value: counts.runs,
      unit: 'runs',
      limit: isProved ? undefined : size === 1 ? 1 : 9,
    },
    { what: `${what}, most cards`, value: counts.cards, unit: 'cards', limit: 2 },
  ]
}

/** The work has passed its check, and the target has not moved since. */
async function measureMerge(rig: Rig): Promise<Row> {
  const git = repository(rig, { 'index.js': 'export {}\n' })
  const leader = await rig.leader()
  let made = 0
  async function timed(work: () => unknown) {
    const start = performance.now()
    await work()
    return performance.now() - start
  }
  async function byTool() {
    const task = await isolated(leader, [bash(`touch new-${++made}.txt`)], { check: 'sleep 30' })
    await task.report(120_000)
    await leader.idle()
    return timed(async () => assert.equal((await merge(leader, task)).merged, true))
  }
  async function byGit() {
    git('switch', '--quiet', '--create', `bare-${++made}`)
    writeFileSync(rig.path(`project/bare-${made}.js`), '')
    git('add', '.')
    git('commit', '--quiet', '--message=Bare')
    git('switch', '--quiet', 'main')
    return timed(() => git('merge', '--quiet', '--ff-only', `bare-${made}`))
  }
  const samples = new Samples<'tool' | 'git'>()
  await samples.take(ROUNDS, { tool: byTool, git: byGit })
  const { value, baseline = 0, unit } = samples.compare('tool', 'git')
  const what = 'merge_task onto an unmoved target, with a check of 30 s, against 1.5× git merge --ff-only and 1 s'
  return { what, value, unit, limit: Math.round(1.5 * baseline + 1000) }
}

const PRESETS = {
  'workspace-write': { sandbox: 'workspace-write', approval: 'ask' },
  'asks-with-full-access': { sandbox: 'danger-full-access', approval: 'ask' },
}

export const plans: Measure = async start => {
  const rows: Row[] = []
  const kinds: [size: number, files: number, isProved?: boolean][] = [
    [8, 100, true],
    [8, 8000, true],
    [8, 100],
    [1, 100],
  ]
  for (const kind of kinds) {
    const rig = await start({ rows: [{ id: 'permission', config: { presets: PRESETS } }] })
    rows.push(...(await measurePlan(rig, ...kind)))
    await rig.dsh.stop()
  }
  const small = await start()
  rows.push(await measureMerge(small))
  await small.dsh.stop()
  const { chars, leader } = await playStory(await start())
  return [
    ...rows,
    {
      what: "what the plugin adds to the Leader's context in a four-task change",
      value: chars,
      unit: 'chars',
      limit: 18_000,
    },
    { what: "the Leader's requests in that change", value: leader.requests.length, unit: 'requests', limit: 8 },
  ]
}
