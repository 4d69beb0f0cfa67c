/**
 * These types describe every service and slot of DSH's page that the plugin uses. They are written out here, because
 * nothing of DSH is installed with the plugin.
 */
import type { ComponentType } from 'react'
import type { Dispose } from './port.ts'

/** A snapshot is checked where it is read, because another release may give it another shape. */
export interface Source {
  getSnapshot(): unknown
  subscribe(listener: () => void): Dispose
}

export interface SettingsForm extends Source {
  set(field: string, value: unknown): Promise<unknown>
  unset(field: string): Promise<unknown>
}

export interface Match {
  readonly event: { readonly seq: number }
  readonly location: unknown
}

export interface RowMatch {
  readonly id: string
  readonly role: 'start' | 'update'
  /** DSH draws no row of its own for the event. */
  readonly exclusive?: true
}

/** A definition turns a session's events into one kind of row in its conversation. */
export interface RowDefinition<State> {
  readonly kind: string
  readonly target: 'chat'
  match(event: unknown): RowMatch | null
  start(context: unknown, match: Match): State | null
  update(context: { state: State | null }, match: Match): State | null
  buildViewNode(context: { key: string; id: string; state?: State | null; start?: Match }): object | null
}

export interface SlotEntry {
  readonly name:
    | 'conversation.chat.node'
    | 'conversation.composer'
    | 'conversation.input.dock'
    | 'conversation.session.header.utilities'
    | 'plugins.bundle.config'
    | 'sidebar.footer.action'
  readonly id?: string
  readonly key?: string
  readonly order?: number
  /** The first entry of the slot that gives something other than `null` is drawn, with that as `matched`. */
  readonly select?: (owner: { pendingInteraction?: unknown }) => unknown
}

export interface Services {
  readonly slots: {
    /** Calls back once the slot exists, which can be much later. */
    inject(name: string, register: () => Dispose): Dispose
    register<Props>(place: SlotEntry, component: ComponentType<Props>): Dispose
  }
  readonly locale: Source
  readonly sessions: { readonly list: Source }
  readonly workspaces: { readonly list: Source }
  readonly configForms: { get(row: string): SettingsForm }
  /** `mounted` has the id of the session that is on screen. */
  readonly sidebarRight: { readonly mounted: Source; isExpanded(): boolean; openTab(kind: string): void }
  readonly uiWorkspace: { openSession(id: string): void }
  /** Where `pendingInteractions` exists, reading `sessionStatus` throws without an injection of its own. */
  readonly uiSession: { readonly pendingInteractions?: Source; readonly sessionStatus: Source }
  readonly uiConversation: { readonly events: { register<State>(definition: RowDefinition<State>): Dispose } }
}

export interface Context extends Services {
  inject(services: readonly (keyof Services)[], start: (scope: Context) => void): void
  effect(start: () => Dispose): void
  on(event: 'connection/reset', listener: () => void): Dispose
}
