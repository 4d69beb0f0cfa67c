/** The rules for a task whose worker has finished: its work is checked, and goes back to the worker or ends the task. */
import type { Check, CheckRun, Task, TurnMark } from '../../ledger/task.ts'
import type { Few } from '../../protocol/reasons/table.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import type { Verified, WorkerSeen } from './observations.ts'
import { requestForMessage } from './messages.ts'
import { bothRunsOf } from './old-failure.ts'
import { requestForTest } from './proving.ts'
import { brief, end, hindered, type Moment, moveTo, type Outcome, stay, type Step } from './steps.ts'

export const CHECK_RUNS_ALLOWED = 3
export const CONFLICTS_ALLOWED = 2

export function isVerified({ verified }: Task, { session, turn }: TurnMark): boolean {
  return verified?.session === session && verified.turn === turn
}

/** The work is committed and checked first, and a failure there overrules the worker's own ending. */
export function conclude(task: Task, outcome: Outcome, { answered, lastTurn }: WorkerSeen, moment: Moment): Step {
  const { check, verified, work } = task
  if (!(work ?? (answered && check))) return end(task, outcome, moment)
  const saysDone = outcome.status === 'completed'
  if (!isVerified(task, lastTurn)) {
    const step = moveTo(task, { kind: 'running' })
    if (task.hindrance && answered) return step
    return { ...step, effects: [...step.effects, { kind: 'verify', turn: lastTurn, answered, maySendBack: saysDone }] }
  }
  const fail = (why: TaskReason): Step => end(task, { status: 'failed', why, lastTurn }, moment)
  if (!answered) return end(task, outcome, moment)
  if (verified?.problem?.code === 'conflict-unresolved')
    return fail({ code: 'conflict-left', params: verified.problem.params })
  if (verified?.problem) return fail({ code: 'not-committed', params: { cause: verified.problem } })
  if (!saysDone || !check || check.last?.passed || check.last?.isExcused) return end(task, outcome, moment)
  const ended = check.last?.ended ?? { code: 'did-not-run' }
  return fail({ code: 'check-failed', params: { ended, run: check.runs, runsAllowed: CHECK_RUNS_ALLOWED } })
}

export function takeVerification(task: Task, seen: Verified, moment: Moment): Step {
  const { turn, problem, command, run, maySendBack } = seen
  if (isVerified(task, turn) || command !== task.check?.command) return stay(task)
  const verified = { ...turn, problem }
  if (problem?.code === 'conflict-unresolved' && maySendBack && (task.conflictsSent ?? 0) < CONFLICTS_ALLOWED)
    return sendConflict({ ...task, verified }, problem.params.files, moment)
  const rewording = maySendBack ? requestForMessage(task, seen.refusal) : undefined
  if (rewording) {
    const check = task.check && { ...task.check, last: run }
    const asked = { ...task, verified, check, messagesAsked: (task.messagesAsked ?? 0) + 1 }
    return brief(asked, { kind: 'revision', id: moment.newMailId('brief'), order: rewording })
  }
  if (!task.check || !run) return stay({ ...task, verified })
  // What a passing check printed is of no use, and the ledger keeps finished tasks.
  const runs = runsBefore(task.check, run) + 1
  const check = { ...task.check, runs, last: run.passed ? { ...run, output: '' } : run }
  const checked = { ...task, verified, check }
  const order = maySendBack ? requestForTest(task, run.proof) : undefined
  if (order) {
    // The run that passed is not one of the worker's tries.
    const asked = { ...task, verified, check: { ...check, runs: task.check.runs }, wasAskedForTest: true }
    return brief(asked, { kind: 'revision', id: moment.newMailId('brief'), order })
  }
  if (run.passed || run.isExcused || !maySendBack) return stay(checked)
  if (goesBack(runs, seen.oldFailure?.changesCode ?? true)) return sendFailure(checked, run, seen, moment)
  const params = bothRunsOf(check.command, run)
  if (!params) return stay(checked)
  // The turn stays unverified and the run uncounted, since the work is checked again once something is decided.
  const waiting = { ...task, check: { ...check, runs: runs - 1 }, isToMend: undefined }
  return hindered(waiting, { code: 'awaits-old-failure', params }, seen.oldFailure?.isKnown ?? false, moment)
}

/** Once the base passes, a failure is the work's own for the first time, so it goes to the worker at least once. */
function runsBefore({ runs, last }: Check, run: CheckRun): number {
  return last?.onBase && !run.passed && !run.onBase && !run.isExcused ? Math.min(runs, CHECK_RUNS_ALLOWED - 2) : runs
}

/** Says whether the failure of this run of a check goes to the worker. `mayBeOwn` says that the work can have a part in it. */
export function goesBack(run: number, mayBeOwn: boolean): boolean {
  return mayBeOwn && run < CHECK_RUNS_ALLOWED
}

function sendFailure(task: Task, run: CheckRun, { lacksRetryModel }: Verified, { newMailId }: Moment): Step {
  const runsLeft = CHECK_RUNS_ALLOWED - (task.check?.runs ?? 0)
  const letter = { kind: 'failed-check', id: newMailId('check'), run, runsLeft } as const
  if (runsLeft > 1 || !task.retryModel) return brief(task, letter)
  if (!lacksRetryModel) return brief(task, { ...letter, model: task.retryModel })
  const sent = brief(task, letter)
  return {
    ...sent,
    effects: [...sent.effects, { kind: 'post', letter: { kind: 'model-gone', id: newMailId('notice') } }],
  }
}

export function sendConflict(task: Task, files: Few, { newMailId }: Moment): Step {
  const conflictsSent = (task.conflictsSent ?? 0) + 1
  return brief({ ...task, conflictsSent }, { kind: 'conflict', id: newMailId('brief'), files })
}
