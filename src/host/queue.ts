import { setImmediate as nextTurn } from 'node:timers/promises'
import type { PersonLanguage } from './language.ts'
import { lostPrompts } from './lost-prompts.ts'
import { isMail, isPrompt, isReminder, messageOfOurs } from './messages.ts'
import type { DeliveryMode, LogPosition, OutgoingMessage, Queue } from './port.ts'
import type { Agent, Message } from './services.ts'

/** The messages that wait for one agent, and the turn that takes them. */
export class AgentQueue implements Queue {
  /** The ids that the open turn took from the queue. */
  readonly taken = new Set<string>()
  /** The person's prompts that a step took and has not logged yet. A cancel at that moment can lose them. */
  readonly unloggedPrompts = new Map<string, Message>()
  /** Our messages that were just taken out of the queue, until it is known whether the person did that. */
  readonly leaving = new Set<string>()
  /** True while we change the queue, so that our change is not taken for the person's. */
  editing = false
  /** The signal of the agent's latest turn. */
  turnSignal: AbortSignal | undefined
  /** What is to become of the queue once a turn that we ended has wound down. */
  #afterHalt: 'stand' | 'run' | undefined

  constructor(
    private readonly agent: Agent,
    private readonly language: PersonLanguage,
    private readonly flush: () => Promise<void>,
  ) {}

  messages(): Message[] {
    return [...this.agent.inbox.nextStep, ...this.agent.inbox.nextTurn]
  }

  /** Whether the host, which has just emptied the queue, did so in order to unload the session. */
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
    return [...this.messages().flatMap(message => (isMail(message) ? message.id : [])), ...this.leaving]
  }

  hasTaken(id: string): boolean {
    return this.taken.has(id)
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

  prompts(): number {
    return this.messages().filter(isPrompt).length
  }

  requeueLostPrompts(stop: LogPosition | undefined): void {
    const { session } = this.agent
    this.#putBack(lostPrompts(session.snapshotEvents(), session.inheritedEventCount, stop))
  }

  async movePromptsTo(successor: AgentQueue): Promise<void> {
    const prompts = this.messages().filter(message => isPrompt(message) || isReminder(message))
    for (const prompt of prompts.filter(each => !successor.#holds(each))) {
      successor.agent.inbox.append(this.agent.inbox.nextStep.includes(prompt) ? 'next-step' : 'next-turn', prompt)
    }
    // The copies are on disk before the originals go, so a crash loses none.
    await successor.flush()
    // A prompt that is no longer here was taken or removed meanwhile, and must not run there as well.
    for (const { id } of prompts) if (!this.agent.inbox.remove(id)) successor.withdraw(id)
    await this.flush()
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
    if (afterHalt === 'run' && (this.agent.inbox.nextTurn.length > 0 || this.prompts() > 0)) this.wake()
  }

  #holds({ id }: Message): boolean {
    return this.messages().some(message => message.id === id)
  }

  /** Later releases put back what a cancelled turn had taken by themselves, and DSH refuses an id that is queued. */
  #putBack(prompts: readonly Message[]): void {
    for (const prompt of prompts.toReversed()) if (!this.#holds(prompt)) this.agent.inbox.prepend('next-turn', prompt)
  }
}
