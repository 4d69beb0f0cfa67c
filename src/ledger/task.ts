/** The record of a task. `src/work/model/` has the rules by which its state changes. */
import * as v from 'valibot'
import { Cause } from '../protocol/reasons/causes.ts'
import { CommandEnding } from '../protocol/reasons/endings.ts'
import { CheckNote, Doubt } from '../protocol/reasons/findings.ts'
import { Discard } from '../protocol/reasons/mail.ts'
import { Hindrance, TaskReason } from '../protocol/reasons/tasks.ts'
import { PHASES, PROOFS, TASK_KINDS, type TaskStatus } from '../protocol/views.ts'
import { Area, Attachment, Flag, Id, Model, Permission, type Stored, Time } from './fields.ts'

const TurnMark = v.object({ session: Id, turn: v.number() })

/**
 * What is needed to start a task. The brief moves from here into the mail. For a task that is taken up again, the brief
 * is the amendment, and an empty one asks only for a new check.
 */
const Order = v.object({
  brief: v.string(),
  /** The person wrote these words on the page. */
  said: v.optional(v.string()),
  /** The brief has a reviewer's findings, or the plugin's request for a test or a message, and not a Leader's words. */
  cause: v.optional(v.picklist(['findings', 'no-test', 'message'])),
  mode: v.picklist(['queue', 'steer']),
  model: v.optional(Model),
  /** The worker is a new session, to be made like this. Its permission is no wider than the one that was approved. */
  create: v.optional(v.object({ cwd: Id, preset: Id, permission: v.optional(Permission) })),
  paths: v.optional(v.array(Area)),
})

/** A proof has no label where none can be given. `mayAskForTest` says that the work falls short, and that tests exist. */
export const Proof = v.object({
  label: v.optional(v.picklist(PROOFS)),
  mayAskForTest: Flag,
  /** Why the proof could not be run. */
  problem: v.optional(Cause),
})

export const CheckRun = v.object({
  passed: v.boolean(),
  ended: CommandEnding,
  /** The failing part of what the check printed. */
  output: v.string(),
  /** The file that has the rest, where there is more. */
  log: v.optional(v.string()),
  /** The set-up has failed, so the check itself did not run. */
  isOfSetup: Flag,
  /** The check has failed without the work too, like this. It need not be the same failure. */
  onBase: v.optional(v.object({ ended: CommandEnding, output: v.string(), log: v.optional(v.string()) })),
  /** The check has failed on the base too, and the work goes on as doubtful. Its doubt has both outputs. */
  isExcused: Flag,
  /** These two are about this run alone. A worktree's other doubts are in the record of its work. */
  doubts: v.optional(v.array(Doubt)),
  notes: v.optional(v.array(CheckNote)),
  proof: v.optional(Proof),
})
const Check = v.object({ command: v.string(), runs: v.number(), last: v.optional(CheckRun) })

/** `unmeasured` counts the requests whose tokens the log does not give. */
export const Usage = v.object({
  requests: v.number(),
  input: v.number(),
  cached: v.number(),
  output: v.number(),
  unmeasured: v.optional(v.number()),
  /** These are the tokens of each model, and their cost in US dollars where the model has a price. */
  models: v.optional(v.array(v.object({ model: v.string(), tokens: v.number(), cost: v.optional(v.number()) }))),
})

/** An order that has not reached the worker is kept, so that the task can be tried again. */
const Unsent = { unsent: v.optional(Order) }

/** `lastTurn` is missing where the worker never began. Later turns of the worker are not the task's. */
const Finish = { at: Time, lastTurn: v.optional(TurnMark), ...Unsent }

const TaskState = v.variant('kind', [
  /** The task waits for other tasks, its worker, a slot or its paths. */
  v.object({ kind: v.literal('pending'), order: Order, why: v.optional(TaskReason) }),
  /** The task has its slot and its paths, and its worker is being made. */
  v.object({ kind: v.literal('starting'), order: Order }),
  /** The brief with the id `brief` is in the mail. `why` says what holds it up. */
  v.object({ kind: v.literal('queued'), why: v.optional(TaskReason), brief: v.optional(Id), ...Unsent }),
  /** The worker is at work, or the plugin commits and checks its work. `why` says that the worker is silent. */
  v.object({ kind: v.literal('running'), why: v.optional(TaskReason) }),
  /** The worker waits for a file or a reminder, and will be woken. */
  v.object({ kind: v.literal('suspended'), why: TaskReason }),
  /** The worker waits for the person, or for a decision that its Leader can give too. */
  v.object({ kind: v.literal('blocked'), why: TaskReason }),
  /** The provider, a circle or a brake has ended the worker's turn. */
  v.object({ kind: v.literal('paused'), why: TaskReason }),
  v.object({ kind: v.literal('interrupted') }),
  /** The task was cancelled, and its turn, jobs and reminders may not have stopped yet. */
  v.object({ kind: v.literal('stopping'), by: v.picklist(['person', 'leader']), ...Finish }),
  v.object({
    kind: v.literal('ended'),
    status: v.picklist(['completed', 'failed', 'cancelled']),
    why: v.optional(TaskReason),
    ...Finish,
    /** The mail that reports the ending. There is none where the Leader learns of it in another way. */
    report: v.optional(v.object({ id: Id, discarded: v.optional(Discard) })),
    /** The report waits for the task's reviewer. */
    isUnreported: Flag,
    /** The person has taken note of the failure. */
    dismissed: Flag,
    /** The task had completed before it was discarded, so it comes back without a turn of its worker's. */
    wasCompleted: Flag,
  }),
])

