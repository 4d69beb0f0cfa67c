import type { Ledger, Owned, Write } from '../../ledger/ledger.ts'
import type { Plan } from '../../ledger/plan.ts'

/** The owner of the ledger's `plans`. A plan is forgotten with the last of its tasks. */
export class PlanStore {
  readonly #own: Owned<'plans'>

  constructor(private readonly ledger: Ledger) {
    this.#own = ledger.own(['plans'], data => {
      const named = new Set(ledger.data.tasks.map(task => task.plan?.id))
      data.plans &&= data.plans.filter(({ id }) => named.has(id))
    })
  }

  get all(): readonly Plan[] {
    return this.ledger.data.plans ?? []
  }

  find(id: string): Plan | undefined {
    return this.all.find(plan => plan.id === id)
  }

  get(id: string): Plan {
    const plan = this.find(id)
    if (!plan) throw new Error(`The ledger has no plan ${id}.`)
    return plan
  }

  /** Call this inside the ledger update that records the plan's tasks. */
  add(write: Write, plan: Plan): void {
    this.#own(write).plans = [...this.all, plan]
  }

  changeIn(write: Write, id: string, change: Partial<Plan>): void {
    const changed = { ...this.get(id), ...change }
    this.#own(write).plans = this.all.map(plan => (plan.id === id ? changed : plan))
  }

  change(id: string, change: Partial<Plan>): Promise<void> {
    return this.ledger.update(write => this.changeIn(write, id, change))
  }
}
