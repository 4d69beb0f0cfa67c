// The stages on a real repository, with real checkouts from the pool. Commands run without a host, and so unconfined.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Pool } from '../../src/checkouts/pool.ts'
import { Trash } from '../../src/checkouts/trash.ts'
import { runCheckIn } from '../../src/checks/check.ts'
import { proofOf } from '../../src/checks/proof/index.ts'
import { attemptOn, type Candidate } from '../../src/checks/trial.ts'
import { onBaseOf } from '../../src/checks/on-base.ts'
import { changesBetween } from '../../src/disk/git/changes.ts'
import { Repository } from '../../src/disk/git/repository.ts'
import type { CheckRun } from '../../src/ledger/task.ts'
import { pass, type Stage, STAGES, theChecks } from '../../src/work/landing/stages.ts'
import { Tree } from './work-tree.ts'

export const BRANCHES = { own: 'dsh/own', target: 'main', targetTip: '' }

interface Terms {
  readonly checks?: string[]
  readonly stages?: readonly Stage[]
  readonly known?: any[]
  readonly setup?: { command: string; folder: string }
  readonly folder?: string
  readonly sandbox?: string
}

export class Project extends Tree {
  /** Each line of shell that the plugin has run, be it a check or a set-up. */
  readonly commands: string[] = []
  readonly passes = new Set<string>()
  /** A deletion in the background may fail, since the whole folder goes at the end. */
  readonly parts = { host: this.host, problems: { detach: ignore } as any }
  readonly pool = new Pool(this.parts, new Trash(this.parts), () => false)
  readonly #onBase = new Map<string, Promise<CheckRun>>()
  repository: Repository

  constructor() {
    super(false)
    this.changes.stop()
    const { runSandboxed } = this.host
    this.host.runSandboxed = ({ command, ...rest }) => {
      if (typeof command === 'string') this.commands.push(command)
      return runSandboxed({ ...rest, command: typeof command === 'string' ? ['sh', '-c', command] : command })
    }
  }

  /** Gives the path of something beside the repository. */
  beside = (...names: string[]) => join(this.top, ...names)

  async start(files: Record<string, string>, more = 'true') {
    for (const [path, text] of Object.entries(files)) this.put(path, text)
    this.sh(`git init -q -b main && ${more} && git add -A && git commit -q --allow-empty -m Start`)
    this.repository = await Repository.at(this.host, this.root)
  }

  /** Gives a commit of what `line` does to the files of `parent`. The person's checkout is as before afterwards. */
  change(line: string, parent = 'main') {
    const commit = 'git add -A && git commit -q --allow-empty -m Work && git rev-parse HEAD'
    return this.sh(`git switch -q --detach ${parent}; ${line}; ${commit}; git switch -q main`).trim()
  }

  /** Gives a commit that has these files on top of `main`. A file with no text is deleted. */
  changeFiles(files: Record<string, string | Buffer | undefined>, beforeCommit = () => {}) {
    this.sh('git switch -q --detach main')
    for (const [path, text] of Object.entries(files)) {
      if (text === undefined) rmSync(join(this.root, path))
      else this.put(path, text)
    }
    beforeCommit()
    return this.change('true', 'HEAD')
  }

  /** Judges the commits that follow `main`. */
  judge(work: string | string[], terms: Terms = {}) {
    return this.withCandidate(work, terms, candidate => pass(candidate, terms.stages ?? STAGES))
  }

  /** Runs the check on a commit that follows `main`, where it has to pass, and then gives the proof. */
  prove(commit: string, check: string, { kind = 'change', ...terms }: Terms & { kind?: 'change' | 'refactor' } = {}) {
    const onBase = (command: string) => {
      if (!this.#onBase.has(command)) this.#onBase.set(command, this.#runOnBase(command, terms))
      return this.#onBase.get(command)
    }
    return this.withCandidate(commit, { ...terms, checks: [check] }, async candidate => {
      const { failed } = await pass(candidate, [theChecks])
      assert.equal(failed?.run.output, undefined)
      return proofOf(candidate, { kind, onBase })
    })
  }

  async #runOnBase(command: string, terms: Terms) {
    const base = await this.repository.requireTip('main')
    return this.withCandidate(base, terms, ({ attempt, runner }) =>
      attempt({ command, run: bay => runCheckIn(bay, runner, command) }),
    )
  }

  async withCandidate<T>(work: string | string[], terms: Terms, use: (candidate: Candidate) => Promise<T>) {
    const { checks = [], known = [], setup, folder = '', sandbox = 'workspace-write' } = terms
    const [{ host, pool, repository, passes }, commits] = [this, [work].flat()]
    const [{ git }, base, commit] = [repository, await repository.requireTip('main'), commits.at(-1)]
    const runner = { host, keptAs: 'own', sandbox, sessionId: undefined, folder, seconds: 60, signal: undefined }
    const changes = await changesBetween(git, base, commit)
    return pool.lend(repository, spare => {
      const tree = { repository, commit, branches: { ...BRANCHES, targetTip: base }, setup }
      const remembered = {
        holds: inputs => passes.has(inputs),
        note: async (inputs, isReusable) => (isReusable ? passes.add(inputs) : passes.delete(inputs)),
      }
      const attempt = attemptOn(pool, spare, tree, runner, remembered)
      const onBase = onBaseOf(pool, spare, { ...tree, commit: base }, runner, remembered)
      const candidate = { repository, git, branch: BRANCHES.own, base, commits, changes, checks, known }
      return use({ ...candidate, runner, attempt, onBase })
    })
  }
}

function ignore(_what: string, work: Promise<unknown>) {
  work.catch(() => {})
}

export function projectTest(name: string, run: (project: Project) => Promise<void>) {
  test(name, async t => {
    const project = new Project()
    t.after(() => rmSync(project.top, { recursive: true, force: true, maxRetries: 5 }))
    await run(project)
  })
}
