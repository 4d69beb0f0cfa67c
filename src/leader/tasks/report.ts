/** Reads a task's report and evidence from its worker's logs. The ledger keeps neither. */
import type { Core } from '../../core.ts'
import { isOpen, type Task } from '../../ledger/schema.ts'
import { historyOf } from '../../lines/history.ts'
import type { Call, Facts } from '../../log/facts.ts'
import { delegates } from '../../log/side-effects.ts'
import type { Mask } from '../../secrets/mask.ts'
import { clipMiddle, oneLine } from '../../util/text.ts'
import { worktreeState } from '../git/owner.ts'
import { placesElsewhere } from './elsewhere.ts'
import { type Evidence, evidenceOf } from './evidence.ts'
import { callsOf, isDuring, type TaskTurn, turnsOf, wordsOf } from './turns.ts'

export interface Report {
  readonly words: string
  readonly evidence: Evidence
  /** How many messages the person steered into the task. */
  readonly steered: number
  /** Where its worktree is, and whether that is merged. */
  readonly worktree: string | undefined
}

/** The worker's logs that can hold turns of the task, oldest first. */
export function logsOf(core: Core, task: Task): Promise<Facts[]> {
  return historyOf(core, task.worker, task.firstSession)
}

/** The calls of the subagents that these turns started or wrote to, and of theirs. */
async function delegatedCalls(core: Core, turns: readonly TaskTurn[]): Promise<Call[]> {
  const since = turns[0]?.from.time ?? Infinity
  if (!turns.some(own => callsOf(own).some(call => delegates(call.name)))) return []
  const parents = new Set(turns.map(own => own.facts.header.id))
  const children = await Promise.all([...parents].map(parent => core.directory.subagentsOf(parent, since)))
  const calls: Call[] = []
  for (const child of children.flat()) {
    const facts = await core.reader.read(child)
    if (!facts) continue
    const theirs = facts.turns
      .filter(turn => !turn.inherited && (isDuring(turns, facts.header.createdAt) || isDuring(turns, turn.startedAt)))
      .map(turn => ({ facts, turn, from: { seq: -1, time: turn.startedAt }, shared: false }))
    calls.push(...theirs.flatMap(callsOf), ...(await delegatedCalls(core, theirs)))
  }
  return calls
}

/** A task's calls, with those of its subagents, in order. */
export async function allCallsOf(core: Core, turns: readonly TaskTurn[]): Promise<Call[]> {
  return [...turns.flatMap(callsOf), ...(await delegatedCalls(core, turns))].sort((a, b) => a.time - b.time)
}

export async function reportOf(core: Core, task: Task, turns: readonly TaskTurn[], mask: Mask): Promise<Report> {
  const calls = await allCallsOf(core, turns)
  const root = turns[0]?.facts.header.cwd ?? '/'
  const evidence = evidenceOf(calls, root, mask, task.check)
  const elsewhere = placesElsewhere(calls, root).map(
    ({ folder }) => `The worker also worked in ${oneLine(mask(folder), 300)}, which is no part of the task's folder.`,
  )
  const steering = turns.flatMap(({ turn, from }) =>
    turn.inputs.filter(input => input.author === 'person' && input.seq > from.seq),
  )
  return {
    words: clipMiddle(mask(wordsOf(turns)), core.settings().reportMaxChars),
    evidence: { ...evidence, findings: [...evidence.findings, ...elsewhere.slice(0, 3)] },
    steered: steering.length,
    worktree: worktreeState(core.ledger.data, task),
  }
}

/** The report of a task as it stands now, open or finished. */
export async function reportOn(core: Core, task: Task, mask: Mask): Promise<Report> {
  const ran = isOpen(task) || task.end !== undefined
  return reportOf(core, task, ran ? turnsOf(task, await logsOf(core, task)).turns : [], mask)
}
