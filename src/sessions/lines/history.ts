import type { Handoff } from '../../ledger/schema.ts'
import type { Facts } from '../log/facts.ts'
import type { SessionParts } from '../parts.ts'

/** Gives the facts as they were when the session handed off. */
export function upTo(facts: Facts, handoff: Handoff | undefined): Facts {
  if (!handoff) return facts
  const count = handoff.turns
  const goalCommands = facts.goalCommands.filter(command => command.time <= handoff.at)
  if (facts.turns.length <= count) return { ...facts, goalCommands }
  const turns = facts.turns.slice(0, count)
  return {
    ...facts,
    turns,
    requests: facts.requests.filter(request => request.turnIndex < count),
    answers: facts.answers.filter(answer => answer.turnIndex < count),
    goalCommands,
    todos: turns.findLast(turn => turn.todos)?.todos ?? [],
    changedFiles: new Set(turns.flatMap(turn => turn.calls.flatMap(call => call.changed))),
  }
}

/** Gives the logs of a line's sessions, oldest first, without what an old session did after it had handed off. */
export async function historyOf(
  { lines, reader }: Pick<SessionParts, 'reader' | 'lines'>,
  line: string,
  fromSession?: string,
): Promise<Facts[]> {
  const sessions = lines.sessions(line)
  const ids = sessions.slice(fromSession === undefined ? 0 : sessions.indexOf(fromSession))
  const logs = await Promise.all(ids.map(id => reader.read(id)))
  const handoffOf = ({ header }: Facts): Handoff | undefined =>
    lines.record(line)?.handoffs?.find(({ from }) => from === header.id)
  return logs.filter(facts => facts !== undefined).map(facts => upTo(facts, handoffOf(facts)))
}
