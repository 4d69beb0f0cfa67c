// What the record of changes costs a step and the disk, and how long the largest inputs hold up DSH's one thread.
//
// The set-up: a repository of generated files, 25 of them edited by the person. Each session appends to files of its
// own.
//
// The figures: a step, as the median of 6 rounds, or of 3 with a script. A wait is that step less the same without the
// plugin, as the median of 12 rounds with one session and 24 with eight, against staging the tree in a warm index of
// its own. The calls beside claims are those of `claims`, in this repository. A freeze is the longest time that the
// host took to answer a trivial request, as the median of 3 differences.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { appendFileSync, copyFileSync, globSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { repository } from '../rig/claims.ts'
import type { Rig } from '../rig/rig.ts'
import { occupy } from './claims.ts'
import { Caller, compareHosts, type Measure, median, type Row, Samples, type ToolCall } from './measure.ts'

const [DIRTY, FILES_A_FOLDER, MODEL_MS, ROUNDS_A_RESET] = [25, 20, 300, 3]
const SOURCE = 'export const value = 1234567890\n'.repeat(100)

const fileAt = (n: number) => `src/part-${Math.floor(n / 1000)}/module-${Math.floor(n / FILES_A_FOLDER)}/file-${n}.js`
const running = (command: string): ToolCall => ['bash', { command, description: 'Run a command' }]
const run = promisify(execFile)

/** A step appends to a clean file or to a dirty one, or has a script append to a clean one. */
type Writing = 'clean' | 'dirty' | 'script'

/** A project is one host with its repository. */
class Project {
  git: (...args: string[]) => string
  #files = 0
  /** The files from `#first` up to `#next` have been changed since the last `reset`. Earlier ones may be claimed. */
  #first = DIRTY
  #next = DIRTY

  constructor(readonly rig: Rig) {}

