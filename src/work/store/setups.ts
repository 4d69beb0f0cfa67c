import type { Ledger, Owned } from '../../ledger/ledger.ts'
import type { Setup } from '../../ledger/checkout.ts'
import type { Origin } from '../../checkouts/origin.ts'

const REPOSITORIES_REMEMBERED = 200

/** The owner of the ledger's `setups`, which hold the set-up that was last approved for each repository. */
export class ApprovedSetups {
  readonly #own: Owned<'setups'>

  constructor(private readonly ledger: Ledger) {
    this.#own = ledger.own(['setups'])
  }

  /** Gives the origin with the set-up that a task from it is to get. */
  applyTo(origin: Origin, given: string | undefined): Origin {
    return { ...origin, setup: this.#choose(origin, given) }
  }

  /** An empty command means that the repository needs no set-up, whatever its lockfile implies. */
  #choose({ setup, folder, gitDir }: Origin, given: string | undefined): Setup | undefined {
    if (given !== undefined) return given ? { command: given, folder } : undefined
    const approved = this.ledger.data.setups?.find(each => each.gitDir === gitDir)
    return approved ? approved.setup : setup
  }

  record({ gitDir }: Pick<Origin, 'gitDir'>, setup: Setup | undefined): Promise<void> {
    return this.ledger.update(write => {
      const data = this.#own(write)
      const others = (data.setups ?? []).filter(each => each.gitDir !== gitDir)
      data.setups = [...others, { gitDir, setup }].slice(-REPOSITORIES_REMEMBERED)
    })
  }
}
