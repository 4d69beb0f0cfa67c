/** The rules for an amendment, which changes an open task or takes up one that has ended. */
import {
  awaitsDecision,
  awaitsOldFailure,
  checkDue,
  isBrake,
  type Order,
  reasonOfTask,
  type Task,
} from '../../ledger/task.ts'
import type { Amendment } from './observations.ts'
import { withoutRepeats } from './pictures.ts'
import { brief, type Ended, type Moment, running, stay, type Step } from './steps.ts'

const CARRY_ON = 'Carry on with this task, and finish it.'
const UNDONE = 'The person has undone changes of this task, so its files are not all as you left them.'

/** A task that ended for one of these has work that its worker took for finished, so a new check needs no turn. */
const WAS_FINISHED: readonly string[] = ['check-failed', 'not-committed', 'not-landed']

/** A task that is taken up again has had no run yet, of the check that is now due. */
export function withFreshCheck(task: Task): Task {
  const [command, { nextCheck: _taken, ...rest }] = [checkDue(task), task]
  return { ...rest, check: command === undefined ? undefined : { command, runs: 0 } }
}

function isCheckHindered(task: Task): boolean {
  return awaitsOldFailure(task) || (task.hindrance?.code === 'cannot-run' && task.hindrance.params.what === 'check')
}

function withTerms(task: Task, seen: Amendment): Task {
  const { cause, check, after, budget, model, text, said, meetsOldFailure, pictures } = seen
  return {
    ...task,
    ...(check !== undefined && { check: { command: check, runs: 0 }, verified: undefined }),
    ...(after && { after }),
    ...(pictures && { pictures: withoutRepeats([...(task.pictures ?? []), ...pictures]) }),
    ...(cause === 'no-test' && { wasAskedForTest: true }),
    ...(budget !== undefined && { budget: budget || undefined }),
    ...(model && { nextModel: model, retryModel: undefined }),
    ...(meetsOldFailure && (text ?? said ?? model) && { isToMend: true }),
  }
}

function withText(order: Order, { text, said, model, cause }: Amendment): Order {
  const joined = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join('\n\n')
  return {
    ...order,
    brief: joined(order.brief, text),
    ...(said && { said: joined(order.said, said) }),
    ...(model && { model }),
    ...(cause && { cause }),
  }
}

export function amendOpen(before: Task, seen: Amendment, { newMailId }: Moment): Step {
  const { state } = before
  // The earlier work cannot stand in for a task that is asked for more than its answer to the reviewer.
  const asksMore = seen.check !== undefined || (Boolean(seen.text ?? seen.said) && !awaitsDecision(before))
  const amended = before.fallback && asksMore ? { ...before, fallback: undefined } : before
  const task = withTerms(amended, state.kind === 'pending' ? seen : { ...seen, after: undefined })
  if ('order' in state) return stay({ ...task, state: { ...state, order: withText(state.order, seen) } })
  const hasNewCheck = seen.check !== undefined
  // A new model answers no question, so a worker that has asked one takes the model up with the answer.
  const text = seen.text ?? (seen.model && !seen.said && state.kind !== 'blocked' ? CARRY_ON : undefined)
  // A check that could not run, or that fails on the base, is replaced without a turn of the worker's.
  if (text === undefined && !seen.said && (!hasNewCheck || isCheckHindered(task))) return stay(task)
  const unsent = state.kind === 'queued' &&
    state.unsent && { state: { ...state, unsent: withText(state.unsent, seen) } }
  const letter = {
    kind: 'amendment',
    id: newMailId('brief'),
    text: text ?? '',
    said: seen.said,
    hasNewCheck,
  } as const
  const sent = brief(
    { ...task, ...unsent, ...(awaitsOldFailure(task) && { hindrance: undefined }) },
    { ...letter, after: task.briefs.at(-1) },
  )
  const isAnswered = awaitsDecision(task) && !isBrake(reasonOfTask(task))
  return isAnswered ? running(sent) : sent
}

/** The task waits its turn again like a new one. A plan's task that had landed has to land again. */
export function amendEnded(before: Task, state: Ended, seen: Amendment): Step {
  const { status, why, lastTurn, unsent } = state
  if (status === 'completed' && seen.text === undefined && !seen.said && seen.check === undefined)
    return stay(withTerms(before, seen))
  const task = withTerms(withFreshCheck(before), seen)
  if (!lastTurn && !unsent) return stay(before)
  const isFinished = status === 'completed' || state.wasCompleted || WAS_FINISHED.includes(why?.code ?? '')
  const words = seen.text ?? seen.said
  const opening = [why?.code === 'undone' && (words || !isFinished) && UNDONE, !isFinished && !words && CARRY_ON]
  const order = withText(unsent ?? { brief: opening.filter(Boolean).join(' '), mode: 'queue', paths: task.paths }, seen)
  return stay({
    ...task,
    state: { kind: 'pending', order },
    briefs: lastTurn ? task.briefs : [],
    endedAfter: lastTurn,
    verified: undefined,
    conflictsSent: undefined,
    fallback: seen.fallback,
  })
}
