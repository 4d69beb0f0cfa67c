/** The rules for a task that has ended. It lives on until it is merged, since it can be put right or discarded. */
import { type CheckRun, isGivenUp, type Task, type TurnMark } from '../../ledger/task.ts'
import type { Few } from '../../protocol/reasons/table.ts'
import { amendEnded, withFreshCheck } from './amend.ts'
import type { Effect, Observation } from './observations.ts'
import { type Bearing, brief, type Ended, end, enter, type Moment, stay, type Step } from './steps.ts'
import { CHECK_RUNS_ALLOWED, CONFLICTS_ALLOWED, sendConflict } from './verdicts.ts'

/**
 * Says whether a conflict or a failure on a plan's branch can go back to the task's worker. `isOvertaken` says that other
 * work has landed since the worker last saw the plan's branch. That can happen once for each task, and has no limit.
 */
export function mayGoBack({ state, conflictsSent = 0 }: Task, isOvertaken = false): boolean {
  return state.kind === 'ended' && state.status === 'completed' && (isOvertaken || conflictsSent < CONFLICTS_ALLOWED)
}

/** Says whether a cancel would change anything about a task that has ended. Finished work is discarded instead. */
export function mayBeGivenUp(task: Task, { isInPlan, hasArrived }: Bearing): boolean {
  const { state } = task
  if (state.kind !== 'ended' || isGivenUp(task) || hasArrived) return false
  return state.status !== 'completed' || isInPlan
}

/** The earlier verdict no longer holds. If the letter never arrives, the recorded problem fails the task. */
function reopenForConflict(task: Task, lastTurn: TurnMark, files: Few, moment: Moment): Step {
  const verified = { ...lastTurn, problem: { code: 'conflict-unresolved', params: { files } } } as const
  return sendConflict({ ...withFreshCheck(task), state: { kind: 'running' }, verified }, files, moment)
}

function reopenForCheck(before: Task, lastTurn: TurnMark, run: CheckRun, { newMailId }: Moment): Step {
  const task = withFreshCheck(before)
  const check = task.check && { command: task.check.command, runs: 1, last: run }
  const conflictsSent = (task.conflictsSent ?? 0) + 1
  return brief(
    { ...task, state: { kind: 'running' }, verified: lastTurn, check, conflictsSent },
    { kind: 'failed-check', id: newMailId('check'), run, runsLeft: CHECK_RUNS_ALLOWED - 1, onPlan: true },
  )
}

function withReport(task: Task, state: Ended, { newMailId }: Moment, ...effects: Effect[]): Step {
  const id = newMailId('report')
  return enter(task, { ...state, report: { id }, isUnreported: undefined }, ...effects, {
    kind: 'post',
    letter: { kind: 'report', id },
  })
}

/** A task whose work is all undone is no longer complete, so those that need it wait until it is put right. */
function afterUndo(task: Task, state: Ended, seen: Extract<Observation, { kind: 'undone' }>): Step {
  const { files, isWhole } = seen
  if (state.why?.code !== 'undone' && (state.status !== 'completed' || files === 0)) return stay(task)
  const why = files > 0 ? ({ code: 'undone', params: { files } } as const) : undefined
  return enter(task, { ...state, status: why && isWhole ? 'cancelled' : 'completed', why })
}

export function afterEnd(task: Task, state: Ended, seen: Observation, moment: Moment): Step {
  const { lastTurn } = state
  switch (seen.kind) {
    case 'conflicted':
    case 'failed-on-plan': {
      if (!lastTurn || !mayGoBack(task, seen.isOvertaken)) return stay(task)
      const counted = seen.isOvertaken ? { ...task, conflictsSent: 0 } : task
      return seen.kind === 'conflicted'
        ? reopenForConflict(counted, lastTurn, seen.files, moment)
        : reopenForCheck(counted, lastTurn, seen.run, moment)
    }
    case 'not-landed': {
      const why = { code: 'not-landed', params: { why: seen.why } } as const
      return state.status === 'completed' ? withReport(task, { ...state, status: 'failed', why }, moment) : stay(task)
    }
    case 'amended':
      return amendEnded(task, state, seen)
    case 'cancelled': {
      if (!mayBeGivenUp(task, moment)) return stay(task)
      const cancelled = { ...state, status: 'cancelled', why: { code: `cancelled-by-${seen.by}` } } as const
      if (seen.by === 'person') return withReport(task, cancelled, moment, { kind: 'cancel-dependents' })
      return enter(task, cancelled, { kind: 'cancel-dependents' })
    }
    case 'discarded': {
      if (state.why?.code === 'discarded') return stay(task)
      const before = state.status === 'completed' && { wasCompleted: true }
      const discarded = { ...state, ...before, status: 'cancelled', why: { code: 'discarded' } } as const
      return enter(task, discarded, { kind: 'cancel-dependents' })
    }
    case 'undone':
      return afterUndo(task, state, seen)
    case 'plan-check-changed':
      return stay({ ...task, nextCheck: seen.check })
    case 'fell-back': {
      const check = task.fallback?.check
      const outcome = {
        status: 'completed',
        why: { code: 'fell-back' },
        lastTurn: lastTurn ?? task.endedAfter,
      } as const
      return task.fallback ? end({ ...task, check }, outcome, moment) : stay(task)
    }
    case 'reviewed':
      if (state.status !== 'completed') return enter(task, { ...state, isUnreported: undefined })
      return state.isUnreported ? withReport(task, state, moment) : stay(task)
    case 'dismissed':
      return enter(task, { ...state, dismissed: true })
    case 'report-discarded':
      return state.report ? enter(task, { ...state, report: { ...state.report, discarded: seen.why } }) : stay(task)
    default:
      return stay(task)
  }
}
