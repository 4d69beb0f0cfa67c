/**
 * This file archives the workers of a merged plan, so that they do not pile up in DSH's sidebar. The worker of a task
 * outside a plan stays, because a Leader can give it another task, which an archived session would refuse.
 */
import { isOpen, type Task } from '../../ledger/task.ts'
import { isMerged, isOwner } from '../../tasks/checkouts/owner.ts'
import { Reconciler } from '../../util/reconciler.ts'
import type { LeaderParts } from './parts.ts'

type Parts = Pick<LeaderParts, 'host' | 'problems' | 'ledger' | 'lines' | 'tasks'>

const RETRY_MS = 3_600_000

function isDue(task: Task): boolean {
  return Boolean(task.plan && isOwner(task) && isMerged(task) && task.worktree.removed && !task.worktree.isShelved)
}

export function startShelving({ host, problems, ledger, lines, tasks }: Parts): void {
  const reconciler = new Reconciler('Archiving a finished worker', problems, async id => {
    const task = tasks.find(id)
    if (!task || !isDue(task)) return
    const isBusy = tasks.all.some(other => other.worker === task.worker && isOpen(other))
    const archived = isBusy ? [false] : await Promise.all(lines.sessions(task.worker).map(each => host.archive(each)))
    if (archived.includes(false)) reconciler.pokeIn(id, RETRY_MS)
    else if (tasks.find(id)) await tasks.changeWorktree(id, { isShelved: true })
  })

  let due = new Set<string>()
  function look(): void {
    const before = due
    due = new Set(tasks.all.filter(isDue).map(({ id }) => id))
    for (const id of due.difference(before)) reconciler.poke(id)
  }
  ledger.onChange(look)
  host.onStop(() => reconciler.stop())
  look()
}
