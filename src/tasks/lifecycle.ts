/** The rules by which a task changes. They are pure: `store.ts` applies what they decide. DESIGN.md draws them. */
import { isDeepStrictEqual } from 'node:util'
import type { Task } from '../ledger/task.ts'
import { type Order, reasonOfTask, type TaskState, type TurnMark } from '../ledger/task.ts'
import type { MailKind } from '../protocol/mail-ids.ts'
import type { Few } from '../protocol/reasons/table.ts'
import type { TaskReason } from '../protocol/reasons/tasks.ts'
import type { Effect, Observation, TaskLetter, Verified, WorkerSeen } from './observations.ts'

const CHECK_RUNS_ALLOWED = 3
const CONFLICTS_ALLOWED = 2

export interface Step {
  /** The very same object comes back where the observation changes nothing. */
  readonly task: Task
  readonly effects: readonly Effect[]
}

export interface Moment {
  readonly now: number
  readonly newMailId: (kind: MailKind) => string
}

type Ended = Extract<TaskState, { kind: 'ended' }>
type Outcome = Pick<Ended, 'status' | 'why' | 'lastTurn'>

/** An observation that means nothing in the task's state changes nothing, so a late or repeated one is harmless. */
export function decide(task: Task, seen: Observation, moment: Moment): Step {
  const { state } = task
  if (state.kind === 'ended') return afterEnd(task, state, seen, moment)
  if (state.kind === 'stopping') return seen.kind === 'work-stopped' ? afterStop(task, state, moment) : stay(task)
  switch (seen.kind) {
    case 'cancelled':
      return cancel(task, seen, moment)
    case 'leader-gone':
      return end(task, { status: 'cancelled', why: { code: 'leader-gone' } }, moment)
    default:
      return 'order' in state ? beforeBrief(task, state, seen, moment) : afterBrief(task, seen, moment)
  }
}

export function isVerified({ verified }: Task, { session, turn }: TurnMark): boolean {
  return verified?.session === session && verified.turn === turn
}

export function mayTakeConflict({ state, conflictsSent = 0 }: Task): boolean {
  return state.kind === 'ended' && state.status === 'completed' && conflictsSent < CONFLICTS_ALLOWED
}

function stay(task: Task): Step {
  return { task, effects: [] }
}

function enter(task: Task, state: TaskState, ...effects: Effect[]): Step {
  return isDeepStrictEqual(state, task.state) ? stay(task) : { task: { ...task, state }, effects }
}

function beforeBrief(task: Task, state: Extract<TaskState, { order: Order }>, seen: Observation, moment: Moment): Step {
  const { order } = state
  switch (seen.kind) {
    case 'obstacle':
      if (state.kind !== 'pending') return stay(task)
      if (seen.why) return enter(task, { kind: 'pending', order, why: seen.why })
      return enter(task, { kind: 'starting', order }, { kind: 'claim', paths: order.paths ?? [] })
    case 'worker-ready':
      if (state.kind !== 'starting') return stay(task)
      return brief({ ...task, state: { kind: 'queued' } }, { kind: 'brief', id: moment.newMailId('brief'), order })
    case 'worker-not-started':
      return end(task, { status: 'failed', why: { code: 'worker-not-started', params: { cause: seen.cause } } }, moment)
    case 'amended':
      return enter(task, { ...state, order: { ...order, brief: `${order.brief}\n\n${seen.text}` } })
    case 'predecessor-ended': {
      // The report on the predecessor names this task, so this task needs no report of its own.
      const why = { code: 'predecessor-ended', params: { task: seen.task, status: seen.status } } as const
      return close(task, { kind: 'ended', status: 'cancelled', why, at: moment.now })
    }
    default:
      return stay(task)
  }
}

function afterBrief(task: Task, seen: Observation, moment: Moment): Step {
  switch (seen.kind) {
    case 'brief-waits':
      if (seen.hold?.code === 'held-refused')
        return end(task, { status: 'failed', why: { code: 'brief-refused' } }, moment)
      if (task.state.kind === 'queued' && task.state.why?.code === seen.hold?.code) return stay(task)
      return standStill(task, { kind: 'queued', why: seen.hold }, seen.hold !== undefined, moment)
    case 'brief-lost':
      return end(task, { status: 'cancelled', why: { code: 'brief-lost', params: { why: seen.why } } }, moment)
    case 'worker-seen':
      return follow(task, seen, moment)
    case 'verified':
      return takeVerification(task, seen, moment)
    case 'worker-gone':
      return end(task, { status: 'failed', why: { code: 'worker-gone' }, lastTurn: seen.lastTurn }, moment)
    case 'amended':
      return brief(task, {
        kind: 'amendment',
        id: moment.newMailId('brief'),
        text: seen.text,
        after: task.briefs.at(-1),
      })
    default:
      return stay(task)
  }
}

