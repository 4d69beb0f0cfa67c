/** Which features a host can carry. */
import type { Settings } from './config.ts'
import type { Capability, Host } from './host/port.ts'

export const FEATURE_NAMES = ['peers', 'leader', 'resume', 'handoff'] as const

export type FeatureName = (typeof FEATURE_NAMES)[number]

/** Beyond the services without which the plugin does not start. */
const NEEDS: Readonly<Record<FeatureName, readonly Capability[]>> = {
  peers: [],
  leader: ['presets', 'permissions', 'shell'],
  resume: [],
  // Otherwise a successor could have wider permissions than the session that it comes from.
  handoff: ['permissions'],
}

const WORDS: Readonly<Record<Capability, string>> = {
  presets: 'agent presets',
  permissions: 'permission presets',
  shell: 'a sandboxed shell',
}

export function unmetNeeds(feature: FeatureName, { lacks }: Host): Capability[] {
  return NEEDS[feature].filter(capability => lacks.includes(capability))
}

/** Completes "It is off, because …". */
export function whyUnavailable(feature: FeatureName, host: Host): string | undefined {
  const unmet = unmetNeeds(feature, host).map(capability => WORDS[capability])
  return unmet.length > 0 ? `this DSH profile lacks ${new Intl.ListFormat('en').format(unmet)}` : undefined
}

/** A feature that the host cannot carry is off, whatever its toggle says. */
export function withinMeans(settings: Settings, host: Host): Settings {
  const unavailable = FEATURE_NAMES.filter(feature => unmetNeeds(feature, host).length > 0)
  return { ...settings, ...Object.fromEntries(unavailable.map(feature => [feature, false])) }
}
