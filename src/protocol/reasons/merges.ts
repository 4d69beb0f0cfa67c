/** Why a merge was refused, and why a worktree is still on disk after its merge. */
import * as v from 'valibot'
import { Cause, CAUSES } from './causes.ts'
import { CommandEnding } from './endings.ts'
import { Doubt } from './findings.ts'
import { PUBLISH_REASONS } from './publishing.ts'
import { Few, type ReasonIn, schemaOf } from './table.ts'

const text = v.string()

export const MERGE_REASONS = {
  'merge-impossible': { cause: Cause },
  'merge-worktree-in-use': {},
  'merge-cut-off': { cause: Cause },
  'merge-doubtful': { task: text, doubts: v.pipe(v.array(Doubt), v.readonly()) },
  'merge-changed-since-card': {},
  'merge-conflict-sent-back': { target: text, files: Few },
  'merge-conflict': { target: text, files: Few },
  'merge-check-failed': { ended: CommandEnding, files: Few },
  /** `checkout` is given where the target is checked out elsewhere than in the workspace. */
  'merge-checkout-dirty': { files: Few, checkout: v.optional(text) },
  'merge-checkout-busy': {},
  'merge-checkout-locked': { file: text },
  'merge-checkout-switched': { target: text },
  'merge-files-claimed': { files: Few },
  'merge-target-moved': { target: text },
  'plan-unfinished': { tasks: Few },
  'merge-awaits-reviewer': {},
  'plan-conflict': { target: text },
  'plan-check-failed': { ended: CommandEnding, output: text },
  'plan-stuck': { cause: Cause },

  'kept-in-use': {},

  ...PUBLISH_REASONS,
}

const WITH_CAUSES = { ...MERGE_REASONS, ...CAUSES }

export const MergeReason = schemaOf(WITH_CAUSES)
export type MergeReason = ReasonIn<typeof WITH_CAUSES>
