import type { Ledger } from '../../ledger/ledger.ts'
import type { Line } from '../../ledger/schema.ts'

/** Such a record outlasts the work, so these pile up. The others come and go with each turn. */
function isLasting({ id, sessions, leader }: Line): boolean {
  return sessions.length > 1 || sessions[0] !== id || leader === true
}

/** Which sessions make up which line of work. Records name lines, so that they follow the work. */
export class Lines {
  #lasting: { readonly line: Line; readonly length: number; readonly leader: Line['leader'] }[] = []
  #byId = new Map<string, Line>()
  #bySession = new Map<string, Line>()
  #transient = new Map<string, Line>()
  #revision = -1

  constructor(private readonly ledger: Ledger) {}

  /** The same object for as long as no line has gained a session, or begun or ceased to be a Leader. */
  get shape(): object {
    this.#index()
    return this.#lasting
  }

  /** The line that a session belongs to. */
  of(sessionId: string): string {
    return this.recordFor(sessionId)?.id ?? sessionId
  }

  /** The record of the line that a session belongs to. */
  recordFor(sessionId: string): Line | undefined {
    this.#index()
    return this.#bySession.get(sessionId) ?? this.#transient.get(sessionId)
  }

  record(line: string): Line | undefined {
    this.#index()
    return this.#byId.get(line) ?? this.#transient.get(line)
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
    this.#transient = new Map(lines.filter(line => !isLasting(line)).map(line => [line.id, line]))
    const lasting = lines.filter(isLasting)
    const unchanged =
      lasting.length === this.#lasting.length &&
      this.#lasting.every(
        ({ line, length, leader }, index) =>
          line === lasting[index] && line.sessions.length === length && line.leader === leader,
      )
    if (unchanged) return
    this.#lasting = lasting.map(line => ({ line, length: line.sessions.length, leader: line.leader }))
    this.#byId = new Map(lasting.map(line => [line.id, line]))
    // A session that handed off and then began a new line is in both. The later record has it.
    this.#bySession = new Map(lasting.flatMap(line => line.sessions.map(session => [session, line])))
  }
}
