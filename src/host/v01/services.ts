/** The parts of DSH 0.1's services that 0.2 does not have alike. */
import type { CreateRequest } from '../common/dialect.ts'
import type { Agent, Catalog, Context, Job, Session, ShellResult } from '../common/services.ts'
import type { Dispose, ModelChoice, SessionHeader } from '../port.ts'

export type Rpc<Payload, Value> = (request: {
  rpcId: string
  payload: Payload
}) => Promise<{ result: { ok: true; value: Value } | { ok: false; error: { message: string } } }>

export interface Session01 extends Session {
  readonly events: readonly unknown[]
}

interface Events {
  'credentials/updated'(): void
  'settings/updated'(): void
  'agent/request'(payload: { agent: Agent }, next: () => Promise<ModelChoice>): Promise<ModelChoice>
}

interface OptionalServices {
  connection: {
    rpc: {
      handle(
        channel: string,
        handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<{ ok: true; value: unknown }>,
        options: { authority: 'trusted-host' },
      ): unknown
    }
  }
  jobs: {
    list(agent: Agent): (Job & { ownerSession?: string })[]
    kill(id: string, agent: Agent): unknown
    onJobsChanged(listener: (owner: Agent | undefined) => void): Dispose
  }
  sessionProjectionCache: { cachedSnapshot(header: SessionHeader): { values: { title?: string | null } } | undefined }
  settings: {
    register(
      namespace: string,
      schema: unknown,
      options: { base: unknown },
    ): { get(): unknown; watch(listener: (next: unknown) => void): Dispose }
  }
  shell: { resolve(request: object): object; run(spec: object): Promise<ShellResult> }
  subagents: { drainContinuableChildren(parent: Agent, ids: readonly string[]): Promise<void> }
}

export type Context01 = {
  on<E extends keyof Events>(event: E, listener: Events[E], options?: { prepend: true }): Dispose
  get<S extends keyof OptionalServices>(service: S): OptionalServices[S] | undefined

  apiProxy: {
    sessions: { create: Rpc<CreateRequest, unknown>; models: Rpc<{ sessionId: string }, { current: ModelChoice }> }
    llm: { models: Rpc<object, Catalog> }
  }
  sessionPersistence: {
    list(): Promise<SessionHeader[]>
    locate(header: SessionHeader): { path: string } | undefined
    inspect(id: string): Promise<{ meta: SessionHeader; events: readonly unknown[] }>
  }
} & Context
