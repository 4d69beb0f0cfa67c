/** Why a merge was refused, and why a worktree is still on disk after its merge. */
import * as v from 'valibot'
import { Cause, CAUSES } from './causes.ts'
import { CommandEnding } from './endings.ts'
import { Few, type ReasonIn, schemaOf } from './table.ts'

const text = v.string()

export const MERGE_REASONS = {
  'merge-impossible': { cause: Cause },
  'merge-worktree-in-use': {},
  'merge-not-committed': { cause: Cause },
  'merge-conflict': { target: text, files: Few },
  'merge-check-failed': { ended: CommandEnding, files: Few },
  'merge-checkout-dirty': { files: Few },
  'merge-files-claimed': { files: Few },
  'merge-target-moved': { target: text },

  'kept-in-use': {},
  'kept-uncommitted': { files: Few },
  'kept-submodule': { files: Few },
  'kept-unmerged': { target: text },
  'kept-stray-commit': { commit: text },
}

const WITH_CAUSES = { ...MERGE_REASONS, ...CAUSES }

export const MergeReason = schemaOf(WITH_CAUSES)
export type MergeReason = ReasonIn<typeof WITH_CAUSES>
