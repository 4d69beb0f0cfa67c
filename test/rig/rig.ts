// A real host in a temporary home, with the packed plugin installed by the real command.
import { cpSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { after, test, type TestContext } from 'node:test'
import { Dsh, type Launch } from './dsh.ts'
import { dshPlugin, installedHome, scratchFolder } from './install.ts'
import { withStatuses } from './ledger.ts'
import type { Lean } from './lean.ts'
import { Model } from './model.ts'
import { canReuse, emptier, PATCH } from './reuse.ts'
import { findOnPath } from './setup.mjs'
import { Session } from './session.ts'
import { until } from './until.ts'

export interface Options {
  /** What `dsh plugin add` is given. `false` leaves the plugin out. By default, one installation is copied. */
  install?: string | false
  /** Files to put into the DSH home before the first start, by relative path. */
  files?: Record<string, string>
  /** The `config` of the plugin's row. Unless it says otherwise, plans get no reviewer. */
  settings?: object
  /** Rows to add to the profile's patch, such as `{ id: 'permission', disabled: true }`. */
  rows?: object[]
  /** On Linux, DSH uses bubblewrap where that works, and otherwise Landlock. */
  sandbox?: 'bubblewrap' | 'Landlock'
  /** Gives the host the behaviour that is described for later releases. */
  later?: boolean
  /** Leaves out the parts of DSH that `lean.ts` names. */
  lean?: Lean | false
  env?: Record<string, string>
  /** The name of the host's HOME begins with this. */
  user?: string
}

export interface SessionOptions {
  title?: string
  preset?: string
  permission?: string
  /** The name of its workspace's folder. */
  workspace?: string
}

const LATER = [
  { id: 'fs-observation-policy', disabled: true },
  { insert: [{ id: 'later-behaviour', name: join(import.meta.dirname, 'plugins/later-behaviour.mjs') }] },
]

export function put(file: string, text: string) {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text, { mode: 0o600 })
}

export class Rig {
  /** The host's HOME. Everything of the rig lies under it. */
  readonly dir: string
  readonly home: string
  readonly ledgerFile: string
  readonly model = new Model()
  dsh: Dsh
  #hosts: Dsh[] = []
  /** The newest session that a test has made. */
  #newest: string | undefined
  /** Whether a test has started a host in a way of its own. */
  #custom = false

  constructor(readonly options: Options = {}) {
    this.dir = scratchFolder(options.user ?? 'rig')
    this.home = join(this.dir, '.dsh')
    this.ledgerFile = join(this.home, 'coordination-suite', 'ledger.json')
  }

  async setUp() {
    const { install, files = {}, settings, rows = [], sandbox, later } = this.options
    await this.model.start()
    mkdirSync(this.home)
    if (install === undefined) cpSync(await installedHome(), this.home, { recursive: true, verbatimSymlinks: true })
    else if (install) await dshPlugin(this.home, 'add', install)
    // Another release may not know the setting, and a test that writes the plugin's row means exactly that row.
    const isUsual = install === undefined && !files[PATCH]?.includes('id: coordination-suite')
    const config = isUsual ? { reviewPlans: false, ...settings } : settings
    const added = [...rows, ...(config ? [{ id: 'coordination-suite', config }] : []), ...(later ? LATER : [])]
    const patch = (files[PATCH] ?? '') + added.map(row => `- ${JSON.stringify(row)}\n`).join('')
    for (const [name, text] of Object.entries({ ...files, ...(patch && { [PATCH]: patch }) }))
      put(join(this.home, name), text)
    if (sandbox === 'Landlock') {
      mkdirSync(this.path('.bin'))
      symlinkSync(findOnPath('false'), this.path('.bin/bwrap'))
    }
    await this.start()
    return this
  }

  /** Starts a host on this home, and does not wait for it. */
  spawn(more: Partial<Launch> = {}) {
    const env = { PATH: this.path('.bin') + delimiter + process.env.PATH, ...this.options.env, ...more.env }
    const { lean } = this.options
    const dsh = new Dsh({ home: this.home, userHome: this.dir, modelUrl: this.model.url, lean, ...more, env })
    this.#hosts.push(dsh)
    this.#custom ||= more.env !== undefined
    return dsh
  }

  launch(more?: Partial<Launch>) {
    return this.spawn(more).ready()
  }

  async start(more?: Partial<Launch>) {
    this.dsh = await this.launch(more)
  }

