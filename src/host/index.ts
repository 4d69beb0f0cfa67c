import type { Problems } from '../util/problems.ts'
import { createHost } from './common/adapter.ts'
import { type Lookup, SERVICE_OF } from './common/capabilities.ts'
import type { Dialect } from './common/dialect.ts'
import { valuesOf } from './common/row-config.ts'
import { ESSENTIAL } from './common/services.ts'
import type { Host } from './port.ts'
import { dialect01 } from './v01/dialect.ts'
import type { Context01 } from './v01/services.ts'
import { dialect02 } from './v02/dialect.ts'
import type { Context02 } from './v02/services.ts'

export { Config } from './common/row-config.ts'

export type Context = Context01 & Context02 & Lookup

/** The plugin waits for these, but can do without them. */
const WANTED = [...Object.values(SERVICE_OF), 'settings']

interface Candidate {
  /** The first is one that only this line of releases has. */
  readonly services: readonly string[]
  dialect(scope: Context): Dialect
}

/**
 * Calls `start` once the host's services are there. The dialect is chosen by which services exist,
 * never by a version number; that is why the plugin's row itself injects nothing.
 */
export function connect(ctx: Context, config: unknown, problems: Problems, start: (host: Host) => void): void {
  const candidates: Candidate[] = [
    {
      services: ['apiProxy', 'sessionPersistence', ...ESSENTIAL],
      dialect: scope => dialect01(scope, valuesOf(config), problems),
    },
    {
      services: ['sessionController', 'sessionQuery', ...ESSENTIAL],
      dialect: scope => dialect02(scope, { ctx, config }, problems),
    },
  ]
  const attach = ({ services, dialect }: Candidate, wanted: readonly string[]): ReturnType<Context['inject']> =>
    ctx.inject([...services, ...wanted], scope => {
      problems.stopping = false
      scope.effect(() => () => void (problems.stopping = true))
      problems.attempt('Starting', () => start(createHost(scope, dialect(scope), problems)))
    })
  const waiting = candidates.map(candidate => attach(candidate, WANTED))

  /** A service that is not there once every row has loaded will not come. */
  async function settle(): Promise<void> {
    const has = (service: string): boolean => ctx.get(service) !== undefined
    const usable = candidates.find(({ services }) => services.every(has))
    if (!usable) {
      const missing = candidates.map(({ services }) => services.filter(service => !has(service)).join(', '))
      problems.print(
        `Coordination is off. This profile lacks the services ${missing.join(' (DSH 0.1) or ')} (DSH 0.2).`,
      )
    } else if (!WANTED.every(has)) {
      await Promise.all(waiting.map(fiber => fiber.dispose()))
      attach(usable, WANTED.filter(has))
    }
  }

  let stopped = false
  ctx.effect(() => () => {
    stopped = true
  })
  // The loader rejects when another row has failed, which is DSH's to report.
  const loaded = Promise.allSettled([ctx.get('loader')?.await()])
  problems.detach(
    'Starting',
    loaded.then(() => (stopped ? undefined : settle())),
  )
}
