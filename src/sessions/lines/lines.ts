import type { Ledger } from '../../ledger/ledger.ts'
import type { Line } from '../../ledger/schema.ts'

/**
 * The record of a Leader or of a handoff outlasts the work, so these pile up. Other records come and go with each turn.
 */
function isLasting({ id, sessions, leader }: Line): boolean {
  return sessions.length > 1 || sessions[0] !== id || leader === true
}

/**
 * This class knows which sessions make up which line of work. Ledger records name lines, so that they follow a handoff.
 */
export class Lines {
  #lasting: { readonly line: Line; readonly length: number; readonly leader: Line['leader'] }[] = []
  #byId = new Map<string, Line>()
  #bySession = new Map<string, Line>()
  #transient = new Map<string, Line>()
  #revision = -1

  constructor(private readonly ledger: Ledger) {}

  /**
   * The shape is a key for caches. It stays the same object until a line gains a session, or begins or ceases to be a
   * Leader.
   */
  get shape(): object {
    this.#index()
    return this.#lasting
  }

  /** Gives the id of the line that a session belongs to. */
  of(sessionId: string): string {
    return this.recordFor(sessionId)?.id ?? sessionId
  }

  /** Gives the record of the line that a session belongs to. */
  recordFor(sessionId: string): Line | undefined {
    this.#index()
    return this.#bySession.get(sessionId) ?? this.#transient.get(sessionId)
  }

  record(line: string): Line | undefined {
    this.#index()
    return this.#byId.get(line) ?? this.#transient.get(line)
  }

  /** Lists a line's sessions, oldest first. */
  sessions(line: string): readonly string[] {
    return this.record(line)?.sessions ?? [line]
  }

  /** Gives the session that does the line's work now. */
  current(line: string): string {
    return this.sessions(line).at(-1) ?? line
  }

  /** Gives the session that now receives what is addressed to this one: the session itself, or its latest successor. */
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
    // A session that handed off and then began a new line is in both lines. The later record wins.
    this.#bySession = new Map(lasting.flatMap(line => line.sessions.map(session => [session, line])))
  }
}
