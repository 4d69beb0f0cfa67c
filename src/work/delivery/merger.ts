/** Merging a task: in a spare checkout first, checked there, and only then into the person's checkout. */
import type { CheckRun, Task } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { advance, type AdvanceParts } from '../workers/advance.ts'
import { branchesOf, type Saved } from '../workers/worktrees.ts'
import { asMerged, isOwner, type Owner, tasksIn } from '../model/owner.ts'
import type { Repository } from '../../disk/git/repository.ts'
import { retire } from '../workers/upkeep.ts'
import { canBeReached, runnerFor, sessionsIn } from '../workers/occupants.ts'
import type { Runner } from '../../checkouts/command.ts'
import { knownDoubts, orNotReviewed, reviewWork } from '../../checks/doubts.ts'
import { doubtsAboutWhole } from '../../checks/whole.ts'
import { mayGoBack } from '../model/after-end.ts'
import type { TaskParts } from '../parts.ts'
import { combine, type Combined, unresolvedIn } from '../landing/combine.ts'
import { type MergeTerms, refuseDoubts } from '../model/consent.ts'
import { FastForward } from './fast-forward.ts'
import { checkFailed, type MergeOutcome, type Mover, refused, type Subject } from './mover.ts'
import { checkInSpare } from '../landing/spare-check.ts'

type Parts = AdvanceParts & Pick<TaskParts, 'problems' | 'checkouts'>

export interface MergeRequest extends MergeTerms {
  /** The task whose check counts, and to whose worker a conflict goes back. */
  readonly task: Task
  readonly owner: Owner
}

export class Merger {
  constructor(
    private readonly parts: Parts,
    private readonly mover: Mover,
  ) {}

