// A worktree task's start and its merge, against a script of the same steps in bare git.
//
// The set-up: a repository of generated source files, whose seven npm dependencies come from a registry on loopback.
// The set-up is `npm ci`, and the check is one `node --test` file. Each sample starts once the spares are ready and the
// disk is at rest.
//
// The figures: `merge_task`, against `worktree add`, merge, set-up, check, fast-forward and removing both worktrees;
// from the approval until the worker's first request, against `worktree add` and set-up with a warm cache (5 samples
// each).
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { hold, say, write } from '../rig/model.ts'
import { asPerson, nodeProject, testFile } from '../rig/packages.ts'
import { put, type Rig } from '../rig/rig.ts'
import { sandboxedLeader } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'
import { Caller, type Measure, type Row, Samples } from './measure.ts'

const ROUNDS = 5
const FILES_A_FOLDER = 40
const DEPENDENCIES = ['valibot', 'fast-check', 'lowdb', 'unbash', '@types/node', '@types/react', 'playwright-core']
const CHECK = 'node --test app.test.js'
const LONG_MS = 300_000

function writeSources(rig: Rig, count: number) {
  for (let n = 0; n < count; n++) {
    const folder = rig.path('project/src', `part-${Math.floor(n / 1000)}`, `module-${Math.floor(n / FILES_A_FOLDER)}`)
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, `file-${n}.js`), `export const value${n} = ${n}\n`.repeat(20 + (n % 80)))
  }
}

/** A sample starts only when the plugin's background work and the disk's are over, so that neither side pays for them. */
async function settle(rig: Rig) {
  const inPlugin = (pattern: string) => globSync(join(rig.home, 'coordination-suite', pattern))
  const notes = () => inPlugin('checkouts/*/*/.private/notes.json').map(file => JSON.parse(readFileSync(file, 'utf8')))
  const hasSpare = () =>
    notes().length === 0 ||
    ['work', 'check'].every(role => notes().some(each => !each.task && each.role === role && each.installed))
  await until('the spare and the trash', () => hasSpare() && inPlugin('trash/*').length === 0, LONG_MS)
  await promisify(execFile)('sync')
  // The last step in making a spare leaves no trace that could be waited for.
  await sleep(1200)
}

async function timed(rig: Rig, line: string) {
  await settle(rig)
  const start = performance.now()
  await asPerson(rig, line)
  return performance.now() - start
}

async function measureAt(rig: Rig, files: number): Promise<Row[]> {
  writeSources(rig, files)
  put(rig.path('.gitconfig'), '[gc]\nauto = 0\n')
  put(rig.path('person/.gitconfig'), '[gc]\nauto = 0\n')
  const test = testFile("import * as v from 'valibot'", 'assert.ok(v.is(v.number(), 1))')
  const { git } = await nodeProject(rig, 'npm', { 'app.test.js': test }, { uses: DEPENDENCIES })
  git('gc', '--quiet')
  git('config', 'user.name', 'Test')
  git('config', 'user.email', 'test@localhost')
  // The project was made without a pause, and DSH drops a client that stays silent for that long.
  await rig.restart()
  const leader = await sandboxedLeader(rig)
  await rig.settings({ writeTools: ['dispatch_task'] })
  const finished: string[] = []
  const scripted: string[] = []
  let made = 0

  async function startTask() {
    await settle(rig)
    const brief = `Task number ${++made}.`
    const first = hold(write(`new-${made}.txt`, 'new\n'))
    rig.model.on(brief, first, say('Status: done'))
    const order = { title: 'T', brief, workspace_id: 'project', isolation: 'worktree', check: CHECK }
    const result = leader.call('dispatch_task', order)
    const card = await leader.card()
    const approvedAt = performance.now()
    await card.allow()
    const { at } = await first.reached
    first.release()
    finished.push((await result).task_id)
    await leader.received('report', finished.length, LONG_MS)
    return at - approvedAt
  }

  async function startByScript() {
    const name = `bare-${++made}`
    const ms = await timed(rig, `git worktree add -q -b ${name} ../${name} main && cd ../${name} && npm ci`)
    await asPerson(rig, `touch ${name}.js && git add . && git commit -qm ${name}`, rig.path(name))
    scripted.push(name)
    return ms
  }

  const firstTask = await startTask()
  const samples = new Samples<'start' | 'bareStart' | 'merge' | 'bareMerge'>()
  await samples.take(ROUNDS, { start: startTask, bareStart: startByScript } as any)

  const caller = await Caller.in(leader)
  await samples.take(ROUNDS, {
    async merge() {
      await settle(rig)
      const { ms, result } = await caller.call('merge_task', { task_id: finished.pop() })
      assert.match(result, /"merged":true.*"worktree":"removed".*"passed":true/)
      return ms
    },
    bareMerge() {
      const name = scripted.pop()
      const steps = [
        'git worktree add -q --detach ../side main',
        `(cd ../side && git merge -q --no-edit ${name} && npm ci && ${CHECK})`,
        'git merge -q --ff-only $(git -C ../side rev-parse HEAD)',
        'git worktree remove --force ../side',
        `git worktree remove --force ../${name}`,
      ]
      return timed(rig, steps.join(' && '))
    },
  } as any)
  caller.end()

  const size = `${files.toLocaleString('en')} files`
  const start = samples.compare('start', 'bareStart')
  return [
    { what: `merge_task, ${size} / the same steps in bare git`, ...samples.compare('merge', 'bareMerge'), limit: 0.5 },
    { what: `approval to a worktree worker's first request, ${size} / worktree add and set-up`, ...start, limit: 0.5 },
    { what: `the same for the first task, ${size}`, ...start, value: firstTask },
  ]
}

export const worktrees: Measure = async start => {
  const rows = []
  for (const files of [8000, 50_000]) {
    const rig = await start()
    rows.push(...(await measureAt(rig, files)))
    await rig.dsh.stop()
  }
  return rows
}
