/** Reads a task's report and evidence from its worker's logs. The ledger keeps neither. */
import type { Task } from '../ledger/task.ts'
import type { Finding } from '../protocol/reasons/findings.ts'
import type { Call } from '../sessions/log/facts.ts'
import { delegates } from '../sessions/log/side-effects.ts'
import type { SessionParts } from '../sessions/parts.ts'
import type { Mask } from '../util/mask.ts'
import { clipMiddle, oneLine } from '../util/text.ts'
import { placesElsewhere } from './checks/elsewhere.ts'
import { type Evidence, evidenceOf } from './evidence.ts'
import { savedWorktreeOf, worktreeState } from './checkouts/owner.ts'
import { turnsNow } from './logs.ts'
import { callsOf, isDuring, type TaskTurn, wordsOf } from './turns.ts'

type Parts = Pick<SessionParts, 'settings' | 'ledger' | 'reader' | 'lines' | 'directory'>

export interface Report {
  readonly words: string
  readonly evidence: Evidence
  /** How many messages the person steered into the task. */
  readonly steered: number
  /** Where the task's worktree is, and whether that is merged. */
  readonly worktree: string | undefined
}

/** The calls of the subagents that these turns started or wrote to, and of theirs. */
async function delegatedCalls(
  parts: Pick<SessionParts, 'reader' | 'directory'>,
  turns: readonly TaskTurn[],
): Promise<Call[]> {
  const since = turns[0]?.from.time ?? Infinity
  if (!turns.some(own => callsOf(own).some(call => delegates(call.name)))) return []
  const parents = new Set(turns.map(own => own.facts.header.id))
  const children = await Promise.all([...parents].map(parent => parts.directory.subagentsOf(parent, since)))
  const calls: Call[] = []
  for (const child of children.flat()) {
    const facts = await parts.reader.read(child)
    if (!facts) continue
    const theirs = facts.turns
      .filter(turn => !turn.inherited && (isDuring(turns, facts.header.createdAt) || isDuring(turns, turn.startedAt)))
      .map(turn => ({ facts, turn, from: { seq: -1, time: turn.startedAt }, shared: false }))
    calls.push(...theirs.flatMap(callsOf), ...(await delegatedCalls(parts, theirs)))
  }
  return calls
}

/** A task's calls, with those of its subagents, in order. */
export async function allCallsOf(
  parts: Pick<SessionParts, 'reader' | 'directory'>,
  turns: readonly TaskTurn[],
): Promise<Call[]> {
  return [...turns.flatMap(callsOf), ...(await delegatedCalls(parts, turns))].sort((a, b) => a.time - b.time)
}

/** The report of a task as it stands now, open or finished. */
export async function reportOn(parts: Parts, task: Task, mask: Mask): Promise<Report> {
  const turns = await turnsNow(parts, task)
  const calls = await allCallsOf(parts, turns)
  const root = turns[0]?.facts.header.cwd ?? '/'
  const evidence = evidenceOf(calls, root, mask, task.check, savedWorktreeOf(parts.ledger.data, task))
  const elsewhere = placesElsewhere(calls, root).map(({ folder }): Finding => ({
    code: 'worked-elsewhere',
    params: { folder: oneLine(mask(folder), 300) },
  }))
  const steering = turns.flatMap(({ turn, from }) =>
    turn.inputs.filter(input => input.author === 'person' && input.seq > from.seq),
  )
  return {
    words: clipMiddle(mask(wordsOf(turns)), parts.settings().reportMaxChars),
    evidence: { ...evidence, findings: [...evidence.findings, ...elsewhere.slice(0, 3)] },
    steered: steering.length,
    worktree: worktreeState(parts.ledger.data, task),
  }
}
