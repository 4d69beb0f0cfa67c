/** The order of tasks, which `after` gives. */
import { isGivenUp, type Task } from '../../ledger/task.ts'
import { isInPlan, type Records } from './places.ts'
import { cycleAmong } from '../../util/cycle.ts'

/**
 * The tasks that cannot do without this one, directly or through others: those that have not started, and in a plan
 * also those that have built on its work. A cancel or a discard ends them too.
 */
export function dependentsOf(data: Records, task: Task): Task[] {
  const found = new Set([task])
  for (const earlier of found) {
    for (const later of data.tasks) {
      if (!later.after.includes(earlier.id)) continue
      if (later.state.kind === 'pending' || (isInPlan(data, later) && !isGivenUp(later))) found.add(later)
    }
  }
  return [...found].slice(1)
}

/** A task that is answering a reviewer keeps its earlier work when it is cancelled, so nothing ends with it. */
export function endedByCancelOf(data: Records, task: Task): Task[] {
  return task.fallback ? [] : dependentsOf(data, task)
}

/** Gives a chain of names that leads from one of them back to itself, if the order has such a cycle. */
export function cycleIn(after: ReadonlyMap<string, readonly string[]>): string[] | undefined {
  const cycle = cycleAmong([...after].flatMap(([from, earlier]) => earlier.map(to => ({ from, to }))))
  return cycle[0] && [cycle[0].from, ...cycle.map(({ to }) => to)]
}
