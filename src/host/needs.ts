/** This file says what each feature needs of DSH, and so which features can run on a given release. */
import type { Settings } from '../config.ts'
import { FEATURE_NAMES, type FeatureName } from '../protocol/names.ts'
import type { Ability } from './members.ts'
import type { Host } from './port.ts'

const NEEDS: Readonly<Record<FeatureName, readonly Ability[]>> = {
  peers: ['sessions', 'tools', 'secrets', 'guard'],
  leader: ['sessions', 'tools', 'secrets', 'creating', 'stopping', 'workspaces', 'presets', 'shell'],
  resume: ['sessions'],
  handoff: ['sessions', 'tools', 'secrets', 'creating', 'stopping', 'carrying'],
}

/** Lists the members of DSH that a feature needs and cannot use. */
export function unmetNeeds(feature: FeatureName, { lacks }: Host): string[] {
  return NEEDS[feature].flatMap(ability => lacks[ability])
}

export function isAvailable(feature: FeatureName, host: Host): boolean {
  return unmetNeeds(feature, host).length === 0
}

/** A feature that cannot run on this DSH is off, whatever its toggle says. */
export function withoutUnavailable(settings: Settings, host: Host): Settings {
  const unavailable = FEATURE_NAMES.filter(feature => !isAvailable(feature, host))
  return { ...settings, ...Object.fromEntries(unavailable.map(feature => [feature, false])) }
}
