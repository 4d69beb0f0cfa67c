import type { Ledger, Owned, Write } from '../ledger/ledger.ts'
import type { Note } from '../ledger/note.ts'
import { randomHex } from '../util/text.ts'

/** The owner of the ledger's `notes`. A note is forgotten with its plan. */
export class NoteStore {
  readonly #own: Owned<'notes'>

  constructor(private readonly ledger: Ledger) {
    this.#own = ledger.own(['notes'], data => {
      const plans = new Set(ledger.data.plans.map(({ id }) => id))
      if (data.notes) data.notes = data.notes.filter(({ plan }) => plans.has(plan))
    })
  }

  add(write: Write, note: Omit<Note, 'id'>): void {
    this.#own(write).notes = [...(this.ledger.data.notes ?? []), { id: `N-${randomHex(4)}`, ...note }]
  }
}