export const Task = v.object({
  id: Id,
  title: v.string(),
  leader: Id,
  worker: Id,
  /** The worker's session at the dispatch. The task's turns are in that log and in those of its successors. */
  firstSession: Id,
  createdAt: Time,
  state: TaskState,
  /** The key is the task's name in the call that made its plan. */
  plan: v.optional(v.object({ id: Id, key: Id })),
  /** A task without a kind is a `change`. */
  kind: v.optional(v.picklist(TASK_KINDS)),
  /** The task is the reviewer of the plan with this id. It has a lone plan of its own, for its checkout. */
  reviews: v.optional(Id),
  /** The worker is answering a reviewer. If it does not get through that, the task gets these commits and their check back. */
  fallback: v.optional(v.object({ base: Id, saved: Id, check: v.optional(Check) })),
  /** The task has gone back once for a test, and does not do so again. */
  wasAskedForTest: Flag,
  /** The commit-msg hook has refused the worker's message, and it has gone back for another this often. */
  messagesAsked: v.optional(v.number()),
  /** The tasks that must be complete, and merged, before this one starts. */
  after: v.array(Id),
  /** The ids of the brief, of its amendments and of the failed checks that were sent back. */
  briefs: v.array(Id),
  /** The turns after which a restart interrupted the task. The turn that follows each carries the task on. */
  interruptedAfter: v.array(TurnMark),
  /** The turns after which the task was blocked or paused. The person's next turn carries the task on. */
  waitedAfter: v.optional(v.array(TurnMark)),
  /** The task had ended after this turn, and was taken up again by an amendment. */
  endedAfter: v.optional(TurnMark),
  /** The plugin ended this turn, for a circle or a brake. */
  held: v.optional(v.object({ ...TurnMark.entries, why: TaskReason })),
  /** The paths of the order, which are claimed again if the task is taken up again. */
  paths: v.optional(v.array(Area)),
  /** The person showed these to the Leader, whose words to the worker name them. */
  pictures: v.optional(v.array(Attachment)),
  /** The task may use this many tokens. */
  budget: v.optional(v.number()),
  /** The task had used this much when its record last changed. */
  usage: v.optional(Usage),
  /** The task entered each of these phases at that time. Until its first change, it has waited since `createdAt`. */
  phases: v.optional(v.array(v.tuple([Time, v.picklist(PHASES)]))),
  check: v.optional(Check),
  /** The task had ended when its plan got this check, which takes the place of its own from the next run on. */
  nextCheck: v.optional(v.string()),
  /** The task is a round of the work with this id. Without one, it works in a shared checkout. */
  work: v.optional(Id),
  /** How often a conflict with the target went back to the worker. */
  conflictsSent: v.optional(v.number()),
  /** The turn after which the work was last committed and checked, and why the commit failed if it did. */
  verified: v.optional(v.object({ ...TurnMark.entries, problem: v.optional(Cause) })),
  /** The set-up or the check cannot run, or the check fails on the base too. Neither is a failure of the worker's. */
  hindrance: v.optional(Hindrance),
  /** The worker was given words while an old failure held its plan up, so the Leader hears if the check still fails. */
  isToMend: Flag,
  /** The task's last try runs on this model, which its card has shown. */
  retryModel: v.optional(Model),
  /** An amendment has named this model, which the worker takes up with its next letter. */
  nextModel: v.optional(Model),
  /** The id of the last mail that told the Leader why the open task stands still. */
  notice: v.optional(Id),
})

