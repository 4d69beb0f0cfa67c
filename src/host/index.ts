import type { Problems } from '../util/problems.ts'
import type { Host } from './port.ts'
import { createHost } from './v01/adapter.ts'
import { type Context, SERVICES } from './v01/services.ts'

export type { Context }

/**
 * Calls `start` once the host's services are there. The adapter is chosen by which services exist,
 * never by a version number; that is why the plugin's row itself injects nothing.
 */
export function connect(ctx: Context, rowConfig: unknown, problems: Problems, start: (host: Host) => void): void {
  ctx.inject(SERVICES, scope => {
    problems.attempt('Starting', () => start(createHost(scope, rowConfig, problems)))
  })
}
