/** Stops a task's sessions before their next request, once they go round in a circle or a brake is on. */
import type { ComingStep, LiveSession } from '../../host/port.ts'
import { type Task, taskUnderWay } from '../../ledger/task.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import { openTurn } from '../../sessions/log/facts.ts'
import type { Circle } from '../../sessions/log/repeats.ts'
import { labelOf } from '../../sessions/log/side-effects.ts'
import { currentMask } from '../../util/mask.ts'
import { oneLine } from '../../util/text.ts'
import { turnsNow, withDelegated } from '../logs/logs.ts'
import type { TaskTurn } from '../logs/turns.ts'
import { brakeOn, hasBrake } from '../logs/budget.ts'
import { spentBy } from '../logs/spent.ts'
import { circleOf } from './circles.ts'
import type { Using } from '../parts.ts'

type Parts = Using<
  'host' | 'problems' | 'activity' | 'ledger' | 'reader' | 'lines' | 'directory' | 'post' | 'tasks' | 'advance'
>

/** A turn that a peer's message or the person began is not the task's, and no brake stops it. */
function isStepOf(
  task: Task,
  turns: readonly TaskTurn[],
  parts: Parts,
  session: LiveSession,
  step: ComingStep,
): boolean {
  const facts = parts.reader.of(session)
  if (session.id !== session.rootId) return turns.some(own => own.facts === facts)
  if (!step.opens) return turns.some(({ turn }) => turn === openTurn(facts))
  return turns.length > 0 && step.mail.every(id => task.briefs.includes(id) || kindOf(id) === 'claim')
}

async function reasonFor(
  { host, reader }: Parts,
  session: LiveSession,
  { calls, rounds }: Circle,
): Promise<TaskReason> {
  const last = reader.of(session).recentCalls.at(-1)
  const call = last ? labelOf({ ...last, args: calls[0]?.args }) : ''
  const mask = await currentMask(host)
  return { code: 'going-in-circles', params: { call: oneLine(mask(call), 200), rounds: Math.floor(rounds) } }
}

async function holdsStep(parts: Parts, session: LiveSession, step: ComingStep): Promise<boolean> {
  const { host, ledger, reader, lines, tasks } = parts
  const task = taskUnderWay(tasks.all, lines.of(session.rootId))
  if (!task) return false
  const circle = await circleOf(host, session, reader.of(session))
  if (!circle && !hasBrake(ledger.data, task)) return false
  const own = await turnsNow(parts, task)
  const turns = await withDelegated(parts, own)
  tasks.noteUsage(task.id, await spentBy(parts, task, own))
  const why = brakeOn(ledger.data, tasks, task) ?? (circle && (await reasonFor(parts, session, circle)))
  if (!why || !isStepOf(task, turns, parts, session, step)) return false
  // A subagent's end wakes its parent, which then decides what to do, or is stopped at its own next step.
  if (session.id !== session.rootId) return true
  const turn = { session: session.id, turn: reader.of(session).turns.at(-1)?.number ?? 0 }
  await parts.advance(task.id, () => ({ kind: 'held', turn, why }))
  return true
}

export function startBrakes(parts: Parts): void {
  const { host, ledger, lines, post, tasks } = parts
  host.hook('holdsStep', (session, step) => holdsStep(parts, session, step))
  post.holdWhile(({ id, to }) => {
    const task = taskUnderWay(tasks.all, to)
    // A successor to which the person writes makes a request anyway, and needs its package for that.
    const startsSuccessor = kindOf(id) === 'handoff' && !host.live(lines.current(to))?.isRunning()
    const isTasks = task && (task.briefs.includes(id) || kindOf(id) === 'claim' || startsSuccessor)
    const brake = isTasks ? brakeOn(ledger.data, tasks, task) : undefined
    return brake && { code: brake.code === 'plan-paused' ? 'held-paused' : 'held-budget' }
  })
}
