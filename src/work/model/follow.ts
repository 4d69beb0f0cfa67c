/** The rules for a task whose worker has taken its brief. */
import { awaitsDecision, isBrake, type Task, type TaskState } from '../../ledger/task.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import type { WorkerSeen } from './observations.ts'
import { brief, end, type Moment, moveTo, running, standStill, stay, type Step } from './steps.ts'
import { conclude } from './verdicts.ts'

type Waiting = Extract<TaskState, { kind: 'blocked' | 'paused' }>

/** The plugin ends an outage by itself, and a plan's queue tells of the plan's budget once for all its tasks. */
function needsLeader({ id }: Task, why: TaskReason): boolean {
  return why.code === 'budget-spent' ? why.params.of === id : !isBrake(why) && why.code !== 'provider-failed'
}

function wait(task: Task, state: Waiting, { lastTurn, newestTurn }: WorkerSeen, moment: Moment): Step {
  const isInTurn = state.kind === 'blocked' && !awaitsDecision({ ...task, state })
  if (isInTurn)
    return task.state.kind === 'blocked' && !awaitsDecision(task)
      ? moveTo(task, state)
      : standStill(task, state, moment)
  // A turn of the person's that was already under way is no answer, so the mark is the session's newest turn.
  const marks = task.waitedAfter ?? []
  const isMarked = marks.some(({ session, turn }) => session === lastTurn.session && turn >= lastTurn.turn)
  const takesAnswer = !isMarked && !isBrake(state.why)
  // A worker that asks again, in a new turn, is news even where its status is the same.
  const marked = takesAnswer
    ? { ...task, waitedAfter: [...marks, newestTurn], state: { kind: 'running' } as const }
    : task
  return needsLeader(task, state.why) ? standStill(marked, state, moment) : moveTo(marked, state)
}

export function follow(task: Task, seen: WorkerSeen, moment: Moment): Step {
  const { progress, lastTurn, archived } = seen
  const { kind } = task.state
  // Nothing will wake a worker that was archived, or that was stopped and so lost its place in a queue or its reminder.
  if (
    (kind === 'suspended' && seen.stopped) ||
    (archived && (kind === 'suspended' || kind === 'paused' || awaitsDecision(task)))
  )
    return end(task, { status: 'cancelled', why: { code: 'worker-stopped-waiting' }, lastTurn }, moment)
  if (!progress) return stay(task)
  // Nobody answers a reviewer, so one that asks or waits has finished.
  const asks =
    progress.status === 'waiting' || (progress.status === 'blocked' && progress.why.code === 'awaits-decision')
  if (task.reviews && asks) return conclude(task, { status: 'completed', why: undefined, lastTurn }, seen, moment)
  switch (progress.status) {
    case 'running':
      return progress.why
        ? standStill(task, { kind: 'running', why: progress.why }, moment)
        : moveTo(task, { kind: 'running' })
    case 'waiting':
      return moveTo(task, { kind: 'suspended', why: progress.why })
    case 'blocked':
    case 'paused':
      return wait(task, { kind: progress.status, why: progress.why }, seen, moment)
    case 'released': {
      const after = task.held?.why.code === 'plan-paused' ? 'pause' : 'budget'
      return running(brief({ ...task, held: undefined }, { kind: 'retry', id: moment.newMailId('retry'), after }))
    }
    case 'interrupted': {
      if (archived) return end(task, { status: 'cancelled', why: { code: 'worker-archived' }, lastTurn }, moment)
      if (kind === 'interrupted') return stay(task)
      const marked = { ...task, interruptedAfter: [...task.interruptedAfter, seen.newestTurn] }
      // The Leader of a plan can decide nothing here, and the page already asks the person.
      return moment.isInPlan
        ? moveTo(marked, { kind: 'interrupted' })
        : standStill(marked, { kind: 'interrupted' }, moment)
    }
    default:
      // A person who stops a plan's worker means to correct it, and has other ways to end the task.
      if (moment.isInPlan && !task.reviews && progress.why?.code === 'worker-stopped' && !archived)
        return wait(task, { kind: 'blocked', why: { code: 'stopped-in-plan' } }, seen, moment)
      return conclude(task, { status: progress.status, why: progress.why, lastTurn }, seen, moment)
  }
}