/** Posts a letter to the worker, and records its id, by which the turn that takes it is known as the task's. */
function brief(task: Task, letter: TaskLetter): Step {
  return { task: { ...task, briefs: [...task.briefs, letter.id] }, effects: [{ kind: 'post', letter }] }
}

/** A notice of a block is withdrawn, if it is still undelivered, once the person has answered or the task has ended. */
function outdatedNotices({ state, notice }: Task): string[] {
  return state.kind === 'blocked' && notice ? [notice] : []
}

function moveTo(task: Task, state: TaskState): Step {
  return enter(
    task,
    state,
    ...(state.kind === 'blocked' ? [] : [{ kind: 'recall', ids: outdatedNotices(task) } as const]),
  )
}

function standStill(task: Task, state: TaskState, tellsLeader: boolean, moment: Moment): Step {
  const step = moveTo(task, state)
  if (!tellsLeader) return step
  const id = moment.newMailId('notice')
  return {
    task: { ...step.task, notice: id },
    effects: [...step.effects, { kind: 'post', letter: { kind: 'notice', id } }],
  }
}

function follow(task: Task, seen: WorkerSeen, moment: Moment): Step {
  const { progress, lastTurn, archived } = seen
  // A worker that was stopped or archived has lost its place in the queue or its reminder, so nothing will wake it.
  if (task.state.kind === 'suspended' && (archived || seen.stopped))
    return end(task, { status: 'cancelled', why: { code: 'worker-stopped-waiting' }, lastTurn }, moment)
  if (!progress) return stay(task)
  switch (progress.status) {
    case 'running':
      return moveTo(task, { kind: 'running' })
    case 'waiting':
      return moveTo(task, { kind: 'suspended', why: progress.why })
    case 'blocked':
      return standStill(task, { kind: 'blocked', why: progress.why }, task.state.kind !== 'blocked', moment)
    case 'interrupted': {
      if (archived) return end(task, { status: 'cancelled', why: { code: 'worker-archived' }, lastTurn }, moment)
      if (task.state.kind === 'interrupted') return stay(task)
      const interruptedAfter = [...task.interruptedAfter, seen.newestTurn]
      return standStill({ ...task, interruptedAfter }, { kind: 'interrupted' }, true, moment)
    }
    default:
      return conclude(task, { status: progress.status, why: progress.why, lastTurn }, seen, moment)
  }
}

/** The worker has finished. Its work is committed and checked first, and a failure there overrules its own ending. */
function conclude(task: Task, outcome: Outcome, { answered, lastTurn }: WorkerSeen, moment: Moment): Step {
  const { check, verified, worktree, inWorktreeOf } = task
  if (!(worktree ?? inWorktreeOf ?? (answered && check))) return end(task, outcome, moment)
  const saysDone = outcome.status === 'completed'
  if (!isVerified(task, lastTurn)) {
    const step = moveTo(task, { kind: 'running' })
    return { ...step, effects: [...step.effects, { kind: 'verify', turn: lastTurn, answered, maySendBack: saysDone }] }
  }
  const fail = (why: TaskReason): Step => end(task, { status: 'failed', why, lastTurn }, moment)
  if (!answered) return end(task, outcome, moment)
  if (verified?.problem?.code === 'conflict-unresolved')
    return fail({ code: 'conflict-left', params: verified.problem.params })
  if (verified?.problem) return fail({ code: 'not-committed', params: { cause: verified.problem } })
  if (!saysDone || !check || check.last?.passed) return end(task, outcome, moment)
  const ended = check.last?.ended ?? { code: 'did-not-run' }
  return fail({ code: 'check-failed', params: { ended, run: check.runs, runsAllowed: CHECK_RUNS_ALLOWED } })
}

