/** A set-up or a check that cannot run, or a check that fails on the base too, holds its task up until that is dealt with. */
import type { Plan } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import type { Cause } from '../../protocol/reasons/causes.ts'
import { Turnstile } from '../../util/turnstile.ts'
import type { Verified } from '../model/observations.ts'
import { isOldFailureKnown } from '../model/old-failure.ts'
import { placeOf, planOf } from '../model/places.ts'
import { awaitsLanding, hindranceIn, oldFailureIn, tasksOf } from '../model/standing.ts'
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

/** Gives a task the result of its verification. Tasks that meet an old failure take turns, as in `hinder`. */
export function tellVerified(
  { ledger, advance }: Using<'ledger' | 'advance'>,
  id: string,
  seen: Verified,
): Promise<unknown> {
  const { oldFailure } = seen
  if (!oldFailure) return advance(id, () => seen)
  const isKnown = (task: Task): boolean => {
    const plan = placeOf(ledger.data, task)?.plan
    return plan !== undefined && (plan.landsAnyway === true || isOldFailureKnown(task, tasksOf(ledger.data, plan)))
  }
  return oneAtATime.run('', () =>
    advance(id, task => ({ ...seen, oldFailure: { ...oldFailure, isKnown: isKnown(task) } })),
  )
}

/** Has each of these tasks try again what could not run. One that builds on work which is being revised waits for that. */
export async function tryAgain(parts: Using<'ledger' | 'activity' | 'advance'>, tasks: readonly Task[]): Promise<void> {
  const due = tasks.filter(task => task.hindrance && !awaitsLanding(parts.ledger.data, task))
  await Promise.all(due.map(({ id }) => parts.advance(id, () => ({ kind: 'tried-again' }))))
  for (const { leader, worker } of due) for (const line of [leader, worker]) parts.activity.touch(line)
}

/**
 * The target's newest commit may have the remedy. So a plan starts from there if no set-up of it has succeeded yet, or
 * if it waits for an old failure.
 */
export async function followTarget(
  parts: Using<'ledger' | 'plans' | 'worktrees'>,
  plan: Plan,
  triesOldFailure: boolean,
): Promise<void> {
  const { data } = parts.ledger
  const isUnbegun = plan.works.every(({ checkout }) => !checkout || checkout.awaitsSetup)
  const isHeldUp = (isUnbegun && hindranceIn(data, plan)) || (triesOldFailure && oldFailureIn(data, plan))
  if (plan.isLone || !isHeldUp) return
  const base = await (await parts.worktrees.repositoryOf(plan)).tipOfStart(plan)
  if (base && base !== plan.base) await parts.plans.tell(plan.id, { kind: 'base-moved', base })
}
