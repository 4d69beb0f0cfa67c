/**
 * Moves the target branch, with its checkout. `git merge` rewrites files in place, and a kill leaves no way to tell
 * its half-written files and locks from the person's. Here git prepares all inside its own directory, each file is
 * then replaced in one step, and the lock carries the plugin's name. So the next start can finish the move.
 */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { rename, rmdir, unlink } from 'node:fs/promises'
import { join } from 'node:path'
import { blockerOf, move, parentsOf, remove, stampOf } from '../../disk/files.ts'
import { type Change, changesBetween, statusOfFiles } from '../../disk/git-changes.ts'
import type { Git } from '../../disk/git.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { refusalFor } from '../../wording/say.ts'
import type { Repository } from '../checkouts/repository.ts'
import { copyIndex } from '../checkouts/bay.ts'

const LOCK_TEXT = 'dsh-coordination-suite is merging a task, and finishes that when DSH next starts.\n'

const MOST_PATHSPECS = 50

const UNFINISHED = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD']

export interface Obstacle {
  readonly why: MergeReason
  readonly files?: readonly string[]
}

function textOf(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined
}

export class FastForward {
  /** Whether a file of the checkout may have been replaced. */
  hasBegun = false
  #isAbandoned = false

  private constructor(
    private readonly repository: Repository,
    private readonly branch: string,
    private readonly from: string,
    private readonly to: string,
    readonly changes: readonly Change[],
    /** Where the branch is checked out, if it is. */
    readonly checkout: { readonly path: string; readonly gitDir: string; readonly git: Git } | undefined,
  ) {}

  static async of(repository: Repository, branch: string, from: string, to: string): Promise<FastForward> {
    const [changes, path] = await Promise.all([changesBetween(repository.git, from, to), repository.workTreeOf(branch)])
    const git = path === undefined ? undefined : repository.git.with({ cwd: path })
    const checkout = path && git ? { path, git, gitDir: await git.run('rev-parse', '--absolute-git-dir') } : undefined
    return new FastForward(repository, branch, from, to, changes, checkout)
  }

  /** Removes the lock and the files that a move of the plugin's left in the checkout's git directory. */
  cleanUp(): void {
    const { checkout, repository, branch, to } = this
    const refLock = join(repository.gitDir, `refs/heads/${branch}.lock`)
    const holdsIndex = checkout && textOf(join(checkout.gitDir, 'index.lock')) === LOCK_TEXT
    const holdsRef = textOf(refLock)?.trim() === to || (holdsIndex && textOf(refLock) === '')
    if (holdsRef) rmSync(refLock)
    if (!checkout) return
    if (holdsRef && textOf(join(checkout.gitDir, 'HEAD.lock')) === '') rmSync(join(checkout.gitDir, 'HEAD.lock'))
    rmSync(join(checkout.gitDir, 'dsh-merging'), { recursive: true, force: true })
    if (holdsIndex) rmSync(join(checkout.gitDir, 'index.lock'))
  }

  /** Frees the person's git at once, because DSH is stopping. The move touches nothing after this. */
  abandon(): void {
    this.#isAbandoned = true
    this.cleanUp()
  }

