/** Format 2 gives a task one tagged state, and has a reason wherever format 1 had an English sentence. */
import type { Format1 } from './format-1.ts'
import { discardIn, endingIn, noteIn, verbatim } from './sentences-1.ts'

type Task1 = Format1['tasks'][number]

function stateOf(task: Task1): object {
  const { status, plan: order, finishedAt: at, end: lastTurn, stopping, told, undelivered, dismissed } = task
  const why = task.note === undefined ? undefined : noteIn(task.note)
  if (at !== undefined && stopping)
    return { kind: 'stopping', by: stopping.byPerson ? 'person' : 'leader', at, lastTurn }
  if (at !== undefined) {
    const report = told && { id: told, discarded: undelivered && discardIn(undelivered) }
    return { kind: 'ended', status, why, at, lastTurn, report, dismissed }
  }
  if (order) return status === 'waiting' ? { kind: 'pending', order, why } : { kind: 'starting', order }
  if (status === 'queued') return { kind: 'queued', why }
  if (status === 'waiting' || status === 'blocked')
    return { kind: status === 'waiting' ? 'suspended' : 'blocked', why: why ?? verbatim('') }
  return { kind: status === 'interrupted' ? 'interrupted' : 'running' }
}

function upgradeTask(task: Task1): object {
  const { id, title, leader, worker, firstSession, createdAt, briefs, inWorktreeOf, check, verified } = task
  const { kept, refused, ...worktree } = task.worktree ?? {}
  return {
    id,
    title,
    leader,
    worker,
    firstSession,
    createdAt,
    state: stateOf(task),
    after: task.after ?? [],
    briefs,
    interruptedAfter: task.cuts,
    check: check && { ...check, last: check.last && { ...check.last, ended: endingIn(check.last.ended) } },
    worktree: task.worktree && {
      ...worktree,
      refused: refused ? verbatim(refused) : undefined,
      stays: kept ? verbatim(kept) : undefined,
    },
    inWorktreeOf,
    verified: verified && { ...verified, problem: verified.problem ? verbatim(verified.problem) : undefined },
    notice: task.finishedAt === undefined ? task.told : undefined,
  }
}

/** The result is not typed as the present format, because this function must stay as it is when that changes. */
export function upgradeFormat1(ledger: Format1): object {
  return {
    ...ledger,
    version: 2,
    tasks: ledger.tasks.map(upgradeTask),
    mail: ledger.mail.map(({ summary, ...mail }) => (summary ? { ...mail, summary: verbatim(summary) } : mail)),
    receipts: ledger.receipts.map(({ discarded, ...receipt }) => ({
      ...receipt,
      discarded: discarded ? discardIn(discarded) : undefined,
    })),
    claims: ledger.claims.map(claim => (claim.kind === 'kept' ? { ...claim, kind: 'reserved' } : claim)),
    stops: ledger.stops ?? [],
  }
}
