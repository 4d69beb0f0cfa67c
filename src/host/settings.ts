/** DSH keeps the plugin's settings as the `config` of the plugin's row. */
import * as v from 'valibot'
import { settingsForm } from '../config.ts'
import type { Access } from './access.ts'
import type { Context } from './services.ts'

/** DSH tells of changed settings only in the context of the plugin's row, and in none below it. */
export interface Row {
  readonly ctx: Context
  readonly config: unknown
}

const Reference = v.object({ get: v.function() })

const form = settingsForm()
const standard = form['~standard']

/**
 * DSH makes a form of the volatile fields, and changes them without a restart. It refuses to start a row that fails
 * this schema, so an invalid value is passed through, and `readSettings` explains it.
 */
export const Config: unknown = Object.defineProperty(form, '~standard', {
  value: {
    ...standard,
    validate(value: unknown) {
      const result = standard.validate(value)
      return 'value' in result ? result : { value }
    },
  },
})

/** Each volatile field arrives as a reference to its present value. */
export function valuesOf(config: unknown): unknown {
  if (typeof config !== 'object' || config === null || Array.isArray(config)) return config
  return Object.fromEntries(
    Object.entries(config).map(([key, field]) => [key, v.is(Reference, field) ? field.get() : field]),
  )
}

export function watchSettings({ ctx, members, problems }: Access, row: Row, listener: (stored: unknown) => void): void {
  const apply = (): void => problems.attempt('Applying settings', () => listener(valuesOf(row.config)))
  ctx.effect(() => row.ctx.on('loader/volatile-update', apply))
  apply()
  // The plugin has a settings card of its own, so DSH's generated form is turned off.
  const settings = members.find('settings.configure')
  if (!settings) return
  problems.attempt('Adding the settings', () => ctx.effect(() => settings.configure({ auto: false }, row.ctx.fiber)))
}
