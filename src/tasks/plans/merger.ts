/** Merging a plan: its commits go on top of the target, are checked there, and then move the person's branch once. */
import { type Plan, tipOf } from '../../ledger/plan.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { asMerged } from '../checkouts/owner.ts'
import { Repository } from '../checkouts/repository.ts'
import { sessionsIn } from '../checkouts/workers.ts'
import { type Change, combine } from '../merge/combine.ts'
import { type MergeTerms, refuseDoubts } from '../merge/consent.ts'
import { FastForward } from '../merge/fast-forward.ts'
import { checkFailed, type MergeOutcome, type Mover, refused, type Subject } from '../merge/mover.ts'
import { branchesOfPlan, setLanded, updateBranch } from './branch.ts'
import type { PlanParts } from './parts.ts'
import type { MergeQueue } from './queue.ts'
import { checksOfWhole, doubtsOf, hasLanded, isSettled, tasksOf, unfinishedOf } from './standing.ts'
import { checkPlanWork } from './trial.ts'

/** These files were left out of these tasks' commits, and the person takes them in. */
export type TakenIn = ReadonlyMap<string, readonly string[]>

export class PlanMerger {
  constructor(
    private readonly parts: PlanParts,
    private readonly queue: MergeQueue,
    private readonly mover: Mover,
  ) {}

  /** Finishes the merges that a crash or a stop cut off while the branch was being moved. */
  start(): void {
    for (const plan of this.parts.plans.all) this.mover.resume(this.#subject(plan))
  }

  /** Brings the plan's branch up to date with all that its checkouts hold, so that a card can show what would be merged. */
  prepare(id: string): Promise<MergeOutcome | undefined> {
    return this.queue.exclusive(id, catchUp => this.#prepare(id, catchUp, new Map()))
  }

  merge(id: string, terms: MergeTerms, takenIn: TakenIn = new Map()): Promise<MergeOutcome> {
    const subject = this.#subject(this.parts.plans.get(id))
    return this.queue.exclusive(id, async catchUp => {
      const merge = async (): Promise<MergeOutcome> =>
        (await this.#prepare(id, catchUp, takenIn)) ?? this.#merge(this.parts.plans.get(id), terms, subject)
      const outcome = await this.mover.attempt(subject, terms.signal, merge)
      if (outcome.merged) await catchUp()
      return outcome
    })
  }

  #subject({ id, leader }: Plan): Subject {
    const { plans } = this.parts
    return {
      id,
      leader,
      read: () => plans.get(id),
      record: change => plans.change(id, change),
      conclude: commit => this.#conclude(plans.get(id), commit),
    }
  }

  /** Gives an outcome where the plan is merged already, or cannot be merged now. */
  async #prepare(id: string, catchUp: () => Promise<void>, takenIn: TakenIn): Promise<MergeOutcome | undefined> {
    const { ledger, plans, checkouts } = this.parts
    const { merged, merging } = plans.get(id)
    if (merged) return { merged: true, commit: merged, isEmpty: false }
    if (merging) return undefined
    for (const task of tasksOf(ledger.data, { id }).filter(hasLanded)) {
      if (sessionsIn(this.parts, task).some(each => each.isRunning())) return refused({ code: 'merge-worktree-in-use' })
      if (!task.worktree.removed || takenIn.has(task.id)) await checkouts.save(task.id, takenIn.get(task.id))
    }
    await catchUp()
    const plan = plans.get(id)
    if (plan.stuck) return refused(plan.stuck)
    const unfinished = unfinishedOf(ledger.data, plan).map(task => task.id)
    if (unfinished.length > 0) return refused({ code: 'plan-unfinished', params: { tasks: fewOf(unfinished) } })
    // This finds commits that the person has made on the plan's branch, which a merge would leave behind.
    await updateBranch(this.parts, plan)
    return undefined
  }

  async #merge(plan: Plan, { consent, check, signal }: MergeTerms, subject: Subject): Promise<MergeOutcome> {
    const { host, ledger, checkouts } = this.parts
    const { id, target } = plan
    if (consent.kind === 'card' && consent.commit !== tipOf(plan)) return refused({ code: 'merge-changed-since-card' })
    const doubted = refuseDoubts(id, doubtsOf(ledger.data, plan), consent)
    if (doubted) return doubted
    const repository = await Repository.at(host, plan.repository)
    const tip = await repository.requireTip(target)
    const changes = plan.landed.map(({ task, commit }, index): Change => ({
      owner: checkouts.owner(task),
      base: plan.landed[index - 1]?.commit ?? plan.base,
      saved: commit,
    }))

    return checkouts.pool.use(repository, async bay => {
      const { commit, taken } = await combine(checkouts.pool, bay, changes, branchesOfPlan(plan, tip))
      if (taken.length < changes.length) {
        // The plan starts again from the target as it is now, and the queue gives each conflict to its worker.
        await setLanded(this.parts, id, { base: tip, landed: [] })
        return refused({ code: 'plan-conflict', params: { target } })
      }
      const move = await FastForward.of(repository, target, tip, commit)
      const early = await this.mover.obstacleTo(subject, move)
      if (early) return { merged: false, ...early }
      const commands = check === undefined ? checksOfWhole(ledger.data, plan) : [check]
      const run = (await checkPlanWork(this.parts, plan, bay, { commands, signal }))?.run
      signal?.throwIfAborted()
      if (!isSettled(ledger.data, plan)) return refused({ code: 'merge-changed-since-card' })

      // From here the plan's branch is on top of the target, so an amendment after a failure sees what it failed with.
      const landed = taken.map(each => ({ task: each.change.owner.id, commit: each.commit }))
      const failed = run?.passed === false ? { command: commands.join('; '), run } : undefined
      const checked = { commit, passed: failed ? [] : commands, failed }
      await setLanded(this.parts, id, { base: tip, landed, checked, ended: plan.ended })
      if (failed) return checkFailed(failed.run, move)
      const obstacle = commit === tip ? undefined : await this.mover.land(subject, move, commit)
      if (obstacle) return { merged: false, ...obstacle }
      await subject.conclude(commit)
      return { merged: true, commit, isEmpty: commit === tip, check: run }
    })
  }

  /** From now on, each task of the plan is a worktree task of the target like any other. */
  async #conclude({ id, leader, target, landed }: Plan, commit: string): Promise<void> {
    const { ledger, plans, tasks, activity } = this.parts
    await ledger.update(write => {
      plans.changeIn(write, id, { merging: undefined, merged: commit, refused: undefined })
      for (const task of tasksOf(ledger.data, { id })) {
        const own = landed.find(each => each.task === task.id)
        tasks.changeWorktreeIn(write, task.id, { target, ...(own && asMerged(task, own.commit)) })
      }
    })
    activity.touch(leader)
  }
}
