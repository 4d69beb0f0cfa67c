import type { Capability } from '../port.ts'
import type { Dialect } from './dialect.ts'

/** The service behind each capability. */
export const SERVICE_OF = {
  presets: 'agentPresets',
  permissions: 'permissionPresets',
  shell: 'shell',
} as const satisfies Record<Capability, string>

/** Without one of these, the plugin only knows or shows less. */
export const EXTRAS = [
  'commands',
  'connection',
  'credentials',
  'goals',
  'jobs',
  'sessionProjections',
  'sessionTitle',
  'settings',
  'subagents',
]

/** Any service by its name, for asking only whether it is there. */
export interface Lookup {
  get(service: string): object | undefined
}

export function lacksOf(services: Lookup, methods: Dialect['methods']): Capability[] {
  return (Object.keys(SERVICE_OF) as Capability[]).filter(
    capability => typeof Reflect.get(services.get(SERVICE_OF[capability]) ?? {}, methods[capability]) !== 'function',
  )
}

/** For work that was accepted earlier, and goes on while its feature is off. */
export function required<Service>(service: Service | undefined, capability: Capability): Service {
  if (!service) throw new Error(`This DSH has no ${SERVICE_OF[capability]} service.`)
  return service
}
