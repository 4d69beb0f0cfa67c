/** Merging a task: on the side first, checked there, and only then into the person's checkout. */
import { existsSync } from 'node:fs'
import { join, relative } from 'node:path'
import { areaAt, nameOf, writtenAreas } from '../../disk/area.ts'
import type { LiveSession } from '../../host/port.ts'
import type { Task } from '../../ledger/task.ts'
import { type CheckRun, isOpen, type Worktree } from '../../ledger/task.ts'
import type { Cause } from '../../protocol/reasons/causes.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { causeOf, Refusal } from '../../protocol/refusal.ts'
import { currentMask } from '../../util/mask.ts'
import { isWithin } from '../../util/paths.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { runCheck } from '../check.ts'
import type { TaskParts } from '../parts.ts'
import { commitWork, hasWorkedSinceCommit } from './commit.ts'
import { type Owner, tasksIn } from './owner.ts'
import { TaskTree } from './worktree.ts'

type Parts = Pick<
  TaskParts,
  'host' | 'problems' | 'settings' | 'ledger' | 'reader' | 'lines' | 'activity' | 'ownership' | 'tasks'
>

export type MergeOutcome = { readonly check?: CheckRun | undefined } & (
  | { readonly merged: true; readonly commit: string; readonly stays: MergeReason | undefined }
  | { readonly merged: false; readonly why: MergeReason; readonly files: readonly string[] | undefined }
)

function refused(why: MergeReason, files?: readonly string[]): MergeOutcome {
  return { merged: false, why, files }
}

export class Merger {
  readonly #oneAtATime = new Turnstile()

  constructor(private readonly parts: Parts) {}

