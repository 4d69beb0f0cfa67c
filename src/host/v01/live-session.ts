import { inertJson } from '../../util/text.ts'
import { PLUGIN_NAME } from '../names.ts'
import type {
  Background,
  DeliveryMode,
  Dispose,
  HostTool,
  LiveSession,
  OutgoingMessage,
  SessionHeader,
} from '../port.ts'
import type { Agent, Context, Message } from './services.ts'

export function isOurs({ source }: Message): boolean {
  return source.kind === 'plugin' && source.plugin === PLUGIN_NAME
}

/** One loaded agent of DSH 0.1. */
export class AgentSession implements LiveSession {
  readonly id: string
  readonly header: SessionHeader
  readonly loadedAt = Date.now()
  readonly subagents = new Set<AgentSession>()
  /** Ids that the open turn took from the queue. */
  readonly taken = new Set<string>()
  /** Subagents that we stopped, whose closing notice must not start a turn. */
  readonly silenced = new Set<string>()
  /** True while we change the queue, so that our change is not taken for the person's. */
  editingQueue = false

  constructor(
    private readonly ctx: Context,
    private readonly agent: Agent,
  ) {
    this.id = agent.id
    this.header = agent.session.header
  }

  events(): readonly unknown[] {
    return this.agent.session.events
  }

  isRunning(): boolean {
    return this.agent.status === 'running'
  }

  background(): Background[] {
    const jobs = (this.ctx.get('jobs')?.list(this.agent) ?? [])
      .filter(job => job.ownerSession === this.id && (job.status === 'running' || job.status === 'stopping'))
      .map(({ id, label, startedAt }): Background => ({ kind: 'job', id, label, startedAt }))
    const subagents = [...this.subagents].map(({ id, loadedAt }): Background => ({
      kind: 'subagent',
      id,
      label: id,
      startedAt: loadedAt,
    }))
    return [...jobs, ...subagents]
  }

  hasArmedGoal(): boolean {
    return this.ctx.get('goals')?.get(this.agent)?.activation === 'armed'
  }

  async flush(): Promise<void> {
    await this.ctx.sessions.flush(this.agent.session)
  }

  queuedMail(): string[] {
    const { nextStep, nextTurn } = this.agent.inbox
    return [...nextStep, ...nextTurn].filter(isOurs).map(message => message.id)
  }

  hasTaken(id: string): boolean {
    return this.taken.has(id)
  }

  hand({ id, text, summary }: OutgoingMessage, mode: DeliveryMode): void {
    // DSH 0.2 refuses to migrate a log whose sources have any other kind or field.
    const form = summary === undefined ? { form: 'relay' } : { form: 'notice', summary }
    const source = { kind: 'plugin', plugin: PLUGIN_NAME, ...form }
    const message: Message = { id, role: 'user', content: [{ type: 'text', text }], source }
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

  stopTurn(reason: string): void {
    this.agent.cancel({ kind: 'hook', reason }, { keepInbox: true })
    const { nextStep, nextTurn } = this.agent.inbox
    if (nextTurn.length > 0 || nextStep.some(message => message.source.kind === 'user')) this.wake()
  }

  async stopBackground(work: readonly Background[]): Promise<void> {
    const subagents: string[] = []
    for (const { kind, id } of work) {
      if (kind === 'job') this.ctx.get('jobs')?.kill(id, this.agent)
      else subagents.push(id)
    }
    for (const id of subagents) this.silenced.add(id)
    await this.ctx.get('subagents')?.drainContinuableChildren(this.agent, subagents)
  }

  disarmGoal(): void {
    this.ctx.get('goals')?.disarm(this.agent)
  }

  rename(title: string): void {
    this.ctx.get('sessionTitle')?.rename(this.agent.session, title)
  }

  setPermission(preset: string): void {
    this.ctx.permissionPresets.set(this.agent.session, preset)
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
}
