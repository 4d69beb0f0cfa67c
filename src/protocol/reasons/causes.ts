/** Why an operation on a session or a worktree failed. Other reasons carry one of these as a parameter. */
import * as v from 'valibot'
import { CommandEnding } from './endings.ts'
import { Few, type ReasonIn, schemaOf } from './table.ts'

const IncludeFlaw = v.picklist(['not-text', 'pattern', 'too-large', 'link'])
export type IncludeFlaw = v.InferOutput<typeof IncludeFlaw>

/** This is what keeps the machine from running a command. */
const Obstacle = v.picklist(['not-started', 'sandbox', 'read-only', 'not-installed', 'disk-full'])
export type Obstacle = v.InferOutput<typeof Obstacle>

export const CAUSES = {
  /** Words that cannot be translated, such as an error from DSH or a note that an earlier release stored. */
  verbatim: { text: v.string() },
  'git-failed': { command: v.string(), timedOut: v.boolean(), output: v.string() },
  'repository-gone': { path: v.string() },
  'branch-gone': { branch: v.string() },
  'branch-changed': { branch: v.string() },
  'branch-checked-out': { branch: v.string(), path: v.string() },
  'worktree-gone': { branch: v.string(), path: v.string() },
  'branch-in-the-way': { path: v.string() },
  'folder-not-committed': { folder: v.string(), target: v.string() },
  'include-unusable': { flaw: IncludeFlaw, detail: v.string() },
  'setup-failed': { command: v.string(), ended: CommandEnding, output: v.string(), log: v.optional(v.string()) },
  'cannot-run': { what: v.picklist(['setup', 'check']), command: v.string(), why: Obstacle, output: v.string() },
  'disk-full': {},
  'signing-failed': { output: v.string() },
  'own-program': { keys: Few },
  'name-unreadable': { path: v.string() },
  'conflict-unresolved': { files: Few },
  'model-not-offered': { model: v.string(), setting: v.optional(v.string()) },
  'no-preset-for-worker': {},
  'no-preset-for-successor': {},
  'no-folder-for-successor': {},
}

export const Cause = schemaOf(CAUSES)
export type Cause = ReasonIn<typeof CAUSES>