  /** `meanwhile` runs while no host does. */
  async restart(signal: NodeJS.Signals = 'SIGTERM', meanwhile?: () => unknown) {
    // DSH stores a new session a moment later, and a test means it to outlast the kill.
    const log = join(this.home, 'sessions', '*', this.#newest ?? '', '*.jsonl*')
    if (this.#newest) await until('the newest session to be stored', () => globSync(log).length > 0)
    this.#newest = undefined
    await this.dsh.stop(signal)
    this.model.forget()
    await meanwhile?.()
    await this.start()
  }

  /** Whether its one running host is as `setUp` would start it. */
  get isPlain() {
    return !this.#custom && this.#hosts.every(host => host.alive === (host === this.dsh))
  }

  /** Drops what the rig has seen so far, for the next test. */
  forget() {
    this.#hosts = [this.dsh]
    this.#newest = undefined
    this.dsh.output = ''
    this.dsh.pending.length = 0
    this.model.reset()
  }

  async tearDown() {
    await Promise.all(this.#hosts.map(host => host.stop()))
    this.model.stop()
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 })
  }

  /** The lines that the plugin printed, in all runs. */
  get problems() {
    return this.#hosts.flatMap(host => host.output.split('\n')).filter(line => line.startsWith('[coordination-suite]'))
  }

  path(...parts: string[]) {
    return join(this.dir, ...parts)
  }

  async workspace(name = 'project'): Promise<{ id: string; path: string }> {
    const path = this.path(name)
    mkdirSync(path, { recursive: true })
    return { id: (await this.dsh.rpc('workspace/create', { request: { path } })).workspace.workspaceId, path }
  }

  async session({ title, preset, permission, workspace }: SessionOptions = {}) {
    const { id: workspaceId } = await this.workspace(workspace)
    const { sessionId } = await this.dsh.rpc('session/create', { request: { workspaceId, agentPreset: preset } })
    const session = this.attach(sessionId)
    this.#newest = sessionId
    if (title) await session.rpc('rename', { title })
    if (permission) await session.command(`/permission ${permission}`)
    return session
  }

  /** By default under Full access, so that its write tools just run. */
  leader(options: SessionOptions = {}) {
    return this.session({ title: 'Lead', preset: 'coordination-leader', permission: 'danger-full-access', ...options })
  }

  /** The rows of the page's session list. */
  async sessions(): Promise<any[]> {
    return (await this.dsh.rpc('session/list', { _request: {} })).items
  }

  workspaces(): Promise<{ id: string; title: string; path: string }[]> {
    return this.dsh.observe('workspaces')
  }

  attach(sessionId: string) {
    return new Session(this, sessionId)
  }

  settings(patch: object, ns = 'coordination-suite') {
    return this.dsh.rpc('settings/update', { ns, patch })
  }

  ledger() {
    return existsSync(this.ledgerFile) ? withStatuses(JSON.parse(readFileSync(this.ledgerFile, 'utf8'))) : undefined
  }

  /** Only while no host runs. */
  editLedger(edit: (data: any) => unknown) {
    const data = this.ledger()
    edit(data)
    put(this.ledgerFile, JSON.stringify(data))
  }
}

/** The files of another plugin, for `Options.files`. `body` is that of its `apply(ctx)`. */
export function otherPlugin(body: string, inject = ['tools']) {
  return {
    'profiles/web/other.mjs': `export const inject = ${JSON.stringify(inject)}\nexport function apply(ctx) {\n${body}\n}`,
    [PATCH]: '- insert:\n    - { id: other, name: ./other.mjs }\n',
  }
}

/** Source text that registers a tool which answers with its own name, for `otherPlugin`. */
export function plainTool(name: string) {
  return `ctx.tools.register({
    name: '${name}', description: 'A test tool', parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    execute: async () => 'other ${name}',
  })`
}

interface Lease {
  rig: Rig
  /** Only a rig that can be reused has this. */
  empty?: () => Promise<boolean>
}

/** The rigs that this process's tests have left running, by their options. The one that was used last comes last. */
let spares: Map<string, Lease> | undefined

/** Each idle host holds some 300 MB. */
const SPARES_KEPT = 5

async function keepSpare(key: string, lease: Lease) {
  if (spares.set(key, lease).size <= SPARES_KEPT) return
  const [[oldest, { rig }]] = spares
  spares.delete(oldest)
  await rig.tearDown()
}

/** An emptied rig of an earlier test, if there is one with these options and it can be emptied. */
async function takeSpare(key: string, t: TestContext) {
  const spare = spares.get(key)
  spares.delete(key)
  try {
    if (!spare || (await spare.empty())) return spare
  } catch (error) {
    t.diagnostic(`The host of the test before could not be emptied, so this test gets a new one: ${error.message}`)
  }
  await spare.rig.tearDown()
}

/** A test with a lean host to itself. It also fails if the plugin printed a problem that `problems` does not match. */
export function hostTest(
  name: string,
  run: (rig: Rig) => Promise<void>,
  { problems, ...given }: Options & { problems?: RegExp } = {},
) {
  if (!spares) after(() => Promise.all([...spares.values()].map(({ rig }) => rig.tearDown())))
  spares ??= new Map()
  const options: Options = { lean: given.rows ? 'presets' : 'api', ...given }
  const key = JSON.stringify(options)

  test(name, { timeout: 600_000 }, async t => {
    const lease: Lease = (await takeSpare(key, t)) ?? { rig: new Rig(options) }
    const { rig } = lease
    let passed = false
    t.after(() => (passed && lease.empty && rig.isPlain ? keepSpare(key, lease) : rig.tearDown()))
    try {
      if (!rig.dsh) await rig.setUp()
      if (canReuse(options)) lease.empty ??= emptier(rig)
      await run(rig)
    } catch (error) {
      t.diagnostic(`DSH printed:\n${rig.dsh?.output}`)
      throw error
    }
    t.assert.deepEqual(
      rig.problems.filter(line => !problems?.test(line)),
      [],
    )
    passed = true
  })
}

/** A test on DSH exactly as a user starts it. */
export const wholeHostTest: typeof hostTest = (name, run, options) => hostTest(name, run, { ...options, lean: false })

/** A test that depends on the sandbox. On Linux it runs under each of DSH's two. */
export const sandboxTest: typeof hostTest = (name, run, options) => {
  if (process.platform !== 'linux') return hostTest(name, run, options)
  for (const sandbox of ['bubblewrap', 'Landlock'] as const)
    hostTest(`${name} (${sandbox})`, run, { ...options, sandbox })
}

/** A test that runs on the host as it is, and again with the behaviour that is described for later releases. */
export const bothWays: typeof hostTest = (name, run, options) => {
  hostTest(name, run, options)
  hostTest(`${name} (with later behaviour)`, run, { ...options, later: true })
}
