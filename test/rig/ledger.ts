// The records of the ledger, with what tools show for them. The added fields are hidden from comparisons, and are not
// written back.
import { mergedAs, resultOf } from '../../src/ledger/plan.ts'
import { finishOf, reasonOfTask, statusOfTask } from '../../src/ledger/task.ts'
import { toModel } from '../../src/wording/say.ts'
import { arrivedAs, placeOf } from '../../src/work/model/places.ts'

export function withStatuses(data: any) {
  for (const task of data.tasks) {
    Object.defineProperties(task, {
      status: { get: () => statusOfTask(task) },
      note: { get: () => toModel(reasonOfTask(task)) },
      finishedAt: { get: () => finishOf(task)?.at },
      /** The task's work, and the plan that holds it. */
      place: { get: () => placeOf(data, task) },
      checkout: { get: () => task.place?.work.checkout },
      isRemoved: { get: () => task.checkout?.files === 'removed' },
      /** The commit at which its plan's branch or the person's has the work. */
      arrivedAs: { get: () => task.place && arrivedAs(task.place) },
    })
  }
  for (const plan of data.plans ?? [])
    Object.defineProperties(plan, { result: { get: () => resultOf(plan) }, mergedAs: { get: () => mergedAs(plan) } })
  return data
}
