/** The memory keeps what the person has typed or opened for as long as the tab lives, whichever components come and go. */
import * as v from 'valibot'
import { NAMESPACE } from '../../src/protocol/names.ts'
import type { Subject } from '../../src/protocol/views.ts'
import { Cell } from '../host/cell.ts'
import { contained } from '../host/contained.ts'
import type { Dispose } from '../host/port.ts'

export interface BoardState {
  readonly review?: Subject | undefined
  /** The review was opened from a conversation, so leaving it closes the board. */
  readonly isReviewOnly?: boolean
}

const UNSENT = `${NAMESPACE}/unsent`

export class Memory {
  /** The value is `undefined` while the board is closed. */
  readonly board = new Cell<BoardState | undefined>(undefined)
  /** This error came after the row that had caused it was gone. */
  readonly strayError = new Cell<unknown>(undefined)
  readonly #cells = new Map<string, Cell<unknown>>()
  /** These are the words that the person has not sent yet, as the tab held them before it was reloaded. */
  #unsent: Record<string, unknown> = {}

  cell<Value>(key: string, initial: Value): Cell<Value> {
    if (!this.#cells.has(key)) this.#cells.set(key, new Cell<unknown>(initial))
    return this.#cells.get(key) as Cell<Value>
  }

  /** Gives a cell for words that are not sent yet, which also outlasts a reload of the tab. */
  unsentCell<Value>(key: string, schema: v.GenericSchema<Value>, empty: Value): Cell<Value> {
    const kept = (this.#unsent[key] ??= empty)
    return this.cell(key, !this.#cells.has(key) && v.is(schema, kept) ? kept : empty)
  }

  /** The words go into the tab's own storage, so no other tab sends them too, and they end with the tab. */
  keepUnsent(): Dispose {
    const save = (): void => {
      const all = Object.entries(this.#unsent).map(([key, kept]) => [key, this.#cells.get(key)?.get() ?? kept] as const)
      const unsent = Object.fromEntries(all.filter(([, value]) => Object(value).length > 0))
      try {
        sessionStorage.setItem(UNSENT, JSON.stringify(unsent))
      } catch {
        // The storage is full, or refused. A comment without the rows of its diff comes back as outdated.
        contained('Keeping unsent words', () =>
          sessionStorage.setItem(
            UNSENT,
            JSON.stringify(unsent, (name, value: unknown) => (name === 'rows' ? [] : value)),
          ),
        )
      }
    }
    try {
      this.#unsent = v.parse(v.record(v.string(), v.unknown()), JSON.parse(sessionStorage.getItem(UNSENT) ?? '{}'))
    } catch {
      // Without storage, the page only remembers less.
    }
    window.addEventListener('pagehide', save)
    return () => {
      window.removeEventListener('pagehide', save)
      save()
    }
  }
}

/** Reads what `store` left for all tabs. A browser can refuse its storage, and anyone can have edited it. */
export function stored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`${NAMESPACE}/${name}`) ?? 'null')
  } catch {
    return null
  }
}

export function store(name: string, value: unknown): void {
  try {
    localStorage.setItem(`${NAMESPACE}/${name}`, JSON.stringify(value))
  } catch {
    // Without storage, the page only remembers less.
  }
}
