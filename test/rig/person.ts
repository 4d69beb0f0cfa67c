// A person who works in a checkout with their own git, at moments that nothing else knows of.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { put, type Rig } from './rig.ts'
import type { Session } from './session.ts'

export const BRANCHES = ['main', 'feature']

const STEPS =
  'edit edit edit edit stage commit commit stash pop switch switch pull rebase merge restore restore undo'.split(' ')

/** Each line that the person writes is a new one of these. */
const OWN_LINE = /mine-\d+/g

export interface Surroundings {
  readonly workspace: string
  /** The person edits, stages and commits these files. */
  readonly files: readonly string[]
  /** Gives a file that the person may edit and stage, and never commits. */
  readonly contested?: () => string
  /** The person types commands in this session. */
  readonly session: () => Session
  /** Gives a task or a line of work that the person may undo, as the board names it. */
  readonly undoable: () => object | undefined
  /** Says whether a commit with this subject may appear on this branch without the person. */
  readonly mayAppear: (branch: string, subject: string) => boolean
  /** Ends once the calls that are running now have returned. Nothing can copy a file that one of those replaces at once. */
  readonly callsOver?: () => Promise<void>
  /** Runs a command of the person's that discards uncommitted work, which they would not do in the middle of a write. */
  readonly carefully?: (act: () => Promise<unknown>) => Promise<unknown>
}

const textOf = (file: string) => {
  try {
    return readFileSync(file, 'utf8')
  } catch (error) {
    if (error.code !== 'ENOENT') throw error
    return ''
  }
}

export class Person {
  /** How often each kind of step has had its effect. */
  readonly done: Record<string, number> = {}
  steps = 0
  /** The versions that the person has saved over, each as a path, a space and the text. */
  readonly replaced = new Set<string>()
  /** The file of each line that the person has written and not replaced. */
  readonly #written = new Map<string, string>()
  readonly #committed = new Set<string>()
  readonly #touched = new Set<string>()
  #tips: Record<string, string> = {}

  constructor(
    readonly rig: Rig,
    readonly around: Surroundings,
    readonly random: (bound: number) => number,
  ) {}

