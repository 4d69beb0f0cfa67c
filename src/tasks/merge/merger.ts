/** Merging a task: in a spare checkout first, checked there, and only then into the person's checkout. */
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { areaAt, nameOf, writtenAreas } from '../../disk/area.ts'
import type { CheckRun, Task } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { currentMask } from '../../util/mask.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { refusalFor } from '../../wording/say.ts'
import { advance } from '../advance.ts'
import type { Saved } from '../checkouts/checkouts.ts'
import { isOwner, type Owner, tasksIn } from '../checkouts/owner.ts'
import { makeReady } from '../checkouts/ready.ts'
import { Repository } from '../checkouts/repository.ts'
import { retire } from '../checkouts/upkeep.ts'
import { runnerFor, sessionsIn } from '../checkouts/workers.ts'
import { runCheck } from '../checks/check.ts'
import type { Runner } from '../checks/command.ts'
import { knownDoubts, reviewWork } from '../checks/doubts.ts'
import { mayTakeConflict } from '../lifecycle.ts'
import type { TaskParts } from '../parts.ts'
import { combine, type Combined, unresolvedIn } from './combine.ts'
import { FastForward, type Obstacle } from './fast-forward.ts'

type Parts = Pick<
  TaskParts,
  | 'host'
  | 'problems'
  | 'settings'
  | 'ledger'
  | 'reader'
  | 'lines'
  | 'directory'
  | 'activity'
  | 'ownership'
  | 'tasks'
  | 'checkouts'
>

/** The person's word on a merge. A card covers only the commit and the doubts that it showed. */
export type Consent =
  | { readonly kind: 'command'; readonly takeIn: readonly string[] }
  | { readonly kind: 'card'; readonly commit: string; readonly doubts: readonly Doubt[] }
  | { readonly kind: 'none' }

export interface MergeRequest {
  /** The task whose check counts, and to whose worker a conflict goes back. */
  readonly task: Task
  readonly owner: Owner
  readonly consent: Consent
  readonly signal?: AbortSignal
}

export type MergeOutcome = { readonly check?: CheckRun | undefined } & (
  | { readonly merged: true; readonly commit: string; readonly isEmpty: boolean }
  | ({ readonly merged: false } & Obstacle)
)

function refused(why: MergeReason, files?: readonly string[]): MergeOutcome {
  return { merged: false, why, files }
}

/** Refuses a merge whose doubts the person has not been shown. */
function refuseDoubts(doubts: readonly Doubt[], { task, consent }: MergeRequest): MergeOutcome | undefined {
  if (doubts.length === 0 || consent.kind === 'command') return undefined
  if (consent.kind === 'none') return refused({ code: 'merge-doubtful', params: { task: task.id, doubts } })
  return isDeepStrictEqual(doubts, consent.doubts) ? undefined : refused({ code: 'merge-changed-since-card' })
}

export class Merger {
  readonly #oneAtATime = new Turnstile()
  readonly #moves = new Set<FastForward>()

