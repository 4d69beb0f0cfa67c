/**
 * These types describe the parts of DSH that the plugin uses. They are written out here so that nothing of DSH is
 * imported. A member that a later release is known to remove is left out, and an answer that is checked on arrival is
 * `unknown`.
 */
import type { Localized } from '../wording/voices.ts'
import type { Dispose, ModelChoice, SessionHeader } from './port.ts'

export interface Message {
  readonly id: string
  readonly role: 'user'
  readonly content: readonly { readonly type: string; readonly text?: string }[]
  readonly source: {
    readonly kind: string
    readonly form?: string
    readonly summary?: string
    readonly senderSessionId?: string
  }
}

export interface Session {
  readonly id: string
  readonly header: SessionHeader
  /** A fork copied this many leading events from its parent. */
  readonly inheritedEventCount: number
  snapshotEvents(): readonly unknown[]
  requestContext?(): unknown
}

export interface Agent {
  readonly id: string
  readonly session: Session
  readonly status: 'idle' | 'running'
  /** What is registered through this context belongs to the agent, and outlasts the plugin. */
  readonly ctx: Context
  readonly model?: { current(): unknown; select(choice: ModelChoice): void }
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

export interface SessionEvent {
  readonly type: string
  readonly data: unknown
}

export type StepDecision = { kind: 'reject' } | { kind: 'enter'; messages: readonly Message[] }

export interface Question {
  readonly kind: 'ask'
  /** DSH logs this text, and shows it where there is no `displayReason`. */
  readonly reason?: string
  /** The page picks the text in its own language, or else the English one. */
  readonly displayReason?: Partial<Localized>
}

export type ToolDecision =
  | Question
  | { readonly kind: 'allow' | 'cancel' }
  | { readonly kind: 'deny'; readonly reason: string }

export interface ToolExecution {
  readonly name: string
  readonly arguments: unknown
  readonly agent?: Agent
  readonly signal?: AbortSignal
}

/** The other fields of this decision can replace or block a result, and the plugin passes them on unread. */
export interface ResultDecision {
  readonly additionalContexts?: readonly Message[]
}

export interface Events {
  'session/event'(session: Session, event: SessionEvent): void
  'agent/created'(payload: { agent: Agent }): void
  'agent/disposed'(payload: { agent: Agent }): void
  'agent/status'(payload: { agent: Agent }): void
  'agent/assistant-stream'(payload: { agent: Agent }): void
  'agent/inbox/claimed'(payload: { agent: Agent; message: Message }): void
  'agent/inbox/inserted'(payload: { agent: Agent; message: Message }): void
  'agent/inbox/discarded'(payload: { agent: Agent; message: Message }): void
  'agent-preset/selected'(sessionId: string): void
  'goal/changed'(payload: { agent: Agent }): void
  'schedule/changed'(): void
  'domain/changed'(change: { domain: string }): void
  'workspace/session-archived'(): void
  'credentials/reference-updated'(): void
  'credentials/record-updated'(): void
  'settings/document-updated'(section: string, revision: number): void
  'loader/volatile-update'(): void
  'agent/pre-step'(
    payload: { agent: Agent; messages: readonly Message[]; step: number; signal: AbortSignal },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision>
  /** Without an answer, DSH does not repeat the request, and the turn ends with its error. */
  'agent/request-error'(payload: { agent: Agent }, next: () => Promise<unknown>): Promise<unknown>
  'tools/pre-execute'(exec: ToolExecution, next: () => Promise<ToolDecision>): Promise<ToolDecision>
  'approval/request'(
    request: { displayReason?: object; signal?: AbortSignal },
    next: () => Promise<unknown>,
  ): Promise<unknown>
  'tools/execute'(exec: ToolExecution, next: () => Promise<unknown>): Promise<unknown>
  'tools/post-execute'(
    exec: ToolExecution,
    result: unknown,
    next: () => Promise<ResultDecision>,
  ): Promise<ResultDecision>
}

export interface PresetRow {
  readonly id: string
  readonly name: string
  readonly group?: true
  readonly isolate?: Readonly<Record<string, true>>
  readonly config?: object
}

interface PlanMode {
  get(agent: Agent): { active: boolean; pending?: boolean }
  set(agent: Agent, active: boolean): unknown
}

export interface Services {
  agentDefaultModel: { currentSelection(): unknown }
  agentPresets: {
    readonly defaultId: string
    list(): Promise<unknown>
    register(preset: { id: string; order: number; plugins: readonly PresetRow[] }): Promise<() => Promise<void>>
    recompose(agentContext: Context, id: string): Promise<unknown>
    serviceFor(agent: Agent, name: 'planMode'): PlanMode | undefined
  }
  agents: { list(): Agent[] }
  commands: { register(definition: object): Dispose; find(agent: Agent, name: string): unknown }
  connection: {
    fetch: {
      register(route: {
        path: string
        methods: readonly string[]
        requestBody: 'buffered'
        fetch(request: Request): Promise<Response>
      }): unknown
    }
  }
  credentials: {
    resolve(name: string): Promise<unknown>
    listRecords(): Promise<unknown>
    readRecord(key: unknown): Promise<unknown>
  }
  dshHomePath: (...segments: string[]) => string
  goals: {
    get(agent: Agent): unknown
    create(agent: Agent, request: { objective: string; maxGoalRounds: number }): unknown
    resume(agent: Agent, goal: { id: string; revision: number }): unknown
    disarm(agent: Agent): unknown
  }
  jobs: {
    list(owner: string): unknown
    kill(id: string, owner: string): unknown
    wait(id: string, timeoutMs: number, owner: string): Promise<unknown>
    events: {
      subscribe(
        filter: { owners: 'all' },
        listener: (event: { type: string; job?: { id: string; owner?: string } }) => void,
      ): Dispose
    }
  }
  loader: { await(): Promise<void>; entries(): Iterable<{ options: { name: string }; disabled: boolean }> }
  approval: { setPolicy(agent: Agent, policy: 'never'): void }
  modelController: { catalog(): Promise<unknown> }
  permissionPresets: {
    readonly names: readonly string[]
    resolve(name: string): unknown
    set(session: Session, name: string): void
  }
  sandbox: { confine(argv: readonly string[], policy: object, signal: AbortSignal): Promise<unknown> }
  sandboxPolicy: { resolve(request: { session?: Session | undefined }): unknown }
  schedule: {
    catalog(): Promise<unknown>
    create(sessionId: string, request: object): Promise<unknown>
    delete(request: { sessionId: string; id: string }): Promise<unknown>
  }
  sessionController: {
    create(request: { sessionId: string; workspaceId?: string; cwd?: string; agentPreset?: string }): Promise<unknown>
    resolveAgent(id: string): Promise<unknown>
    modelCatalog(): Promise<unknown>
    /** This member holds a session's model in the releases whose agents have no `model`. */
    agents: {
      selectionFor(agent: Agent): { readonly current: unknown }
      selectForNextRequest(agent: Agent, choice: ModelChoice): void
    }
  }
  sessionProjectionCache: {
    cachedSnapshot(header: SessionHeader, keys: readonly string[]): unknown
    cachedPredecessorTitle(header: SessionHeader): unknown
  }
  sessionProjections: { snapshot(session: Session, keys: readonly string[]): unknown }
  sessionQuery: {
    listSessions(): Promise<unknown>
    observeSession(id: string, options: { projectionMode: 'none' }): Promise<Partial<Disposable>>
  }
  sessions: { flush(session: Session): Promise<unknown> }
  sessionTitle: { rename(session: Session, title: string): unknown }
  settings: { describe(): unknown; configure(page: { auto: false }, owner: unknown): Dispose }
  shell: { readonly pwshPath?: unknown; resolve(request: object): object; execute(spec: object): Promise<unknown> }
  subagents: {
    interrupt(id: string, authority: { kind: 'ancestor'; agent: Agent }): void
    lineageOf(agent: Agent): { root?: Agent } | undefined
  }
  subprocess: {
    resolveExecutable(name: string, env: object | undefined): Promise<unknown>
    spawn(spec: object): unknown
  }
  tokenMeter: { measure(session: Session): unknown }
  tools: {
    register(definition: object): Dispose
    restrict(filter: { allow: readonly string[] }): Dispose
    get(name: string): unknown
    guard(guard: (exec: object) => string | undefined): Dispose
  }
  workingDirectory: { get(session: Session): unknown; set(agent: Agent, path: string): Promise<unknown> }
  workspaceRegistry: {
    readonly archivedSessionIds: readonly string[]
    list(): unknown
    /** This member names a workspace's folder in the releases whose workspaces have no `path`. */
    environments: { mainDirectory(environmentId: unknown): unknown }
    archiveSession(id: string): Promise<unknown>
    unarchiveSession(id: string): Promise<unknown>
    resolveByPath(path: string): Promise<unknown>
    create(path: string, title: string): Promise<unknown>
    delete(id: string): Promise<unknown>
  }
}

export interface Fiber {
  dispose(): Promise<void>
}

export interface Context {
  readonly fiber: Fiber
  on<E extends keyof Events>(event: E, listener: Events[E], options?: { prepend: true }): Dispose
  emit<E extends keyof Events>(event: E, ...args: Parameters<Events[E]>): void
  effect(start: () => () => void | Promise<void>): Dispose
  inject(services: readonly string[], start: (ctx: Context) => void): Fiber
  plugin(plugin: { name: string; apply(ctx: Context): void }): Fiber
  get<S extends keyof Services>(service: S): Services[S] | undefined
}
