/** What a worker and a Leader are told of a check that fails without the work too. */
import type { CheckRun } from '../../ledger/task.ts'
import { toModel } from '../../wording/say.ts'

export const FAILS_ON_BASE_TOO =
  'The check also fails without your work, and what it printed then comes second. The two failures may differ, so compare them. ' +
  'Mend what your work has broken and what your task covers. If the rest is no part of your task, leave it and say so. '

/** Gives what the check printed, and after that what it printed on the base. */
export function withOutputOnBase({ output, onBase }: CheckRun): string {
  return onBase
    ? `With your work:\n${output}\n\nWithout your work (${toModel(onBase.ended)}):\n${onBase.output}`
    : output
}

/** `id` is that of a plan, or of a lone task. */
export function oldFailureGuidance(id: string): string {
  return (
    'The check fails without the work too. Tell the person, and settle it once with amend_task: ' +
    `give ${id} another check or setup, or give one task a message to mend the check, or give ${id} land_anyway, after which the work is doubtful and only the person can merge it.`
  )
}