  async growTo(files: number) {
    for (; this.#files < files; this.#files++) {
      const file = this.rig.path('project', fileAt(this.#files))
      if (this.#files % FILES_A_FOLDER === 0) mkdirSync(join(file, '..'), { recursive: true })
      writeFileSync(file, SOURCE)
    }
    // Git reads again every file that is as young as its index.
    await sleep(1100)
    this.git = repository(this.rig, { 'append.sh': 'echo "$1" >> "$2"\n' })
    for (let n = 0; n < DIRTY; n++) appendFileSync(this.rig.path('project', fileAt(n)), '// dirty\n')
  }

  /** Each session keeps to files of its own, so that no claim is in the way. */
  writing(kind: Writing, session: number): ToolCall {
    const [line, file] = [`"// ${Math.random()}"`, fileAt(kind === 'dirty' ? session : this.#next++)]
    return running(kind === 'script' ? `sh append.sh ${line} ${file}` : `echo ${line} >> ${file}`)
  }

  /** Takes the repository back to 25 dirty files. */
  reset() {
    const changed = Array.from({ length: this.#next - this.#first }, (_, n) => fileAt(this.#first + n))
    if (changed.length > 0) this.git('checkout', '--', ...changed)
    this.#first = this.#next
  }

  async callers(count: number, calls = 200) {
    const callers: Caller[] = []
    for (let n = 0; n < count; n++) callers.push(await Caller.in(await this.rig.session(), calls))
    for (const [n, caller] of callers.entries()) await caller.call(...this.writing('dirty', n))
    await sleep(500)
    return callers
  }

  /** Each caller takes `steps` steps at its own pace. Gives the median step, with the model's time. */
  async step(callers: Caller[], kind: Writing, modelMs: number, steps: number) {
    const times = await Promise.all(
      callers.map(async (caller, session) => {
        const own = []
        // Real sessions are not in step with each other.
        await sleep((modelMs * session) / callers.length)
        for (let n = 0; n < steps; n++) {
          if (modelMs > 0) await sleep(modelMs)
          own.push(modelMs + (await caller.call(...this.writing(kind, session))).ms)
        }
        return own
      }),
    )
    await sleep(100)
    return median(times.flat())
  }

  /** Times what other tools do at each step: they stage the whole tree in an index of their own. */
  async snapshot() {
    const index = this.rig.path('snapshot-index')
    copyFileSync(this.rig.path('project/.git/index'), index)
    const options = { cwd: this.rig.path('project'), env: { PATH: process.env.PATH, GIT_INDEX_FILE: index } }
    const times = []
    for (let n = 0; n < 16; n++) {
      appendFileSync(this.rig.path('project', fileAt(0)), `// ${n}\n`)
      const start = performance.now()
      await run('sh', ['-c', 'git add -A && git write-tree'], options)
      times.push(performance.now() - start)
    }
    return median(times.slice(1))
  }
}

async function stepsIn([ours, bare]: Project[], size: string, sessions: number): Promise<Row[]> {
  const where = `${size}, ${sessions} session${sessions > 1 ? 's' : ''}`
  const callers = [await ours.callers(sessions), await bare.callers(sessions)]
  const watcher = await ours.rig.session()
  const sample = async (rounds: number, kind: Writing, modelMs: number, count: number) => {
    const samples = new Samples<'ours' | 'bare'>()
    for (let round = 0; round < rounds; round++) {
      await samples.take(1, {
        ours: () => ours.step(callers[0], kind, modelMs, count),
        bare: () => bare.step(callers[1], kind, modelMs, count),
      })
      if (kind === 'dirty' || round % ROUNDS_A_RESET < ROUNDS_A_RESET - 1) continue
      for (const project of [ours, bare]) project.reset()
      await watcher.command('/changes')
    }
    return samples
  }
  const rows: Row[] = [
    {
      what: `a writing bash step, 300 ms model, ${where} / without the plugin`,
      ...(await sample(6, 'clean', MODEL_MS, sessions > 1 ? 2 : 3)).compare('ours', 'bare'),
      limit: 1.05,
    },
  ]
  const snapshot = await bare.snapshot()
  for (const kind of ['dirty', 'clean'] as const) {
    const wait = (await sample(sessions > 1 ? 24 : 12, kind, 0, 3)).difference('ours', 'bare')
    const what = `the wait of a step that writes a ${kind} file, instant model, ${where} / git add -A and write-tree`
    rows.push({ what, value: Math.max(0, wait), baseline: snapshot, unit: 'ms', limit: 0.5 })
  }
  const script = await sample(3, 'script', MODEL_MS, sessions > 1 ? 2 : 3)
  rows.push({
    what: `a bash step whose script writes, 300 ms model, ${where} / without the plugin`,
    ...script.compare('ours', 'bare'),
    limit: 1.05,
  })
  for (const caller of callers.flat()) caller.end()
  return rows
}

async function besideClaims(projects: Project[], size: string): Promise<Row[]> {
  const holders = [await occupy(projects[0].rig, 1000), await occupy(projects[1].rig, 0)]
  let files = 0
  const calls: Record<string, () => ToolCall> = {
    'a write': () => ['write', { file_path: `mine/${size.replace(/\D/g, '')}-${++files}.ts`, content: 'export {}\n' }],
    'a command that only reads': () => running(`cat ${fileAt(0)} | wc -l`),
  }
  const rows: Row[] = []
  for (const [what, next] of Object.entries(calls)) {
    const medians = await compareHosts(side => projects[side].rig.session(), next)
    rows.push({ what: `${what} beside 1,000 claims, ${size} / without the plugin`, ...medians, limit: 1.1 })
  }
  await holders[0].call('release_files', {})
  for (const holder of holders) holder.end()
  return rows
}

/** Every step makes a new version of a file of 3 to 6 kB. Both sides count the bytes in files, and not disk blocks. */
async function store(project: Project): Promise<Row> {
  const { rig } = project
  const bytes = () =>
    globSync(join(rig.home, 'coordination-suite/changes/*/{*.jsonl,copies/*}')).reduce(
      (sum, file) => sum + statSync(file).size,
      0,
    )
  const session = await rig.session()
  await session.command('/changes')
  const before = bytes()
  let versions = 0
  for (let made = 0; made < 1000; made += 200) {
    const callers = await Promise.all(Array.from({ length: 8 }, async () => Caller.in(await rig.session(), 25)))
    await Promise.all(
      callers.map(async (caller, n) => {
        for (let step = 0; step < 25; step++) {
          await caller.call(...project.writing('dirty', n))
          versions += statSync(rig.path('project', fileAt(n))).size
        }
      }),
    )
    for (const caller of callers) caller.end()
    await sleep(200)
  }
  await session.command('/changes')
  const what = 'the store after 1,000 steps / the versions that differ from the commit'
  return { what, value: (bytes() - before) / 1000, baseline: versions / 1000, unit: 'kB', limit: 1.5 }
}

/** Gives the longest that the host took to answer a trivial question while `work` ran, and for a moment after. */
async function longestFreeze(rig: Rig, work: () => Promise<unknown>) {
  let [longest, isDone] = [0, false]
  const done = work()
    .then(() => sleep(1000))
    .finally(() => (isDone = true))
  while (!isDone) {
    const start = performance.now()
    await rig.dsh.observe('loaded', '')
    longest = Math.max(longest, performance.now() - start)
    await sleep(5)
  }
  await done
  return longest
}

async function freezes([ours, bare]: Project[]): Promise<Row[]> {
  const names = (letter: string) => Array.from({ length: 10_000 }, (_, n) => letter + n).join(' ')
  const globs = Array.from({ length: 1000 }, (_, n) => `src/*/*/*-${n}.tmp`).join(' ')
  async function ofCommand({ rig }: Project, line: string) {
    const caller = await Caller.in(await rig.session())
    // A command line of this size is more than the system takes, which the host finds out only after the gate.
    const freeze = await longestFreeze(rig, () => caller.call(...running(line)).catch(() => {}))
    caller.end()
    return freeze
  }
  const probes: Record<string, (project: Project) => Promise<number>> = {
    'a chain of 480 kB': project => ofCommand(project, `${'true && '.repeat(60_000)}true`),
    '1,000 globs over 50,000 files': project => ofCommand(project, `exit; rm -f ${globs}`),
    async '10,000 files touched beside 10,000 claims'(project) {
      const holder = await Caller.in(await project.rig.session())
      await holder.call(...running(`mkdir many; cd many; touch ${names('a')}`))
      await sleep(1000)
      const freeze = await ofCommand(project, `cd many; touch ${names('b')}`)
      holder.end()
      rmSync(project.rig.path('project', 'many'), { recursive: true })
      await sleep(1000)
      return freeze
    },
    async 'a prompt of 5 MB that is all secrets, and /handoff'({ rig }) {
      const session = await rig.session({ workspace: 'empty' })
      return longestFreeze(rig, async () => {
        await session.turn('密码='.repeat(750_000))
        await session.command('/handoff')
      })
    },
  }
  const rows: Row[] = []
  for (const [what, probe] of Object.entries(probes)) {
    const samples = new Samples<'ours' | 'bare'>()
    await samples.take(3, { ours: () => probe(ours), bare: () => probe(bare) })
    const value = Math.max(0, samples.difference('ours', 'bare'))
    rows.push({ what: `the longest freeze beyond that without the plugin: ${what}`, value, unit: 'ms', limit: 100 })
  }
  return rows
}

export const changes: Measure = async start => {
  const projects = [new Project(await start()), new Project(await start({ install: false }))]
  const rows: Row[] = []
  for (const files of [8000, 50_000]) {
    const size = `${files.toLocaleString('en')} files`
    for (const project of projects) await project.growTo(files)
    // Hosts that start at different times come to hold different amounts of memory, and the larger starts commands slower.
    await Promise.all(projects.map(({ rig }) => rig.restart()))
    for (const sessions of [1, 8]) rows.push(...(await stepsIn(projects, size, sessions)))
    const { text } = await (await projects[0].rig.session()).command('/changes')
    assert.deepEqual([text.split('\n').length, /Not covered|Lost work/.test(text)], [DIRTY, false])
    rows.push(...(await besideClaims(projects, size)))
    if (files === 8000) rows.push(await store(projects[0]))
  }
  return [...rows, ...(await freezes(projects))]
}
