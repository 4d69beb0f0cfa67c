/**
 * Moves the target branch, with its checkout. `git merge` rewrites files in place, and a kill leaves no way to tell
 * its half-written files and locks from the person's. Here git prepares all inside its own directory, each file is
 * then replaced in one step, and the locks carry the plugin's name. So the next start can finish the move.
 */
import { rmSync, writeFileSync } from 'node:fs'
import { rmdir, unlink } from 'node:fs/promises'
import { join } from 'node:path'
import { blockerOf, move, parentsOf, remove, stampOf } from '../../disk/files.ts'
import { type Change, changesBetween, SUBMODULE_MODE } from '../../disk/git/changes.ts'
import { entryAt, spellingOf } from '../../disk/spelling.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { renameWithRetry } from '../../util/rename.ts'
import { refusalFor } from '../../wording/say.ts'
import { childrenOf } from '../../checkouts/folders.ts'
import type { Repository } from '../../disk/git/repository.ts'
import { editedFiles, type IndexLook, lookAtIndex, untrackedInTheWay } from './in-the-way.ts'
import { Seat, textOf } from './seat.ts'
import { stage, type Staged, stagingFolder } from './next-files.ts'
import type { Obstacle } from '../model/merging.ts'

export interface MoveTerms {
  /** The move finishes one that was cut off, and passes over the files that the person has since edited or staged. */
  readonly resumes: boolean
  /** This new ref gets the commit too. */
  readonly keptAs: string
}

const BUSY: Obstacle = { why: { code: 'merge-checkout-busy' } }

