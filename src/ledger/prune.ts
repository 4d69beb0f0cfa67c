import { isOpen, type LedgerData, type Line, type Task } from './schema.ts'

const FINISHED_TASKS_KEPT = 200
const RECEIPTS_KEPT = 500
const IDLE_PAIRS_KEPT = 200

function saysNothing(line: Line): boolean {
  if (line.sessions.length > 1 || line.sessions[0] !== line.id) return false
  const { id: _id, sessions: _sessions, ...rest } = line
  return Object.values(rest).every(value => value === undefined)
}

/** Drops all but the newest `kept` of the records that have a time. */
function keepNewest<T>(records: T[], kept: number, timeOf: (record: T) => number | undefined): T[] {
  if (records.length <= kept) return records
  const dated = records.filter(record => timeOf(record) !== undefined)
  const dropped = new Set(dated.sort((a, b) => (timeOf(a) ?? 0) - (timeOf(b) ?? 0)).slice(0, -kept))
  return records.filter(record => !dropped.has(record))
}

/** Bounds finished history, so that a write does not slow as it grows. Live state is never dropped. */
export function prune(data: LedgerData): void {
  const undelivered = new Set(data.mail.map(mail => mail.id))
  const awaited = new Set(data.tasks.flatMap(task => (isOpen(task) ? [...(task.after ?? []), task.inWorktreeOf] : [])))
  const isNeeded = (task: Task): boolean =>
    isOpen(task) ||
    task.stopping !== undefined ||
    undelivered.has(task.told ?? '') ||
    awaited.has(task.id) ||
    (!!task.worktree && !task.worktree.merged)
  data.lines = data.lines.filter(line => !saysNothing(line))
  data.receipts = data.receipts.slice(-RECEIPTS_KEPT)
  data.tasks = keepNewest(data.tasks, FINISHED_TASKS_KEPT, task => (isNeeded(task) ? undefined : task.finishedAt))
  data.pairs = keepNewest(data.pairs, IDLE_PAIRS_KEPT, pair => (pair.spent > 0 ? undefined : pair.sent.at(-1)))
}
