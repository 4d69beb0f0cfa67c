/** The record of a plan and of the work in it. `src/work/model/transitions.ts` has the rules by which both change. */
import * as v from 'valibot'
import { DELIVERIES } from '../protocol/publishing.ts'
import { Doubt } from '../protocol/reasons/findings.ts'
import { MergeReason } from '../protocol/reasons/merges.ts'
import { Changes, Checkout, Setup } from './checkout.ts'
import { Flag, Id, Model, Permission, type Stored, Time } from './fields.ts'
import { Publication } from './publication.ts'
import { Reviewer } from './reviewer.ts'
import { CheckRun, Proof, type Task, Usage } from './task.ts'

const WorkState = v.variant('kind', [
  /** A worker has been given more to do since the files were last saved. */
  v.object({ kind: v.literal('working') }),
  /** The files are one commit, which has yet to pass the stages. */
  v.object({ kind: v.literal('saved') }),
  v.object({ kind: v.literal('accepted') }),
  /** The plan's `landed` has the commit. */
  v.object({ kind: v.literal('landed') }),
  v.object({ kind: v.literal('discarded'), at: Time }),
])

/** The stages last judged this commit, and found these doubts. */
const Review = v.optional(v.object({ commit: Id, doubts: v.array(Doubt) }))

/** This commit was put to the proof at that time, with that check. */
const Proved = v.optional(v.object({ ...Proof.entries, commit: Id, check: v.string(), at: Time }))

/** A work is what one checkout holds. It has the id and the title of its first task, and a later task is a further round. */
const Work = v.object({
  id: Id,
  title: v.string(),
  state: WorkState,
  /** The commit gets the first of these messages that there is, and otherwise the title. */
  messages: v.optional(v.object({ person: v.optional(Id), leader: v.optional(Id), worker: v.optional(Id) })),
  /** The work's commits have had these author dates, in seconds. The last is the present one. */
  dates: v.optional(v.array(v.number())),
  /** This is missing until the first task starts. */
  checkout: v.optional(Checkout),
  review: Review,
  proof: Proved,
  /** These rounds were merged before a further one began, and go on showing what they brought. */
  merges: v.optional(
    v.array(v.object({ tasks: v.array(Id), commit: Id, changes: v.optional(Changes), review: Review, proof: Proved })),
  ),
  /** Each merged pull request has brought the work as it was between two commits, and the target had it at the third. */
  arrivals: v.optional(v.array(v.object({ base: Id, saved: Id, mergedAs: Id }))),
  /** Why the checkout is still on disk, although nothing needs it. */
  stays: v.optional(MergeReason),
  /** The plugin has archived the worker, and does not do so again if the person brings it back. */
  isShelved: Flag,
})

/** What the stages found: the checks that passed, the one that failed, and why a pass proves little. */
const Verdict = v.object({
  passed: v.array(v.string()),
  failed: v.optional(v.object({ command: v.string(), run: CheckRun })),
  doubts: v.array(Doubt),
})

/** The verdict is on the plan's last commit. A lone task's changes and doubts are with its work. */
const Result = { at: Time, changes: v.optional(Changes), verdict: Verdict }

const PlanState = v.variant('kind', [
  v.object({ kind: v.literal('open') }),
  /** Every task has landed or was given up, and the whole has been judged. */
  v.object({ kind: v.literal('ready'), ...Result }),
  /** The target is being moved to the plan's last commit. After a crash, the next start finishes that move. */
  v.object({ kind: v.literal('delivering'), ...Result }),
  v.object({ kind: v.literal('delivered'), ...Result }),
])

