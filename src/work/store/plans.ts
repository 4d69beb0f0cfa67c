import type { Ledger, Owned, Write } from '../../ledger/ledger.ts'
import type { Plan } from '../../ledger/plan.ts'
import type { PlanEvent, WorkEvent } from '../model/events.ts'
import { type Place, placeOf } from '../model/places.ts'
import { transition } from '../model/transitions.ts'

/** The owner of the ledger's `plans`. A plan is forgotten with the last of its tasks. */
export class PlanStore {
  readonly #own: Owned<'plans'>
  readonly #listeners: ((write: Write, plan: Plan) => void)[] = []

  constructor(private readonly ledger: Ledger) {
    this.#own = ledger.own(['plans'], data => {
      const named = new Set(ledger.data.tasks.flatMap(task => [task.plan?.id, task.work]))
      data.plans = data.plans.filter(({ id }) => named.has(id))
    })
  }

  find(id: string): Plan | undefined {
    return this.ledger.data.plans.find(plan => plan.id === id)
  }

  get(id: string): Plan {
    const plan = this.find(id)
    if (!plan) throw new Error(`The ledger has no plan ${id}.`)
    return plan
  }

  place(work: string): Place {
    const place = placeOf(this.ledger.data, { work })
    if (!place) throw new Error(`The ledger has no worktree of task ${work}.`)
    return place
  }

  /** The listener runs inside the write that has changed the plan. */
  onChange(listener: (write: Write, plan: Plan) => void): void {
    this.#listeners.push(listener)
  }

  /** Call this inside the ledger update that records the plan's tasks. */
  add(write: Write, plan: Plan): void {
    this.#own(write).plans = [...this.ledger.data.plans, plan]
  }

  /** Says whether the event held in the plan's state. If it did not, nothing has changed. */
  tellIn(write: Write, id: string, event: PlanEvent): boolean {
    const [{ data }, plan] = [this.ledger, this.get(id)]
    const records = transition(data, plan, event)
    if (!records) return false
    this.#own(write).plans = data.plans.flatMap(each => (each === plan ? records : each))
    for (const listener of this.#listeners) listener(write, plan)
    return true
  }

  tell(id: string, event: PlanEvent): Promise<boolean> {
    return this.ledger.update(write => this.tellIn(write, id, event))
  }

  async tellWork(work: string, event: WorkEvent): Promise<void> {
    await this.tell(this.place(work).plan.id, { kind: 'about-work', work, event })
  }
}
