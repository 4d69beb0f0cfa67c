/** The record of a checkout of the plugin's, and of the work that was last saved from it. */
import * as v from 'valibot'
import { Doubt, isWork, LeftOutReason, Loss } from '../protocol/reasons/findings.ts'
import { Flag, Id, type Stored, Time } from './fields.ts'

/** `folder` is where the command runs, relative to the top of the checkout. */
export const Setup = v.object({ command: Id, folder: v.string() })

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
  /** The other side was no new base, but what others had changed on a published branch between these commits. */
  theirs: v.optional(v.object({ from: Id, to: Id })),
})

export const Checkout = v.object({
  /** The plugin's private folder for this checkout. */
  bay: Id,
  /** The top of the work tree. */
  path: Id,
  /** While the plugin is filling or removing the files, they hold no unsaved work and must not be read as work. */
  files: v.picklist(['filling', 'present', 'removing', 'removed']),
  /** The work is the difference between these two commits. */
  base: Id,
  saved: Id,
  savedAt: v.optional(Time),
  changes: v.optional(Changes),
  /** The set-up has yet to succeed here. Until then, the worker may only read. */
  awaitsSetup: Flag,
  /** The files that would be left out, and that the person took in. */
  takenIn: v.optional(v.array(v.string())),
  /** The checkout was found damaged, and was made again. */
  loss: v.optional(Loss),
  conflict: v.optional(Conflict),
  /** The files were removed before the person's branch had the work, so a hidden ref keeps the saved commit. */
  isKept: Flag,
  /** An upgrade found only the path. `upgrade-linked.ts` asks git for the rest at the first use. */
  isLinked: Flag,
})

export type Setup = Stored<typeof Setup>
export type Checkout = Stored<typeof Checkout>
export type Changes = Stored<typeof Changes>
export type Conflict = Stored<typeof Conflict>
export type TakenOut = Stored<typeof TakenOut>

/** The files that are a worker's work, and that its commit lacks. */
export function workLeftOut({ changes }: Checkout): string[] {
  return changes?.leftOut.flatMap(({ path, reason }) => (isWork(reason.code) ? path : [])) ?? []
}
