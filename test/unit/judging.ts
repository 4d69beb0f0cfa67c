// The stages on a real repository, with real checkouts from the pool. Commands run without a host, and so unconfined.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Pool } from '../../src/checkouts/pool.ts'
import { Trash } from '../../src/checkouts/trash.ts'
import { attemptOn } from '../../src/checks/trial.ts'
import { changesBetween } from '../../src/disk/git/changes.ts'
import { Repository } from '../../src/disk/git/repository.ts'
import { pass, type Stage, STAGES } from '../../src/work/landing/stages.ts'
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

  /** Judges the commits that follow `main`. */
  async judge(work: string | string[], terms: Terms = {}) {
    const { checks = [], stages = STAGES, known = [], setup, folder = '', sandbox = 'workspace-write' } = terms
    const [{ host, pool, repository, passes }, commits] = [this, [work].flat()]
    const [{ git }, base, commit] = [repository, await repository.requireTip('main'), commits.at(-1)]
    const runner = { host, keptAs: 'own', sandbox, sessionId: undefined, folder, seconds: 60, signal: undefined }
    const changes = await changesBetween(git, base, commit)
    return pool.lend(repository, spare => {
      const tree = { repository, commit, branches: { ...BRANCHES, targetTip: base }, setup }
      const attempt = attemptOn(pool, spare, tree, runner, {
        holds: inputs => passes.has(inputs),
        note: async (inputs, isReusable) => (isReusable ? passes.add(inputs) : passes.delete(inputs)),
      })
      const candidate = { repository, git, branch: BRANCHES.own, base, commits, changes, checks, known }
      return pass({ ...candidate, runner, attempt }, stages)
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
