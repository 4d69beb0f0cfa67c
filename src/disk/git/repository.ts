/** The person's repository, as the checkouts of tasks use it. */
import { globSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { LRUCache } from 'lru-cache'
import { copyWhole, remove, stampOf } from '../files.ts'
import { Git } from './git.ts'
import { entryAt } from '../spelling.ts'
import type { Host } from '../../host/port.ts'
import { messageOf } from '../../util/errors.ts'
import { refusalFor } from '../../wording/say.ts'

/** Gives the top of the work tree, or nothing outside git. It throws where git cannot run or refuses the repository. */
export function topOf(git: Git): Promise<string | undefined> {
  return git.run('rev-parse', '--show-toplevel').catch((error: unknown) => {
    if (!messageOf(error).includes('not a git repository')) throw error
    return undefined
  })
}

/** One step of a task follows another within moments, and each needs the repository. */
const recent = new LRUCache<string, { host: Host; repository: Promise<Repository> }>({ max: 20, ttl: 3000 })

export class Repository {
  /** This git can write to the repository's git directory, and to no work tree. */
  readonly git: Git
  #refs: Promise<string> | undefined

  private constructor(
    host: Host,
    readonly path: string,
    /** The git directory that all linked worktrees of the repository share. */
    readonly gitDir: string,
    readonly objectFormat: string,
    /** A conditional include may give the name and the address, and would not apply in another folder. */
    readonly identity: { readonly name: string; readonly email: string },
  ) {
    this.git = new Git(host, { cwd: path, writable: gitDir })
  }

  static async at(host: Host, path: string): Promise<Repository> {
    if (!entryAt(join(path, '.git'))) throw refusalFor({ code: 'repository-gone', params: { path } })
    const key = `${stampOf(join(path, '.git/config'))} ${path}`
    const known = recent.get(key)
    if (known?.host === host) return known.repository
    const repository = Repository.#read(host, path)
    recent.set(key, { host, repository })
    repository.catch(() => recent.delete(key))
    return repository
  }

  static async #read(host: Host, path: string): Promise<Repository> {
    const git = new Git(host, { cwd: path })
    const [facts, ident] = await Promise.all([
      git.run('rev-parse', '--show-object-format', '--git-common-dir'),
      git.ask('-c', 'user.useConfigOnly=true', 'var', 'GIT_COMMITTER_IDENT'),
    ])
    const [format = '', gitDir = ''] = facts.split('\n')
    const [, name = 'DSH coordination suite', email = 'noreply@localhost'] = /^(.*) <(.*)>/.exec(ident ?? '') ?? []
    return new Repository(host, path, realpathSync.native(resolve(path, gitDir)), format, { name, email })
  }

  tipOf(branch: string): Promise<string | undefined> {
    return this.git.ask('rev-parse', '--verify', '--quiet', `refs/heads/${branch}^{commit}`)
  }

  async requireTip(branch: string): Promise<string> {
    const tip = await this.tipOf(branch)
    if (!tip) throw refusalFor({ code: 'branch-gone', params: { branch } })
    return tip
  }

  /** Gives a branch's commit, and the work tree in which it is checked out, if there is one. */
  async lookAt(branch: string): Promise<{ tip: string | undefined; workTree: string | undefined }> {
    const line = await this.git.run('for-each-ref', '--format=%(objectname) %(worktreepath)', `refs/heads/${branch}`)
    const [, tip, path] = /^(\w+) (.*)/s.exec(line) ?? []
    // For a submodule, git names the git directory in place of the work tree.
    return { tip, workTree: path === this.gitDir ? this.path : path || undefined }
  }

  /** Builds read tags for a version, and compare with remote branches, so a checkout gets both as its packed refs. */
  sharedRefs(): Promise<string> {
    return (this.#refs ??= this.git.run(
      'for-each-ref',
      '--format=%(objectname) %(refname)',
      'refs/remotes',
      'refs/tags',
    ))
  }

  /** Brings in the commit at the HEAD of one of the plugin's git directories, with its LFS files. No ref moves. */
  async fetchHead(from: string): Promise<void> {
    for (const file of globSync('lfs/objects/*/*/*', { cwd: from })) {
      const [source, to] = [join(from, file), join(this.gitDir, file)]
      if (!entryAt(to) && entryAt(source)?.isFile()) await copyWhole(source, to)
    }
    const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-prune']
    await this.git.with({ env: { GIT_ALLOW_PROTOCOL: 'file' } }).run('fetch', ...options, from, 'HEAD')
  }

  /** Git cannot have a branch `dsh` beside `dsh/<id>`. */
  async requireRoomForBranches(): Promise<void> {
    if (await this.tipOf('dsh')) throw refusalFor({ code: 'branch-in-the-way', params: { path: this.path } })
  }

  /** Moves a task's branch, or deletes it. Commits that the person made there are never dropped. */
  async moveTaskBranch(branch: string, to: string | undefined, ours: readonly (string | undefined)[]): Promise<void> {
    const { tip, workTree } = await this.lookAt(branch)
    if (tip === to) return
    if (tip && !ours.includes(tip)) throw refusalFor({ code: 'branch-changed', params: { branch } })
    if (workTree) throw refusalFor({ code: 'branch-checked-out', params: { branch, path: workTree } })
    await this.#setRef(`refs/heads/${branch}`, to, '--create-reflog', tip ?? '').catch(async (error: unknown) => {
      await this.requireRoomForBranches()
      throw error
    })
  }

  /** Sets a ref that only the plugin uses, or deletes it. */
  setKeptRef(ref: string, to: string | undefined): Promise<void> {
    return this.#setRef(ref, to, '--no-create-reflog')
  }

  async #setRef(ref: string, to: string | undefined, option: string, ...old: string[]): Promise<void> {
    // Only the plugin moves this ref, so a lock on it is from a git that was killed. A deletion takes two locks.
    if (entryAt(join(this.gitDir, `${ref}.lock`))) {
      if (!to) await remove(join(this.gitDir, 'packed-refs.lock'))
      await remove(join(this.gitDir, `${ref}.lock`))
    }
    await this.git.run('update-ref', option, ...(to ? [ref, to] : ['-d', ref]), ...old)
  }
}
