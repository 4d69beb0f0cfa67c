import type { Clock } from '../../host/port.ts'
import { keepNewest } from '../../ledger/keep-newest.ts'
import type { Ledger, Owned } from '../../ledger/ledger.ts'
import type { Reading } from '../../ledger/reading.ts'
import type { Subject } from '../../protocol/views.ts'

const LINES_KEPT = 20
const MARKS_KEPT = 2000
const THREADS_KEPT = 400

/** The owner of the ledger's `readings`. That of a task or a plan is forgotten with it. */
export class Readings {
  readonly #own: Owned<'readings'>

  constructor(
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {
    this.#own = ledger.own(['readings'], data => {
      if (!data.readings) return
      const known = new Set([...ledger.data.tasks, ...ledger.data.plans].map(({ id }) => id))
      const wanted = data.readings.filter(({ subject, isOfLine }) => isOfLine || known.has(subject))
      data.readings = keepNewest(wanted, LINES_KEPT, ({ isOfLine, at }) => (isOfLine ? at : undefined))
    })
  }

  of({ kind, id }: Subject): Reading {
    const stored = this.ledger.data.readings?.find(({ subject }) => subject === id)
    return stored ?? { subject: id, ...(kind === 'line' && { isOfLine: true }), at: 0, read: [], threads: [] }
  }

  /** `change` gets the record as it is in that write. */
  change(subject: Subject, change: (reading: Reading) => Partial<Reading>): Promise<void> {
    return this.ledger.update(write => {
      const before = this.of(subject)
      const { read, threads, ...rest } = { ...before, ...change(before), at: this.clock.now() }
      const others = this.ledger.data.readings?.filter(each => each !== before) ?? []
      this.#own(write).readings = [
        ...others,
        { ...rest, read: read.slice(-MARKS_KEPT), threads: threads.slice(-THREADS_KEPT) },
      ]
    })
  }
}
