/** Records with each plan what its Leader's requests about it have used. */
import { isDeepStrictEqual } from 'node:util'
import { historyOf } from '../../sessions/lines/history.ts'
import { type Answered, type Mention, openTurn, type Turn, waitOf } from '../../sessions/log/facts.ts'
import { Reconciler } from '../../util/reconciler.ts'
import { usageOfRequests } from '../logs/usage.ts'
import { namedPlans } from '../model/places.ts'
import { tasksAndReviewersOf } from '../model/standing.ts'
import type { Using } from '../parts.ts'

type Parts = Using<'host' | 'problems' | 'ledger' | 'reader' | 'lines' | 'activity' | 'plans'>

type LeaderTurn = Pick<Turn, 'inputs' | 'calls' | 'answered' | 'mentions'>

const PREPARING = new Set(['survey_workspace', 'read_workspace', 'dispatch_plan'])

/** Mail that only comes along with a turn of the person's does not say what that turn is about. */
function mentionsIn({ inputs, mentions = [] }: LeaderTurn): readonly Mention[] {
  const isPersons = inputs.some(({ opens, author }) => opens && author === 'person')
  return isPersons ? mentions.filter(({ seq }) => !inputs.some(input => input.seq === seq)) : mentions
}

/**
 * A request is about the work that its turn names next, or else named last. A turn that names none counts only where it
 * prepares a dispatch: it reads a workspace, and the next work to be named is new. The ids are in lower case.
 */
export function requestsByWork(turns: readonly LeaderTurn[]): Map<string, Answered[]> {
  const about = new Map<Answered, string>()
  let coming = ''
  for (const turn of turns.toReversed()) {
    const [{ answered, calls }, mentions] = [turn, mentionsIn(turn)]
    const prepared = calls.some(({ name }) => PREPARING.has(name)) ? coming : ''
    for (const request of answered)
      about.set(request, (mentions.find(({ seq }) => seq > request.seq) ?? mentions.at(-1))?.id ?? prepared)
    const [first] = mentions
    if (first) coming = calls.some(({ seq, name }) => seq === first.seq && name.startsWith('dispatch_')) ? first.id : ''
  }
  return Map.groupBy(about.keys(), request => about.get(request) ?? '')
}

async function record(parts: Parts, line: string): Promise<void> {
  const { host, ledger, reader, lines, plans } = parts
  const session = host.live(lines.current(line))
  const turn = session && openTurn(reader.of(session))
  // A write at each of the Leader's steps would slow it down, so the record waits until the Leader stands still.
  if (turn ? !waitOf(turn) : !session && !lines.record(line)?.interrupted) return
  const logs = await historyOf(parts, line)
  const requests = requestsByWork(logs.flatMap(({ turns }) => turns.filter(({ inherited }) => !inherited)))
  for (const plan of namedPlans(ledger.data).filter(({ leader }) => leader === line)) {
    const ids = [plan, ...tasksAndReviewersOf(ledger.data, plan)].map(({ id }) => id.toLowerCase())
    const leaderUsage = await usageOfRequests(ids.flatMap(id => requests.get(id) ?? []))
    // A log that the person has deleted takes nothing off the bill.
    const isMore = leaderUsage.requests >= Math.max(1, plan.leaderUsage?.requests ?? 0)
    if (isMore && !isDeepStrictEqual(leaderUsage, plan.leaderUsage) && plans.find(plan.id))
      await plans.tell(plan.id, { kind: 'noted', note: { leaderUsage } })
  }
}

export function followLeaderUsage(parts: Parts): void {
  const { ledger, activity } = parts
  const reconciler = new Reconciler("Counting a Leader's requests", parts, line => record(parts, line))
  activity.onChange(line => {
    if (ledger.data.plans.some(({ leader, isLone }) => leader === line && !isLone)) reconciler.poke(line)
  })
  for (const { leader } of namedPlans(ledger.data)) reconciler.poke(leader)
}
