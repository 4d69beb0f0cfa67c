/**
 * This file archives workers whose checkout is gone, so that they do not pile up in DSH's sidebar. An archived session
 * refuses further tasks, so only the workers of a merged or discarded plan go at once.
 */
import { mergedAs } from '../../ledger/plan.ts'
import { hasStarted, isOpen, type Task } from '../../ledger/task.ts'
import { isDiscarded, type Place, placeOf, type Records } from '../model/places.ts'
import { isAbandoned, mayBeAsked } from '../model/standing.ts'
import { Reconciler } from '../../util/reconciler.ts'
import type { Using } from '../parts.ts'

type Parts = Using<'host' | 'problems' | 'ledger' | 'reader' | 'lines' | 'tasks' | 'plans' | 'worktrees'>

const RETRY_MS = 3_600_000
/** Any other worker is archived once its session has been unused for this long. */
const UNUSED_MS = 86_400_000

/** A discarded task can go back to its worker for as long as its commit is kept, so that worker must be able to return. */
function isDone(data: Records, task: Task, place: Place | undefined, canReturn: boolean): boolean {
  if (!place || place.work.isShelved) return false
  if (task.reviews) return task.state.kind === 'ended' && !mayBeAsked(data, task)
  if (place.work.checkout?.files !== 'removed') return false
  if (!isDiscarded(place.work)) return mergedAs(place.plan) !== undefined
  return !place.work.checkout.isKept || (canReturn && !place.plan.isLone && isAbandoned(data, place.plan))
}

export function startShelving({ host, problems, ledger, reader, lines, tasks, plans, worktrees }: Parts): void {
  const isDue = (task: Task): boolean =>
    task.id === task.work &&
    hasStarted(task) &&
    isDone(ledger.data, task, placeOf(ledger.data, task), host.canUnarchive())

  async function mustStay({ id, plan, reviews, worker }: Task): Promise<boolean> {
    if (tasks.all.some(other => other.worker === worker && isOpen(other))) return true
    const place = plan && plans.place(id)
    if (reviews || (place && (!isDiscarded(place.work) || isAbandoned(ledger.data, place.plan)))) return false
    const facts = await reader.read(lines.current(worker)).catch(() => undefined)
    return !facts || host.clock.now() < facts.updatedAt + UNUSED_MS
  }

  const reconciler = new Reconciler('Archiving a finished worker', { host, problems }, async id => {
    const task = tasks.find(id)
    if (!task || !isDue(task)) return
    if (task.reviews) await worktrees.retire(id)
    const sessions = lines.sessions(task.worker)
    const archived = (await mustStay(task)) ? [false] : await Promise.all(sessions.map(each => host.archive(each)))
    if (archived.includes(false)) reconciler.pokeIn(id, RETRY_MS)
    else if (tasks.find(id)) await plans.tellWork(id, { kind: 'noted', note: { isShelved: true } })
  })

  let due = new Set<string>()
  function look(): void {
    const before = due
    due = new Set(tasks.all.filter(isDue).map(({ id }) => id))
    for (const id of due.difference(before)) reconciler.poke(id)
  }
  ledger.onChange(look)
  look()
}
