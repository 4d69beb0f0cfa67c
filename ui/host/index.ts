import { contained } from './contained.ts'
import { createPage } from './page.ts'
import type { Dispose, Page } from './port.ts'
import { SERVICES } from './services.ts'
import { type Context01, dialect01, SERVICES_01 } from './v01.ts'
import { type Context02, dialect02, SERVICES_02 } from './v02.tsx'

export type Context = Context01 & Context02

/**
 * Calls `start` once the services of one of the two pages are there. A missing service in a plugin's own
 * `inject` would replace the whole app with an error. Here it costs only this plugin's surfaces.
 */
export function connect(ctx: Context, start: (page: Page) => Dispose[]): void {
  for (const [services, dialect] of [
    [SERVICES_01, dialect01],
    [SERVICES_02, dialect02],
  ] as const) {
    ctx.inject([...SERVICES, ...services], scope => {
      contained('Starting', () => {
        for (const dispose of start(createPage(scope, dialect(scope)))) scope.effect(() => dispose)
      })
    })
  }
}
