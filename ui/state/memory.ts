/** The memory keeps what the person has typed or opened for as long as the tab lives, whichever components come and go. */
import { NAMESPACE } from '../../src/protocol/names.ts'
import type { Subject } from '../../src/protocol/views.ts'
import { Cell } from '../host/cell.ts'

export interface BoardState {
  readonly review?: Subject | undefined
  /** The review was opened from a conversation, so leaving it closes the board. */
  readonly isReviewOnly?: boolean
}

export class Memory {
  /** The value is `undefined` while the board is closed. */
  readonly board = new Cell<BoardState | undefined>(undefined)
  /** This error came after the row that had caused it was gone. */
  readonly strayError = new Cell<unknown>(undefined)
  readonly #cells = new Map<string, Cell<unknown>>()

  cell<Value>(key: string, initial: Value): Cell<Value> {
    if (!this.#cells.has(key)) this.#cells.set(key, new Cell<unknown>(initial))
    return this.#cells.get(key) as Cell<Value>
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
