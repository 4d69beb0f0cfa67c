/** Merging a plan: its commits go on top of the target, are checked there, and then move the person's branch once. */
import { isDeepStrictEqual } from 'node:util'
import { Git } from '../../disk/git/git.ts'
import { type Plan, tipOf } from '../../ledger/plan.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import type { Bay } from '../../checkouts/bay.ts'
import { asMerged } from '../model/owner.ts'
import { Repository } from '../../disk/git/repository.ts'
import { sessionsIn } from '../workers/occupants.ts'
import { type Change, combine } from '../landing/combine.ts'
import { type MergeTerms, refuseDoubts } from '../model/consent.ts'
import { FastForward } from './fast-forward.ts'
import { checkFailed, type MergeOutcome, type Mover, refused, type Subject } from './mover.ts'
import { branchesOfPlan, setLanded, updateBranch } from '../landing/branch.ts'
import type { PlanParts } from '../landing/parts.ts'
import type { MergeQueue } from '../landing/queue.ts'
import { checkedOf, checksOfWhole, doubtsOf, hasLanded, isSettled, tasksOf, unfinishedOf } from '../model/standing.ts'
import { checkPlanWork, doubtsAboutPlanWork } from '../landing/trial.ts'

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
    if (await this.#isMergedByHand(plan)) {
      await this.#conclude(plan, tipOf(plan))
      return { merged: true, commit: tipOf(plan), isEmpty: true }
    }
    // This finds commits that the person has made on the plan's branch, which a merge would leave behind.
    await updateBranch(this.parts, plan)
    return undefined
  }

  async #isMergedByHand(plan: Plan): Promise<boolean> {
    const git = new Git(this.parts.host, { cwd: plan.repository })
    return tipOf(plan) !== plan.base && git.contains(`refs/heads/${plan.target}`, tipOf(plan))
  }

  /** Work that the person has squashed into the target conflicts commit by commit, and adds nothing as a whole. */
  async #combine(plan: Plan, bay: Bay, tip: string): Promise<Pick<Plan, 'landed'> & { isWhole: boolean }> {
    const { checkouts } = this.parts
    const branches = branchesOfPlan(plan, tip)
    const changes = plan.landed.map(({ task, commit }, index): Change => ({
      owner: checkouts.owner(task),
      base: plan.landed[index - 1]?.commit ?? plan.base,
      saved: commit,
    }))
    const { taken } = await combine(checkouts.pool, bay, changes, branches)
    const landed = taken.map(each => ({ task: each.change.owner.id, commit: each.commit }))
    if (taken.length === changes.length) return { landed, isWhole: true }
    const asOne = changes.slice(-1).map(last => ({ ...last, base: plan.base }))
    const whole = await combine(checkouts.pool, bay, asOne, branches)
    if (whole.commit === tip && whole.conflicts.length === 0)
      return { landed: plan.landed.map(({ task }) => ({ task, commit: tip })), isWhole: true }
    // Only what the target has already stays landed.
    const first = plan.landed.findIndex(
      ({ task }, index) => landed[index]?.task !== task || landed[index].commit !== tip,
    )
    return { landed: landed.slice(0, first), isWhole: false }
  }

  async #merge(plan: Plan, { consent, check, signal }: MergeTerms, subject: Subject): Promise<MergeOutcome> {
    const { host, ledger, checkouts } = this.parts
    const { id, target } = plan
    if (consent.kind === 'card' && consent.commit !== tipOf(plan)) return refused({ code: 'merge-changed-since-card' })
    const doubted = refuseDoubts(id, doubtsOf(ledger.data, plan), consent)
    if (doubted) return doubted
    const repository = await Repository.at(host, plan.repository)
    const tip = await repository.requireTip(target)

    return checkouts.pool.use(repository, async bay => {
      const { landed, isWhole } = await this.#combine(plan, bay, tip)
      if (!isWhole) {
        // The plan starts again from the target as it is now, and the queue gives each conflict to its worker.
        await setLanded(this.parts, id, { base: tip, landed })
        return refused({ code: 'plan-conflict', params: { target } })
      }
      const rebased = { ...plan, base: tip, landed }
      const commit = tipOf(rebased)
      const move = await FastForward.of(repository, target, tip, commit)
      const early = commit === tip ? undefined : await this.mover.obstacleTo(subject, move)
      if (early) return { merged: false, ...early }
      const usual = checksOfWhole(ledger.data, plan)
      const isOneOff = check !== undefined && !isDeepStrictEqual([check], usual)
      const commands = commit === tip ? [] : isOneOff ? [check] : usual
      const run = (await checkPlanWork(this.parts, plan, bay, { commands, signal }))?.run
      if (isOneOff && run) {
        if (!run.passed) return checkFailed(run, move)
        const doubts = await doubtsAboutPlanWork(
          this.parts,
          rebased,
          bay,
          { untried: commands, ranHere: commands },
          signal,
        )
        const refusal = refuseDoubts(id, doubts, { kind: 'none' })
        if (refusal) return refusal
      }
      signal?.throwIfAborted()
      if (!isSettled(ledger.data, plan)) return refused({ code: 'merge-changed-since-card' })

      // From here the plan's branch is on top of the target, so an amendment after a failure sees what it failed with.
      const failed = run?.passed === false ? { command: commands.join('; '), run } : undefined
      // A check for this merge alone changes no verdict.
      const verdict = run && !isOneOff ? { passed: failed ? [] : commands, failed } : checkedOf(plan)
      const checked = verdict && { ...verdict, commit }
      await setLanded(this.parts, id, { base: tip, landed, checked, ended: plan.ended })
      if (failed) return checkFailed(failed.run, move)
      const obstacle = commit === tip ? undefined : await this.mover.land(subject, repository, tip, commit)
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
