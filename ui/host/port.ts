/** What the browser half needs of DSH's page. Only this folder knows the page's services and slots. */
import type { ComponentType } from 'react'
import type { Unsealed } from '../../src/mail/unseal.ts'

export type Dispose = () => void
export type Subscribe = (listener: () => void) => Dispose
export type Language = 'en' | 'zh'

/** Both are plain functions, fit for `useSyncExternalStore`. */
export interface Store<Value> {
  readonly get: () => Value
  readonly subscribe: Subscribe
}

export interface Sessions {
  readonly subscribe: Subscribe
  current(): string | undefined
  titleOf(id: string): string | undefined
  /** The page lists it, and it is not archived. */
  canOpen(id: string): boolean
  open(id: string): void
}

export interface Approval {
  readonly reason: string | undefined
  /** Gives whether the host took the answer. */
  answer(allow: boolean): Promise<boolean>
}

/** DSH 0.1's page knows an approval by its own id, and 0.2's by that of its call. */
export interface ApprovalKey {
  readonly sessionId: string
  readonly id: string
  readonly callId: string | undefined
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
  /** JSON, and incomplete while the model is writing it. */
  readonly args: string
  readonly result: { readonly text: string; readonly isError: boolean } | undefined
}

export interface SessionProps {
  readonly sessionId: string
}

export interface Surfaces {
  readonly css: string
  /** A list item. `alone` is on a page of its own, where it starts open. */
  readonly SettingsCard: ComponentType<{ alone?: boolean }>
  readonly BoardButton: ComponentType<{ wide: boolean }>
  readonly SessionActions: ComponentType<SessionProps>
  /** Above the input, by name. */
  readonly strips: Readonly<Record<string, ComponentType<SessionProps>>>
  readonly tools: Readonly<Record<string, ComponentType<ToolCallProps>>>
  /** Mail that it cannot read keeps the host's own row. */
  readonly readMail: (text: string) => Unsealed | undefined
  readonly MailCard: ComponentType<{ mail: Unsealed; text: string }>
}

export interface Page {
  readonly language: Store<Language>
  readonly sessions: Sessions
  readonly settings: SettingsStore
  /** Empty until the page has heard of that approval. */
  approval(key: ApprovalKey): Store<Approval | undefined>
  /** Calls the server half. Rejects when the host does not answer. */
  call(action: string, payload: unknown, signal: AbortSignal): Promise<unknown>
  readonly onReconnect: Subscribe
  mount(surfaces: Surfaces): void
}
