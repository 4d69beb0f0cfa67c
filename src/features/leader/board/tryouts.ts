/** The board lists the try-outs, and the review opens one. */
import * as v from 'valibot'
import type { Dispose } from '../../../host/port.ts'
import type { Plan } from '../../../ledger/plan.ts'
import type { Task } from '../../../ledger/task.ts'
import { Id } from '../../../runtime/board/board.ts'
import { refusalFor } from '../../../wording/say.ts'
import { planToTry } from '../../../work/model/trying.ts'
import { workerPreset } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'

export function addTryouts(parts: LeaderParts, workOf: (request: { taskId: string }) => Task | Plan): Dispose[] {
  const { ledger, lines, board, work } = parts
  return [
    board.feed.show('tryouts', () =>
      (ledger.data.tryouts ?? []).map(({ id, title, commit, state, session, checkout, problem }) => {
        return { id, title, commit, state, sessionId: lines.forward(session), path: checkout?.path, problem }
      }),
    ),
    board.action('try-it', v.strictObject({ taskId: Id }), async request => {
      const preset = await workerPreset(parts)
      const plan = planToTry(ledger.data, workOf(request))
      if (!plan) throw refusalFor({ code: 'changed-since-shown' })
      return work.tryouts.open(plan, preset)
    }),
    board.action('remove-tryout', v.strictObject({ id: Id }), ({ id }) => work.tryouts.remove(id)),
  ]
}