export type Task = Stored<typeof Task>
export type TaskState = Stored<typeof TaskState>
export type Order = Stored<typeof Order>
export type TurnMark = Stored<typeof TurnMark>
export type Usage = Stored<typeof Usage>
export type Check = Stored<typeof Check>
export type Proof = Stored<typeof Proof>
export type CheckRun = Stored<typeof CheckRun>

export function isOpen({ state }: Task): boolean {
  return state.kind !== 'ended' && state.kind !== 'stopping'
}

/** A task that is under way holds its worker and its paths. */
export function isUnderWay(task: Task): boolean {
  return isOpen(task) && task.state.kind !== 'pending'
}

/** The worker has ended its turn, and nothing will start another until somebody decides something. */
export function awaitsDecision({ state }: Task): boolean {
  if (state.kind === 'blocked') return state.why.code !== 'awaits-approval' && state.why.code !== 'awaits-answer'
  return state.kind === 'paused' && state.why.code !== 'provider-failed'
}

/** A brake holds back a task's requests. No answer releases it, but only a larger budget or the person's Resume. */
export function isBrake(why: TaskReason | undefined): boolean {
  return why?.code === 'budget-spent' || why?.code === 'plan-paused'
}

const GIVEN_UP: readonly (TaskReason['code'] | undefined)[] = [
  'cancelled-by-leader',
  'cancelled-by-person',
  'discarded',
  'predecessor-ended',
  'leader-gone',
]

/** Somebody has ended the task on purpose. One that only failed or was stopped can still be put right. */
export function isGivenUp(task: Task): boolean {
  return !isOpen(task) && !task.fallback && GIVEN_UP.includes(reasonOfTask(task)?.code)
}

/** A hindrance is what the task waits for, unless its worker has stopped for a reason of its own. */
export function hindranceOf({ state, hindrance }: Task): Hindrance | undefined {
  return ['pending', 'starting', 'queued', 'running'].includes(state.kind) ? hindrance : undefined
}

/** The worker has finished, and its check fails with its work and without it. */
export function awaitsOldFailure({ hindrance }: Task): boolean {
  return hindrance?.code === 'awaits-old-failure'
}

export function reasonFor(cause: Hindrance): TaskReason {
  return cause.code === 'awaits-old-failure' ? cause : { code: 'hindered', params: { cause } }
}

export function failedItsCheck(task: Task): boolean {
  const why = reasonOfTask(task)
  return why?.code === 'check-failed' || (why?.code === 'not-landed' && why.params.why.code === 'plan-check-failed')
}

/** The command of the task's next check. */
export function checkDue({ nextCheck, check }: Task): string | undefined {
  return nextCheck ?? check?.command
}

/** A run of the check says nothing of work that the person has undone since, in whole or in part. */
export function standingCheck(task: Task): Check | undefined {
  const { check } = task
  return check && reasonOfTask(task)?.code === 'undone' ? { command: check.command, runs: 0 } : check
}

/** A task has started once a brief has gone to its worker. */
export function hasStarted({ briefs }: Task): boolean {
  return briefs.length > 0
}

export function isCompleted(task: Task): boolean {
  return statusOfTask(task) === 'completed'
}

export function branchFor(id: string): string {
  return `dsh/${id}`
}

export function taskUnderWay(tasks: readonly Task[], worker: string): Task | undefined {
  return tasks.find(task => task.worker === worker && isUnderWay(task))
}

/** The status that tools and the page show, which has fewer values than the state. */
export function statusOfTask(task: Task): TaskStatus {
  const { state } = task
  if (hindranceOf(task)) return 'blocked'
  switch (state.kind) {
    case 'pending':
      return isBrake(state.why) ? 'paused' : 'waiting'
    case 'suspended':
      return 'waiting'
    case 'starting':
      return 'queued'
    case 'stopping':
      return 'cancelled'
    case 'ended':
      return state.status
    default:
      return state.kind
  }
}

/** Why the task stands still, or why it ended as it did. */
export function reasonOfTask(task: Task): TaskReason | undefined {
  const [{ state }, cause] = [task, hindranceOf(task)]
  if (cause) return reasonFor(cause)
  if (state.kind === 'interrupted') return { code: 'cut-off-by-restart' }
  if (state.kind === 'stopping') return { code: `cancelled-by-${state.by}` }
  return 'why' in state ? state.why : undefined
}

/** An order without words asks only for a new check. */
export function hasWords(order: Order | undefined): boolean {
  return Boolean(order?.brief || order?.said)
}

export function orderOf({ state }: Task): Order | undefined {
  return 'order' in state ? state.order : undefined
}

export function finishOf({ state }: Task): { readonly at: number; readonly lastTurn?: TurnMark } | undefined {
  return 'at' in state ? state : undefined
}
