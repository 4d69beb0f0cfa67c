/** The record of a plan's reviewer, and of what it has found. `src/work/model/reviewing.ts` has its rules. */
import * as v from 'valibot'
import { Few } from '../protocol/reasons/table.ts'
import { TaskReason } from '../protocol/reasons/tasks.ts'
import { FATES, SEVERITIES } from '../protocol/views.ts'
import { Flag, Id, Model, Permission, type Stored } from './fields.ts'

/** A finding without a path is a remark on the whole. */
const Submitted = v.object({
  /** A finding that repeats an earlier one has that one's number. */
  id: v.optional(v.number()),
  severity: v.picklist(SEVERITIES),
  text: v.string(),
  path: v.optional(Id),
  line: v.optional(v.number()),
  /** This task wrote the line, or the reviewer has named it. */
  task: v.optional(Id),
})

const ReviewFinding = v.object({
  ...Submitted.entries,
  id: v.number(),
  /** The line has that number in this commit. */
  commit: Id,
  fate: v.picklist(FATES),
  /** The task's work was this commit when the finding was made. */
  saved: v.optional(Id),
  /** The work that the finding is about has changed since. */
  isTouched: Flag,
  /** The worker answered the finding with these words. */
  reply: v.optional(v.string()),
})

const Submission = v.object({ summary: v.string(), findings: v.array(Submitted) })

/** A reading is one pass over the work. A large diff is read in several parts, and each part has a submission. */
const Reading = v.object({
  /** This digest names the tasks, and how far each had got. */
  covers: Id,
  base: Id,
  landed: v.array(v.object({ task: Id, commit: Id })),
  /** Only what has changed since this commit is read. */
  since: v.optional(Id),
  part: v.number(),
  parts: v.number(),
  submissions: v.array(Submission),
  unread: Few,
})

export const Reviewer = v.object({
  model: Model,
  preset: Id,
  /** The Leader had this permission at the dispatch. */
  permission: Permission,
  budget: v.optional(v.number()),
  /** The person wants no further reading. */
  isSkipped: Flag,
  reading: v.optional(Reading),
  /** The last reading had this digest, whatever came of it. */
  covered: v.optional(Id),
  /** The last reading that was finished was of this commit. */
  read: v.optional(Id),
  summary: v.optional(v.string()),
  findings: v.array(ReviewFinding),
  /** The reviewer was not shown the changes to these files. */
  unread: v.optional(Few),
  /** Findings have gone back to workers this many times. */
  returns: v.number(),
  /** Why the last reading gave no review. */
  missing: v.optional(TaskReason),
})

export type Reviewer = Stored<typeof Reviewer>
export type Reading = Stored<typeof Reading>
export type Submission = Stored<typeof Submission>
export type Submitted = Stored<typeof Submitted>
export type ReviewFinding = Stored<typeof ReviewFinding>
