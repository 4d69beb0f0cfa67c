/** The rules for a task whose worker has finished: its work is checked, and goes back to the worker or ends the task. */
import type { Task, TurnMark } from '../../ledger/task.ts'
import type { Few } from '../../protocol/reasons/table.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import type { Verified, WorkerSeen } from './observations.ts'
import { brief, end, type Moment, moveTo, type Outcome, stay, type Step } from './steps.ts'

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
  if (!saysDone || !check || check.last?.passed) return end(task, outcome, moment)
  const ended = check.last?.ended ?? { code: 'did-not-run' }
  return fail({ code: 'check-failed', params: { ended, run: check.runs, runsAllowed: CHECK_RUNS_ALLOWED } })
}

export function takeVerification(task: Task, seen: Verified, moment: Moment): Step {
  const { turn, problem, command, run, maySendBack } = seen
  if (isVerified(task, turn) || command !== task.check?.command) return stay(task)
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

export function sendConflict(task: Task, files: Few, { newMailId }: Moment): Step {
  const conflictsSent = (task.conflictsSent ?? 0) + 1
  return brief({ ...task, conflictsSent }, { kind: 'conflict', id: newMailId('brief'), files })
}
