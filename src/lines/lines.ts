import type { Ledger } from '../ledger/ledger.ts'
import type { LedgerData, Line } from '../ledger/schema.ts'

/** The record of a line, made if it had none. For use inside a ledger update. */
export function recordOf(data: LedgerData, id: string): Line {
  const known = data.lines.find(line => line.id === id)
  if (known) return known
  const line: Line = { id, sessions: [id] }
  data.lines.push(line)
  return line
}

/** Which sessions make up which line of work. Records name lines, so that they follow the work. */
export class Lines {
  #byId = new Map<string, Line>()
  #bySession = new Map<string, Line>()
  #revision = -1

  constructor(private readonly ledger: Ledger) {}

  /** The line that a session belongs to. */
  of(sessionId: string): string {
    return this.recordFor(sessionId)?.id ?? sessionId
  }

  /** The record of the line that a session belongs to. */
  recordFor(sessionId: string): Line | undefined {
    this.#index()
    return this.#bySession.get(sessionId)
  }

  record(line: string): Line | undefined {
    this.#index()
    return this.#byId.get(line)
  }

  /** Oldest first. */
  sessions(line: string): readonly string[] {
    return this.record(line)?.sessions ?? [line]
  }

  /** The session that does the line's work now. */
  current(line: string): string {
    return this.sessions(line).at(-1) ?? line
  }

  /** Where something addressed to this session goes: to itself, or to its successor. */
  forward(sessionId: string): string {
    return this.recordFor(sessionId)?.sessions.at(-1) ?? sessionId
  }

  #index(): void {
    if (this.#revision === this.ledger.revision) return
    this.#revision = this.ledger.revision
    const { lines } = this.ledger.data
    this.#byId = new Map(lines.map(line => [line.id, line]))
    // A session that handed off and then began a new line is in both. The later record has it.
    this.#bySession = new Map(lines.flatMap(line => line.sessions.map(session => [session, line])))
  }
}