  /** Gives what git printed, or nothing if it refused, as it does while another git holds a lock. */
  git(...args: string[]) {
    const env = { PATH: process.env.PATH, GIT_OPTIONAL_LOCKS: '0', GIT_EDITOR: 'true' }
    const all = ['-c', 'user.name=Test', '-c', 'user.email=test@localhost', '-c', 'gc.auto=0', ...args]
    return new Promise<string | undefined>(resolve =>
      execFile('git', all, { cwd: this.#path(), env, maxBuffer: 1e8 }, (error, out) =>
        resolve(error ? undefined : out.trimEnd()),
      ),
    )
  }

  /** Call this on a repository with one commit, before anything else works in it. */
  async begin() {
    await this.git('commit', '--allow-empty', '--message=Mine')
    await this.git('branch', 'feature')
    await this.git('commit', '--allow-empty', '--message=Mine, on main')
    await this.git('clone', '--quiet', '.', this.#remote)
    await this.#noteTips(BRANCHES)
    return this
  }

  async step() {
    const branch = await this.branch()
    const isBusy = await this.#isBusy()
    const kind = isBusy ? this.#pick(['abort', 'wait']) : this.#pick(STEPS)
    await this.#assertBranches()
    if (await this.#act(kind, branch)) this.done[kind] = (this.done[kind] ?? 0) + 1
    if (kind !== 'wait') this.steps++
    // A step moves at most the branch that is checked out, so the other is held to what it was before the step.
    if (['commit', 'pull', 'abort'].includes(kind))
      await this.#noteTips([branch ?? (await this.branch())].filter(Boolean))
    await this.#onlyInCopies(`after step ${this.steps}, ${kind}`)
  }

  branch() {
    return this.git('symbolic-ref', '--quiet', '--short', 'HEAD')
  }

  /** Puts all uncommitted work aside, and goes back to `main`. */
  async tidyUp() {
    for (
      let tries = 0;
      (await this.#isBusy()) || (await this.branch()) !== 'main' || (await this.git('status', '--porcelain'));
      tries++
    ) {
      assert.ok(tries < 50, `the checkout cannot be tidied: ${await this.git('status')}`)
      if (await this.#isBusy()) await this.#abort()
      else await this.git('stash', '--include-untracked').then(() => this.git('switch', 'main'))
    }
    await this.#noteTips(BRANCHES)
  }

  /** A copy counts only if `/changes` offers it. Gives how many lines depend on one. */
  async assertAllIsKept() {
    await this.#assertBranches()
    const lines = await this.#onlyInCopies('at the end')
    for (const [line, copies] of lines) {
      const { text } = await this.around.session().command(`/changes ${this.#written.get(line)}`)
      assert.ok(
        copies.some(name => text.includes(name.slice(0, 8))),
        `${line} is not listed in: ${text}`,
      )
    }
    return lines.size
  }

  get #remote() {
    return this.rig.path(`${this.around.workspace}-remote`)
  }

  #path(file = '') {
    return this.rig.path(this.around.workspace, file)
  }

  #pick<T>(list: readonly T[]) {
    return list[this.random(list.length)]
  }

  #carefully(act: () => Promise<unknown>) {
    return this.around.carefully?.(act) ?? act()
  }

  async #isBusy() {
    return (
      ['rebase-merge', 'MERGE_HEAD'].some(name => existsSync(this.#path(`.git/${name}`))) ||
      Boolean(await this.git('ls-files', '--unmerged'))
    )
  }

  /** Says whether the step had its effect. */
  async #act(kind: string, branch: string | undefined) {
    const works = async (...args: string[]) => (await this.git(...args)) !== undefined
    const other = BRANCHES.find(each => each !== branch)
    switch (kind) {
      case 'edit':
        return this.#edit()
      case 'stage':
        return this.#touched.size > 0 && works('add', '--', this.#pick([...this.#touched]))
      case 'commit':
        return this.#commit()
      case 'stash':
        return this.#carefully(() => works('stash', '--include-untracked'))
      case 'pop':
        return this.#carefully(() => works('stash', 'pop'))
      case 'switch':
        return this.#carefully(() => works('switch', other))
      case 'pull':
        put(join(this.#remote, `theirs/${this.steps}`), '')
        await this.git('-C', this.#remote, 'add', '.')
        await this.git('-C', this.#remote, 'commit', '--message=Theirs')
        return (
          branch === 'main' &&
          this.#carefully(() => works('pull', this.#pick(['--rebase', '--no-rebase']), this.#remote, 'main'))
        )
      case 'rebase':
        await this.#carefully(() =>
          this.git('stash').then(() => this.git('rebase', '--force-rebase', '--exec=false', 'HEAD~')),
        )
        return this.#isBusy()
      case 'merge':
        await this.#carefully(() => this.git('merge', '--no-commit', '--no-ff', other))
        return this.#isBusy()
      case 'abort':
        return this.#carefully(() => this.#abort())
      case 'restore':
        return this.#restore().catch(error => this.#unlessKilled(error))
      case 'undo':
        return this.#undo().catch(error => this.#unlessKilled(error))
    }
  }

  /** A request dies with the host. */
  #unlessKilled(error: any) {
    if (
      !['ECONNRESET', 'ECONNREFUSED', 'EPIPE'].includes(error.code ?? error.cause?.code) &&
      this.rig.dsh.alive &&
      !/HTTP \d|shutting/.test(error.message)
    )
      throw error
    return false
  }

  async #edit() {
    const { files, contested, callsOver } = this.around
    const path = contested && this.random(3) === 0 ? contested() : this.#pick(files)
    const [line, before] = [`mine-${this.steps}`, textOf(this.#path(path))]
    put(this.#path(path), `${line}\n`)
    this.replaced.add(`${path} ${before.trim()}`)
    for (const own of before.match(OWN_LINE) ?? []) this.#written.delete(own)
    this.#touched.add(path)
    await callsOver?.()
    if (callsOver && !textOf(this.#path(path)).includes(line)) return false
    this.#written.set(line, path)
    return true
  }

  async #commit() {
    const paths = this.around.files.filter(path => this.#touched.has(path) && existsSync(this.#path(path)))
    if (paths.length === 0) return false
    await this.git('add', '--', ...paths)
    const said = await this.git('commit', '--message=Mine', '--', ...paths)
    const commit = /([\da-f]{7,})\] Mine/.exec(said ?? '')?.[1]
    for (const line of (commit && (await this.git('show', commit)).match(OWN_LINE)) || []) this.#committed.add(line)
    return commit !== undefined
  }

  async #abort() {
    if (existsSync(this.#path('.git/rebase-merge'))) return (await this.git('rebase', '--abort')) !== undefined
    // Git refuses an abort over files that were edited since. The person then keeps those files as they are.
    return ((await this.git('reset', '--merge')) ?? (await this.git('reset'))) !== undefined
  }

  async #restore() {
    const [path, session] = [this.#pick(this.around.files), this.around.session()]
    const labels = (await session.command(`/changes ${path}`))?.text.match(/^[\da-f]{8}(?= — )/gm) ?? []
    const label = labels.length > 0 && this.random(2) ? this.#pick(labels) : ''
    return (await session.command(`/restore ${path} ${label}`.trim()))?.kind === 'success'
  }

  async #undo() {
    const subject = this.around.undoable()
    const { version, files = [] } = (subject && (await this.rig.dsh.action('undo-preview', { subject })).value) ?? {}
    const paths = files.filter(file => !file.obstacle).map(file => file.path)
    const { value } = paths.length > 0 ? await this.rig.dsh.action('undo', { subject, version, paths }) : {}
    if (value?.undone && this.random(3) === 0) await this.rig.dsh.action('take-back', { action: value.action })
    return value?.undone > 0
  }

  async #noteTips(branches: readonly string[]) {
    for (const branch of branches) this.#tips[branch] = await this.git('rev-parse', branch)
  }

  /** Others only add commits to a branch, and only those that belong there. */
  async #assertBranches() {
    for (const [branch, was] of Object.entries(this.#tips)) {
      const rows = (await this.git('log', '--left-right', '--format=%m%s', `${was}...${branch}`))
        .split('\n')
        .filter(Boolean)
      assert.deepEqual(
        rows.filter(row => row[0] === '<' || !this.around.mayAppear(branch, row.slice(1))),
        [],
        `${branch} has changed`,
      )
    }
  }

  /** Asserts that no line is lost, and gives those that only copies have, each with the names of those. */
  async #onlyInCopies(when: string) {
    // Work goes from the disk to git or to a copy, so the places are read in that order.
    const onDisk = [...this.#touched].map(path => textOf(this.#path(path)))
    const staged = (await this.git('grep', '--cached', '-h', 'mine-')) ?? ''
    const stashes = (await this.git('stash', 'list', '--format=%H')).split('\n').filter(Boolean)
    const history = await this.git('log', '--patch', '-m', '--format=', '--all', ...stashes, '--', ...this.#touched)
    const inHistory = new Set(history.match(OWN_LINE))
    assert.deepEqual(
      [...this.#committed].filter(line => !inHistory.has(line)),
      [],
      `committed lines are lost ${when}`,
    )
    const found = new Set([...inHistory, ...([...onDisk, staged].join().match(OWN_LINE) ?? [])])
    const missing = [...this.#written.keys()].filter(line => !found.has(line))
    const copies = missing.length > 0 ? globSync(join(this.rig.home, 'coordination-suite/changes/*/copies/*')) : []
    const texts = copies.map(file => ({ name: basename(file), lines: textOf(file).match(OWN_LINE) ?? [] }))
    const having = new Map(
      missing.map(line => [line, texts.filter(({ lines }) => lines.includes(line)).map(({ name }) => name)]),
    )
    assert.deepEqual(
      missing.filter(line => having.get(line).length === 0),
      [],
      `written lines are lost ${when}`,
    )
    return having
  }
}
