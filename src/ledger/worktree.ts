/** The record of a task's own checkout, of the work in it, and of its merge. */
import * as v from 'valibot'
import { Doubt, LeftOutReason, Loss } from '../protocol/reasons/findings.ts'
import { MergeReason } from '../protocol/reasons/merges.ts'
import { Flag, Id, type Stored, Time } from './fields.ts'

/** `folder` is where the command runs, relative to the top of the checkout. */
export const Setup = v.object({ command: Id, folder: v.string() })

const Checkout = v.object({
  /** The plugin's private folder for this checkout. */
  bay: Id,
  /** The top of the work tree. */
  path: Id,
  /** The task's work is the difference between these two commits. */
  base: Id,
  saved: Id,
  /** The plugin is writing or removing the files, which then hold no unsaved work and must not be read as work. */
  step: v.optional(v.picklist(['filling', 'removing'])),
})

export const Changes = v.object({
  /** Only the first files are named. */
  names: v.array(v.string()),
  files: v.number(),
  deletedFiles: v.number(),
  addedLines: v.number(),
  removedLines: v.number(),
  leftOut: v.array(v.object({ path: v.string(), reason: LeftOutReason })),
  leftOutMore: v.number(),
  /** What the commit holds or lacks that the person must know of, whatever a check says. */
  doubts: v.optional(v.array(Doubt)),
})

/**
 * The target has removed these lines from these files since the task began, and the task's side of a conflict may still
 * show them. The number says how often the task itself had added the line.
 */
const TakenOut = v.object({ files: v.array(v.string()), lines: v.array(v.tuple([v.string(), v.number()])) })

/** These are the task's commits just before and just after the target was merged into it, and its base until then. */
const Conflict = v.object({
  files: v.array(v.string()),
  before: Id,
  after: Id,
  from: v.optional(Id),
  takenOut: v.optional(TakenOut),
})

export const Worktree = v.object({
  /** The checkout that the task was dispatched to. */
  repository: Id,
  /** The branch that the worktree starts from and merges into. Until a plan is merged, its tasks have the plan's. */
  target: Id,
  setup: v.optional(Setup),
  /** This is missing until the task starts, and for a linked worktree of release 0.1 until that is next used. */
  checkout: v.optional(Checkout),
  /** When the plugin last saved the checkout's files. */
  committedAt: v.optional(Time),
  changes: v.optional(Changes),
  /** The files that would be left out, and that the person took in. */
  takenIn: v.optional(v.array(v.string())),
  /** The checkout was found damaged, and was made again. */
  loss: v.optional(Loss),
  /** Why a pass of this check on this commit proves little. */
  review: v.optional(v.object({ commit: Id, check: v.optional(v.string()), doubts: v.array(Doubt) })),
  conflict: v.optional(Conflict),
  /** The commit that the target is being moved to. After a crash, the next start finishes that move. */
  merging: v.optional(Id),
  merged: v.optional(Id),
  /** Why the last merge was refused. */
  refused: v.optional(MergeReason),
  /** Why the worktree is still on disk after its merge. */
  stays: v.optional(MergeReason),
  removed: Flag,
  /** The plugin has archived the worker, and does not do so again if the person brings it back. */
  isShelved: Flag,
  /** The work was discarded at this time. */
  discardedAt: v.optional(Time),
  /** The checkout is removed and its work is not in the person's branch, so a hidden ref keeps the saved commit. */
  isKept: Flag,
})

export type Setup = Stored<typeof Setup>
export type Checkout = Stored<typeof Checkout>
export type Changes = Stored<typeof Changes>
export type Conflict = Stored<typeof Conflict>
export type TakenOut = Stored<typeof TakenOut>
export type Worktree = Stored<typeof Worktree>

/** The doubt about work which a damaged checkout may have lost, those about the commit, and those of the last review. */
export function doubtsAbout({ loss, changes, review }: Worktree): Doubt[] {
  return [...(loss?.params.hadUnsavedWork ? [loss] : []), ...(changes?.doubts ?? []), ...(review?.doubts ?? [])]
}
