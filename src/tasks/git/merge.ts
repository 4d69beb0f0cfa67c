/** Merging a task: on the side first, checked there, and only then into the person's checkout. */
import { existsSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { ClaimParts } from '../../claims/parts.ts'
import { areaAt, nameOf, writtenAreas } from '../../disk/area.ts'
import type { LiveSession } from '../../host/port.ts'
import { isOpen, type Task, type Worktree } from '../../ledger/schema.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { messageOf } from '../../util/errors.ts'
import { isWithin } from '../../util/paths.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { type CheckRun, runCheck } from '../check.ts'
import { findTask } from '../start.ts'
import { commitWork, hasWorkedSinceCommit } from './commit.ts'
import { type Owner, tasksIn } from './owner.ts'
import { fewOf, TaskTree } from './worktree.ts'

type Parts = Pick<
  ClaimParts,
  'host' | 'problems' | 'settings' | 'ledger' | 'reader' | 'lines' | 'activity' | 'claims' | 'claimsRestored'
>

export type MergeOutcome =
  | { readonly merged: true; readonly commit: string; readonly check?: CheckRun | undefined; readonly worktree: string }
  | { readonly merged: false; readonly reason: string; readonly files?: readonly string[]; readonly check?: CheckRun }

const FILES_SHOWN = 50

function refused(reason: string, files?: readonly string[]): MergeOutcome {
  const more = files && files.length > FILES_SHOWN ? ` (${files.length - FILES_SHOWN} more files are not listed.)` : ''
  return {
    merged: false,
    reason: `${reason}${more} The target branch was not touched.`,
    files: files?.slice(0, FILES_SHOWN),
  }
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
      const mergedAs = (): string | undefined => findTask(this.parts.ledger.data, id)?.worktree?.merged
      const hasWorked = await hasWorkedSinceCommit(this.parts, tree)
      // A folder that went after all its work was committed took nothing with it: the branch has that work.
      const isAllOnBranch = !existsSync(tree.path) && !hasWorked && (worktree.committedAt ?? mergedAs()) !== undefined
      const done = isAllOnBranch && mergedAs()
      if (done) return this.#conclude(tree, done)
      const damage = !isAllOnBranch && (await tree.damage())
      if (damage) {
        const reason = `It cannot be merged: ${damage}. Dispatch a new worktree task to make the change again.`
        await this.#record(tree, { refused: reason })
        return refused(reason)
      }
      if (hasWorked) {
        if (this.#sessionsIn(tree).some(session => session.isRunning())) {
          return refused('A session is at work in its worktree. Merge when it has finished.')
        }
        const problem = await commitWork(this.parts, tree, task).then(() => undefined, messageOf)
        if (problem) return refused(`Its work could not be committed: ${problem}.`)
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
        if (!outcome.merged) await this.#record(tree, { refused: outcome.reason })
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
      const instead =
        'Dispatch a new worktree task, which starts from the target as it is now, to make the change again.'
      return refused(`It conflicts with ${tree.origin.target} in ${fewOf(conflicts)}. ${instead}`, conflicts)
    }
    const commit = await git.run('rev-parse', 'HEAD')
    const files = await git.list('diff', '--name-only', '-z', '--no-renames', base, commit)
    const early = await this.#obstacle(task, tree, files)
    if (early) return early

    const check = task.check && (await this.#checkAt(side, task, tree, task.check.command, signal))
    signal.throwIfAborted()
    if (check && !check.passed) {
      return {
        ...refused(`The check failed on the merged result (${check.ended}). The task changed ${fewOf(files)}.`, files),
        check,
      } as MergeOutcome
    }

    await this.#record(tree, { merging: commit })
    const failure = await this.#fastForward(task, tree, files, { base, commit })
    if (!failure) return { ...(await this.#conclude(tree, commit)), check } as MergeOutcome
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
    if (dirty.length > 0) {
      return refused(
        `The main checkout has uncommitted changes in ${fewOf(dirty)}. The person must commit them or put them aside.`,
        dirty,
      )
    }
    const { repository } = tree.origin
    await this.parts.claimsRestored
    const held = this.parts.claims.against(
      task.leader,
      files.flatMap(file => writtenAreas(join(repository, file), false)),
    )
    const claimed = [...new Set(held.map(claim => nameOf(claim, repository)))]
    return claimed.length > 0
      ? refused(`Another session has claimed ${fewOf(claimed)}. Merge when it has finished.`, claimed)
      : undefined
  }

  async #fastForward(
    task: Task,
    tree: TaskTree,
    files: readonly string[],
    { base, commit }: { base: string; commit: string },
  ): Promise<MergeOutcome | undefined> {
    const { claims } = this.parts
    if ((await tree.main.run('rev-parse', tree.targetRef)) !== base) {
      return refused(`${tree.origin.target} moved while the merge was checked. Call merge_task again.`)
    }
    const checkedOut = await this.#isCheckedOut(tree)
    const obstacle = await this.#obstacle(task, tree, files)
    if (obstacle) return obstacle
    // Held while git writes them, so that no session starts on one in between.
    for (const file of checkedOut ? files : []) {
      claims.takeAutomatically({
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
      return refused(messageOf(error))
    } finally {
      claims.end(claims.all().filter(claim => claim.line === task.leader && claim.for === task.id))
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
    const kept = inUse ? 'a session is still at work in it' : await tree.remove().catch(messageOf)
    await this.#record(tree, { kept, removed: !kept || undefined })
    return { merged: true, commit, worktree: kept ? `${tree.path} stays: ${kept}` : 'removed' }
  }

  async #record({ id }: TaskTree, change: Partial<Worktree>): Promise<void> {
    await this.parts.ledger.update(data => Object.assign(findTask(data, id)?.worktree ?? {}, change))
  }
}
