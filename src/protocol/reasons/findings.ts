/** What a report or a handoff package points out to its reader. */
import * as v from 'valibot'
import { MESSAGE_AUTHORS } from '../views.ts'
import { Cause } from './causes.ts'
import { CommandEnding } from './endings.ts'
import { BOTH_RUNS } from './old-failure.ts'
import { Few, type ReasonIn, schemaOf } from './table.ts'

const text = v.string()

const LOSSES = {
  'checkout-remade': { damage: v.picklist(['gone', 'incomplete', 'emptied']), hadUnsavedWork: v.boolean(), lost: Few },
}

const TASK_DOUBTS = {
  ...LOSSES,
  'changed-nothing': {},
  'fails-as-it-was': { files: Few, ended: CommandEnding },
  /** `trees` is a digest of the two trees that the check ran on. */
  'old-failure': { ...BOTH_RUNS, trees: text },
  'conflict-untouched': { files: Few },
  'taken-out-is-back': { lines: Few },
  'target-lines-dropped': { lines: Few },
  'key-added': { files: Few },
  'bulk-added': { files: Few },
  'submodule-changed': { files: Few },
  'untracked-by-worker': { files: Few },
  'markers-left': { files: Few },
  'left-in-stash': { files: Few },
  'left-on-other-commit': {},
  'needs-left-out': { files: Few, ended: CommandEnding },
  'check-names-checkout': { path: text },
  'search-path-in-checkout': { variable: text, path: text },
  'link-into-checkout': { path: text },
  'imported-other-copy': { files: Few },
  'python-reads-checkout': {},
  'hook-refused': { ended: CommandEnding, output: text },
  'pre-push-objects': { hasRun: v.boolean(), ended: CommandEnding, output: text },
  /** The commit-msg hook takes no wording of a message that the plugin has written. */
  'own-message-refused': { subject: text, output: text },
  /** Without a name, the hook is pre-commit. */
  'hook-not-run': { ended: CommandEnding, output: text, hook: v.optional(text) },
  /** `digest` is that of the whole message, and `subject` is its first line. */
  'message-refused': {
    task: text,
    by: v.picklist(MESSAGE_AUTHORS),
    subject: text,
    digest: text,
    ended: CommandEnding,
    output: text,
  },
  'not-reviewed': { cause: Cause },
  'code-not-read': {},
  'test-dropped': { files: Few },
  'proof-not-run': { cause: Cause },
  'findings-open': { count: v.number(), paths: Few },
}

/** A doubt is a finding that makes the verdict `doubtful`. A plan has the doubts of its tasks. */
const DOUBTS = {
  ...TASK_DOUBTS,
  'task-in-doubt': { task: text, title: text, doubt: schemaOf(TASK_DOUBTS) },
  'dropped-but-merged': { task: text, title: text, target: text },
}

/** Why a file is not in the task's commit. */
export const LEFT_OUT_REASONS = {
  'left-out-key': {},
  'left-out-large': {},
  'left-out-link': {},
  'left-out-ignored': {},
  'left-out-cache': {},
  'left-out-repository': {},
  'left-out-check': {},
  'left-out-setup': {},
  'left-out-research': {},
}

/** These say where the check of a task in a shared checkout ran, if other lines had changes there. */
const CHECK_NOTES = {
  'checked-apart': {},
  'edits-mixed': { files: Few },
  'checked-among-others': { cause: Cause },
}

/** A finding is a reason not to take a worker's "it works" on trust. */
export const FINDINGS = {
  ...DOUBTS,
  ...CHECK_NOTES,
  'nothing-ran': {},
  'unread-powershell': {},
  'no-test-run': {},
  'last-run-unknown': { command: text },
  'last-run-failed': { command: text, ended: CommandEnding },
  'last-run-unfinished': { command: text, ended: CommandEnding },
  'exit-of-later-part': { command: text },
  'changed-after-run': { files: text },
  'still-in-background': { command: text },
  'worked-elsewhere': { folder: text },
}

export const MAIL_NOTES = {
  'person-steered': { messages: v.number() },
  'team-stays': { names: text },
  'summary-by-agent': {},
  'summary-from-log': {},
}

export type Finding = ReasonIn<typeof FINDINGS>

export const CheckNote = schemaOf(CHECK_NOTES)
export type CheckNote = ReasonIn<typeof CHECK_NOTES>

export const Loss = schemaOf(LOSSES)
export type Loss = ReasonIn<typeof LOSSES>

export const Doubt = schemaOf(DOUBTS)
export type Doubt = ReasonIn<typeof DOUBTS>

export const LeftOutReason = schemaOf(LEFT_OUT_REASONS)
export type LeftOutReason = ReasonIn<typeof LEFT_OUT_REASONS>

/** Whether a file that was left out for this reason is the worker's work, which no tool makes again. */
export function isWork(reason: string): boolean {
  return !['left-out-cache', 'left-out-check', 'left-out-setup'].includes(reason)
}

/** Whether the person can have a file committed that was left out for this reason. */
export function canBeTakenIn(reason: string): boolean {
  return reason !== 'left-out-cache' && reason !== 'left-out-repository'
}
