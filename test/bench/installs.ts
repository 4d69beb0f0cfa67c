// Six workers get their dependencies, against six `git worktree add` and installs side by side with a warm cache.
//
// The set-up: a pnpm project with ESLint, jsdom, Prettier, TypeScript and Vitest, and a uv project with pandas and
// pytest. Your machine's registries fill the cache once, and all that is timed is offline. The plan has six sandboxed
// workers. Each of 3 rounds takes a new copy of the repository.
//
// The figures: from the approval until the last worker's result of `pnpm exec vitest --version` or `uv run pytest
// --version`, against six times `git worktree add`, the install and that tool, side by side. The disk is the most that
// `du` finds in the repository's checkouts and installs while the checks run.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { cpSync } from 'node:fs'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { bash, call, type Request } from '../rig/model.ts'
import { DONE } from '../rig/plans.ts'
import { put, type Rig } from '../rig/rig.ts'
import { pathWith } from '../rig/tools.mjs'
import { until } from '../rig/until.ts'
import { type Measure, median, type Row } from './measure.ts'

const ROUNDS = 3
const WORKERS = 6

/** A model thinks, and a person reads, for longer than the plugin needs for its work in the background. */
const PAUSE_MS = 8000

const PROJECTS = {
  pnpm: {
    files: {
      'package.json': JSON.stringify({
        name: 'app',
        devDependencies: { eslint: '9.39.1', jsdom: '26.1.0', prettier: '3.6.2', typescript: '5.9.3', vitest: '3.2.4' },
      }),
      'pnpm-workspace.yaml': 'updateNotifier: false\nallowBuilds:\n  esbuild: true\n',
    },
    lock: 'pnpm install',
    install: 'pnpm install --frozen-lockfile',
    folder: 'node_modules',
    tool: 'pnpm exec vitest --version',
  },
  uv: {
    files: {
      'pyproject.toml':
        '[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.11"\ndependencies = ["pandas==2.3.3", "pytest==8.4.2"]\n',
    },
    lock: 'uv sync',
    install: 'uv sync --frozen',
    folder: '.venv',
    tool: 'uv run pytest --version',
  },
}
type Project = (typeof PROJECTS)[keyof typeof PROJECTS]

/** Only the person's first install downloads anything. */
const OFFLINE = { pnpm_config_offline: 'true', UV_OFFLINE: '1' }

/** `du` counts a file once, however many hard links it has. It fails where a file goes while it counts. */
async function megabytesIn(...paths: string[]) {
  const { stdout } = await promisify(execFile)('du', ['-skc', ...paths]).catch(failure => failure)
  return Number.parseInt(stdout.trim().split('\n').at(-1)) / 1000
}