  /** Finishes the merges that a crash or a stop cut off while the branch was being moved. */
  start(): void {
    for (const owner of this.parts.tasks.all.filter(isOwner)) this.mover.resume(this.#subject(owner, owner.id))
  }

  merge(request: MergeRequest): Promise<MergeOutcome> {
    const subject = this.#subject(request.task, request.owner.id)
    return this.mover.attempt(subject, request.signal, () => this.#merge(request, subject))
  }

  #subject({ id, leader }: Task, owner: string): Subject {
    const { tasks, checkouts } = this.parts
    return {
      id,
      leader,
      read: () => checkouts.owner(owner).worktree,
      record: change => tasks.changeWorktree(owner, change),
      conclude: commit => this.#conclude(owner, undefined, commit),
    }
  }

  async #merge(request: MergeRequest, subject: Subject): Promise<MergeOutcome> {
    const { checkouts } = this.parts
    const { task, consent, signal } = request
    const { id } = request.owner
    const takeIn = consent.kind === 'command' ? consent.takeIn : []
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
    const unresolved = await unresolvedIn(repository, saved.owner)
    if (unresolved.length > 0) return this.#sendBack(task, saved, unresolved)
    // A trial that could not be run is tried again below.
    const known = knownDoubts(worktree, task.check?.command)
    const early = known.some(({ code }) => code === 'not-reviewed') ? undefined : refuseDoubts(task.id, known, consent)
    if (early) return early

    const [tip, runner] = await Promise.all([
      repository.requireTip(worktree.target),
      runnerFor(this.parts, task, signal),
    ])
    const command = request.check ?? task.check?.command
    const oneOff = command === task.check?.command ? undefined : { known, task: task.id }
    const tried =
      worktree.changes?.files === 0 ? undefined : await this.#tryOut(subject, saved, tip, command, runner, oneOff)
    const run = tried?.refusal?.check ?? tried?.check
    // A check for this merge alone changes no verdict, and a pass that only repeats the task's own is not worth a write.
    const isNews = run && !oneOff && (!run.passed || !task.check?.last?.passed || task.mergeCheck)
    if (isNews && command !== undefined) await this.parts.tasks.noteMergeCheck(task.id, command, run)
    if (tried?.refusal) return tried.refusal
    if (tried && tried.conflicts.length > 0) return this.#sendBack(task, saved, tried.conflicts, { ...tried, tip })
    const doubts = consent.kind === 'command' ? [] : await reviewWork(this.parts, saved, task.check?.command, runner)
    const late = refuseDoubts(task.id, doubts, consent)
    if (late) return late

    if (!tried || tried.commit === tip) return this.#conclude(id, repository, tip, true)
    signal?.throwIfAborted()
    if (this.parts.tasks.find(task.id)?.state.kind !== 'ended') return refused({ code: 'merge-worktree-in-use' })
    const obstacle = await this.mover.land(subject, repository, tip, tried.commit)
    return obstacle
      ? { merged: false, ...obstacle }
      : { ...(await this.#conclude(id, repository, tried.commit)), check: tried.check }
  }

  /** Combines the task with its target, and checks the result. */
  #tryOut(
    subject: Subject,
    { owner, checkout, bay: { repository } }: Saved,
    tip: string,
    command: string | undefined,
    runner: Runner,
    oneOff: { known: readonly Doubt[]; task: string } | undefined,
  ): Promise<Combined & { check?: CheckRun | undefined; refusal?: MergeOutcome }> {
    const { pool, trash } = this.parts.checkouts
    const { target, setup } = owner.worktree
    return pool.use(repository, async bay => {
      const branches = branchesOf(owner, tip)
      const combined = await combine(pool, bay, [{ owner, ...checkout }], branches)
      if (combined.conflicts.length > 0 || combined.commit === tip || command === undefined) return combined
      const move = await FastForward.of(repository, target, tip, combined.commit)
      const obstacle = await this.mover.obstacleTo(subject, move)
      if (obstacle) return { ...combined, refusal: { merged: false, ...obstacle } }
      const check = (await checkInSpare(bay, [command], { setup, runner, trash }))?.run
      if (check?.passed === false) return { ...combined, refusal: checkFailed(check, move) }
      if (!oneOff) return { ...combined, check }
      const work = { base: tip, commits: [combined.commit], branches, setup, known: oneOff.known }
      const checks = { untried: [command], ranHere: [command] }
      const doubts = await orNotReviewed(runner, doubtsAboutWhole(this.parts.checkouts, bay, work, checks, runner))
      const refusal = refuseDoubts(oneOff.task, doubts, { kind: 'none' })
      return { ...combined, check, ...(refusal && { refusal }) }
    })
  }

  /** Gives a conflict to the task's worker, where the task can take it. `fresh` is a conflict not yet in its checkout. */
  async #sendBack(
    task: Task,
    { owner, checkout }: Saved,
    files: readonly string[],
    fresh?: Combined & { tip: string },
  ): Promise<MergeOutcome> {
    const sentBack = mayGoBack(task) && (await canBeReached(this.parts, task))
    if (sentBack) {
      if (fresh)
        await this.parts.checkouts.takeConflict(owner.id, fresh.tip, {
          files,
          before: checkout.saved,
          after: fresh.commit,
        })
      await advance(this.parts, task.id, () => ({ kind: 'conflicted', files: fewOf(files) }))
    }
    const params = { target: owner.worktree.target, files: fewOf(files) }
    return refused({ code: sentBack ? 'merge-conflict-sent-back' : 'merge-conflict', params }, files)
  }

  async #conclude(
    id: string,
    repository: Repository | undefined,
    commit: string,
    isEmpty = false,
  ): Promise<MergeOutcome> {
    const { ledger, tasks, activity, checkouts } = this.parts
    await tasks.changeWorktree(id, asMerged(checkouts.owner(id), commit))
    await retire(this.parts, id, repository)
    for (const { leader } of tasksIn(ledger.data, id)) activity.touch(leader)
    return { merged: true, commit, isEmpty }
  }
}