  /** Says what of the person's the move would overwrite. That includes ignored files, which git would not spare. */
  async obstacle(): Promise<Obstacle | undefined> {
    if (!this.checkout) return undefined
    const { path: top, gitDir, git } = this.checkout
    if (UNFINISHED.some(name => existsSync(join(gitDir, name)))) return { why: { code: 'merge-checkout-busy' } }
    const deleted = new Set(this.changes.filter(({ status }) => status === 'D').map(({ path }) => path))
    const emptied = new Set([...deleted].flatMap(parentsOf))
    const dirty = new Set(await this.#dirtyFiles(git))
    const files: string[] = []
    for (const { path, status } of this.changes) {
      const blocker = blockerOf(top, path)
      const exists = !blocker && status === 'A' && entryAt(join(top, path)) !== undefined
      // A folder may give way to a file, if the task deletes all that is in it.
      const others = exists && emptied.has(path) && (await git.run('ls-files', '--others', '--', `:(literal)${path}`))
      if (blocker && !deleted.has(blocker)) files.push(blocker)
      else if (dirty.has(path) || (exists && others !== '')) files.push(path)
    }
    const unique = [...new Set(files)]
    if (unique.length === 0) return undefined
    return { why: { code: 'merge-checkout-dirty', params: { files: fewOf(unique) } }, files: unique }
  }

  /**
   * Makes the move, unless something is in its way. `record` is called before the first change to the checkout.
   * Without `record`, this finishes a move that was cut off, and passes over the files that the person has since edited.
   */
  async run(record?: () => Promise<void>): Promise<Obstacle | undefined> {
    const { repository, checkout, branch, from, to } = this
    const moved = async (): Promise<Obstacle | undefined> =>
      (await repository.requireTip(branch)) === from
        ? undefined
        : { why: { code: 'merge-target-moved', params: { target: branch } } }
    this.cleanUp()
    if (!checkout) {
      const obstacle = await moved()
      if (obstacle) return obstacle
      await record?.()
      // Unlike update-ref, this refuses a branch that is being rebased.
      await repository.git.run('branch', '--force', '--no-track', branch, to)
      return undefined
    }
    const { gitDir, git } = checkout
    const [lock, staging] = [join(gitDir, 'index.lock'), join(gitDir, 'dsh-merging')]
    if (existsSync(lock)) return { why: { code: 'merge-checkout-locked', params: { file: lock } } }
    await record?.()
    this.#goOn()
    writeFileSync(lock, LOCK_TEXT, { flag: 'wx' })
    try {
      const staged = git.with({ env: { GIT_INDEX_FILE: join(staging, 'index') } })
      await copyIndex(join(gitDir, 'index'), join(staging, 'index'))
      const entries = this.changes.map(({ mode, newId, path }) => `${mode} ${newId}\t${path}`)
      await staged.fed(entries).run('update-index', '-z', '--index-info')
      const written = this.changes.filter(({ status }) => status !== 'D').map(({ path }) => path)
      await staged.fed(written).run('checkout-index', `--prefix=${join(staging, 'files')}/`, '-z', '--stdin')

      // The person's files are looked at last, and the stamps show an edit that slips in even after that.
      const stamps = new Map(this.changes.map(({ path }) => [path, stampOf(join(checkout.path, path))]))
      const [hasMoved, obstacle] = await Promise.all([moved(), record && this.obstacle()])
      if (hasMoved ?? obstacle) return hasMoved ?? obstacle
      for (const path of record ? [] : await this.#dirtyFiles(git)) stamps.delete(path)
      this.hasBegun = true
      await this.#replaceFiles(checkout.path, join(staging, 'files'), stamps)
      await staged.ask('update-index', '-q', '--ignore-submodules', '--refresh')
      this.#goOn()
      await rename(join(staging, 'index'), join(gitDir, 'index'))
      await git.run('update-ref', '-m', 'dsh-coordination-suite: merge a task', `refs/heads/${branch}`, to, from)
      return undefined
    } finally {
      if (!this.#isAbandoned) await remove(staging).then(() => this.cleanUp())
    }
  }

  #goOn(): void {
    if (this.#isAbandoned) throw refusalFor({ code: 'shutting-down' })
  }

  /** Naming the files spares git the rest of a large checkout, as long as they fit on a command line. */
  get #pathspecs(): string[] {
    return this.changes.length > MOST_PATHSPECS ? [] : ['--', ...this.changes.map(({ path }) => `:(literal)${path}`)]
  }

  async #dirtyFiles(git: Git): Promise<string[]> {
    const lists = await Promise.all([statusOfFiles(git, ...this.#pathspecs), this.#hiddenEdits(git)])
    return lists.flat().map(({ path }) => path)
  }

  /** Git's status is silent on a file that the person marked `assume-unchanged` or `skip-worktree`. */
  async #hiddenEdits(git: Git): Promise<Change[]> {
    const changed = new Map(this.changes.map(change => [change.path, change]))
    const marked = (await git.list('ls-files', '-v', '-z', ...this.#pathspecs)).filter(entry => /^[a-zS] /.test(entry))
    const edits: Change[] = []
    for (const change of marked.flatMap(entry => changed.get(entry.slice(2)) ?? [])) {
      const { path, oldId } = change
      const isPresent = entryAt(join(this.checkout?.path ?? '', path))?.isFile()
      if (isPresent && (await git.run('hash-object', '--', path)) !== oldId) edits.push(change)
    }
    return edits
  }

  /** A file is touched only while it still has its stamp. */
  async #replaceFiles(top: string, staged: string, stamps: ReadonlyMap<string, string>): Promise<void> {
    const deletionsFirst = this.changes.toSorted((a, b) => Number(b.status === 'D') - Number(a.status === 'D'))
    for (const { path, status } of deletionsFirst) {
      this.#goOn()
      const file = join(top, path)
      const present = entryAt(file)
      const isPersons = present && (status === 'A' || present.isDirectory() || stampOf(file) !== stamps.get(path))
      if (isPersons || blockerOf(top, path)) continue
      if (status !== 'D') {
        await move(join(staged, path), file)
        continue
      }
      if (present) await unlink(file)
      // Only an empty folder can be removed in this way.
      for (const parent of parentsOf(path).reverse()) await rmdir(join(top, parent)).catch(() => {})
    }
  }
}
