/** Why an operation on a session or a worktree failed. Other reasons carry one of these as a parameter. */
import * as v from 'valibot'
import { type ReasonIn, schemaOf } from './table.ts'

export const CAUSES = {
  /** Words that cannot be translated, such as an error from DSH or a note that an earlier release stored. */
  verbatim: { text: v.string() },
  'git-failed': { command: v.string(), timedOut: v.boolean(), output: v.string() },
  'worktree-damaged': { damage: v.picklist(['gone', 'half made', 'half removed', 'emptied']) },
  'worktree-off-branch': { branch: v.string() },
  'worktrees-folder-is-link': { folder: v.string() },
  'folder-not-committed': { folder: v.string(), target: v.string() },
  'no-preset-for-worker': {},
  'no-preset-for-successor': {},
  'no-folder-for-successor': {},
}

export const Cause = schemaOf(CAUSES)
export type Cause = ReasonIn<typeof CAUSES>
