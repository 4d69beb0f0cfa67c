/** The phases of a task are the record from which the page draws its timeline. No rule depends on them. */
import { hindranceOf, isCompleted, type Task } from '../../ledger/task.ts'
import type { Phase } from '../../protocol/views.ts'
import type { Bearing } from './steps.ts'

export type Phases = NonNullable<Task['phases']>

const PHASES_KEPT = 40

const BY_STATE: Readonly<Record<Task['state']['kind'], Phase>> = {
  pending: 'waiting',
  suspended: 'waiting',
  starting: 'preparing',
  queued: 'preparing',
  running: 'working',
  blocked: 'stalled',
  paused: 'stalled',
  interrupted: 'stalled',
  stopping: 'ended',
  ended: 'ended',
}

export function phaseOf(task: Task, { isInPlan, hasArrived }: Bearing): Phase {
  if (hindranceOf(task)) return 'stalled'
  return isCompleted(task) && isInPlan && !hasArrived ? 'landing' : BY_STATE[task.state.kind]
}

/** A record that grows too long loses its oldest phases, but for the first. */
export function withPhases(phases: Phases, more: Phases): Phases {
  const all = [...phases, ...more].filter(([, phase], index, list) => phase !== list[index - 1]?.[1])
  return all.toSpliced(1, Math.max(0, all.length - PHASES_KEPT))
}
