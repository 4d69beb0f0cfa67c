/** The person's repository, as the checkouts of tasks use it. */
import { realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { LRUCache } from 'lru-cache'
import { remove, stampOf } from '../files.ts'
import { Git, type GitOptions } from './git.ts'
import { NO_PROGRAMS, type Programs } from './programs.ts'
import { entryAt } from '../spelling.ts'
import { type Host, NO_SANDBOX } from '../../host/port.ts'
import { messageOf } from '../../util/errors.ts'
import { refusalFor } from '../../wording/say.ts'

/** Gives the top of the work tree, or nothing outside git. It throws where git cannot run or refuses the repository. */
export function topOf(git: Git): Promise<string | undefined> {
  return git.run('rev-parse', '--show-toplevel').catch((error: unknown) => {
    if (!messageOf(error).includes('not a git repository')) throw error
    return undefined
  })
}

/** The repository's git may only read, may write in the sandbox, or asks for no sandbox. */
export type GitAccess = 'read-only' | 'workspace-write' | typeof NO_SANDBOX

/** Gives the access with which git reads a repository for a session in this sandbox mode. */
export function readingAs(sandbox: string | undefined): GitAccess {
  return sandbox === NO_SANDBOX ? sandbox : 'read-only'
}

/** Work starts from its target: from the local branch, or from that of `baseRemote` as it was last fetched. */
export interface Start {
  readonly target: string
  readonly baseRemote?: string | undefined
}

export function nameOfStart({ target, baseRemote }: Start): string {
  return baseRemote ? `${baseRemote}/${target}` : target
}

/** One step of a task follows another within moments, and each needs the repository. */
const recent = new LRUCache<string, { host: Host; repository: Promise<Repository> }>({ max: 20, ttl: 3000 })

export class Repository {
  /** This git writes at most to the repository's git directory, and to no work tree. */
  readonly git: Git
  readonly #answers = new Map<string, Promise<unknown>>()
  #programs: { readonly stamp: string; readonly found: Promise<Programs> } | undefined

  private constructor(
    private readonly host: Host,
    readonly access: GitAccess,
    readonly path: string,
    /** The git directory that all linked worktrees of the repository share. */
    readonly gitDir: string,
    readonly objectFormat: string,
    /** A conditional include may give the name and the address, and would not apply in another folder. */
    readonly identity: { readonly name: string; readonly email: string },
  ) {
    this.git = this.gitWith({ cwd: path, ...(access !== 'read-only' && { writable: gitDir }) })
  }

  static async at(host: Host, path: string, access: GitAccess = 'workspace-write'): Promise<Repository> {
    if (!entryAt(join(path, '.git'))) throw refusalFor({ code: 'repository-gone', params: { path } })
    const key = `${stampOf(join(path, '.git/config'))} ${access} ${path}`
    const known = recent.get(key)
    if (known?.host === host) return known.repository
    const repository = Repository.#read(host, path, access)
    recent.set(key, { host, repository })
    repository.catch(() => recent.delete(key))
    return repository
  }

  static async #read(host: Host, path: string, access: GitAccess): Promise<Repository> {
    // These two questions read no object and no file's content, and so run no program.
    const git = new Git(host, { cwd: path, hasFullAccess: access === NO_SANDBOX, programs: async () => NO_PROGRAMS })
    const [facts, ident] = await Promise.all([
      git.run('rev-parse', '--show-object-format', '--git-common-dir'),
      git.ask('-c', 'user.useConfigOnly=true', 'var', 'GIT_COMMITTER_IDENT'),
    ])
    const [format = '', gitDir = ''] = facts.split('\n')
    const [, name = 'DSH coordination suite', email = 'noreply@localhost'] = /^(.*) <(.*)>/.exec(ident ?? '') ?? []
    return new Repository(host, access, path, realpathSync.native(resolve(path, gitDir)), format, { name, email })
  }

  /** Gives a git with the repository's access, for a git directory whose configuration is that of the repository. */
  gitWith(options: GitOptions): Git {
    const hasFullAccess = this.access === NO_SANDBOX
    return new Git(this.host, { hasFullAccess, programs: () => this.programs(), ...options })
  }

  /** This git makes commits in the repository, also where the person has told git no name. */
  get committer(): Git {
    const { name, email } = this.identity
    const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email }
    return this.git.with({ env })
  }

  /** Says what the configuration names now. */
  programs(): Promise<Programs> {
    const files = [join(this.gitDir, 'config'), join(this.gitDir, 'commondir')]
    const link = join(this.path, '.git')
    const stamp = [...files, ...(entryAt(link)?.isDirectory() ? [] : [link])].map(stampOf).join()
    if (this.#programs?.stamp !== stamp) {
      this.#programs = { stamp, found: this.git.readPrograms() }
      this.#programs.found.catch(() => (this.#programs = undefined))
    }
    return this.#programs.found
  }

  tipOf(branch: string): Promise<string | undefined> {
    return this.tipOfStart({ target: branch })
  }

  requireTip(branch: string): Promise<string> {
    return this.requireStart({ target: branch })
  }

  tipOfStart(start: Start): Promise<string | undefined> {
    const ref = `refs/${start.baseRemote ? 'remotes' : 'heads'}/${nameOfStart(start)}`
    return this.git.ask('rev-parse', '--verify', '--quiet', `${ref}^{commit}`)
  }

  async requireStart(start: Start): Promise<string> {
    const tip = await this.tipOfStart(start)
    if (!tip) throw refusalFor({ code: 'branch-gone', params: { branch: nameOfStart(start) } })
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
    return this.once('refs', () =>
      this.git.run('for-each-ref', '--format=%(objectname) %(refname)', 'refs/remotes', 'refs/tags'),
    )
  }

  /** Git cannot have a branch `dsh` beside `dsh/<id>`. */
  async requireRoomForBranches(): Promise<void> {
    if (await this.tipOf('dsh')) throw refusalFor({ code: 'branch-in-the-way', params: { path: this.path } })
  }

  /** Makes a task's branch. One that is there already is moved as `moveTaskBranch` does. */
  startTaskBranch(branch: string, at: string, ours: readonly string[]): Promise<void> {
    return this.#setRef(`refs/heads/${branch}`, at, '--create-reflog', '').catch(() =>
      this.moveTaskBranch(branch, at, ours),
    )
  }

  /** A repository is looked up anew after a few seconds. The checkouts that start within those share one answer. */
  once<T>(question: string, ask: () => Promise<T>): Promise<T> {
    if (!this.#answers.has(question)) {
      this.#answers.set(question, ask())
      this.#answers.get(question)?.catch(() => this.#answers.delete(question))
    }
    return this.#answers.get(question) as Promise<T>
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
