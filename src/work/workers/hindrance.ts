/** A set-up or a check that cannot run holds its task up until somebody has dealt with the cause. */
import type { Plan } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import type { Cause } from '../../protocol/reasons/causes.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { planOf } from '../model/places.ts'
import { awaitsLanding, hindranceIn } from '../model/standing.ts'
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

/** Has each of these tasks try again what could not run. One that builds on work which is being revised waits for that. */
export async function tryAgain(parts: Using<'ledger' | 'activity' | 'advance'>, tasks: readonly Task[]): Promise<void> {
  const due = tasks.filter(task => task.hindrance && !awaitsLanding(parts.ledger.data, task))
  await Promise.all(due.map(({ id }) => parts.advance(id, () => ({ kind: 'tried-again' }))))
  for (const { leader, worker } of due) for (const line of [leader, worker]) parts.activity.touch(line)
}

/** A plan in which no set-up has succeeded yet starts from its target's newest commit, which may have the remedy. */
export async function followTarget(parts: Using<'ledger' | 'plans' | 'worktrees'>, plan: Plan): Promise<void> {
  const isUnbegun = plan.works.every(({ checkout }) => !checkout || checkout.awaitsSetup)
  if (plan.isLone || !isUnbegun || !hindranceIn(parts.ledger.data, plan)) return
  const base = await (await parts.worktrees.repositoryOf(plan)).tipOf(plan.target)
  if (base) await parts.plans.tell(plan.id, { kind: 'base-moved', base })
}
