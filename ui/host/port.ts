/** What the browser half needs of DSH's page. Only this folder knows the page's services and slots. */
import type { ComponentType } from 'react'
import type { Language } from '../../src/protocol/views.ts'

export type Dispose = () => void
export type Subscribe = (listener: () => void) => Dispose

/** Both are plain functions, fit for `useSyncExternalStore`. */
export interface Store<Value> {
  readonly get: () => Value
  readonly subscribe: Subscribe
}

export interface Sessions {
  readonly subscribe: Subscribe
  current(): string | undefined
  titleOf(id: string): string | undefined
  /** The page lists it, it is not archived, and the page has a way to open it. */
  canOpen(id: string): boolean
  open(id: string): void
}

export interface Approval {
  readonly sessionId: string | undefined
  readonly tool: string
  readonly callId: string | undefined
  readonly reason: Readonly<Record<Language, string | undefined>>
  /** Gives whether the host took the answer. */
  answer(allow: boolean): Promise<boolean>
}

export interface StoredSettings {
  readonly values: Readonly<Record<string, unknown>>
  /** The keys that the person has set. */
  readonly changed: readonly string[]
  readonly writable: boolean
}

export interface SettingsStore extends Store<StoredSettings> {
  /** `undefined` resets it. Gives whether the host kept the change. */
  set(key: string, value: unknown): Promise<boolean>
}

export interface ToolCallProps {
  /** What the model wrote, which should be JSON. */
  readonly args: string
  readonly result: { readonly text: string; readonly isError: boolean } | undefined
}

/** One of this plugin's messages, as it stands in a session's log. */
export interface MessageProps {
  readonly id: string
  readonly text: string
  /** Only the plugin's own notices have one. */
  readonly summary: string | undefined
}

export interface SessionProps {
  readonly sessionId: string
}

export interface Surfaces {
  readonly css: string
  readonly SettingsCard: ComponentType
  readonly BoardButton: ComponentType<{ wide: boolean }>
  readonly SessionActions: ComponentType<SessionProps>
  /** Above the input, by name. */
  readonly strips: Readonly<Record<string, ComponentType<SessionProps>>>
  /** In the conversation, by the name of the tool that was called. */
  readonly tools: Readonly<Record<string, ComponentType<ToolCallProps>>>
  /** In the conversation. A message that `shows` declines is left to DSH. */
  readonly messages: { readonly shows: (message: MessageProps) => boolean; readonly Card: ComponentType<MessageProps> }
  /** In place of the input. An approval that `shows` declines gets DSH's own card. */
  readonly approvals: {
    readonly shows: (approval: Approval) => boolean
    /** Calls its listener when `shows` may answer differently for an approval that already waits. */
    readonly onChange: Subscribe
    readonly Card: ComponentType<{ approval: Approval }>
  }
}

export interface Page {
  readonly language: Store<Language>
  readonly sessions: Sessions
  readonly settings: SettingsStore
  /** By session. Where several wait in one session, the page can answer only one at a time. */
  readonly approvals: Store<ReadonlyMap<string, Approval>>
  /** The services and slots of DSH's page that are missing, or that failed when they were used. */
  readonly gaps: Store<readonly string[]>
  /** Calls the server half. Rejects when the host does not answer. */
  call(action: string, payload: unknown, signal: AbortSignal): Promise<unknown>
  readonly onReconnect: Subscribe
  mount(surfaces: Surfaces): void
}
