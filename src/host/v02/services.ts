/** The parts of DSH 0.2's services that 0.1 does not have alike, as its source declares them. */
import type { CreateRequest } from '../common/dialect.ts'
import type { Agent, Catalog, Context, Job, Session, ShellResult } from '../common/services.ts'
import type { Dispose, ModelChoice, SessionHeader, Workspace } from '../port.ts'

/** A fork's header does not say how much it copied. That number comes beside it. */
export interface Lineage {
  readonly header: SessionHeader
  readonly inheritedEventCount: number
}

export interface Session02 extends Session, Lineage {
  snapshotEvents(): readonly unknown[]
}

export interface Agent02 extends Agent {
  readonly model: { current(): ModelChoice | undefined; select(selection: ModelChoice): void }
}

export interface Workspace02 extends Workspace {
  readonly sessionIds: readonly string[]
  attachSession(id: string): Promise<unknown>
}

export interface CachedSnapshot {
  readonly values: { title?: string | null; sessionListMetadata?: { lastPromptAt?: number | null } }
}

export interface PresetRow {
  readonly id: string
  readonly name: string
  readonly group?: true
  readonly isolate?: Readonly<Record<string, true>>
  readonly config?: object
}

export interface PresetDeclaration {
  readonly id: string
  readonly name: string
  readonly description: string
  readonly order: number
  readonly plugins: readonly PresetRow[]
}

type OwnedJob = Job & { readonly owner?: string }

interface OptionalServices {
  agentPresets: { register(preset: PresetDeclaration): Promise<() => Promise<void>> }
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
  jobs: {
    list(caller: string): OwnedJob[]
    kill(id: string, caller: string): unknown
    wait(id: string, timeoutMs: number, caller: string): Promise<unknown>
    /** An `output` event has no `job`. */
    events: {
      subscribe(filter: { owners: 'all' }, listener: (event: { type: string; job?: OwnedJob }) => void): Dispose
    }
  }
  sessionProjectionCache: {
    cachedSnapshot(header: SessionHeader, keys: readonly string[]): CachedSnapshot | undefined
    cachedPredecessorTitle(header: SessionHeader): CachedSnapshot | undefined
  }
  settings: { configure(page: { auto: false }, owner: unknown): Dispose }
  shell: { resolve(request: object): object; execute(spec: object): Promise<{ result(): Promise<ShellResult> }> }
  subagents: { drainChildren(parent: Agent, ids: readonly string[]): Promise<void> }
}

type Events = 'credentials/reference-updated' | 'settings/document-updated' | 'loader/volatile-update'

export type Context02 = {
  on(event: Events, listener: () => void): Dispose
  get<S extends keyof OptionalServices>(service: S): OptionalServices[S] | undefined

  readonly fiber: unknown
  sessionController: {
    create(request: CreateRequest): Promise<{ sessionId: string }>
    resolveAgent(id: string): Promise<{ error?: Error & { code: string } }>
    modelCatalog(): Promise<Catalog>
  }
  sessionQuery: {
    listSessions(): Promise<{ header: SessionHeader }[]>
    observeSession(
      id: string,
      options: { projectionMode: 'none' },
    ): Promise<Lineage & Disposable & { events: readonly unknown[] }>
  }
} & Context
