/**
 * A task's own worktree and branch. It lies inside the repository, because the sandbox gives a command one
 * folder to write to and git needs both the worktree and the repository's `.git`.
 */
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, join, relative, resolve } from 'node:path'
import { WORKTREES } from '../../disk/area.ts'
import { Git } from '../../disk/git.ts'
import type { Host } from '../../host/port.ts'
import type { Worktree } from '../../ledger/task.ts'
import type { Cause } from '../../protocol/reasons/causes.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { isWithin } from '../../util/paths.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { refusalFor } from '../../wording/say.ts'
import { damageTo, REMOVING } from './damage.ts'
import { worktreePath } from './owner.ts'

/** Ignored folders that a tool makes again by itself, and that so hold no work. */
const CACHES = new Set([
  'node_modules',
  '__pycache__',
  '.pytest_cache',
  '.mypy_cache',
  '.ruff_cache',
  '.venv',
  '.gradle',
])

const turns = new Turnstile()

/** Where a worktree for a task in `folder` would start from. It changes nothing. */
export async function originFor(host: Host, folder: string): Promise<Worktree> {
  const git = new Git(host, { cwd: folder })
  const instead = 'Leave isolation out to work in the folder itself.'
  const top = await git.ask('rev-parse', '--show-toplevel')
  if (!top) throw new Refusal(`A worktree needs a git repository, and ${folder} is not in one. ${instead}`)
  const repository = realpathSync.native(top)
  if (!lstatSync(join(repository, '.git')).isDirectory()) {
    throw new Refusal(
      `${repository} is itself a linked worktree or a submodule. Use the main checkout's workspace. ${instead}`,
    )
  }
  if (!(await git.ask('rev-parse', '--verify', '--quiet', 'HEAD'))) {
    throw new Refusal(`A worktree needs a commit to start from, and ${repository} has none yet. ${instead}`)
  }
  const ref = await git.ask('symbolic-ref', '--quiet', 'HEAD')
  if (!ref) throw new Refusal(`${repository} is on no branch, so there is nothing to merge into. ${instead}`)
  return { repository, target: ref.replace(/^refs\/heads\//, '') }
}

export class TaskTree {
  readonly path: string
  readonly branch: string
  readonly branchRef: string
  readonly targetRef: string
  /** Git in the main checkout. */
  readonly main: Git

  constructor(
    private readonly host: Host,
    readonly id: string,
    readonly origin: Worktree,
  ) {
    this.path = worktreePath(id, origin)
    this.branch = `dsh/${id}`
    this.branchRef = `refs/heads/${this.branch}`
    this.targetRef = `refs/heads/${origin.target}`
    this.main = new Git(host, { cwd: origin.repository, writable: origin.repository })
  }

  gitIn(worktree: string): Git {
    return new Git(this.host, { cwd: worktree, writable: this.origin.repository, gitDir: this.#gitDirOf(worktree) })
  }

  #gitDirOf(worktree: string): string {
    return join(this.origin.repository, '.git', 'worktrees', basename(worktree))
  }

  /** Why the worktree's files must be neither committed nor merged. */
  async damage(): Promise<Cause | undefined> {
    const { path } = this
    const dueForRemoval = this.origin.merged !== undefined && this.origin.stays === undefined
    const damage = await damageTo(this.gitIn(path), { path, gitDir: this.#gitDirOf(path), dueForRemoval })
    return damage && { code: 'worktree-damaged', params: { damage } }
  }

  /** Runs a command that reads git's list of worktrees, which would fail while another command changes that list. */
  alone<T>(command: (main: Git) => Promise<T>): Promise<T> {
    return turns.run(this.origin.repository, () => command(this.main))
  }

  /** Makes the worktree, unless an earlier attempt finished, and returns its counterpart of `folder` in the main checkout. */
  async create(folder: string): Promise<string> {
    this.prepareFolder()
    if (await this.damage()) {
      // No worker has had a brief yet, so what an attempt that was cut off has left holds no work.
      for (const left of [this.path, this.#gitDirOf(this.path)])
        await this.alone(() => rm(left, { recursive: true, force: true }))
      await this.alone(git => git.run('worktree', 'add', '--no-track', '-B', this.branch, this.path, this.targetRef))
    }
    const cwd = resolve(this.path, relative(this.origin.repository, folder))
    if (!existsSync(cwd) || !isWithin(this.path, realpathSync.native(cwd))) {
      await this.remove()
      throw refusalFor({ code: 'folder-not-committed', params: { folder, target: this.origin.target } })
    }
    return cwd
  }

  prepareFolder(): void {
    const folder = join(this.origin.repository, WORKTREES)
    mkdirSync(folder, { recursive: true })
    if (!lstatSync(folder).isDirectory()) throw refusalFor({ code: 'worktrees-folder-is-link', params: { folder } })
    const ignore = join(folder, '.gitignore')
    if (!lstatSync(ignore, { throwIfNoEntry: false })) writeFileSync(ignore, '*\n', { flag: 'wx' })
  }

  /** A sandboxed worker cannot commit: its index lies outside its folder. */
  async commit(message: string): Promise<void> {
    const git = this.gitIn(this.path)
    const damage = await this.damage()
    if (damage) throw refusalFor(damage)
    if ((await git.ask('symbolic-ref', '--quiet', 'HEAD')) !== this.branchRef) {
      throw refusalFor({ code: 'worktree-off-branch', params: { branch: this.branch } })
    }
    await turns.run(this.path, async () => {
      // The worktree is whole, so a removal that git refused has taken nothing from it.
      await git.run('update-ref', '-d', REMOVING)
      await git.run('add', '--all')
      if ((await git.ask('diff', '--cached', '--quiet')) === undefined)
        await git.author('commit', '--quiet', `--message=${message}`)
    })
  }

  /** What would be lost with the worktree. */
  async unmerged(): Promise<MergeReason | undefined> {
    const git = this.gitIn(this.path)
    const entries = await git.list(
      'status',
      '--porcelain',
      '-z',
      '--no-renames',
      '--ignored',
      '--untracked-files=normal',
    )
    const files = entries.filter(entry => !(entry.startsWith('!!') && CACHES.has(basename(entry.slice(3)))))
    if (files.length > 0)
      return { code: 'kept-uncommitted', params: { files: fewOf(files.map(entry => entry.slice(3))) } }
    // Git sees nothing in the folder of a submodule that is not checked out, and would delete it unasked.
    const submodules = (await git.list('ls-files', '--stage', '-z'))
      .flatMap(entry => /^160000 [^\t]*\t(.*)/s.exec(entry)?.[1] ?? [])
      .filter(folder => readdirSync(join(this.path, folder)).length > 0)
    if (submodules.length > 0) return { code: 'kept-submodule', params: { files: fewOf(submodules) } }
    if (!(await git.contains(this.targetRef, 'HEAD')) || !(await git.contains(this.targetRef, this.branchRef))) {
      return { code: 'kept-unmerged', params: { target: this.origin.target } }
    }
    const visited = [
      ...new Set((await git.run('log', '--walk-reflogs', '--format=%H', 'HEAD', '--')).split('\n').filter(Boolean)),
    ]
    const stray = await git.run(
      'rev-list',
      '--max-count=1',
      'HEAD',
      ...visited,
      '--not',
      '--branches',
      '--tags',
      '--remotes',
      '--',
    )
    return stray ? { code: 'kept-stray-commit', params: { commit: stray } } : undefined
  }

  /** Removes the worktree only if all in it is merged, and otherwise returns why it stays. */
  async remove(): Promise<MergeReason | undefined> {
    if (existsSync(this.path)) {
      const reason = await this.unmerged()
      if (reason) return reason
      await this.gitIn(this.path).run('update-ref', REMOVING, 'HEAD')
      await this.alone(git => git.run('worktree', 'remove', this.path))
    }
    if (await this.main.contains(this.targetRef, this.branchRef))
      await this.alone(git => git.ask('branch', '--delete', '--force', this.branch))
    for (const { id, path } of this.host.workspaces())
      if (isWithin(this.path, path)) await this.host.forgetWorkspace(id)
    return undefined
  }
}
