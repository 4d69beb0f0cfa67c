/**
 * Format 2 gives a task one tagged state, and has a reason wherever format 1 had an English sentence. The schemas here
 * name only the fields of format 1 that the upgrade reads. All others pass through, and are checked in the end.
 */
import * as v from 'valibot'
import { discardIn, endingIn, noteIn, verbatim } from './sentences-1.ts'

const text = v.optional(v.string())

const Task = v.looseObject({
  status: v.picklist(['waiting', 'queued', 'running', 'blocked', 'interrupted', 'completed', 'failed', 'cancelled']),
  finishedAt: v.optional(v.number()),
  check: v.optional(v.looseObject({ last: v.optional(v.looseObject({ ended: v.string() })) })),
  worktree: v.optional(v.looseObject({ refused: text, kept: text })),
  verified: v.optional(v.looseObject({ problem: text })),
  cuts: v.array(v.unknown()),
  note: text,
  undelivered: text,
  stopping: v.optional(v.looseObject({ byPerson: v.boolean() })),
})

export const Format1 = v.looseObject({
  mail: v.array(v.looseObject({ summary: text })),
  receipts: v.array(v.looseObject({ discarded: text })),
  tasks: v.array(Task),
  claims: v.array(v.looseObject({ kind: v.string() })),
})

type Task = v.InferOutput<typeof Task>

const reasonFor = (sentence: string | undefined): object | undefined => (sentence ? verbatim(sentence) : undefined)

function stateOf(task: Task): object {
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

function upgradeTask(task: Task): object {
  const { check, verified, worktree } = task
  return {
    ...task,
    state: stateOf(task),
    plan: undefined,
    after: task.after ?? [],
    interruptedAfter: task.cuts,
    check: check && { ...check, last: check.last && { ...check.last, ended: endingIn(check.last.ended) } },
    worktree: worktree && { ...worktree, refused: reasonFor(worktree.refused), stays: reasonFor(worktree.kept) },
    verified: verified && { ...verified, problem: reasonFor(verified.problem) },
    notice: task.finishedAt === undefined ? task.told : undefined,
  }
}

/** The result is not typed as the present format, because this function must stay as it is when that changes. */
export function upgradeFormat1(ledger: v.InferOutput<typeof Format1>): object {
  return {
    ...ledger,
    version: 2,
    tasks: ledger.tasks.map(upgradeTask),
    mail: ledger.mail.map(mail => ({ ...mail, summary: reasonFor(mail.summary) })),
    receipts: ledger.receipts.map(each => ({
      ...each,
      discarded: each.discarded ? discardIn(each.discarded) : undefined,
    })),
    claims: ledger.claims.map(claim => (claim.kind === 'kept' ? { ...claim, kind: 'reserved' } : claim)),
    stops: ledger.stops ?? [],
  }
}
