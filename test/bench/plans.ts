// A plan from its approval to the person's branch, against a script that lands the same tasks one by one.
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { repository } from '../rig/claims.ts'
import { bash, call, say, write } from '../rig/model.ts'
import { asPerson } from '../rig/packages.ts'
import type { Rig } from '../rig/rig.ts'
import { field } from '../rig/session.ts'
import { playStory } from '../rig/story.ts'
import { isolated, merge } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'
import { type Measure, type Row, Samples } from './measure.ts'

const ROUNDS = 3

/** The checks count their runs in a file outside the checkouts, so they run under Full access. The cards still show. */
async function measurePlan(rig: Rig, size: number, files: number): Promise<Row[]> {
  const sources = Array.from({ length: files }, (_, n) => [`src/${n % 50}/file-${n}.js`, `export const value = ${n}\n`])
  const git = repository(rig, Object.fromEntries(sources))
  git('config', 'user.name', 'Test')
  git('config', 'user.email', 'test@localhost')
  await rig.restart()
  await rig.settings({ maxWorkers: 8 })
  const runs = rig.path('runs')
  const check = `echo >> ${runs}; sleep 2`
  const counts = { runs: 0, cards: 0 }
  let made = 0

  async function byPlan() {
    const leader = await rig.leader({ permission: 'asks-with-full-access' })
    const tasks = Array.from({ length: size }, () => ({
      key: `${++made}`,
      title: `Task ${made}`,
      brief: `Task number ${made}.`,
    }))
    for (const { key, brief } of tasks) rig.model.on(brief, write(`new-${key}.js`, 'export {}\n'), say('Status: done'))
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
  const what = `a plan of ${size} ${size === 1 ? 'task' : 'tasks'}, ${files.toLocaleString('en')} files`
  return [
    {
      what: `${what}, from approval to the target branch / bare git, one by one`,
      ...samples.compare('plan', 'script'),
      limit: size === 1 ? 0.9 : 0.3,
    },
    {
      what: `${what}, most check runs`,
      value: counts.runs,
      unit: 'runs',
      limit: size === 1 ? 1 : 9,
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
    const task = await isolated(leader, [bash(`touch new-${++made}.js`)], { check: 'sleep 30' })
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
  for (const [size, files] of [
    [8, 100],
    [8, 8000],
    [1, 100],
  ]) {
    const rig = await start({ rows: [{ id: 'permission', config: { presets: PRESETS } }] })
    rows.push(...(await measurePlan(rig, size, files)))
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
