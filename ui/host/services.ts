/** The parts of DSH's page that 0.1 and 0.2 have alike, typed by hand: nothing of the host's is installed with us. */
import type { ComponentType } from 'react'
import type { Dispose } from './port.ts'

export const SERVICES = ['slots', 'sessions', 'workspaces', 'locale']

export interface Source<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): Dispose
}

export interface SettingsSnapshot {
  readonly status: 'loading' | 'ready' | 'unavailable'
  readonly value: Record<string, unknown> | undefined
  readonly user: Record<string, unknown> | undefined
  readonly writable: boolean
}

export interface SettingsForm extends Source<SettingsSnapshot> {
  set(field: string, value: unknown): Promise<unknown>
  unset(field: string): Promise<unknown>
}

export interface Block {
  readonly text?: string
}

/** DSH 0.2 also shows a call that the model is still writing, which has no `argsRaw`. */
export type ToolBlock =
  | { readonly kind?: undefined; readonly argsRaw?: string }
  | {
      readonly kind: 'tool-result'
      readonly call: { readonly argsRaw: string } | null
      readonly content: readonly Block[]
      readonly isError: boolean
    }

export interface SessionEvent {
  readonly type: string
  readonly seq: number
  readonly surfaceOp?: unknown
  readonly data: {
    readonly source?: { readonly kind: string; readonly plugin?: string }
    readonly content?: readonly Block[]
  }
}

interface Match {
  readonly event: SessionEvent
  readonly location: unknown
}

interface NodeDefinition<State> {
  readonly kind: string
  readonly target: 'chat'
  match(event: SessionEvent): { id: string; role: 'start' } | null
  start(context: unknown, match: Match): State
  update(context: { state: State }): State
  buildViewNode(context: { key: string; id: string; state: State | undefined; start: Match | undefined }): object | null
}

export interface NodeRegistry {
  register<State>(definition: NodeDefinition<State>): void
}

export interface SlotPlace {
  readonly name: string
  readonly id?: string
  readonly key?: string
  readonly order?: number
}

export interface Context {
  inject(services: readonly string[], start: (scope: this) => void): void
  effect(start: () => Dispose): void
  on(event: 'connection/reset', listener: () => void): Dispose
  readonly slots: {
    inject(name: string, register: () => Dispose): void
    register<Props>(place: SlotPlace, component: ComponentType<Props>): Dispose
  }
  readonly sessions: { readonly list: Source<{ byId: Record<string, { title?: string }> }> }
  readonly workspaces: { readonly list: Source<{ archivedSessionIds: readonly string[] }> }
  readonly locale: Source<{ active: string }>
}
