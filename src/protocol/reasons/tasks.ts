/** Why a task waits, and why it ended as it did. */
import * as v from 'valibot'
import { Cause, CAUSES } from './causes.ts'
import { CommandEnding } from './endings.ts'
import { Discard, HOLDS } from './mail.ts'
import { MergeReason } from './merges.ts'
import { BOTH_RUNS } from './old-failure.ts'
import { Few, type ReasonIn, schemaOf } from './table.ts'

const text = v.string()

const OLD_FAILURE = { 'awaits-old-failure': BOTH_RUNS }

export const TASK_REASONS = {
  // The task has not started.
  /** `task` names every task that is still awaited. */
  'awaits-task': { task: text, until: v.picklist(['complete', 'merged', 'landed']) },
  'awaits-repair': { task: text },
  'plan-hindered': {},
  'provider-down': { name: text },
  'worker-awaits-decision': { task: text },
  /** The task that the worker is on is named only to its own Leader. */
  'worker-busy': { task: v.optional(text) },
  'leader-archived': {},
  'leader-halted': {},
  'no-free-slot': { maxWorkers: v.number() },
  'claims-unavailable': { members: v.pipe(v.array(text), v.readonly()) },
  'paths-held': { path: text },

  // The worker has begun, and stands still.
  'awaits-approval': { tool: text },
  'awaits-answer': {},
  'awaits-file': { path: v.optional(text) },
  'awaits-reminder': { dueAt: v.number() },
  'cut-off-by-restart': {},
  /** With a `doubt`, the worker has not asked in so many words: it gave another status, or no new one. */
  'awaits-decision': { stated: text, doubt: v.optional(v.picklist(['not-done', 'not-restated'])) },
  'stopped-in-plan': {},
  'provider-failed': { provider: text, detail: text },
  'provider-given-up': { provider: text, detail: text },
  'provider-refused': { provider: text, detail: text },
  'going-in-circles': { call: text, rounds: v.number() },
  /** `of` is the id of the task or of its plan. A budget in US dollars also stops work on an `unpriced` model. */
  'budget-spent': { of: text, budget: v.number(), isCost: v.optional(v.boolean()), unpriced: v.optional(text) },
  'plan-paused': {},
  hindered: { cause: Cause },
  ...OLD_FAILURE,
  silent: { since: v.number() },

  // The task has completed or failed.
  'empty-reply': {},
  'fell-back': {},
  'stopped-short': { stated: text },
  'output-limit': {},
  'turn-error': { detail: text },
  'turn-unknown': { kind: text },
  'worker-not-started': { cause: Cause },
  'worker-gone': {},
  'brief-refused': {},
  'not-committed': { cause: Cause },
  'conflict-left': { files: Few },
  'check-failed': { ended: CommandEnding, run: v.number(), runsAllowed: v.number() },
  'not-landed': { why: MergeReason },
  /** The task counts as cancelled once nothing of its work is left to undo. */
  undone: { files: v.number() },

  // A reviewer has given no review.
  'review-skipped': {},
  'review-not-submitted': {},
  'review-outdated': {},

  // The task was cancelled.
  'cancelled-by-leader': {},
  'cancelled-by-person': {},
  discarded: {},
  'worker-stopped': {},
  'worker-stopped-waiting': {},
  'worker-archived': {},
  'turn-aborted': { detail: v.optional(text) },
  'leader-gone': {},
  'brief-lost': { why: v.optional(Discard) },
  'predecessor-ended': { task: text, status: v.picklist(['failed', 'cancelled']) },
}

/** What holds a task up although its worker is not at fault. */
const HINDRANCES = { ...CAUSES, ...OLD_FAILURE }

export const Hindrance = schemaOf(HINDRANCES)
export type Hindrance = ReasonIn<typeof HINDRANCES>

const NOTES = { ...TASK_REASONS, ...HOLDS, verbatim: CAUSES.verbatim }

export const TaskReason = schemaOf(NOTES)
export type TaskReason = ReasonIn<typeof NOTES>

/** A reviewer's task ends for the same reasons as a worker's, and this says whose they are. */
export const REVIEWER_REASONS = { 'reviewer-failed': { why: TaskReason } }
