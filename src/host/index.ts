import type { Problems } from '../util/problems.ts'
import { createHost } from './adapter.ts'
import { SystemClock } from './clock.ts'
import { PersonLanguage } from './language.ts'
import { MEMBERS, Members, serviceOf } from './members.ts'
import type { Host } from './port.ts'
import type { Context, Fiber, Services } from './services.ts'

export type { Context } from './services.ts'
export { Config } from './settings.ts'

/** The plugin waits for these services while DSH starts, and then does without those that never came. */
const AWAITED: readonly (keyof Services)[] = [
  ...new Set(
    Object.values(MEMBERS)
      .flat()
      .filter(member => !member.startsWith('agent.'))
      .map(serviceOf),
  ),
  'dshHomePath',
  'settings',
]

/**
 * Calls `start` once DSH's services are there. A missing service in the row's own `inject` would keep the plugin
 * from saying what is missing, so the row injects nothing. When a member turns out to be unusable, all that
 * `start` began is stopped, and `start` is called again with a host that lacks that member.
 */
export function connect(row: Context, config: unknown, problems: Problems, start: (host: Host) => void): void {
  const unusable = new Set<string>()
  const clock = new SystemClock()
  row.effect(() => clock.start())
  let stopped = false
  row.effect(() => () => void (stopped = true))

  const present = (): (keyof Services)[] => AWAITED.filter(service => row.get(service))
  const attach = (services: readonly string[]): Fiber =>
    row.inject(services, ctx => {
      problems.stopping = false
      ctx.effect(() => () => void (problems.stopping = true))
      const members = new Members(ctx, unusable, restart)
      const language = new PersonLanguage(ctx, members, problems)
      const access = { ctx, clock, language, members, problems }
      problems.attempt('Starting', () => start(createHost(access, { ctx: row, config }, restart)))
    })

  let fiber = attach(AWAITED)
  let restarts = Promise.resolve()
  function restart(): void {
    restarts = restarts.then(async () => {
      await fiber.dispose()
      if (!stopped) fiber = attach(present())
    })
    problems.detach('Starting', restarts)
  }

  // A service that is not there once every row has loaded will not come. A row that failed is DSH's to report.
  const loaded = Promise.allSettled([row.get('loader')?.await?.()])
  void loaded.then(() => !stopped && present().length < AWAITED.length && restart())
}
