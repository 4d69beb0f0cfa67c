/** The parts of DSH 0.1's services that the adapter calls. Types only: nothing of the host is imported. */
import type { Decision, Dispose, ModelChoice, SessionHeader, Workspace } from '../port.ts'

export const SERVICES = [
  'agentDefaultModel',
  'agentPresets',
  'agents',
  'apiProxy',
  'dshHomePath',
  'permissionPresets',
  'sessionPersistence',
  'sessions',
  'settings',
  'shell',
  'tools',
  'workspaceRegistry',
] as const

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
  readonly events: readonly unknown[]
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

interface Events {
  'session/event'(session: Session, event: { readonly type: string }): void
  'agent/created'(payload: { agent: Agent }): void
  'agent/disposed'(payload: { agent: Agent }): void
  'agent/status'(payload: { agent: Agent }): void
  'agent/inbox/claimed'(payload: { agent: Agent; message: Message }): void
  'agent/inbox/inserted'(payload: { message: Message }): void
  'agent/inbox/discarded'(payload: { agent: Agent; message: Message }): void
  'goal/changed'(payload: { agent: Agent }): void
  'domain/changed'(change: { domain: string }): void
  'credentials/updated'(ref: string): void
  'settings/updated'(): void
  'agent/pre-step'(
    payload: { agent: Agent; messages: readonly Message[]; step: number; signal: AbortSignal },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision>
  'agent/request'(payload: { agent: Agent }, next: () => Promise<ModelChoice>): Promise<ModelChoice>
  'system-prompt/assemble'(
    assembly: Assembly,
    context: { agent?: Agent },
    next: () => Promise<Assembly>,
  ): Promise<Assembly>
  'tools/pre-execute'(
    exec: { name: string; arguments: unknown; agent?: Agent },
    next: () => Promise<Decision | { kind: 'ask'; reason?: string }>,
  ): Promise<Decision | { kind: 'ask'; reason?: string }>
}

export type Rpc<Payload, Value> = (request: {
  rpcId: string
  payload: Payload
}) => Promise<{ result: { ok: true; value: Value } | { ok: false; error: { message: string } } }>

interface CatalogGroup {
  id: string
  name: string
  models: { id: string; name: string; reasoning?: { efforts: { id: string }[] } }[]
}

interface ShellResult {
  exitCode: number | null
  timedOut: boolean
  stdout: { text: string }
  stderr: { text: string }
}

/** Services that a profile may leave out. */
interface OptionalServices {
  commands: { register(definition: object): Dispose; find(agent: Agent, name: string): unknown }
  connection: {
    rpc: {
      handle(
        channel: string,
        handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<{ ok: true; value: unknown }>,
        options: { authority: 'trusted-host' },
      ): unknown
    }
  }
  credentials: { resolve(ref: string): Promise<{ value: string } | undefined> }
  goals: {
    get(agent: Agent): { activation: string; phase: string; objective: string } | undefined
    disarm(agent: Agent): unknown
  }
  jobs: {
    list(agent: Agent): { id: string; label: string; status: string; startedAt: number; ownerSession?: string }[]
    kill(id: string, agent: Agent): unknown
    onJobsChanged(listener: (owner: Agent | undefined) => void): Dispose
  }
  sessionProjectionCache: { cachedSnapshot(header: SessionHeader): { values: { title?: string | null } } | undefined }
  sessionProjections: {
    snapshot(session: Session): { values: { contextPressure?: { projectedTokens?: number; contextWindow?: number } } }
  }
  sessionTitle: { rename(session: Session, title: string): unknown }
  subagents: { drainContinuableChildren(parent: Agent, ids: readonly string[]): Promise<void> }
  tokenMeter: { measure(session: Session): { totalTokens: number } }
}

interface PlanMode {
  get(agent: Agent): { active: boolean; pending?: boolean }
  set(agent: Agent, active: boolean): unknown
}

export interface Context {
  on<E extends keyof Events>(event: E, listener: Events[E], options?: { prepend: true }): Dispose
  effect(start: () => () => void | Promise<void>): Dispose
  inject(services: readonly string[], start: (ctx: Context) => void): unknown
  plugin(plugin: { name: string; apply(ctx: Context): void }): { dispose(): Promise<void> }
  get<S extends keyof OptionalServices>(service: S): OptionalServices[S] | undefined

  dshHomePath(...segments: string[]): string
  agentDefaultModel: { currentSelection(): ModelChoice }
  agentPresets: {
    readonly defaultId: string
    list(): Promise<{ id: string; broken?: string }[]>
    serviceFor(agent: Agent, name: 'planMode'): PlanMode | undefined
  }
  agents: { list(): Agent[] }
  apiProxy: {
    sessions: {
      create: Rpc<{ sessionId: string; workspaceId?: string; cwd?: string; agentPreset?: string }, unknown>
      models: Rpc<{ sessionId: string }, { current: ModelChoice }>
    }
    llm: { models: Rpc<object, { groups: CatalogGroup[] }> }
  }
  permissionPresets: {
    readonly names: readonly string[]
    resolve(name: string): { sandbox: string; approval: string }
    set(session: Session, name: string): void
  }
  sessionPersistence: {
    list(): Promise<SessionHeader[]>
    locate(header: SessionHeader): { path: string } | undefined
    inspect(id: string): Promise<{ meta: SessionHeader; events: readonly unknown[] }>
  }
  sessions: { flush(session: Session): Promise<unknown> }
  settings: {
    register(
      namespace: string,
      schema: unknown,
      options: { base: unknown },
    ): { get(): unknown; watch(listener: (next: unknown) => void): Dispose }
    get(namespace: 'locale'): { preference?: string } | undefined
    describe(): { value: unknown }[]
  }
  shell: { resolve(request: object): object; run(spec: object): Promise<ShellResult> }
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
