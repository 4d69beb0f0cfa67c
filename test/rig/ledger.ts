// A task's record in the ledger, with the status and the note that tools show for it.
import { finishOf, reasonOfTask, statusOfTask } from '../../src/ledger/task.ts'
import { toModel } from '../../src/wording/say.ts'

/** The added fields are hidden from comparisons, and are not written back. */
export function withStatus(task: any) {
  return Object.defineProperties(task, {
    status: { get: () => statusOfTask(task) },
    note: { get: () => toModel(reasonOfTask(task)) },
    finishedAt: { get: () => finishOf(task)?.at },
  })
}
