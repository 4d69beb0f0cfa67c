/**
 * This file archives workers whose checkout is gone, so that they do not pile up in DSH's sidebar. An archived session
 * refuses further tasks, so only the workers of a merged plan go at once.
 */
import { isOpen, type Task } from '../../ledger/task.ts'
import { isMerged, isOwner } from '../../work/model/owner.ts'
import { Reconciler } from '../../util/reconciler.ts'
import type { LeaderParts } from './parts.ts'

type Parts = Pick<LeaderParts, 'host' | 'problems' | 'ledger' | 'reader' | 'lines' | 'tasks'>

const RETRY_MS = 3_600_000
/** Any other worker is archived once its session has been unused for this long. */
const UNUSED_MS = 86_400_000

/** A discarded task can go back to its worker for as long as its commit is kept. */
function isDue(task: Task): boolean {
  if (!isOwner(task) || task.briefs.length === 0) return false
  const { removed, isShelved, discardedAt, isKept } = task.worktree
  return Boolean(removed && !isShelved && (discardedAt ? !isKept : isMerged(task)))
}

export function startShelving({ host, problems, ledger, reader, lines, tasks }: Parts): void {
  async function mustStay({ plan, worktree, worker }: Task): Promise<boolean> {
    if (tasks.all.some(other => other.worker === worker && isOpen(other))) return true
    if (plan && !worktree?.discardedAt) return false
    const facts = await reader.read(lines.current(worker)).catch(() => undefined)
    return !facts || host.clock.now() < facts.updatedAt + UNUSED_MS
  }

  const reconciler = new Reconciler('Archiving a finished worker', problems, async id => {
    const task = tasks.find(id)
    if (!task || !isDue(task)) return
    const sessions = lines.sessions(task.worker)
    const archived = (await mustStay(task)) ? [false] : await Promise.all(sessions.map(each => host.archive(each)))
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
