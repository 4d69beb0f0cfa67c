import { setImmediate as nextTurn } from 'node:timers/promises'
import { messageOf } from '../../util/errors.ts'
import { inertJson } from '../../util/text.ts'
import type {
  Background,
  ContextUse,
  DeliveryMode,
  Dispose,
  HostCommand,
  HostTool,
  LiveSession,
  LogPlace,
  ModelChoice,
  OutgoingMessage,
  SessionHeader,
} from '../port.ts'
import { required } from './capabilities.ts'
import type { Dialect } from './dialect.ts'
import { lostPrompts } from './lost-prompts.ts'
import { isOurs, isPrompt, messageOfOurs } from './messages.ts'
import type { Agent, Context, Message } from './services.ts'

/** One loaded agent. */
export class AgentSession implements LiveSession {
  readonly id: string
  readonly header: SessionHeader
  readonly loadedAt = Date.now()
  readonly subagents = new Set<AgentSession>()
  /** Ids that the open turn took from the queue. */
  readonly taken = new Set<string>()
  /** The person's prompts that a step took and has not logged yet. A cancel at that moment would lose them. */
  readonly unloggedPrompts = new Map<string, Message>()
  /** Subagents that we stopped, whose closing notice must not start a turn. */
  readonly silenced = new Set<string>()
  /** Our messages that were just taken out of the queue, until it is known whether by the person. */
  readonly leaving = new Set<string>()
  /** True while we change the queue, so that our change is not taken for the person's. */
  editingQueue = false
  /** Of its latest turn. */
  turnSignal: AbortSignal | undefined
  /** What is to become of the queue once a turn that we ended has wound down. */
  #afterHalt: 'stand' | 'run' | undefined

  constructor(
    private readonly ctx: Context,
    private readonly dialect: Dialect,
    private readonly agent: Agent,
  ) {
    this.id = agent.id
    this.header = dialect.headerOf(agent.session)
  }

  events(): readonly unknown[] {
    return this.dialect.eventsOf(this.agent.session)
  }

  isRunning(): boolean {
    return this.agent.status === 'running'
  }

  /** Whether the host, which has just emptied the queue, did so in order to unload the session. */
  async turnsOutToClose(): Promise<boolean> {
    let disposed = false
    const forget = this.agent.ctx.effect(() => () => void (disposed = true))
    await nextTurn()
    // An idle agent's scope is disposed at once. A running one's waits for the turn, which was aborted.
    const closing = disposed || (this.turnSignal?.reason as { kind?: string } | undefined)?.kind === 'disposed'
    forget()
    return closing
  }

  background(): Background[] {
    const jobs = this.dialect
      .jobsOf(this.agent)
      .filter(job => job.status === 'running' || job.status === 'stopping')
      .map(({ id, label, startedAt }): Background => ({ kind: 'job', id, label, startedAt }))
    const subagents = [...this.subagents].map(({ id, loadedAt }): Background => ({
      kind: 'subagent',
      id,
      label: id,
      startedAt: loadedAt,
    }))
    return [...jobs, ...subagents]
  }

  hasSubagents(): boolean {
    return this.subagents.size > 0
  }

  hasArmedGoal(): boolean {
    return this.ctx.get('goals')?.get(this.agent)?.activation === 'armed'
  }

  goal(): string | undefined {
    const goal = this.ctx.get('goals')?.get(this.agent)
    return goal?.phase === 'complete' ? undefined : goal?.objective
  }

  inPlanMode(): boolean {
    const mode = this.ctx.get('agentPresets')?.serviceFor(this.agent, 'planMode')?.get(this.agent)
    return mode?.pending ?? mode?.active ?? false
  }

  contextUse(): ContextUse | undefined {
    const { session } = this.agent
    const pressure = this.ctx.get('sessionProjections')?.snapshot(session).values.contextPressure
    const tokens = pressure?.projectedTokens ?? this.ctx.get('tokenMeter')?.measure(session).totalTokens
    const window = pressure?.contextWindow ?? session.requestContext()?.contextWindow
    return tokens === undefined ? undefined : { tokens, window }
  }

  model(): Promise<ModelChoice> {
    return this.dialect.modelOf(this.agent)
  }

  async flush(): Promise<void> {
    await this.ctx.sessions.flush(this.agent.session)
  }

