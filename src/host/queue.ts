import { setImmediate as nextTurn } from 'node:timers/promises'
import type { PersonLanguage } from './language.ts'
import { isLogged, lostPrompts } from './lost-prompts.ts'
import { isMail, isPrompt, isReminder, messageOfOurs, textIn } from './messages.ts'
import type { DeliveryMode, LogPosition, OutgoingMessage, Queue, QueuedPrompt } from './port.ts'
import type { Agent, Message } from './services.ts'

/** This class adapts one agent's queue of messages, and the turn that takes them, to the port. */
export class AgentQueue implements Queue {
  /** The open turn took the messages with these ids from the queue. */
  readonly taken = new Set<string>()
  /**
   * A step has taken these prompts of the person's and has not logged them yet. A cancel at that moment can lose them.
   */
  readonly unloggedPrompts = new Map<string, Message>()
  /** These messages of ours have just left the queue, and it is not yet known whether the person removed them. Each has its text. */
  readonly leaving = new Map<string, string>()
  /** This is true while the plugin changes the queue, so that the change is not taken for the person's. */
  editing = false
  /** This signal belongs to the agent's latest turn. */
  turnSignal: AbortSignal | undefined
  /** Once a turn that the plugin ended is over, this says whether the queue stays as it is or runs. */
  #afterHalt: 'stand' | 'run' | undefined

  constructor(
    private readonly agent: Agent,
    private readonly language: PersonLanguage,
    private readonly flush: () => Promise<void>,
  ) {}

  messages(): Message[] {
    return [...this.agent.inbox.nextStep, ...this.agent.inbox.nextTurn]
  }

  /** Says whether DSH, which has just emptied the queue, did so in order to unload the session. */
  async isBeingUnloaded(): Promise<boolean> {
    let disposed = false
    const forget = this.agent.ctx.effect(() => () => void (disposed = true))
    await nextTurn()
    // An idle agent's scope is disposed at once. A running one's waits for the turn, which was aborted.
    const closing = disposed || (this.turnSignal?.reason as { kind?: string } | undefined)?.kind === 'disposed'
    forget()
    return closing
  }

  mail(): string[] {
    return [...this.messages().flatMap(message => (isMail(message) ? message.id : [])), ...this.leaving.keys()]
  }

  hasTaken(id: string): boolean {
    return this.taken.has(id)
  }

  hasTakenPrompt(): boolean {
    return this.unloggedPrompts.size > 0
  }

  hand(outgoing: OutgoingMessage, mode: DeliveryMode): void {
    const message = messageOfOurs(outgoing, this.language)
    if (mode === 'first') {
      this.agent.inbox.prepend('next-turn', message)
      this.wake()
    } else {
      this.agent[mode](message)
    }
  }

  withdraw(id: string): void {
    this.editing = true
    try {
      this.agent.inbox.remove(id)
    } finally {
      this.editing = false
    }
  }

  wake(): void {
    // Only a send wakes an agent. Sending the last message again leaves the order as it is.
    const queued = this.agent.inbox.nextTurn.at(-1)
    const last = queued ?? this.agent.inbox.nextStep.at(-1)
    if (!last) return
    this.withdraw(last.id)
    try {
      this.agent[queued ? 'followup' : 'steer'](last)
    } catch (error) {
      // An agent that is closing may refuse a send, and the withdrawn message can be the person's.
      if (!this.#holds(last)) this.agent.inbox.append(queued ? 'next-turn' : 'next-step', last)
      throw error
    }
  }

  prompts(): QueuedPrompt[] {
    return this.messages().flatMap(message => (isPrompt(message) ? { id: message.id, text: textIn(message) } : []))
  }

  requeueLostPrompts(stop: LogPosition | undefined): void {
    const { session } = this.agent
    this.#putBack(lostPrompts(session.snapshotEvents(), session.inheritedEventCount, stop))
  }

  async movePromptsTo(successor: AgentQueue): Promise<void> {
    // A crash can leave a prompt in both queues, and the person can wake either session before the move goes on.
    this.#withdrawTakenBy(successor)
    successor.#withdrawTakenBy(this)
    const prompts = this.#movable()
    for (const prompt of prompts.filter(each => !successor.#holds(each))) {
      successor.agent.inbox.append(this.agent.inbox.nextStep.includes(prompt) ? 'next-step' : 'next-turn', prompt)
    }
    // The copies are on disk before the originals go, so a crash loses none.
    await successor.flush()
    // A prompt that has left this queue was taken or removed meanwhile, so the successor must not run it too.
    for (const { id } of prompts) if (!this.agent.inbox.remove(id)) successor.withdraw(id)
    await Promise.all([this.flush(), successor.flush()])
  }

  stopTurn(reason: string): void {
    this.halt(reason)
    if (this.#afterHalt) this.#afterHalt = 'run'
  }

  halt(reason: string): void {
    if (this.agent.status === 'running') this.#afterHalt = 'stand'
    this.agent.cancel({ kind: 'hook', reason }, { keepInbox: true })
  }

  becameIdle(): void {
    const afterHalt = this.#afterHalt
    const unlogged = [...this.unloggedPrompts.values()]
    this.#afterHalt = undefined
    this.unloggedPrompts.clear()
    if (!afterHalt) return
    this.#putBack(unlogged)
    if (afterHalt === 'run' && (this.agent.inbox.nextTurn.length > 0 || this.prompts().length > 0)) this.wake()
  }

  #movable(): Message[] {
    return this.messages().filter(message => isPrompt(message) || isReminder(message))
  }

  #withdrawTakenBy(other: AgentQueue): void {
    for (const { id } of this.#movable()) {
      if (other.hasTaken(id) || isLogged(other.agent.session.snapshotEvents(), id)) this.withdraw(id)
    }
  }

  #holds({ id }: Message): boolean {
    return this.messages().some(message => message.id === id)
  }

  /**
   * A prompt that is already queued is skipped, because later releases put prompts back themselves and DSH refuses a
   * repeated id.
   */
  #putBack(prompts: readonly Message[]): void {
    for (const prompt of prompts.toReversed()) if (!this.#holds(prompt)) this.agent.inbox.prepend('next-turn', prompt)
  }
}