function takeVerification(task: Task, { turn, problem, run, maySendBack }: Verified, moment: Moment): Step {
  if (isVerified(task, turn)) return stay(task)
  const verified = { ...turn, problem }
  if (problem?.code === 'conflict-unresolved' && maySendBack && (task.conflictsSent ?? 0) < CONFLICTS_ALLOWED)
    return sendConflict({ ...task, verified }, problem.params.files, moment)
  if (!task.check || !run) return stay({ ...task, verified })
  // What a passing check printed is of no use, and the ledger keeps finished tasks.
  const check = { ...task.check, runs: task.check.runs + 1, last: run.passed ? { ...run, output: '' } : run }
  const runsLeft = CHECK_RUNS_ALLOWED - check.runs
  if (run.passed || !maySendBack || runsLeft <= 0) return stay({ ...task, verified, check })
  return brief({ ...task, verified, check }, { kind: 'failed-check', id: moment.newMailId('check'), run, runsLeft })
}

function sendConflict(task: Task, files: Few, { newMailId }: Moment): Step {
  const conflictsSent = (task.conflictsSent ?? 0) + 1
  return brief({ ...task, conflictsSent }, { kind: 'conflict', id: newMailId('brief'), files })
}

/** The earlier verdict no longer holds. If the letter never arrives, the recorded problem fails the task. */
function reopen(task: Task, lastTurn: TurnMark, files: Few, moment: Moment): Step {
  const verified = { ...lastTurn, problem: { code: 'conflict-unresolved', params: { files } } } as const
  const check = task.check && { command: task.check.command, runs: 0 }
  return sendConflict({ ...task, state: { kind: 'running' }, verified, check }, files, moment)
}

/** Takes a task out of the open states, with its undelivered briefs, its claims and the tasks that wait for it. */
function close(task: Task, state: Extract<TaskState, { at: number }>): Step {
  const status = state.kind === 'ended' ? state.status : 'cancelled'
  const notices = state.kind === 'stopping' && task.notice ? [task.notice] : outdatedNotices(task)
  const effects: Effect[] = [
    { kind: 'recall', ids: [...task.briefs, ...notices] },
    { kind: 'release', leavesQueues: state.lastTurn !== undefined },
  ]
  if (status !== 'completed') effects.push({ kind: 'cancel-dependents', status })
  return { task: { ...task, state, notice: undefined }, effects }
}

/** The ending and its report are one step, so a crash can neither lose the report nor double it. */
function end(task: Task, outcome: Outcome, { now, newMailId }: Moment): Step {
  const id = newMailId('report')
  const closed = close(task, { kind: 'ended', ...outcome, at: now, report: { id } })
  const reminders: Effect[] = outcome.status === 'cancelled' ? [{ kind: 'remove-reminders' }] : []
  return { ...closed, effects: [...reminders, ...closed.effects, { kind: 'post', letter: { kind: 'report', id } }] }
}

function cancel(task: Task, { by, lastTurn }: Extract<Observation, { kind: 'cancelled' }>, { now }: Moment): Step {
  return close(task, { kind: 'stopping', by, at: now, lastTurn })
}

/** The report waits until the work has stopped, so that it is true. A Leader that cancels has its call's result instead. */
function afterStop(
  task: Task,
  { by, at, lastTurn }: Extract<TaskState, { kind: 'stopping' }>,
  { newMailId }: Moment,
): Step {
  const report = by === 'person' ? { id: newMailId('report') } : undefined
  const letters: TaskLetter[] = []
  if (lastTurn) letters.push({ kind: 'cancellation', id: newMailId('notice'), by })
  if (report) letters.push({ kind: 'report', ...report })
  const state = { kind: 'ended', status: 'cancelled', why: reasonOfTask(task), at, lastTurn, report } as const
  return enter(task, state, ...letters.map(letter => ({ kind: 'post', letter }) as const))
}

function afterEnd(task: Task, state: Ended, seen: Observation, moment: Moment): Step {
  if (seen.kind === 'conflicted' && state.lastTurn && mayTakeConflict(task))
    return reopen(task, state.lastTurn, seen.files, moment)
  if (seen.kind === 'dismissed') return enter(task, { ...state, dismissed: true })
  if (seen.kind !== 'report-discarded' || !state.report) return stay(task)
  return enter(task, { ...state, report: { ...state.report, discarded: seen.why } })
}
