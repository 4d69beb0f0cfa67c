/** The `config` of the plugin's row, which on DSH 0.2 is where the settings are kept. */
import * as v from 'valibot'
import { settingsForm } from '../../config.ts'

const Reference = v.object({ get: v.function() })

const form = settingsForm(field => field.volatile())
const standard = form['~standard']

/**
 * DSH 0.2 makes a form of the volatile fields, and changes them without a restart. Both hosts refuse to start
 * a row that fails this schema, so what fails it passes as it is, for `readSettings` to explain.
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
