/** The record of a plan's branch on a remote, and of its pull request. `src/work/model/publishing.ts` has its rules. */
import * as v from 'valibot'
import { Doubt } from '../protocol/reasons/findings.ts'
import { PublishReason } from '../protocol/reasons/publishing.ts'
import { Flag, Id, type Stored } from './fields.ts'

/** An edition is the work as one push had it. */
const Edition = v.object({
  /** The remote's branch got this commit. */
  head: Id,
  /** The plan offered this commit then. */
  offered: Id,
  /** The plan's own commits led from `base` to `tip`. What it has changed since `tip` is unpublished. */
  base: Id,
  tip: Id,
  works: v.array(v.object({ id: Id, base: Id, saved: Id })),
})

const PullRequest = v.object({ title: v.string(), body: v.string(), draft: v.boolean() })

export const Publication = v.object({
  remote: Id,
  /** The address holds no login. */
  url: Id,
  /** Both branches are the remote's. */
  target: Id,
  branch: Id,
  pushed: v.optional(Edition),
  /** This push was begun, and is not known to have arrived. */
  pushing: v.optional(Edition),
  /** The person has agreed to that push and to this pull request. After a crash, the next start finishes both. */
  due: v.optional(v.object({ request: v.optional(PullRequest) })),
  link: v.optional(Id),
  isOpened: Flag,
  unopened: v.optional(PublishReason),
  /** The person has been told of others' commits on the branch, up to this one. */
  theirs: v.optional(Id),
  /** This work has taken in all that the branch had at that commit, to resolve a conflict with it. */
  takenIn: v.optional(v.object({ head: Id, work: Id })),
  /** The hooks did not pass the push of the work that the plan offered as this commit. */
  objection: v.optional(v.object({ offered: Id, doubts: v.array(Doubt) })),
  /** The target had the published work at this commit. Later work goes into a new pull request. */
  mergedAs: v.optional(Id),
})

export type Publication = Stored<typeof Publication>
export type Edition = Stored<typeof Edition>
export type PullRequest = Stored<typeof PullRequest>
