// A work tree with real git and the real record. Calls are played by functions, so that a test sets their order.
import { execFile, execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import type { Call } from '../../src/changes/change.ts'
import { Changes } from '../../src/changes/changes.ts'
import { gapsOf, lostWork, uncommittedIn } from '../../src/changes/overview.ts'
import { canWatch } from '../../src/changes/seeing/watch.ts'
import { Problems } from '../../src/util/problems.ts'
import { until } from '../rig/until.ts'

const GIT = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@localhost',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@localhost',
}

export const LINES = Array.from({ length: 12 }, (_, n) => `line ${n}\n`).join('')

export class Tree {
  readonly top = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-changes-')))
  readonly root = join(this.top, 'project')
  readonly settings = { peers: true, keepChanges: true, keepDays: 14, keepMegabytes: 500 }
  readonly problems = new Problems()
  /** The arguments of each git that the record has run. */
  readonly gits: string[][] = []
  hasGit = true
  /** The clock is this much ahead. */
  ahead = 0
  changes: Changes
  readonly host: any = {
    home: join(this.top, 'home'),
    clock: { now: () => Date.now() + this.ahead },
    workspaces: () => [{ path: this.root }],
    credentials: async () => [],
    runSandboxed: ({ command: [program, ...args], cwd, env, stdin, maxBytes }) =>
      new Promise(resolve => {
        this.gits.push(args)
        const options = { cwd, env: { PATH: this.hasGit ? process.env.PATH : '', ...GIT, ...env }, maxBuffer: 32e6 }
        const child = execFile(program, args, { ...options, encoding: 'buffer' }, (error, stdout, stderr) =>
          resolve({
            exitCode: error ? Number(error.code) || 127 : 0,
            stdout: String(stdout),
            stderr: String(stderr),
            bytes: stdout.length <= maxBytes ? stdout : undefined,
          }),
        )
        child.stdin.on('error', () => {}).end(stdin)
      }),
  }

  constructor(readonly watches: boolean) {
    mkdirSync(this.root)
    this.restart()
  }

  /** Starts the record again from what is on disk, as after a kill. */
  restart() {
    this.changes?.stop()
    const { host, problems } = this
    this.changes = new Changes({ host, problems, ledger: {}, settings: () => this.settings as any }, this.watches)
  }

  async commit(files: Record<string, string>) {
    for (const [path, text] of Object.entries(files)) this.put(path, text)
    this.sh('git init -q -b main && git add -A && git commit -q --allow-empty -m Start')
    await this.warm()
  }

  /** Waits until a look at an unchanged work tree needs no git, where a watch can make that so. */
  async warm() {
    const folder = await this.folder()
    await until('the watch', async () => {
      const before = this.gits.length
      await folder.refresh()
      return !this.watches || this.gits.length === before
    })
  }

  folder() {
    return this.changes.open(this.root)
  }

  sh(line: string) {
    return execFileSync('sh', ['-ec', line], { cwd: this.root, env: { PATH: process.env.PATH, ...GIT } }).toString()
  }

  put(path: string, text: string | Buffer) {
    mkdirSync(dirname(join(this.root, path)), { recursive: true })
    writeFileSync(join(this.root, path), text)
  }

  read(path: string) {
    return existsSync(join(this.root, path)) ? readFileSync(join(this.root, path), 'utf8') : undefined
  }

  /** Begins a call, and gives the function that ends it. */
  async begin(line: string, kind: Call['kind'] = 'command', names: string[] = [], isPlain = kind !== 'command') {
    const [folder, call] = [await this.folder(), { line, kind, names }]
    await folder.begin(call, isPlain)
    return () => folder.end(call)
  }

  async run(line: string, command: string, names: string[] = []) {
    const end = await this.begin(line, 'command', names)
    this.sh(command)
    await end()
  }

  async write(line: string, path: string, text: string, kind: Call['kind'] = 'write') {
    const end = await this.begin(line, kind, [path])
    this.put(path, text)
    await end()
  }

  /** Gives each uncommitted file with its authors. `A|B` is one of two, and `?` marks a file that no call named. */
  async owners() {
    const folder = await this.folder()
    await folder.refresh()
    const author = ({ by, named }) => by.join('|') + (named || by[0] === 'person' ? '' : '?')
    return Object.fromEntries(
      uncommittedIn(folder).map(({ changes }) => [changes[0].path, [...new Set(changes.map(author))].join(' ')]),
    )
  }

  async losses() {
    await (await this.folder()).refresh()
    return (await lostWork(this.changes)).map(({ path, owners, by }) => `${path}: ${owners} by ${by}`).sort()
  }

  /** The texts of all copies. */
  async copies() {
    const folder = await this.folder()
    await folder.refresh()
    const { copies } = folder.store
    return Array.from(copies.sizes.keys(), id => readFileSync(copies.pathOf(id), 'utf8'))
  }

  async gaps() {
    const folder = await this.folder()
    await folder.refresh(true)
    return gapsOf(folder).map(({ code }) => code)
  }
}

export function treeTest(name: string, run: (tree: Tree) => Promise<void>, watches = canWatch(tmpdir())) {
  test(name, async t => {
    const tree = new Tree(watches)
    // The record's timers keep no process alive.
    const alive = setInterval(() => {}, 1000)
    t.after(() => {
      clearInterval(alive)
      tree.changes.stop()
      rmSync(tree.top, { recursive: true, force: true, maxRetries: 3 })
    })
    await run(tree)
    t.assert.deepEqual(tree.problems.recent, [])
  })
}

/** A test that runs with a watch, as on Linux, and without one, as on other systems. */
export function withAndWithoutWatch(name: string, run: (tree: Tree) => Promise<void>) {
  if (canWatch(tmpdir())) treeTest(`${name} (with a watch)`, run, true)
  treeTest(`${name} (without a watch)`, run, false)
}
