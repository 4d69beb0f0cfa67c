import type { Ledger, Owned } from '../../../ledger/ledger.ts'

/** The owner of the ledger's `workspaces`, which say what each workspace that a Leader made is for. */
export class Purposes {
  readonly #own: Owned<'workspaces'>

  constructor(private readonly ledger: Ledger) {
    this.#own = ledger.own(['workspaces'])
  }

  record(id: string, purpose: string): Promise<void> {
    return this.ledger.update(write => {
      const data = this.#own(write)
      data.workspaces = [...data.workspaces.filter(each => each.id !== id), { id, purpose }]
    })
  }
}
