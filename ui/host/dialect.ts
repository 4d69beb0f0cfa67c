import type { ComponentType } from 'react'
import type { Page, Sessions, Surfaces } from './port.ts'
import type { NodeRegistry, SettingsForm, SlotPlace } from './services.ts'

/** What the page of one line of DSH releases does in its own way. */
export interface Dialect extends Pick<Page, 'approval' | 'call'>, Pick<Sessions, 'current' | 'open'> {
  readonly settings: SettingsForm
  readonly settingsPlace: SlotPlace
  frameSettings(Card: Surfaces['SettingsCard']): ComponentType<object>
  /** Calls back if and when the page can take a kind of chat row from us. */
  withNodes(take: (nodes: NodeRegistry) => void): void
}
