/** A person can get these refusals from a slash command or a button. A refusal that only models get has no code. */
import * as v from 'valibot'
import { FEATURE_NAMES } from '../names.ts'
import { Cause } from './causes.ts'
import { MergeReason } from './merges.ts'

const text = v.string()
const members = v.pipe(v.array(text), v.readonly())
const feature = v.picklist(FEATURE_NAMES)

const PathFlaw = v.picklist(['empty', 'unclosed', 'unsupported', 'alternatives'])
export type PathFlaw = v.InferOutput<typeof PathFlaw>

/** A fault keeps the whole plugin from working in this process. */
const FAULTS = {
  'host-unusable': { members },
  'second-host': { file: text },
  'ledger-damaged': { path: text, place: v.optional(text) },
  'ledger-newer': { path: text, format: v.number() },
  'ledger-unopenable': { path: text, detail: text },
}

export const REFUSALS = {
  ...FAULTS,
  'ledger-unwritable': { path: text, detail: text },
  'shutting-down': {},
  'member-missing': { member: text },
  'member-changed': { member: text },
  'sandbox-failed': { detail: text },
  'feature-off': { feature },
  'feature-unavailable': { feature, members },
  'no-action': {},
  'request-malformed': { place: v.optional(text) },

  'no-session': {},
  'no-task': {},
  'changed-since-shown': {},
  'not-in-diff': {},
  'budget-too-low': { spent: v.number(), isCost: v.optional(v.boolean()) },
  'no-price': { model: v.optional(text) },
  'undo-while-at-work': {},
  'session-archived': {},
  'no-working-directory': {},
  'handed-off': {},
  'not-interrupted': {},

  'already-handed-off': { successor: text },
  'handoff-not-due': {},
  'handoff-of-nothing': {},
  'handoff-of-reviewer': {},
  'handoff-unread': {},
  'handoff-leaves-team': { names: text },
  'next-too-long': { length: v.number(), limit: v.number() },
  'successor-not-made': { cause: Cause },

  'merge-usage': {},
  'no-worktree': { task: text },
  'task-still-open': { task: text, status: text },
  'task-never-started': { task: text },
  'task-in-plan': { task: text, plan: text },
  'is-reviewer': { task: text, plan: text },
  'task-discarded': { task: text },
  'add-to-merged': { plan: text },
  'plan-full': { open: v.number(), limit: v.number() },
  'amend-merged': { task: text },
  'amend-not-kept': { task: text },
  'amend-archived': { task: text },
  'amend-owner-first': { task: text },
  'discard-merged': { task: text },
  'not-left-out': { task: text, path: text },
  'merge-refused': {
    why: MergeReason,
    output: text,
    log: v.optional(text),
    baseOutput: v.optional(v.string()),
    isPublishing: v.optional(v.boolean()),
  },
  'no-old-failure': {},
  'no-commit': { task: text },
  'message-not-taken': { output: text },

  'release-needs-path': {},
  'nobody-holds': { path: text },
  'path-unusable': { path: text, flaw: PathFlaw },
  'path-outside': { path: text, workspace: text },
}
