/** A seat is the checkout that a move of a branch must hold still: the one that has the branch, or else the workspace's. */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Git } from '../../disk/git/git.ts'
import { refusalFor } from '../../wording/say.ts'
import { childrenOf } from '../../checkouts/folders.ts'
import type { Repository } from '../../disk/git/repository.ts'

const LOCK_TEXT = 'dsh-coordination-suite is merging a task, and finishes that when DSH next starts.\n'

/** An editor or a shell's prompt takes the lock of the index for a moment, each time that it asks for the status. */
const LOCK_TRIES = 20
const LOCK_PAUSE_MS = 50

/** Git has one of these while an operation waits for the person. Its abort would move the branch back. */
const UNFINISHED = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'sequencer', 'rebase-merge', 'rebase-apply']

/** These name the branch that a rebase or a bisection has left, and that it returns to. */
const RETURNS_TO = ['rebase-merge/head-name', 'rebase-apply/head-name', 'BISECT_START']

type Lock = 'index.lock' | 'HEAD.lock'

export function textOf(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined
}

export class Seat {
  private constructor(
    private readonly repository: Repository,
    readonly path: string,
    readonly gitDir: string,
    readonly git: Git,
    private readonly branch: string,
    /** Whether the branch is checked out here, so that its files have to move with it. */
    readonly hasBranch: boolean,
  ) {}

  static async of(repository: Repository, branch: string): Promise<Seat> {
    const { workTree } = await repository.lookAt(branch)
    const path = workTree ?? repository.path
    if (!existsSync(path)) throw refusalFor({ code: 'worktree-gone', params: { branch, path } })
    const git = repository.git.with({ cwd: path })
    const gitDir = await git.run('rev-parse', '--absolute-git-dir')
    return new Seat(repository, path, gitDir, git, branch, workTree !== undefined)
  }

  /** Whether the person is in the middle of an operation on the branch. */
  get isBusy(): boolean {
    const { repository, gitDir, branch } = this
    if (this.hasBranch) return UNFINISHED.some(name => existsSync(join(gitDir, name)))
    const all = [repository.gitDir, ...childrenOf(join(repository.gitDir, 'worktrees'))]
    const named = all.flatMap(each => RETURNS_TO.map(name => textOf(join(each, name))?.trim()))
    return named.includes(branch) || named.includes(`refs/heads/${branch}`)
  }

  holds(lock: Lock): boolean {
    return textOf(join(this.gitDir, lock)) === LOCK_TEXT
  }

  /** Says whether the lock was taken. `beforeEachTry` can end the wait by throwing. */
  async lock(lock: Lock, beforeEachTry: () => void): Promise<boolean> {
    for (let tries = 1; ; tries++) {
      beforeEachTry()
      try {
        writeFileSync(join(this.gitDir, lock), LOCK_TEXT, { flag: 'wx' })
        return true
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
      }
      if (tries === LOCK_TRIES) return false
      await sleep(LOCK_PAUSE_MS)
    }
  }

  /** A lock that another git holds stays. */
  unlock(lock: Lock): void {
    if (this.holds(lock)) rmSync(join(this.gitDir, lock))
  }
}