export const Plan = v.object({
  id: Id,
  /** The plan is that of one worktree task, whose id and branch it has. No tool and no page shows it as a plan. */
  isLone: Flag,
  title: v.string(),
  leader: Id,
  createdAt: Time,
  /** The checkout that the plan was dispatched to, and the branch there that it merges into. */
  repository: Id,
  target: Id,
  /** The work starts from the target as it was last fetched from this remote, and not from the local branch. */
  baseRemote: v.optional(Id),
  /** The checks run in this folder, which is relative to the top of the repository. */
  folder: v.string(),
  setup: v.optional(Setup),
  /** This command runs in `folder` before a checkout goes. */
  teardown: v.optional(v.string()),
  check: v.optional(v.string()),
  /** It has been decided that a check which fails on the base too makes work doubtful, and does not hold it up. */
  landsAnyway: Flag,
  /** All of the plan's tasks together may use this many tokens. */
  budget: v.optional(v.number()),
  /** The plan's tasks, its reviewers and its Leader's requests about it may cost this many US dollars. */
  costBudget: v.optional(v.number()),
  /** The Leader's requests about the plan had used this much when it last stood still. */
  leaderUsage: v.optional(Usage),
  /** The person has paused the plan, so none of its sessions makes a request. */
  isPaused: Flag,
  /** These tasks went when the plan was last discarded as a whole, and come back with it. */
  discarded: v.optional(v.array(Id)),
  /** The Leader has been told that this budget, of either kind, is spent. */
  toldOfBudget: v.optional(v.number()),
  /** Each worker gets the Leader's `context`, and what the person has `asked` of the Leader. Both go at the delivery. */
  shared: v.optional(v.object({ context: v.optional(v.string()), asked: v.optional(v.string()) })),
  /** A task that is added later starts from this model, and one from the board gets no wider permission than this. */
  workers: v.optional(v.object({ model: Model, permission: Permission })),
  /** A plan without this gets no review. */
  reviewer: v.optional(Reviewer),
  /** The report tells the Leader to deliver the plan in this way. Without it, that is a merge. */
  deliver: v.optional(v.picklist(DELIVERIES)),

  state: PlanState,
  /** When a plan is delivered, each of its works moves to a lone plan, where it can have a further round. */
  works: v.array(Work),
  /** The plan's commits follow this one of the target. */
  base: Id,
  /** A task that changed nothing has the commit before it. */
  landed: v.array(v.object({ task: Id, commit: Id })),
  /** The plugin last put the plan's branch at this commit. It is missing while there is no branch. */
  branchAt: v.optional(Id),
  /** The plan has had these last commits since then, and a crash may have left its branch at one of them. */
  formerTips: v.optional(v.array(Id)),
  /** A run with each of these digests of its inputs passed at that time. */
  passes: v.optional(v.array(v.tuple([Id, Time]))),
  /** A check with each of these digests of its inputs failed twice on a base, without any work, at that time. */
  baseFailures: v.optional(v.array(v.object({ inputs: Id, at: Time, run: CheckRun }))),
  publication: v.optional(Publication),
  /** Why the queue cannot go on. */
  stuck: v.optional(MergeReason),
  /** Why the last merge or publishing was refused. */
  refused: v.optional(MergeReason),
})

export type Plan = Stored<typeof Plan>
export type Work = Stored<typeof Work>
export type Verdict = Stored<typeof Verdict>
export type Result = Extract<Plan['state'], { kind: 'ready' | 'delivering' | 'delivered' }>

export function isPlan(subject: Task | Plan): subject is Plan {
  return 'landed' in subject
}

/** The commit that has all the work that has landed. */
export function tipOf({ base, landed }: Pick<Plan, 'base' | 'landed'>): string {
  return landed.at(-1)?.commit ?? base
}

/** The commits that follow the base, oldest first. */
export function commitsOf({ base, landed }: Pick<Plan, 'base' | 'landed'>): string[] {
  return [...new Set(landed.map(({ commit }) => commit))].filter(commit => commit !== base)
}

export function teardownOf({ teardown, folder }: Plan): Setup | undefined {
  return teardown ? { command: teardown, folder } : undefined
}

export function resultOf({ state }: Plan): Result | undefined {
  return state.kind === 'open' ? undefined : state
}

/** The commit at which the person's branch got the plan's work, if it has. */
export function mergedAs(plan: Plan): string | undefined {
  return plan.state.kind === 'delivered' ? tipOf(plan) : undefined
}

/** Says whether the plan's work is in the person's branch or on its way there, and so can no longer change. */
export function isSealed({ state }: Plan): boolean {
  return state.kind === 'delivering' || state.kind === 'delivered'
}
