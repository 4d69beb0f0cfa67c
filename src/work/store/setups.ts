import type { Ledger, Owned } from '../../ledger/ledger.ts'
import type { Setup } from '../../ledger/checkout.ts'
import type { Origin } from '../../checkouts/origin.ts'

const REPOSITORIES_REMEMBERED = 200

/** These are the commands that a dispatch has given. An empty one is none. */
export interface Commands {
  readonly setup?: string | undefined
  readonly teardown?: string | undefined
}

/** The owner of the ledger's `setups`, which hold the set-up and the teardown that were last approved for each repository. */
export class ApprovedSetups {
  readonly #own: Owned<'setups'>

  constructor(private readonly ledger: Ledger) {
    this.#own = ledger.own(['setups'])
  }

  /** Gives the origin with the commands that a task from it is to get. A teardown belongs to the set-up that it came with. */
  applyTo(origin: Origin, given: Commands): Origin {
    const approved = this.ledger.data.setups?.find(each => each.gitDir === origin.gitDir)
    const setup = this.#choose(origin, given.setup)
    const teardown = given.teardown ?? (setup?.command === approved?.setup?.command ? approved?.teardown : undefined)
    return { ...origin, setup, teardown: teardown || undefined }
  }

  /** An empty command means that the repository needs no set-up, whatever its lockfile implies. */
  #choose({ setup, folder, gitDir }: Origin, given: string | undefined): Setup | undefined {
    if (given !== undefined) return given ? { command: given, folder } : undefined
    const approved = this.ledger.data.setups?.find(each => each.gitDir === gitDir)
    return approved ? approved.setup : setup
  }

  record({ gitDir }: Pick<Origin, 'gitDir'>, { setup, teardown }: Pick<Origin, 'setup' | 'teardown'>): Promise<void> {
    return this.ledger.update(write => {
      const data = this.#own(write)
      const others = (data.setups ?? []).filter(each => each.gitDir !== gitDir)
      data.setups = [...others, { gitDir, setup, teardown }].slice(-REPOSITORIES_REMEMBERED)
    })
  }
}
