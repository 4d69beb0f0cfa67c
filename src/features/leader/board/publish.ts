/** The board's actions for a pull request. */
import * as v from 'valibot'
import type { Dispose } from '../../../host/port.ts'
import { isPlan, type Plan } from '../../../ledger/plan.ts'
import type { Task } from '../../../ledger/task.ts'
import { BODY_CHARS, TITLE_CHARS } from '../../../protocol/publishing.ts'
import { Id } from '../../../runtime/board/board.ts'
import { refusalFor } from '../../../wording/say.ts'
import { placeOf } from '../../../work/model/places.ts'
import { publishForPerson } from '../publish-command.ts'
import { type ActionParts, whileDelivering } from './actions.ts'

const Where = { taskId: Id, remote: v.optional(Id), branch: v.optional(Id) }

const Publish = v.strictObject({
  ...Where,
  shown: Id,
  title: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(TITLE_CHARS))),
  body: v.optional(v.pipe(v.string(), v.maxLength(BODY_CHARS))),
  draft: v.optional(v.boolean()),
})

export function publishActions(parts: ActionParts, workOf: (id: string) => Task | Plan): Dispose[] {
  const { board, ledger, work } = parts
  return [
    board.action('publish-preview', v.strictObject(Where), request =>
      work.publisher.preview(workOf(request.taskId), request),
    ),
    board.action('publish', Publish, async ({ taskId, shown, ...wishes }) => {
      const subject = workOf(taskId)
      const outcome = await whileDelivering(parts, subject, 'pull_request', () =>
        publishForPerson(parts, subject, { ...wishes, consent: { shown } }),
      )
      if (outcome?.published === false && outcome.why.code === 'publish-changed') throw refusalFor(outcome.why)
      return { published: outcome?.published }
    }),
    board.action('look-if-merged', v.strictObject({ taskId: Id }), async ({ taskId }) => {
      const subject = workOf(taskId)
      const plan = isPlan(subject) ? subject : placeOf(ledger.data, subject)?.plan
      if (!plan) throw refusalFor({ code: 'publish-not-published' })
      return { merged: await work.publisher.lookIfMerged(plan) }
    }),
  ]
}
