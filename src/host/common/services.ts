/** The parts of DSH's services that 0.1 and 0.2 have alike. Types only: nothing of the host is imported. */
import type { Decision, Dispose, ModelChoice, SessionHeader, Workspace } from '../port.ts'

/** Without one of these, nothing of the plugin can work. */
export const ESSENTIAL = ['agentDefaultModel', 'agents', 'dshHomePath', 'sessions', 'tools', 'workspaceRegistry']

export interface Message {
  readonly id: string
  readonly role: 'user'
  readonly content: readonly { readonly type: string; readonly text?: string }[]
  readonly source: {
    readonly kind: string
    readonly plugin?: string
    readonly form?: string
    readonly summary?: string
    readonly senderSessionId?: string
  }
}

export interface Session {
  readonly id: string
  readonly header: SessionHeader
  requestContext(): { contextWindow?: number } | undefined
}

export interface Agent {
  readonly id: string
  readonly session: Session
  readonly status: 'idle' | 'running'
  readonly ctx: Context
  readonly inbox: {
    readonly nextTurn: readonly Message[]
    readonly nextStep: readonly Message[]
    prepend(target: 'next-turn', message: Message): void
    append(target: 'next-turn' | 'next-step', message: Message): void
    remove(id: string): boolean
  }
  followup(message: Message): void
  steer(message: Message): void
  inject(message: Message): void
  cancel(cause: { kind: 'hook'; reason: string }, options: { keepInbox: true }): void
}

export interface Assembly {
  readonly sections: readonly { readonly name: string }[]
  readonly tools: readonly { readonly name: string }[]
  readonly variables: Readonly<Record<string, string | undefined>>
}

export type StepDecision = { kind: 'reject' } | { kind: 'enter'; messages: readonly Message[] }

/** `cancel` is DSH 0.2's. */
type ToolDecision = Decision | { kind: 'ask'; reason?: string } | { kind: 'cancel' }

interface Events {
  'session/event'(session: Session, event: { readonly type: string }): void
  'agent/created'(payload: { agent: Agent }): void
  'agent/disposed'(payload: { agent: Agent }): void
  'agent/status'(payload: { agent: Agent }): void
  'agent/inbox/claimed'(payload: { agent: Agent; message: Message }): void
  'agent/inbox/inserted'(payload: { agent: Agent; message: Message }): void
  'agent/inbox/discarded'(payload: { agent: Agent; message: Message }): void
  'goal/changed'(payload: { agent: Agent }): void
  'domain/changed'(change: { domain: string }): void
  'agent/pre-step'(
    payload: { agent: Agent; messages: readonly Message[]; step: number; signal: AbortSignal },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision>
  'system-prompt/assemble'(
    assembly: Assembly,
    context: { agent?: Agent },
    next: () => Promise<Assembly>,
  ): Promise<Assembly>
  'tools/pre-execute'(
    exec: { name: string; arguments: unknown; agent?: Agent },
    next: () => Promise<ToolDecision>,
  ): Promise<ToolDecision>
}

export interface Catalog {
  groups: {
    id: string
    name: string
    models: { id: string; name: string; reasoning?: { efforts: { id: string }[] } }[]
  }[]
}

export interface Job {
  readonly id: string
  readonly label: string
  readonly status: string
  readonly startedAt: number
}

export interface ShellResult {
  exitCode: number | null
  timedOut: boolean
  stdout: { text: string }
  stderr: { text: string }
}

/** Services that a profile may leave out. */
interface OptionalServices {
  agentPresets: {
    readonly defaultId: string
    list(): Promise<{ id: string; broken?: string }[]>
    serviceFor(agent: Agent, name: 'planMode'): PlanMode | undefined
  }
  commands: { register(definition: object): Dispose; find(agent: Agent, name: string): unknown }
  credentials: { resolve(ref: string): Promise<{ value: string } | undefined> }
  goals: {
    get(agent: Agent): { activation: string; phase: string; objective: string } | undefined
    disarm(agent: Agent): unknown
  }
  loader: { await(): Promise<void>; entries(): Iterable<{ options: { name: string }; disabled: boolean }> }
  permissionPresets: {
    readonly names: readonly string[]
    resolve(name: string): { sandbox: string; approval: string }
    set(session: Session, name: string): void
  }
  sessionProjections: {
    snapshot(session: Session): { values: { contextPressure?: { projectedTokens?: number; contextWindow?: number } } }
  }
  sessionTitle: { rename(session: Session, title: string): unknown }
  settings: { describe(): { ns: string; value?: { preference?: string } }[] }
  tokenMeter: { measure(session: Session): { totalTokens: number } }
}

interface PlanMode {
  get(agent: Agent): { active: boolean; pending?: boolean }
  set(agent: Agent, active: boolean): unknown
}

export interface Context {
  on<E extends keyof Events>(event: E, listener: Events[E], options?: { prepend: true }): Dispose
  effect(start: () => () => void | Promise<void>): Dispose
  inject(services: readonly string[], start: (ctx: this) => void): { dispose(): Promise<void> }
  plugin(plugin: { name: string; apply(ctx: Context): void }): { dispose(): Promise<void> }
  get<S extends keyof OptionalServices>(service: S): OptionalServices[S] | undefined

  dshHomePath(...segments: string[]): string
  agentDefaultModel: { currentSelection(): ModelChoice }
  agents: { list(): Agent[] }
  sessions: { flush(session: Session): Promise<unknown> }
  tools: {
    register(definition: object): Dispose
    get(name: string): unknown
    guard(guard: (exec: object) => string | undefined): Dispose
  }
  workspaceRegistry: {
    readonly archivedSessionIds: readonly string[]
    list(): Workspace[]
    resolveByPath(path: string): Promise<Workspace | undefined>
    create(path: string, title: string): Promise<Workspace>
    delete(id: string): Promise<boolean>
  }
}
