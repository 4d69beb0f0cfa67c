/** What each feature needs of DSH, and so which features a host can carry. */
import type { Settings } from '../config.ts'
import { FEATURE_NAMES, type FeatureName } from '../protocol/names.ts'
import type { Ability, Host } from './port.ts'

export { FEATURE_NAMES }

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

export function isAvailable(feature: FeatureName, host: Host): boolean {
  return unmetNeeds(feature, host).length === 0
}

/** A feature that the host cannot carry is off, whatever its toggle says. */
export function withoutUnavailable(settings: Settings, host: Host): Settings {
  const unavailable = FEATURE_NAMES.filter(feature => !isAvailable(feature, host))
  return { ...settings, ...Object.fromEntries(unavailable.map(feature => [feature, false])) }
}
