/** The record of a plan, which is a set of worktree tasks that land on one branch. Each task names its plan. */
import * as v from 'valibot'
import { Doubt } from '../protocol/reasons/findings.ts'
import { MergeReason } from '../protocol/reasons/merges.ts'
import { Id, type Stored, Time } from './fields.ts'
import { CheckRun, type Task } from './task.ts'
import { Changes, Setup } from './worktree.ts'

export const Plan = v.object({
  id: Id,
  title: v.string(),
  leader: Id,
  createdAt: Time,
  /** The checkout that the plan was dispatched to, and the branch there that it merges into. */
  repository: Id,
  target: Id,
  /** The checks run in this folder, which is relative to the top of the repository. */
  folder: v.string(),
  setup: v.optional(Setup),
  check: v.optional(v.string()),
  /** All of the plan's tasks together may use this many tokens. */
  budget: v.optional(v.number()),
  /** The Leader has been told that this budget is spent. */
  toldOfBudget: v.optional(v.number()),

  /** The plan's work is this commit of the target, followed by one commit for each task that has landed. */
  base: Id,
  /** A task that changed nothing has the commit before it. */
  landed: v.array(v.object({ task: Id, commit: Id })),
  /** The plugin last put the plan's branch at this commit. It is missing while there is no branch. */
  branchAt: v.optional(Id),
  /** The last checks of the plan's work: the commands that passed on the commit, and the one that failed. */
  checked: v.optional(
    v.object({
      commit: Id,
      passed: v.array(v.string()),
      failed: v.optional(v.object({ command: v.string(), run: CheckRun })),
    }),
  ),
  /** Why the queue cannot go on. */
  stuck: v.optional(MergeReason),
  /** Every task has landed or was given up, and the Leader has been told. The doubts are about the check of the whole. */
  ended: v.optional(v.object({ at: Time, changes: Changes, doubts: v.optional(v.array(Doubt)) })),

  /** The commit that the target is being moved to. After a crash, the next start finishes that move. */
  merging: v.optional(Id),
  merged: v.optional(Id),
  /** Why the last merge was refused. */
  refused: v.optional(MergeReason),
})

export type Plan = Stored<typeof Plan>

export function isPlan(work: Task | Plan): work is Plan {
  return 'landed' in work
}

export function planOf({ plans }: { readonly plans?: readonly Plan[] | undefined }, task: Task): Plan | undefined {
  return plans?.find(({ id }) => id === task.plan?.id)
}

/** The commit that has all the work that has landed. */
export function tipOf({ base, landed }: Plan): string {
  return landed.at(-1)?.commit ?? base
}
