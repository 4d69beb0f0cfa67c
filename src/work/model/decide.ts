/** The rules by which a task changes. They are pure: `store/tasks.ts` applies what they decide. DESIGN.md draws them. */
import { hasWords, type Order, reasonOfTask, type Task, type TaskState } from '../../ledger/task.ts'
import { afterEnd } from './after-end.ts'
import { amendOpen } from './amend.ts'
import { follow } from './follow.ts'
import type { Observation, TaskLetter } from './observations.ts'
import {
  brief,
  close,
  end,
  enter,
  hindered,
  type Moment,
  moveTo,
  running,
  standStill,
  stay,
  type Step,
} from './steps.ts'
import { takeVerification } from './verdicts.ts'

/** An observation that means nothing in the task's state changes nothing, so a late or repeated one is harmless. */
export function decide(task: Task, seen: Observation, moment: Moment): Step {
  const { state } = task
  if (task.fallback && seen.kind === 'discarded') return decide({ ...task, fallback: undefined }, seen, moment)
  if (state.kind === 'ended') return afterEnd(task, state, seen, moment)
  if (state.kind === 'stopping') return seen.kind === 'work-stopped' ? afterStop(task, state, moment) : stay(task)
  switch (seen.kind) {
    case 'cancelled': {
      const { by, lastTurn } = seen
      const stopping = { kind: 'stopping', by, at: moment.now, lastTurn } as const
      return task.fallback ? close(task, stopping) : close(task, stopping, { kind: 'cancel-dependents' })
    }
    case 'leader-gone':
      return end(task, { status: 'cancelled', why: { code: 'leader-gone' }, lastTurn: task.endedAfter }, moment)
    case 'amended':
      return amendOpen(task, seen, moment)
    case 'hindered': {
      if (!task.reviews) return hindered(task, seen.cause, seen.isKnown, moment)
      const why = { code: 'worker-not-started', params: { cause: seen.cause } } as const
      return end(task, { status: 'failed', why, lastTurn: task.endedAfter }, moment)
    }
    case 'tried-again':
      return stay(task.hindrance ? { ...task, hindrance: undefined } : task)
    default:
      return 'order' in state ? beforeBrief(task, state, seen, moment) : afterBrief(task, seen, moment)
  }
}

function beforeBrief(task: Task, state: Extract<TaskState, { order: Order }>, seen: Observation, moment: Moment): Step {
  const { order } = state
  const lastTurn = task.endedAfter
  switch (seen.kind) {
    case 'obstacle': {
      const { why } = seen
      if (state.kind !== 'pending') return stay(task)
      if (why?.code === 'budget-spent' && why.params.of === task.id) return standStill(task, { ...state, why }, moment)
      if (why) return moveTo(task, { kind: 'pending', order, why })
      const step = moveTo(task, { kind: 'starting', order })
      return { ...step, effects: [...step.effects, { kind: 'claim', paths: order.paths ?? [] }] }
    }
    case 'worker-ready': {
      if (state.kind !== 'starting') return stay(task)
      if (lastTurn && !hasWords(order)) return enter(task, { kind: 'running' })
      const id = moment.newMailId('brief')
      const queued = { kind: 'queued', brief: id, unsent: lastTurn ? undefined : order } as const
      return brief({ ...task, state: queued, paths: order.paths }, { kind: lastTurn ? 'revision' : 'brief', id, order })
    }
    case 'worker-not-started': {
      const why = { code: 'worker-not-started', params: { cause: seen.cause } } as const
      return end(task, { status: 'failed', why, lastTurn }, moment)
    }
    case 'predecessor-ended': {
      // The cancel's result or report names this task, so this task needs no report of its own.
      const why = { code: 'predecessor-ended', params: { task: seen.task, status: 'cancelled' } } as const
      const ended = { kind: 'ended', status: 'cancelled', why, at: moment.now, lastTurn } as const
      return close(task, ended, { kind: 'cancel-dependents' })
    }
    default:
      return stay(task)
  }
}

function afterBrief(task: Task, seen: Observation, moment: Moment): Step {
  const { state, endedAfter: lastTurn } = task
  switch (seen.kind) {
    case 'brief-waits': {
      const { hold, spent } = seen
      if (hold?.code === 'held-refused')
        return end(task, { status: 'failed', why: { code: 'brief-refused' }, lastTurn }, moment)
      if (state.kind !== 'queued') return stay(task)
      if (spent?.code === 'budget-spent' && spent.params.of !== task.id) return moveTo(task, { ...state, why: spent })
      if (state.why?.code === hold?.code) return stay(task)
      const isBraked = hold?.code === 'held-budget' || hold?.code === 'held-paused'
      const needsLeader = hold && !isBraked && !(hold.code === 'held-interrupted' && moment.isInPlan)
      return needsLeader ? standStill(task, { ...state, why: hold }, moment) : moveTo(task, { ...state, why: hold })
    }
    case 'brief-lost':
      return end(
        task,
        { status: 'cancelled', why: { code: 'brief-lost', params: { why: seen.why } }, lastTurn },
        moment,
      )
    case 'worker-seen':
      return follow(task, seen, moment)
    case 'verified':
      return takeVerification(task, seen, moment)
    case 'worker-gone':
      return end(task, { status: 'failed', why: { code: 'worker-gone' }, lastTurn: seen.lastTurn }, moment)
    case 'held':
      return { task: { ...task, held: { ...seen.turn, why: seen.why } }, effects: [] }
    case 'retried':
      if (state.kind !== 'paused') return stay(task)
      return running(brief(task, { kind: 'retry', id: moment.newMailId('retry'), after: 'provider' }))
    default:
      return stay(task)
  }
}

/** The report waits until the work has stopped, so that it is true. A Leader that cancels has its call's result instead. */
function afterStop(task: Task, state: Extract<TaskState, { kind: 'stopping' }>, { newMailId }: Moment): Step {
  const { by, kind: _kind, ...finish } = state
  const report = by === 'person' && !task.reviews && !task.fallback ? { id: newMailId('report') } : undefined
  const letters: TaskLetter[] = []
  if (finish.lastTurn) letters.push({ kind: 'cancellation', id: newMailId('notice'), by })
  if (report) letters.push({ kind: 'report', ...report })
  const ended = { kind: 'ended', status: 'cancelled', why: reasonOfTask(task), ...finish, report } as const
  return enter(task, ended, ...letters.map(letter => ({ kind: 'post', letter }) as const))
}
