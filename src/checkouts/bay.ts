/**
 * A bay is the folder of one checkout. The work tree in it is a worker's to change, its `.git` included. So the plugin
 * reads that tree through a second git directory, which lies with its notes where no sandboxed worker can write.
 */
import { existsSync, readFileSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import * as v from 'valibot'
import { copyWhole, remove } from '../disk/files.ts'
import type { Git } from '../disk/git/git.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import { Setup } from '../ledger/checkout.ts'
import { replaceFile } from '../util/replace-file.ts'
import { cacheFolder } from './caches.ts'
import { environmentOf } from './environment.ts'
import { writeProfile } from './profile.ts'
import { childrenOf, folderFor, makePrivate } from './folders.ts'
import { writeGitDir } from './git-dir.ts'
import { freeRange } from './ports.ts'
import type { Repository } from '../disk/git/repository.ts'

const PRIVATE = '.private'

/** A work tree that was deleted and then written to again lacks this file. */
const MARKER = 'dsh-checkout'

/** With this, `git status` notes which files it had to read, and the next one need not read them again. */
const KEEPS_INDEX_FRESH = { GIT_OPTIONAL_LOCKS: '1' }

const OwnCommand = v.picklist(['check', 'setup'])

/** A worker works in a bay, or checks give their verdicts in it. */
const Role = v.picklist(['work', 'check'])
export type Role = v.InferOutput<typeof Role>

/** A set-up has made these untracked paths, at this time and from the inputs that have this key. */
export const Made = v.object({
  key: v.string(),
  paths: v.array(v.string()),
  isAllIgnored: v.boolean(),
  isNarrow: v.optional(v.boolean()),
  at: v.optional(v.number(), 0),
})
export type Made = v.InferOutput<typeof Made>

const Notes = v.object({
  /** The task whose worker lives here. A bay that has none can be used again. */
  task: v.optional(v.string()),
  /** The commit that the private index holds. */
  indexAt: v.optional(v.string()),
  /** The commit that the plugin last put into the work tree's own index. */
  filledAt: v.optional(v.string()),
  /** The last commits that the plugin put on the task's branch. */
  branchTips: v.optional(v.array(v.string()), []),
  /** The files that `.worktreeinclude` brought in, with their stamps. */
  included: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
  /** A command of the plugin's has been running in the work tree since this time. */
  running: v.optional(v.object({ by: OwnCommand, since: v.number() })),
  /** The files that such commands changed. */
  leftovers: v.optional(v.array(v.object({ path: v.string(), by: OwnCommand, stamp: v.string(), at: v.number() })), []),
  /** What the set-up made, and how those files were afterwards. */
  installed: v.optional(
    v.object({
      ...Made.entries,
      digest: v.string(),
      /** This is the key of the plain install with which the set-up begins. */
      installKey: v.optional(v.string()),
      /** The files are hard links to those of the stock with this name. */
      linkedTo: v.optional(v.string()),
    }),
  ),
  /** A bay that has had an install serves only this role from then on. */
  role: v.optional(Role),
  /** The commands that wrote the bay's dependencies and caches ran outside the sandbox. */
  isUnconfined: v.optional(v.boolean()),
  /** The bay's range of ports begins here. */
  port: v.optional(v.number()),
  /** This teardown has yet to run, with these permissions. */
  teardown: v.optional(v.object({ ...Setup.entries, sandbox: v.string(), keptAs: v.string(), repository: v.string() })),
  /** The folders of the submodules, with their digests. */
  submodules: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
})
export type Notes = v.InferOutput<typeof Notes>

export function notesIn(bay: string): Notes {
  const file = join(bay, PRIVATE, 'notes.json')
  return v.parse(Notes, existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {})
}

/** The path, without its ending, of the scripts that a worker's commands read first. */
export function profileIn(bay: string): string {
  return join(bay, PRIVATE, 'profile')
}

/** Git trusts an entry only if its file is older than the index, so the copy must keep the index's time. */
export async function copyIndex(from: string, to: string): Promise<void> {
  if (entryAt(from)?.isFile()) await copyWhole(from, to)
}

/** The branch that is checked out, and the commit that the work tree's own git sees as the target. */
export interface Branches {
  readonly own: string
  readonly target: string
  readonly targetTip: string
}

export class Bay {
  readonly gitDir: string
  readonly privateGitDir: string
  /** This git can write to the work tree. It is used only after `resetGit`, before a worker could have touched it. */
  readonly git: Git
  /** This git can only read the work tree. */
  readonly privateGit: Git
  #notes: Notes
  #environment: Promise<Record<string, string>> | undefined

  constructor(
    readonly host: Host,
    readonly repository: Repository,
    readonly dir: string,
    readonly tree: string = join(dir, basename(repository.path)),
  ) {
    this.gitDir = join(tree, '.git')
    this.privateGitDir = join(dir, PRIVATE, 'git')
    this.git = repository.gitWith({ cwd: tree, gitDir: this.gitDir, writable: tree })
    this.privateGit = repository.gitWith({
      cwd: tree,
      gitDir: this.privateGitDir,
      writable: this.privateGitDir,
      env: KEEPS_INDEX_FRESH,
    })
    this.#notes = notesIn(dir)
  }

  get notes(): Notes {
    return this.#notes
  }

  get isMarked(): boolean {
    return existsSync(join(this.gitDir, MARKER))
  }

  async note(change: Partial<Notes>): Promise<void> {
    const file = join(makePrivate(join(this.dir, PRIVATE)), 'notes.json')
    this.#notes = { ...this.#notes, ...change }
    await replaceFile(file, JSON.stringify(this.#notes))
  }

  /** Gives the work tree a new git directory at `commit`. Only the package caches of the old one stay. */
  async resetGit(commit: string, { own, target, targetTip }: Branches): Promise<void> {
    makePrivate(this.dir)
    for (const folder of [this.tree, this.gitDir, cacheFolder(this.tree)]) {
      if (!entryAt(folder)?.isDirectory()) await remove(folder)
      await mkdir(folder, { recursive: true })
    }
    const stale = childrenOf(this.gitDir).filter(path => path !== cacheFolder(this.tree))
    const [refs] = await Promise.all([this.repository.sharedRefs(), ...stale.map(remove)])
    await writeGitDir(this.gitDir, this.repository, {
      HEAD: `ref: refs/heads/${own}`,
      'packed-refs': refs,
      [`refs/heads/${target}`]: targetTip,
      [`refs/heads/${own}`]: commit,
    })
    await this.resetPrivateGit(commit)
    await copyIndex(join(this.privateGitDir, 'index'), join(this.gitDir, 'index'))
    await writeProfile(profileIn(this.dir), await this.environment())
  }

  /** The variables of each command that runs in the work tree, be it a worker's or the plugin's. */
  environment(): Promise<Record<string, string>> {
    return (this.#environment ??= this.#makeEnvironment())
  }

  async #makeEnvironment(): Promise<Record<string, string>> {
    const { host, repository, tree, dir } = this
    if (!this.notes.port) {
      const bays = childrenOf(folderFor(host, 'checkouts')).flatMap(childrenOf)
      await this.note({ port: await freeRange(new Set(bays.map(bay => notesIn(bay).port))) })
    }
    return { ...(await environmentOf(host, repository, tree, join(dir, PRIVATE))), DSH_TASK_PORT: `${this.notes.port}` }
  }

  /** Nothing but the plugin uses the private git directory, so a lock in it is from a git that was killed. */
  async resetPrivateGit(commit: string): Promise<void> {
    makePrivate(this.privateGitDir)
    await remove(join(this.privateGitDir, 'index.lock'))
    await writeGitDir(this.privateGitDir, this.repository, { HEAD: commit })
  }

  /** Makes the tracked files those of `commit`. Git writes only the files that differ. */
  async fill(commit: string, branches: Branches): Promise<void> {
    await this.resetGit(commit, branches)
    await this.git.run('read-tree', '--reset', '-u', commit)
    await this.rememberIndex(commit)
    await this.mark()
  }

  /** Takes the work tree's own index, which must be the plugin's work, as the private one. */
  async rememberIndex(commit: string | undefined): Promise<void> {
    await this.note({ indexAt: undefined })
    await copyIndex(join(this.gitDir, 'index'), join(this.privateGitDir, 'index'))
    if (commit) await this.note({ indexAt: commit, filledAt: commit })
  }

  /** Moves a branch of the work tree's own git, and leaves its index and its files as they are. */
  pointBranch(branch: string, commit: string): Promise<void> {
    return writeFile(join(this.gitDir, 'refs/heads', branch), `${commit}\n`)
  }

  mark(): Promise<void> {
    return writeFile(join(this.gitDir, MARKER), '')
  }
}
