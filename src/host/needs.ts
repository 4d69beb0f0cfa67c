/** What each feature needs of DSH, and so which features a host can carry. */
import type { Settings } from '../config.ts'
import { anyOf } from '../wording/voices.ts'
import type { Ability, Host } from './port.ts'

export const FEATURE_NAMES = ['peers', 'leader', 'resume', 'handoff'] as const

export type FeatureName = (typeof FEATURE_NAMES)[number]

const NEEDS: Readonly<Record<FeatureName, readonly Ability[]>> = {
  peers: ['sessions', 'tools', 'secrets', 'guard'],
  leader: ['sessions', 'tools', 'secrets', 'creating', 'stopping', 'workspaces', 'presets', 'shell'],
  resume: ['sessions'],
  handoff: ['sessions', 'tools', 'secrets', 'creating', 'stopping', 'carrying'],
}

/** The members of DSH that a feature needs and cannot use. */
export function unmetNeeds(feature: FeatureName, { lacks }: Host): string[] {
  return NEEDS[feature].flatMap(ability => lacks[ability])
}

/** Completes "It is off, because …". There is no reason where no member is given. */
export function lackOf(members: readonly string[]): string | undefined {
  if (members.length === 0) return undefined
  return `this DSH has no usable ${anyOf(members)}`
}

export function whyUnavailable(feature: FeatureName, host: Host): string | undefined {
  return lackOf(unmetNeeds(feature, host))
}

/** A feature that the host cannot carry is off, whatever its toggle says. */
export function withoutUnavailable(settings: Settings, host: Host): Settings {
  const unavailable = FEATURE_NAMES.filter(feature => unmetNeeds(feature, host).length > 0)
  return { ...settings, ...Object.fromEntries(unavailable.map(feature => [feature, false])) }
}
