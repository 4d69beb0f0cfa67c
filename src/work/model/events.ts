/** What the rules of a plan, and of each work in it, are told. */
import type { Changes, Checkout } from '../../ledger/checkout.ts'
import type { Plan, Verdict, Work } from '../../ledger/plan.ts'
import type { Publication } from '../../ledger/publication.ts'
import { type CheckRun, isOpen, reasonOfTask, type Task } from '../../ledger/task.ts'
import type { Reviewer } from '../../ledger/reviewer.ts'

/** A piece is one work's change, which is the difference between the two commits. */
export interface Piece {
  readonly work: Work
  readonly base: string
  readonly saved: string
}

export type WorkEvent =
  /** A worker is given more to do, in this task. `startsAt` is given as that task starts. */
  | { readonly kind: 'reopened'; readonly task: string; readonly startsAt?: number }
  | { readonly kind: 'checkout-changed'; readonly checkout: Checkout | undefined }
  /** The checkout's files are its saved commit. `isChanged` says that this is other work than before. `message` is the worker's. */
  | {
      readonly kind: 'saved'
      readonly checkout: Checkout
      readonly isChanged: boolean
      readonly message?: string | undefined
    }
  | { readonly kind: 'worded'; readonly by: 'person' | 'leader'; readonly message: string | undefined }
  | { readonly kind: 'judged'; readonly commit: string; readonly verdict: Verdict }
  | { readonly kind: 'proved'; readonly proof: NonNullable<Work['proof']> }
  | { readonly kind: 'discarded'; readonly at: number }
  | { readonly kind: 'noted'; readonly note: Pick<Work, 'stays' | 'isShelved'> }

/** `from` is the plan's commit as it was when the step began, so that a result which has been overtaken is not used. */
export type PlanEvent =
  | { readonly kind: 'about-work'; readonly work: string; readonly event: WorkEvent }
  | {
      readonly kind: 'landed'
      readonly from: string
      readonly taken: readonly (Piece & { readonly commit: string })[]
    }
  /** The whole has been judged, under these terms. */
  | ({ readonly kind: 'finished'; readonly from: string; readonly at: number } & Pick<Plan, 'check' | 'setup'> & {
        readonly changes: Changes
        readonly verdict: Verdict
      })
  /** The work has been put on the target as that is now. `verdict` is on the result, and has only the new doubts. */
  | ({ readonly kind: 'combined'; readonly from: string; readonly at: number } & Pick<Plan, 'base' | 'landed'> & {
        readonly verdict: Verdict | undefined
      })
  /** The work conflicts with the target, so the plan starts again from there, with what the target has of it. */
  | ({ readonly kind: 'restarted'; readonly from: string } & Pick<Plan, 'base' | 'landed'>)
  /** The open plan starts from this commit of the target instead, and what has landed lands again. */
  | { readonly kind: 'base-moved'; readonly base: string }
  /** `verdict` is that of the checks which vouch for this delivery. `signed` has the commits that go in place of the plan's. */
  | {
      readonly kind: 'delivery-begun'
      readonly from: string
      readonly verdict: Verdict
      readonly signed?: Plan['landed']
    }
  /** With `from`, a push is about to begin, which holds only while the plan offers that commit. */
  | { readonly kind: 'published'; readonly from?: string | undefined; readonly publication: Publication }
  | { readonly kind: 'delivery-given-up' | 'delivered' }
  /** The target has the plan's commit already, so nothing has to move. */
  | { readonly kind: 'found-delivered'; readonly from: string }
  /** A merge that took in left-out files was refused, so the plan is again as it was `before` they were. */
  | { readonly kind: 'withdrawn'; readonly before: Plan; readonly states: readonly Task['state'][] }
  | {
      readonly kind: 'amended'
      readonly terms: Pick<Plan, 'check' | 'setup' | 'budget' | 'costBudget' | 'landsAnyway'>
    }
  /** A plan that has had no reviewer gets this one. `asked` replaces the person's words that the plan shares. */
  | {
      readonly kind: 'works-added'
      readonly works: readonly Work[]
      readonly asked?: string | undefined
      readonly reviewer?: Reviewer | undefined
    }
  /** `change` gets the reviewer's record as it is in that write. */
  | { readonly kind: 'reviewed'; readonly change: (reviewer: Reviewer) => Reviewer | undefined }
  | { readonly kind: 'retargeted'; readonly target: string }
  | { readonly kind: 'branch-moved'; readonly to: string | undefined }
  /** A run with these inputs has ended. A pass that must not be used again counts as none. */
  | { readonly kind: 'ran'; readonly inputs: string; readonly passedAt: number | undefined }
  | { readonly kind: 'failed-on-base'; readonly inputs: string; readonly at: number; readonly run: CheckRun }
  | {
      readonly kind: 'noted'
      readonly note: Pick<Plan, 'stuck' | 'refused' | 'toldOfBudget' | 'leaderUsage' | 'isPaused' | 'discarded'>
    }

/** Says what a change of a task means for its work. */
export function eventOfWork(before: Task, after: Task, at: number): WorkEvent | undefined {
  const becomes = (test: (task: Task) => boolean): boolean => test(after) && !test(before)
  if (becomes(({ state }) => state.kind === 'starting')) return { kind: 'reopened', task: after.id, startsAt: at }
  if (becomes(isOpen)) return { kind: 'reopened', task: after.id }
  return becomes(task => reasonOfTask(task)?.code === 'discarded') ? { kind: 'discarded', at } : undefined
}
