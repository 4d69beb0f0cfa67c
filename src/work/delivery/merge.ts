/** One merge of one plan: its commits go on top of the target, pass the stages there, and are then delivered. */
import { isDeepStrictEqual } from 'node:util'
import { unresolvedIn } from '../../checkouts/resolution.ts'
import { PASSED } from '../../checks/trial.ts'
import { changesBetween } from '../../disk/git/changes.ts'
import { isPlan, mergedAs, type Plan, tipOf, type Verdict } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { updateBranch } from '../landing/branch.ts'
import { combine, type Combined, landedIn } from '../landing/combine.ts'
import { branchesOf, judge, type Sitting } from '../landing/judge.ts'
import { type Rejection, sendBack } from '../landing/send-back.ts'
import type { Piece } from '../model/events.ts'
import {
  checkFailed,
  checksFor,
  type MergeOutcome,
  type MergeTerms,
  refused,
  refuseDoubts,
  refuseUnseenFailure,
} from '../model/merging.ts'
import { standingPublication } from '../model/publishing.ts'
import { doubtsOf, landedTasks, reviewStepOf, unfinishedOf } from '../model/standing.ts'
import { offeredCommit, piecesOf } from '../model/transitions.ts'
import type { WorkParts } from '../parts.ts'
import type { Delivery } from './delivery.ts'

const CHANGED = refused({ code: 'merge-changed-since-card' })

export class Merge {
  /** The commit that this merge is about. Its result is not used if the plan has another by then. */
  readonly #from: string

  /** `subject` is the plan, or the round of a lone plan whose check counts and to whose worker a conflict goes back. */
  constructor(
    private readonly parts: WorkParts,
    private readonly sitting: Sitting,
    private readonly subject: Task | Plan,
    private readonly plan: Plan,
  ) {
    this.#from = offeredCommit(plan)
  }

