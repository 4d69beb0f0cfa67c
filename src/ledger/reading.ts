/** The record of how far the person has got with the review of a task, a plan or a line of work. */
import * as v from 'valibot'
import { Flag, Id, type Stored, Time } from './fields.ts'

/** The work was these commits, on that base. */
const Span = v.object({ base: Id, landed: v.array(v.object({ task: Id, commit: Id })) })

/** A thread is a comment that was sent. Its reply is read from the worker's log. One without a path is a note on the whole. */
const Thread = v.object({
  id: Id,
  text: v.string(),
  task: Id,
  /** The task had this many briefs before, so the next one has the comment. */
  briefs: v.number(),
  path: v.optional(Id),
  from: v.optional(v.number()),
  line: v.optional(v.number()),
  isRemoved: Flag,
  /** The lines had this text, and the work was this commit. */
  code: v.optional(v.string()),
  commit: v.optional(Id),
  /** In a shared checkout, the file had this digest, and may have had those lines in one place only. */
  file: v.optional(v.object({ digest: Id, isOnlyPlace: Flag })),
})

export const Reading = v.object({
  subject: Id,
  isOfLine: Flag,
  at: Time,
  /** The person has last seen the work as `latest`. What differs from `earlier` is new to them, also after a reload. */
  latest: v.optional(Span),
  earlier: v.optional(Span),
  /** Each of these files is marked as read while it has that stamp. */
  read: v.array(v.tuple([Id, Id])),
  threads: v.array(Thread),
})

export type Span = Stored<typeof Span>
export type Thread = Stored<typeof Thread>
export type Reading = Stored<typeof Reading>
