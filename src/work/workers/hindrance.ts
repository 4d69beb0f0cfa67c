/** A set-up or a check that cannot run holds its task up until somebody has dealt with the cause. */
import type { Plan } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import type { Cause } from '../../protocol/reasons/causes.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { planOf } from '../model/places.ts'
import { hindranceIn, tasksOf } from '../model/standing.ts'
import type { Using } from '../parts.ts'

/** Tasks that share an install fail in the same moment, and only the first of them is to tell the Leader. */
const oneAtATime = new Turnstile()

/** Says whether a cause lies with the machine, so that no worker and no second attempt could get round it. */
export function liesWithMachine({ code }: Cause): boolean {
  return code === 'cannot-run' || code === 'disk-full'
}

export function hinder({ ledger, advance }: Using<'ledger' | 'advance'>, id: string, cause: Cause): Promise<unknown> {
  const isKnown = (task: Task): boolean => {
    const plan = planOf(ledger.data, task)
    return plan !== undefined && hindranceIn(ledger.data, plan) !== undefined
  }
  return oneAtATime.run('', () => advance(id, task => ({ kind: 'hindered', cause, isKnown: isKnown(task) })))
}

/** Has each of these tasks, or of this plan's, try again what could not run. */
export async function tryAgain(parts: Using<'ledger' | 'activity' | 'advance'>, subject: Task[] | Plan): Promise<void> {
  const tasks = Array.isArray(subject) ? subject : tasksOf(parts.ledger.data, subject)
  await Promise.all(tasks.map(({ id }) => parts.advance(id, () => ({ kind: 'tried-again' }))))
  for (const { worker } of tasks) parts.activity.touch(worker)
}