/** Removes a folder that holds nothing but folders. A file anywhere in it keeps it. */
async function removeEmpty(folder: string): Promise<void> {
  for (const child of childrenOf(folder)) await removeEmpty(child)
  await rmdir(folder).catch(() => {})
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
    private readonly seat: Seat,
  ) {}

  static async of(repository: Repository, branch: string, from: string, to: string): Promise<FastForward> {
    const [changes, seat] = await Promise.all([changesBetween(repository.git, from, to), Seat.of(repository, branch)])
    return new FastForward(repository, branch, from, to, changes, seat)
  }

  /** The folder in which the branch is checked out, if it is. */
  get checkout(): string | undefined {
    return this.seat.hasBranch ? this.seat.path : undefined
  }

  /** Removes the locks and the files that a move of the plugin's left in the checkout's git directory. */
  cleanUp(): void {
    const { seat, repository, branch, to } = this
    const [refLock, headLock] = [join(repository.gitDir, `refs/heads/${branch}.lock`), join(seat.gitDir, 'HEAD.lock')]
    const holdsRef = textOf(refLock)?.trim() === to || (seat.holds('index.lock') && textOf(refLock) === '')
    if (holdsRef) rmSync(refLock)
    if (holdsRef && textOf(headLock) === '') rmSync(headLock)
    rmSync(stagingFolder(seat), { recursive: true, force: true })
    seat.unlock('HEAD.lock')
    seat.unlock('index.lock')
  }

  /** Frees the person's git at once, because DSH is stopping. The move touches nothing after this. */
  abandon(): void {
    this.#isAbandoned = true
    this.cleanUp()
  }

  /** Says what would refuse the move now. The move itself looks again, under its locks. */
  async obstacle(): Promise<Obstacle | undefined> {
    const { seat, from, to, changes } = this
    if (seat.isBusy) return BUSY
    if (!seat.hasBranch) return undefined
    const look = await lookAtIndex(seat, from, to, changes)
    return look.isUnmerged ? BUSY : this.#overwrites(look, await editedFiles(seat, look))
  }

  /** Makes the move, unless something is in its way. */
  async run(terms: MoveTerms): Promise<Obstacle | undefined> {
    this.cleanUp()
    try {
      const locked = await this.#lock('index.lock')
      return locked ?? (await (this.seat.hasBranch ? this.#moveWithFiles(terms) : this.#moveAlone(terms)))
    } finally {
      if (!this.#isAbandoned) await remove(stagingFolder(this.seat)).then(() => this.cleanUp())
    }
  }

  /** The lock of the index keeps the person from checking the branch out meanwhile. */
  async #moveAlone({ keptAs }: MoveTerms): Promise<Obstacle | undefined> {
    const obstacle = await this.#whatHasChanged()
    if (obstacle) return obstacle
    // Unlike update-ref, this refuses a branch that another worktree has checked out or is rebasing.
    await this.repository.git.run('branch', '--force', '--no-track', this.branch, this.to)
    await this.repository.setKeptRef(keptAs, this.to)
    return undefined
  }

  async #moveWithFiles({ resumes, keptAs }: MoveTerms): Promise<Obstacle | undefined> {
    const { seat, branch, from, to } = this
    const look = await lookAtIndex(seat, from, to, this.changes)
    if (look.isUnmerged) return BUSY
    const persons = new Set(look.staged)
    const changes = look.due.filter(({ path }) => !persons.has(path))
    const staged = await stage(seat, changes, look.marks)

    // A commit or a new branch needs no lock of the index. HEAD is locked only now, because a `git switch` that had
    // just given up the index must be able to finish.
    const locked = await this.#lock('HEAD.lock')
    if (locked) return locked
    // The person's files are looked at last, and the stamps show an edit that slips in even after that.
    const stamps = new Map(changes.map(({ path }) => [path, stampOf(join(seat.path, path))]))
    const [changed, edited] = await Promise.all([this.#whatHasChanged(), editedFiles(seat, look)])
    const obstacle = changed ?? (resumes ? undefined : this.#overwrites(look, edited))
    if (obstacle) return obstacle
    for (const path of edited) stamps.delete(path)

    this.hasBegun = true
    await this.#replaceFiles(changes, staged, stamps)
    await staged.git.ask('update-index', '-q', '--ignore-submodules', '--refresh')
    this.#goOn()
    await renameWithRetry(staged.index, join(seat.gitDir, 'index'), () => !this.#isAbandoned)
    this.#goOn()
    // `git reset --hard ORIG_HEAD` is how people take a merge back, and an older one would take their commits too.
    writeFileSync(join(seat.gitDir, 'ORIG_HEAD'), `${from}\n`)
    seat.unlock('HEAD.lock')
    const updates = [`update refs/heads/${branch}`, to, from, `create ${keptAs}`, to]
    await seat.git.fed(updates).run('update-ref', '-m', 'dsh-coordination-suite: merge a task', '-z', '--stdin')
    return undefined
  }

  async #lock(lock: 'index.lock' | 'HEAD.lock'): Promise<Obstacle | undefined> {
    if (await this.seat.lock(lock, () => this.#goOn())) return undefined
    return { why: { code: 'merge-checkout-locked', params: { file: join(this.seat.gitDir, lock) } } }
  }

  /** Says what the person has done to the branch since this move was planned. */
  async #whatHasChanged(): Promise<Obstacle | undefined> {
    const { repository, branch: target, from, seat } = this
    const [tip, { workTree }] = await Promise.all([repository.requireTip(target), repository.lookAt(target)])
    if (seat.isBusy) return BUSY
    if (tip !== from) return { why: { code: 'merge-target-moved', params: { target } } }
    return workTree === this.checkout ? undefined : { why: { code: 'merge-checkout-switched', params: { target } } }
  }

  #overwrites(look: IndexLook, edited: readonly string[]): Obstacle | undefined {
    const files = [...new Set([...look.staged, ...edited, ...untrackedInTheWay(this.seat, look)])].sort()
    if (files.length === 0) return undefined
    const checkout = this.checkout === this.repository.path ? undefined : this.checkout
    return { why: { code: 'merge-checkout-dirty', params: { files: fewOf(files), checkout } }, files }
  }

  #goOn(): void {
    if (this.#isAbandoned) throw refusalFor({ code: 'shutting-down' })
  }

  /** A file is touched only while it still has its stamp, and a folder only while it holds no file. */
  async #replaceFiles(changes: readonly Change[], staged: Staged, stamps: ReadonlyMap<string, string>): Promise<void> {
    const top = this.seat.path
    // A disk that ignores case can show a deleted file under its other spelling for a moment longer.
    const [{ fold }, deleted] = [spellingOf(top), new Set<string>()]
    const isWritten = ({ path }: Change): boolean => staged.written.has(path)
    for (const change of changes.toSorted((a, b) => Number(isWritten(a)) - Number(isWritten(b)))) {
      this.#goOn()
      const { path, status, mode } = change
      const file = join(top, path)
      if (blockerOf(top, path) || (status === 'A' && !isWritten(change))) continue
      if (mode !== SUBMODULE_MODE && entryAt(file)?.isDirectory()) await removeEmpty(file)
      const sight = `${fold(path)} ${stampOf(file)}`
      const present = deleted.has(sight) ? undefined : entryAt(file)
      if (present && (status === 'A' || present.isDirectory() || stampOf(file) !== stamps.get(path))) continue
      if (present && (!isWritten(change) || mode === SUBMODULE_MODE)) await unlink(file).then(() => deleted.add(sight))
      const stamp = stampOf(file)
      const isStillDue = (): boolean => !this.#isAbandoned && (!entryAt(file) || stampOf(file) === stamp)
      if (isWritten(change)) await move(join(staged.files, path), file, isStillDue)
      // Only an empty folder can be removed in this way.
      else if (present || status === 'D')
        for (const parent of parentsOf(path).reverse()) await rmdir(join(top, parent)).catch(() => {})
    }
  }
}
