/** The port is all that the browser half sees of DSH's page. Only this folder knows the page's services and slots. */
import type { ComponentType } from 'react'
import type { Language } from '../../src/protocol/views.ts'

export type Dispose = () => void
export type Subscribe = (listener: () => void) => Dispose

/** Both members work without `this`, so they can be passed to `useSyncExternalStore`. */
export interface Store<Value> {
  readonly get: () => Value
  readonly subscribe: Subscribe
}

export interface Sessions {
  readonly subscribe: Subscribe
  current(): string | undefined
  titleOf(id: string): string | undefined
  /** A session can be opened if the page lists it, it is not archived, and the page has a way to open sessions. */
  canOpen(id: string): boolean
  open(id: string): void
}

export interface Approval {
  readonly sessionId: string | undefined
  readonly tool: string
  readonly callId: string | undefined
  readonly reason: Readonly<Record<Language, string | undefined>>
  /** Resolves to whether DSH took the answer. */
  answer(allow: boolean): Promise<boolean>
}

export interface Question {
  readonly id: string
  readonly question: string
  readonly detail?: string | undefined
  readonly options: readonly { readonly label: string; readonly description?: string | undefined }[]
  readonly multiSelect: boolean
}

export interface Reply {
  readonly id: string
  readonly selected: readonly string[]
  readonly custom?: string
}

/** An agent asks these questions in one call. */
export interface Questions {
  readonly items: readonly Question[]
  /** Stops DSH's countdown, where the call has one. */
  engage(): void
  /** Resolves to whether DSH took the answers. */
  answer(replies: readonly Reply[]): Promise<boolean>
}

/** The composer is the input of the conversation that is on screen. */
export interface Composer {
  readonly sessionId: string
  readonly draft: string
  readonly hasAttachments: boolean
  /** This is missing on a page that gives a plugin no way to write there. */
  readonly setDraft: ((text: string) => void) | undefined
}

export interface StoredSettings {
  readonly values: Readonly<Record<string, unknown>>
  /** The person has set these keys. */
  readonly changed: readonly string[]
  readonly writable: boolean
}

export interface SettingsStore extends Store<StoredSettings> {
  /** Stores a value, or resets the key for `undefined`. Resolves to whether DSH kept the change. */
  set(key: string, value: unknown): Promise<boolean>
}

export interface ToolCallProps {
  /** The model wrote this text, so it may not be valid JSON. */
  readonly args: string
  readonly turn: number
  readonly callId: string
  /** DSH closes a call that a crash or a stop cut off with an error, although the call may have done its work. */
  readonly result: { readonly text: string; readonly isError: boolean; readonly wasCutOff: boolean } | undefined
}

/** These props give one of this plugin's messages as it stands in a session's log. */
export interface MessageProps {
  readonly id: string
  readonly text: string
  /** Only the plugin's own notices have a summary. */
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
  /** The strips stand above the input. Each key is a strip's name. */
  readonly strips: Readonly<Record<string, ComponentType<SessionProps>>>
  /** These cards stand in the conversation. Each key is the name of the tool whose calls the card shows. */
  readonly tools: Readonly<Record<string, ComponentType<ToolCallProps>>>
  /** This card stands in the conversation. A message that `shows` declines is left to DSH. */
  readonly messages: { readonly shows: (message: MessageProps) => boolean; readonly Card: ComponentType<MessageProps> }
  /** This card takes the place of the input. An approval that `shows` declines gets DSH's own card. */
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
  /** Opens DSH's files and a terminal beside this session, once it is on screen. */
  showFilesAndTerminal(sessionId: string): void
  readonly settings: SettingsStore
  /**
   * The key is the session's id. Where several approvals wait in one session, the page can answer only one at a time.
   */
  readonly approvals: Store<ReadonlyMap<string, Approval>>
  /** The key is the session's id. */
  readonly questions: Store<ReadonlyMap<string, Questions>>
  /** The value is `undefined` while no conversation is on screen, and `unknown` on a page that does not tell. */
  readonly composer: Store<Composer | 'unknown' | undefined>
  /** These services and slots of DSH's page are missing, or failed when they were used. */
  readonly gaps: Store<readonly string[]>
  /** Calls the server half. Rejects when the host does not answer. */
  call(action: string, payload: unknown, signal: AbortSignal): Promise<unknown>
  readonly onReconnect: Subscribe
  mount(surfaces: Surfaces): void
}