  constructor(private readonly parts: Parts) {
    parts.host.onStop(() => this.#moves.forEach(move => move.abandon()))
  }

  /** Finishes the merges that a crash or a stop cut off while the branch was being moved. */
  start(): void {
    for (const { id, worktree } of this.parts.tasks.all.filter(isOwner)) {
      if (!worktree.merging) continue
      const finishing = this.#oneAtATime.run(worktree.repository, () => this.#finish(id))
      this.parts.problems.detach('Finishing a merge', finishing)
    }
  }

  merge(request: MergeRequest): Promise<MergeOutcome> {
    const { host, tasks } = this.parts
    const { id, worktree } = request.owner
    return this.#oneAtATime.run(worktree.repository, async () => {
      const outcome = await this.#merge(request).catch(async (error: unknown) => {
        request.signal?.throwIfAborted()
        // While a move is recorded, some of the person's files may have been replaced already.
        const code = tasks.find(id)?.worktree?.merging ? 'merge-cut-off' : 'merge-impossible'
        return refused({ code, params: { cause: causeOf(error, await currentMask(host)) } })
      })
      if (!outcome.merged) await tasks.changeWorktree(id, { refused: outcome.why })
      return outcome
    })
  }

  async #merge(request: MergeRequest): Promise<MergeOutcome> {
    const { checkouts } = this.parts
    const { task, consent, signal } = request
    const { id } = request.owner
    const takeIn = consent.kind === 'command' ? consent.takeIn : []
    await this.#finish(id)
    const before = checkouts.owner(id)
    const { merged, removed } = before.worktree
    if (merged && removed && takeIn.length === 0) return { merged: true, commit: merged, isEmpty: false }
    if (sessionsIn(this.parts, before).some(each => each.isRunning())) return refused({ code: 'merge-worktree-in-use' })

    const saved = await checkouts.save(id, takeIn)
    const { worktree } = saved.owner
    const { repository } = saved.bay
    if (worktree.merged) return this.#conclude(id, repository, worktree.merged)
    if (consent.kind === 'card' && consent.commit !== saved.checkout.saved)
      return refused({ code: 'merge-changed-since-card' })
    const unresolved = await unresolvedIn(saved)
    if (unresolved.length > 0) return this.#sendBack(task, saved, unresolved)
    // A trial that could not be run is tried again below.
    const known = knownDoubts(worktree, task.check?.command)
    const early = known.some(({ code }) => code === 'not-reviewed') ? undefined : refuseDoubts(known, request)
    if (early) return early

    const [tip, runner] = await Promise.all([
      repository.requireTip(worktree.target),
      runnerFor(this.parts, task, signal),
    ])
    const tried = worktree.changes?.files === 0 ? undefined : await this.#tryOut(task, saved, tip, runner)
    if (tried?.refusal) return tried.refusal
    if (tried && tried.conflicts.length > 0) return this.#sendBack(task, saved, tried.conflicts, { ...tried, tip })
    const doubts = consent.kind === 'command' ? [] : await reviewWork(this.parts, saved, task.check?.command, runner)
    const late = refuseDoubts(doubts, request)
    if (late) return late

    const move = tried && (await FastForward.of(repository, worktree.target, tip, tried.commit))
    if (!move || move.changes.length === 0) return this.#conclude(id, repository, tip, true)
    signal?.throwIfAborted()
    const obstacle = await this.#land(task, id, move, tried.commit)
    return obstacle
      ? { merged: false, ...obstacle }
      : { ...(await this.#conclude(id, repository, tried.commit)), check: tried.check }
  }

  /** Combines the task with its target, and checks the result. */
  #tryOut(
    task: Task,
    saved: Saved,
    tip: string,
    runner: Runner,
  ): Promise<Combined & { check?: CheckRun; refusal?: MergeOutcome }> {
    const { pool, trash } = this.parts.checkouts
    const { target, setup } = saved.owner.worktree
    const { repository } = saved.bay
    return pool.use(repository, async bay => {
      const combined = await combine(pool, bay, saved, tip)
      if (combined.conflicts.length > 0 || !task.check) return combined
      // A check can take long, so what would refuse the merge anyway is looked for first.
      const move = await FastForward.of(repository, target, tip, combined.commit)
      const obstacle = (await move.obstacle()) ?? (await this.#claimed(task, move))
      if (obstacle) return { ...combined, refusal: { merged: false, ...obstacle } }

      await makeReady(bay, setup, runner, trash)
      const place = { tree: bay.tree, cwd: join(bay.tree, runner.folder) }
      const check = await runCheck(runner, task.check.command, place, 'merge-check')
      if (check.passed) return { ...combined, check }
      // The dependencies may be what failed, for example after an upgrade of the machine, so they are not used again.
      await bay.note({ installed: undefined })
      const files = move.changes.map(({ path }) => path)
      const why = { code: 'merge-check-failed', params: { ended: check.ended, files: fewOf(files) } } as const
      return { ...combined, refusal: { ...refused(why, files), check } }
    })
  }

  /** Gives a conflict to the task's worker, where the task can take it. `fresh` is a conflict not yet in its checkout. */
  async #sendBack(
    task: Task,
    saved: Saved,
    files: readonly string[],
    fresh?: Combined & { tip: string },
  ): Promise<MergeOutcome> {
    const { host, reader, lines, activity, checkouts } = this.parts
    const worker = lines.current(task.worker)
    const sentBack = mayTakeConflict(task) && !host.isArchived(worker) && (await reader.read(worker)) !== undefined
    if (sentBack) {
      if (fresh)
        await checkouts.takeConflict(saved, fresh.tip, { files, before: saved.checkout.saved, after: fresh.commit })
      await advance(this.parts, task.id, () => ({ kind: 'conflicted', files: fewOf(files) }))
      activity.touch(task.worker)
    }
    const params = { target: saved.owner.worktree.target, files: fewOf(files) }
    return refused({ code: sentBack ? 'merge-conflict-sent-back' : 'merge-conflict', params }, files)
  }

  async #claimed(task: Task, { checkout, changes }: FastForward): Promise<Obstacle | undefined> {
    if (!checkout) return undefined
    const { claims } = await this.parts.ownership
    const areas = changes.flatMap(({ path }) => writtenAreas(join(checkout.path, path), false))
    const files = [...new Set(claims.against(task.leader, areas).map(claim => nameOf(claim, checkout.path)))]
    return files.length > 0
      ? { why: { code: 'merge-files-claimed', params: { files: fewOf(files) } }, files }
      : undefined
  }

  async #land(task: Task, id: string, move: FastForward, commit: string): Promise<Obstacle | undefined> {
    const { host, tasks, ownership } = this.parts
    const { claims } = await ownership
    const claimed = await this.#claimed(task, move)
    if (claimed) return claimed
    // The files are claimed while they are replaced, so that no session starts on one in between.
    const terms = { line: task.leader, kind: 'auto', for: task.id, at: host.clock.now() } as const
    const top = move.checkout?.path
    if (top) for (const { path } of move.changes) claims.acquireAutomatic({ ...areaAt(join(top, path)), ...terms })
    try {
      const obstacle = await this.#run(move, () => tasks.changeWorktree(id, { merging: commit }))
      if (obstacle) await tasks.changeWorktree(id, { merging: undefined })
      return obstacle
    } catch (error) {
      if (!move.hasBegun) await tasks.changeWorktree(id, { merging: undefined })
      throw error
    } finally {
      claims.release(claims.all().filter(claim => claim.line === task.leader && claim.for === task.id))
    }
  }

  #run(move: FastForward, record?: () => Promise<void>): Promise<Obstacle | undefined> {
    this.#moves.add(move)
    // Two workspaces of one repository can have the same target.
    return this.#oneAtATime.run('', () => move.run(record)).finally(() => this.#moves.delete(move))
  }

  async #finish(id: string): Promise<void> {
    const { host, tasks, checkouts } = this.parts
    const { merging, target, repository: path } = checkouts.owner(id).worktree
    if (!merging) return
    const repository = await Repository.at(host, path)
    const tip = await repository.requireTip(target)
    const move = await FastForward.of(repository, target, tip, merging)
    move.cleanUp()
    const hasArrived = await repository.git.contains(tip, merging)
    const canGoOn = !hasArrived && (await repository.git.contains(merging, tip))
    const obstacle = canGoOn ? await this.#run(move) : undefined
    // The person's own git may hold the lock now. The move stays recorded, and the next attempt finishes it.
    if (obstacle) throw refusalFor(obstacle.why)
    if (hasArrived || canGoOn) await this.#conclude(id, undefined, merging)
    else
      await tasks.changeWorktree(id, {
        merging: undefined,
        refused: { code: 'merge-target-moved', params: { target } },
      })
  }

  /** `repository` is given where this very merge has saved the checkout. */
  async #conclude(
    id: string,
    repository: Repository | undefined,
    commit: string,
    isEmpty = false,
  ): Promise<MergeOutcome> {
    const { ledger, tasks, activity, checkouts } = this.parts
    const { checkout } = checkouts.owner(id).worktree
    await tasks.changeWorktree(id, {
      merging: undefined,
      merged: commit,
      refused: undefined,
      conflict: undefined,
      // Later work in the same checkout is a change on top of what has been merged.
      checkout: checkout && { ...checkout, base: checkout.saved },
    })
    await retire(this.parts, id, repository)
    for (const { leader } of tasksIn(ledger.data, id)) activity.touch(leader)
    return { merged: true, commit, isEmpty }
  }
}
