/** Reads a task's report and evidence from its worker's logs. The ledger keeps neither. */
import type { Core } from '../../core.ts'
import type { Task } from '../../ledger/schema.ts'
import { historyOf } from '../../lines/history.ts'
import type { Call, Facts } from '../../log/facts.ts'
import type { Mask } from '../../secrets/mask.ts'
import { isSubagent } from '../../sessions/roles.ts'
import { clipMiddle } from '../../util/text.ts'
import { type Evidence, evidenceOf } from './evidence.ts'
import { callsOf, isDuring, type TaskTurn, wordsOf } from './turns.ts'

const DELEGATING = /^(subagent|workflow$|ralph$|send_message$)/

export interface Report {
  readonly words: string
  readonly evidence: Evidence
  /** How many messages the person steered into the task. */
  readonly steered: number
}

/** The worker's logs that can hold turns of the task, oldest first. */
export function logsOf(core: Core, task: Task): Promise<Facts[]> {
  return historyOf(core, task.worker, task.firstSession)
}

/** The calls of the subagents that these turns started or wrote to, and of theirs. */
async function delegatedCalls(core: Core, turns: readonly TaskTurn[]): Promise<Call[]> {
  const since = turns[0]?.from.time ?? Infinity
  if (!turns.some(own => callsOf(own).some(call => DELEGATING.test(call.name)))) return []
  const parents = new Set(turns.map(own => own.facts.header.id))
  const children = (await core.directory.all()).filter(
    entry => isSubagent(entry) && parents.has(entry.header.parentSession ?? '') && entry.updatedAt >= since,
  )
  const calls: Call[] = []
  for (const { header } of children) {
    const facts = await core.reader.read(header.id)
    if (!facts) continue
    const theirs = facts.turns
      .filter(turn => !turn.inherited && (isDuring(turns, header.createdAt) || isDuring(turns, turn.startedAt)))
      .map(turn => ({ facts, turn, from: { seq: -1, time: turn.startedAt }, shared: false }))
    calls.push(...theirs.flatMap(callsOf), ...(await delegatedCalls(core, theirs)))
  }
  return calls
}

export async function reportOf(core: Core, turns: readonly TaskTurn[], mask: Mask): Promise<Report> {
  const calls = [...turns.flatMap(callsOf), ...(await delegatedCalls(core, turns))].sort((a, b) => a.time - b.time)
  const steering = turns.flatMap(({ turn, from }) =>
    turn.inputs.filter(input => input.author === 'person' && input.seq > from.seq),
  )
  return {
    words: clipMiddle(mask(wordsOf(turns)), core.settings().reportMaxChars),
    evidence: evidenceOf(calls, turns[0]?.facts.header.cwd ?? '/', mask),
    steered: steering.length,
  }
}
