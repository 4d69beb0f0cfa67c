/** What the lifecycle of a task is told, and what it asks to have done. */
import type { ModelChoice } from '../../host/port.ts'
import type { Area } from '../../ledger/fields.ts'
import type { CheckRun, Order, Task, TurnMark } from '../../ledger/task.ts'
import type { Cause } from '../../protocol/reasons/causes.ts'
import type { Discard, Hold } from '../../protocol/reasons/mail.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import type { Few } from '../../protocol/reasons/table.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import type { MessageRefusal } from './messages.ts'

export type Progress =
  /** `lookAgainMs` says when the progress changes by itself, if nothing else happens. `why` says that it is silent. */
  | { readonly status: 'running'; readonly lookAgainMs?: number; readonly why?: TaskReason }
  | { readonly status: 'waiting' | 'blocked' | 'paused'; readonly why: TaskReason }
  /** The brake for which the plugin ended the worker's turn is off. */
  | { readonly status: 'released' }
  | { readonly status: 'interrupted' }
  | { readonly status: 'completed' | 'failed' | 'cancelled'; readonly why: TaskReason | undefined }

/** How the worker's turns for the task stand. */
export interface WorkerSeen {
  readonly kind: 'worker-seen'
  /** The progress is unknown while a turn begins whose owner is not yet in the log. */
  readonly progress: Progress | undefined
  readonly lastTurn: TurnMark
  /** The task's last turn ended with an answer, so there is work to commit and check. */
  readonly answered: boolean
  /** The newest turn of the worker's session, which need not be the task's. */
  readonly newestTurn: TurnMark
  readonly archived: boolean
  /** The person stopped the worker's session, and has not written there since. */
  readonly stopped: boolean
}

/** The result of committing and checking the work as it was after `turn`. */
export interface Verified {
  readonly kind: 'verified'
  readonly turn: TurnMark
  /** Why the work could not be saved, or that it has conflict markers. The check did not run then. */
  readonly problem?: Cause | undefined
  /** The check was this command when the verification began. */
  readonly command: string | undefined
  readonly run?: CheckRun | undefined
  /** The worker said that it was done, so a failed check may go back to it. */
  readonly maySendBack: boolean
  /** This is given where the check has failed on the base too. `isKnown` says that the Leader has heard of that. */
  readonly oldFailure?: { readonly changesCode: boolean; readonly isKnown: boolean } | undefined
  /** The commit-msg hook has refused the work's message. */
  readonly refusal?: MessageRefusal | undefined
  /** DSH no longer offers the model for the task's last try. */
  readonly lacksRetryModel?: boolean | undefined
}

/** Each term that is given replaces the task's own. A budget of 0 is none. */
export interface Amendment {
  readonly kind: 'amended'
  readonly text?: string | undefined
  /** The person wrote these words on the page. `text` has a Leader's. */
  readonly said?: string | undefined
  readonly cause?: Order['cause']
  readonly fallback?: Task['fallback']
  readonly pictures?: Task['pictures']
  readonly check?: string | undefined
  readonly after?: readonly string[] | undefined
  readonly budget?: number | undefined
  readonly model?: ModelChoice | undefined
  /** An old failure holds the task's plan up. */
  readonly meetsOldFailure?: boolean | undefined
}

export type Observation =
  /** What a pending task waits for. Without `why`, nothing is in its way. */
  | { readonly kind: 'obstacle'; readonly why: TaskReason | undefined }
  | { readonly kind: 'worker-ready' }
  | { readonly kind: 'worker-not-started'; readonly cause: Cause }
  /** The set-up or the check cannot run. `isKnown` says that another task of the plan has told the Leader of such a thing. */
  | { readonly kind: 'hindered'; readonly cause: Cause; readonly isKnown: boolean }
  | { readonly kind: 'tried-again' }
  /** `spent` names the budget that holds the brief, if one does. */
  | { readonly kind: 'brief-waits'; readonly hold: Hold | undefined; readonly spent?: TaskReason | undefined }
  | { readonly kind: 'brief-lost'; readonly why: Discard | undefined }
  | WorkerSeen
  | Verified
  | { readonly kind: 'worker-gone'; readonly lastTurn: TurnMark | undefined }
  | { readonly kind: 'leader-gone' }
  | { readonly kind: 'predecessor-ended'; readonly task: string }
  | Amendment
  /** The plugin is ending this turn of the worker's before its next request. */
  | { readonly kind: 'held'; readonly turn: TurnMark; readonly why: TaskReason }
  /** It is the turn of a task that waits for its provider. */
  | { readonly kind: 'retried' }
  | { readonly kind: 'discarded' }
  /** The task's changes to this many files are undone now. With `isWhole`, nothing of its own is left to undo. */
  | { readonly kind: 'undone'; readonly files: number; readonly isWhole: boolean }
  | { readonly kind: 'cancelled'; readonly by: 'person' | 'leader'; readonly lastTurn: TurnMark | undefined }
  | { readonly kind: 'work-stopped' }
  | { readonly kind: 'report-discarded'; readonly why: Discard }
  /** The target was merged into the checkout of a completed task, and left conflicts. */
  | { readonly kind: 'conflicted'; readonly files: Few; readonly isOvertaken: boolean }
  /** The check of a completed task failed on its plan's branch, which is now in its checkout. */
  | { readonly kind: 'failed-on-plan'; readonly run: CheckRun; readonly isOvertaken: boolean }
  | { readonly kind: 'not-landed'; readonly why: MergeReason }
  /** The plan of a task that has ended has a new check, which the task inherits. */
  | { readonly kind: 'plan-check-changed'; readonly check: string }
  /** The checkout has the commit of the task's `fallback` again. */
  | { readonly kind: 'fell-back' }
  /** The reviewer of a lone task is through, so the task's report can go out. */
  | { readonly kind: 'reviewed' }
  | { readonly kind: 'dismissed' }

/** Mail that the lifecycle asks for. `correspondence.ts` writes its text. The worker changes to its `model`. */
export type TaskLetter = { readonly id: string; readonly model?: ModelChoice | undefined } & (
  | { readonly kind: 'brief'; readonly order: Order }
  | {
      readonly kind: 'amendment'
      readonly text: string
      readonly said?: string | undefined
      readonly after: string | undefined
      readonly hasNewCheck: boolean
    }
  | { readonly kind: 'revision'; readonly order: Order }
  | { readonly kind: 'retry'; readonly after: 'provider' | 'budget' | 'pause' }
  | { readonly kind: 'failed-check'; readonly run: CheckRun; readonly runsLeft: number; readonly onPlan?: true }
  | { readonly kind: 'conflict'; readonly files: Few }
  | { readonly kind: 'cancellation'; readonly by: 'person' | 'leader' }
  | { readonly kind: 'notice' | 'hindrance' | 'model-gone' | 'report' }
)

export type Effect =
  // The store carries these out in the write that changes the task.
  | { readonly kind: 'post'; readonly letter: TaskLetter }
  | { readonly kind: 'recall'; readonly ids: readonly string[] }
  | { readonly kind: 'claim'; readonly paths: readonly Area[] }
  | { readonly kind: 'release'; readonly leavesQueues: boolean }
  | { readonly kind: 'cancel-dependents' }
  // These are asked for again at every observation until they have worked, so a crash cannot lose one.
  | { readonly kind: 'remove-reminders' }
  | { readonly kind: 'verify'; readonly turn: TurnMark; readonly answered: boolean; readonly maySendBack: boolean }