  /** Gives an outcome where there is nothing to ask the person, since the work cannot be merged or has been. */
  async settledOutcome(): Promise<MergeOutcome | undefined> {
    const { parts, plan, sitting } = this
    const { git } = sitting.repository
    if (mergedAs(plan)) return { merged: true, commit: tipOf(plan), isEmpty: false }
    if (reviewStepOf(parts.ledger.data, plan)) return refused({ code: 'merge-awaits-reviewer' })
    if (plan.isLone) return undefined
    if (plan.stuck) return refused(plan.stuck)
    const unfinished = unfinishedOf(parts.ledger.data, plan).map(({ id }) => id)
    if (unfinished.length > 0) return refused({ code: 'plan-unfinished', params: { tasks: fewOf(unfinished) } })
    // Published work has arrived only when the remote's target has it.
    const mayBeMerged = this.#from !== plan.base && !standingPublication(plan)
    const isMergedByHand = mayBeMerged && (await git.contains(`refs/heads/${plan.target}`, this.#from))
    if (isMergedByHand) return this.#foundAt(this.#from)
    // This finds commits that the person has made on the plan's branch, which a merge would leave behind.
    await updateBranch(parts.plans, sitting.repository, plan)
    return undefined
  }

  async run(delivery: Delivery, { consent, check }: MergeTerms): Promise<MergeOutcome> {
    const { parts, sitting, subject, plan } = this
    const [{ host, ledger, plans }, { repository }, from] = [parts, sitting, this.#from]
    if (consent.kind === 'card' && (consent.commit !== from || (consent.target ?? plan.target) !== plan.target))
      return CHANGED
    const [own] = plan.isLone ? plan.works : []
    const unresolved = own?.checkout ? await unresolvedIn(repository.git, own.id, own.checkout) : []
    if (unresolved.length > 0) return this.#sendBack({ files: unresolved })
    // A trial that could not be run is tried again below.
    const known = doubtsOf(plan).filter(({ code }) => code !== 'not-reviewed')
    const doubted = refuseDoubts(subject.id, known, consent)
    if (doubted) return doubted

    const base = await delivery.baseFor(plan, repository)
    const combined = await this.#combine(base)
    if ('merged' in combined) return combined
    const { landed } = combined
    const commit = tipOf({ base, landed })
    const record = (verdict?: Verdict): Promise<boolean> =>
      plans.tell(plan.id, { kind: 'combined', from, at: host.clock.now(), base, landed, verdict })
    if (commit === base) return (await record()) ? this.#foundAt(commit) : CHANGED
    const early = await delivery.obstacleTo({ ...plan, base, landed }, repository)
    if (early) return { merged: false, ...early }

    const usual = checksFor(ledger.data, subject)
    const [checks, isFresh] = [check === undefined ? usual : [check], check !== undefined]
    const tasks = isPlan(subject) ? landedTasks(ledger.data, plan) : [subject]
    const verdict = await judge(parts, sitting, plan, { base, landed, tasks, checks, isFresh })
    sitting.signal?.throwIfAborted()
    // A check for this merge alone changes no verdict, so no card can ever show what it finds.
    const isOneOff = !isDeepStrictEqual(checks, usual)
    const unshown = isOneOff ? refuseDoubts(subject.id, verdict.doubts, { kind: 'none' }) : undefined
    // From here the plan's branch is on top of the target, so an amendment after a failure sees what it failed with.
    const holds = isOneOff ? Boolean(verdict.failed ?? unshown) || (await record()) : await record(verdict)
    if (!holds) return plan.isLone ? refused({ code: 'merge-worktree-in-use' }) : CHANGED
    if (verdict.failed) {
      const files = (await changesBetween(repository.git, base, commit)).map(({ path }) => path)
      return checkFailed(verdict.failed.run, files)
    }
    const late =
      unshown ??
      refuseDoubts(subject.id, doubtsOf(plans.get(plan.id)), consent) ??
      refuseUnseenFailure(subject.id, verdict.doubts, known)
    if (late) return late
    const obstacle = await delivery.deliver({ ...plan, base, landed }, repository, verdict)
    if (obstacle) return { merged: false, ...obstacle }
    const hasPassed = checks.length > 0 && checks.every(each => verdict.passed.includes(each))
    // A delivery can have put signed copies in place of the commits.
    return {
      merged: true,
      commit: mergedAs(plans.get(plan.id)) ?? commit,
      isEmpty: false,
      check: hasPassed ? PASSED : undefined,
    }
  }

  /** Work that the person has squashed into the target conflicts commit by commit, and adds nothing as a whole. */
  async #combine(tip: string): Promise<Pick<Plan, 'landed'> | MergeOutcome> {
    const { parts, plan, sitting } = this
    const onTip = (pieces: readonly Piece[]): Promise<Combined> => combine(sitting, pieces, tip, branchesOf(plan, tip))
    const pieces = piecesOf(plan)
    const combined = await onTip(pieces)
    const landed = landedIn(combined)
    if (landed.length === pieces.length) return { landed }
    if (plan.isLone) return this.#sendBack({ files: combined.conflicts, onto: { tip, commit: combined.commit } })
    const whole = await onTip(pieces.slice(-1).map(last => ({ ...last, base: plan.base })))
    if (whole.commit === tip && whole.conflicts.length === 0)
      return { landed: plan.landed.map(({ task }) => ({ task, commit: tip })) }
    // The plan starts again from the target, with what that has already, and the queue gives each conflict to its worker.
    const first = plan.landed.findIndex(
      ({ task }, index) => landed[index]?.task !== task || landed[index].commit !== tip,
    )
    await parts.plans.tell(plan.id, { kind: 'restarted', from: this.#from, base: tip, landed: landed.slice(0, first) })
    return refused({ code: 'plan-conflict', params: { target: plan.target } })
  }

  async #sendBack(rejection: Rejection): Promise<MergeOutcome> {
    const { parts, subject, plan } = this
    const [piece] = piecesOf(plan)
    const isSent = piece && !isPlan(subject) && (await sendBack(parts, subject, piece, rejection))
    const params = { target: plan.target, files: fewOf(rejection.files) }
    return refused({ code: isSent ? 'merge-conflict-sent-back' : 'merge-conflict', params }, rejection.files)
  }

  async #foundAt(commit: string): Promise<MergeOutcome> {
    const holds = await this.parts.plans.tell(this.plan.id, { kind: 'found-delivered', from: commit })
    return holds ? { merged: true, commit, isEmpty: true } : CHANGED
  }
}