  queuedMail(): string[] {
    return [...this.#queue().flatMap(message => (isOurs(message) ? message.id : [])), ...this.leaving]
  }

  hasTaken(id: string): boolean {
    return this.taken.has(id)
  }

  hand(outgoing: OutgoingMessage, mode: DeliveryMode): void {
    const message = messageOfOurs(outgoing, this.dialect.sender)
    if (mode === 'first') {
      this.agent.inbox.prepend('next-turn', message)
      this.wake()
    } else {
      this.agent[mode](message)
    }
  }

  withdraw(id: string): void {
    this.editingQueue = true
    try {
      this.agent.inbox.remove(id)
    } finally {
      this.editingQueue = false
    }
  }

  wake(): void {
    // Only a send wakes an agent. Sending the last message again leaves the order as it is.
    const queued = this.agent.inbox.nextTurn.at(-1)
    const last = queued ?? this.agent.inbox.nextStep.at(-1)
    if (!last) return
    this.withdraw(last.id)
    this.agent[queued ? 'followup' : 'steer'](last)
  }

  queuedPrompts(): number {
    return this.#queue().filter(isPrompt).length
  }

  requeueLostPrompts(stop: LogPlace | undefined): void {
    const lost = lostPrompts(this.events(), this.header.seedLength ?? 0, stop)
    for (const prompt of lost.reverse()) this.agent.inbox.prepend('next-turn', prompt)
  }

  async movePromptsTo(successor: AgentSession): Promise<void> {
    const prompts = this.#queue().filter(isPrompt)
    const copied = new Set(successor.#queue().map(message => message.id))
    for (const prompt of prompts.filter(({ id }) => !copied.has(id))) {
      successor.agent.inbox.append(this.agent.inbox.nextStep.includes(prompt) ? 'next-step' : 'next-turn', prompt)
    }
    // The copies are on disk before the originals go, so a crash loses none.
    await successor.flush()
    // One that is no longer here was taken or removed meanwhile, and must not run there as well.
    for (const { id } of prompts) if (!this.agent.inbox.remove(id)) successor.withdraw(id)
    await this.flush()
  }

  stopTurn(reason: string): void {
    this.halt(reason)
    if (this.#afterHalt) this.#afterHalt = 'run'
  }

  halt(reason: string): void {
    if (this.isRunning()) this.#afterHalt = 'stand'
    this.agent.cancel({ kind: 'hook', reason }, { keepInbox: true })
  }

  becameIdle(): void {
    const afterHalt = this.#afterHalt
    const unlogged = [...this.unloggedPrompts.values()]
    this.#afterHalt = undefined
    this.unloggedPrompts.clear()
    if (!afterHalt) return
    for (const prompt of unlogged.reverse()) this.agent.inbox.prepend('next-turn', prompt)
    if (afterHalt === 'run' && (this.agent.inbox.nextTurn.length > 0 || this.queuedPrompts() > 0)) this.wake()
  }

  async stopBackground(work: readonly Background[]): Promise<void> {
    const subagents: string[] = []
    for (const { kind, id } of work) {
      if (kind === 'job') this.dialect.killJob(this.agent, id)
      else subagents.push(id)
    }
    for (const id of subagents) this.silenced.add(id)
    await this.dialect.stopSubagents(this.agent, subagents)
  }

  disarmGoal(): void {
    this.ctx.get('goals')?.disarm(this.agent)
  }

  rename(title: string): void {
    this.ctx.get('sessionTitle')?.rename(this.agent.session, title)
  }

  setPermission(preset: string): void {
    required(this.ctx.get('permissionPresets'), 'permissions').set(this.agent.session, preset)
  }

  enterPlanMode(): void {
    this.ctx.get('agentPresets')?.serviceFor(this.agent, 'planMode')?.set(this.agent, true)
  }

  addTool({ name, description, parameters, execute }: HostTool): Dispose {
    return this.agent.ctx.tools.register({
      name,
      description,
      parameters,
      output: {
        schema: { type: 'object', additionalProperties: true },
        render: (_args: unknown, value: unknown) => [{ type: 'text', text: inertJson(value) }],
      },
      // The host refuses a value with `undefined` in it.
      execute: async (args: unknown, exec: { signal: AbortSignal }): Promise<unknown> =>
        JSON.parse(JSON.stringify(await execute(args, exec.signal))),
    })
  }

  addCommand({ name, description, hint, execute }: HostCommand): boolean {
    const commands = this.agent.ctx.get('commands')
    if (!commands || commands.find(this.agent, name)) return false
    const dispose = commands.register({
      name,
      description,
      ...(hint && { input: { hint } }),
      handler: ({ rawInput }: { rawInput: string }) =>
        execute(rawInput.trim()).then(
          text => ({ kind: 'success', text }),
          (error: unknown) => ({ kind: 'error', text: messageOf(error) }),
        ),
    })
    // It is registered on the agent, which outlives a reload of the plugin.
    this.ctx.effect(() => dispose)
    return true
  }

  #queue(): Message[] {
    return [...this.agent.inbox.nextStep, ...this.agent.inbox.nextTurn]
  }
}