  /** Finishes the merges that a crash cut off between moving the branch and recording it. */
  start(): void {
    for (const { id, worktree } of this.parts.ledger.data.tasks) {
      if (!worktree?.merging) continue
      const { merging } = worktree
      const tree = new TaskTree(this.parts.host, id, worktree)
      const finishing = this.#oneAtATime.run(worktree.repository, async () => {
        if (await tree.main.contains(tree.targetRef, merging)) await this.#conclude(tree, merging)
        else await this.#record(tree, { merging: undefined })
      })
      this.parts.problems.detach('Finishing a merge', finishing)
    }
  }

  merge(task: Task, { id, worktree }: Owner, signal: AbortSignal): Promise<MergeOutcome> {
    const tree = new TaskTree(this.parts.host, id, worktree)
    return this.#oneAtATime.run(worktree.repository, async () => {
      const mergedAs = (): string | undefined => this.parts.tasks.find(id)?.worktree?.merged
      const hasWorked = await hasWorkedSinceCommit(this.parts, tree)
      // A folder that went after all its work was committed took nothing with it: the branch has that work.
      const isAllOnBranch = !existsSync(tree.path) && !hasWorked && (worktree.committedAt ?? mergedAs()) !== undefined
      const done = isAllOnBranch && mergedAs()
      if (done) return this.#conclude(tree, done)
      const damage = !isAllOnBranch && (await tree.damage())
      if (damage) {
        const why = { code: 'merge-impossible', params: { cause: damage } } as const
        await this.#record(tree, { refused: why })
        return refused(why)
      }
      if (hasWorked) {
        if (this.#sessionsIn(tree).some(session => session.isRunning())) {
          return refused({ code: 'merge-worktree-in-use' })
        }
        const cause = await commitWork(this.parts, tree, task)
        if (cause) return refused({ code: 'merge-not-committed', params: { cause } })
      }
      const base = await tree.main.run('rev-parse', '--verify', tree.targetRef)
      const tip = await tree.main.run('rev-parse', '--verify', tree.branchRef)
      if (await tree.main.contains(base, tip)) return this.#conclude(tree, mergedAs() ?? base)

      const side = `${tree.path}-merge`
      // The second --force is for one that a crash left half made, which git keeps locked.
      const clear = (): Promise<unknown> => tree.alone(git => git.ask('worktree', 'remove', '--force', '--force', side))
      tree.prepareFolder()
      await clear()
      await tree.alone(git => git.run('worktree', 'add', '--detach', side, base))
      try {
        const outcome = await this.#mergeAt(side, task, tree, { base, tip }, signal)
        if (!outcome.merged) await this.#record(tree, { refused: outcome.why })
        return outcome
      } finally {
        await clear()
      }
    })
  }

  async #mergeAt(
    side: string,
    task: Task,
    tree: TaskTree,
    { base, tip }: { base: string; tip: string },
    signal: AbortSignal,
  ): Promise<MergeOutcome> {
    const git = tree.gitIn(side)
    try {
      await git.author('merge', '--ff', '--no-edit', `--message=Merge ${task.id}: ${task.title}`, tip)
    } catch (error) {
      const conflicts = await git.list('diff', '--name-only', '-z', '--diff-filter=U')
      if (conflicts.length === 0) throw error
      const params = { target: tree.origin.target, files: fewOf(conflicts) }
      return refused({ code: 'merge-conflict', params }, conflicts)
    }
    const commit = await git.run('rev-parse', 'HEAD')
    const files = await git.list('diff', '--name-only', '-z', '--no-renames', base, commit)
    const early = await this.#obstacle(task, tree, files)
    if (early) return early

    const check = task.check && (await this.#checkAt(side, task, tree, task.check.command, signal))
    signal.throwIfAborted()
    if (check && !check.passed) {
      return {
        ...refused({ code: 'merge-check-failed', params: { ended: check.ended, files: fewOf(files) } }, files),
        check,
      }
    }

    await this.#record(tree, { merging: commit })
    const failure = await this.#fastForward(task, tree, files, { base, commit })
    if (!failure) return { ...(await this.#conclude(tree, commit)), check }
    await this.#record(tree, { merging: undefined })
    return failure
  }

  async #checkAt(side: string, task: Task, tree: TaskTree, command: string, signal: AbortSignal): Promise<CheckRun> {
    const { reader, lines } = this.parts
    const worker = await reader.read(lines.current(task.worker))
    if (worker?.header.cwd === undefined)
      throw new Refusal("The worker's session is gone, so its check cannot run under its permissions.")
    return runCheck(this.parts, command, worker, join(side, relative(tree.path, worker.header.cwd)), signal)
  }

  async #isCheckedOut(tree: TaskTree): Promise<boolean> {
    return (await tree.main.ask('symbolic-ref', '--quiet', 'HEAD')) === tree.targetRef
  }

  /** Whether the person, or another line, has work in the files that the merge would change. */
  async #obstacle(task: Task, tree: TaskTree, files: readonly string[]): Promise<MergeOutcome | undefined> {
    if (!(await this.#isCheckedOut(tree))) return undefined
    const status = await tree.main.list('status', '--porcelain', '-z', '--no-renames', '--untracked-files=all')
    const changed = new Set(files)
    const dirty = status.map(entry => entry.slice(3)).filter(file => changed.has(file))
    if (dirty.length > 0) return refused({ code: 'merge-checkout-dirty', params: { files: fewOf(dirty) } }, dirty)
    const { repository } = tree.origin
    const { claims } = await this.parts.ownership
    const held = claims.against(
      task.leader,
      files.flatMap(file => writtenAreas(join(repository, file), false)),
    )
    const claimed = [...new Set(held.map(claim => nameOf(claim, repository)))]
    return claimed.length > 0
      ? refused({ code: 'merge-files-claimed', params: { files: fewOf(claimed) } }, claimed)
      : undefined
  }

  async #fastForward(
    task: Task,
    tree: TaskTree,
    files: readonly string[],
    { base, commit }: { base: string; commit: string },
  ): Promise<MergeOutcome | undefined> {
    const { claims } = await this.parts.ownership
    if ((await tree.main.run('rev-parse', tree.targetRef)) !== base) {
      return refused({ code: 'merge-target-moved', params: { target: tree.origin.target } })
    }
    const checkedOut = await this.#isCheckedOut(tree)
    const obstacle = await this.#obstacle(task, tree, files)
    if (obstacle) return obstacle
    // The files are claimed while git writes them, so that no session starts on one in between.
    for (const file of checkedOut ? files : []) {
      claims.acquireAutomatic({
        ...areaAt(join(tree.origin.repository, file)),
        line: task.leader,
        kind: 'auto',
        for: task.id,
        at: Date.now(),
      })
    }
    try {
      if (checkedOut) await tree.main.run('merge', '--ff-only', '--no-overwrite-ignore', commit)
      else await tree.alone(git => git.run('branch', '--force', tree.origin.target, commit))
      return undefined
    } catch (error) {
      return refused(await this.#causeOf(error))
    } finally {
      claims.release(claims.all().filter(claim => claim.line === task.leader && claim.for === task.id))
    }
  }

  #sessionsIn(tree: TaskTree): LiveSession[] {
    return this.parts.host.liveSessions().filter(session => isWithin(tree.path, session.header.cwd ?? '/'))
  }

  async #conclude(tree: TaskTree, commit: string): Promise<MergeOutcome> {
    const { ledger, activity } = this.parts
    await this.#record(tree, { merging: undefined, merged: commit })
    const tasks = tasksIn(ledger.data, tree.id)
    for (const { leader } of tasks) activity.touch(leader)
    const inUse =
      tasks.some(isOpen) ||
      this.#sessionsIn(tree).some(session => session.isRunning() || session.background().length > 0)
    const stays = inUse ? ({ code: 'kept-in-use' } as const) : await tree.remove().catch(error => this.#causeOf(error))
    await this.#record(tree, { stays, removed: !stays || undefined })
    return { merged: true, commit, stays }
  }

  async #causeOf(error: unknown): Promise<Cause> {
    return causeOf(error, await currentMask(this.parts.host))
  }

  #record({ id }: TaskTree, change: Partial<Worktree>): Promise<void> {
    return this.parts.tasks.changeWorktree(id, change)
  }
}