async function measureProject(rig: Rig, name: string, project: Project, env: object): Promise<Row[]> {
  const sh = (line: string, cwd: string, own = env) =>
    promisify(execFile)('sh', ['-c', line], { cwd, env: { ...own, HOME: rig.dir } })
  const original = rig.path('original')
  for (const [file, text] of Object.entries({ ...project.files, '.gitignore': `${project.folder}\n` }))
    put(join(original, file), text)
  const commit =
    'git init -q -b main && git add -A && git -c user.name=Test -c user.email=test@localhost commit -qm Start'
  await sh(`${project.lock} && ${commit}`, original, { ...process.env, PATH: pathWith('uv') })
  const oneInstall = await megabytesIn(join(original, project.folder))
  assert.ok(oneInstall >= 80, `${name} has only ${oneInstall} MB of dependencies.`)
  let made = 0

  /** No plan can be quicker than this, since it has no checkout to make and nothing to install. */
  async function inNewSessions(trees: string[]) {
    const start = performance.now()
    const times = trees.map(async tree => {
      const { promise, resolve } = Promise.withResolvers<Request>()
      const session = await rig.session({ workspace: basename(tree) })
      await session.begin(bash(`UV_CACHE_DIR=.cache ${project.tool}`), (request: Request) => (resolve(request), DONE))
      const { at, results } = await promise
      assert.match(results[0], /\d+\.\d+\.\d+/)
      await session.idle()
      return at - start
    })
    return Math.max(...(await Promise.all(times)))
  }

  async function byHand(repository: string) {
    const trees = Array.from({ length: WORKERS }, () => rig.path(`by-hand-${++made}`))
    const start = performance.now()
    const installs = []
    // Git fails where two worktrees are added in the same moment.
    for (const tree of trees) {
      await sh(`git worktree add -q --detach ${tree}`, repository)
      installs.push(sh(`${project.install} && ${project.tool}`, tree))
    }
    await Promise.all(installs)
    const ms = performance.now() - start
    for (const tree of trees) await sh(`rm -r ${project.folder} && ${project.install}`, tree)
    const inDsh = await inNewSessions(trees)
    for (const tree of trees) await sh(`git worktree remove --force ${tree}`, repository)
    return { ms, inDsh }
  }

  async function byPlan(workspace: string) {
    const leader = await rig.leader({ permission: 'workspace-write', workspace })
    const [asked, ran, finish]: [number[], Request[], PromiseWithResolvers<object>] = [[], [], Promise.withResolvers()]
    const allRan = Promise.withResolvers<void>()
    const tasks = Array.from({ length: WORKERS }, () => ({
      key: `${++made}`,
      title: 'Task',
      brief: `Task number ${made}.`,
    }))
    for (const { key, brief } of tasks) {
      const first = ({ at }: Request) => (asked.push(at), bash(`${project.tool} && touch new-${key}`))
      const second = (request: Request) => (ran.push(request) === WORKERS && allRan.resolve(), finish.promise)
      rig.model.on(brief, first, second)
    }
    await leader.begin(call('dispatch_plan', { title: 'Plan', workspace_id: workspace, check: project.tool, tasks }))
    const card = await leader.card()
    const start = performance.now()
    await card.allow()
    await allRan.promise
    for (const { results } of ran) assert.match(results[0], /\d+\.\d+\.\d+/)

    await sleep(PAUSE_MS)
    const newest = () => rig.ledger().plans.findLast(plan => !plan.isLone)
    const pool = join(newest().works[0].checkout.bay, '..')
    let disk = 0
    finish.resolve(DONE)
    while (newest().state.kind === 'open') disk = Math.max(disk, await megabytesIn(pool), await sleep(100, 0))
    await leader.idle()
    await leader.command(`/merge ${newest().id}`)
    await until('the merge', () => newest().mergedAs, 120_000)
    await sleep(PAUSE_MS)
    return { asked: Math.max(...asked) - start, ready: ran.at(-1).at - start, disk }
  }

  const rounds = []
  for (let round = 0; round < ROUNDS; round++) {
    const workspace = `${name}-${round}`
    cpSync(original, rig.path(workspace), { recursive: true, filter: path => !path.endsWith(project.folder) })
    await sh(project.install, rig.path(workspace))
    rounds.push({
      hand: await byHand(rig.path(workspace)),
      first: await byPlan(workspace),
      later: await byPlan(workspace),
    })
  }
  const of = (pick: (round: any) => number) => median(rounds.map(pick))
  const [baseline, unit] = [of(({ hand }) => hand.ms), 'ms']
  const what = `${name}, ${Math.round(oneInstall)} MB`
  return [
    {
      what: `${what}, six plain sessions run the tool in checkouts that are ready / by hand`,
      value: of(({ hand }) => hand.inDsh),
      baseline,
      unit,
    },
    {
      what: `${what}, a first plan until six workers have run a tool / by hand`,
      value: of(({ first }) => first.ready),
      baseline,
      unit,
      limit: 1.5,
    },
    { what: `${what}, a later plan / by hand`, value: of(({ later }) => later.ready), baseline, unit, limit: 0.5 },
    {
      what: `${what}, approval to the last worker's first request / by hand`,
      value: of(({ first }) => first.asked),
      baseline,
      unit,
      limit: 0.5,
    },
    {
      what: `${what}, most disk for the plan / one install`,
      value: of(({ first, later }) => Math.max(first.disk, later.disk)),
      baseline: oneInstall,
      unit: 'MB',
      limit: 3,
    },
  ]
}

export const installs: Measure = async start => {
  const rows: Row[] = []
  for (const [name, project] of Object.entries(PROJECTS)) {
    const env = { PATH: pathWith('uv'), ...OFFLINE }
    rows.push(...(await measureProject(await start({ env, settings: { maxWorkers: WORKERS } }), name, project, env)))
  }
  return rows
}
