import type { Access } from './access.ts'
import type { AgentSession } from './live-session.ts'
import { settledSubagentOf } from './messages.ts'
import type { Background } from './port.ts'
import type { Agent, Message } from './services.ts'

/**
 * A subagent counts as at work for this long before its first turn and after its last, since DSH needs a moment to
 * start it and to tell its parent. Later releases keep a subagent loaded that has nothing more to do.
 */
const GRACE_MS = 5000

interface Subagent {
  readonly session: AgentSession
  /** At this time the top-level session gave out the work that this subagent does. */
  startedAt: number
  grace: NodeJS.Timeout | undefined
}

/** This class follows all the loaded subagents that work for one top-level session, at any depth. */
export class Subagents {
  readonly #loaded = new Map<string, Subagent>()
  /** The plugin stopped these subagents, so the notice of their end must not start a turn. */
  readonly #stopped = new Set<string>()

  /** `onRest` is called when a subagent's grace runs out, for which DSH sends no event. */
  constructor(
    private readonly access: Access,
    private readonly root: Agent,
    private readonly onRest: () => void,
  ) {}

  add(session: AgentSession): void {
    const startedAt = this.#parentOf(session)?.startedAt ?? this.access.clock.now()
    this.#loaded.set(session.id, { session, startedAt, grace: undefined })
    this.startGrace(session.id)
  }

  remove(id: string): void {
    this.#endGrace(id)
    this.#loaded.delete(id)
  }

  startGrace(id: string): void {
    const subagent = this.#loaded.get(id)
    this.#endGrace(id)
    if (!subagent || this.#stopped.has(id)) return
    const rest = (): void => {
      subagent.grace = undefined
      this.onRest()
    }
    subagent.grace = setTimeout(rest, GRACE_MS).unref()
  }

  /** Follows what is queued for the top-level session and its subagents. */
  noteQueued(receiver: string, message: Message): void {
    const settled = settledSubagentOf(message)
    if (settled !== undefined) return this.#endGrace(settled)
    const subagent = this.#loaded.get(receiver)
    const isNewWork = message.source.kind === 'user' || message.source.senderSessionId === this.root.id
    if (!subagent || !isNewWork) return
    this.#stopped.delete(receiver)
    if (!isAtWork(subagent)) subagent.startedAt = this.access.clock.now()
  }

  /** Says whether a message only tells of the end of a subagent that the plugin stopped. */
  silences(message: Message): boolean {
    return this.#stopped.has(settledSubagentOf(message) ?? '')
  }

  atWork(): Background[] {
    return [...this.#loaded.values()]
      .filter(isAtWork)
      .map(({ session: { id }, startedAt }) => ({ kind: 'subagent', id, label: id, startedAt }))
  }

  /** Stops a subagent and the subagents between it and the top-level session. DSH does not wait for them. */
  stop(id: string): void {
    for (let each = this.#loaded.get(id); each; each = this.#parentOf(each.session)) {
      const { session } = each
      this.#stopped.add(session.id)
      this.#endGrace(session.id)
      // The queue is emptied, because an interrupt leaves it as it is and the next notice would start it.
      for (const message of session.queue.messages()) session.queue.withdraw(message.id)
      this.access.members.require('subagents.interrupt').interrupt(session.id, { kind: 'ancestor', agent: this.root })
    }
  }

  #parentOf({ header }: AgentSession): Subagent | undefined {
    return this.#loaded.get(header.parentSession ?? '')
  }

  #endGrace(id: string): void {
    const subagent = this.#loaded.get(id)
    clearTimeout(subagent?.grace)
    if (subagent) subagent.grace = undefined
  }
}

function isAtWork({ session, grace }: Subagent): boolean {
  return grace !== undefined || session.isRunning()
}
