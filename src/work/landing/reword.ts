/** The person or the Leader gives a work its commit message. The commit gets it when it next lands or is delivered. */
import { isSealed, type Work } from '../../ledger/plan.ts'
import { isOpen, type Task } from '../../ledger/task.ts'
import { refusalFor } from '../../wording/say.ts'
import { refusalAmong } from '../model/messages.ts'
import { isDiscarded, type Place, placeOf, type Records } from '../model/places.ts'
import { refuseReviewer } from '../model/request.ts'
import { pieceOf } from '../model/transitions.ts'
import type { Using } from '../parts.ts'
import { candidateOf, type JudgeParts, wholeOf } from './judge.ts'
import { pass, theMessages } from './stages.ts'

export function requireRewordable(data: Records, task: Task): Place {
  refuseReviewer(task)
  const [place, params] = [placeOf(data, task), { task: task.id }]
  if (!place || task.kind === 'research') throw refusalFor({ code: 'no-commit', params })
  if (isDiscarded(place.work)) throw refusalFor({ code: 'task-discarded', params })
  if (isSealed(place.plan) && !isOpen(task)) throw refusalFor({ code: 'amend-merged', params })
  return place
}

/** Finished work asks the commit-msg hook first, and a message that it refuses is not stored. An empty one is none. */
export async function reword(
  parts: JudgeParts & Using<'worktrees'>,
  task: Task,
  by: 'person' | 'leader',
  message: string,
): Promise<void> {
  const { plan, work } = requireRewordable(parts.ledger.data, task)
  const wanted: Work = { ...work, messages: { [by]: message } }
  const [piece] = message && !isOpen(task) ? pieceOf(wanted) : []
  if (piece && piece.saved !== piece.base) {
    const repository = await parts.worktrees.repositoryOf(plan)
    const { doubts } = await parts.pool.lend(repository, async spare =>
      pass(await candidateOf(parts, { repository, spare, signal: undefined }, plan, wholeOf(task, piece)), [
        theMessages,
      ]),
    )
    const refusal = refusalAmong(doubts)
    if (refusal) throw refusalFor({ code: 'message-not-taken', params: { output: refusal.params.output } })
    const untried = doubts.find(doubt => doubt.code === 'not-reviewed')
    if (untried) throw refusalFor(untried.params.cause)
  }
  requireRewordable(parts.ledger.data, task)
  await parts.plans.tellWork(work.id, { kind: 'worded', by, message: message || undefined })
}
