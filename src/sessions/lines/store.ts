import type { Ledger, Owned, WritableData, Write } from '../../ledger/ledger.ts'
import type { Handoff, Line } from '../../ledger/schema.ts'

type WritableLine = WritableData['lines'][number]

/** The ledger records this much of what a line's session is doing. */
export type LineActivity = Pick<Line, 'leader' | 'unsettled' | 'interrupted'>

function isEmpty({ id, sessions, ...rest }: Line): boolean {
  return sessions.length === 1 && sessions[0] === id && Object.values(rest).every(value => value === undefined)
}

/**
 * This class owns the ledger's `lines`, and `Lines` answers questions about them. Call each method inside a ledger
 * update.
 */
export class LineStore {
  readonly #own: Owned<'lines'>

  constructor(ledger: Ledger) {
    this.#own = ledger.own(['lines'], data => (data.lines = data.lines.filter(line => !isEmpty(line))))
  }

  markUnsettled(write: Write, id: string, at: number): void {
    this.#recordOf(write, id).unsettled ??= { at, background: false }
  }

  /** A field that is given as `undefined` is cleared. Clearing `moving` gives up a handoff that has begun. */
  set(write: Write, id: string, fields: LineActivity | Pick<Line, 'toldToHandOff' | 'declined' | 'moving'>): void {
    Object.assign(this.#recordOf(write, id), fields)
  }

  /** Marks as interrupted every line that an earlier process left unsettled, and returns their ids. */
  interruptUnsettled(write: Write, processStart: number): string[] {
    return this.#own(write).lines.flatMap(line => {
      if (!line.unsettled || line.unsettled.at >= processStart) return []
      const cutOff = line.unsettled.background ? line.unsettled : (line.interrupted ?? line.unsettled)
      line.interrupted = { ...cutOff, at: processStart, dismissed: undefined }
      line.unsettled = undefined
      return line.id
    })
  }

  dismissInterruption(write: Write, id: string): void {
    const line = this.#recordOf(write, id)
    line.interrupted &&= { ...line.interrupted, dismissed: true }
  }

  /** Makes the successor the line's current session, and drops what was about the old one. */
  completeMove(write: Write, id: string, handoff: Handoff): void {
    const line = this.#recordOf(write, id)
    line.sessions = [...line.sessions, handoff.to]
    line.handoffs = [...(line.handoffs ?? []), handoff]
    line.moving = line.interrupted = line.toldToHandOff = line.declined = undefined
  }

  /** Gives a line of its own to a session that has handed off its earlier work. */
  startLine(write: Write, sessionId: string): void {
    this.#own(write).lines.push({ id: `line-${crypto.randomUUID()}`, sessions: [sessionId] })
  }

  /** A line without a record gets one, which is pruned again if it stays empty. */
  #recordOf(write: Write, id: string): WritableLine {
    const { lines } = this.#own(write)
    const known = lines.find(line => line.id === id)
    if (known) return known
    const line = { id, sessions: [id] }
    lines.push(line)
    return line
  }
}
